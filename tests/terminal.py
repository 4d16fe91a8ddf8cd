"""The real program on a real pseudo-terminal."""

import fcntl
import os
import pty
import re
import select
import signal
import struct
import subprocess
import sys
import termios
import time

F2, F3, F4, F5 = "\x1bOQ", "\x1bOR", "\x1bOS", "\x1b[15~"
TOUCHMOVE = [sys.executable, "-m", "touchmove.tui"]
_ESCAPE = re.compile(r"\x1b(\[[0-?]*[ -/]*[@-~]|\].*?(\x07|\x1b\\))")


class Terminal:
    def __init__(self, *arguments, size=(80, 24), **environment):
        self.master, slave = pty.openpty()
        self.resize(*size)
        self.raw = b""
        self.process = subprocess.Popen(
            [*TOUCHMOVE, *map(str, arguments)],
            stdin=slave,
            stdout=slave,
            stderr=slave,
            env={name: value for name, value in (os.environ | environment).items() if name not in ("COLUMNS", "LINES")},
            start_new_session=True,
            preexec_fn=lambda: fcntl.ioctl(0, termios.TIOCSCTTY),
        )
        os.close(slave)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.send_signal(signal.SIGKILL)
        self.process.wait()
        self.hang_up()

    @property
    def text(self):
        """All that has been drawn since the last keys."""
        return _ESCAPE.sub("", self.raw.decode(errors="replace"))

    def resize(self, columns, rows):
        fcntl.ioctl(self.master, termios.TIOCSWINSZ, struct.pack("HHHH", rows, columns, 0, 0))

    def type(self, keys):
        self.raw = b""
        os.write(self.master, keys.encode())

    def read(self, seconds):
        """False if nothing came."""
        if not select.select([self.master], [], [], seconds)[0]:
            return False
        try:
            self.raw += (data := os.read(self.master, 1 << 16))
        except OSError:
            return False
        return bool(data)

    def wait_for(self, wanted, patience=60):
        """Some text, or a condition."""
        deadline = time.monotonic() + patience
        while not (wanted() if callable(wanted) else wanted in self.text):
            assert time.monotonic() < deadline, f"no {wanted!r} in {self.text[-2000:]!r}"
            self.read(0.02)

    def rest(self, seconds=0.4):
        """Until nothing has been drawn for a while."""
        while self.read(seconds):
            pass

    def redrawn(self):
        """The whole screen as it stands."""
        self.raw = b""
        self.resize(100, 30)
        self.wait_for("Help")
        self.rest()
        return self.text

    def hang_up(self):
        if self.master is not None:
            os.close(self.master)
            self.master = None
