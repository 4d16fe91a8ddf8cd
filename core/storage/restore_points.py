"""Copies of a tournament from before a pairing, an import or a step that takes something away, in the data folder."""

import os
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from typing import NamedTuple
from zlib import crc32

from touchmove.core.language.text import harmless
from touchmove.core.storage.disk import replace_file
from touchmove.core.storage.home import data_folder

KEPT = 100
_STAMP = "%Y%m%d-%H%M%S-%f"


class Version(NamedTuple):
    """An earlier state of the file: a restore point, or a commit."""

    time: str
    author: str
    what: str
    source: Path | str  # the copy, or git's name for the file in that commit


def folder_for(path: Path) -> Path:
    return data_folder() / "restore" / f"{path.stem[:60]}-{crc32(os.fsencode(os.path.realpath(path))):08x}"


def keep(path: Path, data: bytes, what: str, small: bool = False) -> Path | None:
    """None if it cannot be kept, which must not stop a round from being paired.

    Those of small steps are counted apart, so that a hundred undos do not push out the copy from before round 1.
    """
    folder = folder_for(path) / "small" if small else folder_for(path)
    copy = folder / f"{datetime.now():{_STAMP}}.toml"
    with suppress(OSError):
        folder_for(path).mkdir(mode=0o700, parents=True, exist_ok=True)
        folder.mkdir(exist_ok=True)
        replace_file(copy, data, durable=not small)
        copy.with_suffix(".txt").write_text(what[:200], "utf-8")
        for old in sorted(folder.glob("*.toml"))[:-KEPT]:
            old.unlink()
            old.with_suffix(".txt").unlink(missing_ok=True)
    return copy if os.path.exists(copy) else None


def restore_points(path: Path) -> list[Version]:
    """Newest first."""
    found = []
    for copy in sorted(folder_for(path).rglob("*.toml"), key=lambda copy: copy.name, reverse=True):
        with suppress(OSError, ValueError):
            what = harmless(copy.with_suffix(".txt").read_text("utf-8"))
            found.append(Version(f"{datetime.strptime(copy.stem, _STAMP):%Y-%m-%d %H:%M:%S}", "", what, copy))
    return found
