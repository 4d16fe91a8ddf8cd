"""Colours and signs, for whatever the terminal can show."""

import os
from functools import lru_cache

from rich.style import Style

from touchmove.tui.plain import in_ascii, locale_is_ascii

THEMES = ("dark", "light", "terminal")

# Text, background, then the colours of the tones and the bars, from the 256 that terminals share.
_COLOURS = {
    "dark": {"text": 252, "back": 234, "strong": 231, "faint": 245, "good": 114, "bad": 210, "notice": 221}
    | {"accent": 75, "line": 240, "bar": 236, "cursor": 24, "on cursor": 231},
    "light": {"text": 236, "back": 231, "strong": 16, "faint": 242, "good": 28, "bad": 160, "notice": 130}
    | {"accent": 25, "line": 249, "bar": 254, "cursor": 153, "on cursor": 16},
}
# The terminal's own sixteen colours. Each style still reads when NO_COLOR takes them away.
_SIXTEEN = {
    "": "none",
    "strong": "bold",
    "faint": "none",
    "good": "green",
    "bad": "red",
    "notice": "yellow",
    "accent": "cyan",
    "line": "none",
    "title": "bold cyan",
    "bar": "reverse",
    "bar strong": "bold reverse",
    "bar good": "reverse",
    "bar notice": "bold reverse",
    "bar faint": "reverse",
    "bar key": "bold reverse",
    "alarm": "bold bright_white on red",
    "tab": "bold cyan",
    "cursor": "reverse",
    "picked": "bold underline",
}
_CONSOLE_FONT = str.maketrans({"✓": "x", "╭": "┌", "╮": "┐", "╰": "└", "╯": "┘"})


def styles(theme: str, few_colours: bool) -> dict[str, Style]:
    if few_colours or theme not in _COLOURS:
        return {name: Style.parse(style) for name, style in _SIXTEEN.items()}
    colour = {name: f"color({number})" for name, number in _COLOURS[theme].items()}

    def style(text: str, back: str = "back", bold: bool = False) -> Style:
        return Style(color=colour[text], bgcolor=colour[back], bold=bold or None)

    return {name: style(name) for name in ("faint", "good", "bad", "notice", "accent", "line")} | {
        "": style("text"),
        "strong": style("strong", bold=True),
        "title": style("accent", bold=True),
        "bar": style("text", "bar"),
        "bar strong": style("strong", "bar", bold=True),
        "bar good": style("good", "bar"),
        "bar notice": style("notice", "bar"),
        "bar faint": style("faint", "bar"),
        "bar key": style("accent", "bar", bold=True),
        "alarm": style("back", "bad", bold=True),
        "tab": style("back", "accent", bold=True),
        "cursor": style("on cursor", "cursor"),
        "picked": style("back", "notice", bold=True),
    }


@lru_cache(maxsize=65536)
def _respelled(text: str) -> str:
    if locale_is_ascii():
        return in_ascii(text)
    return text.translate(_CONSOLE_FONT) if os.environ.get("TERM") == "linux" else text


def spell(text: str) -> str:
    """Text in the signs that this terminal has. Measure it only after this."""
    return text if text.isascii() else _respelled(text)
