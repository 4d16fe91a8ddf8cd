"""Changes that could not be saved, kept in the user's data folder so that they outlive their console."""

import json
import os
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

from touchmove.core.formats.toml.reader import Document, read_toml
from touchmove.core.formats.toml.writer import write_toml
from touchmove.core.model.errors import Refused
from touchmove.core.model.records import Tournament
from touchmove.core.storage.disk import replace_file
from touchmove.core.storage.restore_points import folder_for


class Unsaved(NamedTuple):
    copy: Path
    time: str
    saved: Document  # the file as that console last knew it
    tournament: Tournament


def own_copy(path: Path) -> Path:
    """Where one console keeps its own."""
    return folder_for(path) / f"unsaved-{datetime.now():%Y%m%d-%H%M%S-%f}-{os.getpid()}.json"


def keep(copy: Path, saved: Document, tournament: Tournament) -> None:
    texts = [write_toml(document).decode() for document in (saved, saved._replace(tournament=tournament))]
    with suppress(OSError):  # the disk may be full here too
        copy.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        replace_file(copy, json.dumps(texts).encode())


def forget(copy: Path) -> None:
    with suppress(OSError):
        copy.unlink()


def left_behind(path: Path) -> list[Unsaved]:
    """Oldest first."""
    found = []
    for copy in sorted(folder_for(path).glob("unsaved-*.json")):
        with suppress(OSError, ValueError, Refused):
            saved, unsaved = (read_toml(text.encode()) for text in json.loads(copy.read_bytes()))
            time = f"{datetime.fromtimestamp(copy.stat().st_mtime):%Y-%m-%d %H:%M}"
            found.append(Unsaved(copy, time, saved, unsaved.tournament))
    return found
