"""The export command."""

from argparse import Namespace

from touchmove.core.edits.change import Question
from touchmove.core.formats.pgn import write_pgn
from touchmove.core.formats.trf.writer import missing_for_rating, write_trf
from touchmove.core.model import Tournament
from touchmove.core.storage.exporting import rendered, write_export
from touchmove.core.storage.opening import blaming, read_tournament
from touchmove.core.text import harmless
from touchmove.tui.cli.reading import named_report
from touchmove.tui.cli.terminal import insist_on_agreement, warn


def export(options: Namespace) -> None:
    tournament = read_tournament(options.file, options.encoding)
    if options.to == "html" and not options.report and options.output.suffix.lower() not in (".html", ".htm"):
        from touchmove.core.reports.site import write_site

        write_site(tournament, options.output)
    else:
        with blaming(options.file):
            data = _contents(tournament, options)
        try:
            write_export(options.output, data, options.file)
        except Question as question:
            insist_on_agreement(str(question), options.yes)
            write_export(options.output, data, options.file, agreed=True)
    warn(f"Wrote {harmless(str(options.output))}")


def _contents(tournament: Tournament, options: Namespace) -> bytes:
    if options.to in ("trf", "trf16"):
        if missing := missing_for_rating(tournament):
            warn("For rating, FIDE still needs more:", *(f"- {line}" for line in missing))
        return write_trf(tournament, 2016 if options.to == "trf16" else 2026).encode()
    if options.to == "pgn":
        return write_pgn(tournament, tournament.current if options.round is None else options.round).encode()
    names = [options.report or "standings"]
    if options.to == "html" and not options.report:
        from touchmove.core.reports.site import public_reports

        names = public_reports(tournament)
    return rendered([named_report(tournament, name, options.round) for name in names], options.to)
