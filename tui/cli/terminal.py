"""What the commands share: showing a report, asking, showing progress, making a change."""

import codecs
import io
import sys
from argparse import Namespace
from collections.abc import Callable
from contextlib import AbstractContextManager
from pathlib import Path
from typing import TYPE_CHECKING

from touchmove.core.language.catalogues import language, says
from touchmove.core.language.messages import ENGLISH, Language, in_language, language_now, mark, tr
from touchmove.core.language.text import harmless
from touchmove.core.model.errors import Refused
from touchmove.tui.plain import in_ascii, locale_is_ascii

if TYPE_CHECKING:
    from touchmove.core.edits.change import Change, Edit
    from touchmove.core.reports.table import Report
    from touchmove.core.storage.open_event import OpenEvent

_BAR = 30
_RESPELL = "touchmove-respell"


def _respell(error: UnicodeError) -> tuple[str, int]:
    """The whole text at once, since ½ depends on what stands before it. Up to the error it is ASCII already."""
    if not isinstance(error, UnicodeEncodeError):
        raise error
    return in_ascii(error.object)[error.start :], len(error.object)


def set_up_streams() -> None:
    """A pipe or a file gets UTF-8. A terminal gets what its locale can show."""
    codecs.register_error(_RESPELL, _respell)
    for stream in sys.stdout, sys.stderr:
        if not isinstance(stream, io.TextIOWrapper):
            continue
        if stream.isatty() and locale_is_ascii():
            stream.reconfigure(encoding="ascii", errors=_RESPELL)
        elif stream is sys.stdout:
            stream.reconfigure(encoding=None if stream.isatty() else "utf-8", errors="replace")


def asked_language(options: Namespace) -> Language | None:
    return language(options.language) if options.language else None


def language_of(format: str, printing: Language | None = None) -> AbstractContextManager[None]:
    """Programs read CSV and JSON, so those are made in English."""
    return in_language(ENGLISH if format in ("csv", "json") else printing or language_now())


def show(build: Callable[[], "Report"], options: Namespace) -> None:
    show_several(lambda: [build()], options)


def show_several(build: Callable[[], list["Report"]], options: Namespace) -> None:
    """The reports are built here, since their language depends on the format."""
    from touchmove.core.reports.render import respelled, several_as

    format = options.format
    with language_of(format):
        reports = build()
        if isinstance(sys.stdout, io.TextIOWrapper) and sys.stdout.errors == _RESPELL:
            if format == "text":
                reports = [respelled(report, in_ascii) for report in reports]  # before the columns are measured
            else:
                sys.stdout.reconfigure(encoding="utf-8", errors="replace")  # data keeps its spelling
        sys.stdout.write(several_as(format, reports, asked_language(options)))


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
        raise Refused(f"{question}\n" + tr("Nothing was changed; add --yes to agree."))
    print(f"{question} [{tr('yes')[0]}/{tr('no')[0].upper()}] ", end="", file=sys.stderr, flush=True)
    answer = sys.stdin.readline().strip().lower()
    if answer not in ("y", tr("yes")[0]) and not says(answer, mark("yes")):
        raise Refused(tr("nothing was changed"))


def opened(path: Path) -> "OpenEvent":
    from touchmove.core.storage.open_event import OpenEvent

    return OpenEvent(path)


def make(open_event: "OpenEvent", edit: "Edit", yes: bool = False, agreed: str = "") -> "Change":
    """Returns only once the change is on disk."""
    from touchmove.core.edits.change import Question
    from touchmove.core.storage.after_saving import commit_is_due, commit_quietly, forget_claims, refresh_site
    from touchmove.core.storage.opening import naming_the_file

    before = open_event.tournament
    with naming_the_file(open_event.path):
        while True:
            try:
                change = open_event.apply(edit, agreed)
                break
            except Question as question:
                insist_on_agreement(agreed := str(question), yes)
        if open_event.trouble:
            raise Refused(tr("nothing was changed. {trouble}", trouble=open_event.trouble))
    warn(forget_claims(open_event.path, before, open_event.tournament))
    warn(refresh_site(open_event.path, open_event.tournament))
    if commit_is_due(before, open_event.tournament):
        warn(commit_quietly(open_event.path))
    return change
