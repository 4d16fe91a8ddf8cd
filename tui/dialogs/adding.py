"""Adding players a line each, typed or picked from FIDE's list."""

from collections.abc import Callable
from functools import partial

from touchmove.core.edits import entries, rosters
from touchmove.core.edits.change import Change
from touchmove.core.edits.possible import why_no_missed_rounds
from touchmove.core.language.messages import mark, tr
from touchmove.core.model.errors import Refused
from touchmove.core.model.records import Player, PlayerKey, Tournament
from touchmove.core.model.results import Outcome
from touchmove.core.model.typed import read_name
from touchmove.core.storage.looking_up import typed_player
from touchmove.tui.bindings import fixed_key
from touchmove.tui.dialogs.lists import paste_list
from touchmove.tui.dialogs.making import make
from touchmove.tui.dialogs.prompt import OfferingPrompt
from touchmove.tui.dialogs.rating_list import loaded_list

_MISSED = {Outcome.ZERO_BYE: "0", Outcome.HALF_BYE: "½"}


class AddPlayers(OfferingPrompt):
    """Stays open for the next player and never asks, so that a list typed ahead goes in whole."""

    heading = mark("While adding players")
    team = ""  # the name of the one that they join
    BINDINGS = [
        fixed_key("escape", "cancel", mark("Stop adding"), mark("Done")),
        fixed_key("tab", "missed", mark("A late entry's missed rounds: 0 or ½ each"), mark("Score for missed rounds")),
    ]

    def __init__(self, added: Callable[[PlayerKey], object]) -> None:
        self.ratings = loaded_list(self.app)
        super().__init__(tr("Add player"), "", tr("Almeida, Rita 2310"), tr("From {list}", list=self.ratings))
        self.added, self.missed = added, Outcome.ZERO_BYE
        self.found: list[Player] = []
        self.namesake: Player | None = None
        self.line.input.takes_lists = lambda text: self.app.start(partial(paste_list, self.app, text, self.team))

    @property
    def is_late(self) -> bool:
        return not why_no_missed_rounds(self.tournament)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "missed" or self.is_late

    def before_painting(self) -> None:
        if self.is_late:
            self.line.label = tr("Late entry, {points} for each round missed", points=_MISSED[self.missed])

    def key_tab(self) -> None:
        """A line copied from a spreadsheet has tabs between its cells."""
        if not self.is_late:
            self.line.input.replace(" ", *self.line.input.selection)

    def action_missed(self) -> None:
        self.missed = next(outcome for outcome in _MISSED if outcome != self.missed)

    def listed(self) -> list[Player]:
        return self.ratings.search(self.text) if self.ratings and len(self.text) > 1 else []

    def on_input_changed(self) -> None:
        self.found = self.listed()
        self.offer([_listed_line(player) for player in self.found], self.text.strip().isdecimal())

    def adding(self, tournament: Tournament, player: Player) -> Change:
        return entries.add_player(tournament, player, self.missed)

    async def action_accept(self) -> None:
        picked = self.offers.highlighted
        if picked is None and not self.text.strip():
            return
        self.line.input.select_all()
        player = typed_player(self.tournament.event, self.text) if picked is None else self.found[picked]

        def edit(tournament: Tournament) -> Change:
            change = self.adding(tournament, player)
            if change.question and player != self.namesake:
                self.namesake = player
                raise Refused(
                    tr(
                        "{player} is already entered. Enter again adds a second player of that name.",
                        player=player.name,
                    )
                )
            return change._replace(question="")

        await make(self.app, edit)
        self.added(list(self.tournament.people)[-1])
        self.namesake = None
        self.line.input.clear()


class AddTeams(AddPlayers):
    """A team's name, then its players from board 1. An empty line goes on to the next team."""

    def __init__(self, added: Callable[[PlayerKey], object], team: str) -> None:
        super().__init__(added)
        self.team = team

    @property
    def is_late(self) -> bool:
        return not self.team and super().is_late

    def before_painting(self) -> None:
        if self.team:
            self.line.label = tr("Add to {team}", team=self.team)
            self.line.hint = tr("Enter alone: the next team")
        else:
            self.line.label, self.line.hint = tr("New team"), tr("its name; the players follow")
        if self.is_late:
            self.line.label = tr("Late team, {points} for each round missed", points=_MISSED[self.missed])

    def listed(self) -> list[Player]:
        return super().listed() if self.team else []

    def adding(self, tournament: Tournament, player: Player) -> Change:
        return rosters.add_member(tournament, player._replace(team=self.team))

    async def action_accept(self) -> None:
        if not self.text.strip():
            self.team = ""
        elif self.team:
            await super().action_accept()
        else:
            self.line.input.select_all()
            name = read_name(self.text)
            if not rosters.team_called(self.tournament, name):
                await make(self.app, partial(rosters.add_team, name=name, missed=self.missed))
            if team := rosters.team_called(self.tournament, name):
                self.team = self.tournament.name(team)
                self.added(team)
            self.line.input.clear()


def _listed_line(player: Player) -> str:
    details = f"{player.fide_rating or '':>4}  {player.federation:3}  {player.born:4}  {player.fide_id or '':>10}"
    return f"{details}  {player.titled_name}"
