"""Asking for a line of text, at the foot of the screen."""

import os
from collections.abc import Awaitable, Callable, Sequence
from pathlib import Path
from typing import TypeVar

from textual.app import ComposeResult
from textual.widgets import OptionList

from touchmove.core.language.messages import mark, tr
from touchmove.core.model.errors import Refused
from touchmove.tui.bindings import fixed_key, unless
from touchmove.tui.desk import Desk
from touchmove.tui.widgets.lines import content, entitle
from touchmove.tui.widgets.typing_line import TypingLine
from touchmove.tui.widgets.view import Dialog

Value = TypeVar("Value")


class Prompt(Dialog[str]):
    DEFAULT_CLASSES = "see-through"
    heading = mark("In a prompt")
    BINDINGS = [
        fixed_key("enter", "accept", mark("Accept"), mark("OK"), first=True),
        fixed_key("escape", "cancel", mark("Leave the prompt"), mark("Cancel")),
    ]

    def __init__(self, label: str, text: str = "", hint: str = "") -> None:
        super().__init__()
        self.line = self.typing = TypingLine(label, text, hint)

    @property
    def text(self) -> str:
        return self.line.input.value

    async def action_accept(self) -> None:
        self.dismiss(self.text)

    def action_cancel(self) -> None:
        self.dismiss()


class OfferingPrompt(Prompt):
    """With what fits the text listed above it."""

    heading = mark("In a prompt that lists matches")
    BINDINGS = [
        fixed_key("down", "pick(1)", mark("The next match"), mark("Pick"), first=True),
        fixed_key("up", "pick(-1)", mark("The match before"), first=True),
    ]

    def __init__(self, label: str, text: str, hint: str, offers_title: str) -> None:
        super().__init__(label, text, hint)
        self.offers = OptionList(id="offers")
        self.offers.can_focus = self.offers.display = False
        entitle(self.offers, offers_title)

    def status(self) -> ComposeResult:
        yield from (self.offers, self.line)

    def offer(self, labels: Sequence[str], takes_the_first: bool) -> None:
        self.offers.set_options(content((label, "")) for label in labels)
        self.offers.highlighted = 0 if labels and takes_the_first else None
        self.offers.display = bool(labels)

    @unless(lambda prompt: "" if prompt.offers.option_count else tr("there is nothing to pick from"))
    def action_pick(self, step: int) -> None:
        place = (-1 if self.offers.highlighted is None else self.offers.highlighted) + step
        self.offers.highlighted = min(place, self.offers.option_count - 1) if place >= 0 else None

    def on_option_list_option_selected(self) -> None:
        self.app.start(self.action_accept)


class PathPrompt(OfferingPrompt):
    def __init__(self, label: str, text: str, suffixes: Sequence[str], rarer: Sequence[str]) -> None:
        """Files with the `rarer` suffixes are offered only once something is typed."""
        super().__init__(label, text, " ".join([*suffixes, *rarer]), tr("Files"))
        self.suffixes, self.rarer = suffixes, rarer
        self.on_input_changed()

    def on_input_changed(self) -> None:
        folder, _, start = self.text.rpartition("/")
        try:
            files = sorted(_user_path(f"{folder}/" if "/" in self.text else ".").iterdir())
        except OSError:
            files = []
        wanted = [*self.suffixes, *self.rarer] if self.text else self.suffixes
        self.files = [
            str(path) for path in files if path.suffix.lower() in wanted and start.lower() in path.name.lower()
        ]
        self.offer(self.files[:8], len(self.files) == 1 and not os.path.isfile(_user_path(self.text)))

    async def action_accept(self) -> None:
        picked = self.offers.highlighted
        if picked is None and not self.text.strip():
            raise Refused(tr("type a file's name, or pick one with the down key"))
        self.dismiss(self.text if picked is None else self.files[picked])


def _user_path(text: str) -> Path:
    return Path(os.path.expanduser(text.strip()))


async def _until_taken(
    desk: Desk, prompt: Callable[[str], Prompt], text: str, take: Callable[[str], Awaitable[Value]]
) -> Value:
    """What is refused comes back, to be corrected."""
    while True:
        text = await desk.ask(prompt(text))
        try:
            return await take(text)
        except Refused as error:
            desk.refuse(str(error))


async def ask_text(
    desk: Desk, label: str, take: Callable[[str], Awaitable[Value]], text: str = "", hint: str = "", help: str = ""
) -> Value:
    desk.say(help, "faint")
    return await _until_taken(desk, lambda text: Prompt(label, text, hint), text, take)


async def ask_path(
    desk: Desk, label: str, take: Callable[[Path], Awaitable[Value]], suffixes: Sequence[str], rarer: Sequence[str] = ()
) -> Value:
    return await _until_taken(
        desk, lambda text: PathPrompt(label, text, suffixes, rarer), "", lambda text: take(_user_path(text))
    )
