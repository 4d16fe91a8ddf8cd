"""What an event's settings ask for after a change is saved. Each returns what went wrong; the change is safe."""

from contextlib import suppress
from pathlib import Path

from touchmove.core.language.messages import tr
from touchmove.core.model.errors import NoAnswer, Refused
from touchmove.core.model.records import Tournament
from touchmove.core.storage.changes import is_milestone


def refresh_site(path: Path, tournament: Tournament) -> str:
    if not tournament.event.site:
        return ""
    from touchmove.core.storage.site import write_site  # brings Jinja, which is slow to import

    try:
        write_site(tournament, path.parent / Path(tournament.event.site).expanduser())
    except (Refused, RuntimeError) as error:  # RuntimeError: no such user's home
        return tr("The web pages were not written: {problem}", problem=error)
    return ""


def commit_is_due(before: Tournament, after: Tournament) -> bool:
    return after.event.auto_commit and is_milestone(before, after)


def commit_quietly(path: Path) -> str:
    from touchmove.core.storage.git import commit

    try:
        with suppress(NoAnswer):
            commit(path)
    except Refused as error:
        return tr("Saved, but not committed: {problem}", problem=error)
    return ""
