"""Whoever is paired and ranked: a player, or a team."""

from collections.abc import Mapping
from typing import NamedTuple, TypeAlias

from touchmove.core.model.memo import by_identity
from touchmove.core.model.records import Player, PlayerKey, Tournament
from touchmove.core.players.numbering import numbers, ratings

CompetitorKey: TypeAlias = str


class Competitor(NamedTuple):
    number: int
    rating: int | None = None
    expelled: bool = False
    playoff_place: int | None = None
    lot: int | None = None


Competitors: TypeAlias = Mapping[CompetitorKey, Competitor]
"""In the order of their numbers."""


def players_as_competitors(tournament: Tournament) -> Competitors:
    return _competitors(tournament.players, numbers(tournament), ratings(tournament))


@by_identity
def _competitors(
    players: Mapping[PlayerKey, Player], numbers: Mapping[PlayerKey, int], ratings: Mapping[PlayerKey, int | None]
) -> Competitors:
    competitors = {}
    for key, number in numbers.items():
        player = players[key]
        competitors[key] = Competitor(number, ratings[key], player.expelled, player.playoff_place, player.lot)
    return competitors
