"""The next round, before it is published."""

from collections.abc import Callable, Sequence
from enum import Enum, auto
from functools import partial

from touchmove.core.edits import attendance
from touchmove.core.edits import rounds as edits
from touchmove.core.edits.change import Change
from touchmove.core.edits.possible import why_no_change_by_hand, why_no_explanation
from touchmove.core.language.lists import listed
from touchmove.core.language.messages import mark, tr
from touchmove.core.model.errors import Refused
from touchmove.core.model.records import PlayerKey
from touchmove.core.players.numbering import is_rated_but_ordered_otherwise
from touchmove.core.reports.pairings import by_board
from touchmove.core.reports.table import Row
from touchmove.core.systems.registry import system_of
from touchmove.core.systems.system import Proposal
from touchmove.tui.bindings import key, unless
from touchmove.tui.dialogs.by_hand import ByHand
from touchmove.tui.dialogs.making import make
from touchmove.tui.dialogs.menu import Item, choose
from touchmove.tui.dialogs.why import Why
from touchmove.tui.widgets.lines import entitle
from touchmove.tui.widgets.view import Dialog, Listing


class Verdict(Enum):
    PUBLISHED = auto()
    PAIR_AGAIN = auto()


class Preview(Listing[Verdict], Dialog[Verdict]):
    """Reminders stand here, each with its key. None of them stops Enter."""

    DEFAULT_CLASSES = "framing"
    heading = mark("In the preview of a round")
    keeps_caption = False
    BINDINGS = [
        key("enter", "publish", mark("Publish this round"), mark("Confirm")),
        key("w", "withdraw", mark("Withdraw those who forfeited the last round, and pair again"), mark("Withdraw")),
        key("c", "settle_check_in", mark("Check in or withdraw those not confirmed, and pair again"), mark("Settle")),
        key("m", "by_hand", mark("Change the pairing by hand first"), mark("By hand")),
        key("y", "why", mark("Why this pairing?"), mark("Why?"), name="why_previewed"),
        key("escape,q", "leave_unpaired", mark("Leave the round unpaired"), mark("Discard")),
    ]

    def __init__(self, proposal: Proposal, reminders: Sequence[str] = ()) -> None:
        super().__init__()
        self.proposal = proposal
        self.no_shows = system_of(proposal.basis).no_shows()
        self.unconfirmed = system_of(proposal.basis).unconfirmed(proposal.number)
        self.rows.show(by_board(proposal.paired, proposal.number).tables[0])
        self.rows.remarks = [(reminder, "notice") for reminder in [*self._reminders(), *reminders] if reminder]
        round = system_of(proposal.paired).round_name(proposal.number)
        entitle(self.rows, tr("Preview: {round}. Enter confirms it", round=round))

    def players_in(self, row: Row) -> Sequence[PlayerKey]:
        paired, number = self.proposal.paired, self.proposal.number
        return paired.game(number, row.key).players if isinstance(row.key, int) else [str(row.key)]

    def _reminders(self) -> list[str]:
        (basis, paired, blocked, remarks), number = self.proposal, self.proposal.number
        reminders = list(remarks)
        if blocked:
            reminders.append(tr("No legal pairing exists: {reason}. This one bends least:", reason=blocked))
            reminders += system_of(paired).faults(number)
        if self.unconfirmed:
            reminder = tr(system_of(basis).unconfirmed_reminder, names=listed(map(basis.name, self.unconfirmed), 4))
            reminders.append(f"{reminder} {tr('c settles them.')}")
        if self.no_shows:
            names = listed(map(basis.name, self.no_shows), 4)
            reminders.append(tr("Forfeited round {round}: {names}. w withdraws them.", round=number - 1, names=names))
        reminders.append(system_of(basis).adjourned_reminder())
        if number == 1 and is_rated_but_ordered_otherwise(basis):
            reminders.append(tr("FIDE-rated, but not ordered by FIDE ratings: see the setting Rating."))
        if number == 1:
            rounds = system_of(basis).rounds_setting_text()
            if warning := system_of(paired).round_count_warning():
                fixed = tr(
                    "This fixes the format and the rounds: {rounds}, but {warning}.", rounds=rounds, warning=warning
                )
            else:
                fixed = tr("This fixes the format and the rounds: {rounds}.", rounds=rounds)
            reminders.append(fixed)
        return reminders

    async def action_publish(self) -> None:
        try:
            await make(self.app, partial(edits.publish, proposal=self.proposal))
        except Refused:
            self.dismiss()
            raise
        self.dismiss(Verdict.PUBLISHED)

    @unless(lambda preview: "" if preview.no_shows else tr("nobody forfeited"))
    async def action_withdraw(self) -> None:
        players = self.no_shows if len(self.no_shows) == 1 else await self._some_of(tr("Withdraw"), self.no_shows)
        await self._again(attendance.withdraw, players)

    @unless(lambda preview: "" if preview.unconfirmed else tr("everybody is checked in"))
    async def action_settle_check_in(self) -> None:
        items: list[Item[tuple[str, Callable[..., Change]] | None]] = [
            Item(tr("Check in…"), (tr("Check in"), attendance.check_in), tr("they are here"), "c"),
            Item(tr("Withdraw…"), (tr("Withdraw"), attendance.withdraw), tr("they are not coming"), "w"),
            Item(tr("Absent"), None, tr("as previewed"), "a"),
        ]
        if chosen := await choose(self.app, tr("Not checked in"), items):
            title, edit = chosen
            await self._again(edit, await self._some_of(title, self.unconfirmed))

    async def _some_of(self, title: str, players: list[PlayerKey]) -> list[PlayerKey]:
        items = [Item(self.tournament.name(key), [key]) for key in players]
        if len(players) > 1:
            items.insert(0, Item(tr("All {count}", count=len(players)), players))
        return await choose(self.app, title, items)

    async def _again(self, edit: Callable[..., Change], players: list[PlayerKey]) -> None:
        await make(self.app, partial(edit, keys=players))
        self.dismiss(Verdict.PAIR_AGAIN)

    @unless(lambda preview: why_no_change_by_hand(preview.proposal.paired, preview.proposal.number))
    async def action_by_hand(self) -> None:
        await self.app.ask(ByHand(self.proposal.paired, self.proposal, self.rows.selected))
        self.dismiss(Verdict.PUBLISHED)

    @unless(lambda preview: why_no_explanation(preview.proposal.paired))
    def action_why(self) -> None:
        player = self.players_in(self.rows.table.rows[self.rows.cursor])[0]
        self.app.push_screen(Why(self.proposal.paired, self.proposal.number, player))

    def action_leave_unpaired(self) -> None:
        self.dismiss()
