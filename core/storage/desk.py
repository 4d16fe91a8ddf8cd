"""One arbiter's hold on a tournament file. Every change goes through here.

A change is made under the file's lock, on what the file holds at that moment, and is on disk before
the lock is let go. So consoles and commands can share a file, and none overwrites another's work.
"""

import os
from collections.abc import Callable
from contextlib import ExitStack, suppress
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

from touchmove.core.edits.change import Change, Edit, Question, completed
from touchmove.core.errors import Refused
from touchmove.core.formats.files import LARGEST_FILE, read_bytes
from touchmove.core.formats.toml.reader import Document, read_toml
from touchmove.core.formats.toml.writer import write_toml
from touchmove.core.model import Tournament
from touchmove.core.storage import restore_points
from touchmove.core.storage.disk import locked, replace_file
from touchmove.core.storage.merge import merge
from touchmove.core.storage.opening import blaming, is_report, read_report
from touchmove.core.text import harmless
from touchmove.core.tiebreaks.order import order_of


class _Step(NamedTuple):
    before: Tournament
    after: Tournament
    summary: str


def create(path: Path, tournament: Tournament) -> None:
    if is_report(path):
        raise Refused(f"{path}: that is the name of a FIDE report; a tournament file ends in .toml")
    create_file(path, write_toml(Document(tournament)))


def import_report(
    source: Path, path: Path, encoding: str | None = None, round_count: int | None = None
) -> tuple[Tournament, list[str]]:
    """The new file names its tie-breaks even if the report does not. Also returns what was interpreted."""
    tournament, notes, _ = read_report(source, encoding, round_count)
    event = tournament.event
    if event.tiebreaks is None and (order := order_of(event)):
        notes.append(f"The report states no tie-breaks; {', '.join(order)} are used.")
        tournament = tournament.with_event(event._replace(tiebreaks=order))
    create(path, tournament)
    return tournament, notes


def create_file(path: Path, data: bytes) -> None:
    with blaming(path), locked(path):
        if os.path.lexists(path):
            raise Refused("the file exists already, and is left as it is")
        replace_file(path, data)


def author() -> str:
    from getpass import getuser  # the terminal modules that come with it are slow to import

    with suppress(KeyError, OSError):
        return harmless(os.environ.get("TOUCHMOVE_AUTHOR") or getuser())
    return "unknown"


class Desk:
    def __init__(self, path: Path, encoding: str | None = None) -> None:
        self.path = path
        self.read_only = is_report(path)
        self.trouble = ""  # why the file cannot be read or written just now
        self.clashes: list[str] = []  # between unsaved changes and the file
        self._stamp = self._current_stamp()
        self._bytes = b"" if self.read_only else read_bytes(path)
        with blaming(path):
            self._saved = Document(read_report(path, encoding).tournament) if self.read_only else read_toml(self._bytes)
        self.tournament = self._saved.tournament
        self._readable = True
        self._undo: list[_Step] = []
        self._redo: list[_Step] = []

    @property
    def is_saved(self) -> bool:
        return self.tournament == self._saved.tournament

    def warm_up(self) -> None:
        """Fill the writer's caches, so that a console's first save is as quick as the rest."""
        if not self.read_only:
            write_toml(self._saved)

    def apply(self, edit: Edit, agreed: str = "") -> Change:
        """Raises `Question` unless the arbiter has `agreed` to the very question that the change now asks."""

        def change(before: Tournament) -> Change:
            made = edit(before)
            time = datetime.now().astimezone().isoformat(timespec="seconds")
            made = completed(before, made, author(), time)
            if made.question not in ("", agreed):
                raise Question(made.question)
            if made.tournament != before:
                self._undo.append(_Step(before, made.tournament, made.summary))
                self._redo.clear()
            return made

        return self._transact(change)

    def undo(self) -> str:
        """Take back this desk's own last change, and keep what others have done since."""
        return self._travel(self._undo, self._redo, "undo")

    def redo(self) -> str:
        return self._travel(self._redo, self._undo, "redo")

    def _travel(self, source: list[_Step], destination: list[_Step], verb: str) -> str:
        def change(now: Tournament) -> Change:
            if not source:
                raise Refused(f"there is nothing to {verb}")
            step = source.pop()
            back, clashes = merge(step.after, step.before, now)
            if clashes:
                raise Refused(f"cannot {verb} '{step.summary}', as somebody has built on it. {clashes[0]}")
            destination.append(_Step(now, back, step.summary))
            return Change(back, step.summary, checkpoint=len(back.rounds) < len(now.rounds))

        return self._transact(change).summary

    def refresh(self) -> None:
        """Take in what others have changed, and try again to save. Cheap when there is neither."""
        if not self.read_only and (self._current_stamp() != self._stamp or self.trouble):
            self._transact(lambda tournament: Change(tournament, ""))

    def settle(self, keep_ours: bool) -> None:
        """End a clash between unsaved changes and the file; also writes over a file that is broken or gone."""
        with blaming(self.path), locked(self.path):
            restore_points.keep(self.path, write_toml(Document(self.tournament)), "this console, before a clash")
            try:
                data = read_bytes(self.path)
                restore_points.keep(self.path, data, "the file, before a clash")
                theirs = read_toml(data)
            except Refused:
                data, theirs = b"", self._saved._replace(tournament=self.tournament)
            sides = (self.tournament, theirs.tournament)[:: 1 if keep_ours else -1]
            self.tournament = merge(self._saved.tournament, *sides).tournament
            self._bytes, self._saved, self.clashes, self._readable = data, theirs, [], True
            self._write()

    def rescue(self) -> Path | None:
        """Before leaving: put what could not be saved into a restore point."""
        self.refresh()
        if self.is_saved:
            return None
        return restore_points.keep(self.path, write_toml(self._saved._replace(tournament=self.tournament)), "not saved")

    def _transact(self, change: Callable[[Tournament], Change]) -> Change:
        if self.read_only:
            raise Refused("a FIDE report is opened read-only; import it to make changes")
        with ExitStack() as held:
            try:
                held.enter_context(locked(self.path))
                self._read()
            except OSError as error:
                self.trouble, self._readable, self._stamp = f"Cannot save: {error.strerror}", False, None
            made = change(self.tournament)
            if made.checkpoint and made.tournament != self.tournament:
                restore_points.keep(self.path, self._bytes, f"before: {made.summary}")
            self.tournament = made.tournament
            if self._readable and not self.is_saved:
                self._write()
            return made

    def _current_stamp(self) -> tuple[int, ...] | None:
        try:
            status = self.path.stat()
        except OSError:
            return None
        return status.st_mtime_ns, status.st_ctime_ns, status.st_size, status.st_ino

    def _read(self) -> None:
        stamp, was = self._current_stamp(), self._stamp
        if stamp and stamp == was and not self._readable:
            return
        self._stamp, self._readable = stamp, False
        try:
            data = read_bytes(self.path)
            theirs = self._saved if data == self._bytes else read_toml(data)
        except Refused as error:
            self.trouble = f"The file cannot be read, and is left alone: {str(error).removeprefix(f'{self.path}: ')}"
            return
        merged, self.clashes = merge(self._saved.tournament, self.tournament, theirs.tournament)
        if self.clashes:
            self.trouble = f"Unsaved changes clash with the file. {self.clashes[0]}"
        else:
            self._bytes, self._saved, self.tournament, self.trouble, self._readable = (
                data,
                theirs,
                merged,
                "",
                True,
            )

    def _write(self) -> None:
        document = self._saved._replace(tournament=self.tournament)
        data = write_toml(document)
        if len(data) > LARGEST_FILE:
            self.trouble = "Cannot save: the file would be larger than 64 MB"
            return
        try:
            replace_file(self.path, data)
        except OSError as error:
            self.trouble = f"Cannot save: {error.strerror}"
        else:
            self._bytes, self._saved, self.trouble, self._stamp = data, document, "", self._current_stamp()
