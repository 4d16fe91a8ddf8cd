"""What the four screens share: a table that is rebuilt only when it must be, a panel beside it, a round in view."""

from abc import abstractmethod
from collections.abc import Hashable, Sequence
from typing import ClassVar

from textual.app import ComposeResult
from textual.containers import Horizontal

from touchmove.core.edits.possible import why_no_round
from touchmove.core.language.messages import mark, tr
from touchmove.core.model.memo import by_identity
from touchmove.core.model.records import PlayerKey, Tournament
from touchmove.core.reports.clubs import with_clubs
from touchmove.core.reports.layout import gap_of
from touchmove.core.reports.table import Report, Row, Table
from touchmove.core.systems.registry import system_of
from touchmove.tui.bindings import key, unless
from touchmove.tui.widgets.columns import needed_width
from touchmove.tui.widgets.find import Findable
from touchmove.tui.widgets.report_view import ReportView
from touchmove.tui.widgets.table import MARGINS
from touchmove.tui.widgets.view import ROOMY, Listing

_CLUBS_BEFORE_A_PANEL = 160  # from this width on
NOTHING = Report("", [Table()])


def not_started(screen: "EventScreen") -> str:
    objection = why_no_round(screen.tournament)
    return tr("{objection}; p pairs the first", objection=objection) if objection else ""


def next_step(tournament: Tournament) -> str:
    return (
        tr("Enter the players first: F2, then a.") if len(tournament.players) < 2 else tr("Press p to preview round 1.")
    )


class EventScreen(Listing[None]):
    panel_widths: ClassVar[tuple[int, int]] = 46, 46  # the least and the most

    def __init__(self) -> None:
        super().__init__()
        self.panel = ReportView("side", "panel")
        self.panel.display = False
        self._table = by_identity(self._table_for, calls=1)

    def body(self) -> ComposeResult:
        yield Horizontal(self.rows, self.panel)

    @abstractmethod
    def report(self) -> Report:
        """Its first table is the one with the cursor."""

    def state(self) -> tuple[object, ...]:
        """All that the report depends on, besides the tournament."""
        return ()

    def offers(self, action: str) -> bool:
        """An action that means nothing in this kind of event is not even listed."""
        return True

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return super().check_action(action, parameters) and self.offers(action)

    def shows_clubs(self) -> bool:
        """If there is room."""
        return False

    def table(self) -> Table:
        return self.report().tables[0]

    def _table_for(self, tournament: Tournament, width: int, *state: object) -> Table:
        table = self.table()
        if width >= ROOMY and self.shows_clubs():
            wider = with_clubs(tournament, table, self.players_in)
            room = width if width >= _CLUBS_BEFORE_A_PANEL else width - self.panel_widths[0]
            return wider if needed_width(wider, width) + MARGINS <= room else table
        return table

    def catch_up(self) -> None:
        self.rows.show(self._table(self.tournament, self.app.size.width, *self.state()))

    def room_for_a_panel(self) -> int:
        """What the table leaves; none if that is too little."""
        (least, most), width = self.panel_widths, self.app.size.width
        if width < ROOMY or self.rows.instead:
            return 0
        spare = width - MARGINS - needed_width(self.rows.table, width)
        breathing = len(self.rows.table.columns) if gap_of(self.rows.table) == 1 else 0
        return max(least, min(spare - breathing, most)) if spare >= least else 0

    def show_beside(self, report: Report | None, width: int) -> None:
        self.panel.display = bool(report and width)
        if report and width:
            self.panel.styles.width = width
            self.panel.show(report)

    def entered(self) -> None:
        """The arbiter has come to this screen."""
        self.catch_up()

    def findable_in(self, other: Tournament) -> Findable:
        return Findable({key: [key] for key in other.players})

    def section_changed(self) -> None:
        self.entered()

    def changed_elsewhere(self, before: Tournament, after: Tournament) -> None:
        """The arbiter may not have seen it, and keys may be on their way that were typed before."""

    def caption(self) -> str:
        return ""

    @property
    def round(self) -> int:
        return system_of(self.tournament).round_in_play


class RoundScreen(EventScreen):
    """A screen that shows one round of several."""

    heading = mark("On Rounds, Results and Standings")
    BINDINGS = [
        key("left", "round_before", mark("The round before"), mark("Round")),
        key("right", "round_after", mark("The round after"), mark("Round")),
    ]

    def __init__(self) -> None:
        super().__init__()
        self._round = 0

    @property
    def round(self) -> int:
        """It stays as it is when somebody else pairs, so that no key lands in a round that the arbiter has not seen."""
        self._round = min(self._round or system_of(self.tournament).round_in_play, self.last_round())
        return self._round

    def last_round(self) -> int:
        return len(self.tournament.rounds)

    def entered(self) -> None:
        self.turn_to(system_of(self.tournament).round_in_play)

    def turn_to(self, round: int) -> None:
        self._round = max(1, min(round, self.last_round()))
        self.catch_up()

    def players_in(self, row: Row) -> Sequence[PlayerKey]:
        if isinstance(row.key, int):
            return self.tournament.game(self.round, row.key).players
        return super().players_in(row)

    def before_painting(self) -> None:
        self.rows.instead = [] if self.round else [tr("No round has been paired yet."), next_step(self.tournament)]

    @unless(not_started)
    def action_round_before(self) -> None:
        self.turn_to(self.round - 1)

    @unless(not_started)
    def action_round_after(self) -> None:
        self.turn_to(self.round + 1)


def boards_to_find(tournament: Tournament) -> Findable:
    """Of the round in play."""
    if not (number := system_of(tournament).round_in_play):
        return Findable()
    round = tournament.round(number)
    rows: dict[Hashable, Sequence[PlayerKey]] = {game.board: game.players for game in round.boards}
    return Findable(rows | {key: [key] for key in round.byes}, system_of(tournament).tables(number))
