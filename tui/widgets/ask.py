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
    answers = ("y", "n", "escape")

    def __init__(
        self,
        console: "Console",
        question: str,
        agree: Callable[[], object],
        heading: str = "Confirm",
        decline: Callable[[], object] | None = None,
    ) -> None:
        super().__init__(console)
        self.question, self.agree, self.heading, self.decline = question, agree, heading, decline
        self.strays = False

    def typed(self, text: str) -> None:
        """It was not meant for this question, and an Enter behind it must not answer."""
        self.strays = True
        self.console.bursts.stop()

    def catch_up(self) -> None:
        self.strays = self.strays or bool(self.console.bursts.dropped)

    @key("y", "Yes", "Agree")
    def yes(self) -> None:
        self.close()
        self.agree()

    @key("n escape", "No", "Leave things as they are")
    def no(self) -> None:
        self.close()
        self.console.say("Nothing was changed.")
        if self.decline:
            self.decline()

    @key("enter", "", "Agree, unless other keys were typed at the question")
    def enter(self) -> None:
        if self.strays:
            self.console.bursts.stop()
        else:
            self.yes()

    def paint(self, under: list[Line], width: int, height: int) -> list[Line]:
        lines = wrapped(self.question, min(width - 8, 90), indent="  ")
        if len(lines) > (room := max(3, height - 6)):
            lines[room - 2 : -1] = [[("  …", "faint")]]
        answers: Line = [("  y", "title"), (" Yes   ", ""), ("n", "title"), (" No", "")]
        if self.strays:
            answers.append(("   The other keys typed did nothing.", "notice"))
        lines = [[], *lines, [], answers]
        inner = min(width - 2, max(44, *map(line_width, lines)) + 2)
        return over(under, boxed(lines, inner + 2, len(lines) + 2, self.heading), width)
