"""Commits and history of one tournament file. Nothing here pushes, and nothing else needs git."""

import os
import shlex
import subprocess
import sys
from pathlib import Path

from touchmove.core.errors import NoAnswer, Refused
from touchmove.core.formats.toml.reader import read_toml
from touchmove.core.model import Tournament
from touchmove.core.storage.opening import read_tournament
from touchmove.core.storage.restore_points import Version
from touchmove.core.storage.story import story
from touchmove.core.text import harmless

_ATTRIBUTE = "*.toml merge=touchmove"


def run_git(folder: Path, *arguments: str, check: bool = True) -> "subprocess.CompletedProcess[bytes]":
    try:
        done = subprocess.run(
            ["git", "--literal-pathspecs", *arguments],
            cwd=folder,
            stdin=subprocess.DEVNULL,
            capture_output=True,
            timeout=60,
        )
    except FileNotFoundError:
        raise Refused("git is not installed") from None
    except subprocess.TimeoutExpired:
        raise Refused("git did not answer within a minute") from None
    if check and done.returncode:
        lines = (done.stderr or done.stdout).decode(errors="replace").strip().splitlines() or ["failed"]
        raise Refused(f"git: {harmless(lines[-1].removeprefix('fatal: '))}")
    return done


def _located(path: Path) -> tuple[Path, str]:
    real = Path(os.path.realpath(path))
    return real.parent, real.name


def _insist_on_repository(folder: Path) -> None:
    if run_git(folder, "rev-parse", "--git-dir", check=False).returncode:
        raise Refused("this folder is not in a git repository; `git init` makes one")


def at_commit(path: Path, commit: str) -> bytes:
    folder, name = _located(path)
    return run_git(folder, "show", f"{commit}:./{name}").stdout


def tournament_at(path: Path, commit: str) -> Tournament | None:
    try:
        return read_toml(at_commit(path, commit)).tournament
    except Refused:
        return None


def commit(path: Path) -> str:
    """This file alone, whatever else is staged. Returns the message."""
    folder, name = _located(path)
    _insist_on_repository(folder)
    if not run_git(folder, "status", "--porcelain", "--ignored", "--", name).stdout:
        raise NoAnswer("nothing has changed since the last commit")
    message = story(tournament_at(path, "HEAD"), read_tournament(path))
    run_git(folder, "add", "--", name)
    run_git(folder, "commit", "--only", "--message", message, "--", name)
    return message


def commits(path: Path) -> list[Version]:
    """Newest first; none outside a repository."""
    folder, name = _located(path)
    try:
        log = run_git(
            folder,
            "log",
            "--format=%ad%x00%an%x00%s%x00%H",
            "--date=format-local:%Y-%m-%d %H:%M:%S",
            "--",
            name,
        )
    except Refused:
        return []
    lines = log.stdout.decode(errors="replace").split("\n")
    return [Version(*map(harmless, line.split("\0"))) for line in lines if line]


def register_merge_driver(folder: Path) -> None:
    """In this clone's own configuration: git does not let a repository bring its drivers along."""
    _insist_on_repository(folder)
    command = f"{shlex.quote(Path(sys.executable).as_posix())} -P -m touchmove.tui merge-driver %O %A %B"
    run_git(folder, "config", "merge.touchmove.name", "touchmove tournament merge")
    run_git(folder, "config", "merge.touchmove.driver", command)
    attributes = folder / os.fsdecode(run_git(folder, "rev-parse", "--git-path", "info/attributes").stdout.strip())
    attributes.parent.mkdir(exist_ok=True)
    present = attributes.read_bytes().splitlines() if attributes.exists() else []
    if _ATTRIBUTE.encode() not in present:
        attributes.write_bytes(b"\n".join([*present, _ATTRIBUTE.encode(), b""]))
