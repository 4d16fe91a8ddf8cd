"""Writing the records that steer a Swiss's next round: booked byes, acceleration and forbidden pairs."""

from collections.abc import Iterable, Iterator

from touchmove.core.formats.trf.lines import points_field
from touchmove.core.model.event import TeamScore
from touchmove.core.model.records import Tournament
from touchmove.core.model.results import Outcome
from touchmove.core.pairing.swiss import accelerated_numbers, accelerations_in_force, forbidden_groups
from touchmove.core.players.numbering import numbers
from touchmove.core.systems.registry import system_of


def steering_records(tournament: Tournament) -> Iterator[str]:
    number, last_round = numbers(tournament), system_of(tournament).round_count
    yield from _booked_records(tournament)
    for acceleration in accelerations_in_force(tournament):
        run = accelerated_numbers(acceleration, number)
        rounds = f"{acceleration.first_round:3} {acceleration.last_round:3}"
        points = points_field(acceleration.points)
        is_in_match_points = tournament.has_teams and tournament.event.primary_score == TeamScore.MATCH_POINTS
        both = f"{points} {'':4}" if is_in_match_points else f"{'':4} {points}"
        yield f"250 {both} {rounds} {_ranks([run.start, run.stop - 1])}"
    for first, last, keys in forbidden_groups(tournament):
        if len(keys) > 1 and first <= last_round:
            yield _forbidden_record(first, min(last, last_round), _ranks(number[key] for key in keys))


def javafo_steering_records(tournament: Tournament) -> Iterator[str]:
    number, rounds = numbers(tournament), range(1, system_of(tournament).round_count + 1)
    if tournament.current + 1 in rounds and (booked := _booked(tournament, tournament.current + 1)):
        yield f"XXZ {_ranks(sorted(player for players in booked.values() for player in players))}"
    yield from _booked_records(tournament)  # XXZ cannot say what a bye is worth, nor book a later one
    runs = [(entry, accelerated_numbers(entry, number)) for entry in accelerations_in_force(tournament)]
    for player in number.values():
        own = [entry for entry, run in runs if player in run]
        if own:
            points = (sum(a.points for a in own if a.first_round <= round <= a.last_round) for round in rounds)
            yield f"XXA {player:4} {' '.join(map(points_field, points))}"
    for first, last, keys in forbidden_groups(tournament):
        if len(keys) > 1 and first in rounds:
            players = _ranks(number[key] for key in keys)
            throughout = first == 1 and last >= rounds[-1]
            yield f"XXP {players}" if throughout else _forbidden_record(first, min(last, rounds[-1]), players)


def _booked(tournament: Tournament, round: int) -> dict[Outcome, list[int]]:
    """Whoever has not checked in misses the next round only. Record 240 has no type for the pairing's own bye."""
    waiting = set(system_of(tournament).unconfirmed(round) if round == tournament.current + 1 else ())
    booked: dict[Outcome, list[int]] = {}
    for key, number in numbers(tournament).items():
        player = tournament.players[key]
        bye = player.bye_in(round) or (Outcome.ZERO_BYE if player.gone_by(round) or key in waiting else None)
        if bye and bye != Outcome.PAIRING_BYE:
            booked.setdefault(bye, []).append(number)
    return booked


def _booked_records(tournament: Tournament) -> Iterator[str]:
    for round in range(tournament.current + 1, system_of(tournament).round_count + 1):
        yield from (f"240 {bye} {round:03} {_ranks(players)}" for bye, players in _booked(tournament, round).items())


def _forbidden_record(first_round: int, last_round: int, players: str) -> str:
    return f"260 {first_round:03} {last_round:03} {players}"


def _ranks(starting_ranks: Iterable[int]) -> str:
    return " ".join(f"{number:4}" for number in starting_ranks)
