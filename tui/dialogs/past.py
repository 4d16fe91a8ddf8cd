"""Looking back: the log and earlier versions."""

from functools import cache, partial

from textual.app import ComposeResult

from touchmove.core.language.messages import mark, tr
from touchmove.core.language.notation import moment_text
from touchmove.core.model.errors import Refused
from touchmove.core.reports.players import log
from touchmove.core.reports.table import Report
from touchmove.core.storage.restore_points import Version
from touchmove.core.storage.versions import restore, told, versions
from touchmove.tui.bindings import key
from touchmove.tui.desk import Desk
from touchmove.tui.dialogs.making import make
from touchmove.tui.dialogs.menu import Item, choose
from touchmove.tui.widgets.lines import entitle
from touchmove.tui.widgets.table import TableView
from touchmove.tui.widgets.view import View


class Log(View[None]):
    heading = mark("In the log")
    BINDINGS = [key("escape,q,L", "close_log", mark("Close the log"), mark("Back"))]

    def __init__(self) -> None:
        super().__init__()
        self.rows = TableView(classes="framed")
        self.rows.show(self.report().tables[0])
        self.rows.action_last()
        self.rows.least_remarks = 5 if self.rows.row else 0
        entitle(self.rows, tr("Log"))

    def body(self) -> ComposeResult:
        yield self.rows

    def report(self) -> Report:
        return log(self.tournament)

    def before_painting(self) -> None:
        self.rows.remarks = [(self.rows.row.cells[-1], "notice")] if self.rows.row else []

    def action_close_log(self) -> None:
        self.dismiss()


async def go_back(desk: Desk) -> None:
    path = desk.required_event.path

    def story(version: Version) -> str:
        if version.author:
            return tr("Commit by {author}: {changes}", author=version.author, changes=told(path, version))
        return tr("Restore point: {changes}", changes=told(path, version))

    found, problem = versions(path)
    if not found:
        raise Refused(problem or tr("there is no history yet: it starts with the first pairing, import or commit"))
    desk.complain(problem)
    items = [Item(moment_text(each.time), each, each.what, help=cache(partial(story, each))) for each in found]
    version = await choose(desk, tr("History: Enter goes back to a version"), items)
    await make(desk, partial(restore, path=path, version=version))
