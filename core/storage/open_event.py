"""One arbiter's hold on a tournament. Every step goes through here, and what a step takes away is kept."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from touchmove.core.edits import losses
from touchmove.core.edits.change import Change, Edit, Question, completed, with_log_entry
from touchmove.core.edits.facts import Subject
from touchmove.core.edits.possible import insist
from touchmove.core.edits.summary import for_the_log
from touchmove.core.edits.undo import Step, taken_back
from touchmove.core.formats.files import read_bytes
from touchmove.core.formats.toml.reader import Document, read_toml
from touchmove.core.formats.toml.writer import write_toml
from touchmove.core.language.messages import in_english, mark, tr
from touchmove.core.model.errors import Refused
from touchmove.core.model.records import Tournament
from touchmove.core.storage import restore_points, unsaved
from touchmove.core.storage.changes import changes_in_words
from touchmove.core.storage.disk import patiently
from touchmove.core.storage.home import signed
from touchmove.core.storage.opening import is_report, naming_the_file, read_report
from touchmove.core.storage.shared_file import SharedFile

if TYPE_CHECKING:
    from touchmove.core.storage.conflicts import Conflict

_BETWEEN_TWO_KEYS = 0.3  # seconds that a console waits for the lock
_ON_LEAVING = 2


class _Direction(NamedTuple):
    """The messages of undo, or of redo."""

    nothing_left: str
    built_on: str
    done: str


_UNDO = _Direction(
    mark("there is nothing to undo"),
    mark("cannot undo '{step}', as somebody has built on it. {problem}"),
    mark("Undone: {step}"),
)
_REDO = _Direction(
    mark("there is nothing to redo"),
    mark("cannot redo '{step}', as somebody has built on it. {problem}"),
    mark("Redone: {step}"),
)


class OpenEvent:
    def __init__(self, path: Path, encoding: str | None = None, in_console: bool = False) -> None:
        """A console opens a file that git left in conflict, never waits long, and keeps what it cannot save."""
        self.path, self.in_console = path, in_console
        self.read_only = is_report(path)
        self.on_reload: Callable[[Tournament, Tournament], None] = lambda before, after: None
        self._undo: list[Step] = []
        self._redo: list[Step] = []
        self._losses: list[losses.Loss] = []
        self._outdated: set[tuple[Subject, object]] = set()
        self._copy: tuple[Path, Tournament] | None = None  # of what is not saved
        if self.read_only:
            self.file = SharedFile(path, b"", Document(read_report(path, encoding).tournament), self._reloaded)
        else:
            self._open()

    def _open(self) -> None:
        data, conflict = patiently(lambda: read_bytes(self.path)), None
        if self.in_console:
            from touchmove.core.storage.conflicts import left_by_git

            conflict = left_by_git(self.path, data)
        with naming_the_file(self.path):
            document = conflict.ours if conflict else read_toml(data)
        self.file = SharedFile(self.path, b"" if conflict else data, document, self._reloaded)
        if conflict:
            self.file.hold(conflict)
        if self.in_console:
            self.file.patience = _BETWEEN_TWO_KEYS

    @property
    def tournament(self) -> Tournament:
        return self.file.tournament

    @property
    def is_saved(self) -> bool:
        return self.file.is_saved

    @property
    def is_stale(self) -> bool:
        return not self.read_only and self.file.is_stale

    @property
    def why_no_change(self) -> str:
        return tr("a FIDE report is opened read-only; import it to make changes") if self.read_only else ""

    @property
    def trouble(self) -> str:
        """Why the file cannot be read or written just now."""
        return self.file.trouble

    def apply(self, edit: Edit, agreed: str = "") -> Change:
        """Raises `Question` unless the arbiter has `agreed` to the very question that the change now asks."""
        with self._turn():
            before, signature = self.tournament, signed(0, "")
            made = completed(before, edit(before), signature.author, signature.time)
            if made.last_warning and agreed == made.question:
                raise Question(made.last_warning)
            if made.question and agreed != (made.last_warning or made.question):
                raise Question(made.question)
            if made.tournament != before:
                self._undo.append(Step(before, made.tournament, made.summary, made.logged, made.why_no_undo))
                self._redo.clear()
                self._step_to(made.tournament, made.summary, made.checkpoint)
        return made

    def undo(self) -> str:
        return self._travel(self._undo, self._redo, _UNDO)

    def redo(self) -> str:
        return self._travel(self._redo, self._undo, _REDO)

    def _travel(self, source: list[Step], destination: list[Step], direction: _Direction) -> str:
        with self._turn():
            if not source:
                raise Refused(tr(direction.nothing_left))
            now, step = self.tournament, source.pop()
            insist(step.why_no_undo)
            try:
                back, logged = taken_back(now, step)
            except Refused as error:
                raise Refused(tr(direction.built_on, step=step.summary, problem=error)) from None
            summary = tr(direction.done, step=step.summary)
            if logged:
                with in_english():
                    line = tr(direction.done, step=for_the_log(step.summary))
                back = with_log_entry(back, signed(max(now.current, back.current), line))
            destination.append(step._replace(before=now, after=back))
            self._step_to(back, summary, checkpoint=back.current < now.current)
        return summary

    def _step_to(self, after: Tournament, summary: str, checkpoint: bool) -> None:
        before = self.tournament
        if checkpoint or losses.takes_away(before, after):
            self._keep(before, tr("before: {step}", step=summary), small=not checkpoint)
        self._outdated.update(losses.replaced(before, after).items())
        self.file.tournament = after

    def _keep(self, tournament: Tournament, what: str, small: bool = False) -> Path | None:
        return restore_points.keep(self.path, write_toml(self.file.saved._replace(tournament=tournament)), what, small)

    @contextmanager
    def _turn(self) -> Iterator[None]:
        insist(self.why_no_change)
        try:
            with self.file.turn():
                yield
        finally:
            if self.in_console:
                self._copy_unsaved()

    def refresh(self) -> None:
        """Take in what others have changed, and try again to save. Cheap when there is neither."""
        if self.is_stale:
            with self._turn():
                pass

    def _reloaded(self, before: Tournament) -> None:
        after = self.tournament
        if replaced := losses.replaced(before, after):
            loss = losses.loss_in(before, after, self._outdated)
            self._losses += [loss] if loss else []
            self._outdated.update(replaced.items())
            what = tr("before a change from outside: {changes}", changes=changes_in_words(before, after))
            self._keep(before, what, small=not loss or len(loss.lost) == 1)
        self.on_reload(before, after)

    @property
    def taken_away(self) -> str:
        """What changes from outside took, and has been neither put back nor let go."""
        self._losses = [loss for loss in self._losses if loss.outstanding(self.tournament)]
        return losses.told(self._losses, self.tournament)

    def put_back(self, now: Tournament) -> Change:
        """An edit."""
        return losses.put_back(now, self._losses)

    def let_go(self) -> None:
        self._losses = []

    def conflict(self) -> "Conflict | None":
        """As the file and git stand at this moment."""
        from touchmove.core.storage.conflicts import left_by_git

        self.file.look_again()
        self.refresh()
        if not self.trouble and (conflict := left_by_git(self.path, self.file.data)):
            self.file.hold(conflict)
        return self.file.conflict

    def settle(self, conflict: "Conflict", theirs_taken: Mapping[Subject, bool]) -> None:
        """Write the merge with each clash decided. Both sides go into restore points."""
        from touchmove.core.storage import git

        if conflict != self.file.conflict:
            raise Refused(tr("the file has changed meanwhile; S starts again"))
        restore_points.keep(self.path, write_toml(conflict.ours), tr("ours, before a conflict was settled"))
        restore_points.keep(self.path, write_toml(conflict.theirs), tr("theirs, before a conflict was settled"))
        with in_english():  # the clashes go into the log
            settled, clashes, *_ = conflict.merged(theirs_taken)
            for clash in clashes:
                chosen = clash.theirs if theirs_taken.get(clash.topic) else clash.ours
                line = tr("Conflict settled. {subject}: {chosen}", subject=clash.heading, chosen=chosen)
                settled = with_log_entry(settled, signed(settled.current, line))
        document = Document(settled, conflict.comments)
        self.file.write_over(document)
        if not conflict.in_git:
            self.file.go_back_to(document, settled)
        pending = list(self._losses)
        self.refresh()
        self._losses = pending  # what the arbiter has just chosen to give up is no loss
        self._copy_unsaved()
        if conflict.in_git:
            git.mark_resolved(self.path)

    def write_over(self) -> None:
        """A file that is broken or gone. What it held goes into a restore point."""
        if self.path.is_file():
            restore_points.keep(self.path, read_bytes(self.path), tr("the broken file, before it was written over"))
        document = self.file.saved._replace(tournament=self.tournament)
        self.file.write_over(document)
        self.file.go_back_to(document, self.tournament)
        self.refresh()

    def _copy_unsaved(self) -> None:
        if self.is_saved and self._copy:
            unsaved.forget(self._copy[0])
            self._copy = None
        elif not self.is_saved and (self._copy is None or self._copy[1] is not self.tournament):
            self._copy = self._copy[0] if self._copy else unsaved.own_copy(self.path), self.tournament
            unsaved.keep(self._copy[0], self.file.saved, self.tournament)

    def recover(self, left: unsaved.Unsaved) -> None:
        """Take over what an earlier console could not save. If it clashes with the file, that is to be settled."""
        if not self.is_saved:
            raise Refused(tr("this console has unsaved changes of its own; open the file again once they are saved"))
        self._keep(self.tournament, tr("before unsaved changes were put in"))
        self.file.go_back_to(left.saved, left.tournament)
        self.refresh()
        self.let_go()
        unsaved.forget(left.copy)

    def decline(self, left: unsaved.Unsaved) -> None:
        if self._keep(left.tournament, tr("not saved at {time}", time=left.time)):
            unsaved.forget(left.copy)

    def rescue(self) -> Path | None:
        """Before leaving: a last try to save, and else a restore point."""
        self.file.wait_longer(_ON_LEAVING)
        self.refresh()
        return None if self.is_saved else self._keep(self.tournament, tr("not saved"))
