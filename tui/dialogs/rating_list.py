"""Loading FIDE's rating list, and refreshing the players from it."""

from functools import partial
from typing import TYPE_CHECKING

from touchmove.core.edits import refresh
from touchmove.core.edits.details import PLAYER_DETAILS
from touchmove.core.language.messages import tr
from touchmove.core.model.errors import Refused
from touchmove.core.reports.table import Column, Report, Row, Table, cell, name_column, paragraph
from touchmove.tui.dialogs.by_hand import reminder_lines, with_reminders
from touchmove.tui.dialogs.player import offer_renumbering
from touchmove.tui.keys import key
from touchmove.tui.paint import Line
from touchmove.tui.widgets.grid import ListPane
from touchmove.tui.widgets.menu import Item, Menu
from touchmove.tui.widgets.page import Page
from touchmove.tui.widgets.prompt import PathPrompt

if TYPE_CHECKING:
    from touchmove.core.storage.rating_index import RatingList
    from touchmove.tui.console import Console


def loaded_list(console: "Console") -> "RatingList | None":
    from touchmove.core.storage.rating_index import RatingList, index_path  # SQLite is slow to import

    try:
        return RatingList(console.tournament.event.rating_list) if index_path().exists() else None
    except Refused as error:
        console.complain(str(error))
        return None


def offer(console: "Console") -> None:
    from touchmove.core.storage.rating_index import build_index

    def load(source: object) -> None:
        work = partial(build_index, str(source) if source else None)
        console.run(
            "Indexing FIDE's list",
            work,
            lambda indexed: console.say(f"{indexed}. Adding a player now searches it."),
        )

    items = [
        Item("Refresh the ratings", partial(_refresh, console), "shows the differences first", "r"),
        Item(
            "Load a file",
            lambda: console.open(PathPrompt(console, "FIDE's list", load, (".zip", ".txt", ".xml"))),
            "TXT or XML, zipped or not",
            "l",
        ),
        Item("Download it", partial(load, None), "about 45 MB from ratings.fide.com", "d"),
    ]
    console.open(Menu(console, "FIDE's rating list", items))


def _refresh(console: "Console") -> None:
    from touchmove.core.storage.rating_index import RatingList

    tournament = console.tournament
    ratings = RatingList(tournament.event.rating_list)
    listed = ratings.by_id(player.fide_id for player in tournament.players.values())
    found, doubts = refresh.updates(tournament, listed)
    if found:
        console.open(Differences(console, f"Differences from {ratings}", found, doubts))
    else:
        agreement = paragraph("", "Every player with a FIDE ID agrees with the list.")
        console.open(Page(console, Report(f"No differences from {ratings}", [agreement, paragraph("", *doubts)])))


class Differences(ListPane):
    title = "Refreshing ratings"

    def __init__(self, console: "Console", heading: str, updates: list[refresh.Update], doubts: list[str]) -> None:
        super().__init__(console)
        self.heading, self.updates, self.doubts = heading, updates, doubts
        self.as_opened = console.tournament
        self.accepted = {update for update in updates if not update.held_back}
        self._lay_out()

    def _lay_out(self) -> None:
        rows = []
        for update in self.updates:
            own, detail = self.as_opened.players[update.player], PLAYER_DETAILS[update.detail]
            values = (detail.shown(value) if value else "" for value in (getattr(own, update.detail), update.value))
            tick = "✓" if update in self.accepted else cell("·", "faint")
            remark = "held back" if update.held_back else ""
            rows.append(Row((tick, own.name, tr(detail.label), *values, remark), update))
        columns = [Column("", "^", "good"), name_column(), Column("", "<", "faint"), Column("Here")]
        self._table = Table([*columns, Column("In the list", tone="notice"), Column("", "<", "bad")], rows)

    def table(self) -> Table:
        return self._table

    def margin(self) -> int:
        return 2 + len(reminder_lines(self.doubts, *self.console.body))

    @key(
        "enter", "Apply", "Take the figures that are ticked", lambda pane: "" if pane.accepted else "nothing is ticked"
    )
    def apply(self) -> None:
        self.close()
        edit = partial(refresh.refresh, accepted=[update for update in self.updates if update in self.accepted])
        self.console.make(edit, partial(offer_renumbering, self.console))

    @key("space", "Tick", "Tick or untick this difference, and go on to the next")
    def tick(self) -> None:
        self.accepted ^= {self.updates[self.grid.cursor]}
        self._lay_out()
        self.down()

    @key("a", "All or none", "Untick all; or, if none is ticked, tick all that are not held back")
    def tick_all(self) -> None:
        self.accepted = set() if self.accepted else {update for update in self.updates if not update.held_back}
        self._lay_out()

    @key("escape q", "Cancel", "Change nothing")
    def cancel(self) -> None:
        self.close()

    def paint(self, under: list[Line], width: int, height: int) -> list[Line]:
        return with_reminders(self, self.heading, self.doubts, width, height)
