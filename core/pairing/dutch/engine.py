"""Pairing a round, bracket by bracket from the top (1.9, Art. 3 and 4).

Of the candidates that are best on the criteria, FIDE takes the earliest generated. That order is imposed
on the cheapest matchings in four steps: which moved-down players are paired (4.4), their opponents (4.2),
the exchange in the remainder (4.3), and the remainder's opponents (4.2).
"""

from collections.abc import Iterator

from touchmove.core.pairing.dutch.criteria import Bracket, Digit, Remainder, quality, weighed
from touchmove.core.pairing.dutch.pool import Pool
from touchmove.core.pairing.matching.bitset import bitset, members
from touchmove.core.pairing.matching.cheapest import match_cheaply
from touchmove.core.pairing.matching.choice import Choice
from touchmove.core.pairing.matching.duals import Charge, Duals
from touchmove.core.pairing.matching.tree import SINGLE

_FEW = 40  # up to which it is quicker to try for no exchange at all than to match again


class Engine:
    """Raises `NoMatching` if no complete pairing exists."""

    def __init__(self, pool: Pool, legal: list[int]) -> None:
        self.pool = pool
        self.legal = list(legal)
        self.mate = [SINGLE] * len(legal)
        self.unpaired = pool.players | pool.bye
        self.bye_group = self._lowest_group_for_bye()

    def _lowest_group_for_bye(self) -> int:
        """C5. From here on only that score group is offered the bye."""
        pool = self.pool
        rising = list(pool.scoregroups.values())[::-1]
        charges = [Charge(group, pool.bye, step) for step, group in enumerate(rising) if step and pool.bye]
        match_cheaply(self.unpaired, self.legal, charges, self.mate)
        if not pool.bye:
            return 0
        group = next(group for group in rising if group >> self.mate[-1] & 1)
        for vertex in members(self.legal[-1] & ~group):
            self.legal[vertex] ^= pool.bye
        self.legal[-1] &= group
        return group

    def brackets(self) -> Iterator[tuple[Bracket, list[Digit]]]:
        """Pair each bracket in turn, and yield it with the criteria that it was judged by."""
        groups = list(self.pool.scoregroups.values())
        for residents, next_group in zip(groups, [*groups[1:], 0]):
            below = self.unpaired & -(1 << residents.bit_length())
            bracket = Bracket(self.unpaired & ~(residents | below), residents, next_group, below & ~next_group)
            digits, duals = self._best_candidates(bracket)
            self._pair_moved_down(bracket, choice := Choice(duals, self.mate))
            self._pair_remainder(bracket, digits, choice)
            yield bracket, digits

    def _match(self, bracket: Bracket, digits: list[Digit]) -> Duals:
        near = bracket.players | bracket.next_group
        charges = [
            Charge(one & self.unpaired, other & self.unpaired, amount)
            for one, other, amount in weighed(digits, near.bit_count())
            if one & self.unpaired and other & self.unpaired
        ]
        return match_cheaply(self.unpaired, self.legal, charges, self.mate, near)

    def _floating(self, players: int, bracket: Bracket) -> list[int]:
        below = bracket.below
        return [vertex for vertex in members(players) if below >> self.mate[vertex] & 1]

    def _best_candidates(self, bracket: Bracket) -> tuple[list[Digit], Duals]:
        # C9 counts only where the bracket's one downfloater gets the bye.
        gives_bye = bool(self.bye_group) and not self.bye_group & bracket.below and bracket.players.bit_count() % 2 == 1
        digits = quality(self.pool, bracket, gives_bye)
        duals = self._match(bracket, digits)
        if gives_bye and len(self._floating(bracket.players, bracket)) > 1:
            digits = quality(self.pool, bracket, gives_bye=False)
            duals = self._match(bracket, digits)
        return digits, duals

    def _pair_moved_down(self, bracket: Bracket, choice: Choice) -> None:
        paired = members(bracket.moved_down)
        if self._floating(bracket.moved_down, bracket):
            candidates, paired = paired, []
            for vertex in candidates:
                if bracket.residents >> self.mate[vertex] & 1 or choice.pair(vertex, bracket.residents):
                    choice.bar(1 << vertex, bracket.below)
                    paired.append(vertex)
        for vertex in paired:
            self._take_earliest(choice, vertex, bracket.residents)

    def _pair_remainder(self, bracket: Bracket, digits: list[Digit], choice: Choice) -> None:
        remainder = bracket.residents & self.unpaired
        ranked = members(remainder)
        pairs = (len(ranked) - len(self._floating(remainder, bracket))) // 2
        if not pairs:
            return
        upper = bitset(ranked[:pairs])
        halves = Remainder(upper, remainder ^ upper, bracket.below)
        if len(ranked) > _FEW or not choice.confine(upper, halves.lower):
            choice = Choice(self._earliest_exchange(bracket, digits, halves), self.mate)
        for vertex in members(self._higher_of_each_pair(remainder)):
            self._take_earliest(choice, vertex, remainder)

    def _higher_of_each_pair(self, players: int) -> int:
        return bitset([vertex for vertex in members(players) if vertex < self.mate[vertex] < players.bit_length()])

    def _earliest_exchange(self, bracket: Bracket, digits: list[Digit], halves: Remainder) -> Duals:
        remainder = halves.upper | halves.lower

        def exchanged() -> int:
            return self._higher_of_each_pair(remainder) ^ halves.upper

        digits = [*digits, halves.exchange_size()]
        duals = self._match(bracket, digits)
        if reach := exchanged().bit_count():
            able, untold = bitset(v for v in members(remainder) if duals[v] & halves.exchanged_with(v)), remainder
            while exchanged() & untold:
                order, untold = halves.exchange_order(able, reach)
                duals = self._match(bracket, digits + order)
                reach *= 2
        return duals

    def _take_earliest(self, choice: Choice, vertex: int, opponents: int) -> None:
        choice.pair(vertex, opponents)
        choice.fix(vertex)
        self.unpaired ^= 1 << vertex | 1 << self.mate[vertex]
