"""Several things in one message."""

from collections.abc import Iterable


def counted(count: int, noun: str) -> str:
    if count == 1:
        return f"1 {noun}"
    return f"{count} {noun}{'es' if noun.endswith('ch') else 's'}"


def listed(items: Iterable[object], most: int = 8, between: str = "; ") -> str:
    """Names hold commas, so semicolons part them."""
    every = [str(item) for item in items]
    more = f" and {len(every) - most} more" if len(every) > most else ""
    return between.join(every[:most]) + more


def ordinal(number: int) -> str:
    ending = "th" if 10 < number % 100 < 14 else {1: "st", 2: "nd", 3: "rd"}.get(number % 10, "th")
    return f"{number}{ending}"


def suggestion(word: str, known: Iterable[str]) -> str:
    """'; did you mean …?' with the nearest known word."""
    from difflib import get_close_matches  # slow to import, and only needed after a mistake

    spelled = {name.lower(): name for name in known}
    nearest = get_close_matches(word.lower(), spelled, n=1, cutoff=0)
    return f"; did you mean {spelled[nearest[0]]}?" if nearest else ""
