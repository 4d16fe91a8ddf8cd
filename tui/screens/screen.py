"""What the four screens share: a report that is rebuilt only when it must be, a round in view, and finding."""

from abc import abstractmethod
from collections.abc import Hashable, Sequence
from typing import TYPE_CHECKING

from touchmove.core.edits.possible import why_no_round
from touchmove.core.model.errors import Refused
from touchmove.core.model.memo import by_identity
from touchmove.core.model.records import PlayerKey, Tournament
from touchmove.core.players.finding import answers_to, closeness
from touchmove.core.players.numbering import numbers
from touchmove.core.reports.table import Report, Row, Table
from touchmove.core.systems.registry import system_of
from touchmove.tui.keys import key
from touchmove.tui.paint import Line, block, fit, wrapped
from touchmove.tui.pane import Pane
from touchmove.tui.widgets.grid import ListPane
from touchmove.tui.widgets.prompt import Prompt

if TYPE_CHECKING:
    from touchmove.tui.console import Console

ROOMY = 130
"""From this width on, a screen has a panel beside its table."""
NOTHING = Report("", [Table()])


def read_only(pane: Pane) -> str:
    open_event = pane.console.open_event
    return open_event.why_no_change if open_event else ""


def not_started(pane: Pane) -> str:
    objection = why_no_round(pane.tournament)
    return f"{objection}; p pairs the first" if objection else ""


def what_to_do(lines: Sequence[str], width: int, height: int) -> list[Line]:
    """For a screen with nothing to show yet."""
    texts = [
        (line[0][0], "faint" if index else "strong")
        for index, text in enumerate(lines)
        for line in wrapped(text, width - 4)
    ]
    return block(
        [[]] * ((height - len(texts)) * 2 // 5) + [[(fit(text, width, "^"), style)] for text, style in texts],
        width,
        height,
    )


def next_step(tournament: Tournament) -> list[str]:
    if len(tournament.players) < 2:
        return ["No round has been paired yet.", "Enter the players first: F2, then a."]
    return ["No round has been paired yet.", "Press p to preview round 1."]


class Screen(ListPane):
    title = "On every screen"
    modal = False

    def __init__(self, console: "Console") -> None:
        super().__init__(console)
        self._built = by_identity(self._build_for, calls=1)

    @abstractmethod
    def build(self) -> Report:
        """What the screen shows; its first table has the cursor."""

    def state(self) -> tuple[object, ...]:
        """All that `build` depends on, besides the tournament."""
        return ()

    def _build_for(self, *what_it_depends_on: object) -> Report:
        return self.build()

    def report(self) -> Report:
        return self._built(self.tournament, *self.state())

    def table(self) -> Table:
        return self.report().tables[0]

    def entered(self) -> None:
        """The arbiter has come to this screen."""

    def changed_elsewhere(self, before: Tournament, after: Tournament) -> None:
        """The arbiter may not have seen it, and keys may be on their way that were typed before."""

    def caption(self) -> str:
        return ""

    def players_in(self, row: Row) -> Sequence[PlayerKey]:
        return [row.key] if isinstance(row.key, str) else []

    @key("/", "Find", "Find by name, board or number; #12 is always player 12")
    def find(self) -> None:
        self.console.open(Find(self))


class RoundScreen(Screen):
    """A screen that shows one round of several."""

    title = "On Rounds, Results and Standings"

    def __init__(self, console: "Console") -> None:
        super().__init__(console)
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

    def players_in(self, row: Row) -> Sequence[PlayerKey]:
        if isinstance(row.key, int):
            return self.tournament.game(self.round, row.key).players
        return super().players_in(row)

    @key("left", "Round", "The round before", not_started)
    def earlier(self) -> None:
        self.turn_to(self.round - 1)

    @key("right", "Round", "The round after", not_started)
    def later(self) -> None:
        self.turn_to(self.round + 1)


class Find(Prompt):
    """Moves the cursor while typing. With no match it stays open, so that the next keys cannot hit a wrong board."""

    title = "While finding"

    def __init__(self, screen: Screen) -> None:
        super().__init__(screen.console, "Find", self._found, hint="a name, a board or a number")
        self.screen, self.start = screen, screen.grid.selected
        self.rows = [(row.key, screen.players_in(row)) for row in screen.grid.table.rows]
        self.matches: list[Hashable] = []
        self.match = 0

    def changed(self) -> None:
        wanted, number, players = self.text.strip(), numbers(self.tournament), self.tournament.players
        digits = wanted.removeprefix("#")
        if digits.isdecimal():
            self.matches = [row for row, _ in self.rows if str(row) == wanted.lstrip("0")]
            by_board = any(isinstance(row, int) for row, _ in self.rows) and digits == wanted
            self.matches += [
                row for row, keys in self.rows if not by_board and digits in [str(number.get(k)) for k in keys]
            ]
        else:
            names = [(row, players[key].name) for row, keys in self.rows for key in keys if wanted and key in players]
            fitting = [(closeness(name, wanted), row) for row, name in names if answers_to(name, wanted)]
            self.matches = list(dict.fromkeys(row for _, row in sorted(fitting, key=lambda pair: pair[0])))
        self._show(0)

    def _show(self, match: int) -> None:
        count = len(self.matches)
        self.match = match % max(1, count)
        self.screen.grid.select(self.matches[self.match] if count else self.start)
        self.hint = (
            f"{self.match + 1} of {count}; ↓ for the next"
            if count > 1
            else ""
            if count or not self.text
            else "no match"
        )

    def _found(self, text: str) -> None:
        if text.strip() and not self.matches:
            raise Refused(f"nothing here matches '{text.strip()}'; type again, or Esc")

    @key("down tab", "Next", "The next match")
    def down(self) -> None:
        self._show(self.match + 1)

    def up(self) -> None:
        self._show(self.match - 1)

    def cancel(self) -> None:
        self.screen.grid.select(self.start)
        self.close()
