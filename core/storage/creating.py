"""New files, which never take the place of one that exists."""

import os
from pathlib import Path

from touchmove.core.edits.change import with_log_entry
from touchmove.core.edits.summary import bilingual, for_the_log
from touchmove.core.formats.toml.reader import Document
from touchmove.core.formats.toml.writer import write_toml
from touchmove.core.language.lists import listed, place_name
from touchmove.core.language.messages import tr, trn
from touchmove.core.language.text import name_from_file
from touchmove.core.model.errors import Refused
from touchmove.core.model.records import LogEntry, Tournament
from touchmove.core.storage.disk import locked, replace_file
from touchmove.core.storage.opening import has_report_name, naming_the_file, read_report
from touchmove.core.storage.private import PrivateFolder
from touchmove.core.systems.registry import system_of
from touchmove.core.systems.tiebreak_order import order_of


def create(path: Path, tournament: Tournament) -> None:
    if has_report_name(path):
        with naming_the_file(path):
            raise Refused(tr("that is the name of a FIDE report; a tournament file ends in .toml"))
    create_file(path, write_toml(Document(tournament)))
    with naming_the_file(path):
        PrivateFolder(path).clear()  # of an earlier event under this name


def import_report(
    source: Path, path: Path, encoding: str | None = None, round_count: int | None = None
) -> tuple[Tournament, list[str]]:
    """The new file names its tie-breaks even if the report does not. Also returns what was interpreted."""
    report = read_report(source, encoding, round_count, mend=True)
    notes = [*report.notes, *report.repairs]
    tournament = _with_rounds_checked(report.tournament, notes)
    event = tournament.event
    for repair in report.repairs:
        tournament = with_log_entry(tournament, _by_the_import(tournament, repair))
    if event.tiebreaks is None and (order := order_of(event)):
        notes.append(tr("The report states no tie-breaks; {tiebreaks} are used.", tiebreaks=", ".join(order)))
        tournament = tournament.with_event(event._replace(tiebreaks=order))
    create(path, tournament)
    return tournament, notes


def import_crosstable(
    source: Path, path: Path, encoding: str | None = None, sheet_name: str = ""
) -> tuple[Tournament, list[str]]:
    """Also returns what was interpreted, and where the table's own ranks differ."""
    from touchmove.core.formats.crosstable.reader import pasted_sheet, read_crosstable  # most commands do without
    from touchmove.core.formats.lists.reading import sheets_named, sheets_with_players
    from touchmove.core.formats.lists.sheets import read_source
    from touchmove.core.reports.check import other_ranks

    with naming_the_file(source):
        read = read_source(source, encoding, pasted_sheet)
        sheet, *others = sheets_named(read, sheet_name) if sheet_name else sheets_with_players(read)
        tournament, notes, ranks = read_crosstable(sheet, name_from_file(path.stem))
    if others:
        notes.append(
            tr(
                "These sheets are not read; --sheet names another: {sheets}.",
                sheets=listed(each.name for each in others),
            )
        )
    create(path, tournament)
    if moved := other_ranks(tournament, ranks):
        moves = (
            tr(
                "{player}: {old} to {new}",
                player=tournament.name(key),
                old=place_name(ranks[key]),
                new=place_name(rank),
            )
            for key, rank in moved.items()
        )
        notes.append(tr("These tie-breaks give other ranks than the table's. {moves}.", moves=listed(moves, most=20)))
    return tournament, [*read.notes, *notes]


def _by_the_import(tournament: Tournament, what: str) -> LogEntry:
    """Without a time, so that one report always gives the same file."""
    return LogEntry("", "import", tournament.current, what)  # not translated


def _with_rounds_checked(tournament: Tournament, notes: list[str]) -> Tournament:
    """Against the engine. A difference is said and logged, and the round stays as it was played."""
    if not (differences := system_of(tournament).irregular_rounds()):
        return tournament

    def note() -> str:
        rounds = listed(differences, between=", ")
        return trn(
            "Imported round {rounds} is not paired as FIDE's rules of 2026 give; `touchmove check` shows how.",
            "Imported rounds {rounds} are not paired as FIDE's rules of 2026 give; `touchmove check` shows how.",
            len(differences),
            rounds=rounds,
        )

    notes.append(summary := bilingual(note))
    entry = _by_the_import(tournament, for_the_log(summary))
    return tournament if entry.what in (each.what for each in tournament.log) else with_log_entry(tournament, entry)


def create_file(path: Path, data: bytes) -> None:
    with naming_the_file(path), locked(path):
        if os.path.lexists(path):
            raise Refused(tr("the file exists already, and is left as it is"))
        replace_file(path, data)
