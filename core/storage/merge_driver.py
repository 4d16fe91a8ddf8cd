"""What git runs to merge a tournament file."""

from difflib import SequenceMatcher
from pathlib import Path
from typing import NamedTuple

from touchmove.core.edits.change import with_log_entry
from touchmove.core.edits.merge import merge
from touchmove.core.formats.files import read_bytes
from touchmove.core.formats.toml.reader import Document
from touchmove.core.formats.toml.writer import write_toml
from touchmove.core.language.lists import listed
from touchmove.core.language.messages import in_english, tr
from touchmove.core.model.errors import Refused
from touchmove.core.storage.conflicts import Conflict, between
from touchmove.core.storage.git import run_git
from touchmove.core.storage.home import signed


class Verdict(NamedTuple):
    conflicts: list[str]
    notes: list[str]


def merge_files(base_file: Path, our_file: Path, their_file: Path) -> Verdict:
    """Merge into our file. Only the conflicts get markers, and a conflict always does."""
    try:
        sides = between(read_bytes(base_file), read_bytes(our_file), read_bytes(their_file))
    except Refused:  # some other TOML file, or a broken one: git merges it line by line
        labels = "-L", "ours", "-L", "base", "-L", "theirs"
        done = run_git(Path(), "merge-file", *labels, "--", str(our_file), str(base_file), str(their_file), check=False)
        return Verdict([tr("Both sides changed the same lines")] if done.returncode else [], [])
    merged, clashes, paired_without, taken_as_one = sides.merged()
    if clashes:
        other = merge(sides.base[0], sides.ours[0], sides.theirs[0], prefers_theirs=lambda topic: True).tournament
        if other == merged:  # both orders lead here, yet it is for the arbiter to accept
            other = sides.theirs.tournament if merged != sides.theirs.tournament else sides.ours.tournament
        comments = sides.comments
        our_file.write_bytes(_with_markers(*(write_toml(Document(each, comments)) for each in (merged, other))))
        return Verdict(list(map(str, clashes)), [])
    if paired_without:
        for line in _log_lines(sides):
            merged = with_log_entry(merged, signed(merged.current, line))
    our_file.write_bytes(write_toml(Document(merged, sides.comments)))
    notes = list(paired_without)
    if taken_as_one:
        notes.append(tr("Entered on both sides, and taken as one player each: {players}", players=listed(taken_as_one)))
    return Verdict([], notes)


def _log_lines(sides: Conflict) -> list[str]:
    with in_english():
        return [tr("Merged. {note}", note=note) for note in sides.merged().paired_without]


def _with_markers(ours: bytes, theirs: bytes) -> bytes:
    one, other = ours.splitlines(keepends=True), theirs.splitlines(keepends=True)
    lines = []
    for verdict, start, end, their_start, their_end in SequenceMatcher(None, one, other).get_opcodes():
        if verdict == "equal":
            lines += one[start:end]
        else:
            lines += [b"<<<<<<< ours\n", *one[start:end], b"=======\n"]
            lines += [*other[their_start:their_end], b">>>>>>> theirs\n"]
    return b"".join(lines)
