"""Many players at once: pasted, or imported with a preview."""

from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from touchmove.core.edits import entries
from touchmove.core.errors import Refused
from touchmove.core.formats.dates import DayOrder
from touchmove.core.formats.headings import FIELDS
from touchmove.core.formats.player_list import find_layout, read_players
from touchmove.core.formats.sheets import Rows, headings_in, read_sheet, text_rows
from touchmove.core.model import Player
from touchmove.core.reports.table import Column, Row, Table, cell, name_column, whole
from touchmove.core.storage.opening import blaming
from touchmove.core.text import harmless
from touchmove.tui.keys import key
from touchmove.tui.paint import Line, boxed, wrapped
from touchmove.tui.widgets.grid import Grid, ListPane
from touchmove.tui.widgets.menu import Item, Menu
from touchmove.tui.widgets.prompt import PathPrompt, Prompt

if TYPE_CHECKING:
    from touchmove.tui.console import Console

_LISTS = (".csv", ".tsv", ".txt", ".xlsx", ".xls", ".ods")


def paste_list(console: "Console", text: str) -> None:
    """Lines such as one types are added at once. A table gets the preview."""
    rows = text_rows(text)
    if headings_in(rows) > 1 or any(find_layout(rows).fields) or max(map(len, rows), default=0) > 2:
        console.open(ListPreview(console, "Pasted list", rows))
        return
    players = []
    for number, line in enumerate(text.replace(";", " ").splitlines(), 1):
        try:
            players += [entries.read_entry(line, console.tournament.event.rating_order)] if line.strip() else []
        except Refused as error:
            raise Refused(f"nobody was added. Line {number}: {error}") from None
    console.make(partial(entries.add_list, players=players))


def ask_for_list(console: "Console") -> None:
    def chosen(path: Path) -> None:
        with blaming(path):
            console.open(ListPreview(console, harmless(path.name), read_sheet(path), path))

    console.open(PathPrompt(console, "List of players", chosen, _LISTS))


def _field_name(field: str) -> str:
    return field.replace("_", " ").replace("fide", "FIDE").replace(" id", " ID").replace("given", "given name")


class ListPreview(ListPane):
    """Which column is what, above the players that this gives."""

    title = "Importing a list"

    def __init__(self, console: "Console", source: str, rows: Rows, path: Path | None = None) -> None:
        super().__init__(console)
        self.source, self.path, self.preview = source, path, Grid()
        self._load(rows)

    def _load(self, rows: Rows) -> None:
        self.rows, self.layout = rows, find_layout(rows)
        self._read()

    def _read(self) -> None:
        self.players: list[Player] = []
        self.problem = ""
        try:
            self.players = read_players(self.rows, self.layout)
        except Refused as error:
            self.problem = (
                str(error).replace("with --dates", "with d").replace("rename or drop one", "change one with c")
            )
        twins, verdicts = entries.namesakes(self.players), entries.sift(self.tournament, self.players)
        self.new = verdicts.count("")
        shown = [
            Row(
                (
                    p.titled_name,
                    whole(p.rating),
                    whole(p.fide_rating),
                    p.born,
                    p.club,
                    verdict or "namesake" * (p.name in twins),
                )
            )
            for p, verdict in zip(self.players, verdicts)
        ]
        columns = [name_column(), *(Column(heading, spare=True, least=4) for heading in ("Rating", "FIDE"))]
        columns += Column("Born", "<", spare=True), Column("Club", "<", spare=True), Column("", "<", "notice")
        self.preview.show(Table(columns, sorted(shown, key=lambda row: not row.cells[-1])))
        mapping = []
        for column, field in enumerate(self.layout.fields):
            cells = [
                harmless(" ".join(row[column].split())) if column < len(row) else ""
                for row in self.rows[: self.layout.header + 9]
            ]
            heading = cells[self.layout.header] if self.layout.header >= 0 else ""
            meaning = cell(_field_name(field), "good") if field else cell("not read", "faint")
            mapping.append(
                Row((heading, meaning, " | ".join(filter(None, cells[self.layout.header + 1 :]))[:90]), column)
            )
        self._mapping = Table(
            [name_column("Heading"), Column("Read as", "<"), Column("First rows", "<", "faint", True)],
            mapping,
        )

    def table(self) -> Table:
        return self._mapping

    @key("enter", "Import", "Add the new players", lambda preview: preview.problem)
    def accept(self) -> None:
        self.console.make(partial(entries.add_list, players=self.players), self.close)

    @key(
        "c space",
        "Change column",
        "Say what this column holds",
        lambda preview: "" if preview.grid.row else "it is empty",
    )
    def change(self) -> None:
        column = self.grid.cursor

        def assign(field: str) -> None:
            fields = self.layout.fields
            self.layout = self.layout._replace(fields=(*fields[:column], field, *fields[column + 1 :]))
            self._read()

        items = [Item(_field_name(field) or "not read", partial(assign, field)) for field in ("", *FIELDS)]
        self.console.open(Menu(self.console, "This column holds", items))

    @key("d", "Dates", "Whether 01/02/2010 has the day or the month first")
    def dates(self) -> None:
        order: DayOrder = "month-first" if self.layout.dates == "day-first" else "day-first"
        self.layout = self.layout._replace(dates=order)
        self.console.say(f"Dates are read {order}.")
        self._read()

    @key("t", "", "Whether the top row holds headings, if none is recognised")
    def top_row(self) -> None:
        self.layout = self.layout._replace(header=0 if self.layout.header < 0 else -1)
        self._read()

    @key(
        "E",
        "",
        "Read the file in another encoding",
        lambda preview: "" if preview.path else "this was pasted",
    )
    def encoding(self) -> None:
        def again(name: str) -> None:
            self._load(read_sheet(self.path or Path(), name.strip() or None))

        self.console.open(Prompt(self.console, "Encoding", again, hint="such as cp1250, cp1251 or mac_roman"))

    def margin(self) -> int:
        """The box of columns, above that of the players."""
        return min(len(self.layout.fields) + 3, self.console.body[1] // 2)

    def turn_page(self, direction: int) -> None:
        width, height = self.console.body
        self.preview.turn_page(direction, width, height - self.margin() - 2)

    @key("escape", "Cancel", "Import nothing")
    def cancel(self) -> None:
        self.close()

    def paint(self, under: list[Line], width: int, height: int) -> list[Line]:
        upper = self.margin()
        lower = height - upper
        players = (
            wrapped(self.problem, width - 3, "bad", " ")
            if self.problem
            else self.preview.paint(width - 2, lower - 2, False)
        )
        count = f"{self.new} new of {len(self.players)}" if self.players else "Nothing can be imported yet"
        return boxed(self.grid.paint(width - 2, upper - 2), width, upper, self.source) + boxed(
            players, width, lower, count, False
        )
