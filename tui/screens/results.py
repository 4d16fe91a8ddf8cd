"""Results: one key records a result, saves it, and moves to the next open board."""

from functools import cache, partial
from typing import TYPE_CHECKING

from touchmove.core.edits import results as edits
from touchmove.core.edits.change import Change, game_line
from touchmove.core.language.messages import tr
from touchmove.core.model.errors import Refused
from touchmove.core.model.event import Playoff
from touchmove.core.model.records import Game, Tournament
from touchmove.core.model.results import SHOWN, UNFINISHED, Result
from touchmove.core.reports.pairings import ARMAGEDDON_RULE, RESULT_POSITION, by_board
from touchmove.core.reports.table import Column, Report, Row, Table, cell
from touchmove.core.systems.registry import system_of
from touchmove.tui.keys import Binding, key
from touchmove.tui.paint import Line, beside
from touchmove.tui.screens.result_keys import DEFAULT, LAYOUTS, MEANINGS, Layout
from touchmove.tui.screens.screen import (
    NOTHING,
    ROOMY,
    RoundScreen,
    next_step,
    not_started,
    read_only,
    what_to_do,
)
from touchmove.tui.widgets.menu import Item, Menu
from touchmove.tui.widgets.page import side_panel

if TYPE_CHECKING:
    from touchmove.tui.console import Console


def _locked(screen: "Results") -> str:
    return read_only(screen) or ("" if screen._upheaval else not_started(screen))


@cache
def result_bindings(layout: Layout) -> list[Binding]:
    def binding(result: Result | None) -> Binding:
        _, label, help = MEANINGS[result]
        return Binding(
            layout.keys_for(result), label, help, lambda screen: screen.enter(result), _locked, is_everyday=True
        )

    return [binding(result) for result in MEANINGS if layout.keys_for(result)]


class Results(RoundScreen):
    title = "Results"
    foremost = ("/", "u")

    def __init__(self, console: "Console") -> None:
        super().__init__(console)
        self.missing_only = False
        self.checked: frozenset[int] | None = None  # in a second pass: the boards keyed again
        self.filled_elsewhere: frozenset[int] = frozenset()  # boards that this arbiter still takes for open
        self.added_elsewhere: frozenset[int] = frozenset()
        self._upheaval = ""  # what somebody else has done to the pairing, until the arbiter has been told
        self._opened_in: int | None = None  # the burst that has since opened this screen

    @property
    def layout(self) -> Layout:
        return LAYOUTS.get(self.console.preferences.get("result_keys", ""), DEFAULT)

    def bindings(self) -> list[Binding]:
        return result_bindings(self.layout) + super().bindings()

    def state(self) -> tuple[object, ...]:
        kept_in_view = self.filled_elsewhere | {self._grid.selected} if self.missing_only else None
        return self.round, kept_in_view, self.checked

    def build(self) -> Report:
        if not self.round:
            return NOTHING
        report = by_board(self.tournament, self.round)
        table, games = report.tables[0], self.tournament.round(self.round).games
        if self.checked is not None:
            hidden = {game.board for game in games if game.result} - self.checked
            rows = [
                _with_cell(row, RESULT_POSITION, cell("?", "faint")) if row.key in hidden else row for row in table.rows
            ]
        elif self.missing_only:
            # The cursor's board stays even if somebody else fills it, or the next key would hit another.
            missing = {game.board for game in games if game.result in UNFINISHED} | {self._grid.selected}
            rows = [row for row in table.rows if row.key in missing | self.filled_elsewhere]
        else:
            return report
        return report._replace(tables=[table._replace(rows=rows)])

    def caption(self) -> str:
        if not self.round:
            return ""
        round = system_of(self.tournament).round_title(self.round)
        if self.checked is not None:
            return f"{round}, second pass"
        return f"{round}, missing" if self.missing_only else round

    def entered(self) -> None:
        super().entered()
        self._opened_in = self.console.bursts.count

    def turn_to(self, round: int) -> None:
        super().turn_to(round)
        self.checked = None
        self._from_the_top()

    def _from_the_top(self) -> bool:
        self.filled_elsewhere = self.added_elsewhere = frozenset()
        self.grid.cursor = 0
        return self._advance(after=0)

    def changed_elsewhere(self, before: Tournament, after: Tournament) -> None:
        in_view = self.console.screen is self
        number = min(self._round, len(before.rounds)) if in_view else before.current
        old, new = (_boards(each, number) for each in (before, after))
        if after.current < min(number, before.current):
            self._upheaval = f"Round {number} has been unpaired elsewhere."
        elif any(board not in new or new[board].players != game.players for board, game in old.items()):
            self._upheaval = f"The pairing of round {number} has been changed elsewhere."
        elif in_view and after.rounds and not before.rounds:
            self._upheaval = "Round 1 has been paired elsewhere."
        else:
            self.filled_elsewhere |= {board for board, game in old.items() if new[board].result and not game.result}
            self.added_elsewhere |= new.keys() - old.keys()
            return
        self._opened_in = None
        self.turn_to(min(number, after.current) or after.current)

    def _advance(self, after: int) -> bool:
        """To the next board that waits as the arbiter knows it, going round to the top. False if none does."""
        games = _boards(self.tournament, self.round)
        if self.checked is None:
            waiting = [board for board, game in games.items() if game.result is None or board in self.filled_elsewhere]
            waiting = [board for board in waiting if board not in self.added_elsewhere] or waiting
        else:
            waiting = [board for board in games if board not in self.checked]
        if waiting:
            self.grid.select(next((board for board in waiting if board > after), waiting[0]))
        return bool(waiting)

    def follow_undo(self, before: Tournament) -> None:
        """Back to the board whose result has just been taken back."""
        if self.console.screen is self:
            old = _boards(before, self.round)
            changed = [board for board, game in _boards(self.tournament, self.round).items() if old.get(board) != game]
            self.grid.select(changed[0] if 0 < len(changed) < 4 else None)

    def _insist_on_no_upheaval(self) -> None:
        """The first key after one may have been typed for the old pairing, however long ago that was."""
        upheaval, self._upheaval = self._upheaval, ""
        if upheaval and self._opened_in in (None, self.console.bursts.count):
            raise Refused(f"{upheaval} Nothing was entered; check the slips against the boards.")

    def _game(self) -> Game:
        """As the arbiter sees it."""
        self._insist_on_no_upheaval()
        if not isinstance(board := self.grid.selected, int):
            raise Refused("there is no game on this line")
        return self.tournament.game(self.round, board)

    def enter(self, result: Result | None, unrated: bool = False) -> None:
        game, round = self._game(), self.round
        if self.checked is not None and result and game.result == result:
            self.console.say(f"Board {game.board} agrees: {game_line(self.tournament, game)}", "good")
            self._entered(game, result)
            return

        def edit(tournament: Tournament) -> Change:
            self._insist_on_no_upheaval()  # one that has come to light only now, under the file's lock
            return edits.record(tournament, round, game.board, result, unrated, seen=game)

        self.console.make(edit, partial(self._entered, game, result))

    def _entered(self, game: Game, result: Result | None) -> None:
        if result is None:
            return
        if self.checked is not None:
            self.checked |= {game.board}
        self.filled_elsewhere -= {game.board}
        said, tone = self.console.message
        goes_on = self._advance(game.board)
        following = self._game() if goes_on else game
        if self.checked is not None:
            if not goes_on:
                self.checked, said = None, f"{said}\nThe second pass is complete."
        elif following.playoff == Playoff.ARMAGEDDON and following.result is None and goes_on:
            said += f"\nNext, Armageddon: {self.tournament.name(following.white)} has White. {tr(ARMAGEDDON_RULE)}."
        elif (
            self.round == system_of(self.tournament).round_in_play and not self.tournament.round(self.round).open_games
        ):
            said += f"\nThe round is complete: {self._what_follows()}."
        elif following.result:
            said += f"\nBoard {following.board} was entered elsewhere: the same key agrees, and ↓ passes it."
        self.console.say(said, tone)

    def _what_follows(self) -> str:
        if system_of(self.tournament).is_over:
            return "F5 has the final standings"
        if self.round == system_of(self.tournament).round_count:
            return "F5 has the standings"
        ahead = "p pairs the next" if self.round == self.tournament.current else "→ has the next"
        return f"{ahead}, F5 has the standings"

    def typed(self, text: str) -> None:
        if text.isdigit():
            hint = f"{text} means different things in different programs. Here: {self.layout.summary}."
            raise Refused(f"{hint} For another program's keys: ctrl+p, 'result keys'.")
        super().typed(text)

    @key(
        "o",
        "Other",
        "Other results: ½-0, 0-½, 0-0, unrated, adjourned, colours swapped",
        _locked,
        brief="Other results",
    )
    def other(self) -> None:
        game = self._game()

        def item(key: str, result: Result, detail: str, unrated: bool = False) -> Item:
            label = "Adjourned" if result == Result.ADJOURNED else SHOWN[result]
            return Item(f"{label} unrated" if unrated else label, partial(self.enter, result, unrated), detail, key)

        swap = partial(edits.swap_colours, round=self.round, board=game.board, seen=game)
        items = [
            item("h", Result.HALF_ZERO, "White alone gets half"),
            item("H", Result.ZERO_HALF, "Black alone gets half"),
            item("z", Result.ZERO_ZERO, "played, and both lose"),
            item("a", Result.ADJOURNED, "or postponed; pairs as a draw"),
            item("w", Result.WHITE_WINS, "a game of under one move", unrated=True),
            item("d", Result.DRAW, "", unrated=True),
            item("b", Result.BLACK_WINS, "", unrated=True),
            Item(
                "Swap colours",
                partial(self.console.make, swap),
                f"gives {self.tournament.name(game.black)} White",
                "s",
            ),
        ]
        self.console.open(Menu(self.console, f"Board {game.board}", items))

    @key("v", "View", "Missing results only: on or off", not_started, brief="Missing results only")
    def view(self) -> None:
        self.missing_only, self.checked = not self.missing_only, None
        if self.missing_only and not self._from_the_top():
            self.console.say("No board of this round waits for a result.")

    @key("s", "Second pass", "Second pass: key the slips again, and stop at a mismatch", _locked, brief="Second pass")
    def second_pass(self) -> None:
        self.missing_only, self.checked = False, frozenset()
        self._advance(after=0)
        self.console.say("Second pass: key each slip again. A result that differs stops it. Esc ends it.", "notice")

    @key("escape", "", "Back to every board: ends a second pass", brief="Back to every board")
    def back(self) -> None:
        self.missing_only, self.checked = False, None

    def paint(self, under: list[Line], width: int, height: int) -> list[Line]:
        if not self.round:
            return what_to_do(next_step(self.tournament), width, height)
        if width < ROOMY:
            return self.grid.paint(width, height)
        keys = [Row((binding.spelled, binding.brief or binding.help)) for binding in self.bindings()[:11]]
        legend = Report("Keys", [Table([Column("", "<", "accent"), Column("", "<", elastic=True)], keys)])
        return beside(self.grid.paint(width - 46, height), side_panel(legend, 46, height))


def _boards(tournament: Tournament, round: int) -> dict[int, Game]:
    return {game.board: game for game in tournament.round(round).games} if 0 < round <= len(tournament.rounds) else {}


def _with_cell(row: Row, column: int, text: str) -> Row:
    return row._replace(cells=[*row.cells[:column], text, *row.cells[column + 1 :]])
