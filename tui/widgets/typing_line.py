"""One line of typing, between its label and a hint."""

from collections.abc import Callable

from textual import events
from textual.app import ComposeResult
from textual.containers import HorizontalGroup
from textual.geometry import Size
from textual.reactive import Reactive
from textual.widgets import Input, Static

from touchmove.core.language.messages import mark
from touchmove.core.language.text import harmless
from touchmove.tui.bindings import fixed_key
from touchmove.tui.widgets.lines import content, fit, line_width

_LEAST_TYPING = 24  # cells that a hint leaves


class TextInput(Input):
    """Text that was given to start with, or that was refused, is replaced by typing and kept by moving."""

    virtual_size = Reactive(Size(0, 0), layout=False)  # or each letter would lay the screen out again
    heading = mark("While typing")
    BINDINGS = [
        fixed_key("left", "cursor_left", mark("Caret left")),
        fixed_key("right", "cursor_right", mark("Caret right")),
        fixed_key("ctrl+left", "cursor_left_word", mark("A word to the left")),
        fixed_key("ctrl+right", "cursor_right_word", mark("A word to the right")),
        fixed_key("home,ctrl+a", "home", mark("Caret to the start")),
        fixed_key("end,ctrl+e", "end", mark("Caret to the end")),
        fixed_key("backspace", "delete_left", mark("Delete backwards")),
        fixed_key("delete", "delete_right", mark("Delete forwards")),
        fixed_key("ctrl+w,alt+backspace,ctrl+backspace", "delete_left_word", mark("Delete the word before")),
        fixed_key("ctrl+u", "delete_left_all", mark("Delete to the start")),
        fixed_key("ctrl+k", "delete_right_all", mark("Delete to the end")),
    ]

    def __init__(self, text: str) -> None:
        super().__init__(text, compact=True)
        self.cursor_blink = False  # nothing goes down the link while idle
        self.takes_lists: Callable[[str], object] | None = None

    def on_paste(self, event: events.Paste) -> None:
        event.prevent_default().stop()
        if self.takes_lists and len(event.text.strip().splitlines()) > 1:
            self.takes_lists(event.text)
        else:
            self.replace(harmless(" ".join(event.text.split())), *self.selection)


class TypingLine(HorizontalGroup):
    def __init__(self, label: str, text: str = "", hint: str = "") -> None:
        super().__init__()
        self.label, self.hint = label, hint
        self.input = TextInput(text)
        self._label, self._hint = Static(classes="label"), Static(classes="hint")

    def compose(self) -> ComposeResult:
        yield from (self._label, self.input, self._hint)

    def repaint(self) -> None:
        width, needed = self.app.size.width, line_width([(self.label, "")])
        label = content((f" {fit(self.label, min(needed, width // 2))} ", ""))
        room = width - label.cell_length - max(_LEAST_TYPING, line_width([(self.input.value, "")]) + 3)
        self._hint.styles.width = room if room > 10 else 0
        if self._label.content != label:
            self._label.update(label)
        if self._hint.content != (hint := content((self.hint, ""))):
            self._hint.update(hint, layout=False)
