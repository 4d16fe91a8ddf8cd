"""A tournament's file, shared with other consoles, commands, editors and git.

A change is made under the file's lock, on what the file holds at that moment, and is on disk before the lock is let
go. One that cannot be saved is held, and merged into the file as soon as that is possible.
"""

from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

from touchmove.core.formats.files import LARGEST_FILE, read_bytes
from touchmove.core.formats.toml.reader import Document
from touchmove.core.formats.toml.rereading import reread_toml
from touchmove.core.formats.toml.writer import write_toml
from touchmove.core.language.messages import tr
from touchmove.core.language.os_errors import complaint
from touchmove.core.model.errors import Refused, Unreadable
from touchmove.core.model.records import Tournament
from touchmove.core.storage.disk import PATIENCE, locked, patiently, replace_file, stamp_of
from touchmove.core.storage.opening import naming_the_file

if TYPE_CHECKING:
    from touchmove.core.storage.conflicts import Conflict


class SharedFile:
    def __init__(self, path: Path, data: bytes, saved: Document, on_reload: Callable[[Tournament], None]) -> None:
        """`on_reload` is given the tournament as it was, each time that somebody else's change is taken in."""
        self.path, self.data, self.saved, self.on_reload = path, data, saved, on_reload
        self.tournament = saved.tournament
        self.patience = PATIENCE
        self.conflict: Conflict | None = None
        self._unreadable = ""  # why nothing may be written
        self._unwritable = ""  # why the last attempt failed
        self._locked_out = False
        self._stamp: tuple[int, ...] | None = None

    @property
    def is_saved(self) -> bool:
        return self.tournament == self.saved.tournament

    @property
    def trouble(self) -> str:
        return self._unreadable or ("" if self.is_saved else self._unwritable)

    @property
    def is_unreadable(self) -> bool:
        return bool(self._unreadable)

    @property
    def is_stale(self) -> bool:
        return self._current_stamp() != self._stamp or not self.is_saved

    @contextmanager
    def turn(self) -> Iterator[None]:
        """Inside, `tournament` is up to date and may be replaced. Without the lock it is only not written."""
        with ExitStack() as held:
            try:
                held.enter_context(locked(self.path, 0 if self._locked_out else self.patience))
                self._locked_out = False
            except OSError as error:
                self._locked_out, self._unwritable = True, tr("Cannot save: {problem}", problem=complaint(error))
            self._read()
            try:
                yield
            finally:
                if not (self._locked_out or self._unreadable or self.is_saved):
                    self._write()

    def wait_longer(self, patience: float) -> None:
        self.patience, self._locked_out = patience, False

    def hold(self, conflict: "Conflict") -> None:
        """Nothing is written until it is settled, or the file changes."""
        self.conflict, self._unreadable, self._stamp = conflict, conflict.trouble, self._current_stamp()

    def go_back_to(self, saved: Document, unsaved: Tournament) -> None:
        """Carry on from where an earlier console stood. The next turn merges that with the file."""
        self.data, self.saved, self.tournament = b"", saved, unsaved
        self.look_again()

    def look_again(self) -> None:
        self.conflict, self._unreadable, self._stamp = None, "", None

    def write_over(self, document: Document) -> None:
        """Whatever the file holds, provided that it is what was last looked at."""
        with naming_the_file(self.path), locked(self.path, self.patience):
            if self._stamp not in (None, self._current_stamp()):
                raise Refused(tr("it has just changed again; look at it once more"))
            replace_file(self.path, write_toml(document))
        self.look_again()

    def _current_stamp(self) -> tuple[int, ...] | None:
        try:
            return stamp_of(self.path)
        except OSError:
            return None

    def _read(self) -> None:
        stamp = self._current_stamp()
        if stamp and stamp == self._stamp and self._unreadable:
            return
        self._stamp, self._unreadable, self.conflict = stamp, "", None
        try:
            data = patiently(lambda: read_bytes(self.path))
        except Unreadable as error:
            self._leave_alone(error.problem, b"")
            return
        try:
            if data != self.data:
                self._take_in(data, reread_toml(data, self.saved))
        except Refused as error:
            self._leave_alone(str(error), data)

    def _leave_alone(self, problem: str, data: bytes) -> None:
        from touchmove.core.storage.conflicts import left_by_git  # only now, as it brings the merge and git

        self._unreadable = tr(
            "The file cannot be read, and is left alone (S writes over it): {problem}", problem=problem
        )
        if not data:
            self._stamp = None  # what could not be opened is tried again
        elif conflict := left_by_git(self.path, data):
            self.hold(conflict)

    def _take_in(self, data: bytes, theirs: Document) -> None:
        before, merged = self.tournament, theirs.tournament
        if not self.is_saved:
            from touchmove.core.storage.conflicts import with_unsaved

            conflict = with_unsaved(self.saved, before, theirs)
            merged, clashes, *_ = conflict.merged()
            if clashes:
                self.hold(conflict)
                return
        self.data, self.saved = data, theirs
        if merged != before:
            self.tournament = merged
            self.on_reload(before)

    def _write(self) -> None:
        document = self.saved._replace(tournament=self.tournament)
        data = write_toml(document)
        if len(data) > LARGEST_FILE:
            self._unwritable = tr("Cannot save: the file would be larger than 64 MB")
            return
        try:
            replace_file(self.path, data)
        except OSError as error:
            self._unwritable = tr("Cannot save: {problem}", problem=complaint(error))
        else:
            self.data, self.saved, self._stamp = data, document, self._current_stamp()
