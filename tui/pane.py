"""What screens and dialogs have in common."""

from typing import TYPE_CHECKING, ClassVar

from touchmove.core.model.errors import Refused
from touchmove.core.model.records import Tournament
from touchmove.core.reports.table import Report
from touchmove.tui.keys import Binding, bindings_of
from touchmove.tui.paint import Line

if TYPE_CHECKING:
    from touchmove.tui.console import Console


class Pane:
    """State, keys that change it, and a way to paint it. The console gives each key to the pane on top."""

    title = ""
    takes_text = False  # every printable key is text
    foremost: tuple[str, ...] = ("/",)  # the keys that a narrow footer keeps
    keeps_caption = True  # what the tabs say of the screen below still holds
    answers: tuple[str, ...] = ()  # if any, it is a question: opening it stops a burst
    modal = True  # no key of the whole console works but those that leave

    _bindings: ClassVar[list[Binding]] = []

    def __init_subclass__(cls) -> None:
        cls._bindings = bindings_of(cls)

    def __init__(self, console: "Console") -> None:
        self.console = console

    @property
    def tournament(self) -> Tournament:
        return self.console.tournament

    def bindings(self) -> list[Binding]:
        return self._bindings

    def typed(self, text: str) -> None:
        """A printable key that nothing is bound to. The keys behind it would act in the wrong place."""
        if text != " ":
            raise Refused(f"The key {text} does nothing here; ? lists those that do.")

    def catch_up(self) -> None:
        """After each key and each change from elsewhere, so that the next key acts alike, painted or not."""

    def pasted(self, text: str) -> None:
        """Never taken for keys."""

    def paint(self, under: list[Line], width: int, height: int) -> list[Line]:
        """The body of the screen with this pane in it."""
        return under

    def status_line(self, width: int) -> Line | None:
        """In place of the console's message."""
        return None

    def report(self) -> Report | None:
        """What printing this view gives."""
        return None

    def close(self) -> None:
        if self in self.console.layers:
            del self.console.layers[self.console.layers.index(self) :]
