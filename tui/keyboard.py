"""Between the terminal's keys and the screens: which keys count, what one that is not bound does, and repainting."""

from typing import Any

from textual import events

from touchmove.core.language.messages import tr
from touchmove.tui.bindings import takes_text
from touchmove.tui.desk import Desk
from touchmove.tui.widgets.view import View

# The number pad has names of its own under some terminals, and tmux sends its Enter as a line feed.
_SAME_KEY = {
    "ctrl+j": ("enter", None),
    "ctrl+h": ("backspace", None),
    "add": ("plus", "+"),
    "subtract": ("minus", "-"),
    "divide": ("slash", "/"),
    "equal": ("equals_sign", "="),
}


def _as_meant(event: events.Key) -> list[events.Key]:
    """Esc with a letter right behind it arrives as Alt and the letter."""
    keys = [_SAME_KEY.get(event.key, (event.key, event.character))]
    if event.is_printable and event.character:
        named = event.character if event.character.isalnum() else keys[0][0].removeprefix("alt+")
        keys = [(named, event.character)]
    if event.key.startswith("alt+") and event.character:
        keys = [("escape", None), (keys[0][0].removeprefix("alt+"), event.character)]
    meant = [events.Key(key, character) for key, character in keys]
    for each in meant:
        each.time = event.time
    return meant


class Keyboard(Desk):
    last_key = 0.0
    """When it came, by the clock of events."""

    @property
    def views(self) -> list[View[Any]]:
        """Those in sight, from the top."""
        in_sight = []
        for screen in reversed(self.screen_stack):
            in_sight += [screen] if isinstance(screen, View) else []
            if screen.styles.background.a == 1 and screen.is_mounted:
                break
        return in_sight

    def receive(self, event: events.Event) -> None:
        self.last_key = event.time
        for each in _as_meant(event) if isinstance(event, events.Key) else [event]:
            super().receive(each)

    async def deliver(self, event: events.Event) -> None:
        if self.return_code is not None:
            return
        if isinstance(event, events.Key | events.Paste):
            key = event.key if isinstance(event, events.Key) else ""
            if not self.bursts.lets_through(key, event.time):
                return
            if self.is_too_small and key not in ("ctrl+c", "ctrl+q") and (key != "q" or self.screen.is_modal):
                self.refuse(tr("a key was typed while the terminal was too small, and did nothing."))
                return
            if not takes_text(self.screen) or key in ("enter", "escape"):
                self.message = "", ""
                self.bursts.clear_notice(event.time)
            self.before_key(key)
        await super().deliver(event)

    def before_key(self, key: str) -> None:
        """For what a key does wherever it is bound."""

    async def on_event(self, event: events.Event) -> None:
        has_bubbled_up = isinstance(event, events.Key) and event.is_forwarded
        self.has_acted = False
        await super().on_event(event)
        if has_bubbled_up and isinstance(event, events.Key) and event.is_printable and not self.has_acted:
            with self.attempt():
                if isinstance(self.screen, View):
                    self.screen.unbound(event.character or "")

    def after_turn(self) -> None:
        with self.attempt():
            for view in self.views:
                view.catch_up()

    def before_painting(self) -> None:
        with self.attempt():
            for view in self.views:
                view.repaint()
        if not self.jobs:
            self.bursts.drawn(events.Event().time)

    def on_resize(self) -> None:
        self.call_after_refresh(self.in_turn, self.refresh)
