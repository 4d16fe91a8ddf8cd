"""Sending a report out: to a file, or to the printer."""

import subprocess
from collections.abc import Sequence
from pathlib import Path

from touchmove.core.edits.change import Question
from touchmove.core.errors import Refused
from touchmove.core.formats.trf.lines import OWN_NOTE
from touchmove.core.reports.render import RENDERERS
from touchmove.core.reports.table import Report
from touchmove.core.storage.disk import replace_file
from touchmove.core.storage.opening import blaming
from touchmove.core.text import harmless

SUFFIXES = {"html": ".html", "text": ".txt", "csv": ".csv"}


def rendered(reports: Sequence[Report], kind: str) -> bytes:
    if kind == "html":
        from touchmove.core.reports.html import as_html  # brings Jinja, which is slow to import

        return as_html(reports).encode()
    # The byte order mark tells Excel that a CSV is UTF-8.
    return "\n".join(map(RENDERERS[kind], reports)).encode("utf-8-sig" if kind == "csv" else "utf-8")


def write_export(path: Path, data: bytes, source: Path, agreed: bool = False) -> None:
    """An earlier export is replaced. A tournament file never is, and another program's report only if agreed."""
    with blaming(path):
        if path.exists() and not path.is_file() and not path.is_dir():  # a device or a pipe
            path.write_bytes(data)
            return
        old = path.read_bytes() if path.exists() else b""
        if path.suffix.lower() == ".toml" or (old and path.samefile(source)) or b"\n[players." in old:
            raise Refused("an export never takes the place of a tournament file")
        if not agreed and b"001 " in (line[:4] for line in old.splitlines()) and OWN_NOTE.encode() not in old:
            raise Question("this is another program's FIDE report. Replace it?")
        replace_file(path, data)


def print_text(text: str) -> str:
    """Returns what `lp` says."""
    try:
        done = subprocess.run(["lp"], input=text.encode(), capture_output=True, timeout=20)
    except (OSError, subprocess.TimeoutExpired):
        raise Refused("`lp` is not there or does not answer; save the page as HTML and print that") from None
    said = harmless((done.stderr if done.returncode else done.stdout).decode(errors="replace").strip())
    if done.returncode:
        raise Refused(said or "lp failed")
    return said
