"""Rounds: the pairings by board or by name, a round robin's schedule, a knockout's bracket."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from touchmove.core.edits import rounds as edits
from touchmove.core.edits.possible import why_no_change_by_hand, why_no_explanation, why_not
from touchmove.core.model.errors import Refused
from touchmove.core.model.records import PlayerKey
from touchmove.core.reports import pairings
from touchmove.core.reports.bracket import STAGE_WIDTH, bracket
from touchmove.core.reports.table import Report, Row
from touchmove.core.reports.why import why_paired
from touchmove.core.systems.registry import system_of
from touchmove.core.systems.system import Action, Proposal, View
from touchmove.tui.dialogs.by_hand import ByHand
from touchmove.tui.dialogs.preview import Preview
from touchmove.tui.dialogs.why import Why
from touchmove.tui.keys import key
from touchmove.tui.paint import Line, beside
from touchmove.tui.screens.screen import (
    NOTHING,
    ROOMY,
    RoundScreen,
    next_step,
    not_started,
    read_only,
    what_to_do,
)
from touchmove.tui.widgets.page import side_panel

if TYPE_CHECKING:
    from touchmove.tui.console import Console


_VIEW_NAMES = {
    View.PAIRINGS: "by board",
    View.PAIRINGS_BY_NAME: "by name",
    View.SCHEDULE: "Schedule",
    View.BRACKET: "Bracket",
}


def _with_remedy(drawn: str) -> str:
    return f"{drawn}; before round 1, K and J in Setup change the numbers" if drawn else ""


def _not_explained(screen: "Rounds") -> str:
    return not_started(screen) or _with_remedy(why_no_explanation(screen.tournament))


def _not_by_hand(screen: "Rounds") -> str:
    drawn = _with_remedy(why_not(screen.tournament, Action.PAIR_BY_HAND))
    return read_only(screen) or not_started(screen) or drawn or why_no_change_by_hand(screen.tournament, screen.round)


class Rounds(RoundScreen):
    title = "Rounds"

    def __init__(self, console: "Console") -> None:
        super().__init__(console)
        self._view = 0

    @property
    def _columns(self) -> int:
        return max(2, (self.console.body[0] - 3) // STAGE_WIDTH)

    @property
    def view(self) -> View:
        views = system_of(self.tournament).round_views
        return views[self._view % len(views)]

    def last_round(self) -> int:
        return (
            system_of(self.tournament).round_count
            if self.tournament.rounds and self.view == View.BRACKET
            else super().last_round()
        )

    def state(self) -> tuple[object, ...]:
        return self.round, self.view, self._columns

    def build(self) -> Report:
        if not self.round:
            return NOTHING
        if self.view == View.BRACKET:
            first = max(1, min(self.round, system_of(self.tournament).round_count + 2 - self._columns))
            return bracket(self.tournament, first, self._columns)
        if self.view == View.SCHEDULE:
            return pairings.schedule(self.tournament)
        return (pairings.by_board if self.view == View.PAIRINGS else pairings.by_name)(self.tournament, self.round)

    def caption(self) -> str:
        if not self.round:
            return ""
        if self.view in (View.BRACKET, View.SCHEDULE):
            return _VIEW_NAMES[self.view]
        return f"{system_of(self.tournament).round_title(self.round)}, {_VIEW_NAMES[self.view]}"

    def turn_to(self, round: int) -> None:
        super().turn_to(round)
        if self.round and self.view == View.SCHEDULE:
            self.grid.select((self.round, self.tournament.round(self.round).players[0]))
            self.grid.top = self.grid.cursor
        elif self.round and self.view == View.BRACKET and self.grid.selected is None:
            self.grid.move(-1)

    def players_in(self, row: Row) -> Sequence[PlayerKey]:
        if isinstance(row.key, tuple):
            game = self.tournament.round(row.key[0]).game_of(row.key[1])
            return game.players if game else [row.key[1]]
        return super().players_in(row)

    @key("p", "Pair", "Pair the next round, as a preview", read_only)
    def pair(self) -> None:
        self.console.required_event.refresh()
        tournament = self.tournament

        def preview(proposal: Proposal) -> None:
            self.console.go(self)
            self.console.open(Preview(self.console, proposal))

        self.console.run(
            f"Pairing round {tournament.current + 1}", lambda progress: system_of(tournament).propose(progress), preview
        )

    @key("v", "View", "By board, by name, the schedule or the bracket", not_started)
    def next_view(self) -> None:
        self._view += 1
        self.grid.cursor = 0
        self.turn_to(self.round)

    @key("enter y", "Why?", "Why this pairing?", _not_explained)
    def why(self) -> None:
        self.console.open(Why(self.console, self.tournament, self.round, self._paired_player()))

    def _paired_player(self) -> PlayerKey:
        players = self.players_in(self.grid.row) if self.grid.row else ()
        if not players:
            raise Refused("nobody is paired in this round")
        return players[0]

    @key(
        "m",
        "By hand",
        "Change this round's pairing by hand",
        _not_by_hand,
    )
    def by_hand(self) -> None:
        self.console.open(ByHand(self.console, self.tournament, None, self.grid.selected))

    @key(
        "delete",
        "Unpair",
        "Take back the last round",
        lambda screen: read_only(screen) or not_started(screen),
    )
    def unpair(self) -> None:
        self.console.make(edits.unpair, self.entered)

    def paint(self, under: list[Line], width: int, height: int) -> list[Line]:
        if not self.round:
            return what_to_do(next_step(self.tournament), width, height)
        row = self.grid.row
        if width < ROOMY + 10 or _not_explained(self) or not row or row.tone or self.console.layers:
            return self.grid.paint(width, height)
        why = why_paired(self.tournament, self.round, self._paired_player())
        return beside(self.grid.paint(width - 66, height), side_panel(why, 66, height))
