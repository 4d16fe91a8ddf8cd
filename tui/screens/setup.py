"""Setup: the event's settings beside its players."""

from functools import partial
from random import SystemRandom

from textual import events
from textual.app import ComposeResult
from textual.containers import Horizontal

from touchmove.core.edits import attendance, entries, rosters
from touchmove.core.edits.possible import why_no_check_in, why_not
from touchmove.core.language.messages import mark, mark_as, tr, trn
from touchmove.core.model.errors import Refused
from touchmove.core.model.points import money
from touchmove.core.model.records import PlayerKey, Tournament
from touchmove.core.model.typed import whole_number
from touchmove.core.players.numbering import numbers
from touchmove.core.players.rosters import place_in_roster, roster
from touchmove.core.reports.catalogue import REPORTS
from touchmove.core.reports.fees import has_fees, owed, with_fees
from touchmove.core.reports.table import Report, Table
from touchmove.core.systems.system import Action
from touchmove.tui.bindings import key, unless
from touchmove.tui.dialogs import adding, festival, lists, player, points_and_fees, rating_list
from touchmove.tui.dialogs.criteria import Criteria, no_tiebreaks
from touchmove.tui.dialogs.making import make
from touchmove.tui.dialogs.prompt import ask_text
from touchmove.tui.dialogs.settings import change_setting
from touchmove.tui.screens.event_screen import EventScreen
from touchmove.tui.screens.settings_panel import SettingsPanel
from touchmove.tui.widgets.columns import needed_width
from touchmove.tui.widgets.lines import entitle
from touchmove.tui.widgets.table import MARGINS
from touchmove.tui.widgets.view import ROOMY, read_only

_DETAILS = 38  # the panel's width


def _nobody(screen: "Setup") -> str:
    return read_only(screen) or ("" if screen.tournament.players else tr("there are no players yet; a adds one"))


def _not_checking_in(screen: "Setup") -> str:
    objection = why_no_check_in(screen.tournament)
    if objection and not screen.tournament.event.check_in:
        return tr("{objection}; Tab leads to the setting", objection=objection)
    return objection


class Setup(EventScreen):
    DEFAULT_CLASSES = "framing"
    AUTO_FOCUS = "#rows"
    heading = mark("Setup")
    BINDINGS = [
        key("a", "add", mark("Add players, a line each: Almeida, Rita 2310"), mark("Add")),
        key("space,c", "check_in", mark("Check the player in or out, and go on to the next"), mark("Check in")),
        key("C", "check_all_in", mark("Check everybody in"), mark("All in")),
        key("O", "check_all_out", mark("Check everybody out"), mark("All out")),
        key("$", "take_fee", mark("The entry fee is paid; or, if nothing is owed, say what was paid"), mark("Paid")),
        key("m", "move_section", mark("Move the player to another section"), mark("Move")),
        key("i", "import_list", mark("Import a list of players: CSV, XLSX, XLS or ODS"), mark("Import")),
        key("p", "pair", mark("Pair round 1, as a preview"), mark("Pair")),
        key("tab", "to_settings", mark("Go to the event's settings, and back"), mark("Event")),
        key("enter", "edit_player", mark("Correct the player's name, rating and other details"), mark("Edit")),
        key(
            "b",
            "book_bye",
            mark("Book or cancel a half-point, zero-point or full-point bye"),
            mark_as("a requested one", "Bye"),
        ),
        key("w", "withdraw", mark("Withdraw the player, or bring them back"), mark("Withdraw")),
        key("t", "tiebreaks", mark("Choose and order the tie-breaks"), mark("Tie-breaks")),
        key("f", "format", mark("Swiss, round robin or knockout; players or teams"), mark("Format")),
        key("r", "round_count", mark("Set the number of rounds; in play, end early or add a round"), mark("Rounds")),
        key("A", "adjust_points", mark("A penalty or bonus for the player")),
        key("X", "expel", mark("Expel the player")),
        key("delete", "remove_player", mark("Remove a player who has never been paired")),
        key("K,shift+up", "move_up", mark("Give the player the number or seed above")),
        key("J,shift+down", "move_down", mark("Give the player the number or seed below")),
        key("n", "give_number", mark("Give the player any number or seed")),
        key("D", "number_by_lot", mark("Draw the numbers by lot; in a Swiss, those of the unrated")),
        key("R", "renumber", mark("Number the players by rating again")),
        key("F", "fide_list", mark("FIDE's rating list: load it, or refresh the ratings from it")),
    ]

    def __init__(self) -> None:
        super().__init__()
        self.settings = SettingsPanel("settings", "panel")
        self._unseen: set[tuple[PlayerKey, str]] = set()  # a player, and the detail that somebody else has turned over
        self._lost_player = ""

    def body(self) -> ComposeResult:
        yield Horizontal(self.settings, self.rows, self.panel)

    def report(self) -> Report:
        return REPORTS["start-list"](self.tournament, None)

    def table(self) -> Table:
        """What is owed is on the screen, and never in the list that is printed."""
        return with_fees(self.tournament, super().table()) if has_fees(self.tournament) else super().table()

    def offers(self, action: str) -> bool:
        if action == "take_fee":
            return has_fees(self.tournament)
        return action != "move_section" or len(self.app.sections) > 1

    def caption(self) -> str:
        if not self.tournament.event.check_in:
            return ""
        expected = [player for player in self.tournament.players.values() if not player.withdrawn_from]
        return tr(
            "{present} of {expected} checked in", present=sum(p.checked_in for p in expected), expected=len(expected)
        )

    def entered(self) -> None:
        self._unseen, self._lost_player = set(), ""
        self.set_focus(self.rows if self.is_mounted else None)
        super().entered()

    @property
    def _settings_width(self) -> int:
        width = self.app.size.width
        return 42 if width >= ROOMY else min(width - 20, 38 if self.focused is self.settings else 32)

    def catch_up(self) -> None:
        super().catch_up()
        self.settings.catch_up(self._settings_width)

    def before_painting(self) -> None:
        """Whole names matter more than the settings at rest, and the list's columns more than a player's details."""
        in_settings, players = self.focused is self.settings, self.tournament.players
        left = self.app.size.width - self._settings_width - 2
        is_folded = not in_settings and not self.rows.fits(left)
        self.settings.styles.width = 0 if is_folded else self._settings_width
        self.settings.set_class(is_folded, "folded")
        self.settings.before_painting(in_settings)
        self.rows.has_cursor = not in_settings
        self.rows.set_class(in_settings, "panel")
        self.settings.set_class(in_settings, "framed")
        how = tr("Press a to type them in, or i to import a list. Pasting one works too.")
        self.rows.instead = (
            []
            if players
            else [
                tr("No teams yet.") if self.tournament.has_teams else tr("No players yet."),
                how if self.is_active else tr("Type them in below, or paste a list."),
            ]
        )
        title = trn("{count} player", "{count} players", len(self.tournament.people))
        if self.tournament.has_teams:
            title = f"{trn('{count} team', '{count} teams', len(players))} · {title}"
        if debt := owed(self.tournament):
            title = f"{title} · {tr('{amount} owed', amount=money(debt))}"
        entitle(self.rows, title, self._summary() if is_folded else "")
        has_room = players and left - MARGINS - needed_width(self.rows.table, left) >= _DETAILS
        self.show_beside(
            player.details_report(self.tournament, str(self.rows.selected)) if has_room else None, _DETAILS
        )

    def _summary(self) -> str:
        lines = filter(None, map(self.settings.settings.get, ("round_count", "tiebreaks")))
        return " · ".join([tr("Tab: settings"), *(f"{line.label} {line.value}" for line in lines)])

    def changed_elsewhere(self, before: Tournament, after: Tournament) -> None:
        known = before.everybody
        if isinstance(selected := self.rows.selected, str) and selected in known.keys() - after.everybody.keys():
            self._lost_player = before.name(selected)
        for player_key, new in after.everybody.items():
            if new is not (old := known.get(player_key, new)):
                turned = (name for name in ("checked_in", "withdrawn_from") if getattr(old, name) != getattr(new, name))
                self._unseen.update((player_key, name) for name in turned)

    def _as_seen(self, chosen: PlayerKey, detail: str) -> bool:
        """A key that turns a detail over must not turn back what somebody else has just done."""
        now = bool(getattr(self.tournament.player(chosen), detail))
        if (chosen, detail) not in self._unseen:
            return now
        self._unseen.remove((chosen, detail))
        return not now

    def _chosen(self) -> PlayerKey:
        name, self._lost_player = self._lost_player, ""
        if name:
            raise Refused(tr("{player} has been removed elsewhere, and the cursor is on another player.", player=name))
        return str(self.rows.selected)

    def _entrant(self) -> PlayerKey:
        """The player or, on any line of a team, the team."""
        chosen = self._chosen()
        return self.tournament.player(chosen).team or chosen

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return super().check_action(action, parameters) and not (action == "pair" and self.tournament.rounds)

    def on_paste(self, event: events.Paste) -> None:
        event.stop()
        self.app.start(partial(lists.paste_list, self.app, event.text))

    def go_to_setting(self, name: str) -> None:
        self.action_to_settings()
        self.settings.select(name)

    def action_to_settings(self) -> None:
        self.set_focus(self.settings)

    @unless(read_only)
    def action_add(self) -> None:
        def added(key: PlayerKey) -> None:
            self.catch_up()
            self.rows.select(key)

        if not self.tournament.has_teams:
            self.app.push_screen(adding.AddPlayers(added))
        else:
            self.app.push_screen(adding.AddTeams(added, self.tournament.name(self._entrant()) if self.rows.row else ""))

    @unless(_nobody, _not_checking_in)
    async def action_check_in(self) -> None:
        chosen = self._entrant()
        await make(
            self.app, partial(attendance.check_in, keys=[chosen], present=not self._as_seen(chosen, "checked_in"))
        )
        self.catch_up()
        self.rows.select(chosen)
        if (entrant := self.tournament.player(chosen)).checked_in and entrant.owes:
            self.app.say_too(tr("$ takes the fee, and ↓ goes on."))
        else:
            self.rows.move(1 + len(roster(self.tournament, chosen)))

    @unless(_nobody, _not_checking_in)
    async def action_check_all_in(self) -> None:
        await make(self.app, attendance.check_everybody_in)

    @unless(_nobody, _not_checking_in)
    async def action_check_all_out(self) -> None:
        await make(self.app, partial(attendance.check_everybody_in, present=False))

    @unless(read_only)
    async def action_import_list(self) -> None:
        await lists.import_list(self.app)

    @unless(_nobody)
    async def action_pair(self) -> None:
        await self.app.run_action("pair")

    @unless(_nobody)
    def action_edit_player(self) -> None:
        player.edit_details(self.app, self._chosen())

    @unless(_nobody, lambda screen: why_not(screen.tournament, Action.REQUEST_A_BYE))
    async def action_book_bye(self) -> None:
        await player.book_bye(self.app, self._entrant())

    @unless(_nobody)
    async def action_withdraw(self) -> None:
        chosen = self._chosen()
        if self._as_seen(chosen, "withdrawn_from"):
            await make(self.app, partial(attendance.reinstate, key=chosen))
        else:
            await make(self.app, partial(attendance.withdraw, keys=[chosen]))

    @unless(no_tiebreaks)
    def action_tiebreaks(self) -> None:
        self.app.push_screen(Criteria())

    @unless(read_only)
    async def action_format(self) -> None:
        await change_setting(self.app, "format")

    @unless(read_only)
    async def action_round_count(self) -> None:
        await change_setting(self.app, "round_count")

    @unless(_nobody)
    async def action_expel(self) -> None:
        await make(self.app, partial(attendance.withdraw, keys=[self._chosen()], expelled=True))

    @unless(_nobody)
    async def action_remove_player(self) -> None:
        chosen = self._chosen()
        remove = rosters.remove_member if chosen in self.tournament.members else entries.remove_player
        await make(self.app, partial(remove, key=chosen))

    @unless(_nobody)
    async def action_move_up(self) -> None:
        await self._reseed(-1)

    @unless(_nobody)
    async def action_move_down(self) -> None:
        await self._reseed(1)

    async def _reseed(self, step: int) -> None:
        if (chosen := self._chosen()) in self.tournament.members:
            await self._move_to(chosen, place_in_roster(self.tournament, chosen) + step)
        else:
            await self._move_to(chosen, list(numbers(self.tournament)).index(chosen) + 1 + step)

    async def _move_to(self, chosen: PlayerKey, number: int) -> None:
        """For a team's member, to that place in the roster."""
        move = rosters.move_in_roster if chosen in self.tournament.members else entries.move_to_number
        await make(self.app, lambda tournament: move(tournament, chosen, number))

    @unless(_nobody)
    async def action_give_number(self) -> None:
        async def move(text: str) -> None:
            team = self.tournament.player(chosen).team
            most = len(roster(self.tournament, team) if team else self.tournament.players)
            await self._move_to(chosen, whole_number(text, tr("the number"), 1, most))

        chosen = self._chosen()
        await ask_text(self.app, tr("Number of {player}", player=self.tournament.name(chosen)), move)

    @unless(lambda screen: why_not(screen.tournament, Action.NUMBER_BY_LOT), _nobody)
    async def action_number_by_lot(self) -> None:
        await make(self.app, partial(entries.number_by_lot, random=SystemRandom()))

    @unless(_nobody)
    async def action_renumber(self) -> None:
        await make(self.app, entries.renumber)

    @unless(read_only)
    async def action_fide_list(self) -> None:
        await rating_list.offer_rating_list(self.app)

    @unless(_nobody)
    async def action_take_fee(self) -> None:
        await points_and_fees.take_the_fee(self.app, self._chosen())

    @unless(_nobody, lambda screen: why_not(screen.tournament, Action.ADJUST_POINTS))
    async def action_adjust_points(self) -> None:
        await points_and_fees.adjust_points(self.app, self._entrant())

    @unless(_nobody)
    async def action_move_section(self) -> None:
        await festival.move_player(self.app, self._chosen())
