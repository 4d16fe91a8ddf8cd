"""A round robin's schedule, from the games that its report has so far."""

from touchmove.core.formats.trf.own_notes import OwnNotes
from touchmove.core.model.records import PlayerKey, Tournament
from touchmove.core.pairing.berger import MOST_IN_ROUND_ROBIN, schedule
from touchmove.core.pairing.replay import differences
from touchmove.core.players.numbering import numbers


def as_round_robin(tournament: Tournament, own: OwnNotes, notes: list[str]) -> Tournament:
    """If the games so far follow the Berger tables, their boards and the rest of the schedule follow too."""
    rounds = tournament.rounds
    if not rounds:
        return tournament
    field = _field(tournament, own)
    table = schedule(field, tournament.format.cycles) if 1 < len(field) <= MOST_IN_ROUND_ROBIN else ()
    if len(table) < len(rounds) or any(differences(r._replace(byes=()), t) for r, t in zip(rounds, table)):
        if len(rounds) != len(table):
            notes.append("The games do not follow the Berger tables, so no further round can be laid out.")
        return tournament
    opened = own.opened or _evidently_opened(tournament)
    laid_out = []
    for index, planned in enumerate(table):
        stated = {frozenset(game.players): game for game in rounds[index].games} if index < len(rounds) else {}
        games = (stated.get(frozenset(game.players), game)._replace(board=game.board) for game in planned.games)
        laid_out.append(planned._replace(games=tuple(games), opened=index < opened))
    return tournament._replace(rounds=tuple(laid_out))


def _field(tournament: Tournament, own: OwnNotes) -> list[PlayerKey]:
    first = tournament.rounds[0]
    if own.passing is None:
        seated = {*first.players, *(key for key, player in tournament.players.items() if not player.gone_by(1))}
    else:
        seated = set(first._replace(byes=own.passing).players)
    return [key for key in numbers(tournament) if key in seated]


def _evidently_opened(tournament: Tournament) -> int:
    """Up to the round after the last that has a result."""
    begun = (number for number, round in enumerate(tournament.rounds, 1) if any(game.result for game in round.games))
    return min(max(begun, default=0) + 1, len(tournament.rounds))
