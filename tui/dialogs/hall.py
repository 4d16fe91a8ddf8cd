"""The live site, from the console: starting it, its address as a QR code, and the badges."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from textual.app import ComposeResult
from textual.containers import Horizontal
from textual.widgets import Static

from touchmove.core.language.messages import mark, tr
from touchmove.core.model.errors import Refused
from touchmove.core.model.records import PlayerKey, Tournament
from touchmove.core.model.typed import whole_number
from touchmove.core.reports.site.reporting import badge_holders, code_as_text
from touchmove.core.storage.private import PrivateFolder
from touchmove.core.storage.reporting import write_badges
from touchmove.tui.bindings import key, unless
from touchmove.tui.desk import Desk
from touchmove.tui.dialogs.menu import Item, choose
from touchmove.tui.dialogs.prompt import ask_text
from touchmove.tui.hall import USUAL_PORT
from touchmove.tui.hall.helpers import Helper
from touchmove.tui.look import lacks_signs
from touchmove.tui.widgets.lines import content
from touchmove.tui.widgets.view import View


class Serving(NamedTuple):
    helper: Helper
    address: str
    takes_reports: bool


async def start_serving(desk: Desk) -> Serving:
    async def on_port(text: str) -> Serving:
        helper = Helper("serve", path, whole_number(text, tr("the port"), 1, 65535), *options)
        try:
            return Serving(
                helper, await desk.work(tr("Starting the site"), lambda _: helper.answer(), False), "reports" in options
            )
        except Refused:
            helper.stop()
            raise

    items: list[Item[tuple[str, ...]]] = [
        Item(tr("This machine alone"), (), tr("for a screen, or a tunnel"), "m"),
        Item(tr("The hall's network"), ("lan",), tr("phones can read it"), "n"),
        Item(tr("The network, with reports"), ("lan", "reports"), tr("by the players' badges"), "r"),
    ]
    options: tuple[str, ...] = await choose(desk, tr("Serve the site to"), items)
    path = desk.festival.folder if desk.festival else desk.required_event.path
    try:
        return await on_port(str(USUAL_PORT))
    except Refused as error:
        desk.refuse(str(error))
    return await ask_text(desk, tr("Another port"), on_port, help=desk.bursts.notice)


def _no_reports(page: "HallPage") -> str:
    return "" if page.serving.takes_reports else tr("the site was started without reports")


class HallPage(View[None]):
    heading = mark("The live site")
    manual_page = "hall"
    keeps_caption = False
    BINDINGS = [
        key("escape,enter,q", "close_page", mark("Close the page"), mark("Back")),
        key("b", "badges", mark("Write everybody's badge, to print"), mark("Badges")),
        key("r", "revoke_badge", mark("Revoke a player's badge, and write a new one"), mark("Revoke")),
        key("x", "stop_serving", mark("Stop serving"), mark("Stop")),
    ]

    def __init__(self, serving: Serving) -> None:
        super().__init__()
        self.serving = serving

    def body(self) -> ComposeResult:
        address = self.serving.address
        lines = [
            (f"{address}\n\n", "title"),
            (f"{tr('The code to print:')}\n{address}poster.html\n\n", ""),
            (f"{tr('The big screen:')}\n{address}screen.html\n\n", ""),
            (tr("It runs for as long as this console. In tmux, `touchmove serve` outlasts a dropped link."), "faint"),
        ]
        with Horizontal(id="hall"):
            if not lacks_signs():
                yield Static("\n".join(code_as_text(address)), id="code", markup=False)
            yield Static(content(*lines), id="addresses")

    def action_close_page(self) -> None:
        self.dismiss()

    async def _write(self, people: Mapping[Path, tuple[Tournament, Sequence[PlayerKey]]]) -> None:
        source, address = self.app.required_event.path, self.serving.address
        written = await self.app.work(tr("Drawing the codes"), lambda _: write_badges(source, people, address))
        self.app.say(tr("Wrote {file}", file=written), "good")

    @unless(_no_reports)
    async def action_badges(self) -> None:
        await self._write({each.path: (each.tournament, badge_holders(each.tournament)) for each in self.app.sections})

    @unless(_no_reports)
    async def action_revoke_badge(self) -> None:
        tournament, path = self.tournament, self.app.required_event.path
        items = [Item(tournament.name(each), each) for each in badge_holders(tournament)]
        player = await choose(self.app, tr("Revoke the badge of"), items)
        PrivateFolder(path).revoke([player])
        await self._write({path: (tournament, [player])})

    async def action_stop_serving(self) -> None:
        await self.app.work(tr("Stopping the site"), lambda _: self.serving.helper.stop(), False)
        self.app.say(tr("The site is no longer served."))
        self.dismiss()
