"""Several things in one message."""

from collections.abc import Iterable
from functools import reduce

from touchmove.core.language.messages import mark, tr, trn

_PLACE_NAMES = {1: mark("{rank}st"), 2: mark("{rank}nd"), 3: mark("{rank}rd")}
_USUAL_PLACE_NAME = mark("{rank}th")


def listed(items: Iterable[object], most: int = 8, between: str = "; ") -> str:
    """Names hold commas, so semicolons part them."""
    every = [str(item) for item in items]
    shown = between.join(every[:most])
    if len(every) <= most:
        return shown
    return trn("{some} and {count} more", "{some} and {count} more", len(every) - most, some=shown)


def joined_by_and(items: Iterable[str]) -> str:
    return reduce(lambda some, last: tr("{some} and {last}", some=some, last=last), items)


def with_suggestion(message: str, word: str, known: Iterable[str]) -> str:
    """Followed by the nearest known word, if there is one."""
    from difflib import get_close_matches  # slow to import, and only needed after a mistake

    spelled = {name.lower(): name for name in known}
    if nearest := get_close_matches(word.lower(), spelled, n=1, cutoff=0):
        return tr("{message}; did you mean {word}?", message=message, word=spelled[nearest[0]])
    return message


def place_name(rank: int) -> str:
    """As a ranking writes it: 1st, 12th, 23rd."""
    last = 0 if 10 < rank % 100 < 14 else rank % 10
    return tr(_PLACE_NAMES.get(last, _USUAL_PLACE_NAME), rank=rank)
