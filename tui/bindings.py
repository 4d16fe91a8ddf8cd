"""Textual's bindings as the console uses them. The footer, the help, the palette and the manual come from these."""

from collections.abc import Callable, Iterator, Mapping
from functools import cache
from typing import Any, NamedTuple, TypeVar

from textual.binding import Binding
from textual.dom import DOMNode
from textual.keys import format_key
from textual.screen import Screen

from touchmove.core.language.messages import mark, tr

Action = TypeVar("Action", bound=Callable[..., object])

_NO_KEY = "no-key-"
_NAMES = {
    "enter": mark("Enter"),
    "escape": mark("Esc"),
    "backspace": mark("Backspace"),
    "delete": mark("Del"),
    "tab": mark("Tab"),
    "space": mark("Space"),
    "pageup": mark("PgUp"),
    "pagedown": mark("PgDn"),
    "home": mark("Home"),
    "end": mark("End"),
    "up": "↑",
    "down": "↓",
    "left": "←",
    "right": "→",
}


def key(keys: str, action: str, help: str, label: str = "", *, first: bool = False, name: str = "") -> Binding:
    """The texts are marked. A label puts it in the footer; with no keys it is in the palette alone.

    `first` gives it the key before the widget in focus, or before a dialog. A user's keymap calls it by its name.
    """
    name = name or action
    return Binding(keys or _NO_KEY + name, action, label, priority=first, tooltip=help, id=name)


def fixed_key(keys: str, action: str, help: str, label: str = "", *, first: bool = False) -> Binding:
    """One that no keymap moves, since other keys are text there or must never answer."""
    return Binding(keys, action, label, priority=first, tooltip=help)


def unless(*objections: Callable[[Any], str]) -> Callable[[Action], Action]:
    """Each is given the action's screen, and says why the action is not possible now, or nothing."""

    def declare(action: Action) -> Action:
        action.__dict__["objections"] = objections
        return action

    return declare


def name_of(action: str) -> str:
    return action.partition("(")[0]


def objection_to(node: DOMNode, action: str) -> str:
    objections = getattr(getattr(node, f"action_{name_of(action)}", None), "objections", ())
    return next(filter(None, (objection(node) for objection in objections)), "")


def own_bindings(kind: type) -> list[Binding]:
    return [each for each in vars(kind).get("BINDINGS", ()) if isinstance(each, Binding) and each.tooltip]


@cache
def declared(kind: type) -> list[Binding]:
    """In the order written, a class's own before those that it inherits."""
    found: dict[str, Binding] = {}
    for ancestor in kind.__mro__:
        for binding in own_bindings(ancestor) if ancestor.__module__.startswith("touchmove") else ():
            found.setdefault(binding.action, binding)
    return list(found.values())


@cache
def split_keys(keys: str) -> tuple[str, ...]:
    """By Textual's names for them."""
    return tuple(binding.key for binding in Binding.make_bindings([(keys, "")]))


def keys_of(binding: Binding, keymap: Mapping[str, str]) -> tuple[str, ...]:
    return tuple(each for each in split_keys(keymap.get(binding.id or "", binding.key)) if not each.startswith(_NO_KEY))


def without_key(binding: Binding, keymap: Mapping[str, str], lost: str) -> str:
    """As a keymap has it."""
    return ",".join(each for each in keys_of(binding, keymap) if each != lost) or f"{_NO_KEY}{binding.id}"


class InForce(NamedTuple):
    node: DOMNode
    binding: Binding
    keys: tuple[str, ...]

    @property
    def objection(self) -> str:
        return objection_to(self.node, self.binding.action)


def in_force(screen: Screen[Any], keymap: Mapping[str, str]) -> Iterator[InForce]:
    """From the widget in focus up to the app. Of the app's, a dialog lets only those through that come first."""
    active = screen.active_bindings
    for node in (screen.focused or screen).ancestors_with_self:
        for binding in declared(type(node)):
            every = split_keys(keymap.get(binding.id or "", binding.key))
            if node is screen.app and binding.priority:
                held = [each for each in every if len(format_key(each)) > 1 or not takes_text(screen)]
            else:
                held = [each for each in every if each in active and active[each].node is node]
            if held:
                yield InForce(node, binding, tuple(each for each in keys_of(binding, keymap) if each in held))


def takes_text(screen: Screen[Any]) -> bool:
    return (screen.focused or screen).check_consume_key("a", "a") or screen.check_consume_key("a", "a")


def key_name(key: str) -> str:
    """As it is printed on the keyboard."""
    *modifiers, last = key.split("+")
    if last in _NAMES:
        return "+".join([*modifiers, tr(_NAMES[last])])
    return "+".join([*modifiers, last.upper() if last[1:].isdigit() else format_key(last)])


def spelled(keys: tuple[str, ...]) -> str:
    return " ".join(map(key_name, keys))
