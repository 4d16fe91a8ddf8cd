"""The app: its screens, and the keys that work on all of them."""

from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

from textual import events
from textual.command import CommandPalette
from textual.driver import Driver

from touchmove.core.edits.sections import shared_boards
from touchmove.core.formats.toml.writer import write_toml
from touchmove.core.language.messages import mark, tr
from touchmove.core.model.errors import Refused
from touchmove.core.model.records import Tournament
from touchmove.core.storage import git
from touchmove.core.storage.changes import changes_in_words
from touchmove.core.storage.festival import Festival, section_name
from touchmove.core.storage.open_event import OpenEvent
from touchmove.core.systems.registry import system_of
from touchmove.tui.bindings import fixed_key, key, keys_of, own_bindings, takes_text, unless
from touchmove.tui.desk import Tab
from touchmove.tui.dialogs import exporting, past, rating_list, settling
from touchmove.tui.dialogs.ask import Ask, confirm
from touchmove.tui.dialogs.help import Help
from touchmove.tui.dialogs.making import make
from touchmove.tui.dialogs.page import page_of_notes
from touchmove.tui.dialogs.preview import Preview, Verdict
from touchmove.tui.link import for_a_bad_link
from touchmove.tui.preferences import Preferences
from touchmove.tui.screens.event_screen import EventScreen
from touchmove.tui.screens.grid import Grid
from touchmove.tui.screens.opened import Opened
from touchmove.tui.screens.results import Results
from touchmove.tui.screens.rounds import Rounds
from touchmove.tui.screens.sections import Sections
from touchmove.tui.screens.setup import Setup
from touchmove.tui.screens.standings import StandingsScreen
from touchmove.tui.screens.start import Start
from touchmove.tui.upkeep import Upkeep
from touchmove.tui.widgets.view import Listing, View

if TYPE_CHECKING:
    from touchmove.tui.dialogs.hall import Serving

Kind = TypeVar("Kind", bound=EventScreen)

TABS: dict[str, type[EventScreen]] = {
    "setup": Setup,
    "rounds": Rounds,
    "results": Results,
    "standings": StandingsScreen,
}
_POLL = 0.4  # seconds between looks at the file
_PAUSE = 0.04  # seconds without a key, after which work for later may start


def _no_event(app: "Touchmove") -> str:
    return "" if app.open_event else tr("open a tournament first")


def _no_file(app: "Touchmove") -> str:
    return app.open_event.why_no_change if app.open_event else _no_event(app)


def _covered(app: "Touchmove") -> str:
    """What is undone should be in view."""
    return "" if app.views[0] is app.base else tr("close this page first")


class Touchmove(Preferences):
    CSS_PATH = "app.tcss"
    TITLE = "touchmove"
    ALLOW_SELECT = False
    ENABLE_COMMAND_PALETTE = False  # it has a binding below, with the others
    heading = mark("Anywhere")
    BINDINGS = [
        key("f2", "tab('setup')", mark("Setup"), first=True, name="setup"),
        key("f3", "tab('rounds')", mark("Rounds"), first=True, name="rounds"),
        key("f4", "tab('results')", mark("Results"), first=True, name="results"),
        key("f5", "tab('standings')", mark("Standings"), first=True, name="standings"),
        key("f6", "sections", mark("A festival's sections, at a glance"), first=True),
        key("f7", "season", mark("The season that this event is in: its table and the club's ratings")),
        key("<", "next_section(-1)", mark("The section before"), name="section_before"),
        key(">", "next_section(1)", mark("The section after"), name="section_after"),
        key("[", "next_tab(-1)", mark("The screen to the left"), name="screen_left"),
        key("]", "next_tab(1)", mark("The screen to the right"), name="screen_right"),
        key("p", "pair", mark("Pair the next round, as a preview")),
        key("u", "undo", mark("Undo your last change"), mark("Undo")),
        key("U", "redo", mark("Redo")),
        key("e", "export", mark("Print or export this view, and the FIDE report"), mark("Export")),
        key("W", "serve", mark("The live site for phones and the big screen, and its QR code")),
        key("g", "commit", mark("Commit this file to git")),
        key("H", "history", mark("History: commits and restore points")),
        key("L", "log", mark("The log of corrections and other interventions")),
        key("S", "settle", mark("Settle a file that is broken, gone or in conflict")),
        key("B", "put_back", mark("Put back what a change from outside took away")),
        key("", "load_ratings", mark("Load FIDE's rating list")),
        key("", "result_keys", mark("Result keys: those of Swiss-Manager, Sharly Chess or Vega")),
        key("", "theme", mark("Theme: dark, light, the terminal's own colours, and others")),
        key("", "language", mark("Language: English, Português, Italiano")),
        key("", "read_manual", mark("The manual")),
        key("ctrl+p", "palette", mark("The palette, with every action"), first=True),
        key("q", "quit", mark("Quit")),
        fixed_key("ctrl+q,ctrl+c", "quit_from_anywhere", mark("Quit, even from a dialog"), first=True),
        fixed_key("?,f1", "help", mark("Help"), mark("Help"), first=True),
    ]

    def __init__(
        self, open_event: OpenEvent | None = None, festival: Festival | None = None, season: Path | None = None
    ) -> None:
        super().__init__(open_event)
        self.festival, self._season = festival, season
        self._upkeeps: dict[OpenEvent, Upkeep] = {}
        self._tabs: dict[str, EventScreen] = {}
        self._ready_for: Tournament | None = None
        self.serving: Serving | None = None

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        """One tournament alone never hears of sections."""
        return bool(self.festival) or action not in ("sections", "next_section")

    def get_driver_class(self) -> type[Driver]:
        return for_a_bad_link(super().get_driver_class())

    def on_mount(self) -> None:
        self.start(self._begin)
        self.set_interval(_POLL, self._look_at_the_file)
        self.set_interval(_POLL, self._work_ahead)

    # Screens

    async def _begin(self) -> None:
        self.use_keys()
        if self.sections:
            await self._open(Opened(self.sections[0], festival=self.festival))
        elif not self._season:
            await self._open(await self.ask(Start()))
        elif opened := await self._answer_of_season(self._season):
            await self._open(opened)
        else:
            self.exit()

    async def _answer_of_season(self, path: Path) -> Opened | None:
        from touchmove.core.storage.season import OpenSeason  # most events have none
        from touchmove.tui.screens.season import SeasonScreen

        return await self.answer_of(SeasonScreen(OpenSeason(path)))

    async def _open(self, opened: Opened) -> None:
        self.festival = opened.festival
        if self._tabs:
            self.open_event = opened.event
            self.upkeeps()
            (await self.go(self._where_the_work_is())).section_changed()
        else:
            self._sit_at(opened.event)
        for section in self.sections:
            self.turn_to_section(section)
            if await settling.offer_unsaved(self):
                self.tab(Results).entered()
        if self.festival:
            self.turn_to_section(opened.event)
            await self.go(self._where_the_work_is())
            self.push_screen(Sections(self.festival))
        if system_of(self.tournament).is_typed:
            await self.go(self._where_the_work_is())
        elif opened.is_new:
            self.tab(Setup).action_add()
        if opened.notes:
            self.push_screen(page_of_notes(tr("What was imported"), opened.notes))

    def _sit_at(self, open_event: OpenEvent) -> None:
        self.open_event = open_event
        self._tabs = {name: kind() for name, kind in TABS.items()}
        for name, screen in self._tabs.items():
            self.install_screen(screen, name)
        self.upkeeps()
        first = self.tab(self._where_the_work_is())
        self.push_screen(first)
        first.entered()

    def _where_the_work_is(self) -> type[EventScreen]:
        """The field, the first open board, or the standings."""
        rounds, system = self.tournament.rounds[: self.tournament.current], system_of(self.tournament)
        if system.is_typed:
            return Results if system.empty_cells or not rounds else StandingsScreen
        is_in_play = not self.required_event.read_only and any(round.open_games for round in rounds)
        return Results if is_in_play else StandingsScreen if rounds else Setup

    def upkeeps(self) -> list[Upkeep]:
        """Of every open tournament, among them a section that an import has just added."""
        for section in self.sections:
            if section not in self._upkeeps:
                self._upkeeps[section] = Upkeep(section)
                section.on_reload = partial(self._changed_elsewhere, section)
        return list(self._upkeeps.values())

    def tab(self, kind: type[Kind]) -> Kind:
        return next(screen for screen in self._tabs.values() if isinstance(screen, kind))

    @property
    def base(self) -> EventScreen | None:
        """The one of the four that is in view, or under the dialogs."""
        return next((screen for screen in self.screen_stack if isinstance(screen, EventScreen)), None)

    async def go(self, kind: type[Kind]) -> Kind:
        while self.screen is not self.base:
            self.screen.dismiss()
        self._stop_finding()
        self.switch_screen(screen := self.tab(kind))
        await self.settled(screen)
        screen.entered()
        if kind is Results and system_of(self.tournament).is_typed:
            await self.push_screen(Grid())
        return screen

    def _stop_finding(self) -> None:
        if isinstance(self.screen, Listing) and self.screen.finder.display:
            self.screen.finder.action_cancel()

    def before_key(self, key: str) -> None:
        if key == "escape" and self.open_event and not takes_text(self.screen) and self.screen is self.base:
            self.open_event.let_go()

    def before_painting(self) -> None:
        if base := self.base:
            keys = {binding.id: keys_of(binding, self.keymap) for binding in own_bindings(Touchmove)}
            self.tabs = [Tab(keys[name][0], tr(tab.heading), tab is base) for name, tab in self._tabs.items()]
            if self.festival:
                in_view = any(isinstance(screen, Sections) for screen in self.screen_stack)
                self.tabs = [tab._replace(is_current=tab.is_current and not in_view) for tab in self.tabs]
                self.tabs.append(Tab(keys["sections"][0], section_name(self.required_event)[:12], in_view))
            is_captioned = all(screen.keeps_caption for screen in self.screen_stack if isinstance(screen, View))
            with self.attempt():
                self.caption = base.caption() if is_captioned else ""
        super().before_painting()
        if self._ready_for is not self.tournament:
            self.set_timer(_PAUSE, self._work_ahead)

    # Between keys

    def _look_at_the_file(self) -> None:
        has_new_claims = self._tabs and self.tab(Results).has_new_claims
        if not self.jobs and (has_new_claims or any(section.is_stale for section in self.sections)):
            self.in_turn(self.take_in_changes)
        if self.serving and self.serving.helper.has_failed:
            self.serving = None
            self.in_turn(partial(self.complain, tr("the live site has stopped; W starts it again")))

    def take_in_changes(self) -> None:
        with self.attempt():
            for upkeep in self.upkeeps():
                upkeep.open_event.refresh()
            if self._tabs:
                self.tab(Results).take_in_claims()

    def _changed_elsewhere(self, section: OpenEvent, before: Tournament, after: Tournament) -> None:
        if section is not self.open_event:
            return
        self.say(tr("Changed elsewhere: {changes}.", changes=changes_in_words(before, after)), "notice")
        for screen in self._tabs.values():
            screen.changed_elsewhere(before, after)

    def _work_ahead(self) -> None:
        """The standings and the web pages, while the arbiter reaches for the next slip."""
        is_resting = events.Event().time - self.last_key >= _PAUSE and not any(w.group == "ahead" for w in self.workers)
        if not (self._tabs and is_resting) or self._ready_for is self.tournament:
            return
        self._ready_for, upkeeps, saved = self.tournament, self.upkeeps(), self.required_event.file.saved
        standings = self.tab(StandingsScreen).work_ahead()

        def away() -> None:
            write_toml(saved)  # fills the writer's caches, so that even the first save is quick
            with suppress(Refused):  # it is said when the standings are opened
                standings()
            for problem in filter(None, [*map(Upkeep.forget_claims, upkeeps), *map(Upkeep.write_site, upkeeps)]):
                self.call_later(self.in_turn, partial(self.complain, problem))

        self.run_worker(away, group="ahead", thread=True)

    # Actions

    @unless(_no_event)
    async def action_tab(self, name: str) -> None:
        await self.go(TABS[name])

    @unless(_no_event)
    async def action_next_tab(self, step: int) -> None:
        kinds = list(TABS.values())
        here = next(place for place, kind in enumerate(kinds) if isinstance(self.base, kind))
        await self.go(kinds[(here + step) % len(kinds)])

    async def action_sections(self) -> None:
        if self.festival and not isinstance(self.screen, Sections):
            await self.go(type(self.base or self.tab(Setup)))
            self.push_screen(Sections(self.festival))

    @unless(_no_event, _covered)
    async def action_season(self) -> None:
        from touchmove.tui.screens.season import season_of

        if opened := await self._answer_of_season((await season_of(self, self.required_event.path)).path):
            is_open = (section for section in self._upkeeps if section.path.resolve() == opened.event.path.resolve())
            event = next(is_open, opened.event)
            await self._open(opened._replace(event=event, festival=self.festival if event in self.sections else None))

    async def action_next_section(self, step: int) -> None:
        sections = self.sections
        self.turn_to_section(sections[(sections.index(self.required_event) + step) % len(sections)])
        (await self.go(type(self.base or self.tab(Setup)))).section_changed()

    async def action_go_to_work(self) -> None:
        await self.go(self._where_the_work_is())

    async def action_find_anywhere(self) -> None:
        is_in_play = any(round.open_games for section in self.sections for round in section.tournament.rounds)
        kind: type[EventScreen] = Results if is_in_play else Setup
        (await self.go(kind)).action_find()

    @unless(_no_file)
    async def action_pair(self) -> None:
        verdict = Verdict.PAIR_AGAIN
        while verdict == Verdict.PAIR_AGAIN:
            self.required_event.refresh()
            moved_on = self.festival.make_room(self.required_event) if self.festival else ""
            label = tr("Pairing round {round}", round=self.tournament.current + 1)
            proposal = await self.work(label, system_of(self.tournament).propose)
            await self.go(Rounds)
            others = [section.tournament for section in self.sections if section is not self.open_event]
            verdict = await self.ask(Preview(proposal, [moved_on, shared_boards(proposal.paired, others)]))
        self.tab(Rounds).published()

    @unless(_no_file, _covered)
    def action_undo(self) -> None:
        self.required_event.refresh()
        before = self.tournament
        self.say(self.required_event.undo(), "notice")
        self.tab(Results).follow_undo(before)

    @unless(_no_file, _covered)
    def action_redo(self) -> None:
        self.say(self.required_event.redo(), "notice")

    @unless(_no_event)
    async def action_export(self) -> None:
        top, base = self.views[0], self.base or self.tab(Setup)
        await exporting.export(
            self, lambda: top.report() or base.report(), min(base.round, len(self.tournament.rounds))
        )

    @unless(_no_event, _covered)
    async def action_serve(self) -> None:
        from touchmove.tui.dialogs.hall import HallPage, start_serving  # brings Jinja, which is slow to import

        if not (self.serving and self.serving.helper.is_running):
            self.serving = await start_serving(self)
        self.push_screen(HallPage(self.serving))

    @unless(_no_file)
    async def action_commit(self) -> None:
        path = self.required_event.path
        self.say(
            tr("Committed: {message}", message=await self.work(tr("Committing"), lambda _: git.commit(path), False))
        )

    @unless(_no_file)
    async def action_history(self) -> None:
        await past.go_back(self)

    @unless(_no_event)
    def action_log(self) -> None:
        self.push_screen(past.Log())

    @unless(_no_file)
    async def action_settle(self) -> None:
        await settling.settle(self)

    @unless(_no_file)
    async def action_put_back(self) -> None:
        await make(self, self.required_event.put_back)
        self.tab(Results).entered()

    async def action_load_ratings(self) -> None:
        await rating_list.offer_rating_list(self)

    async def action_read_manual(self) -> None:
        from touchmove.tui.dialogs.manual import read_manual  # Markdown is slow to import

        await read_manual(self, self.views[0].manual_page)

    def action_palette(self) -> None:
        from touchmove.tui.palette import palette

        self._stop_finding()
        while takes_text(self.screen):
            self.screen.dismiss()
        self.push_screen(palette(self, self.screen, list(self._tabs.values()), self.go))

    async def action_quit(self) -> None:
        troubles = [section.trouble for section in self._upkeeps if not section.is_saved]
        if troubles and not isinstance(self.screen, Ask):
            question = tr("Quit all the same? Opening the file again offers what is not saved.")
            await confirm(self, f"{troubles[0]}.\n{question}")
        self.exit()

    async def action_quit_from_anywhere(self) -> None:
        await self.action_quit()

    def action_help(self) -> None:
        if isinstance(self.screen, Help | CommandPalette):
            self.screen.dismiss()
        else:
            self.push_screen(Help(self, self.screen))
