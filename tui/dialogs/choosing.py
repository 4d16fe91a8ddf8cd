"""Asking for one value: a player, or a detail of the event or of a player."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import TYPE_CHECKING

from touchmove.core.edits.details import Detail
from touchmove.core.language.messages import tr
from touchmove.core.model.records import PlayerKey
from touchmove.core.players.numbering import numbers
from touchmove.tui.widgets.menu import Item, Menu
from touchmove.tui.widgets.prompt import Prompt

if TYPE_CHECKING:
    from touchmove.tui.console import Console


def choose_player(
    console: "Console", heading: str, among: Iterable[PlayerKey], take: Callable[[PlayerKey], object]
) -> None:
    number, name = numbers(console.tournament), console.tournament.name
    items = [Item(f"{number[key]} {name(key)}", partial(take, key)) for key in among if key in number]
    console.open(Menu(console, heading, items))


def ask_for(
    console: "Console", detail: Detail, value: object, take: Callable[[object], object], hint: str = ""
) -> None:
    """A yes or no simply turns over."""
    if isinstance(value, bool):
        take(not value)
    elif detail.choices:
        items = [Item(tr(label), partial(take, choice)) for choice, label in detail.choices.items()]
        console.open(Menu(console, tr(detail.label), items, list(detail.choices).index(value)))
    else:
        console.open(Prompt(console, tr(detail.label), lambda text: take(detail.read(text)), detail.shown(value)))
        console.say(hint or tr(detail.help), "faint")
