"""Writing to a terminal at the far end of a bad link."""

import re
from concurrent.futures import ThreadPoolExecutor
from typing import TYPE_CHECKING

from textual.driver import Driver

if TYPE_CHECKING:
    from textual.drivers.linux_driver import LinuxDriver as _AnyDriver
else:
    _AnyDriver = object

_COLOUR = r"(?:5;\d+|2;\d+;\d+;\d+)"
_STYLE = rf"\x1b\[(?P<bold>1;)?(?P<text>38;{_COLOUR});(?P<back>48;{_COLOUR})m"
_CHANGE = re.compile(rf"(?P<reset>\x1b\[0m)?{_STYLE}|\x1b\[[\d;]*m")


def terse(output: str) -> str:
    """Textual resets and repeats the whole style for every piece of a line, which is a third of a table's bytes."""
    last: re.Match[str] | None = None

    def shortened(change: re.Match[str]) -> str:
        nonlocal last
        before, last = last, change
        if not (before and change["reset"] and change["back"] == before["back"]):
            return change[0]
        weight = "" if change["bold"] == before["bold"] else change["bold"] or "22;"
        return f"\x1b[{weight}{change['text']}m"

    return _CHANGE.sub(shortened, output)


class _NeverWaiting(_AnyDriver):
    """Textual's own queue holds 30 writes, and then stops the app, and with it the saving."""

    _relay = ThreadPoolExecutor(1)

    def write(self, data: str) -> None:
        self._relay.submit(super().write, terse(data))

    def close(self) -> None:
        self._relay.submit(super().close).result()


def for_a_bad_link(driver: type[Driver]) -> type[Driver]:
    return type(driver.__name__, (_NeverWaiting, driver), {})
