"""Fitting a table into a fixed-width font, for the screen and for plain text."""

from collections.abc import Callable
from functools import lru_cache

from touchmove.core.reports.table import Table

_NARROWEST_NAME = 14


@lru_cache(maxsize=65536)
def _cells(text: str) -> int:
    from rich.cells import cell_len  # slow to import, and plain ASCII does without

    return cell_len(text)


def width_of(text: str) -> int:
    return len(text) if text.isascii() else _cells(text)


def fitted(text: str, width: int, align: str = "<", ellipsis: str = "…") -> str:
    spare = width - width_of(text)
    if spare < 0:
        from rich.cells import set_cell_size

        return set_cell_size(text, width - 1) + ellipsis if width > 0 else ""
    before = spare if align == ">" else spare // 2 if align == "^" else 0
    return " " * before + text + " " * (spare - before)


def gap_of(table: Table) -> int:
    return 0 if table.kind == "drawing" else 2 if len(table.columns) < 12 else 1


@lru_cache(maxsize=64)
def _widest(cells: tuple[str, ...], spell: Callable[[str], str]) -> int:
    return max((len(text) if text.isascii() else width_of(spell(text)) for text in set(cells)), default=0)


def column_widths(table: Table, room: int | None = None, spell: Callable[[str], str] = str) -> dict[int, int]:
    """By column, for those that are shown. Scarce room drops the spare columns, then narrows the names."""
    widths = {}
    contents = list(zip(*(row.cells for row in table.rows))) or [()] * len(table.columns)
    for index, (column, cells) in enumerate(zip(table.columns, contents)):
        widest = _widest(cells, spell)
        if widest or not column.spare:
            widths[index] = max(widest, column.least, width_of(spell(column.heading)))

    def excess() -> int:
        return 0 if room is None else sum(widths.values()) + gap_of(table) * (len(widths) - 1) - room

    for index in [index for index in reversed(widths) if table.columns[index].spare and not table.columns[index].least]:
        if excess() > 0:
            del widths[index]
    elastic = [index for index in widths if table.columns[index].elastic]
    narrowest = max(_NARROWEST_NAME, room * 3 // 10 if room and table.frozen else 0)
    while excess() > 0 and (wide := [index for index in elastic if widths[index] > narrowest]):
        widths[max(wide, key=widths.__getitem__)] -= 1
    return widths
