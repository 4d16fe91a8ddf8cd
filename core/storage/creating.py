"""New files, which never take the place of one that exists."""

import os
from pathlib import Path

from touchmove.core.formats.toml.reader import Document
from touchmove.core.formats.toml.writer import write_toml
from touchmove.core.language.messages import tr
from touchmove.core.model.errors import Refused
from touchmove.core.model.records import Tournament
from touchmove.core.storage.disk import locked, replace_file
from touchmove.core.storage.opening import has_report_name, naming_the_file, read_report
from touchmove.core.systems.tiebreak_order import order_of


def create(path: Path, tournament: Tournament) -> None:
    if has_report_name(path):
        with naming_the_file(path):
            raise Refused(tr("that is the name of a FIDE report; a tournament file ends in .toml"))
    create_file(path, write_toml(Document(tournament)))


def import_report(
    source: Path, path: Path, encoding: str | None = None, round_count: int | None = None
) -> tuple[Tournament, list[str]]:
    """The new file names its tie-breaks even if the report does not. Also returns what was interpreted."""
    tournament, notes, *_ = read_report(source, encoding, round_count)
    event = tournament.event
    if event.tiebreaks is None and (order := order_of(event)):
        notes.append(tr("The report states no tie-breaks; {tiebreaks} are used.", tiebreaks=", ".join(order)))
        tournament = tournament.with_event(event._replace(tiebreaks=order))
    create(path, tournament)
    return tournament, notes


def create_file(path: Path, data: bytes) -> None:
    with naming_the_file(path), locked(path):
        if os.path.lexists(path):
            raise Refused(tr("the file exists already, and is left as it is"))
        replace_file(path, data)
