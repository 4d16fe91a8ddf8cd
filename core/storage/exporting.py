"""Sending a report out: to a file, or to the printer."""

import subprocess
from collections.abc import Sequence
from pathlib import Path

from touchmove.core.edits.change import Question
from touchmove.core.language.messages import Language, tr
from touchmove.core.language.text import harmless
from touchmove.core.model.errors import Refused
from touchmove.core.reports.render import several_as
from touchmove.core.reports.table import Report
from touchmove.core.storage import written
from touchmove.core.storage.disk import replace_file
from touchmove.core.storage.opening import is_tournament_file, naming_the_file

SUFFIXES = {"html": ".html", "text": ".txt", "csv": ".csv"}


def rendered(
    reports: Sequence[Report], kind: str, encoding: str | None = None, headings_in: Language | None = None
) -> bytes:
    if kind == "html":
        from touchmove.core.reports.html import as_html  # brings Jinja, which is slow to import

        return as_html(reports).encode()
    usual = "utf-8-sig" if kind == "csv" else "utf-8"  # the byte order mark tells Excel that a CSV is UTF-8
    return encoded(several_as(kind, reports, headings_in), encoding or usual)


def encoded(text: str, encoding: str | None) -> bytes:
    try:
        return text.encode(encoding or "utf-8")
    except UnicodeEncodeError as error:
        line = text.count("\n", 0, error.start)
        words = " ".join(text.split("\n")[line].split())[:60]
        raise Refused(
            tr(
                "{encoding} has no '{character}', which line {line} of the export needs: {words}\n"
                "Nothing was written; choose another encoding, such as utf-8.",
                encoding=encoding,
                character=text[error.start],
                line=line + 1,
                words=words,
            )
        ) from None
    except (LookupError, ValueError):
        raise Refused(
            tr("'{encoding}' is not an encoding for text; try utf-8, cp1252 or cp1250", encoding=encoding)
        ) from None


def write_export(path: Path, data: bytes, source: Path | None, agreed: bool = False) -> None:
    """An earlier export is replaced. A tournament file never is, and any other file only if agreed."""
    with naming_the_file(path):
        if path.exists() and not path.is_file() and not path.is_dir():  # a device or a pipe
            path.write_bytes(data)
            return
        if (
            path.suffix.lower() == ".toml"
            or is_tournament_file(path)
            or (source and path.exists() and path.samefile(source))
        ):
            raise Refused(tr("an export never takes the place of a tournament file"))
        if path.is_file() and not agreed and not written.is_expendable(path, data):
            raise Question(tr("touchmove did not write this file, or it has been changed since. Replace it?"))
        replace_file(path, data)
    written.remember(path, data)


def print_text(text: str) -> str:
    """Returns what `lp` says."""
    try:
        done = subprocess.run(["lp"], input=text.encode(), capture_output=True, timeout=20)
    except (OSError, subprocess.TimeoutExpired):
        raise Refused(tr("`lp` is not there or does not answer; save the page as HTML and print that")) from None
    said = harmless((done.stderr if done.returncode else done.stdout).decode(errors="replace").strip())
    if done.returncode:
        raise Refused(said or tr("lp failed"))
    return said
