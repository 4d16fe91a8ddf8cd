"""A file in trouble: conflicts clash by clash, a broken file, and what an earlier console could not save."""

from textual.app import ComposeResult
from textual.widgets import Static

from touchmove.core.edits.facts import Subject
from touchmove.core.edits.merge import Clash
from touchmove.core.language.messages import mark, tr
from touchmove.core.language.notation import moment_text
from touchmove.core.model.errors import Refused
from touchmove.core.storage.changes import changes_in_words
from touchmove.core.storage.conflicts import Conflict
from touchmove.core.storage.unsaved import left_behind
from touchmove.tui.bindings import fixed_key
from touchmove.tui.desk import Desk
from touchmove.tui.dialogs.ask import Ask
from touchmove.tui.dialogs.menu import Item, choose
from touchmove.tui.widgets.lines import content, entitle
from touchmove.tui.widgets.view import BoxedDialog


async def settle(desk: Desk) -> None:
    open_event = desk.required_event
    if conflict := open_event.conflict():
        await _settle_conflict(desk, conflict)
    elif open_event.file.is_unreadable:
        help = tr("{trouble}. What the file holds goes into a restore point.", trouble=open_event.trouble)
        await choose(
            desk, tr("Settle the file"), [Item(tr("Keep what this console has"), None, tr("and write it"), "k", help)]
        )
        open_event.write_over()
    else:
        raise Refused(tr("there is nothing to settle. {state}.", state=open_event.trouble or tr("All is saved")))


async def _settle_conflict(desk: Desk, conflict: Conflict) -> None:
    """One choice can bring up another clash, so the merge is made again after each."""
    theirs_taken: dict[Subject, bool] = {}
    while True:
        merged = conflict.merged(theirs_taken)
        left = [clash for clash in merged.clashes if clash.topic not in theirs_taken]
        if not left:
            break
        title = tr("Conflict {number} of {count}", number=len(theirs_taken) + 1, count=len(theirs_taken) + len(left))
        theirs_taken[left[0].topic] = await desk.ask(Choice(title, left[0], conflict.in_git))
    desk.required_event.settle(conflict, theirs_taken)
    said = [tr("Settled, and both sides are restore points.")]
    said += [tr("g commits the merge.")] if conflict.in_git else []
    desk.say(" ".join([*said, *(f"{note}." for note in merged.paired_without)]), "good")


class Choice(BoxedDialog[bool]):
    """Answers whether theirs is taken."""

    heading = mark("Settling a conflict")
    manual_page = "ssh-and-git"
    BINDINGS = [
        fixed_key("k", "ours", mark("Keep ours, or what this console has"), mark("Ours")),
        fixed_key("f", "theirs", mark("Follow theirs, or what the file has"), mark("Theirs")),
        fixed_key("escape", "later", mark("Leave the file as it is, with nothing settled"), mark("Later")),
    ]

    def __init__(self, title: str, clash: Clash, in_git: bool) -> None:
        super().__init__()
        names = (tr("Ours"), tr("Theirs")) if in_git else (tr("This console"), tr("The file"))
        spans = [(clash.heading, "strong")]
        for letter, name, outcome in zip("kf", names, (clash.ours, clash.theirs)):
            spans += (f"\n\n{letter}", "title"), (f"  {name}\n", "faint"), (outcome, "")
        self.box = Static(content(*spans), classes="box")
        entitle(self.box, title)

    def body(self) -> ComposeResult:
        yield self.box

    def on_mount(self) -> None:
        self.app.bursts.stop(answers=("k", "f", "escape"))

    def action_ours(self) -> None:
        self.dismiss(False)

    def action_theirs(self) -> None:
        self.dismiss(True)

    def action_later(self) -> None:
        self.dismiss()


async def offer_unsaved(desk: Desk) -> bool:
    """True if any was put in."""
    open_event, is_recovered = desk.required_event, False
    for left in left_behind(open_event.path):
        what = changes_in_words(left.saved.tournament, left.tournament)
        question = tr(
            "At {time} a console could not save this:\n  {what}.\nPut it in now?",
            time=moment_text(left.time),
            what=what,
        )
        if await desk.ask(Ask(question, tr("Not saved"))):
            with desk.attempt():
                open_event.recover(left)
                desk.say(tr("Put in: {what}.", what=what), "good")
                is_recovered = True
        else:
            open_event.decline(left)
            desk.say(tr("Nothing was changed. They stay in a restore point, under H."))
    return is_recovered
