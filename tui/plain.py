"""Text for a terminal that has only ASCII."""

import os
import re

from touchmove.core.language.text import transliterated

_SIGNS = str.maketrans(
    {"½": ".5", "·": "-", "–": "-", "—": "-", "…": "~", "▲": "+", "▼": "-", "↑": "^", "↓": "v", "←": "<", "→": ">"}
    | {"†": "!", "✓": "x", "■": "#", "█": "#", "░": ".", "×": "x", "▁": "_", "─": "-", "│": "|", "▐": "|"}
    | dict.fromkeys("┌┐└┘├┤┼┴╭╮╰╯", "+")
    | dict.fromkeys("▂▃▄▅▆▇▊▎▌", " ")
)


def locale_is_ascii() -> bool:
    """Python sets LC_CTYPE to C.UTF-8 by itself under LANG=C, so that value says nothing."""
    named = (os.environ.get(name) for name in ("LC_ALL", "LC_CTYPE", "LANG"))
    locale = next((value for n, value in enumerate(named) if value and not (n == 1 and value == "C.UTF-8")), "utf")
    return "utf" not in locale.lower()


def in_ascii(text: str) -> str:
    return transliterated(re.sub(r"(?<![0-9])½", "0.5", text).translate(_SIGNS))
