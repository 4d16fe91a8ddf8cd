"""A player's penalties, bonuses and entry fee."""

from functools import partial

from touchmove.core.edits import adjustments, fees
from touchmove.core.formats.prize_text import read_amount
from touchmove.core.language.messages import tr
from touchmove.core.model.points import Points
from touchmove.core.model.records import PlayerKey
from touchmove.tui.desk import Desk
from touchmove.tui.dialogs.making import make
from touchmove.tui.dialogs.menu import Errand, Item, choose_and_do
from touchmove.tui.dialogs.prompt import ask_text


async def adjust_points(desk: Desk, key: PlayerKey) -> None:
    async def size(text: str) -> Points:
        return adjustments.read_size(text)

    async def give(label: str, sign: int) -> None:
        points = sign * await ask_text(desk, label, size, hint=tr("points, such as 0.5"))
        await ask_text(
            desk,
            tr("Reason"),
            lambda reason: make(desk, partial(adjustments.adjust, key=key, points=points, reason=reason)),
            hint=tr("printed with the standings"),
        )

    items: list[Item[Errand]] = [
        Item(tr("Penalty…"), partial(give, tr("Penalty"), -1), key="p"),
        Item(tr("Bonus…"), partial(give, tr("Bonus"), 1), key="b"),
    ]
    given = {entry.points > 0 for entry in desk.tournament.adjustments if entry.player == key}
    for are_bonuses, label, letter in (False, tr("Cancel the penalties"), "P"), (True, tr("Cancel the bonuses"), "B"):
        if are_bonuses in given:
            items.append(
                Item(
                    label,
                    partial(make, desk, partial(adjustments.cancel, key=key, are_bonuses=are_bonuses)),
                    key=letter,
                )
            )
    await choose_and_do(desk, desk.tournament.name(key), items)


async def take_the_fee(desk: Desk, key: PlayerKey) -> None:
    """All that is owed. If nothing is, it asks what has been paid."""
    player = desk.tournament.player(key)
    if player.owes:
        await make(desk, partial(fees.pay, key=key))
    else:
        await ask_text(
            desk,
            tr("{player} has paid", player=player.name),
            lambda text: make(desk, partial(fees.pay, key=key, amount=read_amount(text or "?"))),
            hint=tr("in all; 0 for nothing"),
        )
