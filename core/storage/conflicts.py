"""Two versions of a tournament that the arbiter must choose between, clash by clash."""

import re
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from touchmove.core.edits.facts import Subject, assembled, facts
from touchmove.core.edits.merge import Merged, merge
from touchmove.core.formats.toml.reader import Comments, Document, read_toml
from touchmove.core.language.messages import tr, trn
from touchmove.core.model.errors import Refused
from touchmove.core.model.records import Tournament
from touchmove.core.players.identity import NewKeys, keys_for_merging
from touchmove.core.storage import git

_MARKED = re.compile(rb"^<{7}[^\n]*\n(.*?)(?:^\|{7}.*?)?^={7}\r?\n(.*?)^>{7}[^\n]*\n?", re.MULTILINE | re.DOTALL)


class Conflict(NamedTuple):
    base: Document
    ours: Document
    theirs: Document
    in_git: bool = True  # otherwise ours is what this console could not save, and theirs is the file

    def merged(self, theirs_taken: Mapping[Subject, bool] | None = None) -> Merged:
        """Each clash goes the way that was chosen for its topic, or else ours."""
        chosen = theirs_taken or {}
        sides = self.base.tournament, self.ours.tournament, self.theirs.tournament
        return merge(*sides, prefers_theirs=lambda topic: chosen.get(topic, False))

    @property
    def trouble(self) -> str:
        clashes = self.merged().clashes
        if not self.in_git:
            return tr("Unsaved changes clash with the file; S settles it. {clash}", clash=clashes[0])
        if not clashes:
            return tr("Git has not finished merging this file; S finishes it")
        return trn(
            "Git left {count} conflict in the file; S settles them. {clash}",
            "Git left {count} conflicts in the file; S settles them. {clash}",
            len(clashes),
            clash=clashes[0],
        )

    @property
    def comments(self) -> Comments:
        """Where both sides commented on one entry, both comments stay."""
        documents = self.base, self.ours, self.theirs
        new_keys = keys_for_merging(*(document.tournament for document in documents))
        base, ours, theirs = (_following(document.comments, keys) for document, keys in zip(documents, new_keys))
        merged: Comments = {}
        for anchor in ours | theirs:
            old, one, other = (side.get(anchor, ((), "")) for side in (base, ours, theirs))
            if one == old or other == old:
                merged[anchor] = other if one == old else one
            else:
                beside = " ".join(dict.fromkeys(filter(None, [one[1], other[1]])))
                merged[anchor] = (*one[0], *(line for line in other[0] if line not in one[0])), beside
        return merged


def _following(comments: Comments, new_keys: NewKeys) -> Comments:
    """A comment on a player goes with them to a new key."""
    moved: Comments = {}
    for anchor, comment in comments.items():
        match anchor:
            case ("players", str(key), *rest) if key in new_keys:
                anchor = ("players", new_keys[key], *rest)
        moved[anchor] = comment
    return moved


def with_unsaved(saved: Document, unsaved: Tournament, theirs: Document) -> Conflict:
    return Conflict(saved, saved._replace(tournament=unsaved), theirs, in_git=False)


def between(base: bytes, ours: bytes, theirs: bytes) -> Conflict:
    """With no base, each side has made the file anew."""
    return Conflict(read_toml(base) if base else Document(Tournament()), read_toml(ours), read_toml(theirs))


def left_by_git(path: Path, data: bytes) -> Conflict | None:
    """If the file has conflict markers, or git could not merge it and left it as one side had it."""
    is_marked = bool(_MARKED.search(data))
    with suppress(Refused):
        if (sides := git.unmerged_sides(path)) and (is_marked or data.splitlines() == sides[1].splitlines()):
            return between(*sides)
    with suppress(Refused):
        if is_marked:  # git no longer knows the sides, so what they share must do for the base
            ours, theirs = (read_toml(_MARKED.sub(side, data)) for side in (rb"\1", rb"\2"))
            shared = facts(theirs.tournament)
            common = {each: value for each, value in facts(ours.tournament).items() if shared.get(each) == value}
            return Conflict(Document(assembled(common)[0]), ours, theirs)
    return None
