"""What an event's settings ask for after a change is saved. Each returns what went wrong; the change is safe."""

from contextlib import suppress
from pathlib import Path

from touchmove.core.language.messages import tr
from touchmove.core.model.errors import NoAnswer, Refused
from touchmove.core.model.records import Tournament
from touchmove.core.storage.changes import is_milestone
from touchmove.core.storage.private import PrivateFolder


def refresh_site(path: Path, tournament: Tournament) -> str:
    if not tournament.event.site:
        return ""
    from touchmove.core.storage.following import Publication  # brings Jinja, which is slow to import
    from touchmove.core.storage.site import refreshed

    return refreshed(Publication(path))


def forget_claims(path: Path, before: Tournament, after: Tournament) -> str:
    try:
        PrivateFolder(path).forget_claims_settled(before, after)
    except Refused as error:
        return str(error)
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
