"""What an event's settings ask for after a change is saved: fresh web pages, a commit."""

from contextlib import suppress
from pathlib import Path

from touchmove.core.errors import NoAnswer, Refused
from touchmove.core.model import Tournament
from touchmove.core.storage.story import is_milestone


def follow_up(path: Path, before: Tournament, after: Tournament) -> list[str]:
    """Returns what went wrong. The change itself is safe either way."""
    problems = []
    if after.event.site:
        from touchmove.core.reports.site import write_site  # brings Jinja, which is slow to import

        try:
            write_site(after, path.parent / after.event.site)
        except Refused as error:
            problems.append(f"The web pages were not written: {error}")
    if after.event.auto_commit and is_milestone(before, after):
        from touchmove.core.storage.git import commit

        try:
            with suppress(NoAnswer):
                commit(path)
        except Refused as error:
            problems.append(f"Saved, but not committed: {error}")
    return problems
