"""Costs and dual values. Vertices that pay alike share one row of costs, so no edge is ever listed."""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from touchmove.core.pairing.matching.bitset import members
from touchmove.core.pairing.matching.shrunk import OddSet


class Charge(NamedTuple):
    """Every edge between two sets, which are equal or disjoint, pays the amount. Charges add up."""

    one: int
    other: int
    amount: int

    def paid_by(self, mate: Sequence[int]) -> int:
        ends = sum(self.other >> mate[vertex] & 1 for vertex in members(self.one))
        return self.amount * (ends // 2 if self.one == self.other else ends)


class Duals(dict[int, int]):
    """As a dict: each vertex's tight neighbours, worked out when first asked for."""

    def __init__(self, vertices: int, neighbours: Sequence[int], charges: Sequence[Charge]) -> None:
        self.vertices = vertices
        self.neighbours = neighbours
        self.sets: list[OddSet] = []  # the outermost odd sets with a positive dual
        self._tolls: dict[int, dict[int, int]] = defaultdict(lambda: defaultdict(int))
        for one, other, amount in charges:  # doubled, so that half a slack is still whole
            self._tolls[one][other] += 2 * amount
            if other != one:
                self._tolls[other][one] += 2 * amount
        self._kinds = [vertices]
        for side in self._tolls:
            self._kinds = [part for kind in self._kinds for part in (kind & side, kind & ~side) if part]
        self._kinds.sort(key=int.bit_count, reverse=True)
        self._kinds_in = {side: [k for k, alike in enumerate(self._kinds) if alike & side] for side in self._tolls}
        self._kind = [0] * len(neighbours)
        for kind, alike in enumerate(self._kinds[1:], 1):
            for vertex in members(alike):
                self._kind[vertex] = kind
        self._rows: dict[int, dict[int, int]] = {}
        self._dual = [0] * len(neighbours)  # a vertex's own dual plus those of the sets around it
        self._with_dual = {0: vertices}
        self._tight: dict[tuple[int, int], list[tuple[int, int]]] = {}

    def __missing__(self, vertex: int) -> int:
        group = self._kind[vertex], self._dual[vertex]
        known = self._tight.setdefault(group, [])
        for zone, tight in known:  # noqa: B007
            if zone >> vertex & 1:
                break
        else:
            zone, tight = self._tight_around(vertex)
            known.append((zone, tight))
        self[vertex] = near = self.neighbours[vertex] & tight
        return near

    def _tight_around(self, vertex: int) -> tuple[int, int]:
        """The vertices inside exactly the same odd sets, and all with no slack towards this one."""
        row, dual = self._row(self._kind[vertex]), self._dual[vertex]
        tight, zone, sets = 0, self.vertices, self.sets
        while True:
            inner, beside, without_slack = None, 0, 0
            for odd_set in sets:
                if odd_set.vertices >> vertex & 1:
                    inner = odd_set
                beside |= odd_set.vertices
            for theirs, holders in self._with_dual.items():
                without_slack |= holders & row.get(dual + theirs, 0)
            if inner is None:
                return zone & ~beside, tight | without_slack & zone
            tight |= without_slack & zone & ~inner.vertices
            zone, sets, dual = inner.vertices, inner.children, dual - 2 * inner.dual

    def _row(self, kind: int) -> dict[int, int]:
        """For one kind of vertex: each cost, and the partners at that cost."""
        if kind not in self._rows:
            costs = [0] * len(self._kinds)
            for side, tolls in self._tolls.items():
                if side & self._kinds[kind]:
                    for partners, amount in tolls.items():
                        for other in self._kinds_in[partners]:
                            costs[other] += amount
            row = self._rows[kind] = {}
            for cost, alike in zip(costs, self._kinds):
                row[cost] = row.get(cost, 0) | alike
        return self._rows[kind]

    def largest_step(self, blossoms: list[int], even: int, odd: int) -> int | None:
        """How far the even vertices can rise before an edge turns tight."""
        reach: dict[tuple[int, int], int] = defaultdict(int)
        for blossom in blossoms:
            outside = self.vertices & ~(blossom | odd)
            for vertex in members(blossom):
                reach[self._kind[vertex], self._dual[vertex]] |= self.neighbours[vertex] & outside
        steps = []
        for (kind, dual), near in reach.items():
            for cost, partners in self._row(kind).items():
                if partners := partners & near:
                    for theirs, holders in self._with_dual.items():
                        if ends := partners & holders:
                            slack = cost - dual - theirs
                            steps.append(slack // 2 if ends & even else slack)
        return min(steps, default=None)

    def step(self, even: int, odd: int, amount: int) -> None:
        for moving, change in (even, amount), (odd, -amount):
            self._with_dual = _moved(self._with_dual, moving, change)
            for vertex in members(moving):
                self._dual[vertex] += change
        self.clear()
        self._tight.clear()


def _moved(by_value: dict[int, int], moving: int, amount: int) -> dict[int, int]:
    """Add an amount to the value of some vertices, in a dict from values to vertices."""
    moved: dict[int, int] = {}
    for value, vertices in by_value.items():
        if hit := vertices & moving:
            moved[value + amount] = moved.get(value + amount, 0) | hit
        if hit != vertices:
            moved[value] = moved.get(value, 0) | vertices ^ hit
    return moved
