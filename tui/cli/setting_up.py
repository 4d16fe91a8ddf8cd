"""Opening the console, and commands about the arbiter's machine: the rating list and git."""

import sys
from argparse import Namespace
from pathlib import Path

from touchmove.core.errors import NoAnswer, Refused
from touchmove.core.text import counted
from touchmove.tui.cli.terminal import progress_bar, warn


def console(options: Namespace) -> int:
    if options.version:
        from importlib.metadata import version

        print(f"touchmove {version('touchmove')}")
        return 0
    from touchmove.core.storage.desk import Desk
    from touchmove.core.storage.samples import sample_copy

    path = sample_copy(options.demo) if options.demo else options.file
    desk = Desk(path, options.encoding, in_console=True) if path else None
    if not (sys.stdin.isatty() and sys.stderr.isatty()):
        raise Refused("the console needs a terminal; over SSH, use ssh -t")
    from touchmove.tui.app import run_console

    return run_console(desk)


def fide_list(options: Namespace) -> None:
    from touchmove.core.storage.rating_index import RatingList, build_index

    if not (options.source or options.download or options.find):
        raise Refused("name the list's file, or use --download or --find")
    if options.source or options.download:
        print(build_index(options.source, progress_bar))
    if options.find:
        if not (found := RatingList().search(options.find, most=20)):
            raise NoAnswer(f"nobody in the list fits '{options.find}'")
        for player in found:
            print(f"{player.fide_id:>11}  {player.federation:3}  {player.fide_rating or '':>4}  {player.titled_name}")


def git_setup(options: Namespace) -> None:
    from touchmove.core.storage.git import register_merge_driver

    register_merge_driver(Path())
    print("Git now merges this clone's tournament files by player and board. Run this once in each clone.")


def merge_driver(options: Namespace) -> int:
    from touchmove.core.storage.merge_driver import merge_files

    conflicts, notes = merge_files(options.base, options.ours, options.theirs)
    warn(*(f"touchmove: {note}" for note in notes))
    if conflicts:
        warn(f"touchmove: {counted(len(conflicts), 'conflict')}", *(f"- {conflict}" for conflict in conflicts))
        warn("Open a tournament file in touchmove, and S settles each conflict in turn.")
    return int(bool(conflicts))
