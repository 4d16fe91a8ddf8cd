"""The start screen: the folder's tournaments, and ways to begin one."""

from functools import cached_property, partial
from itertools import count
from pathlib import Path

from touchmove.core.edits.event import new_tournament
from touchmove.core.language.messages import tr
from touchmove.core.language.text import harmless, slug
from touchmove.core.model.typed import read_name
from touchmove.core.reports.table import Column, Report, Row, Table, name_column, paragraph
from touchmove.core.storage.creating import create, import_report
from touchmove.core.storage.open_event import OpenEvent
from touchmove.core.storage.opening import is_report, tournament_files
from touchmove.core.storage.samples import SAMPLES, sample_copy
from touchmove.core.systems.registry import FORMATS
from touchmove.tui.keys import key
from touchmove.tui.paint import Line, block, boxed, fit
from touchmove.tui.widgets.grid import ListPane
from touchmove.tui.widgets.menu import Item, Menu
from touchmove.tui.widgets.page import Page
from touchmove.tui.widgets.prompt import PathPrompt, Prompt

_WAYS_IN = {"n": "New tournament", "i": "Import a FIDE report (.trf)", "d": "Demo: a sample to play with"}


def _free_path(stem: str) -> Path:
    names = (f"{stem}-{number}.toml" if number > 1 else f"{stem}.toml" for number in count(1))
    return next(path for name in names if not (path := Path(name)).exists())


class Start(ListPane):
    title = "Start"
    modal = False

    @cached_property
    def _files(self) -> Table:
        rows = [
            Row((name, harmless(path.name), "read-only" if is_report(path) else ""), path)
            for path, name in tournament_files(Path())
        ]
        return Table(
            [name_column("Event"), Column("File", "<", "faint", elastic=True), Column("", "<", "notice")],
            rows,
        )

    def table(self) -> Table:
        return self._files

    def margin(self) -> int:
        return 10

    @key(
        "enter",
        "Open",
        "Open the tournament",
        lambda start: "" if start.grid.row else "n starts a new tournament",
    )
    def open_file(self) -> None:
        self.console.sit_at(OpenEvent(Path(str(self.grid.selected)), in_console=True))

    @key("n", "New", "A new tournament")
    def new(self) -> None:
        def named(text: str) -> None:
            name = read_name(text)
            create(path := _free_path(slug(name)[:60] or "tournament"), new_tournament(name))
            self.console.sit_at(OpenEvent(path, in_console=True))
            self.console.setup.add()
            self.console.say(f"Created {path}. Type a player and Enter; Esc when all are in.")

        self.console.open(Prompt(self.console, "Name of the event", named, hint="it names the file too"))

    @key("i", "Import", "Import a FIDE report")
    def import_(self) -> None:
        def chosen(source: Path) -> None:
            _, notes = import_report(source, path := _free_path(source.stem))
            self.console.sit_at(OpenEvent(path, in_console=True))
            self.console.say(f"Created {path}.")
            if notes:
                self.console.open(
                    Page(
                        self.console,
                        Report("What had to be interpreted", [paragraph("", note) for note in notes]),
                    )
                )

        found = [path.suffix.lower() for path, _ in tournament_files(Path()) if is_report(path)]
        self.console.open(
            PathPrompt(self.console, "FIDE report", chosen, list(dict.fromkeys([".trf", ".txt", *found])))
        )

    @key("d", "Demo", "Open a copy of a sample tournament")
    def demo(self) -> None:
        def open_sample(format: str) -> None:
            self.console.sit_at(OpenEvent(sample_copy(format), in_console=True))

        items = [Item(tr(FORMATS[format].label), partial(open_sample, format)) for format in SAMPLES]
        self.console.open(Menu(self.console, "Demo", items))

    @key("q", "Quit", "Quit")
    def quit(self) -> None:
        self.console.anywhere.quit()

    def paint(self, under: list[Line], width: int, height: int) -> list[Line]:
        inner = min(width - 4, 76)
        lines: list[Line] = [[], [(fit("t o u c h m o v e", inner, "^"), "title")]]
        lines += [[(fit("Swiss · round robin · knockout", inner, "^"), "faint")], []]
        margin = " " * max(0, (inner - 32) // 2)
        lines += [[(margin, ""), (f" {key} ", "title"), (f" {way}", "")] for key, way in _WAYS_IN.items()] + [[]]
        rows = len(self.table().rows)
        box = max(4, min(rows + 3, height - len(lines)))
        files = self.grid.paint(inner - 2, box - 2) if rows else [[(" None yet. Press n to start one.", "faint")]]
        lines += boxed(files, inner, box if rows else 3, "In this folder", active=bool(rows))
        lines[:0] = [[]] * ((height - len(lines)) // 4)
        return block([[(" " * ((width - inner) // 2), ""), *line] for line in lines], width, height)
