"""One line of typing, at the foot of the screen."""

import os
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from touchmove.core.language.text import harmless
from touchmove.core.model.errors import Refused
from touchmove.tui.keys import key
from touchmove.tui.paint import Line, boxed, fit, justified, line_width
from touchmove.tui.pane import Pane

if TYPE_CHECKING:
    from touchmove.tui.console import Console


class Offer(NamedTuple):
    label: str
    take: Callable[[], object]


class Prompt(Pane):
    """Text that was given to start with, or that was refused, is replaced by typing and kept by moving."""

    title = "In a prompt"
    takes_text = True
    offers_title = ""

    def __init__(
        self, console: "Console", label: str, accept: Callable[[str], object], text: str = "", hint: str = ""
    ) -> None:
        super().__init__(console)
        self.label, self.accept, self.hint = label, accept, hint
        self.text, self.caret, self.selected = text, len(text), bool(text)
        self.offers: Sequence[Offer] = ()
        self.offer = -1

    def changed(self) -> None:
        """After each edit."""

    def replace(self, start: int, end: int, text: str = "") -> None:
        if self.selected:
            start, end, self.selected = 0, len(self.text), False
        self.text, self.caret = self.text[:start] + text + self.text[end:], start + len(text)
        self.offer = -1
        self.changed()

    def typed(self, text: str) -> None:
        self.replace(self.caret, self.caret, text)

    def pasted(self, text: str) -> None:
        self.typed(harmless(" ".join(text.split())))

    @key("enter", "OK", "Accept")
    def submit(self) -> None:
        self.close()
        try:
            if self.offer >= 0:
                self.offers[self.offer].take()
            else:
                self.accept(self.text)
        except Refused:
            self.selected = bool(self.text)
            self.console.open(self)
            raise

    @key("escape", "Cancel", "Leave the prompt")
    def cancel(self) -> None:
        self.close()

    @key("backspace", "", "Delete backwards")
    def backspace(self) -> None:
        self.replace(max(0, self.caret - 1), self.caret)

    @key("delete", "", "Delete forwards")
    def delete(self) -> None:
        self.replace(self.caret, self.caret + 1)

    @key("ctrl+u", "", "Delete to the start")
    def clear(self) -> None:
        self.replace(0, self.caret)

    @key("left", "", "Caret left")
    def left(self) -> None:
        self._place(self.caret - 1)

    @key("right", "", "Caret right")
    def right(self) -> None:
        self._place(self.caret + 1)

    @key("home ctrl+a", "", "Caret to the start")
    def home(self) -> None:
        self._place(0)

    @key("end ctrl+e", "", "Caret to the end")
    def end(self) -> None:
        self._place(len(self.text))

    @key(
        "down",
        "Pick",
        "The next match",
        lambda prompt: "" if prompt.offers else "there is nothing to pick from",
    )
    def down(self) -> None:
        self.offer = min(self.offer + 1, len(self.offers) - 1)

    @key("up", "", "The match before")
    def up(self) -> None:
        self.offer = max(self.offer - 1, -1)

    def _place(self, caret: int) -> None:
        self.caret, self.selected = max(0, min(caret, len(self.text))), False

    def paint(self, under: list[Line], width: int, height: int) -> list[Line]:
        if not self.offers:
            return under
        lines = [
            [
                (
                    fit(f"{'>' if index == self.offer else ' '} {offer.label}", width - 2),
                    "cursor" if index == self.offer else "",
                )
            ]
            for index, offer in enumerate(self.offers)
        ]
        return (under[: -len(lines) - 2] + boxed(lines, width, len(lines) + 2, self.offers_title))[-height:]

    def status_line(self, width: int) -> Line:
        label: Line = [
            (f" {fit(self.label, min(line_width([(self.label, '')]), width // 2))} ", "tab"),
            (" ", ""),
        ]
        before, room = self.text[: self.caret], width - line_width(label) - 2
        before = before[-room:]
        while before and line_width([(before, "")]) > room:
            before = before[1:]
        line = [
            *label,
            (before, "cursor" if self.selected else "strong"),
            (self.text[self.caret :][:1] or " ", "picked"),
        ]
        line.append((self.text[self.caret + 1 :], "strong"))
        hint = [(f"{self.hint} ", "faint")]
        return justified(line, hint if line_width(line + hint) < width else [], width)


class PathPrompt(Prompt):
    """Offers the files that fit what is typed."""

    offers_title = "Files"

    def __init__(
        self, console: "Console", label: str, accept: Callable[[Path], object], suffixes: Sequence[str]
    ) -> None:
        super().__init__(console, label, lambda text: accept(self._chosen(text)), hint=" ".join(suffixes))
        self.open, self.suffixes = accept, suffixes
        self.changed()

    def _chosen(self, text: str) -> Path:
        if not text.strip():
            raise Refused("type a file's name, or pick one with the down key")
        return user_path(text)

    def changed(self) -> None:
        folder, _, start = self.text.rpartition("/")
        try:
            files = sorted(user_path(f"{folder}/" if "/" in self.text else ".").iterdir())
        except OSError:
            files = []
        fitting = [
            path for path in files if path.suffix.lower() in self.suffixes and start.lower() in path.name.lower()
        ]
        self.offers = [Offer(harmless(str(path)), partial(self.open, path)) for path in fitting[:8]]
        self.offer = 0 if len(fitting) == 1 and not os.path.isfile(user_path(self.text)) else -1


def user_path(text: str) -> Path:
    return Path(os.path.expanduser(text.strip()))
