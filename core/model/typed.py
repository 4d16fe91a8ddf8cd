"""Text and numbers as users type them, checked on the way in."""

import re
import unicodedata

from touchmove.core.language.text import CONTROL, harmless
from touchmove.core.model.errors import Refused

LONGEST = 500


def checked(text: str) -> str:
    """The text itself, unless it holds a character that a terminal would obey."""
    if found := CONTROL.search(text):
        raise Refused(f"'{harmless(text)[:40]}' holds the control character U+{ord(found[0]):04X}")
    return text


def tidy(text: str) -> str:
    """Typed or imported text on one line, with single spaces."""
    if len(text) > LONGEST:
        raise Refused(f"'{harmless(text[:20])}…' is longer than {LONGEST} characters")
    return checked(unicodedata.normalize("NFC", " ".join(text.split())))


def read_name(text: str) -> str:
    if not (name := tidy(text)):
        raise Refused("a name is needed")
    return name


def whole_number(text: str, what: str, least: int = 0, most: int = 9999) -> int:
    if not re.fullmatch(r"[0-9]{1,18}", text.strip()) or not least <= int(text) <= most:
        raise Refused(f"{what} must be a whole number from {least} to {most}, not '{text.strip()[:20]}'")
    return int(text)
