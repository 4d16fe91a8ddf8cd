"""Why this pairing, and why not another?"""

from functools import partial

from touchmove.core.language.messages import mark, tr
from touchmove.core.model.records import PlayerKey, Tournament
from touchmove.core.players.numbering import numbers
from touchmove.core.reports.why import why_paired
from touchmove.tui.bindings import key
from touchmove.tui.dialogs.choosing import choose_player
from touchmove.tui.dialogs.page import Page, worked_out


class Why(Page):
    heading = mark("On 'Why this pairing?'")
    BINDINGS = [
        key("w,a", "propose_for_white", mark("Propose another opponent for White"), mark("Another opponent for White")),
        key("b", "propose_for_black", mark("Propose another opponent for Black"), mark("For Black")),
    ]

    def __init__(self, paired: Tournament, number: int, player: PlayerKey) -> None:
        super().__init__(partial(why_paired, paired, number, player))
        self.paired, self.number = paired, number
        game = paired.round(number).game_of(player)
        self.pair = game.players if game else (player, player)

    async def _propose(self, player: PlayerKey) -> None:
        seated = set(self.paired.round(self.number).players) - set(self.pair)
        title = tr("Why not {player} against", player=self.paired.name(player))
        other = await choose_player(self.app, title, (key for key in numbers(self.paired) if key in seated))
        build = partial(why_paired, self.paired, self.number, player, other)
        self.show(await worked_out(self.app, tr("Trying that pair"), build))

    async def action_propose_for_white(self) -> None:
        await self._propose(self.pair[0])

    async def action_propose_for_black(self) -> None:
        await self._propose(self.pair[1])
