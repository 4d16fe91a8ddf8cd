"""Around a pairing: its preview, changing it by hand, and why it is as it is."""

from collections.abc import Callable, Hashable
from functools import partial
from typing import TYPE_CHECKING

from touchmove.core.edits import attendance
from touchmove.core.edits import rounds as edits
from touchmove.core.edits.change import Change, Edit
from touchmove.core.errors import Refused
from touchmove.core.length import rounds_text, unconfirmed
from touchmove.core.model import Format, Key, Round, Tournament
from touchmove.core.numbering import numbers
from touchmove.core.pairing import by_hand
from touchmove.core.pairing.faults import faults
from touchmove.core.pairing.proposal import Proposal, round_count_warning
from touchmove.core.reports.pairings import by_board, round_name
from touchmove.core.reports.table import Report, Row, Table, cell
from touchmove.core.reports.why import why_paired
from touchmove.core.text import listed
from touchmove.tui.dialogs.choosing import choose_player
from touchmove.tui.keys import key
from touchmove.tui.paint import Line, boxed, wrapped
from touchmove.tui.pane import Pane
from touchmove.tui.widgets.grid import ListPane
from touchmove.tui.widgets.menu import Item, Menu
from touchmove.tui.widgets.page import Page

if TYPE_CHECKING:
    from touchmove.tui.console import Console


def _not_swiss(pane: Pane) -> str:
    return "" if pane.tournament.format == Format.SWISS else "the draw fixes these pairings"


def _with_reminders(pane: ListPane, heading: str, reminders: list[str], width: int, height: int) -> list[Line]:
    lines = [line for text in reminders for line in wrapped(text, width - 3, "notice", " ")][: height // 2 - 1]
    return boxed(pane.grid.paint(width - 2, height - 2 - len(lines)) + lines, width, height, heading)


def _publish(console: "Console", edit: Edit) -> None:
    def published() -> None:
        said = console.message[0]
        console.go(console.rounds)
        console.say(f"{said.rstrip('.')}. F4 enters the results, e prints.")

    console.make(edit, published)


class Preview(ListPane):
    """Reminders stand here, each with its key. None of them stops Enter."""

    title = "In the preview of a round"
    keeps_caption = False

    def __init__(self, console: "Console", proposal: Proposal) -> None:
        super().__init__(console)
        self.proposal = proposal
        self.shown = by_board(proposal.paired, proposal.number)
        self.no_shows = attendance.no_shows(proposal.basis)
        self.unconfirmed = unconfirmed(proposal.basis, proposal.number)
        self.reminders = self._reminders()

    def table(self) -> Table:
        return self.shown.tables[0]

    def _reminders(self) -> list[str]:
        (basis, paired, blocked), number = self.proposal, self.proposal.number
        reminders = []
        if blocked:
            reminders += [
                f"No legal pairing exists: {blocked}. This one bends least:",
                *faults(paired, number),
            ]
        if self.unconfirmed:
            fate = "absent this round" if basis.format == Format.SWISS else "left out of the event"
            reminders.append(
                f"Not checked in, so {fate}: {listed(map(basis.name, self.unconfirmed), 4)}. c settles them."
            )
        if self.no_shows:
            reminders.append(
                f"Forfeited round {number - 1}: {listed(map(basis.name, self.no_shows), 4)}. w withdraws them."
            )
        if number == 1:
            warning = round_count_warning(paired)
            reminders.append(
                f"This fixes the format and the rounds: {rounds_text(basis)}{f', but {warning}' * bool(warning)}."
            )
        return reminders

    @key("enter", "Confirm", "Publish this round")
    def confirm(self) -> None:
        try:
            _publish(self.console, partial(edits.publish, proposal=self.proposal))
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

    def _choose(self, verb: str, players: list[Key], edit: Callable[..., Change]) -> None:
        def item(label: str, keys: list[Key]) -> Item:
            return Item(label, partial(self._again, partial(edit, keys=keys)))

        each = [item(self.tournament.name(key), [key]) for key in players]
        self.console.open(Menu(self.console, verb, [item(f"All {len(players)}", players)] * (len(players) > 1) + each))

    @key("m", "By hand", "Change the pairing by hand first", _not_swiss)
    def change(self) -> None:
        self.console.open(ByHand(self.console, self.proposal.paired, self.proposal, self.grid.selected))

    @key("y", "Why?", "Why this pairing?", _not_swiss)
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
        heading = f"Preview: {round_name(self.proposal.paired, self.proposal.number).lower()}. Enter confirms it"
        return _with_reminders(self, heading, self.reminders, width, height)


class ByHand(ListPane):
    """A draft of the round in play, or of a previewed one. Nothing is saved until Enter."""

    title = "Pairing by hand"

    def __init__(self, console: "Console", start: Tournament, proposal: Proposal | None, row: Hashable) -> None:
        super().__init__(console)
        self.start, self.proposal, self.number = start, proposal, start.current
        self.drafts = [start.round(self.number)]
        self.black = False
        self._lay_out()
        self.grid.select(row)

    def _lay_out(self) -> None:
        self.draft = edits.seated(self.start, self.number, self.drafts[-1])
        table = by_board(self.draft, self.number).tables[0]
        blank = [""] * (len(table.columns) - 3)
        left_out = [
            Row(("", self.draft.name(key), *blank, cell("not paired", "bad")), key)
            for key in edits.left_out(self.draft, self.number)
        ]
        self._table = table._replace(rows=[*table.rows, *left_out])
        self.faults = faults(self.draft, self.number)

    def table(self) -> Table:
        return self._table

    @property
    def player(self) -> Key:
        row = self.grid.selected
        return self.draft.game(self.number, row).players[self.black] if isinstance(row, int) else str(row)

    def _move(self, move: Callable[..., Round], *others: Key) -> None:
        player = self.player
        self.drafts.append(move(self.drafts[-1], player, *others))
        known = self.faults
        self._lay_out()
        game = self.drafts[-1].game_of(player)
        self.grid.select(game.board if game else player)
        self.black = bool(game and game.black == player)
        new = [fault for fault in self.faults if fault not in known]
        self.console.say(f"{new[0]}." if new else "This change breaks no basic rule.", "bad" if new else "good")

    def _with_other(self, heading: str, move: Callable[..., Round]) -> None:
        others = [k for k in numbers(self.draft) if k != self.player and not self.draft.players[k].gone_by(self.number)]
        choose_player(self.console, f"{heading} {self.draft.name(self.player)} with", others, partial(self._move, move))

    @key("left", "Side", "Pick White")
    def pick_white(self) -> None:
        self.black = False

    @key("right", "Side", "Pick Black")
    def pick_black(self) -> None:
        self.black = True

    @key("s", "Swap", "Swap this player with another")
    def swap(self) -> None:
        self._with_other("Swap", by_hand.swap_players)

    @key("c", "Colours", "Swap the colours on this board")
    def colours(self) -> None:
        self._move(by_hand.swap_colours)

    @key("a", "Against", "Pair this player, as White, against another; their opponents are left out")
    def against(self) -> None:
        self._with_other("Pair", by_hand.pair_together)

    @key("b", "Bye", "Give this player the bye")
    def bye(self) -> None:
        self._move(by_hand.give_bye)

    @key("enter", "Finish", "Compare with the engine, and publish")
    def finish(self) -> None:
        if self.proposal:
            _publish(self.console, partial(edits.publish, proposal=self.proposal._replace(paired=self.draft)))
        else:
            _publish(
                self.console,
                partial(edits.amend, number=self.number, seen=self.drafts[0], by_hand=self.drafts[-1]),
            )

    @key("escape", "Discard", "Drop the changes")
    def discard(self) -> None:
        self.close()

    @key("delete", "Unpair", "Cancel this board")
    def take_out(self) -> None:
        self._move(by_hand.take_out)

    @key(
        "u",
        "Undo",
        "Take back the last change",
        lambda pane: "" if len(pane.drafts) > 1 else "nothing is changed yet",
    )
    def undo(self) -> None:
        self.drafts.pop()
        self._lay_out()

    def paint(self, under: list[Line], width: int, height: int) -> list[Line]:
        self.grid.picked = len(self._table.columns) - 1 if self.black and isinstance(self.grid.selected, int) else 1
        return _with_reminders(self, f"Round {self.number} by hand", self.faults, width, height)


class Why(Page):
    title = "On 'Why this pairing?'"

    def __init__(self, console: "Console", paired: Tournament, number: int, player: Key) -> None:
        super().__init__(console, why_paired(paired, number, player))
        self.paired, self.number = paired, number
        game = paired.round(number).game_of(player)
        self.pair = game.players if game else (player, player)

    def _propose(self, player: Key) -> None:
        def show(report: Report) -> None:
            self.shown, self.top = report, 0

        def ask(other: Key) -> None:
            self.console.run("Trying that pair", lambda _: why_paired(self.paired, self.number, player, other), show)

        seated = set(self.paired.round(self.number).players) - set(self.pair)
        choose_player(
            self.console,
            f"Why not {self.paired.name(player)} against",
            (k for k in numbers(self.paired) if k in seated),
            ask,
        )

    @key("w a", "Another opponent for White", "Propose another opponent for White")
    def for_white(self) -> None:
        self._propose(self.pair[0])

    @key("b", "For Black", "Propose another opponent for Black")
    def for_black(self) -> None:
        self._propose(self.pair[1])
