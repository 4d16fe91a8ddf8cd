"""The export command."""

from argparse import Namespace
from collections.abc import Callable, Iterable
from functools import partial

from touchmove.core.edits.change import Question
from touchmove.core.formats.pgn import write_pgn
from touchmove.core.formats.trf.writer import missing_for_rating, write_trf
from touchmove.core.language.messages import tr
from touchmove.core.language.text import harmless
from touchmove.core.model.errors import Refused
from touchmove.core.model.records import Tournament
from touchmove.core.reports.paper import printing_language, with_footer
from touchmove.core.reports.table import Report
from touchmove.core.storage.exporting import SUFFIXES, encoded, rendered, write_export
from touchmove.core.storage.opening import is_report, is_season, naming_the_file, read_report, read_tournament
from touchmove.core.systems.registry import system_of
from touchmove.tui.cli.reading import named_report, opened_festival, reports_of
from touchmove.tui.cli.terminal import asked_language, insist_on_agreement, language_of, warn


def export(options: Namespace) -> None:
    if options.to == "html" and not options.report and options.output.suffix.lower() not in (".html", ".htm"):
        _write_site(options)
    elif options.file.is_dir():
        _write(options, _of_a_festival(options))
    elif is_season(options.file):
        _write(options, _of_a_season(options))
    else:
        _export_one(options)
    warn(tr("Wrote {file}", file=harmless(str(options.output))))


def _of_a_festival(options: Namespace) -> bytes:
    if options.to not in SUFFIXES or not options.report:
        raise Refused(tr("of a whole festival, name a --report or a folder for its site; else name a section's file"))
    festival = opened_festival(options.file)
    build = partial(reports_of, festival, options.report.lower(), options.round)
    return _as_asked(options, [each.tournament for each in festival.sections], build, options.encoding)


def _of_a_season(options: Namespace) -> bytes:
    from touchmove.core.storage.season import OpenSeason
    from touchmove.tui.cli.season import report_named

    if options.to not in SUFFIXES:
        raise Refused(tr("a season is exported as text, csv or html"))
    names = [options.report] if options.report else ["standings", "ratings"] if options.to == "html" else ["standings"]
    builders = [report_named(options, name) for name in names]
    year = OpenSeason(options.file).year
    return _as_asked(options, year.events, lambda: [build(year) for build in builders], options.encoding)


def _as_asked(
    options: Namespace, events: Iterable[Tournament], build: Callable[[], list[Report]], encoding: str | None
) -> bytes:
    asked = asked_language(options)
    with language_of(options.to, asked or printing_language(events)):
        return rendered(build(), options.to, encoding, asked)


def _export_one(options: Namespace) -> None:
    tournament, encoding = _source(options)
    _insist_on_utf_8(options, encoding)
    with naming_the_file(options.file):
        data = _contents(tournament, options, encoding)
    _write(options, data)


def _insist_on_utf_8(options: Namespace, encoding: str | None) -> None:
    if encoding and options.to == "html" and encoded("é", encoding) != "é".encode():
        raise Refused(tr("web pages are always written in UTF-8; leave out --encoding"))


def _write_site(options: Namespace) -> None:
    from touchmove.core.storage.following import Publication  # brings Jinja, which is slow to import
    from touchmove.core.storage.site import write_site

    _insist_on_utf_8(options, _source(options)[1] if is_report(options.file) else options.encoding)
    publication = Publication(options.file, options.round, options.encoding, asked_language(options))
    _asking(options, partial(write_site, publication, options.output))


def _write(options: Namespace, data: bytes) -> None:
    _asking(options, partial(write_export, options.output, data, options.file))


def _asking(options: Namespace, write: Callable[[bool], object]) -> None:
    try:
        write(False)
    except Question as question:
        insist_on_agreement(str(question), options.yes)
        write(True)


def _source(options: Namespace) -> tuple[Tournament, str | None]:
    """And the encoding to write. A tournament file is always UTF-8, so there --encoding can only mean the export's."""
    if not is_report(options.file):
        return read_tournament(options.file), options.encoding
    report = read_report(options.file, options.encoding)
    warn(*report.notes)
    if options.encoding:
        warn(
            tr(
                "--encoding names that of the report that is read, and the export is in UTF-8. "
                "For another, import first."
            )
        )
    return report.tournament, None


def _contents(tournament: Tournament, options: Namespace, encoding: str | None) -> bytes:
    if options.to in ("trf", "trf16"):
        if missing := missing_for_rating(tournament):
            warn(tr("For rating, FIDE still needs more:"), *(f"- {line}" for line in missing))
        return encoded(write_trf(tournament, 2016 if options.to == "trf16" else 2026), encoding)
    if options.to == "pgn":
        return encoded(
            write_pgn(tournament, system_of(tournament).round_in_play if options.round is None else options.round),
            encoding,
        )
    names = [options.report or "standings"]
    if options.to == "html" and not options.report:
        from touchmove.core.reports.site.event import public_reports

        names = public_reports(tournament)

    def build() -> list[Report]:
        return [with_footer(tournament, named_report(tournament, name, options.round), options.round) for name in names]

    return _as_asked(options, [tournament], build, encoding)
