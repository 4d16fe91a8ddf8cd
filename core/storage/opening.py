"""Opening a file that holds a tournament: touchmove's own, or a FIDE report."""

import re
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import TYPE_CHECKING

from touchmove.core.errors import Refused
from touchmove.core.formats.files import decoded, read_bytes
from touchmove.core.model import Tournament
from touchmove.core.text import harmless

if TYPE_CHECKING:
    from touchmove.core.formats.trf.reader import Imported


def is_report(path: Path) -> bool:
    return path.suffix.lower().startswith(".trf") or path.suffix.lower() == ".txt"


@contextmanager
def blaming(path: Path) -> Iterator[None]:
    """Put the file's name before each line of whatever goes wrong inside."""
    try:
        yield
    except Refused as error:
        lines = (line if line.startswith(f"{path}:") else f"{path}: {line}" for line in str(error).split("\n"))
        raise type(error)("\n".join(lines)) from None
    except OSError as error:
        raise Refused(f"{path}: {error.strerror or error}") from None


def read_report(path: Path, encoding: str | None = None, round_count: int | None = None) -> "Imported":
    from touchmove.core.formats.trf.reader import read_trf  # a command loads the one reader that it needs

    with blaming(path):
        return read_trf(decoded(read_bytes(path), encoding).text, round_count)


def tournament_files(folder: Path) -> list[tuple[Path, str]]:
    """With their events' names, the latest changed first. Only the top of each file is looked at."""
    found = []
    for path in folder.glob("*"):
        if path.suffix.lower() in (".toml", ".trf") and path.is_file():
            with suppress(OSError), path.open("rb") as file:
                top = file.read(4000).decode(errors="replace")
                name = re.search(r'^\W?(?:012 +(.*)|name *= *"(.*)")', top, re.MULTILINE)
                if is_report(path) or re.search(r"^\W?version *= *[0-9]+\s", top, re.MULTILINE):
                    title = (name[1] or name[2] or "").splitlines() if name else []
                    found.append((-path.stat().st_mtime, path, harmless("".join(title[:1]).strip())))
    return [(path, name) for _, path, name in sorted(found)]


def read_tournament(path: Path, encoding: str | None = None) -> Tournament:
    if is_report(path):
        return read_report(path, encoding).tournament
    from touchmove.core.formats.toml.reader import read_toml

    with blaming(path):
        return read_toml(read_bytes(path)).tournament
