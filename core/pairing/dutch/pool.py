"""The players of one round as a graph: vertex v is the v-th by rank (1.2), and one more stands for the bye."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Sequence
from typing import TypeVar

from touchmove.core.model.records import PlayerKey
from touchmove.core.pairing.dutch.entrant import Entrant, Preference, Strength, colour_of_higher, preference
from touchmove.core.pairing.matching.bitset import bitset, members

Trait = TypeVar("Trait", bound=Hashable)


class Pool:
    colours_may_forbid = True  # a pair (C3)

    def __init__(
        self, entrants: Iterable[Entrant], forbidden: Sequence[Sequence[PlayerKey]], first_colour: str
    ) -> None:
        self.entrants = sorted(entrants, key=self.order_of)
        self.first_colour = first_colour
        self.vertex = {entrant.key: vertex for vertex, entrant in enumerate(self.entrants)}
        count = len(self.entrants)
        self.players = (1 << count) - 1
        self.bye = count % 2 << count  # empty in an even field
        self.scoregroups = self.grouped(self.players, lambda entrant: entrant.score)  # highest first
        self.topscorers = self.where(lambda entrant: entrant.topscorer)
        self.may_have_bye = self.where(lambda entrant: entrant.may_have_bye)
        self.wanting = self.grouped(self.players, lambda entrant: self.preference_of(entrant)[:2])
        self.floated_last = self.grouped(self.players, lambda entrant: entrant.floats[-1:])
        self.floated_before = self.grouped(self.players, lambda entrant: entrant.floats[-2:-1])
        self._forbidden = [0] * count
        for group in map(self.among, forbidden):
            for vertex in members(group):
                self._forbidden[vertex] |= group

    def order_of(self, entrant: Entrant) -> tuple[int, ...]:
        return -entrant.score, entrant.number

    def preference_of(self, entrant: Entrant) -> Preference:
        return entrant.preference

    def colours_of(self, one: Entrant, other: Entrant) -> tuple[Entrant, Entrant, str]:
        """White, Black, and the article that decides it. The two come in the pool's order."""
        colour, article = colour_of_higher(one, other, self.first_colour)
        return (one, other, article) if colour == "w" else (other, one, article)

    def among(self, keys: Iterable[PlayerKey]) -> int:
        return bitset([self.vertex[key] for key in keys if key in self.vertex])

    def where(self, test: Callable[[Entrant], bool]) -> int:
        return bitset([vertex for vertex, entrant in enumerate(self.entrants) if test(entrant)])

    def grouped(self, vertices: int, trait: Callable[[Entrant], Trait]) -> dict[Trait, int]:
        groups: dict[Trait, int] = defaultdict(int)
        for vertex in members(vertices):
            groups[trait(self.entrants[vertex])] |= 1 << vertex
        return dict(groups)

    def met(self, vertex: int) -> int:
        """C1."""
        return self.among(self.entrants[vertex].met)

    def forbidden(self, vertex: int) -> int:
        return self._forbidden[vertex]

    def clashing(self, vertex: int) -> int:
        """C3: the same absolute preference, and neither a topscorer."""
        entrant = self.entrants[vertex]
        colour, strength, _ = self.preference_of(entrant)
        if strength != Strength.ABSOLUTE or entrant.topscorer:
            return 0
        return self.wanting[colour, strength] & ~self.topscorers

    def legal(self) -> list[int]:
        """Each vertex's possible partners under the absolute criteria, C1 to C3."""
        partners = [
            self.players & ~(1 << vertex | self.met(vertex) | self.forbidden(vertex) | self.clashing(vertex))
            | (self.bye if entrant.may_have_bye else 0)
            for vertex, entrant in enumerate(self.entrants)
        ]
        return [*partners, self.may_have_bye] if self.bye else partners

    def legal_with(self, one: int, other: int) -> list[int]:
        """If these two must meet."""
        pair = 1 << one | 1 << other
        return [partners & pair if pair >> v & 1 else partners & ~pair for v, partners in enumerate(self.legal())]


class TwoGamePool(Pool):
    """Each has White once in a round, so colours do not bear on who meets whom. They only decide the first game."""

    colours_may_forbid = False

    def preference_of(self, entrant: Entrant) -> Preference:
        return preference("")
