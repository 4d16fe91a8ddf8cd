"""The console's helper processes. Each ends when its input closes, and so never outlives the console."""

import json
import os
import subprocess
import sys
from contextlib import suppress

from touchmove.core.edits.possible import insist
from touchmove.core.language.messages import language_now, tr


class Helper:
    def __init__(self, *arguments: object) -> None:
        """In a session of its own, so that a dropped link lets it finish what it is writing."""
        self.language = language_now()
        self._process = subprocess.Popen(
            [sys.executable, "-P", "-m", "touchmove.tui.hall", self.language.code, *map(str, arguments)],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            start_new_session=True,
        )

    @property
    def is_running(self) -> bool:
        return self._process.poll() is None

    @property
    def has_failed(self) -> bool:
        return bool(self._process.poll())

    def answer(self) -> str:
        """Ask, and wait. What went wrong there is raised here."""
        assert self._process.stdin and self._process.stdout
        with suppress(OSError):
            os.write(self._process.stdin.fileno(), b"\n")
        stopped = json.dumps(["", tr("the process for the web pages has stopped")])
        answer, problem = json.loads(self._process.stdout.readline() or stopped)
        insist(problem)
        return str(answer)

    def stop(self) -> None:
        self._process.communicate()


def tell(answer: str = "", problem: str = "") -> None:
    print(json.dumps([answer, problem]), flush=True)
