"""Loading FIDE's rating list, and refreshing the players from it."""

from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from textual.app import ComposeResult

from touchmove.core.edits import refresh
from touchmove.core.edits.details import PLAYER_DETAILS
from touchmove.core.language.messages import mark, tr
from touchmove.core.model.errors import Refused
from touchmove.core.reports.table import Column, Report, Row, Table, cell, name_column, paragraph
from touchmove.tui.bindings import key, unless
from touchmove.tui.desk import Desk
from touchmove.tui.dialogs.making import make
from touchmove.tui.dialogs.menu import Errand, Item, choose_and_do
from touchmove.tui.dialogs.page import Page
from touchmove.tui.dialogs.player import offer_renumbering
from touchmove.tui.dialogs.prompt import ask_path
from touchmove.tui.widgets.lines import entitle
from touchmove.tui.widgets.table import TableView
from touchmove.tui.widgets.view import Dialog

if TYPE_CHECKING:
    from touchmove.core.storage.rating_index import RatingList


def loaded_list(desk: Desk) -> "RatingList | None":
    from touchmove.core.storage.rating_index import RatingList, index_path  # SQLite is slow to import

    try:
        return RatingList(desk.tournament.event.rating_list) if index_path().exists() else None
    except Refused as error:
        desk.complain(str(error))
        return None


async def offer_rating_list(desk: Desk) -> None:
    from touchmove.core.storage.rating_index import build_index

    async def load(source: Path | None) -> None:
        indexed = await desk.work(tr("Indexing FIDE's list"), partial(build_index, str(source) if source else None))
        desk.say(tr("{indexed}. Adding a player now searches it.", indexed=indexed))

    from_a_file = partial(ask_path, desk, tr("FIDE's list"), load, (".zip", ".txt", ".xml"))
    items: list[Item[Errand]] = [
        Item(tr("Refresh the ratings"), partial(_refresh, desk), tr("shows the differences first"), "r"),
        Item(tr("Load a file"), from_a_file, tr("TXT or XML, zipped or not"), "l"),
        Item(tr("Download it"), partial(load, None), tr("about 45 MB from ratings.fide.com"), "d"),
    ]
    await choose_and_do(desk, tr("FIDE's rating list"), items)


async def _refresh(desk: Desk) -> None:
    from touchmove.core.storage.rating_index import RatingList

    tournament = desk.tournament
    ratings = RatingList(tournament.event.rating_list)
    listed = ratings.by_id(player.fide_id for player in tournament.people.values())
    found, doubts = refresh.updates(tournament, listed)
    if found:
        accepted = await desk.ask(Differences(tr("Differences from {list}", list=ratings), found, doubts))
        await make(desk, partial(refresh.refresh, accepted=accepted))
        await offer_renumbering(desk)
    else:
        agreement = paragraph("", tr("Every player with a FIDE ID agrees with the list."))
        desk.push_screen(
            Page(lambda: Report(tr("No differences from {list}", list=ratings), [agreement, paragraph("", *doubts)]))
        )


class Differences(Dialog[list[refresh.Update]]):
    heading = mark("Refreshing ratings")
    manual_page = "importing"
    BINDINGS = [
        key("enter", "take_ticked", mark("Take the figures that are ticked"), mark("Apply")),
        key("space", "tick", mark("Tick or untick this difference, and go on to the next"), mark("Tick")),
        key(
            "a",
            "tick_all",
            mark("Untick all; or, if none is ticked, tick all that are not held back"),
            mark("All or none"),
        ),
        key("escape,q", "take_none", mark("Change nothing"), mark("Cancel")),
    ]

    def __init__(self, title: str, updates: list[refresh.Update], doubts: list[str]) -> None:
        super().__init__()
        self.updates, self.as_opened = updates, self.tournament
        self.accepted = {update for update in updates if not update.held_back}
        self.rows = TableView(classes="framed")
        self.rows.remarks = [(doubt, "notice") for doubt in doubts]
        entitle(self.rows, title)
        self._lay_out()

    def body(self) -> ComposeResult:
        yield self.rows

    def _lay_out(self) -> None:
        rows = []
        for update in self.updates:
            own, detail = self.as_opened.people[update.player], PLAYER_DETAILS[update.detail]
            values = (detail.shown(value) if value else "" for value in (getattr(own, update.detail), update.value))
            tick = "✓" if update in self.accepted else cell("·", "faint")
            remark = tr("held back") if update.held_back else ""
            rows.append(Row((tick, own.name, tr(detail.label), *values, remark), update))
        columns = [Column("", "^", "good"), name_column(), Column("", "<", "faint"), Column(tr("Here"))]
        self.rows.show(Table([*columns, Column(tr("In the list"), tone="notice"), Column("", "<", "bad")], rows))

    @unless(lambda dialog: "" if dialog.accepted else tr("nothing is ticked"))
    def action_take_ticked(self) -> None:
        self.dismiss([update for update in self.updates if update in self.accepted])

    def action_tick(self) -> None:
        self.accepted ^= {self.updates[self.rows.cursor]}
        self._lay_out()
        self.rows.move(1)

    def action_tick_all(self) -> None:
        self.accepted = set() if self.accepted else {update for update in self.updates if not update.held_back}
        self._lay_out()

    def action_take_none(self) -> None:
        self.dismiss()
