"""The Textual application: the terminal, timers, signals and threads. What is shown comes from `frame`."""

import asyncio
import gc
import os
import signal
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from threading import Thread

from rich.segment import Segment
from rich.text import Text
from textual import events
from textual.app import App, ComposeResult
from textual.geometry import Region
from textual.strip import Strip
from textual.widget import Widget

from touchmove.core.model.errors import own_fault
from touchmove.core.model.records import Tournament
from touchmove.core.storage.after_saving import refresh_site
from touchmove.core.storage.open_event import OpenEvent
from touchmove.tui.console import Console, Input, Work
from touchmove.tui.frame import frame
from touchmove.tui.look import styles
from touchmove.tui.paint import Line, line_width

_POLL = 0.4  # seconds between looks at the file
# The number pad has names of its own under some terminals, and tmux sends its Enter as a line feed.
_SAME_KEY = {
    "ctrl+j": "enter",
    "ctrl+h": "backspace",
    "add": "+",
    "subtract": "-",
    "divide": "/",
    "equal": "=",
}


class Canvas(Widget):
    """Shows lines, and sends the terminal only the parts that changed."""

    DEFAULT_CSS = "Canvas { width: 100%; height: 100%; }"
    ALLOW_SELECT = False

    def __init__(self) -> None:
        super().__init__()
        self.lines: list[Line] = []
        self.theme_name = ""
        self.palette = styles("terminal", few_colours=True)

    def show(self, lines: list[Line], theme: str) -> None:
        old, self.lines = self.lines, lines
        if theme != self.theme_name or len(old) != len(lines):
            few_colours = self.app.no_color or self.app.console.color_system in (None, "standard", "windows")
            self.theme_name, self.palette = theme, styles(theme, few_colours)
            self.refresh()
        elif changed := [_difference(y, was, line) for y, (was, line) in enumerate(zip(old, lines)) if was != line]:
            self.refresh(*changed)

    def render_line(self, y: int) -> Strip:
        line = self.lines[y] if y < len(self.lines) else []
        strip = Strip(Segment(text, self.palette[style]) for text, style in line if text)
        return strip.adjust_cell_length(self.size.width).simplify()

    def on_resize(self) -> None:
        self.theme_name = ""
        assert isinstance(self.app, Touchmove)
        self.app.draw()


def _difference(y: int, old: Line, new: Line) -> Region:
    start, end = (
        next((index for index, (one, other) in enumerate(zip(*pair)) if one != other), 0)
        for pair in ((old, new), (old[::-1], new[::-1]))
    )
    left = line_width(new[:start])
    return Region(left, y, max(1, line_width(new[: len(new) - end]) - left), 1)


class Touchmove(App[None], inherit_bindings=False):
    """Keys go straight to the console. Textual would route them by focus, which lags behind a burst."""

    ENABLE_COMMAND_PALETTE = False
    TITLE = "touchmove"

    def __init__(self, open_event: OpenEvent | None) -> None:
        super().__init__(ansi_color=True)
        self.state = Console(open_event, self._in_thread)
        self.canvas = Canvas()
        self._last_key = 0.0
        self._drawing_due = False
        self._on_site: Tournament | None = None
        self._site_writer: Thread | None = None

    def compose(self) -> ComposeResult:
        yield self.canvas

    def on_mount(self) -> None:
        self.state.size = self.size
        self.set_interval(_POLL, self._poll)
        self._ticker = self.set_interval(0.1, self.draw, pause=True)

    async def on_event(self, event: events.Event) -> None:
        if isinstance(event, events.Key):
            self._last_key = time.monotonic()
            self._receive(*(Input(key, time=event.time) for key in _key_names(event)))
        elif isinstance(event, events.Paste):
            self._receive(Input(paste=event.text, time=event.time))
        else:
            if isinstance(event, events.Resize):
                self.state.size = event.size
            await super().on_event(event)

    def _handle_exception(self, error: Exception) -> None:
        """Textual's own handler prints a traceback, with the players' details in it."""
        self.exit(return_code=2, message=Text(f"touchmove: {own_fault(error)}"))

    def _receive(self, *inputs: Input) -> None:
        if self.state.job and inputs[0].key == "ctrl+c":
            self.exit()
        self.state.receive(*inputs)
        if not self._drawing_due:  # once for a whole burst
            self._drawing_due = self.call_later(self.draw)

    def draw(self) -> None:
        self._drawing_due = False
        if self.state.finished:
            self.exit()
            return
        self._ticker.resume() if self.state.job else self._ticker.pause()
        self.canvas.show(frame(self.state), self.state.preferences.get("theme", "dark"))
        if not self.state.job:
            self.state.bursts.drawn(events.Event().time)  # the clock that times the keys

    def _in_thread(self, work: Work) -> Thread:
        loop = asyncio.get_running_loop()

        def away() -> None:
            try:
                back = work()
            except Exception as error:
                back = partial(_raise, error)
            with suppress(RuntimeError):  # the console has closed meanwhile
                loop.call_soon_threadsafe(self.call_later, returned, back)

        def returned(back: Callable[[], object]) -> None:
            back()
            self.draw()

        thread = Thread(target=away, daemon=True)
        thread.start()
        return thread

    def _poll(self) -> None:
        if self.state.poll():
            self.draw()
        open_event = self.state.open_event
        resting = time.monotonic() - self._last_key > _POLL and not (self._site_writer and self._site_writer.is_alive())
        if open_event and resting and self._site_is_stale(open_event):
            tournament = self._on_site = open_event.tournament
            self._site_writer = self._in_thread(
                lambda: partial(self.state.complain, refresh_site(open_event.path, tournament))
            )

    def _site_is_stale(self, open_event: OpenEvent) -> bool:
        return bool(open_event.tournament.event.site) and open_event.tournament is not self._on_site

    def tidy_up(self) -> list[str]:
        """After the screen is gone: what the arbiter should know."""
        open_event, said = self.state.open_event, []
        if open_event and not open_event.read_only:
            kept = open_event.rescue()
            if not open_event.is_saved:
                said.append(
                    f"{open_event.trouble}. "
                    + (
                        f"Opening the file again offers your changes, which are in {kept}"
                        if kept
                        else "The last changes are lost."
                    )
                )
            if self._site_writer:
                self._site_writer.join()
            if self._site_is_stale(open_event):
                said.append(refresh_site(open_event.path, open_event.tournament))
        return [line for line in said if line]


def _raise(error: Exception) -> None:
    raise error


def _key_names(event: events.Key) -> list[str]:
    """Esc with a letter right behind it arrives as Alt and the letter."""
    if event.key.startswith("alt+") and event.character:
        return ["escape", event.character if event.is_printable else event.key.removeprefix("alt+")]
    return [event.character if event.is_printable and event.character else _SAME_KEY.get(event.key, event.key)]


def run_console(open_event: OpenEvent | None) -> int:
    app = Touchmove(open_event)

    def hung_up() -> None:
        """The terminal is gone, so there is nothing to restore and nobody to tell."""
        app.tidy_up()
        os._exit(1)

    async def run() -> None:
        if sys.platform != "win32":
            asyncio.get_running_loop().add_signal_handler(signal.SIGHUP, hung_up)
            asyncio.get_running_loop().add_signal_handler(signal.SIGTERM, app.exit)
        await app.run_async(mouse=False)

    gc.freeze()  # the collector need not walk the libraries and the tournament between two keys
    asyncio.run(run())
    for line in (said := app.tidy_up()):
        print(f"touchmove: {line}", file=sys.stderr)
    return 2 if said else app.return_code or 0
