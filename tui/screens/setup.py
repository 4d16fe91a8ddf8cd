"""Setup: the event's settings beside its players."""

from functools import partial
from random import SystemRandom
from typing import TYPE_CHECKING

from touchmove.core.edits import attendance, entries
from touchmove.core.edits.change import Change
from touchmove.core.edits.possible import why_no_check_in, why_not
from touchmove.core.language.messages import trn
from touchmove.core.model.errors import Refused
from touchmove.core.model.records import PlayerKey, Tournament
from touchmove.core.model.typed import whole_number
from touchmove.core.players.numbering import numbers
from touchmove.core.reports.players import start_list
from touchmove.core.reports.table import Report
from touchmove.core.systems.system import Action
from touchmove.tui.dialogs import adding, lists, player, rating_list
from touchmove.tui.dialogs.criteria import Criteria, no_tiebreaks
from touchmove.tui.dialogs.settings import Settings
from touchmove.tui.keys import key
from touchmove.tui.paint import Line, beside, boxed
from touchmove.tui.screens.screen import ROOMY, Screen, read_only, what_to_do
from touchmove.tui.widgets.page import side_panel
from touchmove.tui.widgets.prompt import Prompt

if TYPE_CHECKING:
    from touchmove.tui.console import Console


def _nobody(screen: "Setup") -> str:
    return read_only(screen) or ("" if screen.tournament.players else "there are no players yet; a adds one")


def _no_byes(screen: "Setup") -> str:
    return _nobody(screen) or why_not(screen.tournament, Action.REQUEST_A_BYE)


def _not_checking_in(screen: "Setup") -> str:
    objection = why_no_check_in(screen.tournament)
    if objection and not screen.tournament.event.check_in:
        objection = f"{objection}; Tab leads to the setting"
    return _nobody(screen) or objection


def _no_draw(screen: "Setup") -> str:
    return why_not(screen.tournament, Action.NUMBER_BY_LOT) or _nobody(screen)


def _cannot_pair(screen: "Setup") -> str:
    return _nobody(screen) or ("the event is under way" if screen.tournament.rounds else "")


class Setup(Screen):
    title = "Setup"

    def __init__(self, console: "Console") -> None:
        super().__init__(console)
        self.settings = Settings(console)
        self._unseen: set[tuple[PlayerKey, str]] = set()  # a player, and the detail that somebody else has turned over
        self._lost_player = ""

    def entered(self) -> None:
        self._unseen, self._lost_player = set(), ""

    def changed_elsewhere(self, before: Tournament, after: Tournament) -> None:
        if (
            isinstance(selected := self._grid.selected, str)
            and selected in before.players.keys() - after.players.keys()
        ):
            self._lost_player = before.name(selected)
        for player_key, new in after.players.items():
            old = before.players.get(player_key, new)
            turned = (name for name in ("checked_in", "withdrawn_from") if getattr(old, name) != getattr(new, name))
            self._unseen.update((player_key, name) for name in turned)

    def _as_seen(self, detail: str) -> bool:
        """A key that turns a detail over must not turn back what somebody else has just done."""
        now = bool(getattr(self.tournament.player(self._chosen()), detail))
        if (self.player, detail) not in self._unseen:
            return now
        self._unseen.remove((self.player, detail))
        return not now

    def _chosen(self) -> PlayerKey:
        name, self._lost_player = self._lost_player, ""
        if name:
            raise Refused(f"{name} has been removed elsewhere, and the cursor is on another player.")
        return self.player

    def margin(self) -> int:
        return 3

    def build(self) -> Report:
        return start_list(self.tournament)

    def caption(self) -> str:
        tournament = self.tournament
        if not tournament.event.check_in:
            return ""
        expected = [player for player in tournament.players.values() if not player.withdrawn_from]
        return f"{sum(player.checked_in for player in expected)} of {len(expected)} checked in"

    @property
    def player(self) -> PlayerKey:
        return str(self.grid.selected)

    @key("a", "Add", "Add players, a line each: Almeida, Rita 2310", read_only)
    def add(self) -> None:
        self.console.open(adding.AddPlayers(self.console))

    @key("space c", "Check in", "Check the player in or out, and go on to the next", _not_checking_in)
    def check_in(self) -> None:
        present = not self._as_seen("checked_in")
        self.console.make(partial(attendance.check_in, keys=[self.player], present=present), self.down)

    @key("C", "All in", "Check everybody in", _not_checking_in)
    def check_all_in(self) -> None:
        def edit(tournament: Tournament) -> Change:
            return attendance.check_in(tournament, [k for k, p in tournament.players.items() if not p.checked_in])

        self.console.make(edit)

    @key("i", "Import", "Import a list of players: CSV, XLSX, XLS or ODS", read_only)
    def import_list(self) -> None:
        lists.ask_for_list(self.console)

    @key("p", "Pair", "Pair round 1, as a preview", _cannot_pair)
    def pair(self) -> None:
        self.console.rounds.pair()

    @key("tab", "Event", "Go to the event's settings, and back")
    def to_settings(self) -> None:
        self.console.open(self.settings)

    @key("enter", "Edit", "Correct the player's name, rating and other details", _nobody)
    def edit(self) -> None:
        player.edit_details(self.console, self._chosen())

    @key("b", "Bye", "Book or cancel a half-point, zero-point or full-point bye", _no_byes)
    def bye(self) -> None:
        player.book_bye(self.console, self._chosen())

    @key("w", "Withdraw", "Withdraw the player, or bring them back", _nobody)
    def withdraw(self) -> None:
        if self._as_seen("withdrawn_from"):
            self.console.make(partial(attendance.reinstate, key=self.player))
        else:
            self.console.make(partial(attendance.withdraw, keys=[self.player]))

    @key("t", "Tie-breaks", "Choose and order the tie-breaks", no_tiebreaks)
    def criteria(self) -> None:
        self.console.open(Criteria(self.console, None))

    @key("f", "Format", "Swiss, round robin or knockout", read_only)
    def format(self) -> None:
        self.settings.change("format")

    @key("r", "Rounds", "Set the number of rounds, or go back to automatic", read_only)
    def round_count(self) -> None:
        self.settings.change("round_count")

    @key("X", "", "Expel the player", _nobody)
    def expel(self) -> None:
        self.console.make(partial(attendance.withdraw, keys=[self._chosen()], expelled=True))

    @key("delete", "", "Remove a player who has never been paired", _nobody)
    def remove(self) -> None:
        self.console.make(partial(entries.remove_player, key=self._chosen()))

    @key("K shift+up", "", "Give the player the number or seed above", _nobody)
    def seed_higher(self) -> None:
        self._reseed(-1)

    @key("J shift+down", "", "Give the player the number or seed below", _nobody)
    def seed_lower(self) -> None:
        self._reseed(1)

    @key("n", "", "Give the player any number or seed", _nobody)
    def seed_as(self) -> None:
        def move(text: str) -> None:
            number = whole_number(text, "the number", 1, len(self.tournament.players))
            self.console.make(partial(entries.move_to_number, key=chosen, number=number))

        chosen = self._chosen()
        self.console.open(Prompt(self.console, f"Number of {self.tournament.name(chosen)}", move))

    def _reseed(self, step: int) -> None:
        number = list(numbers(self.tournament)).index(self._chosen()) + 1 + step
        self.console.make(partial(entries.move_to_number, key=self.player, number=number))

    @key("D", "", "Draw the numbers by lot, for a round robin or knockout", _no_draw)
    def lots(self) -> None:
        self.console.make(partial(entries.number_by_lot, random=SystemRandom()))

    @key("R", "", "Number the players by rating again", _nobody)
    def renumber(self) -> None:
        self.console.make(entries.renumber)

    @key("F", "", "FIDE's rating list: load it, or refresh the ratings from it", read_only)
    def fide(self) -> None:
        rating_list.offer(self.console)

    def pasted(self, text: str) -> None:
        lists.paste_list(self.console, text)

    def paint(self, under: list[Line], width: int, height: int) -> list[Line]:
        in_settings = self.settings in self.console.layers
        left = 46 if width >= ROOMY else min(width - 20, 44 if in_settings else 31)
        right = 44 if width >= ROOMY + 20 and self.tournament.players else 0
        if not in_settings and self.grid.is_cramped(width - left - right - 2):
            summary = self.settings.summary(width)  # whole names matter more than the settings at rest
            return [summary, *self._players(width, height - 1, active=True)]
        columns = [
            self.settings.panel(left, height, in_settings),
            self._players(width - left - right, height, not in_settings),
        ]
        if right:
            columns.append(side_panel(player.details_report(self.tournament, self.player), right, height))
        return beside(*columns)

    def _players(self, width: int, height: int, active: bool) -> list[Line]:
        if self.tournament.players:
            lines = self.grid.paint(width - 2, height - 2, active)
        else:
            ways = "Press a to type them in, or i to import a list. Pasting one works too."
            ways = "Type them in below, or paste a list." if self.console.top.takes_text else ways
            lines = what_to_do(["No players yet.", ways], width - 2, height - 2)
        heading = trn("{count} player", "{count} players", len(self.tournament.players))
        return boxed(lines, width, height, heading, active)
