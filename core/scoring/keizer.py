"""Keizer's scoring. Each rank has a value, a win earns the opponent's, and every round scores all rounds again."""

from collections.abc import Container, Iterable, Mapping, Sequence
from fractions import Fraction
from math import lcm
from typing import NamedTuple

from touchmove.core.model.event import Event
from touchmove.core.model.memo import by_identity
from touchmove.core.model.points import POINT, Points
from touchmove.core.model.records import PlayerKey, Tournament
from touchmove.core.model.results import PLAYED, Outcome
from touchmove.core.players.numbering import numbers
from touchmove.core.scoring.matches import Match, history, up_to_round
from touchmove.core.scoring.rating_tables import RATED_SCORE

_MOST_PASSES = 20  # repeating can go round in circles
_OF_THE_OPPONENT = {
    Outcome.WIN: Fraction(1),
    Outcome.FORFEIT_WIN: Fraction(1),
    Outcome.DRAW: Fraction(1, 2),
    Outcome.ADJOURNED: Fraction(1, 2),
}
_NOTHING = Fraction(0)


class Gain(NamedTuple):
    """What one round brings: a share of somebody's value."""

    match: Match
    share: Fraction
    of: PlayerKey


class ValueTable(NamedTuple):
    points: dict[PlayerKey, Fraction]  # in the order of the table
    scored_with: dict[PlayerKey, int]  # the values that gave those points
    values: dict[PlayerKey, int]  # those that the table gives, for the next round
    gains: dict[PlayerKey, list[Gain]]


def value_table(tournament: Tournament, round: int) -> ValueTable:
    return _value_table(up_to_round(tournament, round))


@by_identity
def _value_table(tournament: Tournament) -> ValueTable:
    """Shares are counted in whole parts of one `unit`, as fractions would take a hundred times as long."""
    event, number, rounds = tournament.event, numbers(tournament), len(tournament.rounds)
    unit = lcm(POINT, *(share.denominator for share in (event.keizer_bye, event.keizer_absence, event.keizer_away)))
    gains = {key: _gains(tournament, key, matches) for key, matches in history(tournament, rounds).items()}
    parts = {key: [(g.share.numerator * unit // g.share.denominator, g.of) for g in own] for key, own in gains.items()}
    own_part = unit if event.keizer_own_value else 0

    def totals(values: dict[PlayerKey, int], round: int) -> dict[PlayerKey, int]:
        sums = {key: own_part * values[key] + sum(n * values[of] for n, of in parts[key][:round]) for key in values}
        for entry in tournament.adjustments:
            if entry.round <= round and entry.player in sums:
                sums[entry.player] += entry.points * unit // POINT
        return sums

    order = [key for key in number if not tournament.players[key].joined_in]
    values = values_by_rank(order, event)
    points = totals(values, 0)
    for round in range(1, rounds + 1):
        order = with_newcomers(order, _joining(tournament, round), number)
        for _ in range(_MOST_PASSES if event.keizer_until_stable else 1):
            values = values_by_rank(order, event)
            points = totals(values, round)
            before, order = order, sorted(points, key=lambda key: (-points[key], number[key]))
            if order == before:
                break
    return ValueTable({key: Fraction(points[key], unit) for key in order}, values, values_by_rank(order, event), gains)


def score_over_the_board(matches: Iterable[Match]) -> Points:
    return sum(RATED_SCORE[match.outcome] for match in matches if match.outcome in PLAYED)


def values_by_rank(order: Sequence[PlayerKey], event: Event) -> dict[PlayerKey, int]:
    """By default the top is about three times the lowest, which is never under 1."""
    size = len(order)
    top = max(size, event.keizer_top_value or size - 1 + size // 2)
    return {key: top - place for place, key in enumerate(order)}


def with_newcomers(
    order: Sequence[PlayerKey], coming: Container[PlayerKey], number: Mapping[PlayerKey, int]
) -> list[PlayerKey]:
    """Each comes in at the rank that the rating gives."""
    longer, known = list(order), set(order)
    for key in number:
        if key in coming and key not in known:
            longer.insert(number[key] - 1, key)
    return longer


def _joining(tournament: Tournament, round: int) -> set[PlayerKey]:
    """With a late entry who was paired by hand a round early."""
    due = {key for key, player in tournament.players.items() if player.joined_in and player.joined_in <= round}
    return due.union(tournament.rounds[round - 1].players)


def _gains(tournament: Tournament, key: PlayerKey, matches: Sequence[Match]) -> list[Gain]:
    event, gains = tournament.event, []
    absences_left = event.keizer_most_absences
    for round, match in enumerate(matches, 1):
        is_like_a_bye = match.outcome == Outcome.FORFEIT_WIN and event.keizer_forfeit_as_bye
        if is_like_a_bye or match.outcome in (Outcome.PAIRING_BYE, Outcome.FULL_BYE):
            gains.append(Gain(match, event.keizer_bye, key))
        elif match.opponent:
            gains.append(Gain(match, _OF_THE_OPPONENT.get(match.outcome, _NOTHING), match.opponent))
        elif match.outcome == Outcome.HALF_BYE:
            gains.append(Gain(match, event.keizer_away, key))
        elif absences_left and not tournament.players[key].gone_by(round):
            absences_left -= 1
            gains.append(Gain(match, event.keizer_absence, key))
        else:
            gains.append(Gain(match, _NOTHING, key))
    return gains
