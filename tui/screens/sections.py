"""Sections: a festival at a glance."""

from textual.app import ComposeResult

from touchmove.core.language.messages import mark, tr
from touchmove.core.model.memo import by_identity
from touchmove.core.model.records import Tournament
from touchmove.core.reports.festival import overview
from touchmove.core.reports.table import Report
from touchmove.core.storage.festival import Festival, section_name
from touchmove.tui.bindings import key
from touchmove.tui.dialogs import festival as errands
from touchmove.tui.dialogs.page import page_of_notes
from touchmove.tui.widgets.lines import entitle
from touchmove.tui.widgets.table import TableView
from touchmove.tui.widgets.view import View


class Sections(View[None]):
    """The section under the cursor is the one that the app's keys act on."""

    heading = mark("Sections")
    manual_page = "festivals"
    keeps_caption = False
    BINDINGS = [
        key("enter,escape", "open_section", mark("Go to this section"), mark("Open")),
        key("/", "find_anywhere", mark("Find a player or a board in any section"), mark("Find")),
        key("p", "pair_section", mark("Pair this section's next round"), mark("Pair")),
        key(
            "e", "export_all", mark("Print or export every section's pairings, or any other report"), mark("Print all")
        ),
        key("s", "set_for_all", mark("Change a setting in every section"), mark("Set all")),
        key("i", "import_again", mark("Import the list of entries again, for its newcomers"), mark("Import")),
    ]

    def __init__(self, festival: Festival) -> None:
        super().__init__()
        self.festival = festival
        self.rows = TableView("rows", "framed")
        self._overview = by_identity(self._overview_of, calls=1)
        self._is_placed = False

    def body(self) -> ComposeResult:
        yield self.rows

    def _overview_of(self, *tournaments: Tournament) -> Report:
        return overview(self.festival.name, list(zip(map(section_name, self.festival.sections), tournaments)))

    def report(self) -> Report:
        return self._overview(*(section.tournament for section in self.festival.sections))

    def catch_up(self) -> None:
        self.rows.show(self.report().tables[0])
        sections = self.festival.sections
        if not self._is_placed:
            self.rows.select(sections.index(self.app.required_event))
        self._is_placed = True
        self.app.turn_to_section(sections[self.rows.cursor])

    def before_painting(self) -> None:
        entitle(self.rows, self.festival.name)
        self.rows.remarks = [(trouble, "bad") for trouble in self.festival.troubles]

    async def action_open_section(self) -> None:
        await self.app.run_action("go_to_work")

    async def action_find_anywhere(self) -> None:
        await self.app.run_action("find_anywhere")

    async def action_pair_section(self) -> None:
        await self.app.run_action("pair")

    async def action_export_all(self) -> None:
        await errands.export_all(self.app, self.festival)

    async def action_set_for_all(self) -> None:
        await errands.set_for_all(self.app, self.festival)

    async def action_import_again(self) -> None:
        if account := await errands.enter_list(self.app, self.festival):
            self.app.push_screen(page_of_notes(tr("What was imported"), account))
