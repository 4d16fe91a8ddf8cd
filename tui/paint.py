"""Lines of styled text, and ways to put them together. Text is never markup."""

from collections.abc import Iterable, Sequence
from textwrap import wrap
from typing import TypeAlias

from rich.cells import chop_cells, set_cell_size, split_text

from touchmove.core.language.text import harmless
from touchmove.core.reports.layout import fitted, width_of
from touchmove.tui.look import spell

Span: TypeAlias = tuple[str, str]
"""Text, and the name of its style."""
Line: TypeAlias = list[Span]


def fit(text: str, width: int, align: str = "<") -> str:
    return fitted(spell(text), width, align, spell("…"))


def line_width(line: Iterable[Span]) -> int:
    return sum(width_of(spell(text)) for text, _ in line)


def padded(line: Iterable[Span], width: int, style: str = "") -> Line:
    """Exactly so wide."""
    exact: Line = []
    for text, own in line:
        text = spell(text)
        width -= width_of(text)
        if width < 0:
            return [*exact, (set_cell_size(text, width + width_of(text)), own)]
        exact.append((text, own))
    return [*exact, (" " * width, style)] if width else exact


def justified(left: Line, right: Line, width: int, style: str = "") -> Line:
    """The right part is kept whole."""
    return padded([*padded(left, max(0, width - line_width(right)), style), *right], width)


def block(lines: Sequence[Line], width: int, height: int) -> list[Line]:
    return [padded(line, width) for line in lines[:height]] + [[(" " * width, "")]] * (height - len(lines))


def wrapped(text: str, width: int, style: str = "", indent: str = "") -> list[Line]:
    width = max(4, width - len(indent))
    lines = (line for part in text.split("\n") for line in wrap(spell(harmless(part)), width) or [""])
    return [
        [(indent + piece, style)] for line in lines for piece in ([line] if line.isascii() else chop_cells(line, width))
    ]


def beside(*columns: Sequence[Line]) -> list[Line]:
    return [[span for line in lines for span in line] for lines in zip(*columns)]


def boxed(
    lines: Sequence[Line], width: int, height: int, title: str, active: bool = True, foot: str = ""
) -> list[Line]:
    edge, inner = "accent" if active else "line", max(0, width - 2)

    def rule(left: str, label: str, style: str, right: str) -> Line:
        text = f" {fit(label, min(width_of(spell(label)), max(1, inner - 3)))} " if label else ""
        return padded([(f"{left}─", edge), (text, style), ("─" * (inner - 1 - width_of(text)) + right, edge)], width)

    sides = [[(spell("│"), edge), *line, (spell("│"), edge)] for line in block(lines, inner, max(0, height - 2))]
    return [rule("╭", title, "title" if active else "faint", "╮"), *sides, rule("╰", foot, "faint", "╯")]


def over(under: list[Line], top: Sequence[Line], width: int) -> list[Line]:
    """Centre something on lines that fade behind it."""
    left = max(0, (width - line_width(top[0])) // 2)
    first = max(0, (len(under) - len(top)) * 2 // 5)
    lines = []
    for index, line in enumerate(under):
        text = "".join(text for text, _ in line)
        if 0 <= index - first < len(top):
            middle = top[index - first]
            if left <= 2:  # a sliver at each side is only clutter
                text = ""
            after = split_text(text.ljust(width), left + line_width(middle))[1]
            lines.append(padded([(set_cell_size(text, left), "line"), *middle, (after, "line")], width))
        else:
            lines.append([(text, "line")])
    return lines


def progress_bar(done: int, total: int, width: int) -> Line:
    filled = width * done // max(total, 1)
    return [("█" * filled, "accent"), ("░" * (width - filled), "line")]
