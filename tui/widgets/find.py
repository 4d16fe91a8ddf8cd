"""Finding a row by name, board or number. The line is always mounted, since every result slip goes through it."""

import re
from collections.abc import Callable, Hashable, Sequence
from typing import NamedTuple

from textual import getters
from textual.message import Message
from textual.widgets import Input

from touchmove.core.language.messages import mark, tr
from touchmove.core.model.errors import Refused
from touchmove.core.model.records import PlayerKey, Tournament
from touchmove.core.players.finding import answers_to, closeness
from touchmove.core.players.numbering import numbers
from touchmove.core.reports.table import Row
from touchmove.tui.bindings import fixed_key
from touchmove.tui.desk import Desk
from touchmove.tui.widgets.table import TableView
from touchmove.tui.widgets.typing_line import TypingLine


class Match(NamedTuple):
    row: Hashable
    player: PlayerKey | None = None


def _matches(tournament: Tournament, rows: dict[Hashable, Sequence[PlayerKey]], wanted: str) -> list[Match]:
    digits = wanted.removeprefix("#")
    board = re.fullmatch(r"0*([0-9]+)[.,]?([0-9]*)", wanted) if tournament.has_teams else None
    if board and (found := [Match(row) for row in rows if str(row) == f"{board[1]}.{board[2] or 1}"]):
        return found  # a match's number leads to its first board
    if not digits.isdecimal():
        players = tournament.everybody
        named = [(players[key].name, Match(row, key)) for row, keys in rows.items() for key in keys if key in players]
        fitting = [(closeness(name, wanted), match) for name, match in named if wanted and answers_to(name, wanted)]
        best: dict[Hashable, Match] = {}
        for _, match in sorted(fitting, key=lambda pair: pair[0]):
            best.setdefault(match.row, match)
        return list(best.values())
    if digits == wanted and any(isinstance(row, int) for row in rows):
        return [Match(row) for row in rows if str(row) == wanted.lstrip("0")]
    number = numbers(tournament)
    return [Match(row, key) for row, keys in rows.items() for key in keys if str(number.get(key)) == digits]


class FindLine(TypingLine):
    """With no match it stays open, so that the next keys cannot hit a wrong board."""

    app = getters.app(Desk)
    heading = mark("While finding")
    BINDINGS = [
        fixed_key("down,tab", "next(1)", mark("The next match"), mark("Next"), first=True),
        fixed_key("up", "next(-1)", mark("The match before"), first=True),
        fixed_key("enter", "accept", mark("Go to the match"), mark("OK"), first=True),
        fixed_key("escape", "cancel", mark("Stay where you were"), mark("Cancel"), first=True),
    ]

    class Found(Message):
        def __init__(self, player: PlayerKey) -> None:
            super().__init__()
            self.player = player

    def __init__(self, table: TableView, players_in: Callable[[Row], Sequence[PlayerKey]]) -> None:
        super().__init__(tr("Find"))
        self.table, self.players_in = table, players_in
        self.display = False
        self._start: Hashable = None
        self._rows: dict[Hashable, Sequence[PlayerKey]] = {}
        self._matches: list[Match] = []
        self._match = 0

    def open(self) -> None:
        self._start = self.table.selected
        self._rows = {row.key: self.players_in(row) for row in self.table.table.rows}
        self.input.value, self._matches, self.hint = "", [], tr("a name, a board or a number")
        self.display = True
        self.screen.set_focus(self.input, scroll_visible=False)

    def on_input_changed(self, event: Input.Changed) -> None:
        event.stop()
        if self.display:
            self._matches, self._match = _matches(self.app.tournament, self._rows, event.value.strip()), 0
            self.action_next(0)

    def action_next(self, step: int) -> None:
        count, text = len(self._matches), self.input.value.strip()
        if not count:
            self.table.select(self._start)
            self.hint = tr("no match") if text else tr("a name, a board or a number")
            return
        self._match = (self._match + step) % count
        row, player = self._matches[self._match]
        if player:
            self.post_message(self.Found(player))
        self.hint = tr("{place} of {count}; ↓ for the next", place=self._match + 1, count=count) if count > 1 else ""
        if text.lstrip("#").isdecimal() and not self.table.is_in_view(row):
            # Board 317 would turn three pages on its way.
            players = self.app.tournament.everybody
            self.hint = " – ".join(players[key].name for key in self._rows[row][:2] if key in players)
            self.table.select(self._start)
        else:
            self.table.select(row)

    def action_accept(self) -> None:
        if self._matches:
            self.table.select(self._matches[self._match].row)
        elif text := self.input.value.strip():
            self.input.select_all()
            raise Refused(tr("nothing here matches '{text}'; type again, or Esc", text=text))
        self._close()

    def action_cancel(self) -> None:
        self.table.select(self._start)
        self._close()

    def _close(self) -> None:
        self.screen.set_focus(self.table, scroll_visible=False)
        self.display = False
