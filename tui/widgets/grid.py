"""A table with a cursor. Only the rows in view are painted, so its length costs nothing."""

from abc import ABC, abstractmethod
from collections.abc import Hashable
from typing import TYPE_CHECKING

from touchmove.core.model.memo import by_identity
from touchmove.core.reports.layout import column_widths, gap_of
from touchmove.core.reports.table import Cell, Row, Table, cell
from touchmove.tui.keys import key
from touchmove.tui.look import spell
from touchmove.tui.paint import Line, block, fit, padded, wrapped
from touchmove.tui.pane import Pane

if TYPE_CHECKING:
    from touchmove.tui.console import Console

_MOST_STRETCH = 10  # the spare cells that a column of names takes; with more, the eye loses the row
_BESIDE_A_PANEL = 80  # the least width that a table keeps
_MARGINS = 3  # the cursor's sign and the scroll bar


class Grid:
    def __init__(self) -> None:
        self.table = Table()
        self.cursor = self.top = self.scroll = 0
        self.reveal: int | None = None  # a column to scroll into view
        self.picked: int | None = None  # a column to mark in the cursor's row
        self._column_widths = by_identity(column_widths)

    @property
    def row(self) -> Row | None:
        return self.table.rows[self.cursor] if self.table.rows else None

    @property
    def selected(self) -> Hashable:
        return self.row.key if self.row else None

    def show(self, table: Table) -> None:
        """The cursor stays with what it was on."""
        if table is not self.table:
            selected, self.table = self.selected, table
            self.cursor = max(0, min(self.cursor, len(table.rows) - 1))
            if selected != self.selected:
                self.select(selected)

    def select(self, wanted: Hashable) -> None:
        if wanted is not None:
            self.cursor = next((index for index, row in enumerate(self.table.rows) if row.key == wanted), self.cursor)

    def move(self, step: int) -> None:
        """In a drawing the cursor passes over the lines between players."""
        rows = self.table.rows
        self.cursor = max(0, min(self.cursor + step, len(rows) - 1))
        while self.table.kind == "drawing" and rows[self.cursor].key is None and 0 < self.cursor < len(rows) - 1:
            self.cursor += 1 if step > 0 else -1

    def _notes(self, width: int, height: int) -> list[Line]:
        return [line for note in self.table.notes for line in wrapped(note, width - 1, "faint", " ")][: height // 4]

    def turn_page(self, direction: int, width: int, height: int) -> None:
        self.move(direction * max(1, height - 1 - len(self._notes(min(width, _BESIDE_A_PANEL), height))))

    def paint(self, width: int, height: int, active: bool = True, notes: bool = True) -> list[Line]:
        table = self.table
        foot = self._notes(width, height) if notes else []
        page = max(1, height - 1 - len(foot))
        if not self.top <= self.cursor < self.top + page:
            # By a page, not a line: scrolling sends every row down the link again.
            near = page // 8
            self.top = self.cursor - (near if self.cursor > self.top else page - 1 - near)
        self.top = max(0, min(self.top, len(table.rows) - page))
        widths, more = self._columns(width - _MARGINS)
        heading = table_line(table, Row([column.heading for column in table.columns]), widths, "bar faint")
        lines = [[("  ", "bar"), *padded(heading, width - _MARGINS, "bar"), (spell(more), "bar key")]]
        for index, row in enumerate(table.rows[self.top : self.top + page], self.top):
            if index == self.cursor and active:
                cells = table_line(table, row, widths, "cursor", self.picked)
                lines.append(padded([("> ", "cursor"), *cells], width, "cursor"))
            else:
                lines.append(
                    [("  ", ""), *padded(table_line(table, row, widths), width - _MARGINS), self._thumb(index, page)]
                )
        return block(lines, width, height - len(foot)) + block(foot, width, len(foot))

    def is_cramped(self, width: int) -> bool:
        """Whether a name would be cut short, or a column be out of view."""
        natural, narrowed = self._widths(None), self._widths(width - _MARGINS)
        return sum(natural[index] + gap_of(self.table) for index in narrowed) - gap_of(self.table) > width - _MARGINS

    def _widths(self, room: int | None) -> dict[int, int]:
        return self._column_widths(self.table, room, spell)

    def _thumb(self, index: int, page: int) -> tuple[str, str]:
        """The scroll bar's part in a row."""
        rows = len(self.table.rows)
        start, length = self.top * page // rows, -(-page * page // rows)
        return (spell("▐"), "line") if rows > page and 0 <= index - self.top - start < length else (" ", "")

    def _columns(self, room: int) -> tuple[dict[int, int], str]:
        """Those in view with their widths, and a sign if others are not."""
        widths, gap = dict(self._widths(room)), gap_of(self.table)
        moving = [index for index in widths if index >= self.table.frozen] if self.table.frozen else []
        room -= sum(width + gap for index, width in widths.items() if index not in moving) - gap

        def fitting(first: int) -> list[int]:
            used = 0
            return [index for index in moving[first:] if (used := used + widths[index] + gap) <= room]

        last = next((first for first in range(len(moving)) if moving[-1] in fitting(first)), 0)
        self.scroll = max(0, min(self.scroll, last))
        if self.reveal in moving and self.reveal not in fitting(self.scroll):
            self.scroll = next((first for first in range(last) if self.reveal in fitting(first)), last)
        shown = fitting(self.scroll)
        room -= sum(widths[index] + gap for index in shown)
        if gap == 1 and room >= len(widths):  # a crowded table that has room to breathe
            room -= len(widths)
            widths = {index: width + 1 for index, width in widths.items()}
        elastic = [index for index in widths if self.table.columns[index].elastic and self.table.kind == "table"]
        for index in elastic:
            widths[index] += max(0, min(room // len(elastic), _MOST_STRETCH))
        more = "→" if self.scroll < last else "←" if self.scroll else " "
        return {index: width for index, width in widths.items() if index not in moving or index in shown}, more


def table_line(table: Table, row: Row, widths: dict[int, int], style: str = "", picked: int | None = None) -> Line:
    """A style given here overrides the tones."""
    line: Line = []
    gap = " " * gap_of(table)
    for index, width in widths.items():
        text, column = row.cells[index], table.columns[index]
        if column.waiting and isinstance(text, Cell) and not text:
            text = cell("·", "faint")
        own = "picked" if index == picked else style or row.tone or getattr(text, "tone", "") or column.tone
        shown = fit(text, width, column.align)
        if line and (own == line[-1][1] or (not text and index != picked and line[-1][1] != "picked")):
            line[-1] = line[-1][0] + gap + shown, line[-1][1]  # fewer changes of style, fewer bytes
        elif line and own == "picked":
            line += (gap, style), (shown, own)
        else:
            line.append((gap + shown if line else shown, own))
    return line


class ListPane(Pane, ABC):
    """A pane with a cursor."""

    title = "In any list"

    def __init__(self, console: "Console") -> None:
        super().__init__(console)
        self._grid = Grid()

    @property
    def grid(self) -> Grid:
        """Up to date with the tournament."""
        self._grid.show(self.table())
        return self._grid

    @abstractmethod
    def table(self) -> Table:
        """The same object for as long as nothing in it changes."""

    def catch_up(self) -> None:
        self._grid.show(self.table())

    def margin(self) -> int:
        """The lines of the body that are not the table's."""
        return 0

    def turn_page(self, direction: int) -> None:
        width, height = self.console.body
        self.grid.turn_page(direction, width, height - self.margin())

    @key("up k", "", "Up", is_everyday=True)
    def up(self) -> None:
        self.grid.move(-1)

    @key("down j", "", "Down", is_everyday=True)
    def down(self) -> None:
        self.grid.move(1)

    @key("pageup", "", "A page up", is_everyday=True)
    def page_up(self) -> None:
        self.turn_page(-1)

    @key("pagedown", "", "A page down", is_everyday=True)
    def page_down(self) -> None:
        self.turn_page(1)

    @key("home", "", "The first line", is_everyday=True)
    def first(self) -> None:
        self.grid.cursor = 0

    @key("end", "", "The last line", is_everyday=True)
    def last(self) -> None:
        self.grid.move(len(self.grid.table.rows))

    @key("h", "", "Scroll the columns left", is_everyday=True)
    def scroll_left(self) -> None:
        self.grid.scroll, self.grid.reveal = max(0, self.grid.scroll - 2), None

    @key("l", "", "Scroll the columns right", is_everyday=True)
    def scroll_right(self) -> None:
        self.grid.scroll, self.grid.reveal = self.grid.scroll + 2, None
