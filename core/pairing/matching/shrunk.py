"""Searching a graph in which some odd sets may be left by one matched edge only.

Each such set acts as one vertex, named after its base. When a path changes the edge that
leaves it, the same search rematches its inside.
"""

from collections.abc import Mapping

from touchmove.core.pairing.matching.bitset import lowest, members
from touchmove.core.pairing.matching.tree import DeadEnd, augment


class OddSet:
    def __init__(self, vertices: int, base: int, children: list["OddSet"]) -> None:
        self.vertices = vertices
        self.base = base  # the one vertex not matched inside
        self.children = children
        self.dual = 0
        self.ports: int | None = vertices  # those that could be the base; None when not known


class Shrunk:
    """The `vertices` of a graph, with each of the disjoint `sets` shrunk to its base."""

    def __init__(self, vertices: int, sets: list[OddSet], edges: Mapping[int, int], mate: list[int]) -> None:
        self.edges = edges
        self.mate = mate
        self.sets = {odd_set.base: odd_set for odd_set in sets}
        self.loose = vertices
        for odd_set in sets:
            self.loose &= ~odd_set.vertices
        self._around: dict[OddSet, int] = {}

    @property
    def nodes(self) -> int:
        return self.loose | sum(1 << base for base in self.sets)

    def node_of(self, vertex: int) -> int:
        return next((base for base, odd_set in self.sets.items() if odd_set.vertices >> vertex & 1), vertex)

    def expanded(self, nodes: int) -> int:
        for base, odd_set in self.sets.items():
            if nodes >> base & 1:
                nodes |= odd_set.vertices
        return nodes

    def ports(self, node: int) -> int:
        """The vertices through which a node can be matched."""
        odd_set = self.sets.get(node)
        if odd_set is None:
            return 1 << node
        if odd_set.ports is None:
            inside = self._inside(odd_set)
            tree = inside.explore(odd_set.base, inside.nodes)
            odd_set.ports = tree.even & inside.loose
            for base in inside.sets:
                if tree.even >> base & 1:
                    odd_set.ports |= inside.ports(base)
        return odd_set.ports

    def augment(self, root: int, targets: int, allowed: int) -> list[int] | DeadEnd:
        """As `tree.augment`, on nodes. The sets on the path get new bases."""
        if not self.sets:
            return augment(root, targets, allowed, self.edges.__getitem__, self.mate)
        changed = augment(root, targets, allowed, self.neighbours, self.mate)
        if not isinstance(changed, DeadEnd):
            pairs = {(min(n, self.mate[n]), max(n, self.mate[n])) for n in changed if n in self.sets}
            for one, other in pairs:
                self._join(one, other)
        return changed

    def explore(self, root: int, allowed: int) -> DeadEnd:
        """The whole tree of a root."""
        tree = self.augment(root, 0, allowed)
        assert isinstance(tree, DeadEnd)
        return tree

    def rebase(self, node: int, vertex: int) -> None:
        """Leave `vertex`, one of the node's ports, as the one to be matched outside it."""
        if node == vertex:
            return
        odd_set = self.sets.pop(node)
        inside = self._inside(odd_set)
        holder = inside.node_of(vertex)
        if holder != node:
            freed = 1 << self.mate[holder]
            found = inside.augment(node, freed, inside.nodes & ~(1 << holder) & ~freed)
            assert not isinstance(found, DeadEnd)
        inside.rebase(holder, vertex)
        odd_set.base = vertex
        self.sets[vertex] = odd_set

    def _inside(self, odd_set: OddSet) -> "Shrunk":
        return Shrunk(odd_set.vertices, odd_set.children, self.edges, self.mate)

    def neighbours(self, node: int) -> int:
        odd_set = self.sets.get(node)
        if odd_set is None:
            near = self.edges[node]
        elif odd_set in self._around:
            near = self._around[odd_set]
        else:
            near = 0
            for port in members(self.ports(node)):
                near |= self.edges[port]
            near = self._around[odd_set] = near & ~odd_set.vertices
        nodes = near & self.loose
        for base, other in self.sets.items():
            if near & other.vertices and near & self.ports(base):
                nodes |= 1 << base
        return nodes

    def _join(self, one: int, other: int) -> None:
        """Turn an edge between two nodes into an edge between two of their vertices."""
        ours, theirs = self.ports(one), self.ports(other)
        if ours.bit_count() > theirs.bit_count():
            one, other, ours, theirs = other, one, theirs, ours
        while not self.edges[vertex := ours.bit_length() - 1] & theirs:
            ours ^= 1 << vertex
        partner = lowest(self.edges[vertex] & theirs)
        self.rebase(one, vertex)
        self.rebase(other, partner)
        self.mate[vertex], self.mate[partner] = partner, vertex
