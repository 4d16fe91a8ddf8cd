"""Whether a name fits what is typed, and how well. Each typed word needs a word of its own."""

import re
from collections.abc import Callable, Sequence
from enum import IntEnum
from functools import lru_cache

from touchmove.core.language.text import folded, transliterated, words


class Fit(IntEnum):
    """From the best down."""

    OPENING_WORDS = 0
    WHOLE_WORDS = 1
    OPENING_STARTS = 2
    STARTS = 3
    INSIDE = 4


@lru_cache(maxsize=32768)
def spellings(name: str) -> tuple[str, ...]:
    """As written and as an ASCII terminal shows it, each also without apostrophes."""
    every = [folded(name)]
    if not every[0].isascii():
        latin = transliterated(name)
        every += latin.lower(), re.sub("(?<=[a-z])(?=[A-Z])", " ", latin).lower()  # LiMing, and Li Ming
    return tuple(dict.fromkeys(every + [spelling.replace("'", "") for spelling in every]))


def _is_inside(part: str, word: str) -> bool:
    """A lone letter is an initial, except in a script that has no capitals."""
    is_initial = len(part) == 1 and part.islower()
    return word.startswith(part) if is_initial else part in word


def _starts(part: str, word: str) -> bool:
    return word.startswith(part)


def _each_has_its_own(typed: Sequence[str], own: Sequence[str], fits: Callable[[str, str], bool]) -> bool:
    holder: dict[int, int] = {}  # for a word of the name, the typed word that has taken it

    def seat(part: int, tried: set[int]) -> bool:
        for index, word in enumerate(own):
            if index not in tried and fits(typed[part], word):
                tried.add(index)
                if index not in holder or seat(holder[index], tried):
                    holder[index] = part
                    return True
        return False

    return all(seat(part, set()) for part in range(len(typed)))


@lru_cache(maxsize=16)
def _typed(wanted: str) -> tuple[list[str], list[str]]:
    """The pieces with their signs, such as `bh/c1`, and the bare words."""
    return re.sub("[,.]", " ", folded(wanted)).split(), words(wanted)


def answers_to(name: str, wanted: str) -> bool:
    """In any order, without case or accents."""
    pieces, typed = _typed(wanted)
    return any(
        all(piece in spelling for piece in pieces) and _each_has_its_own(typed, words(spelling), _is_inside)
        for spelling in spellings(name)
    )


def _fit(own: list[str], typed: list[str]) -> Fit:
    if own[: len(typed)] == typed:
        return Fit.OPENING_WORDS
    if _each_has_its_own(typed, own, str.__eq__):
        return Fit.WHOLE_WORDS
    if len(own) >= len(typed) and all(map(_starts, typed, own)):
        return Fit.OPENING_STARTS
    return Fit.STARTS if _each_has_its_own(typed, own, _starts) else Fit.INSIDE


def fit_of(name: str, wanted: str) -> Fit:
    return min(_fit(words(spelling), _typed(wanted)[1]) for spelling in spellings(name))


def comma_fit(name: str, wanted: str) -> int:
    """`Silva, S` means first the surname Silva (0), then Silvano or Silva Santos (1), and last Santos, Silva (2)."""
    if "," not in wanted or "," not in name:
        return 2
    (surname, given), (typed_surname, typed_given) = name.split(",", 1), wanted.split(",", 1)
    if Fit.INSIDE in (fit_of(surname, typed_surname), fit_of(given, typed_given)):
        return 2
    return 0 if is_whole_name(surname, typed_surname) else 1


def closeness(name: str, wanted: str) -> tuple[int, Fit]:
    """For sorting the names that answer: the closest first."""
    return comma_fit(name, wanted), fit_of(name, wanted)


def is_whole_name(name: str, wanted: str) -> bool:
    return any(sorted(words(spelling)) == sorted(_typed(wanted)[1]) for spelling in spellings(name))
