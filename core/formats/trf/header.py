"""The records about the event as a whole."""

import re
from datetime import date

from touchmove.core.errors import Refused
from touchmove.core.formats.dates import day_order, read_date
from touchmove.core.formats.trf.lines import Records
from touchmove.core.model import MOST_ROUNDS, Colour, Event, Format, RatingOrder, Scoring
from touchmove.core.points import POINT, hundredths
from touchmove.core.text import tidy, whole_number

RATING_METHODS = {
    "FIDE": RatingOrder.FIDE,
    "NRO": RatingOrder.CLUB,
    "FIDON": RatingOrder.FIDE_THEN_CLUB,
    "NIDOF": RatingOrder.CLUB_THEN_FIDE,
    "HBFN": RatingOrder.HIGHER,
}
SCORING_SYMBOLS = {"W": "win", "D": "draw", "L": "loss", "A": "absence", "P": "bye"}
_BBP_CODES = {"BBW": "win", "BBD": "draw", "BBL": "loss", "BBZ": "absence", "BBF": "absence", "BBU": "bye"}
_JAVAFO_CODES = {
    "win": "WW BW FW FPB",
    "draw": "WD BD HPB",
    "loss": "WL BL",
    "absence": "FL ZPB",
    "bye": "PAB",
}


def refuse_teams(records: Records) -> None:
    kind = f"{records.text('092')} {records.text('192')}".upper()
    if records["013"] or records["310"] or re.search("TEAM|SCHILLER|SCHEVENINGEN", kind):
        raise Refused("this is a team event, and touchmove runs individual events only")


def stated_format(records: Records, notes: list[str]) -> Format | None:
    code, words = records.text("192").upper(), records.text("092").upper()
    kind = code or words
    if "KNOCK" in kind:
        return Format.KNOCKOUT
    if "ROBIN" in kind:
        return Format.DOUBLE_ROUND_ROBIN if re.search("DOUBLE|_G2$", kind) else Format.ROUND_ROBIN
    if code and not re.fullmatch(r"FIDE_DUTCH(_202[56])?(_BAKU)?", code):
        notes.append(f"The event was paired by {tidy(code)}; further rounds use the Dutch system of 2026.")
    return Format.SWISS if code or re.search("SWISS|DUTCH", words) else None


def read_event(records: Records, notes: list[str]) -> Event:
    text = {}
    for code in "012", "022", "032", "102", "122", "222":
        for line in records[code]:
            with line.blamed():
                text[code] = tidy(line.rest)
    start, end = _dates(records, notes)
    method = records.text("172").upper().rpartition(" ")[2]
    if method and method not in RATING_METHODS:
        notes.append(f"The ranking method {tidy(method)} is not offered; the report's starting ranks are kept.")
    return Event(
        name=text.get("012", ""),
        round_count=_round_count(records),
        city=text.get("022", ""),
        federation=text.get("032", ""),
        start=start,
        end=end,
        round_dates=_round_dates(records, start, notes),
        arbiter=text.get("102", ""),
        deputies=tuple(tidy(line.rest) for line in records["112"] if line.rest),
        time_control=text.get("122") or text.get("222", ""),
        rating_order=RATING_METHODS.get(method, RatingOrder.CLUB_THEN_FIDE),
        first_colour=_first_colour(records),
        baku=records.text("192").upper().endswith("_BAKU"),
    )


def _dates(records: Records, notes: list[str]) -> list[date | None]:
    texts = [records.text("042"), records.text("052")]
    order = day_order(texts)
    found: list[date | None] = []
    for what, text in zip(("start", "end"), texts):
        try:
            found.append(day := read_date(text, order or "day-first") if text else None)
            if day and not re.match("[0-9]{4}", text):
                notes.append(f"The {what} date '{tidy(text)}' is read as {day}.")
        except Refused:
            found.append(None)
            notes.append(f"The {what} date '{tidy(text)}' cannot be read, and is left out.")
    return found


def _round_dates(records: Records, start: date | None, notes: list[str]) -> tuple[date, ...]:
    """YY/MM/DD, or YY.DD.MM where only that gives dates in order from the start."""
    found = [re.findall(r"([0-9]{2})[-/.]([0-9]{2})[-/.]([0-9]{2})\b", line.rest) for line in records["132"]]
    parts = [(2000 + int(year), int(one), int(two)) for line in found for year, one, two in line]
    for day_first in (False, True) if parts else ():
        try:
            days = tuple(date(year, two, one) if day_first else date(year, one, two) for year, one, two in parts)
        except ValueError:
            continue
        if list(days) == sorted(days) and not (start and abs((days[0] - start).days) > 20):
            return days
    if parts:
        notes.append("The dates of the rounds do not fit the event's, and are left out.")
    return ()


def _round_count(records: Records) -> int | None:
    count = None
    for line in records["XXR"] + records["142"]:
        with line.blamed():
            count = whole_number(line.rest or "0", "the number of rounds", most=4 * MOST_ROUNDS) or None
    return count


def _first_colour(records: Records) -> Colour | None:
    stated = f"{records.text('152')} {' '.join(line.rest for line in records['XXC'])}".lower().split()
    if "w" in stated or "white1" in stated:
        return Colour.WHITE
    return Colour.BLACK if "b" in stated or "black1" in stated else None


def stated_scoring(records: Records) -> Scoring | None:
    values: dict[str, int] = {}
    for code, name in _BBP_CODES.items():
        for line in records[code]:
            with line.blamed():
                values[name] = hundredths(line.rest)
    for line in records["XXS"]:
        with line.blamed():
            values = {"bye": POINT} | values | _javafo_scoring(line.rest)
    for line in records["162"]:
        with line.blamed():
            for symbol, points in re.findall(r"([A-Z])\s*([^A-Z\s]*)", line.rest.upper()):
                if field := SCORING_SYMBOLS.get(symbol.replace("Z", "A")):
                    values[field] = hundredths(points)
    if any(not 0 <= points <= 100 * POINT for points in values.values()):
        raise Refused("the scoring gives points outside 0 to 100")
    scoring = Scoring(**values)
    return (scoring._replace(bye=None) if scoring.bye == scoring.win else scoring) if values else None


def _javafo_scoring(text: str) -> dict[str, int]:
    values: dict[str, int] = {}
    for word in text.upper().split():
        code, _, points = word.partition("=")
        name = {"W": "win", "D": "draw"}.get(code) or next(
            (name for name, codes in _JAVAFO_CODES.items() if code in codes.split()), None
        )
        if name is None:
            raise Refused(f"'{code}' is not a scoring code")
        if values.setdefault(name, hundredths(points)) != hundredths(points):
            raise Refused(f"{word} gives one kind of {name} its own value, which touchmove does not offer")
    return values
