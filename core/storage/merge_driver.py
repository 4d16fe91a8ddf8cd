"""What git runs to merge a tournament file."""

from difflib import SequenceMatcher
from pathlib import Path

from touchmove.core.errors import Refused
from touchmove.core.formats.files import read_bytes
from touchmove.core.formats.toml.reader import Comments, Document, read_toml
from touchmove.core.formats.toml.writer import write_toml
from touchmove.core.model import Tournament
from touchmove.core.storage.git import run_git
from touchmove.core.storage.merge import merge


def merge_files(base_file: Path, our_file: Path, their_file: Path) -> list[str]:
    """Merge into our file, and return the conflicts. Only those get markers."""
    try:
        ours, theirs = read_toml(read_bytes(our_file)), read_toml(read_bytes(their_file))
        base = read_toml(data) if (data := read_bytes(base_file)) else Document(Tournament())
    except Refused:  # some other TOML file, or a broken one: git merges it line by line
        labels = "-L", "ours", "-L", "base", "-L", "theirs"
        done = run_git(Path(), "merge-file", *labels, "--", str(our_file), str(base_file), str(their_file), check=False)
        return ["Both sides changed the same lines"] if done.returncode else []
    comments = _merged_comments(base.comments, ours.comments, theirs.comments)
    merged, clashes = merge(base.tournament, ours.tournament, theirs.tournament)
    text = write_toml(Document(merged, comments))
    if clashes:
        text = _with_markers(text, write_toml(Document(merge(base[0], theirs[0], ours[0]).tournament, comments)))
    our_file.write_bytes(text)
    return clashes


def _merged_comments(base: Comments, ours: Comments, theirs: Comments) -> Comments:
    """Where both sides commented on one entry, both comments stay."""
    merged: Comments = {}
    for anchor in ours | theirs:
        old, one, other = (side.get(anchor, ((), "")) for side in (base, ours, theirs))
        if one == old or other == old:
            merged[anchor] = other if one == old else one
        else:
            beside = " ".join(dict.fromkeys(filter(None, [one[1], other[1]])))
            merged[anchor] = (*one[0], *(line for line in other[0] if line not in one[0])), beside
    return merged


def _with_markers(ours: bytes, theirs: bytes) -> bytes:
    one, other = ours.splitlines(keepends=True), theirs.splitlines(keepends=True)
    lines = []
    for verdict, start, end, their_start, their_end in SequenceMatcher(None, one, other).get_opcodes():
        if verdict == "equal":
            lines += one[start:end]
        else:
            lines += (
                b"<<<<<<< ours\n",
                *one[start:end],
                b"=======\n",
                *other[their_start:their_end],
                b">>>>>>> theirs\n",
            )
    return b"".join(lines)
