"""The checker and the generator that FIDE asks of a tournament program (C.02.03 7)."""

from argparse import Namespace

from touchmove.core.language.lists import counted
from touchmove.core.language.text import harmless
from touchmove.core.model.errors import Refused
from touchmove.core.reports.check import pairing_differences, rank_differences
from touchmove.core.reports.table import Column, Report, Row, Table
from touchmove.core.storage.opening import has_report_name, is_report, naming_the_file, read_report, read_tournament
from touchmove.core.systems.registry import system_of
from touchmove.tui.cli.terminal import complain, progress_bar, show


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
        found = [*pairing_differences(tournament, starting_ranks), *rank_differences(tournament, stated)]
        status = max(status, bool(found))
        rounds = counted(tournament.current, "round") if system_of(tournament).pairs_by_score else "no Swiss rounds"
        lines = found or [f"ok, {rounds}{' and the ranks' * bool(stated)}"]
        rows += [Row((harmless(str(path)), line)) for line in found]
        if options.format == "text":
            print("\n".join(f"{harmless(str(path))}: {line}" for line in lines))
    if options.format != "text":
        table = Table([Column("File"), Column("Difference")], rows)
        show(
            Report("", [table], data=lambda: [dict(zip(("file", "difference"), row.cells)) for row in rows]),
            options.format,
        )
    return status


def simulate_(options: Namespace) -> None:
    from touchmove.core.formats.trf.writer import write_trf
    from touchmove.core.pairing.round_limits import most_rounds
    from touchmove.core.simulation.events import Chances, simulate
    from touchmove.core.storage.creating import create, create_file
    from touchmove.tui.cli.entering import with_rules

    blank = with_rules(f"Simulation {options.seed}", options)
    chances = Chances(options.forfeits, options.byes, options.withdrawals)
    with naming_the_file(options.output):
        if options.output.exists():
            raise Refused("the file exists already, and is left as it is")
        if not all(0 <= chance <= 100 for chance in chances):
            raise Refused("a percentage must be from 0 to 100")
        if options.players > 1 and (options.rounds or 0) > most_rounds(options.players):
            raise Refused(
                f"{options.players} players can play {counted(most_rounds(options.players), 'round')} at most"
            )
        tournament = simulate(blank.event, options.players, options.seed, chances, blank.scoring, progress_bar)
    progress_bar(1, 1)
    if has_report_name(options.output):
        create_file(options.output, write_trf(tournament).encode())
    else:
        create(options.output, tournament)
    print(f"Created {harmless(str(options.output))}: {options.players} players, {counted(tournament.current, 'round')}")
