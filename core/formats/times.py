"""Times of day, as people type them."""

import re

from touchmove.core.language.messages import tr
from touchmove.core.model.errors import Refused

_TIME = re.compile(r"([0-9]{1,2})(?:[:.h]([0-9]{2})(?::00)?)?h?(?:([ap])m)?")


def read_time(text: str) -> str:
    """`15:30` for 15.30, 15h30 or 3:30pm."""
    found = _TIME.fullmatch(text.strip().lower())
    hour, minute = (int(found[1]), int(found[2] or 0)) if found else (99, 0)
    if not found or minute > 59 or hour > (12 if found[3] else 23):
        raise Refused(tr("'{text}' is not a time of day, such as 15:30", text=text.strip()[:20]))
    if found[3]:
        hour = hour % 12 + (12 if found[3] == "p" else 0)
    return f"{hour:02}:{minute:02}"


def read_times(text: str) -> tuple[str, ...]:
    text = re.sub(r"(?i)\s*([ap])\.?m\b\.?", r"\1m", text)
    return tuple(read_time(part) for part in re.split(r"[;,\s]+", text) if part)
