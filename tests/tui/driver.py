"""The real app without a terminal: keys in, lines out."""

import asyncio
from contextlib import AsyncExitStack

from textual import events
from textual.geometry import Size

from tests.helpers import loaded, saved
from touchmove.core.storage.festival import Festival
from touchmove.core.storage.open_event import OpenEvent
from touchmove.core.storage.opening import is_season
from touchmove.tui.app import Touchmove
from touchmove.tui.bindings import split_keys

OPEN = []
"""Closed after each test."""


def key_event(key):
    key = " " if key == "space" else key
    return events.Key(split_keys({" ": "space", ",": "comma"}.get(key, key))[0], key if len(key) == 1 else None)


class Driver:
    def __init__(self, tournament=None, path=None, size=(80, 24)):
        self.path = saved(tournament, path) if tournament else path
        self.runner, self.running, self.pauses = asyncio.Runner(), AsyncExitStack(), 0
        OPEN.append(self)
        self.runner.run(self._open(size))

    async def _open(self, size):
        if self.path and self.path.is_dir():
            self.app = Touchmove(festival=Festival(self.path, in_console=True))
        elif self.path and is_season(self.path):
            self.app = Touchmove(season=self.path)
        else:
            self.app = Touchmove(OpenEvent(self.path, in_console=True) if self.path else None)
        self.app.exit = self._exit
        self.app.features |= {"debug"}  # a fault fails the test
        self.has_quit = False
        self.pilot = await self.running.enter_async_context(self.app.run_test(size=size))
        await self.app.caught_up()

    def _exit(self, *_, **__):
        self.has_quit = True

    def close(self):
        OPEN.remove(self)
        with self.runner:
            self.runner.run(self.running.aclose())

    def do(self, act, painted=True):
        """Anything, inside the app. Returns the screen."""

        async def run():
            if asyncio.iscoroutine(doing := act()):
                await doing
            await self.app.caught_up()
            return await self.picture() if painted else None

        return self.runner.run(run())

    def send(self, *inputs, painted=True):
        """After a pause, in one burst."""
        self.pauses += 5
        now = events.Event().time + self.pauses

        def receive():
            for event in inputs:
                event.time = now
                self.app.receive(event)

        return self.do(receive, painted)

    def press(self, keys, hurried=False):
        """Keys with spaces between them. Returns the screen."""
        *first, last = map(key_event, keys.split())
        if hurried:
            return self.send(*first, last)
        for event in first:
            self.send(event, painted=False)
        return self.send(last)

    def type(self, *lines):
        return [self.send(*map(key_event, line), key_event("enter")) for line in lines][-1]

    def paste(self, text):
        return self.send(events.Paste(text))

    def poll(self):
        return self.do(lambda: self.app.in_turn(self.app.take_in_changes))

    def click(self, text, times=1):
        lines = self.screen().split("\n")
        y = next(y for y, line in enumerate(lines) if text in line)
        self.mouse(*[events.MouseDown, events.MouseUp] * times, at=(lines[y].index(text), y))
        return self.do(self.pilot.pause)

    def mouse(self, *kinds, at=(10, 10)):
        return self.send(*(kind(None, *at, 0, 0, 1, False, False, False, *at) for kind in kinds))

    def resize(self, width, height):
        async def resized():
            await self.pilot.resize_terminal(width, height)
            while self.app.screen.size != Size(width, height):
                await self.pilot.pause()
            await self.pilot.pause()

        return self.do(resized)

    def screen(self):
        return self.do(lambda: None)

    async def picture(self):
        if self.app._exception:
            raise self.app._exception
        for screen in [*self.app._background_screens, self.app.screen]:
            screen._on_timer_update()  # the next frame, without the wait for it
        picture = self.app.screen._compositor.render_update(full=True, screen_stack=self.app._background_screens)
        return "\n".join("".join(strip.text for strip in line) for line in picture.strips)

    @property
    def selected(self):
        return self.app.base.rows.selected

    @property
    def saved(self):
        return loaded(self.app.open_event.path)

    def results(self, round=None):
        return [game.result for game in self.saved.round(round or self.saved.current).games]
