"""Earlier versions of a tournament, from git and from restore points, and going back to one."""

from pathlib import Path

from touchmove.core.edits.change import Change
from touchmove.core.edits.summary import bilingual
from touchmove.core.formats.files import read_bytes
from touchmove.core.formats.toml.reader import read_toml
from touchmove.core.language.messages import tr
from touchmove.core.model.errors import Refused
from touchmove.core.model.records import Tournament
from touchmove.core.storage import git
from touchmove.core.storage.changes import changes_in_words
from touchmove.core.storage.restore_points import Version, restore_points


def versions(path: Path) -> tuple[list[Version], str]:
    """Newest first; and, if git would not list the commits, why."""
    try:
        found, problem = git.commits(path), ""
    except Refused as error:
        found, problem = [], str(error)
    for place in path, *git.former_paths(path, found):
        found += restore_points(place)
    return sorted(found, key=lambda version: version.time, reverse=True), problem


def told(path: Path, version: Version) -> str:
    """What a commit did to the tournament, whatever its message says."""
    if isinstance(version.source, Path):
        return version.what
    after = git.tournament_at(path, version.source)
    return (
        changes_in_words(git.tournament_at(path, git.just_before(path, version.source)), after)
        if after
        else tr("The file could not be read")
    )


def restore(tournament: Tournament, path: Path, version: Version) -> Change:
    """The log goes on, and the present state becomes a restore point."""
    source = version.source
    old = read_toml(read_bytes(source) if isinstance(source, Path) else git.contents(path, source)).tournament
    old = old._replace(log=tuple(dict.fromkeys([*old.log, *tournament.log])))
    question = tr(
        "Go back to {time}, {version}?\nThat means: {changes}.",
        time=version.time,
        version=version.what,
        changes=changes_in_words(tournament, old),
    )
    return Change(
        old,
        bilingual(lambda: tr("Restored the version of {time}", time=version.time)),
        question,
        logged=True,
        checkpoint=True,
        verbatim=True,
    )
