"""The club's ratings, carried from event to event by FIDE's formulas (B.02 8.2, 8.3)."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from touchmove.core.model.event import RatingOrder
from touchmove.core.model.memo import by_identity
from touchmove.core.model.points import POINT, half_up
from touchmove.core.model.season import Year
from touchmove.core.players.members import Member, membership
from touchmove.core.players.numbering import rating_of
from touchmove.core.scoring.rating_tables import difference_for
from touchmove.core.standings.rating_change import Estimate, estimates

GAMES_FOR_A_FIRST_RATING = 5  # 7.1.4
_LOWEST, _LOWEST_OF_FIDE, _HIGHEST_FIRST = 100, 1400, 2200
_IMAGINARY_OPPONENT = 1800


class Step(NamedTuple):
    """What one event did to a member's rating."""

    event: int  # its place in the season
    estimate: Estimate
    after: int | None


@dataclass
class ClubRating:
    rating: int | None = None
    first: int | None = None
    history: list[Step] = field(default_factory=list)
    pooled: list[Estimate] = field(default_factory=list)  # the games of a newcomer

    @property
    def games(self) -> int:
        return sum(step.estimate.games for step in self.history)


@by_identity
def club_ratings(year: Year) -> dict[Member, ClubRating]:
    """A rating written in an event's file counts only for a member who has none yet."""
    members = membership(year).members
    ratings = {member: ClubRating() for member in members}
    for index, event in enumerate(year.events):
        entered = {member.keys[index]: ratings[member] for member in members if index in member.keys}
        for key, own in entered.items():
            own.rating = (
                own.rating or rating_of(event.player(key), RatingOrder.CLUB_THEN_FIDE) or year.season.newcomer_rating
            )
            own.first = own.first or own.rating
        rated = event.with_players({key: event.player(key)._replace(rating=own.rating) for key, own in entered.items()})
        for key, estimate in estimates(rated, RatingOrder.CLUB).items():
            if estimate.games:
                _take_step(entered[key], index, estimate)
    return ratings


def _take_step(own: ClubRating, event: int, estimate: Estimate) -> None:
    if own.rating and estimate.change is not None:
        size = half_up(abs(estimate.change), POINT)  # 8.3.4
        own.rating = max(_LOWEST, own.rating + (size if estimate.change > 0 else -size))
    elif own.history or estimate.points:  # 8.2.1: a zero in the first event is dropped
        own.pooled.append(estimate)
        own.rating = own.first = first_rating(own.pooled)
    own.history.append(Step(event, estimate, own.rating))


def first_rating(events: Sequence[Estimate]) -> int | None:
    """With two imaginary draws against 1800. Below FIDE's scale they are against the opponents' mean."""
    games, opponents = sum(each.games for each in events), sum(each.sum_of_opponents for each in events)
    if games < GAMES_FOR_A_FIRST_RATING:
        return None
    imaginary = _IMAGINARY_OPPONENT if opponents >= games * _LOWEST_OF_FIDE else half_up(opponents, games)
    points = sum(each.points for each in events) + POINT
    rating = half_up(opponents + 2 * imaginary, games + 2) + difference_for(points, games + 2)
    return max(_LOWEST, min(rating, _HIGHEST_FIRST))
