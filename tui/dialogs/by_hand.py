"""Changing a round's pairing by hand."""

from collections.abc import Callable, Hashable
from functools import partial
from typing import TYPE_CHECKING

from touchmove.core.edits import rounds as edits
from touchmove.core.edits.change import Edit
from touchmove.core.edits.rounds import still_in
from touchmove.core.model.records import PlayerKey, Round, Tournament
from touchmove.core.pairing import by_hand
from touchmove.core.pairing.faults import faults
from touchmove.core.reports.pairings import by_board
from touchmove.core.reports.table import Row, Table, cell
from touchmove.core.systems.system import Proposal
from touchmove.tui.dialogs.choosing import choose_player
from touchmove.tui.keys import key
from touchmove.tui.paint import Line, boxed, wrapped
from touchmove.tui.widgets.grid import ListPane

if TYPE_CHECKING:
    from touchmove.tui.console import Console


def reminder_lines(reminders: list[str], width: int, height: int) -> list[Line]:
    return [line for text in reminders for line in wrapped(text, width - 3, "notice", " ")][: height // 2 - 1]


def with_reminders(pane: ListPane, heading: str, reminders: list[str], width: int, height: int) -> list[Line]:
    lines = reminder_lines(reminders, width, height)
    return boxed(pane.grid.paint(width - 2, height - 2 - len(lines)) + lines, width, height, heading)


def publish_round(console: "Console", edit: Edit) -> None:
    def published() -> None:
        said = console.message[0]
        console.go(console.rounds)
        console.say(f"{said.rstrip('.')}. F4 enters the results, e prints.")

    console.make(edit, published)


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

    def margin(self) -> int:
        return 2 + len(reminder_lines(self.faults, *self.console.body))

    @property
    def player(self) -> PlayerKey:
        row = self.grid.selected
        if not isinstance(row, int):
            return str(row)
        game = self.draft.game(self.number, row)
        return game.black if self.black else game.white

    def _move(self, move: Callable[..., Round], *others: PlayerKey) -> None:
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
        others = [key for key in still_in(self.draft, self.number) if key != self.player]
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
            publish_round(self.console, partial(edits.publish, proposal=self.proposal._replace(paired=self.draft)))
        else:
            publish_round(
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
        return with_reminders(self, f"Round {self.number} by hand", self.faults, width, height)
