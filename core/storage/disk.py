"""Replacing a file so that it is always whole, and taking turns at it."""

import errno
import os
import stat
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import TypeVar

from touchmove.core.language.messages import mark, tr
from touchmove.core.model.errors import Refused

PATIENCE: float = 10  # seconds
_WHILE_IN_USE = 1.0
_KEPT_LOCKED = mark("Another program keeps the folder locked, perhaps one stopped with ctrl+z")

Value = TypeVar("Value")


def patiently(attempt: Callable[[], Value]) -> Value:
    """Windows lets nobody replace a file that is open, nor open one that is being replaced. That soon passes."""
    deadline = time.monotonic() + _WHILE_IN_USE
    while True:
        try:
            return attempt()
        except (PermissionError, Refused) as error:
            in_use = sys.platform == "win32" and isinstance(error.__cause__ or error, PermissionError)
            if not in_use or time.monotonic() > deadline:
                raise
            time.sleep(0.002)


def stamp_of(path: Path) -> tuple[int, ...]:
    """It differs once the file has been written."""
    status = path.stat()
    return status.st_mtime_ns, status.st_ctime_ns, status.st_size, status.st_ino


def replace_file(path: Path, data: bytes, durable: bool = True) -> None:
    """Write beside the file and rename, keeping its permissions and following a symlink.

    The scratch name is fixed, so that what a killed process leaves is cleared by the next save.
    Writers of one file must therefore hold its lock.
    """
    target = Path(os.path.realpath(path))
    old = target.stat() if target.exists() else None
    if old and not (os.access(target, os.W_OK) and old.st_mode & 0o222):
        raise PermissionError(errno.EACCES, tr("The file is read-only"))
    scratch = target.with_name(f".{target.name}.saving")
    try:
        scratch.unlink(missing_ok=True)
        with scratch.open("xb") as file:
            if old:
                _inherit(scratch, old)
            file.write(data)
            file.flush()
            if durable:
                _flush_to_disk(file.fileno())
        patiently(lambda: os.replace(scratch, target))
    except OSError:
        with suppress(OSError):
            scratch.unlink()
        raise
    if durable and sys.platform != "win32":
        with _opened(target.parent) as folder, suppress(OSError):  # not every file system can
            _flush_to_disk(folder)


def _flush_to_disk(descriptor: int) -> None:
    if sys.platform == "darwin":  # where fsync leaves the data in the drive's cache
        import fcntl

        with suppress(OSError):  # not every file system can
            fcntl.fcntl(descriptor, fcntl.F_FULLFSYNC)
            return
    os.fsync(descriptor)


def _inherit(scratch: Path, old: os.stat_result) -> None:
    if sys.platform != "win32":
        for owner, group in (-1, old.st_gid), (old.st_uid, -1):  # only root can hand a file over
            with suppress(OSError):
                os.chown(scratch, owner, group)
    with suppress(OSError):  # a USB stick may have no permissions
        scratch.chmod(stat.S_IMODE(old.st_mode))


@contextmanager
def _opened(folder: Path) -> Iterator[int]:
    descriptor = os.open(folder, os.O_RDONLY)
    try:
        yield descriptor
    finally:
        os.close(descriptor)


@contextmanager
def locked(path: Path, patience: float = PATIENCE) -> Iterator[None]:
    """The system releases the lock when a process dies."""
    target = Path(os.path.realpath(path))
    if sys.platform == "win32":
        from filelock import FileLock, Timeout

        try:
            held = FileLock(target.with_name(f".{target.name}.lock")).acquire(patience, poll_interval=0.003)
        except Timeout:
            raise TimeoutError(errno.ETIMEDOUT, tr(_KEPT_LOCKED)) from None
        with held:
            yield
    else:
        import fcntl

        # The folder itself is locked: that works across accounts, and leaves no file for git to find.
        with _opened(target.parent) as folder:
            deadline = time.monotonic() + patience
            while True:
                with suppress(BlockingIOError):
                    fcntl.flock(folder, fcntl.LOCK_EX | fcntl.LOCK_NB)
                    break
                if time.monotonic() > deadline:
                    raise TimeoutError(errno.ETIMEDOUT, tr(_KEPT_LOCKED))
                time.sleep(0.003)
            yield
