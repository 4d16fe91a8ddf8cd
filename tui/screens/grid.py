"""The calculator's grid. Whatever is typed goes into the cell under the cursor."""

from functools import partial
from typing import cast

from textual.app import ComposeResult

from touchmove.core.edits import typing_in
from touchmove.core.edits.change import Edit
from touchmove.core.language.messages import mark, tr
from touchmove.core.model.errors import Refused
from touchmove.core.model.memo import by_identity
from touchmove.core.model.records import NOBODY, PlayerKey
from touchmove.core.players.numbering import numbers
from touchmove.core.reports.grid import FIRST_GAME, NAME_POSITION, typing_grid
from touchmove.core.systems.registry import system_of
from touchmove.tui.bindings import fixed_key, unless
from touchmove.tui.dialogs.making import make
from touchmove.tui.dialogs.page import page_of_notes
from touchmove.tui.widgets.table import TableView
from touchmove.tui.widgets.typing_line import TypingLine
from touchmove.tui.widgets.view import View

_recent_grid = by_identity(typing_grid)
_WHILE_EMPTY = ("move", "clear_cell")  # with text in the line, these keys edit it


class Grid(View[None]):
    AUTO_FOCUS = "TextInput"
    heading = mark("Typing a crosstable")
    manual_page = "calculator"
    keeps_caption = False
    BINDINGS = [
        fixed_key(
            "enter",
            "take_cell",
            mark("Fill the cell and its mirror, and go to the next empty one"),
            mark("Next"),
            first=True,
        ),
        fixed_key("left", "move(0, -1)", mark("The cell to the left"), mark("Move"), first=True),
        fixed_key("right", "move(0, 1)", mark("The cell to the right"), mark("Move"), first=True),
        fixed_key("up", "move(-1, 0)", mark("The cell above"), first=True),
        fixed_key("down", "move(1, 0)", mark("The cell below"), first=True),
        fixed_key(
            "delete",
            "clear_cell",
            mark("Clear the cell and its mirror; on a name, remove the player"),
            mark("Clear"),
            first=True,
        ),
        fixed_key("ctrl+z", "undo_cell", mark("Undo"), mark("Undo"), first=True),
        fixed_key(
            "escape", "to_standings", mark("Drop what is being typed, or go to the standings"), mark("Standings")
        ),
    ]

    def __init__(self) -> None:
        super().__init__()
        self.rows = TableView("rows")
        self.rows.can_focus = False
        self.line = self.typing = TypingLine("")
        self.line.input.takes_lists = lambda text: self.app.start(partial(self._paste, text))
        self.column = NAME_POSITION
        self.catch_up()
        self.rows.cursor = len(self.tournament.players)
        if self.tournament.rounds:
            self._to_the_next_empty_cell()

    def body(self) -> ComposeResult:
        yield self.rows

    @property
    def is_square(self) -> bool:
        return system_of(self.tournament).lays_out_every_round

    @property
    def player(self) -> PlayerKey | None:
        return cast(PlayerKey | None, self.rows.selected)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action not in _WHILE_EMPTY or not self.line.input.value

    def catch_up(self) -> None:
        self.rows.show(_recent_grid(self.tournament))
        self.column = min(self.column, len(self.rows.table.columns) - 1) if self.player else NAME_POSITION
        if self.column < FIRST_GAME:
            self.column = NAME_POSITION

    def before_painting(self) -> None:
        self.rows.picked = self.rows.reveal = self.column
        name, place = self.tournament.name(self.player or NOBODY), self.column - FIRST_GAME + 1
        if self.column == NAME_POSITION:
            self.line.label, self.line.hint = (
                tr("Player {number}", number=self.rows.cursor + 1),
                tr("Almeida, Rita 2310"),
            )
        elif self.is_square:
            self.line.label = tr("{player} against {other}", player=name, other=self.tournament.name(self._opponent))
            self.line.hint = tr("1, =, 0; forfeits + and -")
        else:
            self.line.label = tr("{player}, round {round}", player=name, round=place)
            self.line.hint = tr("+12, =12, -12, 12w1, 1 vs Tal, bye")
        how = tr("Type the players in order, then Enter alone. Or paste the whole table.")
        self.rows.remarks, self.rows.least_remarks = [] if self.tournament.rounds else [(how, "faint")], 2

    @property
    def _opponent(self) -> PlayerKey:
        return list(numbers(self.tournament))[self.column - FIRST_GAME]

    def _edit_for(self, text: str) -> Edit:
        if self.player is None:
            return partial(typing_in.add_row, line=text)
        if self.column == NAME_POSITION:
            return (
                partial(typing_in.retype_row, key=self.player, line=text)
                if text
                else partial(typing_in.remove_row, key=self.player)
            )
        if self.is_square:
            return partial(typing_in.type_square, key=self.player, other=self._opponent, text=text)
        return partial(typing_in.type_round, key=self.player, number=self.column - FIRST_GAME + 1, text=text)

    async def action_take_cell(self) -> None:
        """A new round is opened from the spare column, which only the first row passes through."""
        text, rounds = self.line.input.value.strip(), len(self.tournament.rounds)
        if text:
            self.line.input.select_all()
            await make(self.app, self._edit_for(text))
            self.line.input.clear()
            self.catch_up()
        if text and self.column == NAME_POSITION:
            self.rows.move(1)
        elif len(self.tournament.rounds) > rounds and not self.is_square:
            self.column += 1
        else:
            self._to_the_next_empty_cell()

    def _to_the_next_empty_cell(self) -> None:
        """Row by row, and round to the top."""
        table = self.rows.table
        width = len(table.columns) - (1 if self.tournament.rounds and not self.is_square else 0)
        empty = [
            (n, column)
            for n, row in enumerate(table.rows[:-1])
            for column in range(FIRST_GAME, width)
            if not row.cells[column]
        ]
        later = [cell for cell in empty if cell > (self.rows.cursor, self.column)]
        if empty:
            self.rows.cursor, self.column = (later or empty)[0]
        elif self.tournament.rounds:
            self.app.say_too(tr("Every cell is filled. Esc shows the standings, and there t reorders the tie-breaks."))

    def action_move(self, down: int, right: int) -> None:
        self.rows.move(down)
        self.column = FIRST_GAME if self.column == NAME_POSITION and right > 0 else self.column + right

    @unless(lambda grid: "" if grid.player else tr("there is no player on this line"))
    async def action_clear_cell(self) -> None:
        await make(self.app, self._edit_for(""))

    def action_undo_cell(self) -> None:
        self.app.say(self.app.required_event.undo(), "notice")

    async def action_to_standings(self) -> None:
        if self.line.input.value:
            self.line.input.clear()
        else:
            await self.app.run_action("tab('standings')")

    async def _paste(self, text: str) -> None:
        from touchmove.core.formats.crosstable.reader import pasted_sheet, read_crosstable  # not needed to start

        try:
            table, notes, _ = read_crosstable(pasted_sheet(text), self.tournament.event.name)
        except Refused as error:
            self.app.push_screen(page_of_notes(tr("Nothing was pasted"), str(error).split("\n")))
            return
        await make(self.app, partial(typing_in.take_table, table=table))
        if not system_of(self.tournament).is_typed:
            self.dismiss()
        self.app.push_screen(page_of_notes(tr("What was imported"), notes))
