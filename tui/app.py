"""The app: the keys that work on all its screens."""

from textual.command import CommandPalette
from textual.driver import Driver

from touchmove.core.edits.sections import shared_boards
from touchmove.core.language.messages import mark, tr
from touchmove.core.storage import git
from touchmove.core.systems.registry import system_of
from touchmove.tui.bindings import fixed_key, key, takes_text, unless
from touchmove.tui.dialogs import exporting, past, rating_list, settling
from touchmove.tui.dialogs.ask import Ask, confirm
from touchmove.tui.dialogs.help import Help
from touchmove.tui.dialogs.making import make
from touchmove.tui.dialogs.preview import Preview, Verdict
from touchmove.tui.link import for_a_bad_link
from touchmove.tui.navigation import TABS, Navigation
from touchmove.tui.screens.event_screen import EventScreen
from touchmove.tui.screens.results import Results
from touchmove.tui.screens.rounds import Rounds
from touchmove.tui.screens.sections import Sections
from touchmove.tui.screens.setup import Setup


def _no_event(app: "Touchmove") -> str:
    return "" if app.open_event else tr("open a tournament first")


def _no_file(app: "Touchmove") -> str:
    return app.open_event.why_no_change if app.open_event else _no_event(app)


def _covered(app: "Touchmove") -> str:
    """What is undone should be in view."""
    return "" if app.views[0] is app.base else tr("close this page first")


class Touchmove(Navigation):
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

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        """One tournament alone never hears of sections."""
        return bool(self.festival) or action not in ("sections", "next_section")

    def get_driver_class(self) -> type[Driver]:
        return for_a_bad_link(super().get_driver_class())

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
