"""Pairing a round, bracket by bracket from the top (1.9)."""

from collections.abc import Iterator

from touchmove.core.pairing.dutch.candidate import Candidate
from touchmove.core.pairing.dutch.criteria import Bracket, quality
from touchmove.core.pairing.dutch.pool import Pool
from touchmove.core.pairing.matching.bitset import bitset, members
from touchmove.core.pairing.matching.cheapest import NoMatching, match_cheaply
from touchmove.core.pairing.matching.duals import Charge
from touchmove.core.pairing.matching.tree import SINGLE

_CROWDED = 0.25  # once a player has met this share of the field, trying a bracket by itself costs more than it saves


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

    def brackets(self) -> Iterator[Bracket]:
        """Pair each bracket in turn, and yield it."""
        groups = list(self.pool.scoregroups.values())
        has_room = all(len(entrant.met) < _CROWDED * len(self.pool.entrants) for entrant in self.pool.entrants)
        for residents, next_group in zip(groups, [*groups[1:], 0]):
            below = self.unpaired & -(1 << residents.bit_length())
            moved_down = self.unpaired & ~(residents | below)
            # C9 counts only where the bracket's one downfloater gets the bye.
            gives_bye = (
                bool(self.bye_group) and not self.bye_group & below and (moved_down | residents).bit_count() % 2 == 1
            )
            bracket = Bracket(moved_down, residents, next_group, below & ~next_group, gives_bye)
            if not (has_room and next_group and not gives_bye and self._pair_by_itself(bracket)):
                bracket = self._pair_with_the_rest(bracket)
            yield bracket

    def _pair_with_the_rest(self, bracket: Bracket) -> Bracket:
        candidate = Candidate(bracket, quality(self.pool, bracket), self.legal, self.mate)
        if bracket.gives_bye and len(candidate.floating(bracket.players)) > 1:
            return self._pair_with_the_rest(bracket._replace(gives_bye=False))
        candidate.make_earliest()
        self.unpaired = candidate.unpaired
        return bracket

    def _pair_by_itself(self, bracket: Bracket) -> bool:
        """On a much smaller graph, with one stand-in for all below, whom anybody may meet.

        That admits more candidates, never fewer. So the one it takes is right if the rest can follow as well as
        C8 could ever ask. If not, nothing is changed.
        """
        players = bracket.players
        stand_in = players.bit_count() % 2 << len(self.legal)
        legal, mate = [*self.legal, players], [*self.mate, SINGLE]
        for vertex in members(players):
            legal[vertex] |= stand_in
        for vertex in members(bracket.moved_down):  # 3.3: they meet residents only
            legal[vertex] &= ~bracket.moved_down
        alone = bracket._replace(next_group=stand_in, further=0)
        try:
            candidate = Candidate(alone, quality(self.pool, alone)[1:], legal, mate)  # C6 is the same for all
            candidate.make_earliest()
            for part in self._parts_of_the_rest(bracket, floater=candidate.unpaired & players):
                match_cheaply(part, self.legal, [], mate)
        except NoMatching:
            return False
        self.mate, self.unpaired = mate[:-1], candidate.unpaired & players | bracket.below
        return True

    def _parts_of_the_rest(self, bracket: Bracket, floater: int) -> tuple[int, int]:
        """If each part can be paired, the floater stops in the next group, and as few as can be leave that."""
        following = floater | bracket.next_group
        if following.bit_count() % 2 == 0:
            return following, bracket.further
        able = [vertex for vertex in members(bracket.next_group) if self.legal[vertex] & bracket.further]
        leaving = bitset(able[-1:])
        return following ^ leaving, bracket.further | leaving
