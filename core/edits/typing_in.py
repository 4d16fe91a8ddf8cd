"""Typing a finished crosstable, cell by cell. A game is one fact, so its mirror is always filled in."""

from collections.abc import Sequence

from touchmove.core.edits.change import Change, game_line
from touchmove.core.edits.entries import add_player, read_entry, remove_player
from touchmove.core.edits.summary import bilingual
from touchmove.core.formats.crosstable.cells import Against, as_typed_alone, kind_of_bye, read_cell, read_square
from touchmove.core.language.lists import listed
from touchmove.core.language.messages import tr, trn
from touchmove.core.model.errors import Refused
from touchmove.core.model.event import MOST_ROUNDS
from touchmove.core.model.records import Game, PlayerKey, Round, Tournament, game_for
from touchmove.core.model.results import OUTCOMES, RESULT_OF, UNPLAYED_NAMES, Outcome, Result, opposite
from touchmove.core.pairing.berger import MOST_IN_ROUND_ROBIN
from touchmove.core.pairing.square import in_a_square
from touchmove.core.players.numbering import numbered, numbers
from touchmove.core.players.opponents import Opponents
from touchmove.core.systems.registry import system_of


def add_row(tournament: Tournament, line: str) -> Change:
    """Rows stay in the order in which they are typed, as the cells go by their numbers."""
    player = read_entry(line)
    if system_of(tournament).lays_out_every_round and len(tournament.players) >= MOST_IN_ROUND_ROBIN:
        raise Refused(tr("a square has a column for each of its players, and {most} at most", most=MOST_IN_ROUND_ROBIN))
    change = add_player(tournament, player)
    order = [*numbers(tournament), *change.tournament.players.keys() - tournament.players.keys()]
    summary = bilingual(lambda: tr("Added {player} as number {number}", player=player.name, number=len(order)))
    return Change(numbered(change.tournament, order), summary, change.question)


def retype_row(tournament: Tournament, key: PlayerKey, line: str) -> Change:
    old, new = tournament.player(key), read_entry(line)
    changed = old._replace(name=new.name, title=new.title or old.title, rating=new.rating or old.rating)
    summary = bilingual(lambda: tr("{player} (was {old})", player=line.strip(), old=old.name))
    return Change(tournament.with_players({key: changed}), summary)


def remove_row(tournament: Tournament, key: PlayerKey) -> Change:
    has_games = any(game.result for round in tournament.rounds for game in round.games if key in game.players)
    rounds = (take_away(round, key) for round in tournament.rounds)
    change = remove_player(tournament._replace(rounds=tuple(rounds)), key)
    rest = change.tournament
    if system_of(rest).lays_out_every_round:
        rest = in_a_square(rest, _finished(rest))
    question = tr("Remove {player} with all the games?", player=tournament.name(key)) if has_games else ""
    return Change(_trimmed(rest), change.summary, question)


def take_away(round: Round, key: PlayerKey) -> Round:
    games = tuple(game for game in round.games if key not in game.players)
    return round._replace(games=games, byes=tuple(other for other in round.byes if other != key))


def _finished(tournament: Tournament) -> list[Game]:
    return [game for round in tournament.rounds for game in round.games if game.result]


def _trimmed(tournament: Tournament) -> Tournament:
    """Without empty rounds at the end."""
    booked = [number for player in tournament.players.values() for number, _ in player.byes]
    last = max([0, *booked, *(number for number, round in enumerate(tournament.rounds, 1) if round.players)])
    return tournament._replace(rounds=tournament.rounds[:last])


def _with_bye(tournament: Tournament, key: PlayerKey, number: int, bye: Outcome | None) -> Tournament:
    player = tournament.players[key]
    byes = {round: kind for round, kind in player.byes if round != number} | ({number: bye} if bye else {})
    return tournament.with_players({key: player._replace(byes=tuple(sorted(byes.items())))})


def _held(tournament: Tournament, key: PlayerKey, number: int) -> str:
    """What a cell holds, in words."""
    round = tournament.round(number)
    if game := round.game_of(key):
        return game_line(tournament, game)
    bye = Outcome.PAIRING_BYE if key in round.byes else tournament.players[key].bye_in(number)
    return tr(UNPLAYED_NAMES[bye]) if bye else ""


def type_round(tournament: Tournament, key: PlayerKey, number: int, text: str) -> Change:
    """Empty text clears the cell and its mirror."""
    if number > MOST_ROUNDS:
        raise Refused(tr("a Swiss has {most} rounds at most", most=MOST_ROUNDS))
    read, name = read_cell(text, as_typed_alone()), tournament.name(key)
    padded = tournament._replace(rounds=(*tournament.rounds, *[Round()] * (number - len(tournament.rounds))))
    round = take_away(padded.round(number), key)
    typed = _with_bye(padded, key, number, None).with_round(number, round)
    if isinstance(read, Against):
        typed = typed.with_round(number, _with_game(typed, key, number, read, text))
    elif read and (kind := kind_of_bye(read, tournament.scoring)) != Outcome.PAIRING_BYE:
        typed = _with_bye(typed, key, number, kind)
    elif read:
        typed = typed.with_round(number, round._replace(byes=(*round.byes, key)))
    summary = bilingual(
        lambda: tr(
            "Round {round}, {player}: {cell}",
            round=number,
            player=name,
            cell=_held(typed, key, number) or tr("cleared"),
        )
    )
    old, new = padded.round(number).game_of(key), typed.round(number).game_of(key)
    if (
        old
        and new
        and _as_scored(old) == _as_scored(new)
        and (new.uncoloured or old.uncoloured or old.white == new.white)
    ):
        return Change(tournament if new.uncoloured else typed, summary)
    question = _replacing(padded, [old], key, text) if old and read else ""
    return Change(_trimmed(typed), summary, question)


def _with_game(tournament: Tournament, key: PlayerKey, number: int, read: Against, text: str) -> Round:
    round, other = tournament.round(number), Opponents(tournament.players, numbers(tournament)).find(read.opponent)
    if other == key:
        raise Refused(tr("that is the player's own row"))
    if read.outcomes[1:]:
        raise Refused(tr("a cell takes one game here; import a table that has two a round"))
    if held := _held(tournament, other, number):
        raise Refused(
            tr(
                "round {round}: {player}'s cell would have '{text}', but {other}'s has {cell}. Del clears a cell",
                round=number,
                player=tournament.name(key),
                text=text.strip(),
                other=tournament.name(other),
                cell=held,
            )
        )
    board = max((game.board for game in round.games), default=0) + 1
    game = game_for(key, other, _result(read.outcomes[0]), read.colour)
    return round._replace(games=(*round.games, game._replace(board=board)))


def type_square(tournament: Tournament, key: PlayerKey, other: PlayerKey, text: str) -> Change:
    if key == other:
        raise Refused(tr("that is the player's own row"))
    new = [game_for(key, other, _result(outcome), "") for outcome in read_square(text) if outcome != Outcome.OPEN]
    old = [game for game in _finished(tournament) if {key, other} == set(game.players)]
    rest = [game for game in _finished(tournament) if {key, other} != set(game.players)]

    def in_words() -> str:
        cleared = tr("{player} and {other}: cleared", player=tournament.name(key), other=tournament.name(other))
        return listed(game_line(tournament, game) for game in new) or cleared

    if list(map(_as_scored, old)) == list(map(_as_scored, new)):
        return Change(tournament, bilingual(in_words))
    question = _replacing(tournament, old, key, text) if old and new else ""
    return Change(in_a_square(tournament, [*rest, *new]), bilingual(in_words), question)


def _result(outcome: Outcome) -> Result | None:
    return RESULT_OF[outcome, opposite(outcome)]


def _as_scored(game: Game) -> dict[PlayerKey, Outcome]:
    return dict(zip(game.players, OUTCOMES[game.result]))


def _replacing(tournament: Tournament, old: Sequence[Game], key: PlayerKey, text: str) -> str:
    other = next(each for each in old[0].players if each != key)
    return tr(
        "The cells of {player} and {other} have {games}.\nPut '{text}' in that of {player} instead?",
        player=tournament.name(key),
        other=tournament.name(other),
        games=listed(game_line(tournament, game) for game in old),
        text=text.strip(),
    )


def take_table(tournament: Tournament, table: Tournament) -> Change:
    """A whole one that has been pasted."""
    summary = bilingual(
        lambda: trn("Pasted a table of {count} player", "Pasted a table of {count} players", len(table.players))
    )
    question = tr("Replace all that has been typed?") if tournament.players else ""
    return Change(table._replace(log=tournament.log), summary, question, checkpoint=True)
