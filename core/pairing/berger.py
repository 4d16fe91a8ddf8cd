"""Round robins by the Berger tables (C.05, Annex 1)."""

from collections.abc import Sequence
from typing import NamedTuple

from touchmove.core.scoring.competitors import CompetitorKey

MOST_IN_ROUND_ROBIN = 200


def berger_table(players: int) -> list[list[tuple[int, int]]]:
    """Each round's (White, Black) by number. In an odd field the number after the last is nobody."""
    last = players + players % 2
    rounds = []
    for round in range(1, last):
        pivot = (round + 1) // 2 if round % 2 else (last + round) // 2
        others = [((pivot + k - 1) % (last - 1) + 1, (pivot - k - 1) % (last - 1) + 1) for k in range(1, last // 2)]
        rounds.append([(pivot, last) if round % 2 else (last, pivot), *others])
    return rounds


class Fixtures(NamedTuple):
    """One round of the table."""

    pairs: list[tuple[CompetitorKey, CompetitorKey]]  # White first
    resting: tuple[CompetitorKey, ...]


def schedule(field: Sequence[CompetitorKey], cycles: int) -> list[Fixtures]:
    """Each cycle reverses the colours of the one before."""
    cycle, table = berger_table(len(field)), list[list[tuple[int, int]]]()
    for _ in range(cycles - 1):
        # Swapping a cycle's last two rounds spares everybody three games running with one colour.
        table += cycle[:-2] + cycle[-2:][::-1]
        cycle = [[(black, white) for white, black in pairs] for pairs in cycle]
    table += cycle
    rounds = []
    for pairs in table:
        met = [(field[white - 1], field[black - 1]) for white, black in pairs if max(white, black) <= len(field)]
        resting = tuple(field[min(pair) - 1] for pair in pairs if max(pair) > len(field))
        rounds.append(Fixtures(met, resting))
    return rounds
