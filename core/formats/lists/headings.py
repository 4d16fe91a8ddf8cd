"""What a heading says that its column holds, from the words in it."""

import re
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from touchmove.core.formats.lists.desk import desk_field
from touchmove.core.formats.lists.vocabulary import IDEAS, LETTERS, Idea
from touchmove.core.language.text import folded, unaccented
from touchmove.core.model.event import RatingKind

HEADER_WITHIN = 40  # rows
NAME_FIELDS = ("name", "surname", "given")
FIELDS = (
    *NAME_FIELDS,
    *("title", "rating", "fide_rating", "fide_id", "national_id", "k", "federation", "club", "sex", "born", "tags"),
)
TEAM_FIELDS = ("team", "place")
"""Only these are ever read, so e-mail addresses and phone numbers cannot reach the tournament file."""

_KINDS = {Idea.STANDARD: RatingKind.STANDARD, Idea.RAPID: RatingKind.RAPID, Idea.BLITZ: RatingKind.BLITZ}
_RATINGS = {Idea.RATING, Idea.ELO, Idea.GRADE}
_NAMES = {Idea.NAME, Idea.SURNAME, Idea.GIVEN_NAME}
_WORTH_KEEPING_IN_BRACKETS = {Idea.FIDE, Idea.NATIONAL, Idea.CHILD, Idea.SOMEBODY_ELSE, *_KINDS}


class Meaning(NamedTuple):
    fields: tuple[str, ...] = ()  # of several, the first that the values fit
    rank: int = 0  # among columns for one field, the highest is read
    is_sure: bool = True  # otherwise it is read only if the values fit
    kind: RatingKind | None = None
    ideas: frozenset[Idea] = frozenset()

    @property
    def is_bare_rating(self) -> bool:
        return self.fields == ("rating",) and not self.ideas & {Idea.NATIONAL, Idea.CLUB}


def header_score(row: Sequence[str]) -> tuple[int, bool]:
    """How many headings a row has, if one of them tells the players apart; and whether that says Name."""
    meanings = [meaning for cell in row[:200] if (meaning := meaning_of(cell)).fields]
    if not any(meaning.fields[0] in (*NAME_FIELDS, "fide_id") for meaning in meanings):
        return 0, False
    for_the_desk = sum(bool(desk_field(cell)) for cell in row[:200] if len(cell) < 60 and not meaning_of(cell).fields)
    return len(meanings) + for_the_desk, any(meaning.ideas & _NAMES and meaning.is_sure for meaning in meanings)


@lru_cache(maxsize=4096)
def meaning_of(heading: str) -> Meaning:
    if len(heading) > 200 or "@" in heading:
        return Meaning()
    ideas, unknown = _ideas_in(re.sub(r"[(\[].*", "", heading) or heading)
    ideas |= _ideas_in(heading)[0] & _WORTH_KEEPING_IN_BRACKETS
    if ideas & {Idea.PRIVATE, Idea.SOMEBODY_ELSE}:
        return Meaning()
    if re.search(r"\+/?-|±|Δ", heading):
        ideas.add(Idea.DERIVED)
    meaning = _of_a_number(ideas, unknown) or _of_a_detail(ideas, unknown) or _of_a_name(ideas, unknown) or Meaning()
    kinds = [kind for idea, kind in _KINDS.items() if idea in ideas]
    return meaning._replace(kind=kinds[0] if len(kinds) == 1 else None, ideas=frozenset(ideas))


def _ideas_in(text: str) -> tuple[set[Idea], list[str]]:
    """Also returns the words that say nothing known."""
    text = re.sub(r"\b(\w)\.(\w)\.(\w)\b", r"\1\2\3", text)  # D.O.B.
    plain = unaccented(re.sub(r"[º°#]", "o", re.sub(r"^#|(?<= )#", "No ", text)))  # not translated
    pieces = []
    for word in re.findall(r"[^\W\d_]+", plain):
        pieces += _cut(word) or [word]
    is_rating = any(IDEAS.get(folded(piece), set()) & _RATINGS for piece in pieces)
    ideas: set[Idea] = set()
    unknown = []
    for piece in pieces:
        if is_rating and folded(piece) in LETTERS and len(pieces) == 2:
            ideas.add(LETTERS[folded(piece)])
        elif folded(piece) in IDEAS:
            ideas |= IDEAS[folded(piece)]
        elif len(piece) > 1:
            unknown.append(piece)
    if re.fullmatch(r"\W*(f|fecha|d|data|dt|ano)\W*(de )?nac\W*", folded(text)):  # elsewhere it is short for national
        return {Idea.BIRTH}, []
    return ideas - {Idea.FILLER}, unknown


def _cut(word: str) -> list[str]:
    """Known words that were written as one, such as Elonac, IDFIDE or DNasc. A rating or a birth may have a letter."""
    if pieces := _known_words(folded(word)[:40]):
        return pieces
    for letter, rest in (word[0], word[1:]), (word[-1], word[:-1]):
        ideas = IDEAS.get(folded(rest), set())
        if (ideas & _RATINGS and folded(letter) in LETTERS and len(rest) > 2 and folded(rest) != "rat") or (
            Idea.BIRTH in ideas and folded(letter) in "df" and len(rest) > 3
        ):
            return [letter, rest]
    parts = re.findall(r"[A-Z]+(?![a-z])|[A-Z]?[a-z]+", word)
    return [piece for part in parts for piece in _cut(part) or [part]] if len(parts) > 1 else []


@lru_cache(maxsize=4096)
def _known_words(word: str) -> list[str]:
    if word in IDEAS:
        return [word]
    for length in range(len(word) - 2, 0, -1):
        start, rest = word[:length], word[length:]
        is_long_enough = max(length, len(rest)) > 2 and (length > 1 or start == "k")
        if start in IDEAS and is_long_enough and (others := _known_words(rest)):
            return [start, *others]
    return []


def _of_a_number(ideas: set[Idea], unknown: list[str]) -> Meaning | None:
    is_fide, is_national = Idea.FIDE in ideas, bool(ideas & {Idea.NATIONAL, Idea.CLUB})
    is_acronym = len(unknown) == 1 and unknown[0].isupper() and 2 < len(unknown[0]) < 7  # a federation's, most likely
    if Idea.K in ideas and not unknown and not ideas & _NAMES:
        return Meaning() if is_national else Meaning(("k",), is_sure=False)
    if ideas & _RATINGS and not ideas & {Idea.ID, Idea.NUMBER}:
        if ideas & {Idea.DERIVED, Idea.GROUP, Idea.DATE, Idea.SCHOOL}:
            return Meaning()
        ideas |= {Idea.NATIONAL} if is_acronym and not is_fide else set()
        if is_fide and is_national:  # "FIDE or national"
            ideas -= {Idea.FIDE, Idea.NATIONAL, Idea.CLUB}
        is_sure = not unknown and bool(ideas & {Idea.RATING, Idea.ELO})
        return Meaning(("fide_rating",) if Idea.FIDE in ideas else ("rating",), -len(unknown), is_sure or is_acronym)
    if ideas & {Idea.ID, Idea.NUMBER}:
        if is_fide:
            return Meaning(("fide_id",), -len(unknown), not unknown)
        if ideas & {Idea.FEDERATION, Idea.COUNTRY} and Idea.ID not in ideas and Idea.NUMBER in ideas:
            return Meaning(("federation", "national_id"), is_sure=False)
        if ideas & {Idea.CLUB, Idea.SCHOOL, Idea.TEAM, Idea.CHILD, Idea.GROUP}:
            return Meaning()
        if ideas & {Idea.NATIONAL, Idea.FEDERATION} or (is_acronym and Idea.ID in ideas):
            return Meaning(("national_id",), 1)
        return Meaning(("national_id",), is_sure=False) if Idea.ID in ideas and not unknown else Meaning()
    if ideas and not unknown and ideas <= {Idea.FIDE, *_KINDS}:
        return Meaning(("fide_rating", "fide_id") if is_fide else ("rating",), is_sure=False)
    if Idea.NATIONAL in ideas and not unknown and ideas <= {Idea.NATIONAL, Idea.PLACE, *_KINDS}:
        return Meaning(("rating", "federation") if Idea.PLACE not in ideas else ("rating",), is_sure=False)
    return None


def _of_a_detail(ideas: set[Idea], unknown: list[str]) -> Meaning | None:
    rank = -len(unknown)
    if Idea.BIRTH in ideas:
        is_date = not ideas & {Idea.PLACE, Idea.COUNTRY, *_NAMES} and (
            Idea.PART_OF_DATE not in ideas or Idea.YEAR in ideas
        )
        return Meaning(("born",), is_sure=not unknown) if is_date else Meaning(("born",), is_sure=False)
    if len(unknown) > 2:
        return Meaning() if not ideas & _NAMES else None
    if Idea.TITLE in ideas and not ideas & _NAMES:
        return Meaning(("title",), rank + 1 if Idea.FIDE in ideas else rank, is_sure=False)
    if Idea.SEX in ideas:
        return Meaning(("sex",), rank, not unknown)
    if ideas & {Idea.YEAR, Idea.GROUP} and ideas & {Idea.SCHOOL}:
        return Meaning()
    for idea, field, worth in (
        (Idea.CLUB, "club", 30),
        (Idea.SCHOOL, "club", 20),
        (Idea.TEAM, "club", 10),
        (Idea.FEDERATION, "federation", 20),
        (Idea.COUNTRY, "federation", 10),
    ):
        if idea in ideas:
            return Meaning((field,), worth + rank, not unknown)
    if Idea.GROUP in ideas and not unknown:
        return Meaning(("tags",))
    return Meaning(("born",), -1, is_sure=False) if ideas == {Idea.YEAR} and not unknown else None


def _of_a_name(ideas: set[Idea], unknown: list[str]) -> Meaning | None:
    whose = 30 if Idea.CHILD in ideas else 20 if Idea.PLAYER in ideas else 10
    about_a_name = {*_NAMES, Idea.LAST, Idea.FIRST, Idea.SECOND, Idea.FULL, Idea.PLAYER, Idea.CHILD, Idea.FIDE}
    if not ideas or ideas - about_a_name or len(unknown) > 3 or (unknown and not ideas & _NAMES):
        return None
    if Idea.SECOND in ideas and Idea.SURNAME not in ideas:
        return None
    has_surname = bool(ideas & {Idea.SURNAME, Idea.LAST})
    has_given = Idea.GIVEN_NAME in ideas or (Idea.FIRST in ideas and (Idea.NAME in ideas or Idea.SURNAME not in ideas))
    is_both = Idea.NAME in ideas and bool(ideas & {Idea.SURNAME, Idea.GIVEN_NAME})  # Cognome e nome; Name, Vorname
    field = "name" if is_both or has_surname == has_given else "surname" if has_surname else "given"
    is_full = Idea.FULL in ideas or is_both or (has_surname and has_given)
    rank = whose - len(unknown)
    return Meaning((field,), rank + 1 if is_full else rank, not unknown)
