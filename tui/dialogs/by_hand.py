"""Changing a round's pairing by hand."""

from collections.abc import Callable, Hashable, Sequence
from functools import partial

from touchmove.core.edits import rounds as edits
from touchmove.core.edits.change import Change
from touchmove.core.language.messages import mark, tr
from touchmove.core.model.records import PlayerKey, Round, Tournament
from touchmove.core.pairing import by_hand
from touchmove.core.reports.pairings import by_board
from touchmove.core.reports.table import Row, cell
from touchmove.core.systems.registry import system_of
from touchmove.core.systems.system import Proposal
from touchmove.tui.bindings import key, unless
from touchmove.tui.dialogs.choosing import choose_player
from touchmove.tui.dialogs.making import make
from touchmove.tui.widgets.find import FindLine
from touchmove.tui.widgets.lines import entitle
from touchmove.tui.widgets.view import Dialog, Listing


class ByHand(Listing[Change], Dialog[Change]):
    """A draft of the round in play, or of a previewed one. Nothing is saved until Enter."""

    DEFAULT_CLASSES = "framing"
    heading = mark("Pairing by hand")
    foremost = ("finish",)
    BINDINGS = [
        key("left", "pick_white", mark("Pick White"), mark("Side")),
        key("right", "pick_black", mark("Pick Black"), mark("Side")),
        key("s", "swap_players", mark("Swap this player with another"), mark("Swap")),
        key("c", "swap_colours", mark("Swap the colours on this board"), mark("Colours")),
        key(
            "a",
            "pair_against",
            mark("Pair this player, as White, against another; their opponents are left out"),
            mark("Against"),
        ),
        key("b", "give_bye", mark("Give this player the bye"), mark("Bye")),
        key("enter", "finish", mark("Compare with the engine, and publish"), mark("Finish")),
        key("escape", "drop_changes", mark("Drop the changes"), mark("Discard")),
        key("delete", "cancel_board", mark("Cancel this board"), mark("Unpair")),
        key("u", "undo", mark("Take back the last change"), mark("Undo")),
    ]

    def __init__(self, start: Tournament, proposal: Proposal | None, row: Hashable) -> None:
        super().__init__()
        self.start, self.proposal, self.number = start, proposal, start.current
        self.keeps_caption = proposal is None
        self.drafts = [start.round(self.number)]
        self.is_on_black = False
        self._lay_out()
        self.rows.select(row)
        entitle(self.rows, tr("Round {round} by hand", round=self.number))

    def _lay_out(self) -> None:
        self.draft = edits.seated(self.start, self.number, self.drafts[-1])
        table = by_board(self.draft, self.number).tables[0]
        blank = [""] * (len(table.columns) - 3)
        left_out = [
            Row(("", self.draft.name(key), *blank, cell(tr("not paired"), "bad")), key)
            for key in edits.left_out(self.draft, self.number)
        ]
        self.rows.show(table._replace(rows=[*table.rows, *left_out]))
        self.faults = system_of(self.draft).faults(self.number)
        self.rows.remarks = [(fault, "notice") for fault in self.faults]

    def players_in(self, row: Row) -> Sequence[PlayerKey]:
        return self.draft.game(self.number, row.key).players if isinstance(row.key, int) else [str(row.key)]

    @property
    def player(self) -> PlayerKey:
        players = self.players_in(self.rows.table.rows[self.rows.cursor])
        return players[-1] if self.is_on_black else players[0]

    def before_painting(self) -> None:
        is_on_a_board = isinstance(self.rows.selected, int)
        self.rows.picked = len(self.rows.table.columns) - 1 if self.is_on_black and is_on_a_board else 1

    def _pick(self, player: PlayerKey) -> None:
        game = self.drafts[-1].game_of(player)
        self.rows.select(game.board if game else player)
        self.is_on_black = bool(game and game.black == player)

    def on_find_line_found(self, found: FindLine.Found) -> None:
        game = self.drafts[-1].game_of(found.player)
        self.is_on_black = bool(game and game.black == found.player)

    def _move(self, move: Callable[..., Round], *others: PlayerKey) -> None:
        player, known = self.player, self.faults
        self.drafts.append(move(self.drafts[-1], player, *others))
        self._lay_out()
        self._pick(player)
        if new := [fault for fault in self.faults if fault not in known]:
            self.app.say(f"{new[0]}.", "bad")
        else:
            self.app.say(tr("This change breaks no basic rule."), "good")

    async def _other(self, title: str) -> PlayerKey:
        others = [key for key in edits.still_in(self.draft, self.number) if key != self.player]
        return await choose_player(self.app, tr(title, player=self.draft.name(self.player)), others)

    def action_pick_white(self) -> None:
        self.is_on_black = False

    def action_pick_black(self) -> None:
        self.is_on_black = True

    async def action_swap_players(self) -> None:
        self._move(by_hand.swap_players, await self._other(mark("Swap {player} with")))

    def action_swap_colours(self) -> None:
        self._move(by_hand.swap_colours)

    async def action_pair_against(self) -> None:
        pair = partial(by_hand.pair_together, first_board=self.tournament.event.first_board)
        self._move(pair, await self._other(mark("Pair {player} with")))

    def action_give_bye(self) -> None:
        self._move(by_hand.give_bye)

    def action_cancel_board(self) -> None:
        self._move(by_hand.take_out)

    @unless(lambda dialog: "" if len(dialog.drafts) > 1 else tr("nothing is changed yet"))
    def action_undo(self) -> None:
        self.drafts.pop()
        self._lay_out()

    async def action_finish(self) -> None:
        if self.proposal:
            edit = partial(edits.publish, proposal=self.proposal._replace(paired=self.draft))
        else:
            edit = partial(edits.amend, number=self.number, seen=self.drafts[0], by_hand=self.drafts[-1])
        self.dismiss(await make(self.app, edit))

    def action_drop_changes(self) -> None:
        self.dismiss()
