"""Entering and correcting results (C.04.2 4.3)."""

from touchmove.core.edits.change import Change, game_line
from touchmove.core.edits.gate import is_too_late
from touchmove.core.edits.summary import bilingual, followed_by
from touchmove.core.language.lists import place_name
from touchmove.core.language.messages import tr, trn
from touchmove.core.model.boards import MatchBoard
from touchmove.core.model.errors import Refused
from touchmove.core.model.event import Playoff
from touchmove.core.model.points import score_text
from touchmove.core.model.records import Game, Tournament
from touchmove.core.model.results import SHOWN, Result, is_played
from touchmove.core.scoring.team_matches import (
    board_colours,
    can_reach_its_score,
    defaults,
    entered,
    turned,
    with_matches_summed_up,
)
from touchmove.core.standings.ranks import movers, standings
from touchmove.core.systems.registry import system_of

_MOST_MOVERS_LISTED = 9


def evident_round(tournament: Tournament) -> int:
    """For a result that names no round. Results may have run ahead of the last round opened."""
    opened, reached = tournament.current, system_of(tournament).round_in_play
    if tournament.event.auto_open and opened > 1:
        raise Refused(tr("rounds open by themselves here, and round {round} has; say which with --round", round=opened))
    if reached != opened:
        raise Refused(
            tr(
                "round {opened} is the last one opened, but round {reached} has results; say which with --round",
                opened=opened,
                reached=reached,
            )
        )
    return opened


def awaited_boards(tournament: Tournament, round: int, last: int) -> set[int]:
    """Those whose results are to be keyed, after that of the `last` board.

    A match with a score waits for no board, unless its sheet is in hand. A board with an empty seat has a line on
    that sheet like any other, and skipping it would put each result below on the wrong board.
    """
    awaited, colours = set(), board_colours(tournament.event)
    for game in tournament.round(round).games:
        is_in_hand = any(board.board == last for board in game.boards)
        if game.result is None or is_in_hand:
            awaited |= {board.board for board in game.boards or (game,) if board.result is None}
            keyed = max([last, *(board.board for board in entered(game, colours))])
            awaited |= {board.board for board in game.boards if board.board > keyed}
    return awaited


def record(
    tournament: Tournament,
    round: int,
    board: int,
    result: Result | None,
    unrated: bool = False,
    seen: Game | None = None,
) -> Change:
    """`seen` is the game as the arbiter's screen had it; someone else may have changed it since."""
    if not tournament.has_teams:
        return _recorded(tournament, round, board, result, unrated, seen)
    if not isinstance(board, MatchBoard):
        raise Refused(
            tr("{match} is a whole match; its first board is {match}.1", match=tournament.game(round, board).board)
        )
    match, colours = tournament.game(round, board.match), board_colours(tournament.event)
    game_as_seen(tournament, round, board, seen)
    default = defaults(match, colours)[board.place - 1]
    if default and result not in (default, Result.DOUBLE_FORFEIT):
        raise Refused(tr("board {board} has an empty seat, and is forfeited; change the line-up first", board=board))
    change = with_score_checked(_recorded(tournament, round, board, result, unrated, seen), round, board.match)
    if not (now := change.tournament.game(round, board.match)).result or now.score == match.score:
        return change
    score = bilingual(lambda: tr("Match {match}: {game}", match=now.board, game=game_line(tournament, now)))
    return change._replace(summary=followed_by(change.summary, score))


def with_score_checked(change: Change, round: int, number: int) -> Change:
    """A score that was entered for the whole match gives way only to all of its boards."""
    tournament = with_matches_summed_up(change.tournament)
    match = tournament.game(round, number)
    if not match.stated or can_reach_its_score(match, board_colours(tournament.event), tournament.game_scoring):
        return change._replace(tournament=tournament)
    values = {"match": number, "score": score_text(match.stated)}
    by_boards = with_matches_summed_up(tournament.with_game(round, match._replace(stated=None)))
    if not (match := by_boards.game(round, number)).result:
        raise Refused(
            tr("match {match} was entered as {score}, which its boards could not reach; correct that first", **values)
        )
    question = tr(
        "Match {match} was entered as {score}. Its boards make it {game}. Go by the boards?",
        game=game_line(by_boards, match),
        **values,
    )
    return change._replace(
        tournament=by_boards, question="\n".join(filter(None, [change.question, question])), logged=True
    )


def _recorded(
    tournament: Tournament,
    round: int,
    board: int,
    result: Result | None,
    unrated: bool,
    seen: Game | None,
) -> Change:
    old = game_as_seen(tournament, round, board, seen)
    if seen and not result and old.result not in (None, seen.result):
        raise Refused(
            tr("board {board} has just been entered elsewhere, as {game}", board=board, game=game_line(tournament, old))
        )
    if unrated and not is_played(result):
        raise Refused(tr("only a played game can be marked unrated"))
    new = old._replace(result=result, unrated=unrated, for_rating=None)
    if result and (old.result, old.unrated) == (result, unrated) and not old.for_rating:
        return Change(tournament, bilingual(lambda: _agrees(tournament, round, old)))
    if old.result is None:
        summary = bilingual(lambda: _entered(tournament, round, new))
        is_intervention = result == Result.ADJOURNED and tournament.event.fide_rated
        return Change(tournament.with_game(round, new), summary, logged=is_intervention)
    if result and result != old.result and is_too_late(tournament, round, old):
        return _for_rating_only(tournament, round, old, new)
    return _corrected(tournament, round, old, new)


def _for_rating_only(tournament: Tournament, round: int, old: Game, new: Game) -> Change:
    question = [
        _has(tournament, round, old),
        tr("Round {round} has ended, so pairings and standings keep that result (C.04.2 4.3).", round=round + 1),
        tr("Record {result} for the rating report alone?", result=tr(SHOWN[new.result])),
    ]
    summary = bilingual(lambda: tr("{change}, for rating only", change=_entered(tournament, round, new)))
    kept = tournament.with_game(round, old._replace(for_rating=new.result))
    return Change(kept, summary, "\n".join(question), logged=True)


def _corrected(tournament: Tournament, round: int, old: Game, new: Game) -> Change:
    corrected = with_matches_summed_up(tournament.with_game(round, new))
    summary = bilingual(
        lambda: tr("{change} (was {old})", change=_entered(tournament, round, new), old=tr(SHOWN[old.result]))
    )
    if not new.result:
        return Change(corrected, summary, logged=True)
    question = [_has(tournament, round, old), _change_it(new), *later_effects(tournament, corrected, round)]
    return Change(corrected, summary, "\n".join(question), logged=True)


def later_effects(before: Tournament, after: Tournament, round: int) -> list[str]:
    """Of correcting a round that is past."""
    if round >= before.current:
        return []
    stay = [tr("The rounds paired since stay as they are.")] if system_of(before).pairs_by_score else []
    return [*_rank_changes(before, after), *stay]


def _board(tournament: Tournament, round: int, game: Game) -> str:
    system = system_of(tournament)
    if (tables := system.tables(round)) and (kind := system.game_kinds(round).get(game.board)):
        return tr("Table {table}, {game}", table=tables.get(game.board, game.board), game=kind)
    if round == tournament.current:
        return tr("Board {board}", board=game.board)
    return tr("Round {round}, board {board}", round=round, board=game.board)


def _entered(tournament: Tournament, round: int, game: Game) -> str:
    board = _board(tournament, round, game)
    return f"{board}: {game_line(tournament, game)}" if game.result else tr("{board}: result cleared", board=board)


def _agrees(tournament: Tournament, round: int, game: Game) -> str:
    line = game_line(tournament, game)
    if round == tournament.current:
        return tr("Board {board} agrees: {game}", board=game.board, game=line)
    return tr("Round {round}, board {board} agrees: {game}", round=round, board=game.board, game=line)


def _has(tournament: Tournament, round: int, game: Game) -> str:
    line = game_line(tournament, game)
    if round == tournament.current:
        return tr("Board {board} has {game}.", board=game.board, game=line)
    return tr("Round {round}, board {board} has {game}.", round=round, board=game.board, game=line)


def _change_it(game: Game) -> str:
    if game.unrated:
        return tr("Change it to {result} (unrated)?", result=tr(SHOWN[game.result]))
    return tr("Change it to {result}?", result=tr(SHOWN[game.result]))


def game_as_seen(tournament: Tournament, round: int, board: int, seen: Game | None) -> Game:
    game = tournament.game(round, board)
    if seen and game.players != seen.players:
        line = game_line(tournament, game)
        raise Refused(tr("board {board} has just been changed elsewhere, and is now {game}", board=board, game=line))
    return game


def _rank_changes(before: Tournament, after: Tournament) -> list[str]:
    if system_of(before).eliminates:
        return []
    old, new = standings(before), standings(after)
    moved = list(movers(old, new))
    if not moved:
        return [tr("No rank would move.")]
    lines = [
        tr(
            "{player}: {old} to {new}",
            player=before.name(key),
            old=place_name(old.ranks[key]),
            new=place_name(new.ranks[key]),
        )
        for key in moved[:_MOST_MOVERS_LISTED]
    ]
    if len(moved) > _MOST_MOVERS_LISTED:
        lines.append(trn("and {count} more", "and {count} more", len(moved) - _MOST_MOVERS_LISTED))
    heading = trn("{count} rank would move:", "{count} ranks would move:", len(moved))
    return [heading, *(f"  {line}" for line in lines)]


def swap_colours(tournament: Tournament, round: int, board: int, seen: Game | None = None) -> Change:
    """The two sat the other way round, or an Armageddon's colours are set. Each keeps the outcome."""
    old = game_as_seen(tournament, round, board, seen)
    if isinstance(board, MatchBoard) and tournament.game(round, board.match).playoff == Playoff.ARMAGEDDON:
        old = tournament.game(round, board.match)  # its one board is the whole match
    is_choice = old.playoff == Playoff.ARMAGEDDON and old.result is None
    new = turned(old)._replace(swapped=not old.swapped and not is_choice)
    summary = bilingual(
        lambda: tr(
            "Round {round}, board {board}: colours swapped, {player} has White",
            round=round,
            board=board,
            player=tournament.name(new.white),
        )
    )
    return Change(tournament.with_game(round, new), summary, logged=not is_choice)
