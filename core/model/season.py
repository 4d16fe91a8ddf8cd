"""A season: events in order, and how they count. Its table and its ratings are derived from their files.

Field names are the keys of the season's file, so a released name stays.
"""

from enum import StrEnum
from typing import NamedTuple, TypeAlias

from touchmove.core.language.messages import tr
from touchmove.core.language.text import harmless
from touchmove.core.model.errors import Refused
from touchmove.core.model.points import POINT, Points
from touchmove.core.model.records import Category, PlayerKey, Tournament

_USUAL_PLACES = tuple(points * POINT for points in (25, 18, 15, 12, 10, 8, 6, 4, 2, 1))


class StageScore(StrEnum):
    GAME_POINTS = "game-points"
    PLACES = "places"
    FIELD_SIZE = "field-size"


class SeasonTiebreak(StrEnum):
    FIRSTS = "firsts"
    WINS = "wins"
    PLAYED = "played"
    DROPPED = "dropped"


class Stage(NamedTuple):
    file: str  # from the season's folder, with forward slashes
    weight: Points = POINT  # none: it counts for the ratings alone


class Appearance(NamedTuple):
    """A player of one event, written as jan.toml:almeida-rita."""

    file: str
    key: PlayerKey

    def __str__(self) -> str:
        return f"{self.file}:{self.key}"


Pair: TypeAlias = tuple[Appearance, Appearance]


class Season(NamedTuple):
    name: str = ""
    points: StageScore = StageScore.GAME_POINTS
    places: tuple[Points, ...] = _USUAL_PLACES
    taking_part: Points = 0
    best: int | None = None
    tiebreaks: tuple[SeasonTiebreak, ...] = ()
    newcomer_rating: int | None = None
    same: tuple[Pair, ...] = ()
    different: tuple[Pair, ...] = ()
    events: tuple[Stage, ...] = ()
    categories: tuple[Category, ...] = ()


class Year(NamedTuple):
    """A season with its events, read."""

    season: Season
    events: tuple[Tournament, ...]


def read_appearance(text: str) -> Appearance:
    file, _, key = text.strip().rpartition(":")
    if not file or not key:
        raise Refused(
            tr(
                "'{text}' must be an event's file and a player's key, as in jan.toml:almeida-rita",
                text=harmless(text[:60]),
            )
        )
    return Appearance(file, key.lower())
