"""Colours and signs, for whatever the terminal can show."""

import os
from collections.abc import Mapping
from functools import lru_cache

from rich.cells import cell_len, set_cell_size
from rich.segment import Segment
from rich.style import Style
from textual.color import Color
from textual.filter import LineFilter
from textual.theme import Theme

from touchmove.tui.plain import in_ascii, locale_is_ascii


def _own_theme(name: str, colours: str, is_dark: bool) -> Theme:
    """The colours are among the 256 that terminals share."""
    text, back, strong, faint, good, bad, notice, accent, line, bar, cursor = colours.split()
    variables = {
        "text": strong,
        "foreground-muted": faint,
        "text-primary": accent,
        "text-success": good,
        "text-warning": notice,
        "text-error": bad,
        "border": accent,
        "foreground-disabled": line,
        "block-cursor-foreground": strong,
        "block-cursor-background": cursor,
        "block-cursor-text-style": "none",
        "input-cursor-foreground": back,
        "input-cursor-background": notice,
        "input-selection-background": cursor,
    }
    return Theme(
        name, accent, None, notice, bad, good, accent, text, back, back, bar, None, is_dark, variables=variables
    )


TERMINAL = Theme(
    "terminal",
    primary="ansi_cyan",
    warning="ansi_yellow",
    error="ansi_red",
    success="ansi_green",
    foreground="ansi_default",
    background="ansi_default",
    variables=dict.fromkeys(["ansi-background", "ansi-foreground", "text-muted", "foreground-muted"], "ansi_default")
    | {"foreground-disabled": "ansi_default", "border": "ansi_cyan"},
    ansi=True,
)
THEMES = (
    _own_theme("dark", "#d0d0d0 #1c1c1c #ffffff #8a8a8a #87d787 #ff8787 #ffd75f #5fafff #585858 #303030 #005f87", True),
    _own_theme(
        "light", "#303030 #ffffff #000000 #6c6c6c #008700 #d70000 #af5f00 #005faf #b2b2b2 #e4e4e4 #afd7ff", False
    ),
    TERMINAL,
)

# The terminal's own sixteen colours. Each style still reads when NO_COLOR takes them away.
# not translated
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
    "bar-strong": "bold reverse",
    "bar-good": "reverse",
    "bar-notice": "bold reverse",
    "bar-faint": "reverse",
    "bar-key": "bold reverse",
    "alarm": "bold bright_white on red",
    "tab": "bold cyan",
    "cursor": "reverse",
    "picked": "bold underline",
}
TONE_VARIABLES = {
    "": "foreground",
    "strong": "text",
    "faint": "foreground-muted",
    "good": "text-success",
    "bad": "text-error",
    "notice": "text-warning",
    "accent": "text-primary",
    "line": "foreground-disabled",
}
_CONSOLE_FONT = str.maketrans({"✓": "x", "╭": "┌", "╮": "┐", "╰": "└", "╯": "┘"})
_tones: dict[str, Mapping[str, Style]] = {}


def tones_of(theme: Theme) -> Mapping[str, Style]:
    if theme.name not in _tones:
        sixteen = {tone: Style.parse(style) for tone, style in _SIXTEEN.items()}
        _tones[theme.name] = sixteen if theme.ansi else _mixed(theme.to_color_system().generate() | theme.variables)
    return _tones[theme.name]


def _mixed(variables: Mapping[str, str]) -> dict[str, Style]:
    def style(text: str, back: str = "background", bold: bool = False) -> Style:
        behind = Color.parse(variables["background"]) + Color.parse(variables[TONE_VARIABLES.get(back, back)])
        named = variables[TONE_VARIABLES.get(text, text)]
        colour = behind.get_contrast_text(1) if named.startswith("auto") else behind + Color.parse(named)
        return Style(color=colour.rich_color, bgcolor=behind.rich_color, bold=bold or None)

    return {tone: style(tone) for tone in TONE_VARIABLES} | {
        "strong": style("strong", bold=True),
        "title": style("accent", bold=True),
        "bar": style("", "panel"),
        "bar-strong": style("strong", "panel", bold=True),
        "bar-good": style("good", "panel"),
        "bar-notice": style("notice", "panel"),
        "bar-faint": style("faint", "panel"),
        "bar-key": style("accent", "panel"),
        "alarm": style("background", "bad", bold=True),
        "tab": style("background", "accent", bold=True),
        "cursor": style("block-cursor-foreground", "block-cursor-background"),
        "picked": style("background", "notice", bold=True),
    }


def lacks_signs() -> bool:
    return locale_is_ascii() or os.environ.get("TERM") == "linux"


@lru_cache(maxsize=65536)
def _respelled(text: str) -> str:
    if locale_is_ascii():
        return in_ascii(text)
    return text.translate(_CONSOLE_FONT) if lacks_signs() else text


def spell(text: str) -> str:
    """Text in the signs that this terminal has. Measure it only after this."""
    return text if text.isascii() else _respelled(text)


class Respelling(LineFilter):
    """For what Textual draws by itself, such as borders and what is being typed. Every sign keeps its width."""

    def apply(self, segments: list[Segment], background: Color) -> list[Segment]:
        return [
            segment if segment.text.isascii() else segment._replace(text="".join(map(_same_width, segment.text)))
            for segment in segments
        ]


class Fading(LineFilter):
    """For what lies behind a dialog. Textual's own blending gives odd hues in 256 colours, and many more bytes."""

    def __init__(self, theme: Theme) -> None:
        super().__init__()
        self.style = Style(dim=True) if theme.ansi else tones_of(theme)["line"]

    def apply(self, segments: list[Segment], background: Color) -> list[Segment]:
        return [Segment("".join(segment.text for segment in segments), self.style)]


def _same_width(sign: str) -> str:
    return set_cell_size(spell(sign), cell_len(sign))
