"""The quality criteria C6 to C21 (2.4) and the order of exchanges (4.3), as charges on pairs.

A bracket is matched together with everybody below it, so the rest can always be paired (C4).
A player matched to someone below is a downfloater.
"""

from collections.abc import Iterator
from itertools import combinations_with_replacement
from typing import NamedTuple

from touchmove.core.language.messages import mark
from touchmove.core.pairing.dutch.entrant import DOWN, OTHER, UP, Entrant, Strength, colour_of_higher
from touchmove.core.pairing.dutch.pool import Pool
from touchmove.core.pairing.matching.bitset import bitset, lowest, members
from touchmove.core.pairing.matching.duals import Charge

MEANINGS = {
    "C4": mark("everybody else must still find an opponent"),
    "C5": mark("the bye goes to the lowest score possible"),
    "C6": mark("as few players as possible float down"),
    "C7": mark("those who float down have the lowest scores possible"),
    "C8": mark("the next score group pairs as well as possible"),
    "C9": mark("the bye goes to a player with the fewest unplayed games"),
    "C10": mark("as few topscorers and their opponents as possible pass a colour difference of 2"),
    "C11": mark("as few topscorers and their opponents as possible get one colour three times running"),
    "C12": mark("as few players as possible miss their colour preference"),
    "C13": mark("as few players as possible miss a strong colour preference"),
    "C14": mark("as few as possible float down again after last round"),
    "C15": mark("as few as possible float up again after last round"),
    "C16": mark("as few as possible float down again after two rounds ago"),
    "C17": mark("as few as possible float up again after two rounds ago"),
    "C18": mark("those who floated down last round meet the nearest scores"),
    "C19": mark("those who floated up last round meet the nearest scores"),
    "C20": mark("those who floated down two rounds ago meet the nearest scores"),
    "C21": mark("those who floated up two rounds ago meet the nearest scores"),
}


class Bracket(NamedTuple):
    moved_down: int
    residents: int
    next_group: int
    further: int  # the score groups below the next, and the bye
    gives_bye: bool

    @property
    def players(self) -> int:
        return self.moved_down | self.residents

    @property
    def below(self) -> int:
        return self.next_group | self.further


class Digit(NamedTuple):
    """One place of the cost. No sum of later digits outweighs it."""

    criterion: str
    charges: list[Charge]


def weighed(digits: list[Digit], pairs: int, among: int = -1) -> list[Charge]:
    """All digits as one cost, for a matching `among` some vertices with at most so many charged pairs."""
    charges, weight = [], 1
    for digit in reversed(digits):
        most = 0
        for one, other, amount in digit.charges:
            if one & among and other & among and amount:
                charges.append(Charge(one & among, other & among, amount * weight))
                most = max(most, amount)
        weight <<= (pairs * most).bit_length()
    return charges


def quality(pool: Pool, bracket: Bracket) -> list[Digit]:
    moved_down, residents, next_group, further, gives_bye = bracket
    players, below = bracket.players, bracket.below
    # A list of scores is compared from its highest, so each score is a digit of its own.
    by_score = [group & moved_down for group in pool.scoregroups.values() if group & moved_down]

    digits = [Digit("C6", [Charge(players, below, 1)])]
    digits += [Digit("C7", [Charge(group, below, 1)]) for group in by_score]
    if next_group and further:
        digits += [Digit("C8", [Charge(group, further, 1)]) for group in (players | next_group, *by_score, residents)]
    if gives_bye:
        unplayed = pool.grouped(players, lambda entrant: entrant.unplayed)
        digits.append(Digit("C9", [Charge(group, pool.bye, count) for count, group in unplayed.items()]))
    digits += _topscorers_colours(pool, players)
    digits += _preferences(pool, players)
    return digits + _floats(pool, bracket, by_score)


def _floats(pool: Pool, bracket: Bracket, by_score: list[int]) -> list[Digit]:
    """C14 to C21."""
    moved_down, residents, below = bracket.moved_down, bracket.residents, bracket.below
    repeats, distances = list[Digit](), list[Digit]()
    for floated, down, up, far_down, far_up in (
        (pool.floated_last, "C14", "C15", "C18", "C19"),
        (pool.floated_before, "C16", "C17", "C20", "C21"),
    ):
        fell, rose = floated.get(DOWN, 0), floated.get(UP, 0) & residents
        repeats += Digit(down, [Charge(residents & fell, below, 1)]), Digit(up, [Charge(rose, moved_down, 1)])
        distances += [Digit(far_down, [Charge(group & fell, below, 1)]) for group in by_score]
        distances += [Digit(far_up, [Charge(group, rose, 1)]) for group in by_score]
    return repeats + distances


def _topscorers_colours(pool: Pool, players: int) -> list[Digit]:
    """C10 and C11. The colour difference and the last two colours settle both, so one player stands for all alike."""
    if not players & pool.topscorers:
        return []
    alike = pool.grouped(players, lambda entrant: (entrant.preference, entrant.colours[-2:], entrant.topscorer))
    too_far, third_time = [], []
    for one, other in combinations_with_replacement(alike.values(), 2):
        if (one | other) & pool.topscorers:
            pair = pool.entrants[lowest(one)], pool.entrants[lowest(other)]
            after = list(_colours_after(*pair))
            too_far.append(Charge(one, other, sum(abs(c.count("w") - c.count("b")) > 2 for c in after)))
            third_time.append(Charge(one, other, sum(c.endswith(("www", "bbb")) for c in after)))
    return [Digit("C10", too_far), Digit("C11", third_time)]


def _colours_after(higher: Entrant, lower: Entrant) -> Iterator[str]:
    colour, _ = colour_of_higher(higher, lower, "w")
    yield higher.colours + colour
    yield lower.colours + OTHER[colour]


def _preferences(pool: Pool, players: int) -> list[Digit]:
    """C12 and C13."""
    denied, strongly_denied = [], []
    for colour in "wb":
        _, mild, strong, absolute = (pool.wanting.get((colour, strength), 0) & players for strength in Strength)
        denied.append(Charge(mild | strong | absolute, mild | strong | absolute, 1))
        strongly_denied += [Charge(strong, strong, 1), Charge(strong, absolute, 1)]
    return [Digit("C12", denied), Digit("C13", strongly_denied)]


class Remainder(NamedTuple):
    """A homogeneous bracket, or what the moved-down players leave of one, in its original halves."""

    upper: int  # S1
    lower: int  # S2
    below: int

    def exchanged_with(self, vertex: int) -> int:
        """A player leaves S1 by floating or as the lower of a pair, and leaves S2 as the higher of a pair."""
        return self.upper & (1 << vertex) - 1 | self.below if self.upper >> vertex & 1 else self.lower & -(2 << vertex)

    def exchange_size(self) -> Digit:
        """4.3, the first rule: the fewest players exchanged."""
        upper, lower, below = self
        return Digit("4.3", [Charge(upper, upper, 1), Charge(upper, below, 1), Charge(lower, lower, 1)])

    def exchange_order(self, able: int, reach: int) -> tuple[list[Digit], int]:
        """The other rules of 4.3, and the players too far from the middle to be told apart.

        Of those `able` to be exchanged, only the `reach` nearest the middle on each side get charges of their own.
        The others pay less than any of them truly would, so a result that exchanges none of them is exact.
        """
        distance, nearest, untold_charges, untold = [], [], [], 0
        for side, outwards in (self.upper, members(self.upper)[::-1]), (self.lower, members(self.lower)):
            told = [(step, vertex) for step, vertex in enumerate(outwards) if able >> vertex & 1][:reach]
            own = [(1 << vertex, self.exchanged_with(vertex)) for _, vertex in told]
            far = bitset(outwards[told[-1][0] + 1 :]) if told else 0
            far_pairs = [(far, far), (far, self.below)] if side == self.upper else [(far, far)]
            distance += [Charge(*pair, 2 * step) for (step, _), pair in zip(told, own)]
            distance += [Charge(*pair, 2 * told[-1][0] + 1) for pair in far_pairs if told]
            nearest.append([Charge(*pair, (1 << reach) - (1 << reach - place)) for place, pair in enumerate(own)])
            untold_charges += [Charge(*pair, 1) for pair in far_pairs]
            untold |= far
        return [Digit("4.3", charges) for charges in (distance, *nearest, untold_charges)], untold
