"""Asking for one value: a player, or a detail of the event or of a player."""

from collections.abc import Awaitable, Callable, Iterable

from touchmove.core.edits.details import Detail
from touchmove.core.language.messages import tr
from touchmove.core.model.records import PlayerKey
from touchmove.core.players.numbering import numbers
from touchmove.tui.desk import Desk
from touchmove.tui.dialogs.menu import Item, choose
from touchmove.tui.dialogs.prompt import ask_text


async def choose_player(desk: Desk, title: str, among: Iterable[PlayerKey]) -> PlayerKey:
    number, name = numbers(desk.tournament), desk.tournament.name
    return await choose(desk, title, [Item(f"{number[key]} {name(key)}", key) for key in among if key in number])


async def ask_for(
    desk: Desk, detail: Detail, value: object, take: Callable[[object], Awaitable[object]], help: str = ""
) -> None:
    """A yes or no simply turns over."""
    label = tr(detail.label)
    if isinstance(value, bool):
        await take(not value)
    elif detail.choices:
        items = [Item(tr(shown), choice) for choice, shown in detail.choices.items()]
        await take(await choose(desk, label, items, list(detail.choices).index(value)))
    else:
        await ask_text(
            desk, label, lambda text: take(detail.read(text)), detail.shown(value), help=help or tr(detail.help)
        )
