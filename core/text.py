"""Users' text: kept harmless, compared without accents, and put into sentences."""

import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache

from touchmove.core.errors import Refused

LONGEST = 500

# Control characters, line separators, direction overrides, and bytes that were not text.
_CONTROL = re.compile("[\x00-\x1f\x7f-\x9f\u2028\u2029\u202a-\u202e\u2066-\u2069\ud800-\udfff]")
# Letters and signs that Unicode does not take apart into plain ones.
_UNCOMPOSED = str.maketrans(dict(zip("øØłŁđĐðıæÆœŒþÞß’‘–‐", "o O l L d D d i ae Ae oe Oe th Th ss ' ' - -".split())))


def checked(text: str) -> str:
    """The text itself, unless it holds a character that a terminal would obey."""
    if found := _CONTROL.search(text):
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


def harmless(text: str) -> str:
    """For text that is only shown, such as a file's name or an error."""
    return _CONTROL.sub("?", text)


def unaccented(text: str) -> str:
    letters = (c for c in unicodedata.normalize("NFKD", text) if not unicodedata.combining(c))
    return "".join(letters).translate(_UNCOMPOSED)


def transliterated(text: str) -> str:
    """In ASCII, from any script. For showing and finding only: order and keys go by `folded` and `slug`."""
    if (plain := unaccented(text)).isascii():
        return plain
    from anyascii import anyascii  # most events never need its tables

    return anyascii(unicodedata.normalize("NFC", text))


@lru_cache(maxsize=32768)
def folded(text: str) -> str:
    """Without case and accents, for finding and sorting."""
    return text.lower() if text.isascii() else unaccented(text).casefold()


def words(text: str) -> list[str]:
    return re.findall(r"[^\W_]+", folded(text))


def slug(text: str) -> str:
    """Lower-case ASCII words joined by hyphens; empty for a name in another script."""
    return "-".join(re.findall(r"[a-z0-9]+", folded(text).replace("'", "")))


def name_from_file(stem: str) -> str:
    """Harbour Open, from harbour-open."""
    return " ".join(word[:1].upper() + word[1:] for word in re.split(r"[-_\s]+", harmless(stem))).strip()


def counted(count: int, noun: str) -> str:
    if count == 1:
        return f"1 {noun}"
    return f"{count} {noun}{'es' if noun.endswith('ch') else 's'}"


def listed(items: Iterable[object], most: int = 8, between: str = "; ") -> str:
    """Names hold commas, so semicolons part them."""
    every = [str(item) for item in items]
    more = f" and {len(every) - most} more" if len(every) > most else ""
    return between.join(every[:most]) + more


def ordinal(number: int) -> str:
    ending = "th" if 10 < number % 100 < 14 else {1: "st", 2: "nd", 3: "rd"}.get(number % 10, "th")
    return f"{number}{ending}"


def whole_number(text: str, what: str, least: int = 0, most: int = 9999) -> int:
    if not re.fullmatch(r"[0-9]{1,18}", text.strip()) or not least <= int(text) <= most:
        raise Refused(f"{what} must be a whole number from {least} to {most}, not '{text.strip()[:20]}'")
    return int(text)
