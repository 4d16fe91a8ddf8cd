"""Help: the keys of the screen in view, read off its bindings, and the way to the manual."""

from collections.abc import Iterable
from typing import Any

from textual.screen import Screen

from touchmove.core.language.messages import mark, tr
from touchmove.core.reports.table import Column, Report, Row, Table, name_column, paragraph
from touchmove.tui.bindings import InForce, in_force, key, spelled
from touchmove.tui.desk import Desk
from touchmove.tui.dialogs.page import Page


def keys_table(title: str, keys: Iterable[InForce]) -> Table:
    """A key that does not work now stays listed; pressing it says why."""
    rows = [
        Row((spelled(each.keys) or "ctrl+p", tr(each.binding.tooltip)), tone="faint" if each.objection else "")
        for each in keys
    ]
    return Table([Column("", "<", "accent", least=13), name_column("")], rows, title)


class Help(Page):
    heading = mark("In the help")
    BINDINGS = [key("m", "manual", mark("The manual, at the page for this screen"), mark("Manual"))]

    def __init__(self, desk: Desk, about: Screen[Any]) -> None:
        every = list(in_force(about, desk.keymap))
        nodes = sorted({each.node: None for each in every}, key=lambda node: node is not about)
        how = tr("Players in Setup, p pairs, a key for each result, then the standings. Every change is saved at once.")
        tables = [keys_table(tr(getattr(node, "heading", "")), (e for e in every if e.node is node)) for node in nodes]
        super().__init__(lambda: Report(tr("Keys"), [paragraph("", how, tr("m opens the manual.")), *tables]))
        self.page = getattr(about, "manual_page", "running")

    async def action_manual(self) -> None:
        from touchmove.tui.dialogs.manual import read_manual  # Markdown is slow to import

        await read_manual(self.app, self.page)
