"""Opening a file that holds a tournament: touchmove's own, or a FIDE report."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

from touchmove.core.errors import Refused
from touchmove.core.formats.files import decoded, read_bytes
from touchmove.core.model import Tournament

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


def read_report(path: Path, encoding: str | None = None) -> "Imported":
    from touchmove.core.formats.trf.reader import read_trf  # a command loads the one reader that it needs

    with blaming(path):
        return read_trf(decoded(read_bytes(path), encoding))


def read_tournament(path: Path, encoding: str | None = None) -> Tournament:
    if is_report(path):
        return read_report(path, encoding).tournament
    from touchmove.core.formats.toml.reader import read_toml

    with blaming(path):
        return read_toml(read_bytes(path)).tournament
