"""Why this pairing, and why not another?"""

from typing import TYPE_CHECKING

from touchmove.core.model.records import PlayerKey, Tournament
from touchmove.core.players.numbering import numbers
from touchmove.core.reports.table import Report
from touchmove.core.reports.why import why_paired
from touchmove.tui.dialogs.choosing import choose_player
from touchmove.tui.keys import key
from touchmove.tui.widgets.page import Page

if TYPE_CHECKING:
    from touchmove.tui.console import Console


class Why(Page):
    title = "On 'Why this pairing?'"

    def __init__(self, console: "Console", paired: Tournament, number: int, player: PlayerKey) -> None:
        super().__init__(console, why_paired(paired, number, player))
        self.paired, self.number = paired, number
        game = paired.round(number).game_of(player)
        self.pair = game.players if game else (player, player)

    def _propose(self, player: PlayerKey) -> None:
        def show(report: Report) -> None:
            self.shown, self.top = report, 0

        def ask(other: PlayerKey) -> None:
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
