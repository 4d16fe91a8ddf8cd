"""A tie-break's value together with how it came about. There is no other way to compute one.

Workings are cached, so their texts are marked, and translated where they are shown.
"""

from collections.abc import Mapping, Sequence
from enum import Enum, auto
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple, TypeAlias

from touchmove.core.model.points import half_up

Value: TypeAlias = int | Fraction | None
"""In the system's unit. None: the player has no value, and ranks behind all who have one."""


class Term(NamedTuple):
    """What one round gives."""

    round: int
    amount: int
    figure: int | None = None  # the opponent's score or rating, where the amount comes from one
    note: str = ""


term_for = lru_cache(maxsize=65536)(Term)
"""Scores repeat, and finding a term takes half the time of making one."""


class Method(Enum):
    SUM = auto()
    MEAN = auto()  # rounded half up
    EXACT_MEAN = auto()
    SOLVED = auto()  # the terms are expected scores, in hundredths, at the value found
    GIVEN = auto()


class Working(NamedTuple):
    value: Value
    method: Method
    terms: Sequence[Term] = ()
    cuts: Mapping[int, str] = {}  # by round: why it is left out
    added: int = 0  # after the sum or mean
    remark: str = ""
    remark_values: Mapping[str, object] = {}  # for its placeholders; figures as English writes them


def summed(terms: Sequence[Term], cuts: Mapping[int, str] = {}) -> Working:
    total = 0
    for round, amount, _, _ in terms:
        if round not in cuts:
            total += amount
    return Working(total, Method.SUM, terms, cuts)


def averaged(terms: Sequence[Term], cuts: Mapping[int, str] = {}, rounded: bool = True) -> Working:
    kept = [term.amount for term in terms if term.round not in cuts]
    method = Method.MEAN if rounded else Method.EXACT_MEAN
    if not kept:
        return Working(None, method, terms, cuts)
    return Working(half_up(sum(kept), len(kept)) if rounded else Fraction(sum(kept), len(kept)), method, terms, cuts)


def ends_cut(rising: Sequence[Term], low: int, high: int, lowest: str, highest: str) -> dict[int, str]:
    """Cut so many terms from each end, the low ones first (Art. 14)."""
    cuts = {term.round: lowest for term in rising[:low]}
    return cuts | {term.round: highest for term in rising[low:][::-1][:high]} if high else cuts
