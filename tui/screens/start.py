"""The start screen: the folder's tournaments, and ways to begin one."""

from itertools import count
from pathlib import Path
from typing import NamedTuple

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
from touchmove.core.storage.opening import is_report, tournament_files
from touchmove.core.storage.samples import SAMPLES, sample_copy
from touchmove.core.systems.registry import FORMATS, SQUARE_FORMAT, TABLE_FORMAT
from touchmove.tui.bindings import key, keys_of, own_bindings, spelled, unless
from touchmove.tui.dialogs.festival import enter_list
from touchmove.tui.dialogs.lists import LIST_SUFFIXES
from touchmove.tui.dialogs.menu import Item, choose
from touchmove.tui.dialogs.prompt import ask_path, ask_text
from touchmove.tui.look import lacks_signs
from touchmove.tui.widgets.lines import content, entitle
from touchmove.tui.widgets.table import TableView
from touchmove.tui.widgets.view import View

_LOGO = """\
╶┬╴╭─╮╷ ╷╭─╴╷ ╷╭┬╮╭─╮╷ ╷╭─╴
 │ │ ││ ││  ├─┤││││ ││╭╯├─╴
 ╵ ╰─╯╰─╯╰─╴╵ ╵╵ ╵╰─╯╰╯ ╰─╴"""
_WAYS_IN = {
    "new": mark("New tournament"),
    "festival": mark("New festival, from a list"),
    "import_report": mark("Import a FIDE report (.trf)"),
    "calculator": mark("Calculator: who wins a crosstable?"),
    "demo": mark("Demo: a sample to play with"),
}


class Opened(NamedTuple):
    event: OpenEvent
    is_new: bool = False  # its players come next
    notes: tuple[str, ...] = ()  # what an import had to interpret
    festival: Festival | None = None


def _free_path(stem: str, suffix: str = ".toml") -> Path:
    names = (f"{stem}-{number}{suffix}" if number > 1 else f"{stem}{suffix}" for number in count(1))
    return next(path for name in names if not (path := Path(name)).exists())


class Start(View[Opened]):
    heading = mark("Start")
    BINDINGS = [
        key("enter", "open", mark("Open the tournament"), mark("Open")),
        key("n", "new", mark("A new tournament"), mark("New")),
        key("f", "festival", mark("A new festival, from a list with sections"), mark("Festival")),
        key("i", "import_report", mark("Import a FIDE report"), mark("Import")),
        key("c", "calculator", mark("Type, paste or import a finished crosstable, and rank it"), mark("Calculator")),
        key("d", "demo", mark("Open a copy of a sample tournament"), mark("Demo")),
        key("q", "leave", mark("Quit"), mark("Quit"), name="quit"),
    ]

    def __init__(self) -> None:
        super().__init__()
        rows = [
            Row((name, harmless(path.name), tr("read-only") if is_report(path) else ""), path)
            for path, name in tournament_files(Path())
        ]
        rows += [Row((name, f"{harmless(path.name)}/", tr("festival")), path) for path, name in festivals_in(Path())]
        columns = [name_column(tr("Event")), Column(tr("File"), "<", "faint", elastic=True), Column("", "<", "notice")]
        self.files = TableView("files", "framed" if rows else "panel")
        self.files.show(Table(columns, rows))
        self.files.instead = [] if rows else [tr("None yet. Press n to start one.")]
        self.files.styles.height = len(rows) + 3
        entitle(self.files, tr("In this folder"))

    def body(self) -> ComposeResult:
        keys = {binding.action: spelled(keys_of(binding, self.app.keymap)) for binding in own_bindings(Start)}
        ways = [
            span for action, way in _WAYS_IN.items() for span in ((f"\n{keys[action]}", "title"), (f"  {tr(way)}", ""))
        ]
        logo = "t o u c h m o v e" if lacks_signs() else _LOGO
        with VerticalGroup(id="welcome"):
            yield Static(content((logo, "title"), (f"\n{tr('Swiss · round robin · knockout')}", "faint")), id="logo")
            yield Static(content(*ways), id="ways")
        yield VerticalGroup(self.files, id="folder")

    @unless(lambda start: "" if start.files.row else tr("n starts a new tournament"))
    def action_open(self) -> None:
        if (path := Path(str(self.files.selected))).is_dir():
            festival = Festival.opened(path, in_console=True)
            self.dismiss(Opened(festival.sections[0], festival=festival))
        else:
            self.dismiss(Opened(OpenEvent(path, in_console=True)))

    async def action_festival(self) -> None:
        async def named(text: str) -> str:
            return read_name(text)

        name = await ask_text(self.app, tr("Name of the festival"), named, hint=tr("it names the folder too"))
        festival = Festival(_free_path(slug(name)[:60] or "festival", ""), in_console=True)
        if account := await enter_list(self.app, festival, name):
            self.dismiss(Opened(festival.sections[0], notes=tuple(account), festival=festival))

    async def action_new(self) -> None:
        async def named(text: str) -> Path:
            name = read_name(text)
            create(path := _free_path(slug(name)[:60] or "tournament"), new_tournament(name))
            return path

        path = await ask_text(self.app, tr("Name of the event"), named, hint=tr("it names the file too"))
        self.app.say(tr("Created {file}. Type a player and Enter; Esc when all are in.", file=path))
        self.dismiss(Opened(OpenEvent(path, in_console=True), is_new=True))

    async def action_import_report(self) -> None:
        async def imported(source: Path) -> Opened:
            path = _free_path(source.stem)
            _, notes = await self.app.work(tr("Importing"), lambda _: import_report(source, path), False)
            self.app.say(tr("Created {file}.", file=path))
            return Opened(OpenEvent(path, in_console=True), notes=tuple(notes))

        found = [path.suffix.lower() for path, _ in tournament_files(Path()) if is_report(path)]
        self.dismiss(
            await ask_path(self.app, tr("FIDE report"), imported, list(dict.fromkeys([".trf", ".txt", *found])))
        )

    async def action_calculator(self) -> None:
        async def imported(source: Path) -> Opened:
            path = _free_path(source.stem)
            _, notes = await self.app.work(tr("Importing"), lambda _: import_crosstable(source, path), False)
            return Opened(OpenEvent(path, in_console=True), notes=tuple(notes))

        items = [
            Item(tr("Round by round"), TABLE_FORMAT.code, tr("as of a Swiss; type or paste it"), "r"),
            Item(tr("A square"), SQUARE_FORMAT.code, tr("as of a round robin; type or paste it"), "s"),
            Item(tr("From a file…"), "", key="f"),
        ]
        if format := await choose(self.app, tr("The crosstable"), items):
            create(path := _free_path("crosstable"), new_tournament(name_from_file(path.stem), format))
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
