"""A choice from a list, by an item's own key or by typing part of it."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, NamedTuple

from touchmove.core.model.errors import Refused
from touchmove.core.players.finding import answers_to, closeness
from touchmove.core.reports.layout import width_of
from touchmove.tui.keys import key
from touchmove.tui.look import spell
from touchmove.tui.paint import Line, boxed, fit, over, wrapped
from touchmove.tui.pane import Pane

if TYPE_CHECKING:
    from touchmove.tui.console import Console


class Item(NamedTuple):
    label: str
    take: Callable[[], object]
    detail: str = ""
    key: str = ""
    help: str | Callable[[], str] = ""  # shown while the item is under the cursor
    remove: Callable[[], object] | None = None


class Menu(Pane):
    """Given a function for its items, it stays open and shows what they change."""

    title = "In a menu"
    takes_text = True

    def __init__(
        self,
        console: "Console",
        heading: str,
        items: Sequence[Item] | Callable[[], Sequence[Item]],
        cursor: int = 0,
    ) -> None:
        super().__init__(console)
        self.heading, self.source, self.cursor = heading, items, cursor
        self.filter, self.top = "", 0

    @property
    def every_item(self) -> Sequence[Item]:
        return self.source() if callable(self.source) else self.source

    @property
    def items(self) -> Sequence[Item]:
        every = self.every_item
        return [every[place] for place in self._fitting(every)]

    def _fitting(self, every: Sequence[Item]) -> Sequence[int]:
        """The places of the items that fit the filter. What starts as typed comes first."""
        if not self.filter:
            return range(len(every))
        wanted = self.filter.lower()
        places = [place for place, item in enumerate(every) if answers_to(f"{item.label} {item.detail}", wanted)]
        return sorted(places, key=lambda place: closeness(every[place].label, wanted))

    @property
    def item(self) -> Item | None:
        items = self.items
        return items[min(self.cursor, len(items) - 1)] if items else None

    def typed(self, text: str) -> None:
        keyed = {item.key: place for place, item in enumerate(self.every_item) if item.key}
        if not keyed:
            self.filter, self.cursor = self.filter + text, 0
        elif text in keyed:
            self._take(keyed[text])
        else:
            super().typed(text)

    def catch_up(self) -> None:
        self.cursor = max(0, min(self.cursor, len(self.items) - 1))

    def _take(self, place: int) -> None:
        item = self.every_item[place]
        if callable(self.source):
            self.filter, self.cursor = "", place
        else:
            self.close()
        item.take()

    @key("enter", "Choose", "Choose; typing narrows the list")
    def choose(self) -> None:
        if not (places := self._fitting(self.every_item)):
            raise Refused(f"nothing here fits '{self.filter}'")
        self._take(places[min(self.cursor, len(places) - 1)])

    @key(
        "delete",
        "Remove",
        "Remove",
        lambda menu: "" if menu.item and menu.item.remove else "this cannot be removed",
    )
    def remove(self) -> None:
        if (item := self.item) and item.remove:
            item.remove()

    @key("escape", "Back", "Close the menu")
    def back(self) -> None:
        self.close()

    @key("backspace", "", "Take back a letter")
    def backspace(self) -> None:
        self.filter = self.filter[:-1]

    @key("up", "", "Up")
    def up(self) -> None:
        self.cursor = max(0, self.cursor - 1)

    @key("down", "", "Down")
    def down(self) -> None:
        self.cursor = min(len(self.items) - 1, self.cursor + 1)

    @key("pageup", "", "Ten up")
    def page_up(self) -> None:
        self.cursor = max(0, self.cursor - 10)

    @key("pagedown", "", "Ten down")
    def page_down(self) -> None:
        self.cursor = min(len(self.items) - 1, self.cursor + 10)

    def paint(self, under: list[Line], width: int, height: int) -> list[Line]:
        every, items, chosen = self.every_item, self.items, self.item
        keys = 3 if any(item.key for item in every) else 0
        labels = min(max((width_of(spell(item.label)) for item in every), default=0), width - 22)
        details = max((width_of(spell(item.detail)) for item in every), default=0)
        has_help = any(item.help for item in every)
        inner = min(width - 4, max(5 + keys + labels + details, len(self.heading) + 6, 60 if has_help else 36))
        help_height = 3 if has_help else 0
        page = max(1, min(len(every), height - 2 - help_height))
        self.top = max(0, min(self.cursor, max(self.top, self.cursor - page + 1)))
        lines: list[Line] = []
        for index, item in enumerate(items[self.top : self.top + page], self.top):
            here = "cursor" if index == self.cursor else ""
            lines.append(
                [
                    (f"{'>' if here else ' '} {item.key:{keys}}", here or "title"),
                    (fit(item.label, labels), here),
                    (f"  {fit(item.detail, max(0, inner - 4 - keys - labels))}", here or "faint"),
                ]
            )
        if not items:
            lines.append([("  Nothing fits.", "faint")])
        if chosen and chosen.help:
            help = chosen.help() if callable(chosen.help) else chosen.help
            lines += [[]] * (page + 1 - len(lines)) + wrapped(help, inner - 1, "notice", "  ")
        hint = "type to narrow" if len(every) > 9 and not keys else ""
        foot = f"find: {self.filter}" if self.filter else hint
        return over(under, boxed(lines, inner + 2, page + 2 + help_height, self.heading, foot=foot), width)
