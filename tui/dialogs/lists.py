"""Many players at once: pasted, or imported with a preview."""

import re
from collections.abc import Callable
from functools import partial
from pathlib import Path

from textual.app import ComposeResult

from touchmove.core.edits import enrolment
from touchmove.core.edits.refresh import take_ratings
from touchmove.core.formats.dates import DayOrder
from touchmove.core.formats.lists.columns import ELO_BESIDE_ID, READ_TOGETHER, columns_of, find_layout
from touchmove.core.formats.lists.desk import DESK_FIELDS
from touchmove.core.formats.lists.headings import FIELDS, TEAM_FIELDS
from touchmove.core.formats.lists.players import read_players
from touchmove.core.formats.lists.reading import sheets_with_players
from touchmove.core.formats.lists.rows import FIELD_NAMES
from touchmove.core.formats.lists.sheets import Sheet, Source, read_source, text_sheet
from touchmove.core.language.lists import listed
from touchmove.core.language.messages import mark, tr
from touchmove.core.language.text import harmless
from touchmove.core.model.errors import Refused
from touchmove.core.model.records import Player
from touchmove.core.reports.table import Column, Row, Table, cell, name_column, whole
from touchmove.core.storage.looking_up import look_up, typed_player
from touchmove.core.storage.opening import is_earlier_event, naming_the_file
from touchmove.tui.bindings import key, unless
from touchmove.tui.desk import Desk
from touchmove.tui.dialogs.making import make
from touchmove.tui.dialogs.menu import Item, choose
from touchmove.tui.dialogs.page import page_of_notes
from touchmove.tui.dialogs.player import offer_renumbering
from touchmove.tui.dialogs.prompt import ask_path, ask_text
from touchmove.tui.dialogs.rating_list import Differences
from touchmove.tui.widgets.lines import entitle
from touchmove.tui.widgets.table import TableView
from touchmove.tui.widgets.view import Dialog

LIST_SUFFIXES = (".csv", ".tsv", ".txt", ".xlsx", ".xls", ".ods")


async def paste_list(desk: Desk, text: str, team: str = "") -> None:
    """Lines such as one types are added at once, to the team if one is named. A table gets the preview."""
    sheet, event = text_sheet(text), desk.tournament.event
    if find_layout(sheet, event).header >= 0 or max(map(len, sheet.rows), default=0) > 2:
        desk.push_screen(ListPreview(tr("Pasted list"), Source([sheet], [])))
        return
    if event.boards and not team:
        raise Refused(tr("nobody was added. Paste a table with a Team column, or press a on a team first"))
    players = []
    for number, line in enumerate(text.replace(";", " ").splitlines(), 1):
        try:
            players += [typed_player(event, line)._replace(team=team)] if line.strip() else []
        except Refused as error:
            raise Refused(tr("nobody was added. Line {line}: {problem}", line=number, problem=error)) from None
    await make(desk, partial(enrolment.add_list, players=players))


async def import_list(desk: Desk) -> None:
    async def preview(path: Path) -> None:
        if is_earlier_event(path):
            await _add_from_earlier(desk, path)
            return
        with naming_the_file(path):
            source = await desk.work(tr("Reading the list"), lambda _: read_source(path))
            desk.push_screen(ListPreview(harmless(path.name), source, path))

    await ask_path(desk, tr("List of players"), preview, LIST_SUFFIXES, (".toml", ".trf"))


async def _add_from_earlier(desk: Desk, path: Path) -> None:
    from touchmove.core.storage.earlier import carried_over, entrants_of  # not needed to start

    earlier, _ = await desk.work(tr("Reading the players"), lambda _: carried_over(path, ""))
    await _add_and_offer_ratings(desk, entrants_of(earlier, desk.tournament.has_teams))


async def _add_and_offer_ratings(desk: Desk, players: list[Player], added: Callable[[], object] = lambda: None) -> None:
    updates = enrolment.new_ratings(desk.tournament, players)
    await make(desk, partial(enrolment.add_list, players=players))
    added()
    if updates and (accepted := await desk.answer_of(Differences(tr("The list has other ratings"), updates, []))):
        await make(desk, partial(take_ratings, accepted=accepted))
        await offer_renumbering(desk)


def _with_keys(message: str) -> str:
    """The console's keys in place of the command line's options, which are the same in every language."""
    for option, letter in (r"--column( \S+=[\w-]+)?", "c"), ("--dates", "d"), ("--encoding", "E"):
        message = re.sub(option, tr("the key {key}", key=letter), message)
    return message


def _short_name(field: str) -> str:
    return tr(FIELD_NAMES["fide_rating" if field == ELO_BESIDE_ID else field])


class ListPreview(Dialog[None]):
    """Which column is what, above the players that this gives and all that there is to say of them."""

    heading = mark("Importing a list")
    manual_page = "importing"
    has_sections = False
    BINDINGS = [
        key("enter", "add_listed", mark("Add the new players"), mark("Import")),
        key("c,space", "change_column", mark("Say what this column holds"), mark("Change column")),
        key("s", "choose_sheet", mark("Another sheet of the workbook"), mark("Sheet")),
        key("w", "show_account", mark("All that was read, left, skipped or assumed"), mark("What was left")),
        key("d", "turn_dates", mark("Whether 01/02/2010 has the day or the month first"), mark("Dates")),
        key("t", "turn_headings", mark("Whether the top row holds headings, if none is recognised")),
        key("E", "choose_encoding", mark("Read the file in another encoding")),
        key("escape", "import_nothing", mark("Import nothing"), mark("Cancel")),
        key("pageup", "page_up", mark("The players, a page up"), first=True),
        key("pagedown", "page_down", mark("The players, a page down"), first=True),
    ]

    def __init__(self, name: str, source: Source, path: Path | None = None) -> None:
        super().__init__()
        self.list_name, self.source, self.path = name, source, path
        self.mapping, self.preview = TableView("mapping", "framed"), TableView(classes="panel", has_cursor=False)
        self._load(sheets_with_players(source)[0])

    def body(self) -> ComposeResult:
        yield from (self.mapping, self.preview)

    def _load(self, sheet: Sheet) -> None:
        self.sheet, self.reading_as = sheet, find_layout(sheet, self.tournament.event, has_sections=self.has_sections)
        title = tr("{file}, sheet {sheet}", file=self.list_name, sheet=sheet.name) if sheet.name else self.list_name
        entitle(self.mapping, title)
        self._read()

    def _read(self) -> None:
        reading = read_players(self.sheet, self.reading_as, partial(look_up, self.tournament.event))
        self.entries = [] if reading.problems else reading.entries
        self.players = [entry.player for entry in self.entries]
        self.problem = _with_keys("\n".join(reading.problems[:30]))
        warnings = [_with_keys(line) for line in (*self.source.notes, *reading.warnings)]
        if others := [f"'{each.name}'" for each in sheets_with_players(self.source) if each is not self.sheet]:
            warnings.insert(0, self._note_on_sheets(listed(others)))
        self.account = [*reading.columns, *warnings]
        self.account += [] if self.has_sections else enrolment.remarks(self.tournament, reading.entries)
        self.preview.remarks = [(self.problem, "bad")] if self.problem else [(line, "notice") for line in warnings]
        self.preview.more_remarks = tr("There is more; w shows it all.")
        self._show_players()
        self._show_mapping()

    def _note_on_sheets(self, others: str) -> str:
        return tr("Players on other sheets are not imported with these; s goes to {sheets}.", sheets=others)

    def _show_mapping(self) -> None:
        rows = []
        for column, field in zip(columns_of(self.sheet, self.reading_as.header), self.reading_as.fields):
            meaning = cell(_short_name(field), "good") if field else cell(tr("not read"), "faint")
            first = " | ".join(harmless(" ".join(each[:90].split())) for each in column.cells[:8] if each.strip())
            rows.append(Row((column.heading[:60], meaning, first[:90]), column.index))
        columns = [name_column(tr("Heading")), Column(tr("Read as"), "<"), Column(tr("First rows"), "<", "faint", True)]
        self.mapping.show(Table(columns, rows))
        self.mapping.styles.height = len(rows) + 3

    def _show_players(self) -> None:
        if not self.players:
            self.preview.show(Table())
            entitle(self.preview, tr("Nothing can be imported yet"))
            return
        verdicts = enrolment.sift(self.tournament, self.players)
        remarks = {verdict: tr(name) for verdict, name in enrolment.VERDICT_NAMES.items()}
        remarked_first = sorted(zip(self.players, verdicts), key=lambda pair: pair[1] == enrolment.Verdict.NEW)
        shown = [
            Row((p.titled_name, whole(p.rating), whole(p.fide_rating), p.born, p.team or p.club, remarks[verdict]))
            for p, verdict in remarked_first
        ]
        columns = [name_column(), *(Column(heading, spare=True, least=4) for heading in (tr("Rating"), "FIDE"))]
        columns += (
            Column(tr("Born"), "<", spare=True),
            Column(tr("Team") if self.tournament.has_teams else tr("Club"), "<", spare=True),
            Column("", "<", "notice"),
        )
        self.preview.show(Table(columns, shown))
        entitle(self.preview, tr("{new} new of {count}", new=sum(each.is_new for each in verdicts), count=len(shown)))

    @unless(lambda preview: preview.problem)
    async def action_add_listed(self) -> None:
        await _add_and_offer_ratings(self.app, self.players, self.dismiss)

    @unless(lambda preview: "" if preview.mapping.row else tr("the list is empty"))
    async def action_change_column(self) -> None:
        known = [*TEAM_FIELDS, *FIELDS] if self.tournament.has_teams else [*FIELDS, *DESK_FIELDS]
        known += ["section"] if self.has_sections else []
        items = [Item(tr("not read"), ""), *(Item(tr(FIELD_NAMES[field]), field) for field in known)]
        field = await choose(self.app, tr("This column holds"), items)
        fields = ["" if own == field and field not in READ_TOGETHER else own for own in self.reading_as.fields]
        fields[self.mapping.cursor] = field
        self.reading_as = self.reading_as._replace(fields=tuple(fields))
        self._read()

    @unless(lambda preview: "" if preview.source.sheets[1:] else tr("the list has one sheet only"))
    async def action_choose_sheet(self) -> None:
        self._load(await choose(self.app, tr("Sheets"), [Item(sheet.name, sheet) for sheet in self.source.sheets]))

    def action_show_account(self) -> None:
        lines = [*filter(None, self.problem.split("\n")), *self.account]
        self.app.push_screen(page_of_notes(self.list_name, lines))

    def action_turn_dates(self) -> None:
        order: DayOrder = "month-first" if self.reading_as.dates == "day-first" else "day-first"
        self.reading_as = self.reading_as._replace(dates=order)
        self.app.say(tr("Dates are read day-first.") if order == "day-first" else tr("Dates are read month-first."))
        self._read()

    def action_turn_headings(self) -> None:
        self.reading_as = self.reading_as._replace(header=0 if self.reading_as.header < 0 else -1)
        self._read()

    @unless(lambda preview: "" if preview.path else tr("this list was pasted"))
    async def action_choose_encoding(self) -> None:
        async def read_again(name: str) -> None:
            self.source = read_source(self.path or Path(), name.strip() or None)
            self._load(sheets_with_players(self.source)[0])

        await ask_text(self.app, tr("Encoding"), read_again, hint=tr("such as cp1250, cp1251 or mac_roman"))

    def action_page_up(self) -> None:
        self.preview.action_page_up()

    def action_page_down(self) -> None:
        self.preview.action_page_down()

    def action_import_nothing(self) -> None:
        self.dismiss()
