"""Users' text: kept harmless, and compared without case or accents."""

import re
import unicodedata
from functools import lru_cache

# Control characters, line separators, direction overrides, and bytes that were not text.
CONTROL = re.compile("[\x00-\x1f\x7f-\x9f\u2028\u2029\u202a-\u202e\u2066-\u2069\ud800-\udfff]")
# Letters and signs that Unicode does not take apart into plain ones.
# not translated
_UNCOMPOSED = str.maketrans(dict(zip("øØłŁđĐðıæÆœŒþÞß’‘–‐", "o O l L d D d i ae Ae oe Oe th Th ss ' ' - -".split())))


def harmless(text: str) -> str:
    """For text that is only shown, such as a file's name or an error."""
    return CONTROL.sub("?", text)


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
