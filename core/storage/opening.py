"""Opening a file that holds a tournament: touchmove's own, or a FIDE report."""

import codecs
import re
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import TYPE_CHECKING

from touchmove.core.formats.files import decoded, read_bytes
from touchmove.core.language.messages import tr
from touchmove.core.language.os_errors import complaint
from touchmove.core.language.text import harmless
from touchmove.core.model.errors import Refused, Unreadable
from touchmove.core.model.records import Tournament
from touchmove.core.systems.fide_mode import insist_on_fide_scoring

if TYPE_CHECKING:
    from touchmove.core.formats.trf.reader import Imported

_LARGEST_REPORT = 10_000_000  # the largest event that is read takes a third of this
_TOP = 65_536  # bytes by which a file is known
_VERSION = re.compile(r"""^[ \t]*["']?version["']? *= *["']?[0-9]+["']?\s|^\[players\.""", re.MULTILINE | re.IGNORECASE)
_SEASON = re.compile(r"""^[ \t]*["']?season[ _-]version["']? *=""", re.MULTILINE | re.IGNORECASE)
_RECORD = re.compile(r"\A012 |^001 [ 0-9]{4} ", re.MULTILINE)


def has_report_name(path: Path) -> bool:
    return path.suffix.lower().startswith(".trf") or path.suffix.lower() == ".txt"


def is_report(path: Path) -> bool:
    """By its content. The name decides only where that is neither a report's nor a tournament file's."""
    top = _top(path)
    return not _VERSION.search(top) and (bool(_RECORD.search(top)) or has_report_name(path))


def is_table(path: Path) -> bool:
    """What is left to import when a file is no report by its name or its records, and no tournament's."""
    top = _top(path)
    return not (_VERSION.search(top) or _RECORD.search(top) or path.suffix.lower().startswith((".trf", ".toml")))


def is_season(path: Path) -> bool:
    return bool(_SEASON.search(_top(path)))


def is_earlier_event(path: Path) -> bool:
    """Or a season, and not a list of players."""
    return is_season(path) or not is_table(path)


def is_tournament_file(path: Path) -> bool:
    return bool(_VERSION.search(_top(path)))


def _top(path: Path) -> str:
    """Only good for finding ASCII marks and showing a name. Empty for what is not a readable file."""
    data = b""
    with suppress(OSError):
        if path.is_file():
            with path.open("rb") as file:
                data = file.read(_TOP)
    is_wide = data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    return data.decode("utf-16" if is_wide else "utf-8-sig", errors="replace").replace("\r", "\n")


@contextmanager
def naming_the_file(path: Path) -> Iterator[None]:
    """Put the file's name before each line of whatever goes wrong inside."""
    try:
        yield
    except Refused as error:
        if error.file != path:
            error.args, error.file = ("\n".join(f"{path}: {line}" for line in str(error).split("\n")),), path
        raise
    except OSError as error:
        raise Unreadable(path, complaint(error)) from None


def read_report(
    path: Path, encoding: str | None = None, round_count: int | None = None, mend: bool = False
) -> "Imported":
    from touchmove.core.formats.trf.reader import read_trf  # a command loads the one reader that it needs

    with naming_the_file(path):
        if path.stat().st_size > _LARGEST_REPORT:
            raise Refused(tr("the file is larger than 10 MB, which is the limit for a FIDE report"))
        text, assumed = decoded(read_bytes(path), encoding)
        imported = read_trf(text, round_count, mend)
    return imported._replace(notes=[assumed, *imported.notes], caution=assumed) if assumed else imported


def tournament_files(folder: Path) -> list[tuple[Path, str]]:
    """With their events' names, the latest changed first. Only the top of each file is looked at."""
    found = []
    for path in folder.glob("*"):
        top, suffix = _top(path), path.suffix.lower()
        if _VERSION.search(top):
            is_listed = suffix == ".toml"
        else:
            is_listed = bool(top and (suffix == ".trf" or _RECORD.search(top))) and not path.name.startswith(".")
        if is_listed:
            with suppress(OSError):
                found.append((-path.stat().st_mtime, path, _name_in(top)))
    return [(path, name) for _, path, name in sorted(found)]


def season_files(folder: Path) -> list[tuple[Path, str]]:
    """With their names."""
    tops = {path: _top(path) for path in sorted(folder.glob("*.toml"))}
    return [(path, _name_in(top)) for path, top in tops.items() if _SEASON.search(top)]


def _name_in(top: str) -> str:
    name = re.search(r'^(?:012 +(.*)|name *= *"(.*)")', top, re.MULTILINE)
    return harmless((name[1] or name[2] or "").strip()) if name else ""


def read_tournament(path: Path, encoding: str | None = None) -> Tournament:
    if is_report(path):
        return read_report(path, encoding).tournament
    from touchmove.core.formats.toml.reader import read_toml

    with naming_the_file(path):
        tournament = read_toml(read_bytes(path)).tournament
        insist_on_fide_scoring(tournament)
    return tournament
