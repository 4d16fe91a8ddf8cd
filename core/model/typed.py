"""Text and numbers as users type them, checked on the way in."""

import re
import unicodedata

from touchmove.core.language.messages import tr
from touchmove.core.language.text import CONTROL, harmless
from touchmove.core.model.errors import Refused

LONGEST = 500


def checked(text: str) -> str:
    """The text itself, unless it holds a character that a terminal would obey."""
    if found := CONTROL.search(text):
        code = f"U+{ord(found[0]):04X}"
        raise Refused(tr("'{text}' holds the control character {code}", text=harmless(text)[:40], code=code))
    return text


def tidy(text: str) -> str:
    """Typed or imported text on one line, with single spaces."""
    if len(text) > LONGEST:
        raise Refused(tr("'{text}…' is longer than {most} characters", text=harmless(text[:20]), most=LONGEST))
    return checked(unicodedata.normalize("NFC", " ".join(text.split())))


def read_name(text: str) -> str:
    if not (name := tidy(text)):
        raise Refused(tr("a name is needed"))
    return name


def whole_number(text: str, what: str, least: int = 0, most: int = 9999) -> int:
    """`what` names the field, and is already translated."""
    if not re.fullmatch(r"[0-9]{1,18}", text.strip()) or not least <= int(text) <= most:
        raise Refused(
            tr(
                "{field} must be a whole number from {least} to {most}, not '{text}'",
                field=what,
                least=least,
                most=most,
                text=text.strip()[:20],
            )
        )
    return int(text)
