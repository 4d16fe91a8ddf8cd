"""The checker and the generator that FIDE asks of a tournament program (C.02.03 7)."""

from argparse import Namespace

from touchmove.core.language.messages import tr, trn
from touchmove.core.language.text import harmless
from touchmove.core.model.errors import Refused
from touchmove.core.model.records import Tournament
from touchmove.core.model.typed import whole_number
from touchmove.core.reports.check import pairing_differences, rank_differences
from touchmove.core.reports.table import Column, Report, Row, Table
from touchmove.core.storage.opening import has_report_name, is_report, naming_the_file, read_report, read_tournament
from touchmove.core.systems.registry import system_of
from touchmove.tui.cli.terminal import complain, language_of, progress_bar, show


def check(options: Namespace) -> int:
    """A file that cannot be read does not stop the others from being checked."""
    status, rows = 0, []
    for path in options.files:
        try:
            report = read_report(path, options.encoding) if is_report(path) else None
            tournament = report.tournament if report else read_tournament(path)
        except Refused as error:
            complain(error)
            status = 2
            continue
        stated, starting_ranks = (report.stated_ranks, report.starting_ranks) if report else ({}, {})
        with language_of(options.format):
            found = [*pairing_differences(tournament, starting_ranks), *rank_differences(tournament, stated)]
        if found:
            status = max(status, 1)
        rows += [Row((harmless(str(path)), line)) for line in found]
        if options.format == "text":
            lines = found or [_all_is_well(tournament, with_ranks=bool(stated))]
            print("\n".join(f"{harmless(str(path))}: {line}" for line in lines))
    if options.format != "text":
        show(lambda: _differences(rows), options)
    return status


def _all_is_well(tournament: Tournament, with_ranks: bool) -> str:
    if not system_of(tournament).replays:
        return tr("ok, no Swiss rounds and the ranks") if with_ranks else tr("ok, no Swiss rounds")
    if with_ranks:
        return trn("ok, {count} round and the ranks", "ok, {count} rounds and the ranks", tournament.current)
    return trn("ok, {count} round", "ok, {count} rounds", tournament.current)


def _differences(rows: list[Row]) -> Report:
    table = Table([Column("File"), Column("Difference")], rows)  # not translated: only CSV has these headings
    return Report("", [table], data=lambda: [dict(zip(("file", "difference"), row.cells)) for row in rows])


def _figures(text: str, count: int, option: str) -> list[int]:
    if len(parts := text.split("-")) != count:
        raise Refused(tr("{option} takes {count} numbers with hyphens between them", option=option, count=count))
    return [whole_number(part, option) for part in parts]


def simulate_(options: Namespace) -> None:
    from touchmove.core.formats.trf.writer import write_trf
    from touchmove.core.simulation.events import Chances, Ratings, simulate
    from touchmove.core.storage.creating import create, create_file
    from touchmove.tui.cli.entering import field_facts, say_created, with_rules

    blank = with_rules(f"Simulation {options.seed}", options)  # not translated: a seed always gives the same file
    half, zero, full = _figures(options.bye_kinds, 3, "--bye-kinds")
    chances = Chances(options.forfeits, options.byes, options.withdrawals, (half, zero, full), options.odd_results)
    span = _figures(options.ratings, 2, "--ratings") if options.ratings else None
    ratings = Ratings((span[0], span[1]) if span else None, options.unrated_players)
    with naming_the_file(options.output):
        if options.output.exists():
            raise Refused(tr("the file exists already, and is left as it is"))
        tournament = simulate(blank.event, options.players, options.seed, chances, blank.scoring, progress_bar, ratings)
    progress_bar(1, 1)
    if has_report_name(options.output):
        create_file(options.output, write_trf(tournament).encode())
    else:
        create(options.output, tournament)
    say_created(options.output, [*field_facts(tournament), trn("{count} round", "{count} rounds", tournament.current)])
