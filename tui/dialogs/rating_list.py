"""Loading FIDE's rating list, and refreshing the players from it."""

from collections.abc import Mapping
from functools import partial
from typing import TYPE_CHECKING

from touchmove.core.edits import entries
from touchmove.core.edits.details import PLAYER_DETAILS
from touchmove.core.errors import Refused
from touchmove.core.model import Key
from touchmove.core.reports.table import Column, Report, Row, Table, name_column, paragraph
from touchmove.core.text import counted
from touchmove.tui.dialogs.player import offer_renumbering
from touchmove.tui.keys import key
from touchmove.tui.widgets.menu import Item, Menu
from touchmove.tui.widgets.page import Page
from touchmove.tui.widgets.prompt import PathPrompt

if TYPE_CHECKING:
    from touchmove.core.storage.rating_index import RatingList
    from touchmove.tui.console import Console


def loaded_list(console: "Console") -> "RatingList | None":
    from touchmove.core.storage.rating_index import RatingList, index_path  # SQLite is slow to import

    return RatingList(console.tournament.event.rating_list) if index_path().exists() else None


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
    if (ratings := loaded_list(console)) is None:
        raise Refused("FIDE's rating list has not been loaded yet; F, then l or d")
    console.open(Differences(console, *ratings.differences(console.tournament)))


class Differences(Page):
    title = "Refreshing ratings"
    modal = True

    def __init__(self, console: "Console", changes: dict[Key, Mapping[str, object]], doubts: list[str]) -> None:
        rows = []
        for player, details in changes.items():
            own = console.tournament.players[player]
            for name, value in details.items():
                shown = PLAYER_DETAILS[name].shown
                rows.append(Row((own.name, PLAYER_DETAILS[name].label, shown(getattr(own, name)), shown(value))))
        columns = [
            name_column(),
            Column("", "<", "faint"),
            Column("Here"),
            Column("In the list", tone="notice"),
        ]
        table = Table(columns, rows) if rows else paragraph("", "Every player with a FIDE ID agrees with the list.")
        super().__init__(console, Report("Differences from FIDE's list", [table, paragraph("", *doubts)]))
        self.changes = changes

    @key(
        "enter",
        "Apply",
        "Take the list's figures",
        lambda page: "" if page.changes else "there is nothing to apply",
    )
    def apply(self) -> None:
        self.close()
        summary = f"{counted(len(self.changes), 'player')} refreshed from FIDE's list"
        edit = partial(entries.correct_players, changes=self.changes, summary=summary)
        self.console.make(edit, partial(offer_renumbering, self.console))
