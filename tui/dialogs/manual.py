"""The manual, which is installed with the program."""

import re
from importlib.resources import files

from textual.app import ComposeResult
from textual.containers import VerticalScroll
from textual.widgets import Markdown

from touchmove.core.language.messages import language_now, mark, tr
from touchmove.tui.bindings import key
from touchmove.tui.desk import Desk
from touchmove.tui.dialogs.menu import Item, choose
from touchmove.tui.look import spell
from touchmove.tui.widgets.view import View


def pages() -> dict[str, str]:
    found = (page for page in files("touchmove.docs").iterdir() if page.name.endswith(".md"))
    return {page.name.removesuffix(".md"): page.read_text("utf-8") for page in sorted(found, key=str)}


async def read_manual(desk: Desk, first: str) -> None:
    items = [Item(text.partition("\n")[0].removeprefix("# "), name) for name, text in pages().items()]
    own_start = f"start-{language_now().code}"  # not translated
    items.sort(key=lambda item: (item.value != own_start, item.value != first))
    page = await choose(desk, tr("The manual"), items)
    while True:
        page = await desk.ask(Manual(pages()[page]))


class Manual(View[str]):
    """Answers with the page that a link leads to."""

    heading = mark("In the manual")
    BINDINGS = [
        key("down,j", "down", mark("Down"), mark("Scroll"), first=True),
        key("up,k", "up", mark("Up"), first=True),
        key("pagedown,space", "page_down", mark("A page down"), first=True),
        key("pageup", "page_up", mark("A page up"), first=True),
        key("escape,enter,q", "close_page", mark("Close the page"), mark("Back")),
    ]

    def __init__(self, text: str) -> None:
        super().__init__()
        without_pictures = re.sub(r"(?m)^!\[.*\n", "", text)
        self.text = VerticalScroll(Markdown(spell(without_pictures), open_links=False), classes="framed")

    def body(self) -> ComposeResult:
        yield self.text

    def on_markdown_link_clicked(self, link: Markdown.LinkClicked) -> None:
        if (page := link.href.partition(".md")[0]) in pages():
            self.dismiss(page)

    def action_down(self) -> None:
        self.text.scroll_down(animate=False)

    def action_up(self) -> None:
        self.text.scroll_up(animate=False)

    def action_page_down(self) -> None:
        self.text.scroll_page_down(animate=False)

    def action_page_up(self) -> None:
        self.text.scroll_page_up(animate=False)

    def action_close_page(self) -> None:
        self.dismiss()
