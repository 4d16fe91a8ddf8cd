"""The menu of results that have no key of their own."""

from collections.abc import Awaitable, Callable
from functools import partial

from touchmove.core.edits import results as edits
from touchmove.core.language.messages import tr
from touchmove.core.model.records import Game
from touchmove.core.model.results import SHOWN, Result
from touchmove.tui.desk import Desk
from touchmove.tui.dialogs.making import make
from touchmove.tui.dialogs.menu import Errand, Item, choose_and_do


async def offer_other_results(
    desk: Desk, round: int, game: Game, enter: Callable[[Result, bool], Awaitable[None]]
) -> None:
    """`enter` takes the result, and whether it is unrated."""

    def item(key: str, result: Result, detail: str = "", unrated: bool = False) -> Item[Errand]:
        label = tr("Adjourned") if result == Result.ADJOURNED else SHOWN[result]
        label = tr("{result} unrated", result=label) if unrated else label
        return Item(label, partial(enter, result, unrated), detail, key)

    swap = partial(make, desk, partial(edits.swap_colours, round=round, board=game.board, seen=game))
    items: list[Item[Errand]] = [
        item("h", Result.HALF_ZERO, tr("White alone gets half")),
        item("H", Result.ZERO_HALF, tr("Black alone gets half")),
        item("z", Result.ZERO_ZERO, tr("played, and both lose")),
        item("a", Result.ADJOURNED, tr("or postponed; pairs as a draw")),
        item("w", Result.WHITE_WINS, tr("a game of under one move"), unrated=True),
        item("d", Result.DRAW, unrated=True),
        item("b", Result.BLACK_WINS, unrated=True),
        Item(tr("Swap colours"), swap, tr("gives {player} White", player=desk.tournament.name(game.black)), "s"),
    ]
    if game.boards:
        await choose_and_do(desk, tr("Match {match}", match=game.board), items[-1:])
    else:
        await choose_and_do(desk, tr("Board {board}", board=game.board), items)
