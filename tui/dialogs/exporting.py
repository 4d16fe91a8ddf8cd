"""Printing and exporting: the view on screen, the other reports, and the FIDE report."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from touchmove.core.edits.change import Question
from touchmove.core.formats.pgn import write_pgn
from touchmove.core.language.text import slug
from touchmove.core.reports.catalogue import REPORTS
from touchmove.core.reports.render import as_text
from touchmove.core.reports.table import Report
from touchmove.core.storage.exporting import SUFFIXES, print_text, rendered, write_export
from touchmove.core.systems.registry import system_of
from touchmove.tui.screens.screen import RoundScreen
from touchmove.tui.widgets.ask import Ask
from touchmove.tui.widgets.menu import Item, Menu

if TYPE_CHECKING:
    from touchmove.tui.console import Console


def offer(console: "Console", report: Report | None = None) -> None:
    """Files go beside the tournament's, under a name made from the report's title."""
    tournament, screen = console.tournament, console.screen
    round = (
        min(screen.round, len(tournament.rounds))
        if isinstance(screen, RoundScreen)
        else system_of(tournament).round_in_play
    )
    shown = report or console.top.report() or screen.report()
    if shown and shown.tables and shown.tables[0].kind == "drawing":  # on paper, the whole bracket
        shown = REPORTS["bracket"](tournament, None)
    items = _ways_out(console, shown) if shown and shown.title else []
    if report is None:
        others = [Item(name.replace("-", " ").capitalize(), partial(_other, console, name, round)) for name in REPORTS]
        items += [
            Item("Result slips…", partial(_other, console, "slips", round), key="s"),
            Item("Another report…", lambda: console.open(Menu(console, "Reports", others)), key="r"),
            Item(
                "PGN headers",
                partial(_save, console, f"-round-{round}.pgn", lambda: write_pgn(tournament, round).encode()),
                key="g",
            ),
            Item("FIDE report", partial(_fide_report, console, 2026), "TRF26", "f"),
            Item("FIDE report", partial(_fide_report, console, 2016), "TRF16", "F"),
        ]
    console.open(Menu(console, shown.title if shown and shown.title else "Export", items))


def _ways_out(console: "Console", report: Report) -> list[Item]:
    def save(kind: str) -> Callable[[], None]:
        return partial(_save, console, f"-{slug(report.title)[:60]}{SUFFIXES[kind]}", partial(rendered, [report], kind))

    def to_printer() -> None:
        console.run(
            "Printing",
            lambda _: print_text(as_text(report)),
            lambda said: console.say(f"Sent to the printer: {said}"),
        )

    return [
        Item("Print", to_printer, "as text, through lp", "p"),
        Item("HTML", save("html"), "prints on A4", "h"),
        Item("Text", save("text"), key="t"),
        Item("CSV", save("csv"), "for a spreadsheet", "c"),
    ]


def _other(console: "Console", name: str, round: int) -> None:
    offer(console, REPORTS[name](console.tournament, round or None))


def _save(console: "Console", ending: str, contents: Callable[[], bytes]) -> None:
    source = console.required_event.path
    path = source.with_name(source.stem + ending)

    def write(data: bytes, agreed: bool = False) -> None:
        try:
            write_export(path, data, source, agreed)
        except Question as question:
            console.open(Ask(console, str(question), partial(write, data, True)))
        else:
            console.say(f"Wrote {path}", "good")

    console.run("Exporting", lambda _: contents(), write)


def _fide_report(console: "Console", edition: int) -> None:
    from touchmove.core.formats.trf.writer import (  # not needed to start
        insist_on_players,
        missing_for_rating,
        write_trf,
    )

    tournament = console.tournament
    insist_on_players(tournament)
    ending = f"-trf{edition % 100}.trf" if edition < 2026 or console.required_event.read_only else ".trf"
    write = partial(_save, console, ending, lambda: write_trf(tournament, edition).encode())
    if missing := missing_for_rating(tournament):
        console.open(
            Ask(
                console,
                "\n".join([*missing, "", "Write the report all the same?"]),
                write,
                "Rating needs more",
            )
        )
    else:
        write()
