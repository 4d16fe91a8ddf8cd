"""A player's card."""

from functools import partial

from touchmove.core.language.messages import mark, tr
from touchmove.core.model.records import PlayerKey, Tournament
from touchmove.core.reports.card import card
from touchmove.core.standings.ranks import Standings
from touchmove.tui.bindings import key
from touchmove.tui.dialogs.choosing import choose_player
from touchmove.tui.dialogs.page import Page


class Card(Page):
    heading = mark("On a player's card")
    manual_page = "tiebreaks"
    BINDINGS = [
        key("left", "player_above", mark("The player above"), mark("Player")),
        key("right", "player_below", mark("The player below"), mark("Player")),
        key("a", "compare_with", mark("What separates this player from any other"), mark("Against…")),
    ]

    def __init__(self, tournament: Tournament, standings: Standings, player: PlayerKey) -> None:
        super().__init__(partial(card, tournament, standings, player))
        self.as_opened, self.standings, self.player = tournament, standings, player

    def _step(self, step: int) -> None:
        order = list(self.standings.ranks)
        if self.player in order:
            self.player = order[max(0, min(order.index(self.player) + step, len(order) - 1))]
            self.show(partial(card, self.as_opened, self.standings, self.player))

    def action_player_above(self) -> None:
        self._step(-1)

    def action_player_below(self) -> None:
        self._step(1)

    async def action_compare_with(self) -> None:
        others = (other for other in self.standings.ranks if other != self.player)
        rival = await choose_player(self.app, tr("Compare with"), others)
        self.show(partial(card, self.as_opened, self.standings, self.player, rival))
