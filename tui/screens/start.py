"""The start screen: the folder's tournaments, and ways to begin one."""

from pathlib import Path
from typing import TYPE_CHECKING, cast

from textual.app import ComposeResult
from textual.containers import VerticalGroup
from textual.widgets import Static

from touchmove.core.edits.event import new_tournament
from touchmove.core.language.messages import mark, tr
from touchmove.core.language.text import harmless, name_from_file, slug
from touchmove.core.model.typed import read_name
from touchmove.core.reports.table import Column, Row, Table, name_column
from touchmove.core.storage.creating import create, import_crosstable, import_report
from touchmove.core.storage.festival import Festival, festivals_in
from touchmove.core.storage.open_event import OpenEvent
from touchmove.core.storage.opening import is_report, is_season, season_files, tournament_files
from touchmove.core.storage.samples import SAMPLES, sample_copy
from touchmove.core.systems.registry import FORMATS, SQUARE_FORMAT, TABLE_FORMAT
from touchmove.tui.bindings import key, keys_of, own_bindings, spelled, unless
from touchmove.tui.dialogs.festival import enter_list
from touchmove.tui.dialogs.lists import LIST_SUFFIXES
from touchmove.tui.dialogs.menu import Item, choose
from touchmove.tui.dialogs.prompt import ask_path, ask_text
from touchmove.tui.look import lacks_signs
from touchmove.tui.screens.opened import Opened, free_path, start_from
from touchmove.tui.widgets.lines import content, entitle
from touchmove.tui.widgets.table import TableView
from touchmove.tui.widgets.view import View

if TYPE_CHECKING:
    from touchmove.core.storage.season import OpenSeason

_LOGO = """\
╶┬╴╭─╮╷ ╷╭─╴╷ ╷╭┬╮╭─╮╷ ╷╭─╴
 │ │ ││ ││  ├─┤││││ ││╭╯├─╴
 ╵ ╰─╯╰─╯╰─╴╵ ╵╵ ╵╰─╯╰╯ ╰─╴"""
_FEW_FILES = 5  # more take the room of the ways in, which the footer and the help still list
_WAYS_IN = {
    "new": mark("New tournament"),
    "following": mark("The next one, from the one chosen"),
    "festival": mark("New festival, from a list"),
    "season": mark("New season: a table and ratings"),
    "import_report": mark("Import a FIDE report (.trf)"),
    "calculator": mark("Calculator: who wins a crosstable?"),
    "demo": mark("Demo: a sample to play with"),
}


class Start(View[Opened]):
    heading = mark("Start")
    BINDINGS = [
        key("enter", "open", mark("Open the tournament"), mark("Open")),
        key("n", "new", mark("A new tournament"), mark("New")),
        key("N", "following", mark("The next event, with the chosen one's settings and players"), mark("Next")),
        key("s", "season", mark("A new season, with a table and club ratings over several events"), name="new_season"),
        key("f", "festival", mark("A new festival, from a list with sections"), mark("Festival")),
        key("i", "import_report", mark("Import a FIDE report"), mark("Import")),
        key("c", "calculator", mark("Type, paste or import a finished crosstable, and rank it"), mark("Calculator")),
        key("d", "demo", mark("Open a copy of a sample tournament"), mark("Demo")),
        key("q", "leave", mark("Quit"), mark("Quit"), name="quit"),
    ]

    def __init__(self) -> None:
        super().__init__()
        self.files = self._files_here()

    async def language_changed(self) -> None:
        self.files = self._files_here()
        await self.recompose()
        self.files.focus()

    def _files_here(self) -> TableView:
        rows = [
            Row((name, harmless(path.name), tr("read-only") if is_report(path) else ""), path)
            for path, name in tournament_files(Path())
        ]
        rows += [Row((name, f"{harmless(path.name)}/", tr("festival")), path) for path, name in festivals_in(Path())]
        rows += [Row((name, harmless(path.name), tr("season")), path) for path, name in season_files(Path())]
        columns = [name_column(tr("Event")), Column(tr("File"), "<", "faint", elastic=True), Column("", "<", "notice")]
        files = TableView("files", "framed" if rows else "panel")
        files.show(Table(columns, rows))
        files.instead = [] if rows else [tr("None yet. Press n to start one.")]
        files.styles.height = len(rows) + 3
        entitle(files, tr("In this folder"))
        return files

    def body(self) -> ComposeResult:
        keys = {binding.action: spelled(keys_of(binding, self.app.keymap)) for binding in own_bindings(Start)}
        ways = [
            span for action, way in _WAYS_IN.items() for span in ((f"\n{keys[action]}", "title"), (f"  {tr(way)}", ""))
        ]
        logo = "t o u c h m o v e" if lacks_signs() else _LOGO
        with VerticalGroup(id="welcome"):
            yield Static(content((logo, "title"), (f"\n{tr('Swiss · round robin · knockout')}", "faint")), id="logo")
            if len(self.files.table.rows) <= _FEW_FILES:
                yield Static(content(*ways), id="ways")
        yield VerticalGroup(self.files, id="folder")

    @unless(lambda start: "" if start.files.row else tr("n starts a new tournament"))
    async def action_open(self) -> None:
        if is_season(path := Path(str(self.files.selected))):
            from touchmove.core.storage.season import OpenSeason  # not needed to start

            await self._show_season(OpenSeason(path))
        elif path.is_dir():
            festival = Festival.opened(path, in_console=True)
            self.dismiss(Opened(festival.sections[0], festival=festival))
        else:
            self.dismiss(Opened(OpenEvent(path, in_console=True)))

    async def _show_season(self, season: "OpenSeason") -> None:
        from touchmove.tui.screens.season import SeasonScreen

        self.dismiss(await self.app.ask(SeasonScreen(season)))

    async def action_season(self) -> None:
        from touchmove.tui.screens.season import new_season

        await self._show_season(await new_season(self.app, Path()))

    @unless(lambda start: "" if start.files.row else tr("n starts a new tournament"))
    async def action_following(self) -> None:
        row = cast(Row, self.files.row)
        self.dismiss(await start_from(self.app, Path(str(row.key)), row.cells[0]))

    async def action_festival(self) -> None:
        async def named(text: str) -> str:
            return read_name(text)

        name = await ask_text(self.app, tr("Name of the festival"), named, hint=tr("it names the folder too"))
        festival = Festival(free_path(slug(name)[:60] or "festival", ""), in_console=True)
        if account := await enter_list(self.app, festival, name):
            self.dismiss(Opened(festival.sections[0], notes=tuple(account), festival=festival))

    async def action_new(self) -> None:
        async def named(text: str) -> Path:
            name = read_name(text)
            create(path := free_path(slug(name)[:60] or "tournament"), new_tournament(name))
            return path

        path = await ask_text(self.app, tr("Name of the event"), named, hint=tr("it names the file too"))
        self.app.say(tr("Created {file}. Type a player and Enter; Esc when all are in.", file=path))
        self.dismiss(Opened(OpenEvent(path, in_console=True), is_new=True))

    async def action_import_report(self) -> None:
        async def imported(source: Path) -> Opened:
            path = free_path(source.stem)
            _, notes = await self.app.work(tr("Importing"), lambda _: import_report(source, path), False)
            self.app.say(tr("Created {file}.", file=path))
            return Opened(OpenEvent(path, in_console=True), notes=tuple(notes))

        found = [path.suffix.lower() for path, _ in tournament_files(Path()) if is_report(path)]
        self.dismiss(
            await ask_path(self.app, tr("FIDE report"), imported, list(dict.fromkeys([".trf", ".txt", *found])))
        )

    async def action_calculator(self) -> None:
        async def imported(source: Path) -> Opened:
            path = free_path(source.stem)
            _, notes = await self.app.work(tr("Importing"), lambda _: import_crosstable(source, path), False)
            return Opened(OpenEvent(path, in_console=True), notes=tuple(notes))

        items = [
            Item(tr("Round by round"), TABLE_FORMAT.code, tr("as of a Swiss; type or paste it"), "r"),
            Item(tr("A square"), SQUARE_FORMAT.code, tr("as of a round robin; type or paste it"), "s"),
            Item(tr("From a file…"), "", key="f"),
        ]
        if format := await choose(self.app, tr("The crosstable"), items):
            create(path := free_path("crosstable"), new_tournament(name_from_file(path.stem), format))
            opened = Opened(OpenEvent(path, in_console=True))
        else:
            opened = await ask_path(self.app, tr("Crosstable"), imported, LIST_SUFFIXES)
        self.app.say(tr("Created {file}.", file=opened.event.path))
        self.dismiss(opened)

    async def action_demo(self) -> None:
        labels = {code: system.label for code, system in FORMATS.items()} | {"teams": mark("Team Swiss")}
        format = await choose(self.app, tr("Demo"), [Item(tr(labels[name]), name) for name in SAMPLES])
        self.dismiss(Opened(OpenEvent(sample_copy(format), in_console=True)))

    def action_leave(self) -> None:
        self.app.exit()
