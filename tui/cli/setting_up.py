"""Opening the console, and the commands for git."""

import os
import sys
from argparse import Namespace
from pathlib import Path

from touchmove.core.language.messages import speak, tr, trn
from touchmove.core.model.errors import Refused
from touchmove.tui.cli.terminal import asked_language, warn


def console(options: Namespace) -> int:
    if options.version:
        from importlib.metadata import version

        print(f"touchmove {version('touchmove')}")  # not translated
        return 0
    from touchmove.core.storage.festival import Festival
    from touchmove.core.storage.home import preferences, preferred_language
    from touchmove.core.storage.open_event import OpenEvent
    from touchmove.core.storage.opening import is_season
    from touchmove.core.storage.samples import sample_copy

    speak(asked_language(options) or preferred_language(preferences()))
    path = sample_copy(options.demo) if options.demo else options.file
    festival = Festival.opened(path, in_console=True) if path and path.is_dir() else None
    season = path if path and is_season(path) else None
    open_event = OpenEvent(path, options.encoding, in_console=True) if path and not (festival or season) else None
    if season:
        from touchmove.core.storage.season import OpenSeason

        OpenSeason(season).season  # noqa: B018 - a broken one is refused before the screen opens
    if not (sys.stdin.isatty() and sys.stderr.isatty()):
        raise Refused(tr("the console needs a terminal; over SSH, use ssh -t"))
    os.environ.setdefault("TEXTUAL_FPS", "250")  # a key makes one frame at most, which need not wait 16 ms for its turn
    from touchmove.tui.launch import run_console

    return run_console(open_event, festival, season)


def git_setup(options: Namespace) -> None:
    from touchmove.core.storage.git import register_merge_driver

    register_merge_driver(Path())
    print(tr("Git now merges this clone's tournament files by player and board. Run this once in each clone."))


def merge_driver(options: Namespace) -> int:
    from touchmove.core.storage.merge_driver import merge_files

    conflicts, notes = merge_files(options.base, options.ours, options.theirs)
    warn(*(f"touchmove: {note}" for note in notes))
    if conflicts:
        heading = trn("{count} conflict", "{count} conflicts", len(conflicts))
        warn(f"touchmove: {heading}", *(f"- {conflict}" for conflict in conflicts))
        warn(tr("Open a tournament file in touchmove, and S settles each conflict in turn."))
    return 1 if conflicts else 0
