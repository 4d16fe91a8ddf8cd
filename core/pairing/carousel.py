"""A marathon's carousel: two rows of seats along a table, and everybody moves one seat after each round."""

from collections.abc import Sequence

from touchmove.core.pairing.berger import Fixtures
from touchmove.core.scoring.competitors import CompetitorKey


def carousel(field: Sequence[CompetitorKey]) -> list[Fixtures]:
    """Side A moves up the boards and side B down. Side A has White on the odd ones.

    Past the last board is one more seat. In an odd field it is the bye. In an even one it faces the last seed, who has
    to stay put for all to meet, and changes colour each round.
    """
    ring = list(field[: len(field) - 1 + len(field) % 2])
    boards, rounds = len(ring) // 2, []
    for round in range(len(ring)):
        sides = zip(ring[:boards], reversed(ring))
        pairs = [(a, b) if board % 2 else (b, a) for board, (a, b) in enumerate(sides, 1)]
        if len(ring) < len(field):
            pairs.append((field[-1], ring[boards]) if round % 2 else (ring[boards], field[-1]))
        rounds.append(Fixtures(pairs, (ring[boards],) if len(ring) == len(field) else ()))
        ring.insert(0, ring.pop())
    return rounds
