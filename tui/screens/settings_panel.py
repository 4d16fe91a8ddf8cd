"""The event's settings in their groups, as a panel of Setup."""

from itertools import groupby

from touchmove.core.language.messages import mark, mark_as, tr
from touchmove.core.model.memo import by_identity
from touchmove.core.model.records import Tournament
from touchmove.core.reports.table import Column, Row, Table, cell
from touchmove.tui.bindings import key, unless
from touchmove.tui.dialogs.menu import Item, choose
from touchmove.tui.dialogs.settings import SettingLine, change_setting, setting_lines
from touchmove.tui.widgets.lines import entitle, fit, line_width
from touchmove.tui.widgets.table import MARGINS, TableView
from touchmove.tui.widgets.view import read_only

_recent_lines = by_identity(setting_lines)


@by_identity
def _table(tournament: Tournament, width: int) -> Table:
    def row(name: str, line: SettingLine) -> Row:
        value = fit(line.value, max(1, width - line_width([(line.label, "")]) - 1), ">")
        return Row((cell(line.label, "faint"), cell(value, "faint" if line.is_fixed else "")), name)

    rows: list[Row] = []
    for group, lines in groupby(_recent_lines(tournament).items(), key=lambda pair: pair[1].group):
        rows += [Row(("", ""))] if rows else []
        rows += [Row((cell(tr(group.value), "accent"), "")), *(row(name, line) for name, line in lines)]
    return Table([Column("", "<"), Column("")], rows, kind="form")


class SettingsPanel(TableView):
    heading = mark("In Setup's settings")
    BINDINGS = [
        key("enter,space", "change_setting", mark("Change the setting"), mark_as("an action", "Change")),
        key("/", "find", mark("Find a setting by its name"), mark("Find")),
        key("tab,escape", "to_players", mark("Back to the players"), mark("Players")),
    ]

    @property
    def settings(self) -> dict[str, SettingLine]:
        return _recent_lines(self.app.tournament)

    def catch_up(self, width: int) -> None:
        self.show(_table(self.app.tournament, width - MARGINS - 2))
        self.move(0 if self.selected else 1)

    def before_painting(self, is_active: bool) -> None:
        """With what the chosen setting means; or, at rest, what the rounds would be."""
        self.has_cursor, self.least_remarks = is_active, 4 if is_active else 0
        if is_active:
            self.remarks = [("", ""), (self.settings[str(self.selected)].help, "notice")]
        else:
            self.remarks = (
                [] if self.app.tournament.rounds else [("", ""), (self.settings["round_count"].help, "faint")]
            )
        entitle(self, tr("Event"), "" if is_active else tr("Tab: all {count}", count=len(self.settings)))

    @unless(read_only)
    async def action_change_setting(self) -> None:
        await change_setting(self.app, str(self.selected))

    @unless(read_only)
    async def action_find(self) -> None:
        items = [Item(line.label, name, line.value, help=line.help) for name, line in self.settings.items()]
        self.select(await choose(self.app, tr("Settings"), items))
        await self.action_change_setting()

    def action_to_players(self) -> None:
        self.screen.set_focus(self.screen.query_one("#rows"))
