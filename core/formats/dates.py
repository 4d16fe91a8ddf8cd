"""Dates as people and programs spell them."""

import re
from collections.abc import Iterable
from datetime import date, timedelta
from typing import Literal, TypeAlias

from touchmove.core.language.messages import tr
from touchmove.core.language.text import folded
from touchmove.core.model.errors import Refused

DayOrder: TypeAlias = Literal["day-first", "month-first"]

# How each month begins in English, Portuguese, Italian, Spanish, German and French.
_MONTHS = (  # not translated
    "jan gen ene|feb fev|mar maerz|apr abr avr|may mai mag|jun giu juin|jul lug juil|aug ago aou|sep set|"
    "oct out ott okt|nov|dec dez dic"
)
_MONTH_STARTS = {start: month for month, starts in enumerate(_MONTHS.split("|"), 1) for start in starts.split()}
_TIME = re.compile(r"[ t,]+[0-9]{1,2}:[0-9]{2}.*$")
_WEEKDAY = re.compile(r"^(mon|tue|wed|thu|fri|sat|sun)[a-z]*")


class AmbiguousDate(Refused):
    pass


def _parts(text: str) -> tuple[list[str], int | None]:
    """A date's numbers, and its month if that is a word."""
    plain = _WEEKDAY.sub("", _TIME.sub("", folded(text).strip()))
    names = re.findall(r"[a-z]{3,}", plain)
    named = [month for name in names for start, month in _MONTH_STARTS.items() if name.startswith(start)]
    numbers = re.findall(r"[0-9]+", re.sub(r"^([0-9]{4})[.,]0$", r"\1", plain))
    if len(numbers) == 1 and len(numbers[0]) == 8:
        numbers = [numbers[0][:4], numbers[0][4:6], numbers[0][6:]]
    if (names and not named) or any(len(number) > 4 for number in numbers):
        raise Refused(tr("'{text}' is not a date", text=text.strip()[:30]))
    return numbers, named[0] if named else None


def day_order(texts: Iterable[str]) -> DayOrder | None:
    """What a column of dates shows about itself: 25/03/1994 is day first, and so is anything with dots."""
    shown: set[DayOrder] = set()
    for text in texts:
        if found := re.match(r"\s*([0-9]{1,2})([-/. ])\s*([0-9]{1,2})[-/. ]+[0-9]{2}", text):
            if int(found[3]) > 12:
                shown.add("month-first")
            elif int(found[1]) > 12 or found[2] == ".":
                shown.add("day-first")
    return shown.pop() if len(shown) == 1 else None


def read_birth(text: str, order: DayOrder | None = None) -> str:
    """'1994-03-17', '1994' if only the year is known, or empty."""
    if serial := re.fullmatch(r"\s*([1-5][0-9]{4})(\.0+)?\s*", text):  # a spreadsheet's count of days
        return (date(1899, 12, 30) + timedelta(int(serial[1]))).isoformat()
    numbers, month = _parts(text)
    if not any(map(int, numbers)):
        return ""
    if len(numbers[0]) == 4:
        numbers = numbers[1:] + numbers[:1]
        order = "month-first"
    *rest, year = map(int, numbers)
    if len(numbers[-1]) == 2 and rest:
        year += 2000 if year <= date.today().year % 100 else 1900
    try:
        if not 1800 < year < 2200 or len(rest) > (1 if month else 2):
            raise ValueError
        if len(rest) < (1 if month else 2) or not all(rest):
            return str(year)
        month, day = (month, rest[0]) if month else _month_and_day(text, rest, order)
        return date(year, month, day).isoformat()
    except ValueError:
        raise Refused(tr("'{text}' is not a date", text=text.strip()[:30])) from None


def _month_and_day(text: str, numbers: list[int], order: DayOrder | None) -> tuple[int, int]:
    first, second = numbers
    order = order or day_order([text])
    if order is None and first != second:
        raise AmbiguousDate(tr("'{text}' could have the day or the month first", text=text.strip()))
    return (first, second) if order == "month-first" else (second, first)


def read_date(text: str, order: DayOrder | None = None) -> date:
    whole = read_birth(text, order)
    if len(whole) < 10:
        raise Refused(tr("'{text}' is not a date with a day, a month and a year", text=text.strip()[:30]))
    return date.fromisoformat(whole)
