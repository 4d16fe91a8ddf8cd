"""Adding players a line each, typed or picked from FIDE's list."""

from functools import partial
from typing import TYPE_CHECKING

from touchmove.core.edits import entries
from touchmove.core.edits.change import Change
from touchmove.core.edits.possible import why_no_missed_rounds
from touchmove.core.model.errors import Refused
from touchmove.core.model.records import Player, Tournament
from touchmove.core.model.results import Outcome
from touchmove.core.storage.looking_up import typed_player
from touchmove.tui.dialogs.lists import paste_list
from touchmove.tui.dialogs.rating_list import loaded_list
from touchmove.tui.keys import key
from touchmove.tui.widgets.prompt import Offer, Prompt

if TYPE_CHECKING:
    from touchmove.tui.console import Console

_MISSED = {Outcome.ZERO_BYE: "0", Outcome.HALF_BYE: "½"}


def _not_late(prompt: Prompt) -> str:
    return why_no_missed_rounds(prompt.tournament)


class AddPlayers(Prompt):
    """Stays open for the next player and never asks, so that a list typed ahead goes in whole."""

    title = "While adding players"

    def __init__(self, console: "Console") -> None:
        super().__init__(console, "Add player", self._typed_in, hint="Almeida, Rita 2310")
        self.missed = Outcome.ZERO_BYE
        self.ratings = loaded_list(console)
        self.offers_title = f"From {self.ratings}"
        self.namesake: Player | None = None
        self._label_missed()

    def _label_missed(self) -> None:
        if not _not_late(self):
            self.label = f"Late entry, {_MISSED[self.missed]} for each round missed"

    @key("escape", "Done", "Stop adding")
    def cancel(self) -> None:
        self.close()

    @key("tab", "Score for missed rounds", "A late entry's missed rounds: 0 or ½ each", _not_late)
    def toggle_missed(self) -> None:
        self.missed = next(outcome for outcome in _MISSED if outcome != self.missed)
        self._label_missed()

    @key("tab", "", "")
    def tab(self) -> None:
        self.typed(" ")

    def changed(self) -> None:
        found = self.ratings.search(self.text) if self.ratings and len(self.text) > 1 else []
        self.offers = [Offer(_listed_line(player), partial(self._add, player)) for player in found]
        self.offer = 0 if found and self.text.strip().isdecimal() else -1

    def pasted(self, text: str) -> None:
        if len(text.strip().splitlines()) > 1:
            paste_list(self.console, text)
        else:
            super().pasted(text)

    def _typed_in(self, line: str) -> None:
        if line.strip():
            self._add(typed_player(self.tournament.event, line))
        else:
            self.console.open(self)

    def _add(self, player: Player) -> None:
        def edit(tournament: Tournament) -> Change:
            change = entries.add_player(tournament, player, self.missed)
            if change.question and player != self.namesake:
                self.namesake = player
                raise Refused(f"{player.name} is already entered. Enter again adds a second player of that name.")
            return change._replace(question="")

        self.console.make(edit)
        self.console.setup.grid.select(list(self.tournament.players)[-1])
        self.namesake, self.selected = None, True
        self.replace(0, 0)
        self.console.open(self)


def _listed_line(player: Player) -> str:
    details = f"{player.fide_rating or '':>4}  {player.federation:3}  {player.born:4}  {player.fide_id or '':>10}"
    return f"{details}  {player.titled_name}"
