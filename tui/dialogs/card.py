"""A player's card."""

from typing import TYPE_CHECKING

from touchmove.core.model.records import PlayerKey
from touchmove.core.reports.card import card
from touchmove.core.standings.ranks import Standings
from touchmove.tui.dialogs.choosing import choose_player
from touchmove.tui.keys import key
from touchmove.tui.widgets.page import Page

if TYPE_CHECKING:
    from touchmove.tui.console import Console


class Card(Page):
    title = "On a player's card"

    def __init__(self, console: "Console", standings: Standings, player: PlayerKey) -> None:
        super().__init__(console, card(console.tournament, standings, player))
        self.as_opened, self.standings, self.player = console.tournament, standings, player

    def _show(self, player: PlayerKey, rival: PlayerKey | None = None) -> None:
        self.player, self.top, self.shown = player, 0, card(self.as_opened, self.standings, player, rival)
        self.console.standings.grid.select(player)

    def _step(self, step: int) -> None:
        order = list(self.standings.ranks)
        if self.player in order:
            self._show(order[max(0, min(order.index(self.player) + step, len(order) - 1))])

    @key("left", "Player", "The player above")
    def above(self) -> None:
        self._step(-1)

    @key("right", "Player", "The player below")
    def below(self) -> None:
        self._step(1)

    @key("a", "Against…", "What separates this player from any other")
    def against(self) -> None:
        others = (other for other in self.standings.ranks if other != self.player)
        choose_player(self.console, "Compare with", others, lambda rival: self._show(self.player, rival))
