"""Knowing touchmove's own exports again, by a checksum for each path in the user's data folder."""

import os
from contextlib import suppress
from hashlib import sha256
from pathlib import Path

from touchmove.core.formats.files import LARGEST_FILE
from touchmove.core.formats.trf.lines import OWN_NOTE
from touchmove.core.storage.home import data_folder


def remember(path: Path, data: bytes) -> None:
    """If this fails, the next export to the path asks; nothing is lost."""
    with suppress(OSError):
        record = _record_of(path)
        record.parent.mkdir(parents=True, exist_ok=True)
        record.write_bytes(sha256(data).digest())


def is_expendable(path: Path, new: bytes) -> bool:
    """Whether replacing the file loses nothing but an earlier export."""
    if path.stat().st_size > LARGEST_FILE:
        return False
    old = path.read_bytes()
    if old in (b"", new):
        return True
    try:
        return _record_of(path).read_bytes() == sha256(old).digest()
    except OSError:  # it may come from another machine
        return _bears_the_mark(old)


def _bears_the_mark(data: bytes) -> bool:
    """A report and a web page say who wrote them. Text, CSV and PGN do not."""
    from touchmove.core.reports.html import is_own_page  # brings Jinja, which is slow to import

    return f"\n{OWN_NOTE} report".encode() in data or is_own_page(data)  # not translated


def _record_of(path: Path) -> Path:
    return data_folder() / "exports" / sha256(os.fsencode(os.path.realpath(path))).hexdigest()
