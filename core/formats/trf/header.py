"""The records about the event as a whole."""

import re

from touchmove.core.formats.trf.event_dates import read_dates
from touchmove.core.formats.trf.lines import Records
from touchmove.core.language.messages import mark, tr
from touchmove.core.model.errors import Refused
from touchmove.core.model.event import MOST_ROUNDS, Colour, Event, RatingOrder
from touchmove.core.model.points import POINT, hundredths
from touchmove.core.model.records import Scoring
from touchmove.core.model.typed import tidy, whole_number
from touchmove.core.systems.system import System

RATING_METHODS = {
    "FIDE": RatingOrder.FIDE,
    "NRO": RatingOrder.CLUB,
    "FIDON": RatingOrder.FIDE_THEN_CLUB,
    "NIDOF": RatingOrder.CLUB_THEN_FIDE,
    "HBFN": RatingOrder.HIGHER,
}
SCORING_SYMBOLS = {"W": "win", "D": "draw", "L": "loss", "A": "absence", "P": "bye"}
_BBP_CODES = {"BBW": "win", "BBD": "draw", "BBL": "loss", "BBZ": "absence", "BBF": "absence", "BBU": "bye"}
JAVAFO_CODES = {  # not translated
    "win": "WW BW FW FPB",
    "draw": "WD BD HPB",
    "loss": "WL BL",
    "absence": "FL ZPB",
    "bye": "PAB",
}
_TWO_VALUES = {
    "win": mark("{text} gives one kind of win its own value, which touchmove does not offer"),
    "draw": mark("{text} gives one kind of draw its own value, which touchmove does not offer"),
    "loss": mark("{text} gives one kind of loss its own value, which touchmove does not offer"),
    "absence": mark("{text} gives one kind of absence its own value, which touchmove does not offer"),
    "bye": mark("{text} gives one kind of bye its own value, which touchmove does not offer"),
}


def read_event(records: Records, system: type[System], notes: list[str]) -> Event:
    text = {}
    for code in "012", "022", "032", "102", "122", "222":
        for line in records[code]:
            with line.naming_the_line():
                text[code] = tidy(line.rest)
    start, end, round_dates = read_dates(records, notes)
    method = records.text("172").upper().rpartition(" ")[2]
    if method and method not in RATING_METHODS:
        notes.append(
            tr("The ranking method {method} is not offered; the report's starting ranks are kept.", method=tidy(method))
        )
    return Event(
        name=text.get("012", ""),
        format=system.code,
        round_count=_round_count(records),
        city=text.get("022", ""),
        federation=text.get("032", ""),
        start=start,
        end=end,
        round_dates=round_dates,
        arbiter=text.get("102", ""),
        deputies=tuple(tidy(line.rest) for line in records["112"] if line.rest),
        time_control=text.get("122") or text.get("222", ""),
        rating_order=RATING_METHODS.get(method, RatingOrder.CLUB_THEN_FIDE),
        first_colour=_first_colour(records, notes),
        baku=records.text("192").upper().endswith("_BAKU"),
        time_control_code=text.get("222", ""),
    )


def _round_count(records: Records) -> int | None:
    count = None
    for line in records["XXR"] + records["142"]:
        with line.naming_the_line():
            count = whole_number(line.rest or "0", tr("the number of rounds"), most=4 * MOST_ROUNDS) or None
    return count


def _first_colour(records: Records, notes: list[str]) -> Colour | None:
    stated = f"{records.text('152')} {' '.join(line.rest for line in records['XXC'])}".lower().split()
    if unknown := sorted(set(stated) - {"w", "b", "white1", "black1", "rank"}):
        notes.append(tr("'{text}' is not a first colour, and is left out.", text=tidy(unknown[0][:20])))
    if "w" in stated or "white1" in stated:
        return Colour.WHITE
    return Colour.BLACK if "b" in stated or "black1" in stated else None


def stated_scoring(records: Records) -> Scoring | None:
    values: dict[str, int] = {}
    for code, name in _BBP_CODES.items():
        for line in records[code]:
            with line.naming_the_line():
                values[name] = hundredths(line.rest)
    for line in records["XXS"]:
        with line.naming_the_line():
            values = {"bye": POINT} | values | _javafo_scoring(line.rest)
    for line in records["162"]:
        with line.naming_the_line():
            for symbol, points in re.findall(r"([A-Z])\s*([^A-Z\s]*)", line.rest.upper()):
                if field := SCORING_SYMBOLS.get(symbol.replace("Z", "A")):
                    values[field] = hundredths(points)
    if any(not 0 <= points <= 100 * POINT for points in values.values()):
        raise Refused(tr("the scoring gives points outside 0 to 100"))
    scoring = Scoring(**values)
    return (scoring._replace(bye=None) if scoring.bye == scoring.win else scoring) if values else None


def _javafo_scoring(text: str) -> dict[str, int]:
    values: dict[str, int] = {}
    for word in text.upper().split():
        code, _, points = word.partition("=")
        name = {"W": "win", "D": "draw"}.get(code) or next(
            (name for name, codes in JAVAFO_CODES.items() if code in codes.split()), None
        )
        if name is None:
            raise Refused(tr("'{code}' is not a scoring code", code=code))
        if values.setdefault(name, hundredths(points)) != hundredths(points):
            raise Refused(tr(_TWO_VALUES[name], text=word))
    return values
