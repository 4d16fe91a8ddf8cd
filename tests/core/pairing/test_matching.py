from itertools import combinations
from random import Random

import networkx
import pytest

from touchmove.core.pairing.matching.bitset import bitset, members
from touchmove.core.pairing.matching.cheapest import NoMatching, match_cheaply
from touchmove.core.pairing.matching.choice import Choice
from touchmove.core.pairing.matching.duals import Charge
from touchmove.core.pairing.matching.tree import SINGLE


def random_graph(random, size):
    """Costs by edge or by class, from a few values to numbers of 200 bits."""
    density, most = random.choice([0.15, 0.3, 0.6, 1]), random.choice([1, 3, 50, 1 << 200])
    kind = [random.randrange(random.choice([3, 6, size])) for _ in range(size)]
    price = {pair: random.randint(0, most) for pair in combinations(range(-1, max(kind) + 1), 2)}
    cost = {
        (a, b): price[(-1, kind[a]) if kind[a] == kind[b] else tuple(sorted((kind[a], kind[b])))]
        for a, b in combinations(range(size), 2)
        if random.random() < density
    }
    members_of = {k: bitset(v for v in range(size) if kind[v] == k) for k in range(max(kind) + 1)}
    charges = [Charge(members_of[b if a < 0 else a], members_of[b], amount) for (a, b), amount in price.items()]
    neighbours = [bitset(b for b in range(size) if (min(a, b), max(a, b)) in cost) for a in range(size)]
    return cost, neighbours, charges


def cheapest_by_networkx(cost, size):
    graph, ceiling = networkx.Graph(), max(cost.values(), default=0) + 1
    graph.add_weighted_edges_from((a, b, ceiling - amount) for (a, b), amount in cost.items())
    matching = networkx.max_weight_matching(graph, maxcardinality=True)
    return sum(cost[min(pair), max(pair)] for pair in matching) if 2 * len(matching) == size else None


def test_the_cost_equals_networkx(how_many):
    for seed in range(how_many(300, 20_000)):
        random = Random(seed)
        size = 2 * random.randint(1, 15)
        cost, neighbours, charges = random_graph(random, size)
        expected, mate = cheapest_by_networkx(cost, size), [SINGLE] * size
        if expected is None:
            with pytest.raises(NoMatching):
                match_cheaply((1 << size) - 1, neighbours, charges, mate)
            continue
        match_cheaply((1 << size) - 1, neighbours, charges, mate, first=random.getrandbits(size))
        assert [mate[partner] for partner in mate] == list(range(size))
        assert sum(cost[a, b] for a, b in enumerate(mate) if a < b) == expected, seed


def test_choosing_gives_the_earliest_of_the_cheapest_matchings(how_many):
    for seed in range(how_many(300, 20_000)):
        random = Random(seed)
        size = 2 * random.randint(2, 10)
        cost, neighbours, charges = random_graph(random, size)
        # Each vertex's choice of partner as one more, lower digit of the cost.
        ranked = {(a, b): amount * size**size + b * size ** (size - 1 - a) for (a, b), amount in cost.items()}
        if (expected := cheapest_by_networkx(ranked, size)) is None:
            continue
        free, mate = (1 << size) - 1, [SINGLE] * size
        choice = Choice(match_cheaply(free, neighbours, charges, mate), mate)
        while free:
            vertex = members(free)[0]
            assert choice.pair(vertex, free)
            choice.fix(vertex)
            free ^= 1 << vertex | 1 << mate[vertex]
        assert sum(ranked[a, b] for a, b in enumerate(mate) if a < b) == expected, seed
