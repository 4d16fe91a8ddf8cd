"""A table with a cursor. Only the rows in view are painted, so its length costs nothing."""

from collections.abc import Hashable, Sequence

from textual import events, on

from touchmove.core.language.messages import mark, tr
from touchmove.core.reports.table import Row, Table
from touchmove.tui.bindings import key
from touchmove.tui.widgets.columns import Columns, fitted_columns, needed_width, rule_line, table_line
from touchmove.tui.widgets.lines import Line, Lines, Span, fit, padded, wrapped

MARGINS = 3
"""The cursor's sign and the scroll bar."""
WHEEL = 3
"""Lines for one notch."""
_BESIDE_A_PANEL = 80  # the least width that a table keeps


class TableView(Lines, can_focus=True):
    heading = mark("In any list")
    BINDINGS = [
        key("up,k", "up", mark("Up")),
        key("down,j", "down", mark("Down")),
        key("pageup", "page_up", mark("A page up")),
        key("pagedown", "page_down", mark("A page down")),
        key("home", "first", mark("The first line")),
        key("end", "last", mark("The last line")),
        key("h", "columns_left", mark("Scroll the columns left")),
        key("l", "columns_right", mark("Scroll the columns right")),
    ]

    def __init__(self, id: str | None = None, classes: str | None = None, has_cursor: bool = True) -> None:
        super().__init__(id, classes)
        self.table = Table()
        self.has_cursor = self.can_focus = has_cursor
        self.remarks: Sequence[Span] = ()  # at the foot, below the table's own notes
        self.more_remarks = tr("There is more.")  # in place of those that do not fit
        self.remarks_follow_rows = False
        self.shows_notes = True
        self.least_remarks = 0  # lines kept for them, so that the rows do not jump
        self.instead: Sequence[str] = ()  # what to do, while there is nothing to show
        self.cursor = self.top = self.first_column = 0
        self.reveal: int | None = None  # a column to scroll into view
        self.picked: int | None = None  # a column to mark in the cursor's row
        self._rows_at: dict[int, int] = {}  # by line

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

    def is_in_view(self, wanted: Hashable) -> bool:
        return any(row.key == wanted for row in self.table.rows[self.top : self.top + len(self._rows_at)])

    def move(self, step: int) -> None:
        rows = self.table.rows
        self.cursor = max(0, min(self.cursor + step, len(rows) - 1))
        if self.table.kind in ("drawing", "form"):  # the cursor passes over rows that are about nothing
            below, above = range(self.cursor, len(rows)), range(self.cursor, -1, -1)
            order = [*below, *above] if step > 0 else [*above, *below]
            self.cursor = next((index for index in order if rows[index].key is not None), self.cursor)

    def fits(self, width: int) -> bool:
        """With no name cut short, and no column out of view."""
        return needed_width(self.table, width - MARGINS) <= width - MARGINS

    def action_up(self) -> None:
        self.move(-1)

    def action_down(self) -> None:
        self.move(1)

    def action_page_up(self) -> None:
        self.move(-self._page_to_turn())

    def action_page_down(self) -> None:
        self.move(self._page_to_turn())

    def action_first(self) -> None:
        self.move(-len(self.table.rows))

    def action_last(self) -> None:
        self.move(len(self.table.rows))

    def action_columns_left(self) -> None:
        self.first_column, self.reveal = max(0, self.first_column - 2), None

    def action_columns_right(self) -> None:
        self.first_column, self.reveal = self.first_column + 2, None

    @on(events.Focus)
    @on(events.Blur)
    def _look_the_same(self, event: events.Event) -> None:
        """Textual would send the whole table again."""
        event.prevent_default()

    def on_mouse_scroll_down(self, event: events.MouseScrollDown) -> None:
        self._roll(WHEEL)

    def on_mouse_scroll_up(self, event: events.MouseScrollUp) -> None:
        self._roll(-WHEEL)

    def _roll(self, lines: int) -> None:
        """The cursor stays in view, as a key acts on it."""
        page = max(1, len(self._rows_at))
        self.top = max(0, min(self.top + lines, len(self.table.rows) - page))
        if step := max(self.top, min(self.cursor, self.top + page - 1)) - self.cursor:
            self.move(step)

    def on_click(self, event: events.Click) -> None:
        place = event.get_content_offset(self)
        if place is not None and place.y in self._rows_at and self.screen.focused is self:
            self.move(self._rows_at[place.y] - self.cursor)
            if event.chain == 2 and "enter" in self.screen.active_bindings and not self.screen.is_modal:
                self.app.simulate_key("enter")

    def _page_to_turn(self) -> int:
        """It does not depend on a side panel, which comes and goes with the painting."""
        height = self.size.height
        return max(
            1, height - self._heading_height() - len(self._foot(min(self.app.size.width, _BESIDE_A_PANEL), height))
        )

    def _heading_height(self) -> int:
        return 1 if any(column.heading for column in self.table.columns) else 0

    def _foot(self, width: int, height: int) -> list[Line]:
        notes = [line for note in self.table.notes for line in wrapped(note, width, "faint")]
        notes = notes[: height // 4] if self.shows_notes else []
        remarks = [line for text, tone in self.remarks for line in wrapped(text, width, tone)]
        room = max(1, height // 2, height - len(self.table.rows) - len(notes) - self._heading_height())
        if len(remarks) > room:
            remarks[room - 1 :] = wrapped(self.more_remarks, width, "notice")
        return notes + remarks + [[]] * (min(room, self.least_remarks) - len(remarks))

    def lines(self, width: int, height: int) -> list[Line]:
        if self.instead:
            return _in_the_middle(self.instead, width, height)
        table, foot = self.table, self._foot(width, height)
        if not table.columns:
            return foot
        page = max(1, height - self._heading_height() - len(foot))
        self._turn_to_the_cursor(page)
        columns = fitted_columns(table, width - MARGINS, self.first_column, self.reveal)
        self.first_column = columns.first
        lines: list[Line] = []
        if self._heading_height():
            heading = table_line(table, Row([column.heading for column in table.columns]), columns, "bar-faint")
            lines.append(
                [("  ", "bar-faint"), *padded(heading, width - MARGINS, "bar-faint"), (columns.more, "bar-key")]
            )
        is_spaced = columns.is_ruled and 2 * len(table.rows) <= page
        self._rows_at = {}
        for index in range(self.top, min(self.top + page, len(table.rows))):
            if is_spaced and index:
                lines.append([("  ", ""), *rule_line(table, columns, "├┼┤")])
            self._rows_at[len(lines)] = index
            lines.append(self._row_line(index, columns, width, page))
        if is_spaced:
            lines.append([("  ", ""), *rule_line(table, columns, "└┴┘")])
        return lines + [[]] * (0 if self.remarks_follow_rows else height - len(lines) - len(foot)) + foot

    def _turn_to_the_cursor(self, page: int) -> None:
        """By a page, not a line: scrolling sends every row down the link again."""
        if not self.top <= self.cursor < self.top + page:
            near = page // 8
            self.top = self.cursor - (near if self.cursor > self.top else page - 1 - near)
        if self.table.kind == "form" and (self.cursor == 1 or not self.has_cursor):  # with its first heading
            self.top = 0
        self.top = max(0, min(self.top, len(self.table.rows) - page))

    def _row_line(self, index: int, columns: Columns, width: int, page: int) -> Line:
        row = self.table.rows[index]
        if index == self.cursor and self.has_cursor:
            return padded(
                [("> ", "cursor"), *table_line(self.table, row, columns, "cursor", self.picked)], width, "cursor"
            )
        cells = table_line(self.table, row, columns)
        first, last = (cells[0][1], cells[-1][1]) if cells else ("", "")
        return [
            ("  ", first),
            *padded(cells, width - MARGINS, last),
            thumb(index - self.top, self.top, page, len(self.table.rows), last),
        ]


def thumb(line: int, top: int, page: int, length: int, tone: str = "") -> Span:
    """The scroll bar's part in a line."""
    start, size = top * page // length, -(-page * page // length)
    return ("▐", "line") if length > page and 0 <= line - start < size else (" ", tone)


def _in_the_middle(texts: Sequence[str], width: int, height: int) -> list[Line]:
    lines = [
        [(fit(line[0][0].strip(), width, "^"), "faint" if index else "strong")]
        for index, text in enumerate(texts)
        for line in wrapped(text, width - 2)
    ]
    return [[]] * ((height - len(lines)) * 2 // 5) + lines
