"""A player's details as lists and reports spell them."""

import re

from touchmove.core.language.messages import mark, tr
from touchmove.core.language.text import folded
from touchmove.core.model.errors import Refused
from touchmove.core.model.records import TITLES

_SHORT_TITLES = {
    "G": "GM",
    "M": "IM",
    "F": "FM",
    "C": "CM",
    "WG": "WGM",
    "WM": "WIM",
    "WF": "WFM",
    "WC": "WCM",
}
_ROMANCE_TITLES = {"MI": "IM", "MF": "FM", "GMI": "GM", "GMF": "WGM", "MIF": "WIM", "MFF": "WFM", "WI": "WIM"}
_TITLES = {title: title for title in TITLES} | _SHORT_TITLES | _ROMANCE_TITLES
_NO_VALUE = {
    "",
    "-",
    "--",
    "?",
    "n/a",
    "na",
    "nan",
    "null",
    "none",
    "nr",
    "unr",
    "unrated",
    "nc",
    "#n/a",
    "–",
    "—",
}
_WOMEN = {"w", "f", "d", "female", "woman", "girl", "feminino", "femenino", "femminile", "femmina", "feminin"}
_WOMEN |= {
    "femme",
    "mujer",
    "mulher",
    "donna",
    "weiblich",
    "frau",
    "fem",
    "menina",
    "nina",
    "fille",
    "madchen",
    "ragazza",
}
_MEN = {"m", "h", "male", "man", "boy", "masculino", "maschile", "maschio", "masculin", "homme", "hombre"}
_MEN |= {"homem", "uomo", "mannlich", "mann", "masc", "menino", "nino", "garcon", "junge", "ragazzo", "varon"}


def is_blank(text: str) -> bool:
    return text.strip().lower() in _NO_VALUE


def read_title(text: str) -> str:
    """A FIDE title, or empty for anything else, such as a national class."""
    return _TITLES.get(text.strip().upper(), "")


def read_sex(text: str) -> str:
    word = folded(text.strip())
    return "w" if word in _WOMEN else "m" if word in _MEN else ""


def read_whole(text: str, refusal: str, most: int) -> int | None:
    """2101, 2101.0 or 2,101. Zero means none. A separator before three digits can only be for thousands.

    `refusal` is the marked message for any other {text}.
    """
    if is_blank(text):
        return None
    if text.isascii() and text.isdecimal() and len(text) < 12 and int(text) <= most:
        return int(text) or None
    plain = re.sub(r"[\s']", "", folded(text[:100]))
    if (power := re.fullmatch(r"[0-9][.,]([0-9]+)e\+?0?([0-9])", plain)) and len(power[1]) >= int(power[2]):
        plain = f"{float(plain.replace(',', '.')):f}"  # a spreadsheet's 2.310E+03, with no digit lost
    found = re.fullmatch(r"\+?([0-9]{1,3}(?:[.,][0-9]{3})+|[0-9]{1,15})(?:[.,]0+)?", plain)
    if not found or (value := int(re.sub("[.,]", "", found[1]))) > most:
        raise Refused(tr(refusal, text=text.strip()[:20]))
    return value or None


def read_rating(text: str) -> int | None:
    return read_whole(text, mark("'{text}' is not a rating"), 4000)


def read_fide_id(text: str) -> int | None:
    return read_whole(text, mark("'{text}' is not a FIDE ID"), 10**11 - 1)
