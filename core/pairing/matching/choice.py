"""Choosing among the cheapest matchings, one vertex at a time.

They are exactly the perfect matchings on tight edges that leave each odd set of the duals once,
so no cost is looked at again.
"""

from touchmove.core.pairing.matching.bitset import bitset, lowest, members
from touchmove.core.pairing.matching.duals import Duals
from touchmove.core.pairing.matching.shrunk import OddSet, Shrunk
from touchmove.core.pairing.matching.tree import DeadEnd, augment


class _Usable(dict[int, int]):
    """Tight edges, less those ruled out. Worked out when first asked for, and again after each change."""

    def __init__(self, duals: Duals) -> None:
        self.duals = duals
        self.free = duals.vertices
        self.barred: dict[int, int] = {}
        self.confined = self.allowed = 0  # these vertices may be matched only to those

    def __missing__(self, vertex: int) -> int:
        near = self.duals[vertex] & self.free if self.free >> vertex & 1 else 0
        if vertex in self.barred:
            near &= ~self.barred[vertex]
        if self.confined >> vertex & 1:
            near &= self.allowed
        elif not self.allowed >> vertex & 1:
            near &= ~self.confined
        self[vertex] = near
        return near


class Choice:
    def __init__(self, duals: Duals, mate: list[int]) -> None:
        self.mate = mate
        self._edges = _Usable(duals)
        self._sets: list[OddSet] = []
        self._outermost = [self._copied(odd_set) for odd_set in duals.sets]

    def _copied(self, odd_set: OddSet) -> OddSet:
        """The duals go on reading their own sets, so ours are copies."""
        copy = OddSet(odd_set.vertices, odd_set.base, [self._copied(child) for child in odd_set.children])
        self._sets.append(copy)
        return copy

    def pair(self, vertex: int, wanted: int) -> bool:
        """Match a vertex to the lowest of `wanted` that keeps the cost least, if any does."""
        while partners := self._edges[vertex] & wanted:
            partner = lowest(partners)
            if partner == self.mate[vertex] or self._rematch(vertex, partner):
                return True
        return False

    def confine(self, vertices: int, allowed: int) -> bool:
        """From now on match these to those alone, if that keeps the cost least. It can be asked once."""
        edges = self._edges
        edges.allowed = allowed
        for vertex in members(vertices):
            if not (allowed >> self.mate[vertex] & 1 or self.pair(vertex, allowed)):
                return False
            edges.confined |= 1 << vertex
            self._changed(1 << vertex, ~allowed)
        return True

    def fix(self, vertex: int) -> None:
        """From now on the vertex keeps its mate."""
        pair = 1 << vertex | 1 << self.mate[vertex]
        self._edges.free &= ~pair
        self._changed(pair, pair)

    def bar(self, ones: int, others: int) -> None:
        """Rule out the edges, all unmatched, between two sets."""
        barred = self._edges.barred
        for near, far in (ones, others), (others, ones):
            for vertex in members(near & self._edges.free):
                barred[vertex] = barred.get(vertex, 0) | far
        self._changed(ones, others)

    def _changed(self, ones: int, others: int) -> None:
        self._edges.clear()
        for odd_set in self._sets:
            if odd_set.vertices & ones and odd_set.vertices & others:
                odd_set.ports = None

    def _rematch(self, vertex: int, partner: int) -> bool:
        """Bring an edge into the matching, or rule it out together with all that fail for the same reason."""
        mate = self.mate
        self._face(vertex)
        graph = Shrunk(self._edges.duals.vertices, self._outermost, self._edges, mate)
        node = graph.node_of(partner)
        if not graph.ports(node) >> partner & 1:
            self.bar(1 << vertex, graph.expanded(1 << node) & ~graph.ports(node))
            return False
        if mate[vertex] != node:
            one, other = mate[vertex], mate[node]
            pair, freed = 1 << vertex | 1 << node, 1 << one | 1 << other
            allowed = graph.nodes & ~(pair | freed)
            # Most paths avoid the odd sets, and finding their ports is the dear part.
            found: list[int] | DeadEnd | None = None
            if graph.sets and not freed & ~graph.loose:
                clear = allowed & graph.loose & ~bitset(mate[base] for base in graph.sets)
                found = augment(one, 1 << other, clear, self._edges.__getitem__, mate)
            if not isinstance(found, list):
                found = graph.augment(one, 1 << other, allowed)
            if isinstance(found, DeadEnd):
                self._learn(graph, vertex, node, found)
                return False
        graph.rebase(node, partner)
        mate[vertex], mate[partner] = partner, vertex
        return True

    def _learn(self, graph: Shrunk, vertex: int, node: int, tree: DeadEnd) -> None:
        """Two nodes cannot be matched, and `tree` grew from the first one's mate. Find the barrier behind that.

        Even blossoms that need every node of a barrier leave its other edges in no matching. A barrier that
        holds only one of the two nodes also rules out the next vertex that tries the same.
        """
        other = self.mate[node]
        pair = 1 << vertex | 1 << node
        allowed = graph.nodes & ~(pair | 1 << self.mate[vertex] | 1 << other)
        if not graph.neighbours(node) & tree.even:
            barrier, even = tree.odd | 1 << vertex, tree.even
        elif not graph.neighbours(vertex) & (second := graph.explore(other, allowed)).even:
            barrier, even = second.odd | 1 << node, second.even
        else:
            second = graph.explore(other, allowed & ~(tree.even | tree.odd))
            barrier, even = tree.odd | second.odd | pair, tree.even | second.even
        self.bar(barrier & graph.loose, graph.expanded(graph.nodes & ~even))
        self.bar(1 << vertex, graph.expanded(1 << node))

    def _face(self, vertex: int) -> None:
        """Replace each odd set around the vertex by its complement, which one edge leaves just the same."""
        around = [odd_set for odd_set in self._sets if odd_set.vertices >> vertex & 1]
        if not around:
            return
        for odd_set in around:
            odd_set.vertices ^= self._edges.duals.vertices
            odd_set.base, odd_set.ports = self.mate[odd_set.base], None
        outermost: list[OddSet] = []
        for odd_set in sorted(self._sets, key=lambda odd_set: odd_set.vertices.bit_count()):
            odd_set.children = [inner for inner in outermost if inner.vertices & odd_set.vertices]
            outermost = [other for other in outermost if other not in odd_set.children] + [odd_set]
        self._outermost = outermost
