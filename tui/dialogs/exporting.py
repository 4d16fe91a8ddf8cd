"""Printing and exporting: the view on screen, the other reports, and the FIDE report."""

from collections.abc import Callable, Iterable
from functools import partial
from pathlib import Path

from touchmove.core.edits.change import Question
from touchmove.core.formats.pgn import write_pgn
from touchmove.core.language.messages import ENGLISH, in_language, tr
from touchmove.core.language.text import slug
from touchmove.core.model.records import Tournament
from touchmove.core.reports.catalogue import REPORTS, report_names
from touchmove.core.reports.paper import as_pages, printing_language, with_footer
from touchmove.core.reports.table import Report
from touchmove.core.storage.exporting import SUFFIXES, print_text, rendered, write_export
from touchmove.tui.desk import Desk
from touchmove.tui.dialogs.ask import confirm
from touchmove.tui.dialogs.menu import Errand, Item, choose, choose_and_do


async def export(desk: Desk, in_view: Callable[[], Report | None], round: int) -> None:
    """Files go beside the tournament's, under a name made from the report's title."""
    tournament = desk.tournament

    def on_paper() -> Report:
        shown = in_view() or Report("", [])
        is_drawing = shown.tables and shown.tables[0].kind == "drawing"
        return REPORTS["bracket"](tournament, None) if is_drawing else shown  # the whole of it

    async def another() -> None:
        await export_named(
            desk,
            await choose(
                desk, tr("Reports"), [Item(tr(label), name) for name, label in report_names(tournament).items()]
            ),
            round,
        )

    title = on_paper().title
    items: list[Item[Errand]] = [
        *(ways_out(desk, lambda: [with_footer(tournament, on_paper(), round)]) if title else []),
        Item(
            tr("Match sheets…") if tournament.has_teams else tr("Result slips…"),
            partial(export_named, desk, "slips", round),
            key="s",
        ),
        Item(tr("Another report…"), another, key="r"),
        Item(
            tr("PGN headers"),
            partial(_save, desk, _beside(desk, f"-round-{round}.pgn"), lambda: write_pgn(tournament, round).encode()),
            key="g",
        ),
        Item(tr("FIDE report"), partial(_fide_report, desk, 2026), "TRF26", "f"),
        Item(tr("FIDE report"), partial(_fide_report, desk, 2016), "TRF16", "F"),
    ]
    await choose_and_do(desk, title or tr("Export"), items)


async def export_named(desk: Desk, name: str, round: int) -> None:
    def build() -> list[Report]:
        return [with_footer(desk.tournament, REPORTS[name](desk.tournament, round or None), round)]

    await choose_and_do(desk, build()[0].title, ways_out(desk, build))


def ways_out(
    desk: Desk, build: Callable[[], list[Report]], stem: Path | None = None, events: Iterable[Tournament] = ()
) -> list[Item[Errand]]:
    """Without a `stem`, a file goes beside the tournament's and is named after the report's title."""
    printing = printing_language(events or [desk.tournament])

    async def save(kind: str) -> None:
        language = ENGLISH if kind == "csv" else printing
        with in_language(language):
            reports = build()

        def contents() -> bytes:
            with in_language(language):
                return rendered(reports, kind)

        path = stem or _beside(desk, f"-{slug(reports[0].title)[:60]}")
        await _save(desk, path.with_name(path.name + SUFFIXES[kind]), contents)

    async def to_printer() -> None:
        with in_language(printing):
            text = as_pages(build())
        desk.say(
            tr("Sent to the printer: {job}", job=await desk.work(tr("Printing"), lambda _: print_text(text), False))
        )

    return [
        Item(tr("Print"), to_printer, tr("as text, through lp"), "p"),
        Item("HTML", partial(save, "html"), tr("prints on A4"), "h"),
        Item(tr("Text"), partial(save, "text"), key="t"),
        Item("CSV", partial(save, "csv"), tr("for a spreadsheet"), "c"),
    ]


def _beside(desk: Desk, ending: str) -> Path:
    source = desk.required_event.path
    return source.with_name(source.stem + ending)


async def _save(desk: Desk, path: Path, contents: Callable[[], bytes]) -> None:
    source = desk.open_event.path if desk.open_event else None
    data = await desk.work(tr("Exporting"), lambda _: contents())
    try:
        write_export(path, data, source, False)
    except Question as question:
        await confirm(desk, str(question))
        write_export(path, data, source, True)
    desk.say(tr("Wrote {file}", file=path), "good")


async def _fide_report(desk: Desk, edition: int) -> None:
    from touchmove.core.formats.trf import writer  # not needed to start

    tournament = desk.tournament
    writer.insist_on_players(tournament)
    if missing := writer.missing_for_rating(tournament):
        await confirm(desk, "\n".join([*missing, "", tr("Write the report all the same?")]), tr("Rating needs more"))
    ending = f"-trf{edition % 100}.trf" if edition < 2026 or desk.required_event.read_only else ".trf"
    await _save(desk, _beside(desk, ending), lambda: writer.write_trf(tournament, edition).encode())
