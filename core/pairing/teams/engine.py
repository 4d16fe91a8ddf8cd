"""Pairing a round of teams: the bye, then each scoregroup with its upfloaters, from the top (Art. 3).

No set and no pairing is ever listed. One matching of all who are left finds the best upfloaters, and one of the
bracket its best pairings. FIDE's order is then imposed on the cheapest matchings, team by team.
"""

from collections.abc import Iterator
from typing import NamedTuple

from touchmove.core.model.event import ColourRule
from touchmove.core.model.points import Points
from touchmove.core.pairing.dutch.criteria import Digit, weighed
from touchmove.core.pairing.dutch.entrant import Strength
from touchmove.core.pairing.matching.bitset import bitset, members
from touchmove.core.pairing.matching.cheapest import match_cheaply
from touchmove.core.pairing.matching.choice import Choice
from touchmove.core.pairing.matching.duals import Charge
from touchmove.core.pairing.matching.tree import SINGLE
from touchmove.core.pairing.teams.pool import TeamPool


class Bracket(NamedTuple):
    score: Points
    residents: int
    upfloaters: int
    choice_of_upfloaters: dict[str, list[int]]  # what it pays on each criterion, the highest first
    choice_of_pairs: dict[str, list[int]]


def in_line_for_the_bye(pool: TeamPool) -> list[int]:
    """3.4, among those whom C2 allows: the lowest score, the most matches played, the largest number."""
    teams = pool.entrants
    return sorted(members(pool.may_have_bye), key=lambda v: (teams[v].score, -len(teams[v].colours), -v))


class TeamEngine:
    """Raises `NoMatching` if no complete pairing exists."""

    def __init__(self, pool: TeamPool, legal: list[int]) -> None:
        self.pool, self.legal = pool, legal
        self.mate = [SINGLE] * len(legal)
        self.unpaired = pool.players
        self.floaters = pool.floaters if pool.terms.rounds_left > 1 else 0  # C7 and C10 end two rounds early
        choice = Choice(match_cheaply(pool.players | pool.bye, legal, [], self.mate), self.mate)
        if pool.bye:
            bye = len(pool.entrants)
            for team in in_line_for_the_bye(pool):
                if choice.pair(bye, 1 << team):
                    break
            self.unpaired ^= 1 << self.mate[bye]

    def brackets(self) -> Iterator[Bracket]:
        groups = sorted(self.pool.scoregroups.items(), reverse=True)
        for place, (score, group) in enumerate(groups, 1):
            if residents := group & self.unpaired:
                upfloaters, paid = self._upfloaters(residents, [lower & self.unpaired for _, lower in groups[place:]])
                self.unpaired ^= residents | upfloaters
                yield Bracket(score, residents, upfloaters, paid, self._pair(residents, upfloaters))

    def _cheapest(self, teams: int, digits: list[Digit], first: int) -> tuple[Choice, dict[str, list[int]]]:
        duals = match_cheaply(teams, self.legal, weighed(digits, teams.bit_count()), self.mate, first)
        paid: dict[str, list[int]] = {}
        for criterion, charges in digits:
            paid.setdefault(criterion, []).append(sum(charge.paid_by(self.mate) for charge in charges))
        return Choice(duals, self.mate), paid

    def _upfloaters(self, residents: int, lower_groups: list[int]) -> tuple[int, dict[str, list[int]]]:
        """3.5. Whoever is matched to a resident floats up, and the rest can always be paired (C3)."""
        below, following = sum(lower_groups), lower_groups[0] if lower_groups else 0
        fewest = [Digit("C4", [Charge(residents, below, 1)])]
        fewest += [Digit("C5", [Charge(residents, group, 1)]) for group in reversed(lower_groups)]
        next_group = Digit("C6", [Charge(following, below ^ following, 1)])
        floaters = Digit("C7", [Charge(residents, below & self.floaters, 1)])
        choice, paid = self._cheapest(self.unpaired, [*fewest, next_group, floaters], residents | following)
        fails = paid["C6"][0] > 1  # an odd group needs one upfloater of its own. Any more fail alike
        if fails:
            choice, without = self._cheapest(self.unpaired, [*fewest, floaters], residents)
            paid |= without
        paid["C6"] = [fails]
        chosen = 0
        for group, count in zip(lower_groups, reversed(paid.get("C5", []))):
            for team in members(group) if count else ():
                if residents >> self.mate[team] & 1 or choice.pair(team, residents):
                    choice.bar(1 << team, below)
                    chosen |= 1 << team
                    if (chosen & group).bit_count() == count:
                        break
        return chosen, paid

    def _pair(self, residents: int, upfloaters: int) -> dict[str, list[int]]:
        """3.6: of the best pairings, the one with the lowest tops, and then their lowest partners."""
        teams, wanting = residents | upfloaters, self.pool.wanting
        strong = [wanting.get((colour, Strength.STRONG), 0) & teams for colour in "wb"]
        alike = [wanting.get((colour, Strength.MILD), 0) & teams | own for colour, own in zip("wb", strong)]
        digits = [Digit("C8", [Charge(group, group, 1) for group in alike])]
        if self.pool.terms.rule == ColourRule.TYPE_B:
            digits.append(Digit("C9", [Charge(group, group, 1) for group in strong]))
        digits.append(Digit("C10", [Charge(upfloaters, residents & self.floaters, 1)]))
        choice, paid = self._cheapest(teams, digits, teams)
        tops: list[int] = []
        for team in members(teams):
            later = teams & -(2 << team)
            if 2 * len(tops) < teams.bit_count() and (self.mate[team] > team or choice.pair(team, later)):
                choice.bar(1 << team, teams & ~later)
                tops.append(team)
        bottoms = teams ^ bitset(tops)
        for top in tops:
            choice.pair(top, bottoms)
            choice.fix(top)
        return paid
