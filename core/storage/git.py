"""Commits and history of one tournament file. Nothing here pushes, and nothing else needs git."""

import os
import shlex
import subprocess
import sys
from pathlib import Path

from touchmove.core.formats.files import read_bytes
from touchmove.core.formats.toml.reader import read_toml
from touchmove.core.language.messages import tr
from touchmove.core.language.text import harmless
from touchmove.core.model.errors import NoAnswer, Refused
from touchmove.core.model.records import Tournament
from touchmove.core.storage.changes import changes_in_words
from touchmove.core.storage.opening import read_tournament
from touchmove.core.storage.restore_points import Version

_ATTRIBUTE = "*.toml merge=touchmove"  # not translated
# If the driver cannot run, git leaves our side unmarked, and a commit would lose theirs. With an empty base, every
# line that differs is marked.
# not translated: a shell command, kept in git's configuration
_MARK_IF_NOT_MERGED = (
    "{ grep -q '^<<<<<<<' %A || { echo 'touchmove did not run here; run touchmove git-setup again' >&2; "
    ": > %O; git merge-file -L ours -L base -L theirs %A %O %B; }; exit 1; }"
)
_PLAIN = "-c", "log.showSignature=false", "-c", "log.follow=false", "-c", "i18n.logOutputEncoding=UTF-8"
_LOG_LINE = "--format=%ad%x00%an%x00%s%x00%H", "--date=format-local:%Y-%m-%d %H:%M:%S"
_IN_COMMIT = "diff-tree", "-r", "--no-commit-id"


class NoRepository(Refused):
    """Git is optional, so this is no fault."""


def run_git(folder: Path, *arguments: str, check: bool = True) -> "subprocess.CompletedProcess[bytes]":
    try:
        done = subprocess.run(
            ["git", "--literal-pathspecs", *_PLAIN, *arguments],
            cwd=folder,
            env=os.environ | {"LANGUAGE": "C"},  # so that `fatal:` can be found
            stdin=subprocess.DEVNULL,
            capture_output=True,
            timeout=60,
        )
    except FileNotFoundError:
        raise NoRepository(tr("git is not installed")) from None
    except subprocess.TimeoutExpired:
        raise Refused(tr("git did not answer within a minute")) from None
    if check and done.returncode:
        raise Refused(tr("git: {problem}", problem=_cause(done)))
    return done


def _cause(done: "subprocess.CompletedProcess[bytes]") -> str:
    """Git puts hints after the cause, and a hook may say anything."""
    lines = (done.stderr or done.stdout).decode(errors="replace").strip().splitlines() or [tr("failed")]
    causes = [line.partition(": ")[2] for tag in ("fatal: ", "error: ") for line in lines if line.startswith(tag)]
    cause = causes[0] if causes else lines[-1]
    if "dubious ownership" in cause:  # not translated: git's own words
        cause = tr("{problem}; to trust it: {command}", problem=cause, command=lines[-1].strip())
    return harmless(cause)


def _names(folder: Path, *arguments: str) -> list[str]:
    """The fields of an answer given with -z."""
    return [os.fsdecode(field) for field in run_git(folder, *arguments).stdout.split(b"\0") if field]


def _located(path: Path) -> tuple[Path, str]:
    real = Path(os.path.realpath(path))
    return real.parent, real.name


def _insist_on_repository(folder: Path) -> None:
    done = run_git(folder, "rev-parse", "--git-dir", check=False)
    if b"not a git repository" in done.stderr:
        raise NoRepository(tr("this folder is not in a git repository; `git init` makes one"))
    if done.returncode:
        raise Refused(tr("git: {problem}", problem=_cause(done)))


def _from_the_top(path: Path) -> tuple[Path, str]:
    """The repository's top folder, and the file's name from there."""
    folder, name = _located(path)
    _insist_on_repository(folder)
    up, down = os.fsdecode(run_git(folder, "rev-parse", "--show-cdup", "--show-prefix").stdout).split("\n")[:2]
    return folder / up, down + name


def _exists(top: Path, revision: str) -> bool:
    return not run_git(top, "rev-parse", "--quiet", "--verify", revision, check=False).returncode


def _former_name(top: Path, name: str, *comparison: str) -> str:
    """The name that a `git mv` took the file from, or its own."""
    moves = _names(top, *comparison, "--find-renames", "--diff-filter=R", "--name-status", "-z")
    return dict(zip(moves[2::3], moves[1::3])).get(name, name)


def _committed_name(top: Path, name: str) -> str:
    return _former_name(top, name, "diff-index", "--cached", "HEAD") if _exists(top, "HEAD") else name


def contents(path: Path, source: str) -> bytes:
    """`source` is `COMMIT:NAME`."""
    return run_git(_located(path)[0], "cat-file", "blob", source).stdout


def tournament_at(path: Path, source: str) -> Tournament | None:
    try:
        return read_toml(contents(path, source)).tournament
    except Refused:
        return None


def just_before(path: Path, source: str) -> str:
    commit, _, name = source.partition(":")
    return f"{commit}^:{_former_name(_from_the_top(path)[0], name, *_IN_COMMIT, commit)}"


def unmerged_sides(path: Path) -> tuple[bytes, bytes, bytes] | None:
    """The base, ours and theirs, while git waits for a conflict in the file to be resolved."""
    folder, name = _located(path)
    entries = (entry.partition("\t")[0].split() for entry in _names(folder, "ls-files", "--unmerged", "-z", "--", name))
    blobs = {stage: contents(path, blob) for _, blob, stage in entries}
    return (blobs.get("1", b""), blobs["2"], blobs["3"]) if {"2", "3"} <= blobs.keys() else None


def mark_resolved(path: Path) -> None:
    folder, name = _located(path)
    try:
        is_unmerged = bool(unmerged_sides(path))
    except Refused:
        return
    if is_unmerged:
        run_git(folder, "add", "--", name)


def commit(path: Path) -> str:
    """This file alone, whatever else is staged. A failure leaves git as it was. Returns the message."""
    top, name = _from_the_top(path)
    names = list(dict.fromkeys([_committed_name(top, name), name]))
    is_merging = _exists(top, "MERGE_HEAD")
    _insist_on_nothing_half_done(path, top, names, is_merging)
    status = run_git(top, "status", "--porcelain", "--ignored", "--untracked-files=all", "--", *names).stdout
    if not status and not is_merging:
        raise NoAnswer(tr("nothing has changed since the last commit"))
    message = changes_in_words(tournament_at(path, f"HEAD:{names[0]}"), read_tournament(path))
    if is_merging:
        message = tr("Merge: {changes}", changes=message)
        run_git(top, "commit", "--include", "--message", message, "--", name)
        return message
    is_new = status.startswith((b"??", b"!!"))
    if is_new:
        run_git(top, "add", "--intent-to-add", "--", name)
    try:
        run_git(top, "commit", "--only", "--message", message, "--", *names)
    except Refused:
        if is_new:
            run_git(top, "update-index", "--force-remove", "--", name, check=False)
        raise
    return message


def _insist_on_nothing_half_done(path: Path, top: Path, names: list[str], is_merging: bool) -> None:
    if (sides := unmerged_sides(path)) and read_bytes(path).splitlines() == sides[1].splitlines():
        raise Refused(tr("git has not merged the other side into this file; S does that"))
    for folder in "rebase-merge", "rebase-apply":
        if (top / os.fsdecode(run_git(top, "rev-parse", "--git-path", folder).stdout.strip())).exists():
            raise Refused(tr("git is in the middle of a rebase; `git rebase --continue` goes on with it"))
    if is_merging and set(_names(top, "diff-index", "--cached", "--name-only", "-z", "HEAD")) - set(names):
        raise Refused(tr("git is in the middle of a merge that has other files too; `git commit` finishes it"))


def commits(path: Path) -> list[Version]:
    """Newest first, under each name that the file has had. None outside a repository."""
    try:
        top, name = _from_the_top(path)
    except NoRepository:
        return []
    found: list[Version] = []
    # Not `log --follow`, which leaves out merges.
    source = f"HEAD:{_committed_name(top, name)}"
    while _exists(top, source):
        start, _, name = source.partition(":")
        log = run_git(top, "log", *_LOG_LINE, start, "--", name).stdout.decode(errors="replace")
        for time, author, subject, hash in (line.split("\0") for line in log.split("\n") if line):
            found.append(Version(time, harmless(author), harmless(subject), f"{hash}:{name}"))
        source = just_before(path, str(found[-1].source))
    return found


def former_paths(path: Path, known: list[Version]) -> list[Path]:
    """Where the file has been, as some commits have it."""
    names = {str(version.source).partition(":")[2] for version in known}
    top, name = _from_the_top(path) if names else (Path(), "")
    return [top / former for former in sorted(names - {name})]


def register_merge_driver(folder: Path) -> None:
    """In this clone's own configuration: git does not let a repository bring its drivers along."""
    _insist_on_repository(folder)
    # not translated
    command = f"{shlex.quote(Path(sys.executable).as_posix())} -P -m touchmove.tui merge-driver %O %A %B"
    run_git(folder, "config", "merge.touchmove.name", "touchmove tournament merge")  # not translated
    run_git(folder, "config", "merge.touchmove.driver", f"{command} || {_MARK_IF_NOT_MERGED}")
    attributes = folder / os.fsdecode(run_git(folder, "rev-parse", "--git-path", "info/attributes").stdout.strip())
    attributes.parent.mkdir(exist_ok=True)
    present = attributes.read_bytes().splitlines() if attributes.exists() else []
    if _ATTRIBUTE.encode() not in present:
        attributes.write_bytes(b"\n".join([*present, _ATTRIBUTE.encode(), b""]))
