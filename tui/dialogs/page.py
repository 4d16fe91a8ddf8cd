"""A report over the whole screen. The app's keys go on working."""

from collections.abc import Callable, Iterable

from textual.app import ComposeResult

from touchmove.core.language.messages import mark
from touchmove.core.model.memo import by_identity
from touchmove.core.reports.table import Report, paragraph
from touchmove.tui.bindings import key
from touchmove.tui.desk import Desk
from touchmove.tui.widgets.report_view import ReportView
from touchmove.tui.widgets.view import View


class Page(View[None]):
    heading = mark("On a page")
    BINDINGS = [key("escape,enter,q", "close_page", mark("Close the page"), mark("Back"))]

    def __init__(self, build: Callable[[], Report]) -> None:
        """It is built again for a printout, which may be in another language."""
        super().__init__()
        self.text = ReportView(classes="framed")
        self.text.can_focus = True
        self.show(build)

    def show(self, build: Callable[[], Report]) -> None:
        self._build = by_identity(build)
        self.catch_up()

    def catch_up(self) -> None:
        self.text.show(self.report())

    def body(self) -> ComposeResult:
        yield self.text

    def report(self) -> Report:
        return self._build()

    def action_close_page(self) -> None:
        self.dismiss()


def page_of_notes(title: str, notes: Iterable[str]) -> Page:
    report = Report(title, [paragraph("", note) for note in notes])
    return Page(lambda: report)


async def worked_out(desk: Desk, label: str, build: Callable[[], Report]) -> Callable[[], Report]:
    """For a page that takes long to build."""
    remembered = by_identity(build)
    await desk.work(label, lambda _: remembered())
    return remembered
