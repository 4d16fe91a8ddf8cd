"""The next round, before it is published."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from touchmove.core.edits import attendance
from touchmove.core.edits import rounds as edits
from touchmove.core.edits.change import Change, Edit
from touchmove.core.edits.possible import why_no_change_by_hand, why_no_explanation
from touchmove.core.language.lists import listed
from touchmove.core.language.messages import tr
from touchmove.core.model.errors import Refused
from touchmove.core.model.records import PlayerKey
from touchmove.core.pairing.faults import faults
from touchmove.core.players.numbering import is_rated_but_ordered_otherwise
from touchmove.core.reports.pairings import by_board
from touchmove.core.reports.table import Table
from touchmove.core.systems.registry import system_of
from touchmove.core.systems.system import Proposal
from touchmove.tui.dialogs.by_hand import ByHand, publish_round, reminder_lines, with_reminders
from touchmove.tui.dialogs.why import Why
from touchmove.tui.keys import key
from touchmove.tui.paint import Line
from touchmove.tui.widgets.grid import ListPane
from touchmove.tui.widgets.menu import Item, Menu

if TYPE_CHECKING:
    from touchmove.tui.console import Console


def _not_by_hand(preview: "Preview") -> str:
    return why_no_change_by_hand(preview.proposal.paired, preview.proposal.number)


def _not_explained(preview: "Preview") -> str:
    return why_no_explanation(preview.proposal.paired)


class Preview(ListPane):
    """Reminders stand here, each with its key. None of them stops Enter."""

    title = "In the preview of a round"
    keeps_caption = False

    def __init__(self, console: "Console", proposal: Proposal) -> None:
        super().__init__(console)
        self.proposal = proposal
        self.shown = by_board(proposal.paired, proposal.number)
        self.no_shows = system_of(proposal.basis).no_shows()
        self.unconfirmed = system_of(proposal.basis).unconfirmed(proposal.number)
        self.reminders = self._reminders()

    def table(self) -> Table:
        return self.shown.tables[0]

    def margin(self) -> int:
        return 2 + len(reminder_lines(self.reminders, *self.console.body))

    def _reminders(self) -> list[str]:
        (basis, paired, blocked), number = self.proposal, self.proposal.number
        reminders = []
        if blocked:
            reminders += [
                f"No legal pairing exists: {blocked}. This one bends least:",
                *faults(paired, number),
            ]
        if self.unconfirmed:
            reminder = tr(system_of(basis).unconfirmed_reminder, names=listed(map(basis.name, self.unconfirmed), 4))
            reminders.append(f"{reminder} c settles them.")
        if self.no_shows:
            reminders.append(
                f"Forfeited round {number - 1}: {listed(map(basis.name, self.no_shows), 4)}. w withdraws them."
            )
        if number == 1 and is_rated_but_ordered_otherwise(basis):
            reminders.append("FIDE-rated, but not ordered by FIDE ratings: see the setting Rating.")
        if number == 1:
            warning = system_of(paired).round_count_warning()
            fixed = f"This fixes the format and the rounds: {system_of(basis).rounds_setting_text()}"
            reminders.append(f"{fixed}, but {warning}." if warning else f"{fixed}.")
        return reminders

    @key("enter", "Confirm", "Publish this round")
    def confirm(self) -> None:
        try:
            publish_round(self.console, partial(edits.publish, proposal=self.proposal))
        except Refused:
            self.console.go(self.console.rounds)
            raise

    def _again(self, edit: Edit) -> None:
        self.console.make(edit, self.console.rounds.pair)

    @key(
        "w",
        "Withdraw",
        "Withdraw those who forfeited the last round, and pair again",
        lambda p: "" if p.no_shows else "nobody forfeited",
    )
    def withdraw(self) -> None:
        if len(self.no_shows) == 1:
            self._again(partial(attendance.withdraw, keys=self.no_shows))
        else:
            self._choose("Withdraw", self.no_shows, attendance.withdraw)

    @key(
        "c",
        "Settle",
        "Check in or withdraw those not confirmed, and pair again",
        lambda p: "" if p.unconfirmed else "everybody is checked in",
    )
    def settle(self) -> None:
        items = [
            Item(
                "Check in…",
                partial(self._choose, "Check in", self.unconfirmed, attendance.check_in),
                "they are here",
                "c",
            ),
            Item(
                "Withdraw…",
                partial(self._choose, "Withdraw", self.unconfirmed, attendance.withdraw),
                "they are not coming",
                "w",
            ),
            Item("Absent", lambda: None, "as previewed", "a"),
        ]
        self.console.open(Menu(self.console, "Not checked in", items))

    def _choose(self, verb: str, players: list[PlayerKey], edit: Callable[..., Change]) -> None:
        def item(label: str, keys: list[PlayerKey]) -> Item:
            return Item(label, partial(self._again, partial(edit, keys=keys)))

        items = [item(self.tournament.name(key), [key]) for key in players]
        if len(players) > 1:
            items.insert(0, item(f"All {len(players)}", players))
        self.console.open(Menu(self.console, verb, items))

    @key("m", "By hand", "Change the pairing by hand first", _not_by_hand)
    def change(self) -> None:
        self.console.open(ByHand(self.console, self.proposal.paired, self.proposal, self.grid.selected))

    @key("y", "Why?", "Why this pairing?", _not_explained)
    def why(self) -> None:
        paired, number, row = self.proposal.paired, self.proposal.number, self.grid.selected
        self.console.open(
            Why(
                self.console,
                paired,
                number,
                paired.game(number, row).white if isinstance(row, int) else str(row),
            )
        )

    @key("escape q", "Discard", "Leave the round unpaired")
    def discard(self) -> None:
        self.close()

    def paint(self, under: list[Line], width: int, height: int) -> list[Line]:
        heading = f"Preview: {system_of(self.proposal.paired).round_name(self.proposal.number)}. Enter confirms it"
        return with_reminders(self, heading, self.reminders, width, height)
