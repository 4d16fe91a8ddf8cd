"""The teams of one round: what the system knows of each (Art. 1), and the colour each gets (Art. 4)."""

from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from touchmove.core.model.event import ColourRule
from touchmove.core.model.points import Points
from touchmove.core.model.records import PlayerKey
from touchmove.core.pairing.dutch.entrant import NO_FLOAT, OTHER, Entrant, Preference, Strength
from touchmove.core.pairing.dutch.pool import Pool


class Terms(NamedTuple):
    rule: ColourRule
    rounds_left: int  # after this one
    real_scores: Mapping[PlayerKey, tuple[Points, Points]]  # no virtual points; the secondary is 0 unless used


def preference(colours: str, rule: ColourRule, is_last_round: bool) -> Preference:
    """1.7. Type A's preference is called strong here."""
    difference, last_two = 2 * colours.count("w") - len(colours), colours[-2:]
    if rule == ColourRule.NONE:
        return Preference("", Strength.NONE, difference)
    if difference < -1 or (difference <= 0 and last_two == "bb"):
        return Preference("w", Strength.STRONG, difference)
    if difference > 1 or (difference >= 0 and last_two == "ww"):
        return Preference("b", Strength.STRONG, difference)
    if rule == ColourRule.TYPE_B and difference:
        return Preference("w" if difference < 0 else "b", Strength.MILD, difference)
    if rule == ColourRule.TYPE_B and colours and not is_last_round:
        return Preference(OTHER[colours[-1]], Strength.MILD, difference)
    return Preference("", Strength.NONE, difference)


class TeamPool(Pool):
    """Vertex v is the v-th by pairing number, which orders a bracket whatever the scores (3.6)."""

    colours_may_forbid = False

    def __init__(
        self, entrants: Iterable[Entrant], forbidden: Sequence[Sequence[PlayerKey]], first_colour: str, terms: Terms
    ) -> None:
        self.terms = terms
        super().__init__(entrants, forbidden, first_colour)
        self.floaters = self.where(lambda team: team.floats[-1:] not in ("", NO_FLOAT))  # 1.5

    def order_of(self, entrant: Entrant) -> tuple[int, ...]:
        return (entrant.number,)

    def preference_of(self, entrant: Entrant) -> Preference:
        return preference(entrant.colours, self.terms.rule, is_last_round=not self.terms.rounds_left)

    def colours_of(self, one: Entrant, other: Entrant) -> tuple[Entrant, Entrant, str]:
        first, second = sorted((one, other), key=lambda team: (self.terms.real_scores[team.key], -team.number))[::-1]
        colour, article = self._colour_of_first(first, second)  # 4.2 has named the first
        return (first, second, article) if colour == "w" else (second, first, article)

    def _colour_of_first(self, first: Entrant, second: Entrant) -> tuple[str, str]:
        ours, theirs = self.preference_of(first), self.preference_of(second)
        if not first.colours and not second.colours:
            return self.first_colour if first.number % 2 else OTHER[self.first_colour], "4.3.1"
        if ours.colour != theirs.colour:
            return ours.colour or OTHER[theirs.colour], "4.3.3" if ours.colour and theirs.colour else "4.3.2"
        if ours.strength != theirs.strength:
            return ours.colour if ours.strength > theirs.strength else OTHER[ours.colour], "4.3.4"
        if ours.difference != theirs.difference:
            return "w" if ours.difference < theirs.difference else "b", "4.3.5"
        for had, other_had in zip(reversed(first.colours), reversed(second.colours)):
            if had != other_had:
                return other_had, "4.3.6"
        if ours.colour:
            return ours.colour, "4.3.7"
        return (OTHER[first.colours[-1]], "4.3.8") if first.colours else (second.colours[-1], "4.3.9")
