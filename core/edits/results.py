"""Entering and correcting results (C.04.2 4.3)."""

from touchmove.core.edits.change import Change, game_line
from touchmove.core.edits.gate import is_too_late
from touchmove.core.edits.summary import bilingual
from touchmove.core.language.lists import place_name
from touchmove.core.language.messages import tr, trn
from touchmove.core.model.errors import Refused
from touchmove.core.model.event import Playoff
from touchmove.core.model.records import Game, Tournament
from touchmove.core.model.results import SHOWN, Result, is_played, mirrored
from touchmove.core.standings.ranks import movers, standings
from touchmove.core.systems.registry import system_of

_MOST_MOVERS_LISTED = 9


def evident_round(tournament: Tournament) -> int:
    """For a result that names no round. Results may have run ahead of the last round opened."""
    opened, reached = tournament.current, system_of(tournament).round_in_play
    if reached != opened:
        raise Refused(
            tr(
                "round {opened} is the last one opened, but round {reached} has results; say which with --round",
                opened=opened,
                reached=reached,
            )
        )
    return opened


def record(
    tournament: Tournament,
    round: int,
    board: int,
    result: Result | None,
    unrated: bool = False,
    seen: Game | None = None,
) -> Change:
    """`seen` is the game as the arbiter's screen had it; someone else may have changed it since."""
    old = _game(tournament, round, board, seen)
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
        return Change(tournament.with_game(round, new), bilingual(lambda: _entered(tournament, round, new)))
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
    corrected = tournament.with_game(round, new)
    summary = bilingual(
        lambda: tr("{change} (was {old})", change=_entered(tournament, round, new), old=tr(SHOWN[old.result]))
    )
    if not new.result:
        return Change(corrected, summary, logged=True)
    question = [_has(tournament, round, old), _change_it(new)]
    if round < tournament.current:
        question += _rank_changes(tournament, corrected)
        if system_of(tournament).pairs_by_score:
            question.append(tr("The rounds paired since stay as they are."))
    return Change(corrected, summary, "\n".join(question), logged=True)


def _board(tournament: Tournament, round: int, game: Game) -> str:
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


def _game(tournament: Tournament, round: int, board: int, seen: Game | None) -> Game:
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
    old = _game(tournament, round, board, seen)
    is_choice = old.playoff == Playoff.ARMAGEDDON and old.result is None
    new = old._replace(
        white=old.black,
        black=old.white,
        result=mirrored(old.result),
        for_rating=old.for_rating and mirrored(old.for_rating),
        swapped=not old.swapped and not is_choice,
    )
    summary = bilingual(
        lambda: tr(
            "Round {round}, board {board}: colours swapped, {player} has White",
            round=round,
            board=board,
            player=tournament.name(new.white),
        )
    )
    return Change(tournament.with_game(round, new), summary, logged=not is_choice)
