"""Standings: the ranking, the crosstable, the prize list and rating changes."""

from functools import partial
from random import SystemRandom
from typing import TYPE_CHECKING

from touchmove.core.edits import ties
from touchmove.core.edits.possible import why_no_tie_to_settle
from touchmove.core.model.errors import Refused
from touchmove.core.model.event import RatingOrder
from touchmove.core.model.records import PlayerKey
from touchmove.core.reports.card import card
from touchmove.core.reports.crosstable import crosstable
from touchmove.core.reports.players import rating_changes
from touchmove.core.reports.prizes import prize_list
from touchmove.core.reports.standings import round_before, standings_list
from touchmove.core.reports.table import Report
from touchmove.core.standings.ranks import Standings, latest_round, standings
from touchmove.core.standings.rating_change import has_both_ratings
from touchmove.core.systems.registry import system_of
from touchmove.core.systems.system import View
from touchmove.tui.dialogs.card import Card
from touchmove.tui.dialogs.criteria import Criteria, no_tiebreaks
from touchmove.tui.keys import key
from touchmove.tui.paint import Line, beside
from touchmove.tui.screens.screen import ROOMY, RoundScreen, next_step, not_started, read_only, what_to_do
from touchmove.tui.widgets.page import side_panel

if TYPE_CHECKING:
    from touchmove.tui.console import Console

_VIEW_NAMES = {
    View.STANDINGS: "Ranking",
    View.CROSSTABLE: "Crosstable",
    "prizes": "Prizes",
    "ratings": "Rating changes",
    "fide-ratings": "FIDE ratings",
    "club-ratings": "Club ratings",
}
_RATING_VIEWS = {"ratings": None, "fide-ratings": RatingOrder.FIDE, "club-ratings": RatingOrder.CLUB}


def _no_ties(screen: "StandingsScreen") -> str:
    return read_only(screen) or not_started(screen) or no_tiebreaks(screen) or why_no_tie_to_settle(screen.tournament)


class StandingsScreen(RoundScreen):
    title = "Standings"

    def __init__(self, console: "Console") -> None:
        super().__init__(console)
        self._view = self._category = 0
        self.standings = Standings(0, {}, {}, [])

    @property
    def view(self) -> str:
        tournament = self.tournament
        views: list[str] = [*system_of(tournament).standings_views, "prizes"]
        views += ["fide-ratings", "club-ratings"] if has_both_ratings(tournament) else ["ratings"]
        return views[self._view % len(views)]

    @property
    def category(self) -> str:
        names = ["", *(category.name for category in self.tournament.categories)]
        return names[self._category % len(names)]

    def last_round(self) -> int:
        return latest_round(self.tournament)

    def entered(self) -> None:
        self.turn_to(self.last_round())
        self.grid.cursor = 0

    def state(self) -> tuple[object, ...]:
        return self.round, self._view, self._category

    def build(self) -> Report:
        tournament, view = self.tournament, self.view
        table = self.standings = standings(tournament, self.round)
        if view == View.STANDINGS or self.category:
            return standings_list(tournament, table, round_before(tournament, table), self.category)
        if view in _RATING_VIEWS:
            return rating_changes(tournament._replace(rounds=tournament.rounds[: self.round]), _RATING_VIEWS[view])
        return (crosstable if view == View.CROSSTABLE else prize_list)(tournament, table)

    def caption(self) -> str:
        self.report()
        table, what = self.standings, self.category or _VIEW_NAMES[self.view]
        if not table.round:
            return "Initial order"
        if self.view == View.STANDINGS and not self.category:
            when = "Final" if table.final else f"Round {table.round}"
            return f"{when}, provisional" if table.unfinished else when
        if table.unfinished:
            return f"{what}, provisional"
        return f"{what}, final" if table.final else f"{what}, round {table.round}"

    def _player(self) -> PlayerKey:
        if not isinstance(player := self.grid.selected, str):
            raise Refused("there is no player on this line")
        return player

    @key("enter", "Card", "The player's card: why this rank, and the working")
    def open_card(self) -> None:
        player = self._player()
        self.console.open(Card(self.console, self.standings, player))

    @key("t", "Tie-breaks", "Reorder the tie-breaks, and watch the table re-rank", no_tiebreaks)
    def criteria(self) -> None:
        self.console.open(Criteria(self.console, self.round, self.grid.selected, self.category))

    @key("v", "View", "The ranking, the crosstable, the prize list or rating changes")
    def next_view(self) -> None:
        self._view, self._category = self._view + 1, 0

    @key(
        "c",
        "Category",
        "The next category",
        lambda s: "" if s.tournament.categories else "Setup has no categories yet",
    )
    def next_category(self) -> None:
        self._category += 1
        self.grid.cursor = 0

    @key("D", "", "Draw lots for the ties that remain", _no_ties)
    def lots(self) -> None:
        self.console.make(partial(ties.draw_lots, random=SystemRandom()))

    @key("P", "", "This player has won a play-off among those still level", _no_ties)
    def playoff(self) -> None:
        self.console.make(partial(ties.win_playoff, key=self._player()))

    def paint(self, under: list[Line], width: int, height: int) -> list[Line]:
        if not self.tournament.players:
            return what_to_do(["There are no players yet.", next_step(self.tournament)[1]], width, height)
        if self.console.layers and isinstance(self.console.layers[0], Card | Criteria):
            return []
        player = self.grid.selected
        panel = min(72, width - 80)
        crowded = self.view != View.STANDINGS and self.grid.is_cramped(width - panel)
        if width < ROOMY or crowded or not isinstance(player, str):
            return self.grid.paint(width, height)
        own = card(self.tournament, self.standings, player)
        return beside(self.grid.paint(width - panel, height), side_panel(own, panel, height))
