"""Many players at once: pasted, or imported with a preview."""

import re
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from touchmove.core.edits import enrolment
from touchmove.core.formats.dates import DayOrder
from touchmove.core.formats.lists.columns import ELO_BESIDE_ID, READ_TOGETHER, columns_of, find_layout
from touchmove.core.formats.lists.headings import FIELDS
from touchmove.core.formats.lists.players import read_players
from touchmove.core.formats.lists.reading import sheets_with_players
from touchmove.core.formats.lists.rows import FIELD_NAMES
from touchmove.core.formats.lists.sheets import Sheet, Source, read_source, text_sheet
from touchmove.core.language.lists import listed
from touchmove.core.language.messages import tr
from touchmove.core.language.text import harmless
from touchmove.core.model.errors import Refused
from touchmove.core.reports.table import Column, Report, Row, Table, cell, name_column, paragraph, whole
from touchmove.core.storage.looking_up import look_up, typed_player
from touchmove.core.storage.opening import naming_the_file
from touchmove.tui.keys import key
from touchmove.tui.paint import Line, boxed, wrapped
from touchmove.tui.widgets.grid import Grid, ListPane
from touchmove.tui.widgets.menu import Item, Menu
from touchmove.tui.widgets.page import Page
from touchmove.tui.widgets.prompt import PathPrompt, Prompt

if TYPE_CHECKING:
    from touchmove.tui.console import Console

_LISTS = (".csv", ".tsv", ".txt", ".xlsx", ".xls", ".ods")


def paste_list(console: "Console", text: str) -> None:
    """Lines such as one types are added at once. A table gets the preview."""
    sheet, event = text_sheet(text), console.tournament.event
    if find_layout(sheet, event).header >= 0 or max(map(len, sheet.rows), default=0) > 2:
        console.open(ListPreview(console, "Pasted list", Source([sheet], [])))
        return
    players = []
    for number, line in enumerate(text.replace(";", " ").splitlines(), 1):
        try:
            players += [typed_player(event, line)] if line.strip() else []
        except Refused as error:
            raise Refused(f"nobody was added. Line {number}: {error}") from None
    console.make(partial(enrolment.add_list, players=players))


def ask_for_list(console: "Console") -> None:
    def chosen(path: Path) -> None:
        with naming_the_file(path):
            console.open(ListPreview(console, harmless(path.name), read_source(path), path))

    console.open(PathPrompt(console, "List of players", chosen, _LISTS))


def _with_keys(message: str) -> str:
    """The console's keys in place of the command line's options."""
    for option, letter in (r"--column( \S+=[\w-]+)?", "c"), ("--dates", "d"), ("--encoding", "E"):
        message = re.sub(option, f"the key {letter}", message)
    return message


def _short_name(field: str) -> str:
    return tr(FIELD_NAMES["fide_rating" if field == ELO_BESIDE_ID else field])


class ListPreview(ListPane):
    """Which column is what, above the players that this gives and all that there is to say of them."""

    title = "Importing a list"

    def __init__(self, console: "Console", name: str, source: Source, path: Path | None = None) -> None:
        super().__init__(console)
        self.name, self.source, self.path, self.preview = name, source, path, Grid()
        self._load(sheets_with_players(source)[0])

    def _load(self, sheet: Sheet) -> None:
        self.sheet, self.layout = sheet, find_layout(sheet, self.tournament.event)
        self._read()

    def _read(self) -> None:
        reading = read_players(self.sheet, self.layout, partial(look_up, self.tournament.event))
        self.players = [] if reading.problems else [entry.player for entry in reading.entries]
        self.problem = _with_keys("\n".join(reading.problems[:30]))
        others = [f"'{each.name}'" for each in sheets_with_players(self.source) if each is not self.sheet]
        notes = [f"Players on other sheets are not imported with these; s goes to {listed(others)}."] if others else []
        self.warnings = [_with_keys(line) for line in (*notes, *self.source.notes, *reading.warnings)]
        self.account = [*reading.columns, *self.warnings, *enrolment.remarks(self.tournament, reading.entries)]
        self._show_players()
        mapping = []
        for column, field in zip(columns_of(self.sheet, self.layout.header), self.layout.fields):
            meaning = cell(_short_name(field), "good") if field else cell("not read", "faint")
            first = " | ".join(harmless(" ".join(each[:90].split())) for each in column.cells[:8] if each.strip())
            mapping.append(Row((column.heading[:60], meaning, first[:90]), column.index))
        self._mapping = Table(
            [name_column("Heading"), Column("Read as", "<"), Column("First rows", "<", "faint", True)],
            mapping,
        )

    def _show_players(self) -> None:
        verdicts = enrolment.sift(self.tournament, self.players)
        self.new = sum(verdict.is_new for verdict in verdicts)
        remarks = {verdict: tr(name) for verdict, name in enrolment.VERDICT_NAMES.items()}
        remarked_first = sorted(zip(self.players, verdicts), key=lambda pair: pair[1] == enrolment.Verdict.NEW)
        shown = [
            Row((p.titled_name, whole(p.rating), whole(p.fide_rating), p.born, p.club, remarks[verdict]))
            for p, verdict in remarked_first
        ]
        columns = [name_column(), *(Column(heading, spare=True, least=4) for heading in ("Rating", "FIDE"))]
        columns += Column("Born", "<", spare=True), Column("Club", "<", spare=True), Column("", "<", "notice")
        self.preview.show(Table(columns, shown))

    def table(self) -> Table:
        return self._mapping

    @key("enter", "Import", "Add the new players", lambda preview: preview.problem)
    def accept(self) -> None:
        self.console.make(partial(enrolment.add_list, players=self.players), self.close)

    @key(
        "c space",
        "Change column",
        "Say what this column holds",
        lambda preview: "" if preview.grid.row else "it is empty",
    )
    def change(self) -> None:
        column = self.grid.cursor

        def assign(field: str) -> None:
            is_one_only = field not in READ_TOGETHER
            fields = ["" if is_one_only and own == field else own for own in self.layout.fields]
            self.layout = self.layout._replace(fields=(*fields[:column], field, *fields[column + 1 :]))
            self._read()

        items = [Item("not read", partial(assign, ""))]
        items += [Item(tr(FIELD_NAMES[field]), partial(assign, field)) for field in FIELDS]
        self.console.open(Menu(self.console, "This column holds", items))

    @key(
        "s", "Sheet", "Another sheet of the workbook", lambda preview: "" if preview.source.sheets[1:] else "it has one"
    )
    def choose_sheet(self) -> None:
        items = [Item(sheet.name, partial(self._load, sheet)) for sheet in self.source.sheets]
        self.console.open(Menu(self.console, "Sheets", items))

    @key("w", "What was left", "All that was read, left, skipped or assumed")
    def show_account(self) -> None:
        self.console.open(Page(self.console, Report(self.name, [paragraph("", line) for line in self.account])))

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
            self.source = read_source(self.path or Path(), name.strip() or None)
            self._load(sheets_with_players(self.source)[0])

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
        notes = [line for text in self.warnings for line in wrapped(text, width - 3, "notice", " ")]
        if len(notes) > (room := max(1, lower // 2 - 1)):
            notes[room - 1 :] = [[(" There is more; w shows it all.", "notice")]]
        if self.problem:
            players = wrapped(self.problem, width - 3, "bad", " ")
        else:
            players = self.preview.paint(width - 2, lower - 2 - len(notes), False) + notes
        count = f"{self.new} new of {len(self.players)}" if self.players else "Nothing can be imported yet"
        source = f"{self.name}, sheet {self.sheet.name}" if self.sheet.name else self.name
        return boxed(self.grid.paint(width - 2, upper - 2), width, upper, source) + boxed(
            players, width, lower, count, False
        )
