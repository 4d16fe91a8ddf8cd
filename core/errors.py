"""What can go wrong, in words meant for the arbiter."""

from collections.abc import Iterable


class Refused(Exception):
    """Bad input, or a change that the rules forbid. Nothing was changed."""


class NoAnswer(Refused):
    """A fair request whose answer is no, such as pairing after the last round."""


def own_fault(error: Exception) -> str:
    """For what nobody foresaw, in place of a traceback: enough to find it by."""
    frame = error.__traceback__
    while frame and frame.tb_next:
        frame = frame.tb_next
    where = f" in {frame.tb_frame.f_code.co_qualname}, line {frame.tb_lineno}" if frame else ""
    return f"a fault in touchmove itself, {type(error).__name__}{where}; the file is as it was last saved"


def suggestion(word: str, known: Iterable[str]) -> str:
    """'; did you mean …?' with the nearest known word."""
    from difflib import get_close_matches  # slow to import, and only needed after a mistake

    spelled = {name.lower(): name for name in known}
    nearest = get_close_matches(word.lower(), spelled, n=1, cutoff=0)
    return f"; did you mean {spelled[nearest[0]]}?" if nearest else ""
