"""A season: its table, the club's ratings, its events, and the identities in doubt."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import cast

from textual.app import ComposeResult

from touchmove.core.edits import season as edits
from touchmove.core.language.lists import listed
from touchmove.core.language.messages import mark, mark_as, tr
from touchmove.core.language.text import harmless, slug
from touchmove.core.model.errors import Refused
from touchmove.core.model.memo import by_identity
from touchmove.core.model.season import Appearance, Pair, Season, Year
from touchmove.core.players.members import Member, membership
from touchmove.core.reports import season as reports
from touchmove.core.reports.table import Report, Table
from touchmove.core.standings.category_rules import RULE_HELP
from touchmove.core.storage.open_event import OpenEvent
from touchmove.core.storage.opening import read_tournament, tournament_files
from touchmove.core.storage.season import OpenSeason, seasons_in, seasons_with
from touchmove.tui.bindings import key, unless
from touchmove.tui.desk import Desk
from touchmove.tui.dialogs.exporting import ways_out
from touchmove.tui.dialogs.menu import Errand, Item, choose, choose_and_do
from touchmove.tui.dialogs.page import Page
from touchmove.tui.dialogs.prompt import ask_path, ask_text
from touchmove.tui.screens.opened import Opened, ask_name, free_path, start_from
from touchmove.tui.widgets.lines import entitle
from touchmove.tui.widgets.table import TableView
from touchmove.tui.widgets.view import View

_VIEWS = {
    "table": mark_as("of a season", "Table"),
    "ratings": mark("Ratings"),
    "events": mark("Events"),
    "doubts": mark("Doubts"),
}
_ONLY_IN = {
    **dict.fromkeys(("member_card", "find_member", "same_as", "split_member"), ("table", "ratings")),
    **dict.fromkeys(("open_event", "weigh_event", "move_event", "remove_event", "relocate_event"), ("events",)),
    "settle_doubt": ("doubts",),
    "next_category": ("table",),
}


def _no_row(screen: "SeasonScreen") -> str:
    return "" if screen.rows.row else tr("there is nothing on this line")


class SeasonScreen(View[Opened]):
    heading = mark("In a season")
    manual_page = "clubs-and-schools"
    keeps_caption = False
    foremost = ("next_view", "next_event")
    BINDINGS = [
        key(
            "v,tab",
            "next_view",
            mark("The table, the ratings, the events or the doubts"),
            mark("View"),
            name="season_view",
        ),
        key("enter", "member_card", mark("The member's events and rating history"), mark("Card")),
        key("o", "open_event", mark("Open this event"), mark("Open")),
        key("1", "settle_doubt(True)", mark("These two are one person"), mark("One person"), name="one_person"),
        key("2", "settle_doubt(False)", mark("These are two people"), mark("Two people"), name="two_people"),
        key("n", "next_event", mark("Start the next event, with every member at today's rating"), mark("Next event")),
        key("a", "add_event", mark("Add an event to the season"), mark("Add")),
        key("s", "season_settings", mark("How the events count, and the categories"), mark("Rules")),
        key("e", "export", mark("Print or export this view"), mark("Export"), name="export_season"),
        key("/", "find_member", mark("Find a member by name"), mark("Find")),
        key("c", "next_category", mark("The next category"), mark("Category"), name="season_category"),
        key("w", "weigh_event", mark("This event's weight; 0 counts it for the ratings alone"), mark("Weight")),
        key("K,shift+up", "move_event(-1)", mark("Move this event up"), name="event_up"),
        key("J,shift+down", "move_event(1)", mark("Move this event down"), name="event_down"),
        key("r", "relocate_event", mark("Say where this event's file is now")),
        key("delete", "remove_event", mark("Take this event out of the season")),
        key("m", "same_as", mark("This member is the same person as another")),
        key("x", "split_member", mark("In one of this member's events it was somebody else")),
        key("u", "undo", mark("Undo the last change to the season"), mark("Undo"), name="undo_season"),
        key("escape,q", "leave_season", mark("Leave the season"), mark("Back")),
    ]

    def __init__(self, season: OpenSeason) -> None:
        super().__init__()
        self.opened, self.rows = season, TableView("rows", "framed")
        self.view, self._category, self.trouble = "table" if season.season.events else "events", 0, ""
        self._done: list[tuple[Season, Season]] = []
        self._built = by_identity(self._report_of, calls=8)
        self._report = Report("", [Table()])
        self.catch_up()

    def body(self) -> ComposeResult:
        yield self.rows

    def on_mount(self) -> None:
        self.set_interval(1, self._look_at_the_files)

    def _look_at_the_files(self) -> None:
        before = self._report
        if self.is_active and not self.app.jobs and self._current_report() is not before:
            self.app.in_turn(self.catch_up)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return self.view in _ONLY_IN.get(action, _VIEWS)

    def _report_of(self, year: Year, view: str, category: int) -> Report:
        if view != "table":
            return reports.SEASON_REPORTS[view](year)
        names = ["", *(each.name for each in year.season.categories)]
        return reports.grand_prix(year, names[category % len(names)])

    def _current_report(self) -> Report:
        """While an event cannot be read there is only the list of them."""
        try:
            year = self.opened.year
        except Refused as error:
            is_news, self.view, self.trouble = str(error) != self.trouble, "events", str(error)
            with suppress(Refused):
                listing = reports.event_list(self.opened.season, self.opened.events)
                return listing if is_news or listing != self._report else self._report
            return self._report
        self.trouble = ""
        return self._built(year, self.view, self._category)

    def catch_up(self) -> None:
        self._report = self._current_report()
        self.rows.show(self._report.tables[0])

    def report(self) -> Report:
        return self._report

    def before_painting(self) -> None:
        views = " · ".join(f"[{tr(name)}]" if view == self.view else tr(name) for view, name in _VIEWS.items())
        entitle(self.rows, f"{self._report.event}: {self._report.title}", views)
        self.rows.remarks = [(line, "bad") for line in self.trouble.split("\n") if line]
        is_empty = self.view == "events" and not self.rows.row and not self.trouble
        self.rows.instead = [tr("No events yet."), tr("a adds one that exists, and n starts one.")] if is_empty else []

    def _apply(self, edit: edits.SeasonEdit) -> None:
        before = self.opened.season
        self.app.say(self.opened.apply(edit))
        self._done.append((before, self.opened.season))

    async def _typed(self, label: str, edit: Callable[[Season, str], edits.SeasonChange], text: str, help: str) -> None:
        async def take(typed: str) -> None:
            self._apply(lambda season: edit(season, typed))

        await ask_text(self.app, label, take, text, help=help)

    @property
    def _member(self) -> Member:
        return membership(self.opened.year).of[cast(Appearance, self.rows.selected)]

    @property
    def _file(self) -> str:
        return str(self.rows.selected)

    @unless(lambda screen: tr("first mend the event that cannot be read, or take it out") if screen.trouble else "")
    def action_next_view(self) -> None:
        views = list(_VIEWS)
        self.view, self.rows.cursor = views[(views.index(self.view) + 1) % len(views)], 0

    @unless(lambda screen: "" if screen.opened.season.categories else tr("the season has no categories; s adds them"))
    def action_next_category(self) -> None:
        self._category += 1

    @unless(_no_row)
    def action_member_card(self) -> None:
        self.app.push_screen(Page(partial(reports.member_card, self.opened.year, self._member)))

    @unless(_no_row)
    async def action_find_member(self) -> None:
        self.rows.select(
            await choose(self.app, tr("Find"), [Item(row.cells[1], row.key) for row in self.rows.table.rows])
        )

    @unless(_no_row)
    def action_open_event(self) -> None:
        self.dismiss(Opened(OpenEvent(self.opened.path_of(self._file), in_console=True)))

    async def action_next_event(self) -> None:
        events = self.opened.year.events
        started = await start_from(self.app, self.opened.path, events[-1].event.name if events else "")
        self.opened.apply(partial(edits.add_events, files=[self.opened.file_for(started.event.path)]))
        self.dismiss(started._replace(is_new=not started.event.tournament.players))

    async def _choose_file(self, title: str, offers_all: bool) -> list[str]:
        """The oldest first."""

        async def named(path: Path) -> list[str]:
            read_tournament(path)
            return [self.opened.file_for(path)]

        known = {stage.file for stage in self.opened.season.events}
        found = [
            (self.opened.file_for(path), name) for path, name in reversed(tournament_files(self.opened.path.parent))
        ]
        items = [Item(name or file, [file], file) for file, name in found if file not in known]
        every = (
            [Item(tr("All {count}", count=len(items)), [item.value[0] for item in items])]
            if offers_all and items[1:]
            else []
        )
        files = await choose(self.app, title, [*every, *items, Item(tr("Another file…"), [])])
        for file in files:
            read_tournament(self.opened.path_of(file))
        return files or await ask_path(self.app, title, named, (".toml", ".trf"))

    async def action_add_event(self) -> None:
        self._apply(partial(edits.add_events, files=await self._choose_file(tr("Add an event"), offers_all=True)))
        self.view = "events"

    @unless(_no_row)
    async def action_relocate_event(self) -> None:
        (new,) = await self._choose_file(tr("{file} is now", file=self._file), offers_all=False)
        self._apply(partial(edits.relocate_event, file=self._file, new=new))

    @unless(_no_row)
    async def action_weigh_event(self) -> None:
        file, help = self._file, tr("2 counts it double. 0 counts it for the ratings alone.")
        await self._typed(tr("Weight"), lambda season, text: edits.weigh(season, file, text), "", help)

    @unless(_no_row)
    def action_move_event(self, step: int) -> None:
        self._apply(partial(edits.move_event, file=self._file, place=self.rows.cursor + 1 + step))

    @unless(_no_row)
    def action_remove_event(self) -> None:
        self._apply(partial(edits.remove_event, file=self._file))

    def _settle(self, one: Appearance, other: Appearance, are_the_same: bool) -> None:
        self._apply(partial(edits.settle, year=self.opened.year, one=one, other=other, are_the_same=are_the_same))

    @unless(_no_row)
    def action_settle_doubt(self, are_the_same: bool) -> None:
        one, other = cast(Pair, self.rows.selected)
        self._settle(one, other, are_the_same)

    @unless(_no_row)
    async def action_same_as(self) -> None:
        member = self._member
        others = (each for each in membership(self.opened.year).members if each.keys.keys().isdisjoint(member.keys))
        items = [Item(other.player.name, other.first, other.first.file) for other in others]
        self._settle(
            member.first, await choose(self.app, tr("{player} is the same as", player=member.player.name), items), True
        )

    @unless(_no_row)
    async def action_split_member(self) -> None:
        member = self._member
        later = [
            seat for seat, own in membership(self.opened.year).of.items() if own is member and seat != member.first
        ]
        items = [Item(seat.file, seat) for seat in later]
        self._settle(member.first, await choose(self.app, tr("Somebody else played in"), items), False)

    async def action_season_settings(self) -> None:
        def change(name: str) -> Callable[[Season, str], edits.SeasonChange]:
            return lambda season, text: edits.change_season(season, name, text, self.opened.start)

        def item(name: str, label: str, value: str, help: str) -> Item[Errand]:
            return Item(label, partial(self._typed, label, change(name), value, help), value[:32], help=help)

        season = self.opened.season
        items = [
            item(name, tr(own.label), own.shown(season), tr(own.help)) for name, own in edits.SEASON_SETTINGS.items()
        ]
        items.append(
            item(
                "category",
                tr("Add a category…"),
                "",
                tr("A rule, or 'Name: rule, rule'. Rules: {rules}", rules=RULE_HELP),
            )
        )
        if season.categories:
            items.append(
                item("no-category", tr("Remove a category…"), "", listed(each.name for each in season.categories))
            )
        await choose_and_do(self.app, tr("The season's rules"), items)

    @unless(lambda screen: "" if screen._done else tr("there is nothing to undo"))
    def action_undo(self) -> None:
        before, after = self._done.pop()

        def back(now: Season) -> edits.SeasonChange:
            if now != after:
                raise Refused(tr("the season has been changed elsewhere since"))
            return edits.SeasonChange(before, tr("Undone."))

        self.app.say(self.opened.apply(back), "notice")

    async def action_export(self) -> None:
        def build() -> list[Report]:
            year = self.opened.year
            return [self._report_of(year, self.view, self._category)]

        path = self.opened.path
        stem = path.with_name(f"{path.stem}-{slug(self._report.title)[:60]}")
        await choose_and_do(
            self.app,
            self._report.title,
            ways_out(self.app, build, stem, self.opened.year.events if not self.trouble else ()),
        )

    def action_leave_season(self) -> None:
        self.dismiss()


async def new_season(desk: Desk, folder: Path) -> OpenSeason:
    name = await ask_name(desk, tr("Name of the season"))
    return OpenSeason.created(free_path(slug(name)[:60] or "season", folder=folder), Season(name))


async def season_of(desk: Desk, event: Path) -> OpenSeason:
    """An event that is in none is offered to those beside it, or to a new one."""
    listing = [season for season, _ in seasons_with(event)]
    if len(listing) == 1:
        return listing[0]
    items: list[Item[OpenSeason | None]] = [
        Item(harmless(each.path.name), each) for each in listing or seasons_in(event.parent)
    ]
    if listing:
        return cast(OpenSeason, await choose(desk, tr("Season"), items))
    season = await choose(desk, tr("Add this event to a season"), [*items, Item(tr("A new season…"), None)])
    season = season or await new_season(desk, event.parent)
    desk.say(season.apply(partial(edits.add_events, files=[season.file_for(event)])))
    return season
