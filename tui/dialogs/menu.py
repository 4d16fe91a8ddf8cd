"""A choice from a list, by an item's own key or by typing part of it."""

from collections.abc import Awaitable, Callable, Sequence
from typing import Generic, NamedTuple, TypeAlias, TypeVar

from textual.app import ComposeResult
from textual.containers import Vertical
from textual.widgets import OptionList, Static
from textual.widgets.option_list import Option

from touchmove.core.language.messages import mark, tr, trn
from touchmove.core.model.errors import Refused
from touchmove.core.players.finding import answers_to, closeness
from touchmove.tui.bindings import fixed_key, unless
from touchmove.tui.desk import Desk
from touchmove.tui.widgets.lines import content, entitle, fit, line_width
from touchmove.tui.widgets.view import BoxedDialog

Value = TypeVar("Value")
Errand: TypeAlias = Callable[[], Awaitable[object]]

_MOST_LISTED = 120  # nobody scrolls through more, and listing a thousand takes several frames


class Item(NamedTuple, Generic[Value]):
    label: str
    value: Value
    detail: str = ""
    key: str = ""
    help: str | Callable[[], str] = ""  # shown while the item is under the cursor
    remove: Errand | None = None


class Menu(BoxedDialog[Item[Value]]):
    heading = mark("In a menu")
    BINDINGS = [
        fixed_key("enter", "choose", mark("Choose; typing narrows the list"), mark("Choose"), first=True),
        fixed_key("delete", "remove", mark("Remove"), mark("Remove")),
        fixed_key("escape", "back", mark("Close the menu"), mark("Back")),
        fixed_key("backspace", "rub_out", mark("Take back a letter")),
    ]

    def __init__(self, title: str, items: Sequence[Item[Value]], cursor: int = 0) -> None:
        super().__init__()
        self.menu_title, self.items, self.filter = title, items, ""
        self.listed: list[int] = []  # the places of the items that fit the filter
        self.box, self.options = Vertical(classes="box"), OptionList(compact=True)
        self.about = Static(id="about") if any(item.help for item in items) else None
        self._list(cursor)

    def body(self) -> ComposeResult:
        with self.box:
            yield self.options
            yield from [self.about] if self.about else []

    def _list(self, cursor: int) -> None:
        """What starts as typed comes first."""
        items, wanted = self.items, self.filter.lower()
        fitting = list(range(len(items)))
        if wanted:
            fitting = [place for place in fitting if answers_to(f"{items[place].label} {items[place].detail}", wanted)]
            fitting.sort(key=lambda place: closeness(items[place].label, wanted))
        self.listed = fitting[:_MOST_LISTED]
        keys = 3 if any(item.key for item in items) else 0
        labels = min(max((line_width([(item.label, "")]) for item in items), default=0), self.app.size.width - 22)
        details = max((line_width([(item.detail, "")]) for item in items), default=0)
        options = [
            Option(
                content((f"{item.key:{keys}}", "title"), (fit(item.label, labels), ""), (f"  {item.detail}", "muted"))
            )
            for item in map(items.__getitem__, self.listed)
        ]
        if unlisted := len(fitting) - len(self.listed):
            more = trn("{count} more: type to narrow", "{count} more: type to narrow", unlisted)
            options.append(Option(content((more, "")), disabled=True))
        self.options.set_options(options or [Option(content((tr("Nothing fits."), "")), disabled=True)])
        self.options.highlighted = min(cursor, len(self.listed) - 1) if self.listed else None
        self.box.styles.width = max(8 + keys + labels + details, len(self.menu_title) + 8, 62 if self.about else 38)
        self.box.styles.height = max(1, len(items)) + (5 if self.about else 2)

    @property
    def item(self) -> Item[Value] | None:
        return None if self.options.highlighted is None else self.items[self.listed[self.options.highlighted]]

    def check_consume_key(self, key: str, character: str | None) -> bool:
        return bool(character and character.isprintable())

    def unbound(self, character: str) -> None:
        keyed = {item.key: item for item in self.items if item.key}
        if not keyed:
            self.filter += character
            self._list(0)
        elif character in keyed:
            self.take(keyed[character])
        elif character != " ":
            raise Refused(tr("The key {key} does nothing in this menu.", key=character))

    def take(self, item: Item[Value]) -> None:
        self.dismiss(item)

    def before_painting(self) -> None:
        is_long = len(self.items) > 9 and not any(item.key for item in self.items)
        hint = tr("type to narrow") if is_long else ""
        entitle(self.box, self.menu_title, tr("find: {text}", text=self.filter) if self.filter else hint)
        if self.about:
            help = self.item.help if self.item else ""
            self.about.update(content((help() if callable(help) else help, "notice")), layout=False)

    def on_option_list_option_selected(self) -> None:
        self.action_choose()

    def action_choose(self) -> None:
        if not self.item:
            raise Refused(tr("nothing here fits '{text}'", text=self.filter))
        self.take(self.item)

    @unless(lambda menu: "" if menu.item and menu.item.remove else tr("this cannot be removed"))
    async def action_remove(self) -> None:
        if self.item and self.item.remove:
            await self.item.remove()

    def action_back(self) -> None:
        self.dismiss()

    def action_rub_out(self) -> None:
        self.filter = self.filter[:-1]
        self._list(0)


class LiveMenu(Menu[Errand]):
    """It stays open, and shows what its items change."""

    def __init__(self, title: str, source: Callable[[], Sequence[Item[Errand]]]) -> None:
        super().__init__(title, source())
        self.source, self._listed_for = source, self.tournament

    def take(self, item: Item[Errand]) -> None:
        self.filter = ""
        self._list(self.items.index(item))
        self.app.start(item.value)

    def catch_up(self) -> None:
        if self._listed_for is not self.tournament:
            self.items, self._listed_for = self.source(), self.tournament
            self._list(self.options.highlighted or 0)


async def choose(desk: Desk, title: str, items: Sequence[Item[Value]], cursor: int = 0) -> Value:
    return (await desk.ask(Menu(title, items, cursor))).value


async def choose_and_do(desk: Desk, title: str, items: Sequence[Item[Errand]]) -> None:
    errand = await choose(desk, title, items)
    await errand()
