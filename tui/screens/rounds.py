"""Rounds: the pairings by board or by name, a round robin's schedule, a knockout's bracket."""

from collections.abc import Hashable, Sequence

from touchmove.core.edits import rounds as edits
from touchmove.core.edits.possible import why_no_change_by_hand, why_no_explanation, why_not
from touchmove.core.language.messages import mark, tr
from touchmove.core.model.boards import match_number
from touchmove.core.model.errors import Refused
from touchmove.core.model.records import PlayerKey, Tournament
from touchmove.core.reports.bracket import STAGE_WIDTH, bracket
from touchmove.core.reports.catalogue import REPORT_NAMES, REPORTS
from touchmove.core.reports.table import Report, Row
from touchmove.core.reports.why import why_paired
from touchmove.core.systems.registry import system_of
from touchmove.core.systems.system import Action, View
from touchmove.tui.bindings import key, unless
from touchmove.tui.dialogs.by_hand import ByHand
from touchmove.tui.dialogs.making import make
from touchmove.tui.dialogs.why import Why
from touchmove.tui.screens.event_screen import NOTHING, RoundScreen, boards_to_find, not_started
from touchmove.tui.widgets.find import Findable
from touchmove.tui.widgets.view import read_only

_CAPTIONS = {
    View.MATCHES: mark("{round}, matches"),
    View.PAIRINGS: mark("{round}, by board"),
    View.PAIRINGS_BY_NAME: mark("{round}, by name"),
}


def _with_remedy(drawn: str) -> str:
    return tr("{objection}; before round 1, K and J in Setup change the numbers", objection=drawn) if drawn else ""


def _not_explained(screen: "Rounds") -> str:
    return not_started(screen) or _with_remedy(why_no_explanation(screen.tournament))


def _not_by_hand(screen: "Rounds") -> str:
    drawn = _with_remedy(why_not(screen.tournament, Action.PAIR_BY_HAND))
    return drawn or why_no_change_by_hand(screen.tournament, screen.round)


class Rounds(RoundScreen):
    heading = mark("Rounds")
    manual_page = "formats"
    panel_widths = 44, 66
    BINDINGS = [
        key("p", "pair", mark("Pair the next round, as a preview"), mark("Pair")),
        key("v", "next_view", mark("By board, by name, the schedule or the bracket"), mark("View")),
        key("enter,y", "why", mark("Why this pairing?"), mark("Why?")),
        key("m", "by_hand", mark("Change this round's pairing by hand"), mark("By hand")),
        key("delete", "unpair", mark("Take back the last round"), mark("Unpair")),
    ]

    def __init__(self) -> None:
        super().__init__()
        self._view = 0

    @property
    def _stages(self) -> int:
        return max(2, (self.app.size.width - 3) // STAGE_WIDTH)

    @property
    def view(self) -> View:
        views = system_of(self.tournament).round_views
        return views[self._view % len(views)]

    def last_round(self) -> int:
        if self.tournament.rounds and self.view == View.BRACKET:
            return system_of(self.tournament).round_count
        return super().last_round()

    def state(self) -> tuple[object, ...]:
        return self.round, self.view

    def findable_in(self, other: Tournament) -> Findable:
        return boards_to_find(other)

    def section_changed(self) -> None:
        self._view = system_of(self.tournament).round_views.index(View.PAIRINGS)
        self.entered()

    def shows_clubs(self) -> bool:
        return self.view in (View.PAIRINGS, View.PAIRINGS_BY_NAME)

    def report(self) -> Report:
        if not self.round:
            return NOTHING
        if self.view == View.BRACKET:
            first = max(1, min(self.round, system_of(self.tournament).round_count + 2 - self._stages))
            return bracket(self.tournament, first, self._stages)
        return REPORTS[self.view](self.tournament, self.round)

    def caption(self) -> str:
        if not self.round:
            return ""
        if self.view in (View.BRACKET, View.SCHEDULE):
            return tr(REPORT_NAMES[self.view])
        round = system_of(self.tournament).round_title(self.round)
        return tr(_CAPTIONS[self.view], round=round)

    def turn_to(self, round: int) -> None:
        super().turn_to(round)
        if self.round and self.view == View.SCHEDULE:
            self.rows.select((self.round, self.tournament.round(self.round).players[0]))
            self.rows.top = self.rows.cursor
        elif self.round and self.view == View.BRACKET and self.rows.selected is None:
            self.rows.move(-1)

    def players_in(self, row: Row) -> Sequence[PlayerKey]:
        if isinstance(row.key, tuple):
            game = self.tournament.round(row.key[0]).game_of(row.key[1])
            return game.players if game else [row.key[1]]
        return super().players_in(row)

    def before_painting(self) -> None:
        super().before_painting()
        row, width = self.rows.row, self.room_for_a_panel()
        is_explained = width and row and not row.tone and not _not_explained(self)
        self.show_beside(
            why_paired(self.tournament, self.round, self._paired_player()) if is_explained else None, width
        )

    @property
    def _pairing(self) -> Hashable:
        """The row's board, or its match."""
        return match_number(selected) if isinstance(selected := self.rows.selected, int) else selected

    def _paired_player(self) -> PlayerKey:
        """In a team event, a team."""
        row = self.rows.row
        players = self.players_in(row._replace(key=self._pairing)) if row else ()
        if not players:
            raise Refused(tr("nobody is paired in this round"))
        return self.tournament.player(players[0]).team or players[0]

    def published(self) -> None:
        self.entered()
        self.app.say(tr("{paired}. F4 enters the results, e prints.", paired=self.app.message[0].rstrip(".")))

    @unless(read_only)
    async def action_pair(self) -> None:
        await self.app.run_action("pair")

    @unless(not_started)
    def action_next_view(self) -> None:
        round = self.round
        self._view += 1
        self.catch_up()
        self.rows.cursor = 0
        self.turn_to(round)

    @unless(_not_explained)
    def action_why(self) -> None:
        self.app.push_screen(Why(self.tournament, self.round, self._paired_player()))

    @unless(read_only, not_started, _not_by_hand)
    async def action_by_hand(self) -> None:
        await self.app.ask(ByHand(self.tournament, None, self._pairing))
        self.published()

    @unless(read_only, not_started)
    async def action_unpair(self) -> None:
        await make(self.app, edits.unpair)
        self.entered()
