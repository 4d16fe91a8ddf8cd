"""Which tournament and which screen are in view, and what is done for them between keys."""

from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

from textual import events

from touchmove.core.formats.toml.writer import write_toml
from touchmove.core.language.messages import tr
from touchmove.core.model.errors import Refused
from touchmove.core.model.records import Tournament
from touchmove.core.storage.changes import changes_in_words
from touchmove.core.storage.festival import Festival, section_name
from touchmove.core.storage.open_event import OpenEvent
from touchmove.core.systems.registry import system_of
from touchmove.tui.bindings import declared, keys_of, takes_text
from touchmove.tui.desk import Tab
from touchmove.tui.dialogs import settling
from touchmove.tui.dialogs.page import page_of_notes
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


class Navigation(Preferences):
    def __init__(
        self, open_event: OpenEvent | None = None, festival: Festival | None = None, season: Path | None = None
    ) -> None:
        super().__init__(open_event)
        self.festival, self._season = festival, season
        self._upkeeps: dict[OpenEvent, Upkeep] = {}
        self._tabs: dict[str, EventScreen] = {}
        self._ready_for: Tournament | None = None
        self.serving: Serving | None = None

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
            keys = {binding.id: keys_of(binding, self.keymap) for binding in declared(type(self))}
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
        has_new_claims = self._tabs and self.tab(Results).claims.are_stale(self.required_event)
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
