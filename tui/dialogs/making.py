"""Changing the open tournament from the console."""

from touchmove.core.edits.change import Change, Edit, Question
from touchmove.core.language.messages import tr
from touchmove.core.storage import after_saving
from touchmove.core.storage.festival import section_name
from touchmove.core.storage.open_event import OpenEvent
from touchmove.tui.desk import Desk
from touchmove.tui.dialogs.ask import confirm


async def make(desk: Desk, edit: Edit, agreed: str = "", open_event: OpenEvent | None = None) -> Change:
    """Change it and save it, asking first if the edit has a question."""
    open_event = open_event or desk.required_event
    before = open_event.tournament
    try:
        change = open_event.apply(edit, agreed)
    except Question as question:
        await confirm(desk, str(question), section_name(open_event) if desk.festival else "")
        return await make(desk, edit, str(question), open_event)

    async def commit() -> None:
        path = open_event.path
        desk.complain(await desk.work(tr("Committing"), lambda _: after_saving.commit_quietly(path), False))

    desk.say(change.summary)
    if after_saving.commit_is_due(before, open_event.tournament) and open_event.is_saved:
        desk.start(commit)
    return change
