"""Help and the palette, both read off the bindings."""

from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING

from touchmove.core.reports.table import Column, Report, Row, Table, name_column, paragraph
from touchmove.tui.keys import Binding, bindings_of
from touchmove.tui.pane import Pane
from touchmove.tui.widgets.menu import Item, Menu
from touchmove.tui.widgets.page import Page

if TYPE_CHECKING:
    from touchmove.tui.console import Console

_HOW = "Players in Setup, p pairs, a key for each result, then the standings. Every change is saved at once."


class Help(Page):
    title = "Help"


def _keys(pane: Pane, bindings: Sequence[Binding]) -> Table:
    """A key that does not work now stays listed; pressing it says why."""
    rows = [Row((b.spelled or "ctrl+p", b.help), tone="faint" if b.objection(pane) else "") for b in bindings if b.help]
    return Table([Column("", "<", "accent", least=13), name_column("")], rows, pane.title)


def open_help(console: "Console") -> None:
    top = console.top
    if isinstance(top, Help):
        top.close()
        return
    tables = [
        paragraph("", _HOW),
        _keys(top, top.bindings()),
        _keys(console.anywhere, console.anywhere.bindings()),
    ]
    console.open(Help(console, Report("Keys", tables)))


def open_palette(console: "Console") -> None:
    """What works here comes first, then the other screens' actions, which go there."""
    while console.top.takes_text:
        console.top.close()

    def elsewhere(screen: Pane, binding: Binding) -> None:
        console.go(next(own for own in console.screens if own is screen))
        console.trigger(screen, binding)

    actions: dict[str, tuple[Binding, Item]] = {}  # no line is listed twice
    for pane, binding in console.bindings():
        take = partial(console.trigger, pane, binding)
        actions[binding.help] = binding, Item(binding.help, take, binding.spelled, help=binding.objection(pane))
    for screen in console.screens:
        for binding in bindings_of(type(screen)):  # never a result, whose board the arbiter cannot see
            item = Item(binding.help, partial(elsewhere, screen, binding), f"{screen.title}: {binding.spelled}")
            actions.setdefault(binding.help, (binding, item))
    settings = console.setup.settings.items() if console.open_event and not console.open_event.read_only else []
    # Moving the cursor and entering a result come last: neither should be what a stray Enter does.
    every = [
        *(item for binding, item in actions.values() if not binding.is_everyday),
        *(item._replace(label=f"Setting: {item.label}") for item in settings),
        *(item for binding, item in actions.values() if binding.is_everyday),
    ]
    console.open(Menu(console, "Palette", [item for item in every if item.label]))
