"""The primal-dual method: match on tight edges, raise the duals of what stays unmatched, repeat."""

from collections.abc import Sequence

from touchmove.core.pairing.matching.bitset import bitset, lowest, members
from touchmove.core.pairing.matching.duals import Charge, Duals
from touchmove.core.pairing.matching.shrunk import OddSet, Shrunk
from touchmove.core.pairing.matching.tree import SINGLE, DeadEnd


class NoMatching(Exception):
    """The `stuck` vertices fall into more odd groups than they have neighbours, the `scarce` ones."""

    def __init__(self, stuck: int, scarce: int) -> None:
        self.stuck = stuck
        self.scarce = scarce


def match_cheaply(
    vertices: int, neighbours: Sequence[int], charges: Sequence[Charge], mate: list[int], first: int = -1
) -> Duals:
    """Make `mate` a perfect matching of least cost, and return the duals that prove it.

    The free pairs of `vertices` already in `mate` are the starting point. Unmatched vertices among `first` are
    served before the others, which keeps the search away from the rest of a large graph.
    """
    duals = Duals(vertices, neighbours, charges)
    charged = single = 0
    for one, other, _ in charges:
        charged |= min(one, other, key=int.bit_count)
    for vertex in members(vertices):
        partner = mate[vertex]
        if partner == SINGLE:
            single |= 1 << vertex
        elif not (duals[vertex] if charged >> vertex & 1 else vertices) >> partner & 1:
            mate[vertex] = mate[partner] = SINGLE
            single |= 1 << vertex | 1 << partner & vertices
    while single:
        graph = Shrunk(vertices, duals.sets, duals, mate)
        single, dead_ends = _match_tight(graph, single, single & first or single)
        if dead_ends:
            _raise_duals(duals, graph, dead_ends)
    return duals


def _match_tight(graph: Shrunk, single: int, roots: int) -> tuple[int, list[DeadEnd]]:
    """Grow a tree from each root. No later path crosses a dead end, so each is searched once."""
    dead_ends, dead = [], 0
    while roots:
        root = lowest(roots)
        targets = single & ~dead & ~(1 << root)
        found = graph.augment(root, targets, graph.nodes & ~(dead | single))
        if isinstance(found, DeadEnd):
            dead_ends.append(found)
            dead |= found.even | found.odd
        else:
            single &= ~bitset(found)
        roots &= single & ~dead
    return single, dead_ends


def _raise_duals(duals: Duals, graph: Shrunk, dead_ends: list[DeadEnd]) -> None:
    even_nodes, odd_nodes = sum(end.even for end in dead_ends), sum(end.odd for end in dead_ends)
    even, odd = graph.expanded(even_nodes), graph.expanded(odd_nodes)
    blossoms = {base: graph.expanded(nodes) for end in dead_ends for base, nodes in end.blossoms.items()}
    sinking = [odd_set for base, odd_set in graph.sets.items() if odd_nodes >> base & 1]
    limits = [odd_set.dual for odd_set in sinking]
    if (step := duals.largest_step(list(blossoms.values()), even, odd)) is not None:
        limits.append(step)
    if not limits:
        raise NoMatching(even, odd)
    step = min(limits)

    sets = [odd_set for odd_set in duals.sets if not odd_set.vertices & (even | odd)]
    for base, vertices in blossoms.items():
        if vertices != 1 << base:
            inside = [odd_set for odd_set in duals.sets if odd_set.vertices & vertices]
            unchanged = len(inside) == 1 and inside[0].vertices == vertices
            sets.append(inside[0] if unchanged else OddSet(vertices, base, inside))
            sets[-1].dual += step
    for odd_set in sinking:
        odd_set.dual -= step
        sets += [odd_set] if odd_set.dual else odd_set.children
    duals.sets = sets
    duals.step(even, odd, step)
