"""Which of a table's columns are in view, how wide, and what stands between them."""

from typing import NamedTuple

from touchmove.core.model.memo import by_identity
from touchmove.core.reports.layout import column_widths, gap_of, width_of
from touchmove.core.reports.table import Cell, Row, Table, cell
from touchmove.tui.look import spell
from touchmove.tui.widgets.lines import Line, fit

_MOST_STRETCH = 10  # the spare cells that a column of names takes; with more, the eye loses the row
_NARROWEST_NAME = 8
_SQUARE = 3
_RULE = "│"


class Columns(NamedTuple):
    widths: dict[int, int]  # by place in the table
    gaps: dict[int, str]  # before each
    first: int = 0  # of those that scroll, how many are out of view at the left
    more: str = " "  # a sign that others are out of view

    @property
    def is_ruled(self) -> bool:
        return _RULE in self.gaps.values()


def _measured(table: Table, room: int | None) -> dict[int, int]:
    return column_widths(table, room, spell)


widths_of = by_identity(_measured, calls=12)


def _total(widths: dict[int, int], gap: int) -> int:
    return sum(widths.values()) + gap * (len(widths) - 1)


def needed_width(table: Table, room: int) -> int:
    """For whole names and every column that is not spare."""
    natural = widths_of(table, None)
    return _total({index: natural[index] for index in widths_of(table, room)}, gap_of(table))


def plain_columns(table: Table, room: int) -> Columns:
    widths = widths_of(table, room)
    return Columns(widths, dict.fromkeys(widths, " " * gap_of(table)))


def fitted_columns(table: Table, room: int, first: int = 0, reveal: int | None = None) -> Columns:
    """A column is whole or out of view; only names are cut short."""
    if table.kind == "form":
        return Columns({0: 0, 1: 0}, {0: "", 1: " "})
    if ruled := _ruled(table, room):
        return ruled
    widths, gap = dict(widths_of(table, room)), gap_of(table)
    elastic = [index for index in widths if table.columns[index].elastic and table.kind == "table"]
    more = " "
    if table.frozen:
        widths, first, more = _scrolled(table, widths, room, first, reveal)
    elif table.kind == "table":
        while _total(widths, gap) > room and (wide := [i for i in elastic if widths[i] > _NARROWEST_NAME]):
            widths[max(wide, key=widths.__getitem__)] -= 1
        while _total(widths, gap) > room and len(widths) > 1:
            widths.popitem()
    if gap == 1 and _total(widths, 2) <= room:  # a crowded table that has room to breathe
        gap = 2
    _stretch(widths, [index for index in elastic if index in widths], room - _total(widths, gap))
    return Columns(widths, dict.fromkeys(widths, " " * gap), first, more)


def _stretch(widths: dict[int, int], names: list[int], spare: int) -> None:
    for index in names:
        widths[index] += max(0, min(spare // len(names), _MOST_STRETCH))


def _scrolled(
    table: Table, widths: dict[int, int], room: int, first: int, reveal: int | None
) -> tuple[dict[int, int], int, str]:
    gap, moving = gap_of(table), [index for index in widths if index >= table.frozen]
    room -= _total({index: width for index, width in widths.items() if index not in moving}, gap)

    def fitting(first: int) -> list[int]:
        used = 0
        return [index for index in moving[first:] if (used := used + widths[index] + gap) <= room]

    last = next((first for first in range(len(moving)) if moving[-1] in fitting(first)), 0)
    first = max(0, min(first, last))
    if reveal in moving and reveal not in fitting(first):
        first = next((first for first in range(last) if reveal in fitting(first)), last)
    shown = fitting(first)
    more = "→" if first < last else "←" if first else " "
    return {index: width for index, width in widths.items() if index not in moving or index in shown}, first, more


def _ruled(table: Table, room: int) -> Columns | None:
    """A round robin's grid as on a wall chart, if all of it fits."""
    squares = [index for index, column in enumerate(table.columns) if column.square]
    if not squares:
        return None
    for square, gap in (_SQUARE + 2, 2), (_SQUARE, 2), (_SQUARE, 1):
        widths = widths_of(table, None) | dict.fromkeys(squares, square)
        gaps = dict.fromkeys(widths, " " * gap) | dict.fromkeys([*squares, squares[-1] + 1], _RULE)
        for beside in {squares[0] - 1, squares[-1] + 1} & widths.keys():
            widths[beside] += 1
        if sum(width + len(gaps[index]) for index, width in widths.items()) - gap <= room:
            return Columns(widths, gaps)
    return None


def table_line(table: Table, row: Row, columns: Columns, tone: str = "", picked: int | None = None) -> Line:
    """A tone given here overrides those of the cells."""
    line: Line = []
    for index, width in columns.widths.items():
        text, column, gap = row.cells[index], table.columns[index], columns.gaps[index] if line else ""
        if column.waiting and isinstance(text, Cell) and not text:
            text = cell("·", "faint")
        own = "picked" if index == picked else tone or row.tone or getattr(text, "tone", "") or column.tone
        width = width or width_of(spell(text))  # a form's rows have each their own
        is_before_a_rule = columns.gaps.get(index + 1) == _RULE and not column.square
        shown = fit(text, width - 1, column.align) + " " if is_before_a_rule else fit(text, width, column.align)
        if gap == _RULE:
            line += (gap, tone or "line"), (shown, own)
        elif line and (own == line[-1][1] or (not text and index != picked and line[-1][1] != "picked")):
            line[-1] = line[-1][0] + gap + shown, line[-1][1]  # fewer changes of style, fewer bytes
        elif line and own == "picked":
            line += (gap, tone), (shown, own)
        else:
            line.append((gap + shown, own))
    return line


def rule_line(table: Table, columns: Columns, joints: str) -> Line:
    """Below a row of a grid. The joints are the left, the middle and the right one."""
    pieces: list[str] = []
    was_square = False
    for index, width in columns.widths.items():
        is_square = table.columns[index].square
        joint = dict(zip([(False, True), (True, True), (True, False)], joints)).get((was_square, is_square))
        pieces.append((joint or columns.gaps[index] if pieces else "") + ("─" if is_square else " ") * width)
        was_square = is_square
    return [("".join(pieces), "line")]
