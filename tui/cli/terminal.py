"""What the commands share: showing a report, asking, showing progress, making a change."""

import sys
from pathlib import Path
from typing import TYPE_CHECKING

from touchmove.core.errors import Refused
from touchmove.core.text import harmless

if TYPE_CHECKING:
    from touchmove.core.edits.change import Change, Edit
    from touchmove.core.reports.table import Report
    from touchmove.core.storage.desk import Desk

_BAR = 30


def show(report: "Report", format: str) -> None:
    from touchmove.core.reports.render import RENDERERS

    sys.stdout.write(RENDERERS[format](report))


def warn(*lines: str) -> None:
    for line in filter(None, lines):
        print(line, file=sys.stderr)


def complain(refusal: Refused) -> None:
    warn("touchmove: " + "\n".join(map(harmless, str(refusal).split("\n"))))


def progress_bar(done: int, total: int) -> None:
    if sys.stderr.isatty():
        filled = _BAR * done // max(total, 1)
        bar = f"[{'#' * filled:{_BAR}}] {100 * done // total}%" if done < total else ""
        print(f"\r{bar:{_BAR + 8}}\r", end="", file=sys.stderr, flush=True)


def insist_on_agreement(question: str, yes: bool) -> None:
    if yes:
        return
    if not sys.stdin.isatty():
        raise Refused(f"{question}\nNothing was changed; add --yes to agree.")
    print(f"{question} [y/N] ", end="", file=sys.stderr, flush=True)
    if sys.stdin.readline().strip().lower() not in ("y", "yes"):
        raise Refused("nothing was changed")


def open_desk(path: Path) -> "Desk":
    from touchmove.core.storage.desk import Desk

    return Desk(path)


def make(desk: "Desk", edit: "Edit", yes: bool = False) -> "Change":
    """Returns only once the change is on disk."""
    from touchmove.core.edits.change import Question
    from touchmove.core.storage.aftermath import commit_is_due, commit_quietly, refresh_site
    from touchmove.core.storage.opening import blaming

    before, agreed = desk.tournament, ""
    with blaming(desk.path):
        while True:
            try:
                change = desk.apply(edit, agreed)
                break
            except Question as question:
                insist_on_agreement(agreed := str(question), yes)
        if desk.trouble:
            raise Refused(f"nothing was changed. {desk.trouble}")
    warn(refresh_site(desk.path, desk.tournament))
    if commit_is_due(before, desk.tournament):
        warn(commit_quietly(desk.path))
    return change
