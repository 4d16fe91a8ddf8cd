"""A report to read, over the whole screen or in a panel beside it."""

from typing import TYPE_CHECKING

from touchmove.core.model.memo import by_identity
from touchmove.core.reports.layout import column_widths
from touchmove.core.reports.table import Report, Row
from touchmove.tui.keys import key
from touchmove.tui.look import spell
from touchmove.tui.paint import Line, boxed, wrapped
from touchmove.tui.pane import Pane
from touchmove.tui.widgets.grid import table_line

if TYPE_CHECKING:
    from touchmove.tui.console import Console


def report_lines(report: Report, width: int) -> list[Line]:
    lines: list[Line] = []
    for table in report.tables:
        if lines:
            lines.append([])
        if table.title:
            lines += wrapped(table.title, width - 1, "title", " ")
        widths = column_widths(table, width - 2, spell)
        headings = [column.heading for column in table.columns]
        rows = [Row(headings, tone="faint"), *table.rows] if any(headings) else table.rows
        lines += ([(" ", ""), *table_line(table, row, widths)] for row in rows)
        note_style = "faint" if table.rows else ""
        lines += (line for note in table.notes for line in wrapped(note, width - 1, note_style, " "))
    return lines


def side_panel(report: Report, width: int, height: int) -> list[Line]:
    return boxed(report_lines(report, width - 2), width, height, report.title, active=False)


class Page(Pane):
    title = "On a page"
    modal = False

    def __init__(self, console: "Console", report: Report) -> None:
        super().__init__(console)
        self.shown = report
        self.top = 0
        self._lines = by_identity(report_lines, calls=1)

    def report(self) -> Report:
        return self.shown

    def _laid_out(self, width: int) -> list[Line]:
        return self._lines(self.report(), width - 2)

    def _scroll(self, lines: int = 0, pages: int = 0) -> None:
        width, height = self.console.body
        last = len(self._laid_out(width)) - (height - 2)
        self.top = max(0, min(min(self.top, last) + lines + pages * (height - 3), last))

    @key("down j", "Scroll", "Down", is_everyday=True)
    def down(self) -> None:
        self._scroll(lines=1)

    @key("up k", "", "Up", is_everyday=True)
    def up(self) -> None:
        self._scroll(lines=-1)

    @key("pagedown space", "", "A page down", is_everyday=True)
    def page_down(self) -> None:
        self._scroll(pages=1)

    @key("pageup", "", "A page up", is_everyday=True)
    def page_up(self) -> None:
        self._scroll(pages=-1)

    @key("escape enter q", "Back", "Close the page")
    def back(self) -> None:
        self.close()

    def paint(self, under: list[Line], width: int, height: int) -> list[Line]:
        lines = self._laid_out(width)
        top = max(0, min(self.top, len(lines) - (height - 2)))
        more = "↓ more" if top + height - 2 < len(lines) else ""
        return boxed(lines[top:], width, height, self.report().title, foot=more)
