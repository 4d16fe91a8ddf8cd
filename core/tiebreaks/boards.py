"""The board tie-breaks (Art. 12). Each takes a team's game points on each board, and gives a merit: higher wins."""

from collections.abc import Callable, Sequence
from itertools import accumulate

from touchmove.core.model.points import Points

KNOCKOUT_ORDER = "BC TBR"  # not translated: codes


def board_count(points: Sequence[Points]) -> Points:
    return sum(board * own for board, own in enumerate(points, 1))


BOARD_MERITS: dict[str, Callable[[Sequence[Points]], list[Points]]] = {
    "BC": lambda points: [-board_count(points)],  # 12.1
    "TBR": list,  # 12.2
    "BBE": lambda points: list(accumulate(points[:-1]))[::-1],  # 12.3
}
