"""One line of the keys that work now. Textual's own Footer costs several frames each time that they change."""

from collections.abc import Container

from textual import events

from touchmove.core.language.messages import tr
from touchmove.tui.bindings import in_force, spelled
from touchmove.tui.widgets.lines import Line, Lines, justified, line_width

_HELP, _BACK = "help", "escape"


class Footer(Lines):
    def __init__(self, foremost: Container[str]) -> None:
        """Help, the way back and the `foremost` actions always get their place."""
        super().__init__()
        self.foremost = foremost
        self._keys_at: dict[range, str] = {}

    def lines(self, width: int, height: int) -> list[Line]:
        keys: dict[str, tuple[str, ...]] = {}  # those with the same label share a hint
        kept, help = set(), ""
        for each in in_force(self.screen, self.app.keymap):
            if (label := each.binding.description) and each.keys and not each.objection:
                keys[label] = *keys.get(label, ()), each.keys[0]
                help = label if each.binding.action == _HELP else help
                if each.binding.action in self.foremost or each.keys[0] == _BACK:
                    kept.add(label)
        hints: dict[str, Line] = {
            label: [(f" {spelled(own)}", "bar-key"), (f" {tr(label)} ", "bar")] for label, own in keys.items()
        }
        last = hints.pop(help, [])
        room = width - line_width(last)
        for label in sorted(hints, key=lambda label: label not in kept):
            if line_width(hints[label]) <= room:
                room -= line_width(hints[label])
            else:
                del hints[label]
        self._keys_at, right = {range(width - line_width(last), width): keys[help][0]} if help else {}, 0
        for label, hint in hints.items():
            left, right = right, right + line_width(hint)
            if len(keys[label]) == 1:
                self._keys_at[range(left, right)] = keys[label][0]
            else:  # each of its keys by itself
                self._keys_at |= {range(left + 2 * n, left + 2 * n + 2): own for n, own in enumerate(keys[label])}
        return [justified([span for hint in hints.values() for span in hint], last, width, "bar")]

    def on_click(self, event: events.Click) -> None:
        for place, key in self._keys_at.items():
            if event.x in place:
                self.app.simulate_key(key)
