"""A question to be answered yes or no."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from touchmove.tui.keys import key
from touchmove.tui.paint import Line, boxed, line_width, over, wrapped
from touchmove.tui.pane import Pane

if TYPE_CHECKING:
    from touchmove.tui.console import Console


class Ask(Pane):
    title = "In a question"
    takes_text = True

    def __init__(
        self, console: "Console", question: str, agree: Callable[[], object], heading: str = "Confirm"
    ) -> None:
        super().__init__(console)
        self.question, self.agree, self.heading = question, agree, heading
        self.strays = False

    def typed(self, text: str) -> None:
        """Keys typed ahead were not meant for this question, and an Enter among them must not answer it."""
        self.strays = True

    def _is_typed_ahead(self) -> bool:
        return self.strays and self.console.in_burst

    @key("y", "Yes", "Agree")
    def yes(self) -> None:
        if self._is_typed_ahead():
            return
        self.close()
        self.agree()

    @key("n escape", "No", "Leave things as they are")
    def no(self) -> None:
        if self._is_typed_ahead():
            return
        self.close()
        self.console.say("Nothing was changed.")

    @key("enter", "", "Agree, unless other keys were typed at the question")
    def enter(self) -> None:
        if not self.strays:
            self.yes()

    def paint(self, under: list[Line], width: int, height: int) -> list[Line]:
        lines = wrapped(self.question, min(width - 8, 90), indent="  ")
        if len(lines) > (room := max(3, height - 6)):
            lines[room - 2 : -1] = [[("  …", "faint")]]
        answers: Line = [("  y", "title"), (" Yes   ", ""), ("n", "title"), (" No", "")]
        answers += [("   The other keys typed did nothing.", "notice")] * self.strays
        lines = [[], *lines, [], answers]
        inner = min(width - 2, max(44, *map(line_width, lines)) + 2)
        return over(under, boxed(lines, inner + 2, len(lines) + 2, self.heading), width)
