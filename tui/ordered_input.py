"""Keys typed ahead act one at a time, each on the state left by the one before.

Textual alone would give a key to whatever has the focus when it arrives, which lags behind a burst from a stalled link.
"""

import asyncio
from collections import deque
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from typing import Any, TypeVar

from textual import events
from textual.app import App, ScreenStackError
from textual.geometry import Region
from textual.message_pump import MessagePump
from textual.screen import Screen
from textual.strip import Strip
from textual.widget import Widget
from textual.worker import Worker, WorkerCancelled

Answer = TypeVar("Answer")

_IN_TURN = events.Key | events.Paste | events.MouseDown | events.MouseUp | events.MouseScrollUp | events.MouseScrollDown


class SteadyScreen(Screen[Answer]):
    def render_lines(self, crop: Region) -> list[Strip]:
        return unpainted(self, crop) or super().render_lines(crop)

    def on_resize(self, event: events.Resize) -> None:
        """While painting is held back, two sizes in Textual's queue would call each other up for ever."""
        if event.size != self.app.size:
            event.prevent_default().stop()


class OrderedInput(App[None], inherit_bindings=False):
    """An errand is what a key sets going. The next key waits until every errand has ended or stands at a dialog."""

    def __init__(self, **options: Any) -> None:
        super().__init__(**options)
        self._turns: deque[Callable[[], object]] = deque()
        self._feeder: Worker[None] | None = None
        self._errands_awake = 0
        self.holds_painting = False
        self._long_work: deque[asyncio.Event] = deque()

    def get_default_screen(self) -> Screen[None]:
        return SteadyScreen()

    async def on_event(self, event: events.Event) -> None:
        if isinstance(event, _IN_TURN) and not event.is_forwarded:
            self.receive(event)
        else:
            await super().on_event(event)

    def receive(self, event: events.Event) -> None:
        self.in_turn(partial(self.deliver, event))

    async def deliver(self, event: events.Event) -> None:
        await super().on_event(event)

    def after_turn(self) -> None:
        """Whatever the next key relies on, whether or not anything is painted before it."""

    def before_painting(self) -> None:
        """Once for a whole burst."""

    def in_turn(self, act: Callable[[], object]) -> None:
        self._turns.append(act)
        if not self._feeder:
            self._feeder = self.run_worker(self._feed(), group="input")

    async def caught_up(self) -> None:
        if self._feeder:
            with suppress(WorkerCancelled):  # by quitting
                await self._feeder.wait()

    def start(self, errand: Callable[[], Awaitable[object]]) -> None:
        async def run() -> None:
            try:
                await errand()
            finally:
                self._errands_awake -= 1

        self._errands_awake += 1
        self.run_worker(run(), group="errands")
        if not self._feeder:  # it was not a key that started it
            self.in_turn(self.check_idle)

    async def answer_of(self, dialog: Screen[Answer]) -> Answer | None:
        """For an errand. Keys go on, to the dialog."""
        answer: asyncio.Future[Answer | None] = asyncio.Future()

        def answered(value: Answer | None) -> None:
            self._errands_awake += 1
            if not answer.cancelled():
                answer.set_result(value)

        self.push_screen(dialog, answered)
        self._errands_awake -= 1
        return await answer

    @contextmanager
    def keys_waiting(self) -> Iterator[None]:
        """For an errand's long work. The screen is painted meanwhile."""
        self._long_work.append(ended := asyncio.Event())
        self._errands_awake -= 1
        try:
            yield
        finally:
            self._errands_awake += 1
            ended.set()

    async def settled(self, screen: Screen[Any]) -> None:
        """For an errand that has put up a screen: until it is mounted and has its focus."""
        await _drained(screen)

    async def _feed(self) -> None:
        with suppress(ScreenStackError):  # the app is closing
            await self._take_turns()
        self._feeder = None

    async def _take_turns(self) -> None:
        while self._turns or self._long_work:
            if self._long_work:
                await self._long_work.popleft().wait()
            else:
                self.call_later(self._turns.popleft())
            with self.batch_update():  # so that a key is answered by one frame
                self.holds_painting = True
                await self._until_quiet()
                self.after_turn()
                if self._long_work or not self._turns:
                    self.before_painting()
                    await self._until_widgets_are_quiet()
            self.holds_painting = False
            self.screen.check_idle()

    async def _until_quiet(self) -> None:
        """Until the app and its screen have nothing left to do, and the focus has stopped moving."""
        before = None
        while True:
            path = (self.focused or self.screen).ancestors_with_self
            busy = [node for node in [self, self.screen, *self.screen.walk_children()] if node.message_queue_size]
            searches = [worker for worker in self.workers if worker.node is self.screen and not worker.is_finished]
            if path == before and not (self._errands_awake or searches or busy):
                return
            for node in dict.fromkeys([*busy, *path]):
                await _drained(node)
            before = path

    async def _until_widgets_are_quiet(self) -> None:
        for widget in [widget for widget in self.screen.walk_children() if widget.message_queue_size]:
            await _drained(widget)


def unpainted(widget: Widget, crop: Region) -> list[Strip]:
    """Textual paints a new screen even while painting is held back, and throws the picture away."""
    is_held_back = isinstance(widget.app, OrderedInput) and widget.app.holds_painting
    return [Strip.blank(crop.width)] * crop.height if is_held_back else []


async def _drained(node: MessagePump) -> None:
    done = asyncio.Event()
    if node.call_later(done.set):
        await done.wait()
