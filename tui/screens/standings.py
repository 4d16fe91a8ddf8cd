"""Standings: the ranking, the crosstable, the prize list and rating changes."""

from collections.abc import Callable
from functools import partial
from random import SystemRandom

from touchmove.core.edits import ties
from touchmove.core.edits.possible import why_no_tie_to_settle, why_not
from touchmove.core.language.messages import mark, tr
from touchmove.core.model.errors import Refused
from touchmove.core.model.event import RatingOrder
from touchmove.core.model.memo import by_identity
from touchmove.core.model.records import PlayerKey, Tournament
from touchmove.core.reports.card import card
from touchmove.core.reports.catalogue import REPORT_NAMES, REPORTS
from touchmove.core.reports.club_ranking import Club, club_card
from touchmove.core.reports.players import rating_changes
from touchmove.core.reports.standings import round_before, standings_list
from touchmove.core.reports.table import Report, Table
from touchmove.core.standings.ranks import Standings, latest_round, standings
from touchmove.core.standings.rating_change import has_both_ratings
from touchmove.core.systems.registry import system_of
from touchmove.core.systems.system import Action, View
from touchmove.tui.bindings import key, unless
from touchmove.tui.dialogs.card import Card
from touchmove.tui.dialogs.criteria import Criteria, no_tiebreaks
from touchmove.tui.dialogs.forecast import ForecastList
from touchmove.tui.dialogs.making import make
from touchmove.tui.dialogs.page import Page, worked_out
from touchmove.tui.dialogs.points_and_fees import adjust_points
from touchmove.tui.screens.event_screen import RoundScreen, next_step, not_started
from touchmove.tui.widgets.columns import widths_of
from touchmove.tui.widgets.table import MARGINS
from touchmove.tui.widgets.view import read_only

_RATING_VIEWS = {"ratings": None, "fide-ratings": RatingOrder.FIDE, "club-ratings": RatingOrder.CLUB}


def _report(tournament: Tournament, round: int, view: str, category: str) -> Report:
    if view == View.STANDINGS or category:
        table = standings(tournament, round)
        return standings_list(tournament, table, round_before(tournament, table), category)
    if view in _RATING_VIEWS:
        return rating_changes(tournament._replace(rounds=tournament.rounds[:round]), _RATING_VIEWS[view])
    return REPORTS[view](tournament, round)


_recent_report = by_identity(_report)


def _no_tie(screen: "StandingsScreen") -> str:
    return read_only(screen) or not_started(screen) or no_tiebreaks(screen) or why_no_tie_to_settle(screen.tournament)


class StandingsScreen(RoundScreen):
    heading = mark("Standings")
    manual_page = "tiebreaks"
    panel_widths = 48, 72
    BINDINGS = [
        key("enter", "card", mark("The player's card: why this rank, and the working"), mark("Card")),
        key("t", "tiebreaks", mark("Reorder the tie-breaks, and watch the table re-rank"), mark("Tie-breaks")),
        key("v", "next_view", mark("The ranking, the crosstable, the prize list or rating changes"), mark("View")),
        key("c", "next_category", mark("The next category"), mark("Category")),
        key("A", "adjust_points", mark("A penalty or bonus for this player"), name="adjust_in_standings"),
        key("N", "norms", mark("Title norms: who has made one, and what the others need")),
        key("F", "forecast", mark("The forecast: everybody's chances, and what a result brings")),
        key("D", "draw_lots", mark("Draw lots for the ties that remain")),
        key("P", "won_playoff", mark("This player has won a play-off among those still level")),
    ]

    def __init__(self) -> None:
        super().__init__()
        self._view = self._category = 0

    @property
    def views(self) -> list[str]:
        ratings = ["fide-ratings", "club-ratings"] if has_both_ratings(self.tournament) else ["ratings"]
        clubs = ["clubs"] if self.tournament.event.club_scorers else []
        return [*system_of(self.tournament).standings_views, *clubs, "prizes", *ratings]

    @property
    def view(self) -> str:
        views = self.views if self._view else system_of(self.tournament).standings_views
        return views[self._view % len(views)]

    @property
    def category(self) -> str:
        names = ["", *(category.name for category in self.tournament.categories)]
        return names[self._category % len(names)]

    @property
    def standings(self) -> Standings:
        return standings(self.tournament, self.round)

    def last_round(self) -> int:
        return latest_round(self.tournament)

    @property
    def round(self) -> int:
        return super().round if system_of(self.tournament).knows_its_rounds else self.last_round()

    def entered(self) -> None:
        self.turn_to(self.last_round())
        self.rows.cursor = 0

    def turn_to_view(self, view: str) -> None:
        self._view, self._category = self.views.index(view), 0

    def section_changed(self) -> None:
        self._view = self._category = 0
        self.entered()

    def state(self) -> tuple[object, ...]:
        return self.round, self._view, self._category

    def shows_clubs(self) -> bool:
        return self.view == View.STANDINGS or bool(self.category)

    def report(self) -> Report:
        return _report(self.tournament, self.round, self.view, self.category)

    def table(self) -> Table:
        return _recent_report(self.tournament, self.round, self.view, self.category).tables[0]

    def work_ahead(self) -> Callable[[], object]:
        """All that coming here would have to work out, to be done in a thread."""
        report = partial(_recent_report, self.tournament, self.last_round(), self.view, self.category)
        room = self.app.size.width - MARGINS
        return lambda: widths_of(report().tables[0], room)

    def caption(self) -> str:
        table = self.standings
        if not table.round:
            return tr("Initial order")
        if self.view == View.STANDINGS and not self.category:
            what = tr("Final") if table.final else tr("Round {round}", round=table.round)
            return tr("{what}, provisional", what=what) if table.unfinished else what
        what = self.category or tr(REPORT_NAMES[self.view])
        if table.unfinished:
            return tr("{what}, provisional", what=what)
        return (
            tr("{what}, final", what=what) if table.final else tr("{what}, round {round}", what=what, round=table.round)
        )

    def before_painting(self) -> None:
        self.rows.instead = (
            [] if self.tournament.players else [tr("There are no players yet."), next_step(self.tournament)]
        )
        player, width = self.rows.selected, self.room_for_a_panel()
        self.show_beside(
            card(self.tournament, self.standings, player) if width and isinstance(player, str) else None, width
        )

    def _player(self) -> PlayerKey:
        if not isinstance(player := self.rows.selected, str):
            raise Refused(tr("there is no player on this line"))
        return player

    async def action_card(self) -> None:
        if isinstance(club := self.rows.selected, Club):
            self.app.push_screen(Page(partial(club_card, self.tournament, self.standings, club.name)))
            return
        opened = Card(self.tournament, self.standings, self._player())
        await self.app.answer_of(opened)
        if self.is_active:
            self.rows.select(opened.player)

    @unless(no_tiebreaks)
    def action_tiebreaks(self) -> None:
        self.app.push_screen(Criteria(self.round, self.rows.selected, self.category))

    def action_next_view(self) -> None:
        self._view, self._category = self._view + 1, 0

    @unless(lambda screen: "" if screen.tournament.categories else tr("Setup has no categories yet"))
    def action_next_category(self) -> None:
        self._category += 1
        self.catch_up()
        self.rows.cursor = 0

    @unless(_no_tie)
    async def action_draw_lots(self) -> None:
        await make(self.app, partial(ties.draw_lots, random=SystemRandom()))

    @unless(_no_tie)
    async def action_won_playoff(self) -> None:
        await make(self.app, partial(ties.win_playoff, key=self._player()))

    @unless(read_only, lambda screen: why_not(screen.tournament, Action.ADJUST_POINTS))
    async def action_adjust_points(self) -> None:
        await adjust_points(self.app, self._player())

    def action_forecast(self) -> None:
        self.app.push_screen(ForecastList(self.rows.selected if isinstance(self.rows.selected, str) else None))

    async def action_norms(self) -> None:
        tournament = self.tournament
        self.app.push_screen(
            Page(await worked_out(self.app, tr("Title norms"), partial(REPORTS["norms"], tournament, None)))
        )
