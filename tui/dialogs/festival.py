"""Filling a festival from its list of entries, and what is done to all its sections at once."""

from functools import partial
from pathlib import Path

from touchmove.core.edits.change import Change, Question
from touchmove.core.edits.event import new_tournament
from touchmove.core.edits.sections import OWN_SETTINGS
from touchmove.core.edits.settings import settings_of
from touchmove.core.formats.lists.players import Entry
from touchmove.core.formats.lists.reading import read_list
from touchmove.core.formats.lists.sheets import read_source
from touchmove.core.language.lists import listed
from touchmove.core.language.messages import tr, trn
from touchmove.core.language.text import harmless, slug
from touchmove.core.model.records import PlayerKey, Tournament
from touchmove.core.reports.catalogue import REPORTS, report_names
from touchmove.core.reports.table import Column, Row, Table, name_column, whole
from touchmove.core.storage import festival as storage
from touchmove.core.storage.festival import Festival, section_name, try_out
from touchmove.core.storage.looking_up import look_up
from touchmove.core.storage.open_event import OpenEvent
from touchmove.core.storage.opening import naming_the_file
from touchmove.tui.bindings import unless
from touchmove.tui.desk import Desk
from touchmove.tui.dialogs import exporting
from touchmove.tui.dialogs.ask import confirm
from touchmove.tui.dialogs.lists import LIST_SUFFIXES, ListPreview
from touchmove.tui.dialogs.making import make
from touchmove.tui.dialogs.menu import Errand, Item, choose, choose_and_do
from touchmove.tui.dialogs.prompt import ask_path, ask_text
from touchmove.tui.widgets.lines import entitle

_FOR_ALL = {"pairings": "p", "pairings-by-name": "n", "slips": "s", "standings": "t", "prizes": "z", "fees": "$"}


class SectionsPreview(ListPreview):
    """Of a list with a Section column, or with a sheet for each section."""

    has_sections = True
    chosen: list[Entry] = []

    def _note_on_sheets(self, others: str) -> str:
        if "section" in self.reading_as.fields:
            return super()._note_on_sheets(others)
        return tr("Each sheet is a section. {sheets} come too, each read by its headings.", sheets=others)

    def _show_players(self) -> None:
        rows = [
            Row((p.titled_name, whole(p.rating or p.fide_rating), p.born, section)) for _, p, section in self.entries
        ]
        columns = [name_column(), Column(tr("Rating")), Column(tr("Born"), "<", spare=True), Column(tr("Section"), "<")]
        self.preview.show(Table(columns, rows) if rows else Table())
        entitle(self.preview, trn("{count} entry", "{count} entries", len(rows)))

    @unless(lambda preview: preview.problem)
    async def action_add_listed(self) -> None:
        event = self.tournament.event
        if "section" in self.reading_as.fields:
            self.chosen = self.entries
        else:
            dates = self.reading_as.dates
            reading = read_list(self.source, event, partial(look_up, event), dates=dates, has_sections=True)
            others = [entry for entry in reading.entries if entry.section != harmless(self.sheet.name)]
            self.chosen, self.account = [*self.entries, *others], [*self.account, *reading.warnings]
        self.dismiss()


async def enter_list(desk: Desk, festival: Festival, name: str = "") -> list[str]:
    """Returns the account; none if the arbiter backs out."""

    async def previewed(path: Path) -> SectionsPreview:
        with naming_the_file(path):
            source = await desk.work(tr("Reading the list"), lambda _: read_source(path))
            return SectionsPreview(harmless(path.name), source, path)

    preview = await ask_path(desk, tr("List of entries"), previewed, LIST_SUFFIXES)
    await desk.answer_of(preview)
    if not preview.chosen:
        return []
    return [*festival.enter(preview.chosen, new_tournament(""), name), *preview.account]


async def choose_section(desk: Desk, title: str, sections: list[OpenEvent]) -> OpenEvent:
    """The first nine each have their digit, counted through the whole festival."""
    places = {section: place for place, section in enumerate(desk.sections, 1)}
    items = [Item(section_name(each), each, key=str(places[each]) if places[each] < 10 else "") for each in sections]
    return await choose(desk, title, items)


async def move_player(desk: Desk, key: PlayerKey) -> None:
    source = desk.required_event
    title = tr("Move {player} to", player=desk.tournament.name(key))
    target = await choose_section(desk, title, [section for section in desk.sections if section is not source])
    try:
        desk.say(storage.move(source, key, target))
    except Question as question:
        await confirm(desk, str(question))
        desk.say(storage.move(source, key, target, str(question)))


async def set_for_all(desk: Desk, festival: Festival) -> None:
    festival.insist_on_every_section()
    tournament = desk.tournament
    shared = {name: own for name, own in settings_of(tournament).items() if slug(name) not in OWN_SETTINGS}
    items = [
        Item(tr(own.label), own, "; ".join(own.values(tournament))[:30], help=tr(own.help)) for own in shared.values()
    ]
    setting = await choose(desk, tr("For every section"), items)

    async def change(text: str) -> None:
        def edit(now: Tournament) -> Change:
            return setting.change(now, text)

        questions = {section: try_out(section, edit) for section in desk.sections}
        for section, question in questions.items():
            if question:
                await confirm(desk, question, section_name(section))
        for section, question in questions.items():
            summary = (await make(desk, edit, question, section)).summary
        desk.say(tr("In every section: {change}", change=summary))

    if setting.choices:
        await change(await choose(desk, tr(setting.label), [Item(tr(label), label) for label in setting.choices]))
    else:
        await ask_text(desk, tr(setting.label), change, "".join(setting.values(tournament)[:1]), help=tr(setting.help))


async def export_all(desk: Desk, festival: Festival) -> None:
    labels = report_names(desk.tournament)

    async def export(name: str) -> None:
        build = partial(festival.reports, lambda tournament: REPORTS[name](tournament, None))
        without = [section for section, _ in build()[1]]
        title = tr("{report}, every section", report=tr(labels[name]))
        ways = exporting.ways_out(
            desk, lambda: build()[0], festival.folder / f"all-{name}", [each.tournament for each in festival.sections]
        )
        await choose_and_do(desk, title, ways)
        if without:
            desk.say_too(tr("Left out, as there is none yet: {sections}.", sections=listed(without)))

    async def another() -> None:
        await export(await choose(desk, tr("Reports"), [Item(tr(label), name) for name, label in labels.items()]))

    items: list[Item[Errand]] = [
        Item(tr(labels[name]), partial(export, name), key=key) for name, key in _FOR_ALL.items()
    ]
    await choose_and_do(desk, tr("For every section"), [*items, Item(tr("Another report…"), another, key="r")])
