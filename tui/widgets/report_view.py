"""A report to read, as a page or in a panel beside a table."""

from textual import events

from touchmove.core.language.messages import mark, tr
from touchmove.core.model.memo import by_identity
from touchmove.core.reports.table import Report, Row
from touchmove.tui.bindings import key
from touchmove.tui.widgets.columns import plain_columns, table_line
from touchmove.tui.widgets.lines import Line, Lines, entitle, wrapped
from touchmove.tui.widgets.table import WHEEL


@by_identity
def report_lines(report: Report, width: int) -> list[Line]:
    lines: list[Line] = []
    for table in report.tables:
        if lines:
            lines.append([])
        if table.title:
            lines += wrapped(table.title, width, "title")
        columns = plain_columns(table, width - 2)
        headings = [column.heading for column in table.columns]
        rows = [Row(headings, tone="faint"), *table.rows] if any(headings) else table.rows
        lines += ([(" ", ""), *table_line(table, row, columns)] for row in rows)
        lines += (line for note in table.notes for line in wrapped(note, width, "faint" if table.rows else ""))
    return lines


class ReportView(Lines):
    heading = mark("On a page")
    BINDINGS = [
        key("down,j", "down", mark("Down"), mark("Scroll")),
        key("up,k", "up", mark("Up")),
        key("pagedown,space", "page_down", mark("A page down")),
        key("pageup", "page_up", mark("A page up")),
    ]

    def __init__(self, id: str | None = None, classes: str | None = None) -> None:
        super().__init__(id, classes)
        self.report = Report("", [])
        self.top = 0

    def show(self, report: Report) -> None:
        if report.title != self.report.title or report.tables != self.report.tables:
            self.report, self.top = report, 0

    def repaint(self) -> None:
        width, height = self.size
        has_more = width and self.top + height < len(report_lines(self.report, width))
        entitle(self, self.report.title, tr("↓ more") if has_more and self.can_focus else "")
        super().repaint()

    def action_down(self) -> None:
        self._roll(1)

    def action_up(self) -> None:
        self._roll(-1)

    def action_page_down(self) -> None:
        self._roll(self.size.height - 1)

    def action_page_up(self) -> None:
        self._roll(1 - self.size.height)

    def on_mouse_scroll_down(self, event: events.MouseScrollDown) -> None:
        self._roll(WHEEL)

    def on_mouse_scroll_up(self, event: events.MouseScrollUp) -> None:
        self._roll(-WHEEL)

    def _roll(self, lines: int) -> None:
        width, height = self.size
        self.top = max(0, min(self.top + lines, len(report_lines(self.report, width)) - height))

    def lines(self, width: int, height: int) -> list[Line]:
        lines = report_lines(self.report, width)
        self.top = max(0, min(self.top, len(lines) - height))
        return lines[self.top : self.top + height]
