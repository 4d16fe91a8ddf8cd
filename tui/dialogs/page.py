"""A report over the whole screen. The app's keys go on working."""

from textual.app import ComposeResult

from touchmove.core.language.messages import mark
from touchmove.core.reports.table import Report
from touchmove.tui.bindings import key
from touchmove.tui.widgets.report_view import ReportView
from touchmove.tui.widgets.view import View


class Page(View[None]):
    heading = mark("On a page")
    BINDINGS = [key("escape,enter,q", "close_page", mark("Close the page"), mark("Back"))]

    def __init__(self, report: Report) -> None:
        super().__init__()
        self.text = ReportView(classes="framed")
        self.text.can_focus = True
        self.text.show(report)

    def body(self) -> ComposeResult:
        yield self.text

    def report(self) -> Report:
        return self.text.report

    def action_close_page(self) -> None:
        self.dismiss()
