"""Edmonds' search for an augmenting path, with Gabow's labels. It knows no costs."""

from collections.abc import Callable
from typing import NamedTuple

from touchmove.core.pairing.matching.bitset import lowest

SINGLE = -1
"""The mate of an unmatched vertex."""


class DeadEnd(NamedTuple):
    """A tree that reaches no target. Its blossoms touch nothing but its odd vertices."""

    blossoms: dict[int, int]  # by base; a lone even vertex is a blossom too
    even: int
    odd: int


def augment(
    root: int, targets: int, allowed: int, neighbours: Callable[[int], int], mate: list[int]
) -> list[int] | DeadEnd:
    """Match `root` and one of the unmatched `targets` by a path through `allowed`, matched vertices.

    Returns the vertices whose mate changed.
    """
    near = neighbours(root)
    if near & targets:
        target = lowest(near & targets)
        mate[root], mate[target] = target, root
        return [root, target]
    return _Tree(root, mate).grow(targets, allowed, neighbours)


class _Tree:
    def __init__(self, root: int, mate: list[int]) -> None:
        self.root = root
        self.mate = mate
        self.parent: dict[int, int] = {}  # of an even vertex: the even vertex that reached its mate
        self.bridge: dict[int, tuple[int, int]] = {}  # of an odd vertex turned even: its blossom's edge
        self.depth = {root: 0}
        self.inside: dict[int, int] = {}  # union-find towards each blossom's base
        self.blossoms = {root: 1 << root}

    def grow(self, targets: int, allowed: int, neighbours: Callable[[int], int]) -> list[int] | DeadEnd:
        mate, parent, depth, blossoms = self.mate, self.parent, self.depth, self.blossoms
        even = 1 << self.root
        unseen = allowed & ~even
        queue = [(self.root, neighbours(self.root))]
        for vertex, near in queue:
            base = self._base(vertex)
            while step := near & unseen:
                odd_bit = step & -step
                reached = mate[odd_bit.bit_length() - 1]
                bit = 1 << reached
                unseen ^= odd_bit | bit
                even |= bit
                parent[reached], depth[reached], blossoms[reached] = vertex, depth[base] + 1, bit
                onward = neighbours(reached)
                if onward & targets:
                    return self._flip(reached, lowest(onward & targets))
                queue.append((reached, onward))
            while across := near & (even ^ blossoms[base]):
                base, turned = self._shrink(vertex, across.bit_length() - 1)
                even |= blossoms[base]
                for reached in turned:
                    onward = neighbours(reached)
                    if onward & targets:
                        return self._flip(reached, lowest(onward & targets))
                    queue.append((reached, onward))
        return DeadEnd(blossoms, even, allowed & ~unseen & ~even)

    def _base(self, vertex: int) -> int:
        inside, base = self.inside, vertex
        while base in inside:
            base = inside[base]
        while vertex != base:
            inside[vertex], vertex = base, inside[vertex]
        return base

    def _shrink(self, one: int, other: int) -> tuple[int, list[int]]:
        """Close the blossom over an edge between even vertices: its base, and the vertices turned even."""
        deeper, higher = self._base(one), self._base(other)
        swallowed, turned = [], []
        while deeper != higher:
            if self.depth[deeper] < self.depth[higher]:
                deeper, higher = higher, deeper
            swallowed.append(deeper)
            turned.append(self.mate[deeper])
            deeper = self._base(self.parent[deeper])
        for base, odd in zip(swallowed, turned):
            self.bridge[odd] = one, other
            self.inside[base] = self.inside[odd] = higher
            self.blossoms[higher] |= self.blossoms.pop(base) | 1 << odd
        return higher, turned

    def _flip(self, last: int, target: int) -> list[int]:
        mate = self.mate
        mate[self.root], mate[target] = SINGLE, last
        changed, pending = [target], [(last, target)]
        while pending:
            vertex, partner = pending.pop()
            former, mate[vertex] = mate[vertex], partner
            changed.append(vertex)
            if former == SINGLE or mate[former] != vertex:
                continue
            if vertex in self.bridge:
                one, other = self.bridge[vertex]
                pending += (other, one), (one, other)
            else:
                mate[former] = self.parent[vertex]
                changed.append(former)
                pending.append((self.parent[vertex], former))
        return changed
