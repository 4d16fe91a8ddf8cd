"""The cells of a list: how each field is read, and whether a column looks like one."""

import re
from collections.abc import Callable, Sequence
from datetime import date

from touchmove.core.formats.dates import read_birth
from touchmove.core.formats.spellings import is_blank, read_fide_id, read_rating, read_sex, read_title
from touchmove.core.language.text import folded, words
from touchmove.core.model.errors import Refused
from touchmove.core.model.typed import tidy
from touchmove.core.players.federations import federation_code

ERROR = re.compile(
    r"#(REF|VALUE|VALOR|VALORE|VALEUR|WERT|BEZUG|RIF|DIV/0|NUM|ZAHL|NULL|SPILL|CALC)!|#(NAME|NOME|NOM)\?"
)
ERROR_OR_NOT_FOUND = re.compile(rf"{ERROR.pattern}|#¡\w+!|#¿\w+\?|#N/[AD]|#NV|#{{3,}}|Err:[0-9]{{3}}")

_YES_OR_NO = set("yes no y n true false sim nao si ja nein oui non x".split())  # not translated
_UNRATED = re.compile(
    r"(no|non|not|un|sem|sin|senza|sans|ohne|kein|keine|nao|nenhum|ninguno|nessuno|aucun)\b.*|s ?[re]|new|unr"
)
# Provisional, estimated, or with its count of games: 1210P, 1399 E, (1500), 1210/12, 1850-45.
_MARKED_RATING = re.compile(r"[(~≈]?\s*([0-9]{3,4})\s*(?:[)*?]+|\(?[^\W\d_]{1,12}\.?[0-9]{0,2}\)?|[-/]\s*[0-9]{1,2})?")
_EMAIL = re.compile(r"\S+@\S+\.\w+")
_DIGITS_AND_SIGNS = re.compile(r"[+(]?[0-9][0-9 ()./-]{7,}[0-9]")


def is_empty(cell: str) -> bool:
    return is_blank(cell) or cell.strip() in ("0", "0.0", "0,0")


def listed_rating(cell: str) -> int | None:
    if _UNRATED.fullmatch(" ".join(words(cell))):
        return None
    found = _MARKED_RATING.fullmatch(cell.strip())
    return read_rating(found[1] if found else cell)


def listed_fide_id(cell: str) -> int | None:
    """None for what stands in for one, such as 'pending' or 99999999."""
    if link := re.search(r"fide\.com/\S*?([0-9]{5,})", cell):
        cell = link[1]
    if not re.search("[0-9]", folded(cell)):
        return None
    number = read_fide_id(cell)
    digits = str(number or 0)
    return None if len(set(digits)) == 1 or (len(digits) > 4 and "1234567890".startswith(digits)) else number


def without_contacts(cell: str) -> str:
    """An address or phone number typed into the wrong column stays out as well. A club's years are no phone number."""

    def unless_phone(found: re.Match[str]) -> str:
        digits = re.findall("[0-9]", found[0])
        besides_years = re.findall("[0-9]", re.sub(r"\b(18|19|20)[0-9]{2}\b", "", found[0]))
        return "" if len(digits) > 8 and (len(besides_years) > 4 or found[0].startswith("+")) else found[0]

    return tidy(_DIGITS_AND_SIGNS.sub(unless_phone, _EMAIL.sub("", cell[:2000]) if "@" in cell else cell[:2000]))


def sex_letters(cells: Sequence[str]) -> dict[str, str]:
    """M is a man beside F or W, and a woman beside H, for hombre or homem. D and G turn likewise."""
    used = {folded(cell.strip()) for cell in cells}
    letters = {"b": "m", "u": "m" if "d" in used else "", "g": "m" if "f" in used else "w"}
    if {"h", "m"} <= used:
        letters["m"] = "" if used & {"f", "w"} else "w"
    if "w" in used:
        letters["d"] = ""  # divers
    return letters


def _is_rating(cell: str) -> bool:
    return 100 <= (listed_rating(cell) or 1000) <= 3300 and bool(re.search("[0-9]", cell))


def _is_birth(cell: str) -> bool:
    if re.fullmatch(r"\s*[0-9]{1,2}[-/. ]+[0-9]{1,2}[-/. ]+[0-9]{2,4}\b.*", cell):
        return True
    return 1900 < int(read_birth(cell, "day-first")[:4] or 0) < date.today().year - 1


def _is_text(cell: str) -> bool:
    return bool(re.search(r"[^\W\d_]", cell)) and folded(cell.strip()) not in _YES_OR_NO


_FITS: dict[str, Callable[[str], object]] = {
    "rating": _is_rating,
    "fide_rating": _is_rating,
    "fide_id": lambda cell: (listed_fide_id(cell) or 0) > 9999,
    "national_id": lambda cell: re.search("[0-9]", cell),
    "k": lambda cell: cell.strip().removesuffix(".0") in ("10", "15", "20", "25", "30", "40"),
    "federation": lambda cell: _is_text(cell) and federation_code(cell),
    "born": _is_birth,
    "sex": read_sex,
    "title": read_title,
}


def fits(field: str, cells: Sequence[str]) -> bool:
    """Whether most of a column's first values could be the field. One title is enough among national classes."""
    values = [cell[:200] for cell in cells if not is_empty(cell)][:200]
    if field == "national_id" and _counts_rows(values):
        return False

    def fit(cell: str) -> bool:
        try:
            return bool(_FITS.get(field, _is_text)(cell))
        except Refused:
            return False

    return any(map(fit, values)) if field == "title" else 2 * sum(map(fit, values)) > len(values)


def looks_like_ratings(cells: Sequence[str]) -> bool:
    values = [cell for cell in cells if not is_empty(cell)][:200]
    strong = [cell for cell in values if fits("rating", [cell]) and (listed_rating(cell) or 0) >= 400]
    return 2 * len(strong) > len(values) and not (len(values) > 2 and _counts_rows(values, most=9999))


def _counts_rows(values: Sequence[str], most: int = 999) -> bool:
    if not all(value.strip().isdecimal() and len(value) < 9 for value in values):
        return False
    numbers = sorted(map(int, values))
    return not numbers or (numbers[0] <= most and numbers[-1] - numbers[0] < len(numbers))
