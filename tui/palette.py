"""Textual's command palette, with every action, setting and report, found by its name or an arbiter's word for it."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import Any, NamedTuple

from textual.command import CommandPalette, DiscoveryHit, Hit, Hits, Provider
from textual.content import Content
from textual.filter import LineFilter
from textual.geometry import Region
from textual.screen import Screen
from textual.strip import Strip

from touchmove.core.language.messages import tr
from touchmove.core.players.finding import answers_to, closeness
from touchmove.core.reports.catalogue import REPORT_NAMES, report_names
from touchmove.tui.bindings import declared, in_force, keys_of, name_of, spelled
from touchmove.tui.desk import Desk
from touchmove.tui.dialogs.exporting import export_named
from touchmove.tui.dialogs.menu import Errand
from touchmove.tui.dialogs.settings import change_setting, setting_lines
from touchmove.tui.look import Fading
from touchmove.tui.ordered_input import SteadyScreen, unpainted
from touchmove.tui.screens.event_screen import EventScreen
from touchmove.tui.screens.setup import Setup
from touchmove.tui.screens.standings import StandingsScreen
from touchmove.tui.vocabulary import WORDS
from touchmove.tui.widgets.lines import content, fit, line_width
from touchmove.tui.widgets.report_view import ReportView
from touchmove.tui.widgets.table import TableView

Go = Callable[[type[Any]], Any]

_WIDEST = 92  # as in the stylesheet
_ONLY_IN_VIEW = "result"  # an action whose board the arbiter must see


class Entry(NamedTuple):
    label: str
    errand: Errand
    detail: str = ""
    name: str = ""  # for its other words
    is_everyday: bool = False  # it moves the cursor or enters a result, which a stray Enter must not do
    is_possible: bool = True
    english: str = ""


def _here(desk: Desk, screen: Screen[Any]) -> Iterator[Entry]:
    for each in in_force(screen, desk.keymap):
        binding = each.binding
        moves = binding in declared(TableView) + declared(ReportView)
        yield Entry(
            tr(binding.tooltip),
            partial(desk.run_action, binding.action, each.node),
            spelled(each.keys),
            binding.id or binding.action,
            moves or name_of(binding.action) == _ONLY_IN_VIEW,
            not each.objection,
            binding.tooltip,
        )


def _elsewhere(desk: Desk, tabs: Sequence[EventScreen], go: Go) -> Iterator[Entry]:
    """Each goes to its screen first."""

    async def act(kind: type[EventScreen], action: str) -> None:
        tab = await go(kind)
        if name_of(action) == _ONLY_IN_VIEW:
            desk.say(tr("Put the cursor on the board, and press the result's key."))
        else:
            await desk.run_action(action, tab)

    for tab in tabs:
        for binding in (each for each in declared(type(tab)) if tab.offers(each.action)):
            where = f"{tr(tab.heading)}: {spelled(keys_of(binding, desk.keymap))}".removesuffix(": ")
            is_result = name_of(binding.action) == _ONLY_IN_VIEW
            yield Entry(
                tr(binding.tooltip),
                partial(act, type(tab), binding.action),
                where,
                binding.id or "",
                is_result,
                english=binding.tooltip,
            )


def _settings_and_reports(desk: Desk, standings: StandingsScreen, go: Go) -> Iterator[Entry]:
    async def change(name: str) -> None:
        (setup := await go(Setup)).go_to_setting(name)
        setup.before_painting()  # under a dialog it would keep its narrow panel
        await change_setting(desk, name)

    async def show(view: str) -> None:
        (await go(StandingsScreen)).turn_to_view(view)

    for view in standings.views:
        yield Entry(
            tr("Show: {report}", report=tr(REPORT_NAMES[view])),
            partial(show, view),
            name=view,
            english=REPORT_NAMES[view],
        )
    if not desk.required_event.read_only:
        for name, line in setting_lines(desk.tournament).items():
            yield Entry(
                tr("Setting: {setting}", setting=line.label),
                partial(change, name),
                line.value,
                name,
                english=name.replace("_", " "),
            )
    for name, label in report_names(desk.tournament).items():
        yield Entry(
            tr("Print: {report}", report=tr(label)), partial(export_named, desk, name, 0), name=name, english=label
        )


def _fit_of(entry: Entry, wanted: str) -> tuple[int, ...] | None:
    """Its own name counts before its other words, and a short name before a long one. English works too."""
    if answers_to(f"{entry.label} {entry.detail}", wanted):
        return closeness(entry.label, wanted)[1], 0, entry.is_everyday, len(entry.label)
    others = WORDS.get(entry.name, "")
    words = " ".join(dict.fromkeys([entry.label, entry.english, tr(others), others]))
    return (max(closeness(words, wanted)[1], 1), 1) if answers_to(words, wanted) else None


class _Entries(Provider):
    entries: Sequence[Entry] = ()
    desk: Desk

    def _shown(self, entry: Entry) -> Content:
        width = min(self.app.size.width - 4, _WIDEST) - 5
        detail = fit(entry.detail, min(line_width([(entry.detail, "")]), 24))
        label = fit(entry.label, width - line_width([(detail, "")]) - 1)
        return content((label, "" if entry.is_possible else "muted"), (f" {detail}", "muted"))

    async def discover(self) -> Hits:
        for entry in self.entries:
            yield DiscoveryHit(self._shown(entry), partial(self.desk.start, entry.errand), entry.label)

    async def search(self, query: str) -> Hits:
        fits = [(fit, place) for place, entry in enumerate(self.entries) if (fit := _fit_of(entry, query.lower()))]
        for rank, (_, place) in enumerate(sorted(fits), 1):
            entry = self.entries[place]
            yield Hit(1 / rank, self._shown(entry), partial(self.desk.start, entry.errand), entry.label)
        if not fits:
            refusal = partial(self.desk.refuse, tr("nothing here fits '{text}'", text=query))
            yield Hit(0, content((tr("Nothing fits."), "")), refusal, query)


class Palette(CommandPalette):
    on_resize = SteadyScreen.on_resize

    def render_lines(self, crop: Region) -> list[Strip]:
        return unpainted(self, crop) or super().render_lines(crop)

    def get_line_filters(self) -> Sequence[LineFilter]:
        return [Fading(self.app.current_theme)]


def palette(desk: Desk, screen: Screen[Any], tabs: Sequence[EventScreen], go: Go) -> CommandPalette:
    """What works here comes first, then what leads elsewhere."""
    every = [*_here(desk, screen), *_elsewhere(desk, tabs, go)]
    for tab in tabs:
        every += _settings_and_reports(desk, tab, go) if isinstance(tab, StandingsScreen) else ()
    once: dict[str, Entry] = {}
    for entry in every:
        if entry.name != "palette":
            once.setdefault(entry.label, entry)

    class Entries(_Entries):
        entries = sorted(once.values(), key=lambda entry: entry.is_everyday)

    Entries.desk = desk
    return Palette([Entries], placeholder=tr("An action, a setting or a report"))
