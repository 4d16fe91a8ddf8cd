"""A category's rule as an arbiter types it.

Ages follow FIDE: under 12 on 1 January, and 65 by 31 December, of the event's year. So an age is the one reached in it.
"""

import re
from datetime import date
from typing import Any, NamedTuple

from touchmove.core.language.messages import tr
from touchmove.core.language.text import folded
from touchmove.core.model.errors import Refused
from touchmove.core.model.records import Category
from touchmove.core.model.typed import tidy

# not translated: rules are typed in English, and the examples in the messages below stay English too
RULE_HELP = "U12, 65+, age 9-10, born 2017-2018, U1800, rated 1600-1799, women, men, club X, federation X, tag X"

_SEXES = dict.fromkeys(("women", "woman", "girls", "female"), "w") | dict.fromkeys(("men", "boys", "male"), "m")
_OLDEST = 99
_MEASURE = re.compile(
    r"(?:(?P<born>born(?:in)?|birth(?:years?)?)|(?P<age>age[ds]?)|(?P<rated>rated|ratings?|elo))?(?P<span>.*?)"
    r"(?P<years>years?(?:old)?)?"
)
_FIGURE = "([0-9]{1,4})"
_UNDER = f"(?:u|under|<|sub)-?{_FIGURE}"


class _Span(NamedTuple):
    """Both ends belong to it."""

    least: int | None
    most: int | None


def read_category(text: str, start: date | None) -> Category:
    """`Girls: U12, women`, or a rule that names itself, such as `U1800`."""
    name, _, rule = tidy(text).partition(":")
    if not name:
        raise Refused(tr("a category needs a name and a rule: {examples}", examples=RULE_HELP))
    limits: dict[str, Any] = {}
    for part in map(str.strip, re.split(r"[,;]", rule or name)):
        new = {field: value for field, value in _limits(part, (start or date.today()).year).items() if value}
        if any(limits.get(field, value) != value for field, value in new.items()):
            raise Refused(
                tr("'{rule}' goes against a rule before it; a player must meet every rule of a category", rule=part)
            )
        limits |= new
    category = Category(name.strip(), **limits)
    for least, most in (category.born_from, category.born_until), (category.rating_from, category.rating_until):
        if least and most and least > most:
            raise Refused(tr("nobody can meet all of '{rules}'", rules=(rule or name).strip()))
    return category


def _limits(part: str, year: int) -> dict[str, Any]:
    """The fields of `Category` that one rule sets."""
    word, _, value = part.partition(" ")
    plain = folded(part).replace(" ", "").replace("—", "-")
    if word.lower() in ("club", "federation", "tag") and value:
        return {word.lower(): value}
    if plain in _SEXES:
        return {"sex": _SEXES[plain]}
    if plain == "everybody":
        return {}
    found = _MEASURE.fullmatch(plain)
    if found and found["born"]:
        return _by_birth(part, _years(found["span"]), year)
    if not found or not (span := _span(found["span"])):
        raise _not_a_rule(part)
    figures = [int(figure) for figure in re.findall("[0-9]+", plain)]
    if found["rated"]:
        return _by_rating(part, span)
    if found["age"] or found["years"] or max(figures) <= _OLDEST:
        return _by_age(part, span, figures, year)
    if _may_be_years(figures, year):
        raise Refused(
            tr(
                "'{rule}' could be birth years or ratings; write 'born {years}' or 'rated {rule}'",
                rule=part,
                years=_as_years(part),
            )
        )
    if (len(figures) == 1 and span.least == span.most) or any(0 < figure <= _OLDEST for figure in figures):
        raise _not_a_rule(part)
    return _by_rating(part, span)


def _not_a_rule(part: str) -> Refused:
    return Refused(tr("'{rule}' is not a rule; after 'Name:' use {examples}", rule=part, examples=RULE_HELP))


def _span(text: str) -> _Span | None:
    """Of ages or ratings. U12 takes in those who turn 12 in the year, but U1800 ends at 1799."""

    def top(limit: str) -> int:
        return int(limit) if int(limit) <= _OLDEST else int(limit) - 1

    if found := re.fullmatch(f"{_UNDER}(?:-|to){_UNDER}", text):  # the wider group without the narrower
        narrower, wider = sorted(map(top, found.groups()))
        return _Span(narrower + 1, wider)
    if found := re.fullmatch(_UNDER, text):
        return _Span(None, top(found[1]))
    if found := re.fullmatch(f"upto{_FIGURE}|{_FIGURE}or(?:less|younger)", text):
        return _Span(None, int(found[1] or found[2]))
    if found := re.fullmatch(rf"{_FIGURE}(?:\+|ormore|orolder)|(?:s|over){_FIGURE}", text):
        return _Span(int(found[1] or found[2]), None)
    if found := re.fullmatch(f"{_FIGURE}(?:(?:-|/|to){_FIGURE})?", text):
        return _Span(*sorted((int(found[1]), int(found[2] or found[1]))))
    return None


def _years(text: str) -> _Span | None:
    if found := re.fullmatch(r"([0-9]{4})(?:(?:-|/|to)([0-9]{4}|[0-9]{2}))?", text):
        last = found[2] or found[1]
        if len(last) == 2:  # 2017-18, and 1999-00
            return _Span(int(found[1]), int(found[1]) + (int(last) - int(found[1])) % 100)
        return _Span(*sorted((int(found[1]), int(last))))
    if found := re.fullmatch(r"([0-9]{4})(?:\+|(?:or|and)(?:later|after))|(?:from|since)([0-9]{4})", text):
        return _Span(int(found[1] or found[2]), None)
    if found := re.fullmatch(r"([0-9]{4})(?:or|and)(?:earlier|before)|(?:until|upto)([0-9]{4})", text):
        return _Span(None, int(found[1] or found[2]))
    if found := re.fullmatch(r"(after|before)([0-9]{4})", text):
        return _Span(int(found[2]) + 1, None) if found[1] == "after" else _Span(None, int(found[2]) - 1)
    return None


def _may_be_years(figures: list[int], year: int) -> bool:
    """2017-2018, 2017-18 and 2015+ may be; 1900-1999, 2000-2199 and a round limit such as 2000+ are ratings."""
    if len(figures) == 1 and figures[0] % 50 == 0:
        return False
    recent = range(year - _OLDEST - 1, year + 6)
    return figures[0] in recent and (figures[-1] in recent or figures[-1] <= _OLDEST)


def _as_years(part: str) -> str:
    figures = re.findall("[0-9]+", part)
    # not translated: a rule to type
    return "-".join(figures) if len(figures) > 1 or part.isdecimal() else f"{figures[0]} or later"


def _by_birth(part: str, span: _Span | None, year: int) -> dict[str, Any]:
    if not span or any(end is not None and not 1900 <= end <= year + 5 for end in span):
        raise Refused(
            tr("'{rule}' does not give birth years; write born 2017, born 2017-2018 or born 2017 or later", rule=part)
        )
    return {"born_from": span.least, "born_until": span.most}


def _by_age(part: str, span: _Span, figures: list[int], year: int) -> dict[str, Any]:
    if max(figures) > _OLDEST:
        raise Refused(tr("'{rule}' does not give ages; for birth years write born 2017-2018", rule=part))
    if part.isdecimal():
        raise Refused(tr("'{rule}' could be read several ways; write U{rule}, {rule}+ or age {rule}", rule=part))
    return {
        "born_from": None if span.most is None else year - span.most,
        "born_until": None if span.least is None else year - span.least,
    }


def _by_rating(part: str, span: _Span) -> dict[str, Any]:
    if (span.most is not None and span.most < _OLDEST) or 0 < (span.least or 0) <= _OLDEST:
        raise Refused(tr("'{rule}' does not give ratings; write rated 1600-1799, U1800 or 2000+", rule=part))
    return {"rating_from": span.least, "rating_until": span.most}
