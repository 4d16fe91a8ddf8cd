"""A question to be answered yes or no."""

from textual.app import ComposeResult
from textual.containers import Vertical, VerticalScroll
from textual.widgets import Static

from touchmove.core.language.messages import mark, mark_as, tr
from touchmove.tui.bindings import fixed_key
from touchmove.tui.desk import Cancelled, Desk
from touchmove.tui.widgets.lines import content, entitle, line_width
from touchmove.tui.widgets.view import BoxedDialog

_NO = mark_as("an answer", "No")


class Ask(BoxedDialog[bool]):
    heading = mark("In a question")
    BINDINGS = [
        fixed_key("y", "yes", mark("Agree"), mark("Yes")),
        fixed_key("n,escape", "no", mark("Leave things as they are"), _NO),
        fixed_key("enter", "enter", mark("Agree, unless other keys were typed at the question")),
    ]

    def __init__(self, question: str, title: str = "") -> None:
        super().__init__()
        self.question = question
        self.has_strays = False
        self.answers = Static(id="answers")
        self.box = Vertical(classes="box")
        entitle(self.box, title or tr("Confirm"))

    def body(self) -> ComposeResult:
        """A long question scrolls, and its last line stays in view."""
        facts, _, last_line = self.question.rpartition("\n")
        widest = max(line_width([(line, "")]) for line in self.question.split("\n"))
        self.box.styles.width = max(44, min(widest, 90)) + 6
        with self.box:
            if facts:
                yield VerticalScroll(Static(content((facts, ""))))
            yield Static(content((last_line, "strong" if facts else "")))
            yield self.answers

    def on_mount(self) -> None:
        self.app.bursts.stop(answers=("y", "n", "escape"))

    def check_consume_key(self, key: str, character: str | None) -> bool:
        return bool(character and character.isprintable())

    def unbound(self, character: str) -> None:
        """It was not meant for this question, and an Enter behind it must not answer."""
        self.has_strays = True
        self.app.bursts.stop()

    def catch_up(self) -> None:
        self.has_strays = self.has_strays or bool(self.app.bursts.dropped)

    def before_painting(self) -> None:
        answers = [("y", "title"), (f" {tr('Yes')}   ", ""), ("n", "title"), (f" {tr(_NO)}", "")]
        if self.has_strays:
            answers.append((f"\n{tr('The other keys typed did nothing.')}", "notice"))
        if self.answers.content != content(*answers):
            self.answers.update(content(*answers))

    def action_yes(self) -> None:
        self.dismiss(True)

    def action_no(self) -> None:
        self.dismiss(False)

    def action_enter(self) -> None:
        if self.has_strays:
            self.app.bursts.stop()
        else:
            self.dismiss(True)


async def confirm(desk: Desk, question: str, title: str = "") -> None:
    """A no ends the errand."""
    if not await desk.ask(Ask(question, title)):
        desk.say(tr("Nothing was changed."))
        raise Cancelled
