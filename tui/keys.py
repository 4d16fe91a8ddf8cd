"""Key bindings. The footer, the help, the palette and the manual's table all come from them."""

from collections.abc import Callable
from typing import Any, NamedTuple, TypeVar

Method = TypeVar("Method", bound=Callable[[Any], None])

_NAMES = {
    "enter": "Enter",
    "escape": "Esc",
    "backspace": "Backspace",
    "delete": "Del",
    "tab": "Tab",
    "space": "Space",
    "up": "↑",
    "down": "↓",
    "left": "←",
    "right": "→",
    "pageup": "PgUp",
    "pagedown": "PgDn",
    "home": "Home",
    "end": "End",
}


class Binding(NamedTuple):
    keys: tuple[str, ...]
    label: str  # in the footer; empty to stay out of it
    help: str
    act: Callable[[Any], None]  # given the pane
    unless: Callable[[Any], str] | None = None  # given the pane: why it is not available, or empty
    brief: str = ""  # in place of the help where room is scarce
    is_everyday: bool = False  # it moves the cursor or enters a result

    def objection(self, pane: object) -> str:
        return self.unless(pane) if self.unless else ""

    @property
    def spelled(self) -> str:
        return " ".join(map(key_name, self.keys))


def key(
    keys: str,
    label: str,
    help: str,
    unless: Callable[[Any], str] | None = None,
    *,
    brief: str = "",
    is_everyday: bool = False,
) -> Callable[[Method], Method]:
    """Bind a pane's method. With no keys it is in the palette alone."""

    def bind(method: Method) -> Method:
        name = method.__name__
        method.__dict__["binding"] = Binding(
            tuple(keys.split()), label, help, lambda pane: getattr(pane, name)(), unless, brief, is_everyday
        )
        return method

    return bind


def bindings_of(kind: type, inherited: bool = True) -> list[Binding]:
    """In the order written, a class's own before those that it inherits."""
    found: dict[str, Binding] = {}
    for ancestor in kind.__mro__ if inherited else [kind]:
        for name, member in vars(ancestor).items():
            if hasattr(member, "binding"):
                found.setdefault(name, member.binding)
    return list(found.values())


def key_name(key: str) -> str:
    if len(key) == 1:
        return key
    return "+".join(_NAMES.get(part, part.upper() if part[1:].isdigit() else part) for part in key.split("+"))
