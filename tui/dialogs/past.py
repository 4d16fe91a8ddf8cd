"""Looking back: the log and earlier versions."""

from functools import cache, partial
from typing import TYPE_CHECKING

from touchmove.core.model.errors import Refused
from touchmove.core.reports.players import log
from touchmove.core.reports.table import Report, Table
from touchmove.core.storage.restore_points import Version
from touchmove.core.storage.versions import restore, told, versions
from touchmove.tui.keys import key
from touchmove.tui.paint import Line, boxed, wrapped
from touchmove.tui.widgets.grid import ListPane
from touchmove.tui.widgets.menu import Item, Menu

if TYPE_CHECKING:
    from touchmove.tui.console import Console


class Log(ListPane):
    title = "In the log"
    modal = False

    def __init__(self, console: "Console") -> None:
        super().__init__(console)
        self.shown = log(console.tournament)
        self.last()

    def report(self) -> Report:
        return self.shown

    def table(self) -> Table:
        return self.shown.tables[0]

    def margin(self) -> int:
        return 7

    @key("escape q L", "Back", "Close the log")
    def back(self) -> None:
        self.close()

    def paint(self, under: list[Line], width: int, height: int) -> list[Line]:
        whole_entry = wrapped(self.grid.row.cells[-1], width - 3, "notice", " ")[:5] if self.grid.row else []
        return boxed(self.grid.paint(width - 2, height - self.margin()) + whole_entry, width, height, "Log")


def show_versions(console: "Console") -> None:
    path = console.required_event.path

    def item(version: Version) -> Item:
        go_back = partial(console.make, partial(restore, path=path, version=version))
        kind = f"Commit by {version.author}" if version.author else "Restore point"
        return Item(version.time[5:16], go_back, version.what, help=cache(lambda: f"{kind}: {told(path, version)}"))

    found, problem = versions(path)
    if not found:
        raise Refused(problem or "there is no history yet: it starts with the first pairing, import or commit")
    console.open(Menu(console, "History: Enter goes back to a version", list(map(item, found))))
    console.complain(problem)
