"""A file in trouble: conflicts clash by clash, a broken file, and what an earlier console could not save."""

from collections.abc import Mapping
from functools import partial
from typing import TYPE_CHECKING

from touchmove.core.edits.facts import Subject
from touchmove.core.edits.merge import Clash
from touchmove.core.model.errors import Refused
from touchmove.core.storage.changes import changes_in_words
from touchmove.core.storage.conflicts import Conflict
from touchmove.core.storage.unsaved import Unsaved, left_behind
from touchmove.tui.keys import key
from touchmove.tui.paint import Line, boxed, over, wrapped
from touchmove.tui.pane import Pane
from touchmove.tui.widgets.ask import Ask
from touchmove.tui.widgets.menu import Item, Menu

if TYPE_CHECKING:
    from touchmove.tui.console import Console


def offer(console: "Console") -> None:
    open_event = console.required_event
    if conflict := open_event.conflict():
        _next_clash(console, conflict, {})
    elif open_event.file.is_unreadable:
        help = f"{open_event.trouble}. What the file holds goes into a restore point."
        item = Item("Keep what this console has", open_event.write_over, "and write it", "k", help)
        console.open(Menu(console, "Settle the file", [item]))
    else:
        raise Refused(f"there is nothing to settle. {open_event.trouble or 'All is saved'}.")


def _next_clash(console: "Console", conflict: Conflict, theirs_taken: Mapping[Subject, bool]) -> None:
    """One choice can bring up another clash, so the merge is made again after each."""
    merged = conflict.merged(theirs_taken)
    if left := [clash for clash in merged.clashes if clash.topic not in theirs_taken]:
        console.open(Choice(console, conflict, theirs_taken, left))
        return
    console.required_event.settle(conflict, theirs_taken)
    said = "Settled, and both sides are restore points."
    said += " g commits the merge." if conflict.in_git else ""
    console.say(" ".join([said, *(f"{note}." for note in merged.paired_without)]), "good")


class Choice(Pane):
    title = "Settling a conflict"
    answers = ("k", "f", "escape")

    def __init__(
        self, console: "Console", conflict: Conflict, theirs_taken: Mapping[Subject, bool], left: list[Clash]
    ) -> None:
        super().__init__(console)
        self.conflict, self.theirs_taken, self.clash = conflict, theirs_taken, left[0]
        self.heading = f"Conflict {len(theirs_taken) + 1} of {len(theirs_taken) + len(left)}"

    def _choose(self, theirs: bool) -> None:
        self.close()
        _next_clash(self.console, self.conflict, {**self.theirs_taken, self.clash.topic: theirs})

    @key("k", "Ours", "Keep ours, or what this console has")
    def ours(self) -> None:
        self._choose(theirs=False)

    @key("f", "Theirs", "Follow theirs, or what the file has")
    def theirs(self) -> None:
        self._choose(theirs=True)

    @key("escape", "Later", "Leave the file as it is, with nothing settled")
    def later(self) -> None:
        self.close()

    def paint(self, under: list[Line], width: int, height: int) -> list[Line]:
        inner, clash = min(width - 6, 90), self.clash
        names = ("Ours", "Theirs") if self.conflict.in_git else ("This console", "The file")
        lines: list[Line] = [[], *wrapped(clash.heading, inner - 2, "strong", "  ")[:3]]
        for letter, name, outcome in zip("kf", names, (clash.ours, clash.theirs)):
            lines += [], [(f"  {letter}", "title"), (f"  {name}", "faint")]
            lines += wrapped(outcome, inner - 2, indent="     ")[:3]
        return over(under, boxed([*lines, []], inner + 2, len(lines) + 3, self.heading), width)


def offer_unsaved(console: "Console") -> None:
    open_event = console.required_event

    def recover(left: Unsaved, what: str) -> None:
        open_event.recover(left)
        console.results.entered()
        console.say(f"Put in: {what}.", "good")

    def decline(left: Unsaved) -> None:
        open_event.decline(left)
        console.say("Nothing was changed. They stay in a restore point, under H.")

    for left in reversed(left_behind(open_event.path)):
        what = changes_in_words(left.saved.tournament, left.tournament)
        question = f"At {left.time} a console could not save this:\n  {what}.\nPut it in now?"
        console.open(Ask(console, question, partial(recover, left, what), "Not saved", partial(decline, left)))
