"""Finding a row by name, board or number. The line is always mounted, since every result slip goes through it."""

import re
from collections.abc import Hashable, Mapping, Sequence
from typing import NamedTuple, Protocol

from textual import getters
from textual.message import Message
from textual.widgets import Input

from touchmove.core.language.messages import mark, tr
from touchmove.core.model.errors import Refused
from touchmove.core.model.records import NOBODY, PlayerKey, Tournament
from touchmove.core.players.finding import answers_to, closeness
from touchmove.core.players.numbering import numbers
from touchmove.core.storage.festival import section_name
from touchmove.core.storage.open_event import OpenEvent
from touchmove.tui.bindings import fixed_key
from touchmove.tui.desk import Desk
from touchmove.tui.widgets.table import TableView
from touchmove.tui.widgets.typing_line import TypingLine


class Match(NamedTuple):
    row: Hashable
    player: PlayerKey | None = None
    section: OpenEvent | None = None  # if not the one in view


class Findable(NamedTuple):
    """One tournament's rows."""

    players: dict[Hashable, Sequence[PlayerKey]] = {}
    tables: Mapping[int, int] = {}  # of the games that are not played on their own number


class Searched(Protocol):
    def findable(self) -> Findable: ...

    def findable_in(self, other: Tournament) -> Findable: ...

    def section_changed(self) -> None: ...


def _matches(tournament: Tournament, findable: Findable, wanted: str) -> list[Match]:
    rows, tables = findable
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
        at_the_table = [Match(row) for row, table in tables.items() if str(table) == wanted.lstrip("0") and row in rows]
        return [Match(row) for row in rows if str(row) == wanted.lstrip("0")] + at_the_table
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

    def __init__(self, table: TableView, searched: Searched) -> None:
        super().__init__(tr("Find"))
        self.table, self.searched = table, searched
        self.display = False
        self._start: Hashable = None
        self._findable: dict[OpenEvent | None, Findable] = {}
        self._matches: list[Match] = []
        self._match = 0

    def open(self) -> None:
        self._start = self.table.selected
        others = (section for section in self.app.sections if section is not self.app.open_event)
        self._findable = {None: self.searched.findable()}
        self._findable |= {section: self.searched.findable_in(section.tournament) for section in others}
        self.input.value, self._matches, self.hint = "", [], tr("a name, a board or a number")
        self.display = True
        self.screen.set_focus(self.input, scroll_visible=False)

    def on_input_changed(self, event: Input.Changed) -> None:
        event.stop()
        if self.display:
            self._matches, self._match = self._everywhere(event.value.strip()), 0
            self.action_next(0)

    def _tournament_of(self, section: OpenEvent | None) -> Tournament:
        return section.tournament if section else self.app.tournament

    def _everywhere(self, wanted: str) -> list[Match]:
        """A name that fits better comes first, wherever it is. A pairing number means this section's."""
        is_number, found = wanted.lstrip("#").isdecimal(), []
        for section, findable in self._findable.items():
            own = _matches(self._tournament_of(section), findable, wanted)
            found += [each._replace(section=section) for each in own if not (section and is_number and each.player)]

        def fit(match: Match) -> tuple[int, int]:
            return closeness(self._tournament_of(match.section).name(match.player or NOBODY), wanted)

        return found if is_number or len(self._findable) == 1 else sorted(found, key=fit)

    def action_next(self, step: int) -> None:
        count, text = len(self._matches), self.input.value.strip()
        if not count:
            self.table.select(self._start)
            self.hint = tr("no match") if text else tr("a name, a board or a number")
            return
        self._match = (self._match + step) % count
        row, player, section = self._matches[self._match]
        if player and not section:
            self.post_message(self.Found(player))
        self.hint = tr("{place} of {count}; ↓ for the next", place=self._match + 1, count=count) if count > 1 else ""
        if section or (text.lstrip("#").isdecimal() and not self.table.is_in_view(row)):
            # Board 317 would turn three pages on its way.
            players = self._tournament_of(section).everybody
            names = " – ".join(players[key].name for key in self._findable[section].players[row][:2] if key in players)
            place = f" ({self._match + 1}/{count})" if count > 1 else ""
            self.hint = f"{section_name(section)}: {names}{place}" if section else names + place
            self.table.select(self._start)
        else:
            self.table.select(row)

    def action_accept(self) -> None:
        if self._matches:
            row, _, section = self._matches[self._match]
            if section:
                self._turn_to(section, row)
            self.table.select(row)
        elif text := self.input.value.strip():
            self.input.select_all()
            raise Refused(tr("nothing here matches '{text}'; type again, or Esc", text=text))
        self._close()

    def _turn_to(self, section: OpenEvent, row: Hashable) -> None:
        self.app.turn_to_section(section)
        self.searched.section_changed()
        if self.searched.findable_in(section.tournament).players.get(row) != self._findable[section].players[row]:
            self._close()
            raise Refused(tr("this section has just been changed elsewhere; look again"))

    def action_cancel(self) -> None:
        self.table.select(self._start)
        self._close()

    def _close(self) -> None:
        self.screen.set_focus(self.table, scroll_visible=False)
        self.display = False
