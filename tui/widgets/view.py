"""What every screen and dialog has: the header, a body, the messages and the footer."""

from collections.abc import Sequence
from typing import Any, ClassVar, TypeVar

from textual import events, getters
from textual.app import ComposeResult
from textual.containers import VerticalGroup
from textual.filter import LineFilter
from textual.reactive import Reactive
from textual.screen import ModalScreen
from textual.widget import Widget

from touchmove.core.language.messages import mark, tr
from touchmove.core.model.errors import Refused
from touchmove.core.model.records import PlayerKey, Tournament
from touchmove.core.reports.table import Report, Row
from touchmove.tui.bindings import key
from touchmove.tui.desk import Desk
from touchmove.tui.look import Fading
from touchmove.tui.ordered_input import SteadyScreen
from touchmove.tui.widgets.find import Findable, FindLine
from touchmove.tui.widgets.footer import Footer
from touchmove.tui.widgets.header import Header
from touchmove.tui.widgets.lines import Lines
from touchmove.tui.widgets.messages import Messages
from touchmove.tui.widgets.table import TableView
from touchmove.tui.widgets.typing_line import TypingLine

Answer = TypeVar("Answer")

ROOMY = 130
"""From this width on, a screen has a panel beside its table."""


class View(SteadyScreen[Answer], inherit_bindings=False):
    app = getters.app(Desk)
    focused: Reactive[Widget | None] = Reactive(None, repaint=False)  # or Find would send the whole screen, twice
    heading: ClassVar[str] = ""  # marked; over its keys in the help and the manual
    foremost: ClassVar[tuple[str, ...]] = ("find",)  # the actions that a narrow footer keeps
    keeps_caption = True  # what the tabs say of the screen below still holds
    manual_page: ClassVar[str] = "running"

    def __init__(self) -> None:
        super().__init__()
        self.messages = Messages()
        self._styled_for = ""
        self.typing: TypingLine | None = None

    @property
    def tournament(self) -> Tournament:
        return self.app.tournament

    def compose(self) -> ComposeResult:
        self._styled_for = self.app.theme
        yield Header(classes="with-tabs" if self.app.open_event else None)
        yield from self.body()
        yield VerticalGroup(self.messages, *self.status(), id="status")
        yield Footer(self.foremost)

    def on_screen_resume(self, event: events.ScreenResume) -> None:
        """Textual would apply the whole stylesheet again, which only another theme calls for."""
        event.refresh_styles, self._styled_for = self._styled_for != self.app.theme, self.app.theme

    def body(self) -> ComposeResult:
        yield from ()

    def status(self) -> ComposeResult:
        """Between the messages and the footer."""
        yield from [self.typing] if self.typing else []

    def catch_up(self) -> None:
        """After each key and each change from elsewhere, so that the next key acts alike, painted or not."""

    def before_painting(self) -> None:
        """Before painting. Nothing set here may decide what a key does."""

    async def language_changed(self) -> None:
        """For what is worded only once."""

    def repaint(self) -> None:
        self.before_painting()
        self.messages.least = 0 if self.typing and self.typing.display else 1
        for widget in self.walk_children():
            if isinstance(widget, Lines | TypingLine) and widget.display:
                widget.repaint()

    def unbound(self, character: str) -> None:
        """A printable key that nothing is bound to. The keys behind it would act in the wrong place."""
        if character != " ":
            raise Refused(tr("The key {key} does nothing here; ? lists those that do.", key=character))

    def report(self) -> Report | None:
        """What printing this view gives."""
        return None


class Dialog(View[Answer], ModalScreen[Answer]):
    """Of the app's keys only those work in it that help or leave."""


class BoxedDialog(Dialog[Answer]):
    """A box in the middle, over the screen as it fades."""

    DEFAULT_CLASSES = "see-through boxed"  # not translated

    def get_line_filters(self) -> Sequence[LineFilter]:
        return [Fading(self.app.current_theme)]


class Listing(View[Answer]):
    """A table with a cursor, whose rows can be found."""

    heading = mark("In any list of players or boards")
    BINDINGS = [key("/", "find", mark("Find by name, board or number; #12 is always player 12"), mark("Find"))]

    def __init__(self) -> None:
        super().__init__()
        self.rows = TableView(id="rows")
        self.finder = self.typing = FindLine(self.rows, self)

    def body(self) -> ComposeResult:
        yield self.rows

    def players_in(self, row: Row) -> Sequence[PlayerKey]:
        return [row.key] if isinstance(row.key, str) else []

    def findable(self) -> Findable:
        return Findable({row.key: self.players_in(row) for row in self.rows.table.rows})

    def findable_in(self, other: Tournament) -> Findable:
        """The rows that this list would have in another section."""
        return Findable()

    def section_changed(self) -> None:
        self.catch_up()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        """Its keys are about the row under the cursor."""
        return self.focused in (self.rows, None)

    def action_find(self) -> None:
        self.finder.open()


def read_only(view: View[Any] | Lines) -> str:
    return view.app.open_event.why_no_change if view.app.open_event else ""
