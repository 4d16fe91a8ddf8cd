"""The candidate that a bracket takes (Art. 3 and 4).

Of the candidates that are best on the criteria, FIDE takes the earliest generated. That order is imposed
on the cheapest matchings in four steps: which moved-down players are paired (4.4), their opponents (4.2),
the exchange in the remainder (4.3), and the remainder's opponents (4.2).
"""

from touchmove.core.pairing.dutch.criteria import Bracket, Digit, Remainder, weighed
from touchmove.core.pairing.matching.bitset import bitset, members
from touchmove.core.pairing.matching.cheapest import match_cheaply
from touchmove.core.pairing.matching.choice import Choice
from touchmove.core.pairing.matching.duals import Duals

_FEW = 40  # up to which it is quicker to try for no exchange at all than to match again


class Candidate:
    """It begins as any of the best. Raises `NoMatching` if the bracket and those below it cannot all be paired."""

    def __init__(self, bracket: Bracket, digits: list[Digit], legal: list[int], mate: list[int]) -> None:
        self.bracket, self.digits, self.legal, self.mate = bracket, digits, legal, mate
        self.unpaired = bracket.players | bracket.below
        self._duals = self._match(digits)

    def make_earliest(self) -> None:
        choice = Choice(self._duals, self.mate)
        self._pair_moved_down(choice)
        self._pair_remainder(choice)

    def floating(self, players: int) -> list[int]:
        below = self.bracket.below
        return [vertex for vertex in members(players) if below >> self.mate[vertex] & 1]

    def _match(self, digits: list[Digit]) -> Duals:
        near = self.bracket.players | self.bracket.next_group
        return match_cheaply(
            self.unpaired, self.legal, weighed(digits, near.bit_count(), self.unpaired), self.mate, near
        )

    def _pair_moved_down(self, choice: Choice) -> None:
        bracket = self.bracket
        paired = members(bracket.moved_down)
        if self.floating(bracket.moved_down):
            candidates, paired = paired, []
            for vertex in candidates:
                if bracket.residents >> self.mate[vertex] & 1 or choice.pair(vertex, bracket.residents):
                    choice.bar(1 << vertex, bracket.below)
                    paired.append(vertex)
        for vertex in paired:
            self._take_earliest(choice, vertex, bracket.residents)

    def _pair_remainder(self, choice: Choice) -> None:
        remainder = self.bracket.residents & self.unpaired
        ranked = members(remainder)
        pairs = (len(ranked) - len(self.floating(remainder))) // 2
        if not pairs:
            return
        upper = bitset(ranked[:pairs])
        halves = Remainder(upper, remainder ^ upper, self.bracket.below)
        if len(ranked) > _FEW or not choice.confine(upper, halves.lower):
            choice = Choice(self._earliest_exchange(halves), self.mate)
        for vertex in members(self._higher_of_each_pair(remainder)):
            self._take_earliest(choice, vertex, remainder)

    def _higher_of_each_pair(self, players: int) -> int:
        return bitset([vertex for vertex in members(players) if vertex < self.mate[vertex] < players.bit_length()])

    def _earliest_exchange(self, halves: Remainder) -> Duals:
        remainder = halves.upper | halves.lower

        def exchanged() -> int:
            return self._higher_of_each_pair(remainder) ^ halves.upper

        digits = [*self.digits, halves.exchange_size()]
        duals = self._match(digits)
        if reach := exchanged().bit_count():
            able, untold = bitset(v for v in members(remainder) if duals[v] & halves.exchanged_with(v)), remainder
            while exchanged() & untold:
                order, untold = halves.exchange_order(able, reach)
                duals = self._match(digits + order)
                reach *= 2
        return duals

    def _take_earliest(self, choice: Choice, vertex: int, opponents: int) -> None:
        choice.pair(vertex, opponents)
        choice.fix(vertex)
        self.unpaired ^= 1 << vertex | 1 << self.mate[vertex]
