"""Changing the open tournament from the console."""

from touchmove.core.edits.change import Change, Edit, Question
from touchmove.core.language.messages import tr
from touchmove.core.storage import after_saving
from touchmove.tui.desk import Desk
from touchmove.tui.dialogs.ask import confirm


async def make(desk: Desk, edit: Edit, agreed: str = "") -> Change:
    """Change it and save it, asking first if the edit has a question."""
    open_event = desk.required_event
    before = open_event.tournament
    try:
        change = open_event.apply(edit, agreed)
    except Question as question:
        await confirm(desk, str(question))
        return await make(desk, edit, str(question))

    async def commit() -> None:
        path = open_event.path
        desk.complain(await desk.work(tr("Committing"), lambda _: after_saving.commit_quietly(path), False))

    desk.say(change.summary)
    if after_saving.commit_is_due(before, open_event.tournament) and open_event.is_saved:
        desk.start(commit)
    return change
