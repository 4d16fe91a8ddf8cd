"""What the Dutch system knows of a player (Art. 1), and the colour each gets (Art. 5)."""

from enum import IntEnum
from functools import lru_cache
from typing import NamedTuple

from touchmove.core.model.points import Points
from touchmove.core.model.records import PlayerKey

DOWN, UP, NO_FLOAT = "D", "U", "-"
OTHER = {"w": "b", "b": "w"}


class Strength(IntEnum):
    NONE = 0
    MILD = 1
    STRONG = 2
    ABSOLUTE = 3


class Preference(NamedTuple):
    colour: str  # "w", "b", or empty before the first game
    strength: Strength
    difference: int  # Whites less Blacks (1.6)


@lru_cache(maxsize=4096)
def preference(colours: str) -> Preference:
    """1.7, from the colours of the games played."""
    difference = 2 * colours.count("w") - len(colours)
    evening = "b" if difference > 0 else "w"
    if not colours:
        return Preference("", Strength.NONE, 0)
    if abs(difference) > 1:
        return Preference(evening, Strength.ABSOLUTE, difference)
    if colours[-2:] in ("ww", "bb"):
        return Preference(OTHER[colours[-1]], Strength.ABSOLUTE, difference)
    if difference:
        return Preference(evening, Strength.STRONG, difference)
    return Preference(OTHER[colours[-1]], Strength.MILD, 0)


class Entrant(NamedTuple):
    key: PlayerKey
    number: int  # counts only the players paired now or before (5.2.5)
    score: Points  # with this round's virtual points
    colours: str  # of the games played, oldest first
    floats: str  # one sign for every round, oldest first
    met: list[PlayerKey]
    may_have_bye: bool  # C.04.1 4
    topscorer: bool  # 1.8

    @property
    def preference(self) -> Preference:
        return preference(self.colours)

    @property
    def unplayed(self) -> int:
        return len(self.floats) - len(self.colours)


def colour_of_higher(higher: Entrant, lower: Entrant, first_colour: str) -> tuple[str, str]:
    """The colour of the pair's higher-ranked player, and the article that decides it."""
    ours, theirs = higher.preference, lower.preference
    if ours.colour != theirs.colour:
        return ours.colour or OTHER[theirs.colour], "5.2.1"
    if not ours.colour:
        return first_colour if higher.number % 2 else OTHER[first_colour], "5.2.5"
    our_claim, their_claim = (ours.strength, abs(ours.difference)), (theirs.strength, abs(theirs.difference))
    if our_claim != their_claim:
        return ours.colour if our_claim > their_claim else OTHER[ours.colour], "5.2.2"
    for had, other_had in zip(reversed(higher.colours), reversed(lower.colours)):
        if had != other_had:
            return other_had, "5.2.3"
    return ours.colour, "5.2.4"
