"""Lines of styled text, and a Line API widget that sends the terminal only those that change. Text is never markup."""

from abc import abstractmethod
from collections.abc import Iterable
from textwrap import wrap
from typing import TypeAlias

from rich.cells import chop_cells, set_cell_size
from rich.segment import Segment
from textual import getters
from textual.content import Content
from textual.geometry import Region, Size
from textual.reactive import Reactive
from textual.strip import Strip
from textual.widget import Widget

from touchmove.core.language.text import harmless
from touchmove.core.reports.layout import fitted, width_of
from touchmove.tui.desk import Desk
from touchmove.tui.look import TONE_VARIABLES, spell, tones_of
from touchmove.tui.ordered_input import unpainted

Span: TypeAlias = tuple[str, str]
"""Text, and its tone."""
Line: TypeAlias = list[Span]


def fit(text: str, width: int, align: str = "<") -> str:
    return fitted(spell(text), width, align, spell("…"))


def line_width(line: Iterable[Span]) -> int:
    return sum(width_of(spell(text)) for text, _ in line)


def padded(line: Iterable[Span], width: int, tone: str = "") -> Line:
    """Exactly so wide."""
    exact: Line = []
    for text, own in line:
        text = spell(text)
        width -= width_of(text)
        if width < 0:
            return [*exact, (set_cell_size(text, width + width_of(text)), own)]
        exact.append((text, own))
    return [*exact, (" " * width, tone)] if width else exact


def justified(left: Line, right: Line, width: int, tone: str = "") -> Line:
    """The right part is kept whole."""
    return padded([*padded(left, max(0, width - line_width(right)), tone), *right], width)


def wrapped(text: str, width: int, tone: str = "") -> list[Line]:
    """With a margin of one cell at each side."""
    width = max(4, width - 2)
    lines = (line for part in text.split("\n") for line in wrap(spell(harmless(part)), width) or [""])
    return [
        [(f" {piece}", tone)] for line in lines for piece in ([line] if line.isascii() else chop_cells(line, width))
    ]


def content(*spans: Span) -> Content:
    """For Textual's own widgets."""
    styles = {tone: f"${variable}" for tone, variable in TONE_VARIABLES.items()}
    styles |= {"": "", "strong": "bold", "title": "bold $text-primary", "muted": "$foreground 70%"}  # not translated
    safe = (("\n".join(map(harmless, text.split("\n"))), tone) for text, tone in spans)
    return Content.assemble(*((spell(text), styles[tone]) for text, tone in safe))


def entitle(widget: Widget, title: str, foot: str = "") -> None:
    """Setting a border's title repaints the whole widget, so one that stands is left alone."""
    top, bottom = content((title, "")), content((foot, ""))
    if (widget.border_title or "") != top.markup:
        widget.border_title = top if title else None
    if (widget.border_subtitle or "") != bottom.markup:
        widget.border_subtitle = bottom if foot else None


class Lines(Widget):
    app = getters.app(Desk)
    virtual_size = Reactive(Size(0, 0), layout=False)  # it never scrolls, so a new size needs no second layout

    def __init__(self, id: str | None = None, classes: str | None = None) -> None:
        super().__init__(id=id, classes=classes)
        self._lines: list[Line] = []
        self._painted_for: tuple[Size, str] | None = None

    @abstractmethod
    def lines(self, width: int, height: int) -> list[Line]: ...

    def repaint(self) -> None:
        size = self.size
        if self._painted_for != (size, self.app.theme):
            self._painted_for = None
            self.refresh()
            return
        old, self._lines = self._lines, self._laid_out(size)
        if changed := [Region(0, y, size.width, 1) for y, line in enumerate(self._lines) if line != old[y]]:
            self.refresh(*changed)

    def render_lines(self, crop: Region) -> list[Strip]:
        if blank := unpainted(self, crop):
            return blank
        size = self.size
        if self._painted_for != (size, self.app.theme):
            self._lines, self._painted_for = self._laid_out(size), (size, self.app.theme)
        return super().render_lines(crop)

    def render_line(self, y: int) -> Strip:
        tones = tones_of(self.app.current_theme)
        line = padded(self._lines[y] if y < len(self._lines) else [], self.size.width)
        return Strip(Segment(text, tones[tone]) for text, tone in line if text).simplify()

    def _laid_out(self, size: Size) -> list[Line]:
        lines = self.lines(*size)[: size.height] if size else []
        return lines + [[]] * (size.height - len(lines))
