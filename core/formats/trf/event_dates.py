"""The dates of the event (042, 052) and of its rounds (132), in whichever order a program wrote their parts."""

import re
from contextlib import suppress
from datetime import date, timedelta
from typing import NamedTuple, TypeAlias

from touchmove.core.formats.dates import read_date
from touchmove.core.formats.trf.lines import Records
from touchmove.core.language.messages import mark, tr
from touchmove.core.model.errors import Refused
from touchmove.core.model.typed import tidy

Span: TypeAlias = tuple[date | None, date | None]

_ORDERS = ("day-first", "year-first", "month-first")
_SHORT = re.compile(r"([0-9]{1,2})[-/. ]+([0-9]{1,2})[-/. ]+([0-9]{1,2})\.?")
_ROUND_DATE = re.compile(r"\b(?:[0-9]{4}|[0-9]{2})[-/.][0-9]{2}[-/.](?:[0-9]{4}|[0-9]{2})\b")
_YEARS_AHEAD = 5  # a year of two digits that is further ahead belongs to the last century
_DAYS_TO_ROUND_1 = 20


class _Wording(NamedTuple):
    unreadable: str
    read: str
    doubtful: str


_OF_THE_START = _Wording(
    mark("The start date '{text}' cannot be read, and is left out."),
    mark("The start date '{text}' is read as {date}."),
    mark("The start date '{text}' is read as {date}; it could also be {others}."),
)
_OF_THE_END = _Wording(
    mark("The end date '{text}' cannot be read, and is left out."),
    mark("The end date '{text}' is read as {date}."),
    mark("The end date '{text}' is read as {date}; it could also be {others}."),
)


def read_dates(records: Records, notes: list[str]) -> tuple[date | None, date | None, tuple[date, ...]]:
    """The start, the end and the rounds."""
    texts = tidy(records.text("042")), tidy(records.text("052"))
    schedules = _schedules(records)
    spans = dict.fromkeys((_day(texts[0], order), _day(texts[1], order)) for order in _ORDERS)
    best, *others = sorted(spans, key=lambda span: _doubt(span, schedules))
    rivals = [span for span in others if _doubt(span, schedules)[:3] == _doubt(best, schedules)[:3]]
    for index, (wording, text, day) in enumerate(zip((_OF_THE_START, _OF_THE_END), texts, best)):
        if text and not day:
            notes.append(tr(wording.unreadable, text=text))
        elif day and not re.match("[0-9]{4}", text):
            also = sorted({str(span[index]) for span in rivals if span[index] != day})
            notes.append(_reading_note(wording, text, day, also))
    start, end = best
    if start and end and end < start:
        notes.append(tr("The report has the event end on {end}, before it starts on {start}.", end=end, start=start))
    rounds = next((days for days in schedules if _begins_near(days, start)), ())
    if not rounds and any(re.search("[1-9]", line.rest) for line in records["132"]):
        notes.append(tr("The dates of the rounds do not fit the event's, and are left out."))
    return start, end, rounds


def _reading_note(wording: _Wording, text: str, day: date, also: list[str]) -> str:
    if not also:
        return tr(wording.read, text=text, date=day)
    others = also[0]
    for other in also[1:]:
        others = tr("{one} or {other}", one=others, other=other)
    return tr(wording.doubtful, text=text, date=day, others=others)


def _day(text: str, order: str) -> date | None:
    with suppress(Refused, ValueError):
        if short := _SHORT.fullmatch(text):
            one, two, three = map(int, short.groups())
            parts = {"year-first": (one, two, three), "day-first": (three, two, one), "month-first": (three, one, two)}
            year, month, day = parts[order]
            return date(_full_year(year), month, day)
        return read_date(text, "month-first" if order == "month-first" and "." not in text else "day-first")
    return None


def _full_year(year: int) -> int:
    return 2000 + year if 2000 + year <= date.today().year + _YEARS_AHEAD else 1900 + year


def _doubt(span: Span, schedules: list[tuple[date, ...]]) -> tuple[int, bool, int, timedelta]:
    """Least for the reading that gives both dates, in order and within a year, at round 1, and closest together."""
    start, end = span
    length = end - start if start and end else timedelta()
    is_odd = not timedelta() <= length <= timedelta(days=366)
    schedule = next((index for index, days in enumerate(schedules) if _begins_near(days, start)), len(schedules))
    return span.count(None), is_odd, schedule, abs(length)


def _begins_near(days: tuple[date, ...], start: date | None) -> bool:
    return not start or abs((days[0] - start).days) <= _DAYS_TO_ROUND_1


def _schedules(records: Records) -> list[tuple[date, ...]]:
    """Each reading of record 132 that gives dates in order, the standard's first. Some programs write YY.DD.MM."""
    texts = [text for line in records["132"] for text in _ROUND_DATE.findall(line.rest)]
    turned = [re.sub(r"(\d+)\D(\d+)\D(\d+)", r"\1/\3/\2", text) for text in texts]
    schedules = []
    for spelled, order in (texts, "year-first"), (turned, "year-first"), (texts, "day-first"), (texts, "month-first"):
        days = [day for text in spelled if (day := _day(text, order))]
        if days and len(days) == len(texts) and days == sorted(days):
            schedules.append(tuple(days))
    return schedules
