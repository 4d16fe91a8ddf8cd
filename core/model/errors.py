"""What can go wrong, in words meant for the arbiter."""

from typing import NamedTuple, TypeAlias

from touchmove.core.language.messages import tr


class Refused(Exception):
    """Bad input, or a change that the rules forbid. Nothing was changed."""

    file: object = None  # once the message names it


class Unreadable(Refused):
    def __init__(self, file: object, problem: str) -> None:
        super().__init__(f"{file}: {problem}")
        self.file, self.problem = file, problem


class NoAnswer(Refused):
    """A fair request whose answer is no, such as pairing after the last round."""


def own_fault(error: Exception) -> str:
    """For what nobody foresaw, in place of a traceback: enough to find it by."""
    frame = error.__traceback__
    while frame and frame.tb_next:
        frame = frame.tb_next
    kind = type(error).__name__
    if not frame:
        return tr("a fault in touchmove itself, {error}; the file is as it was last saved", error=kind)
    return tr(
        "a fault in touchmove itself, {error} in {function}, line {line}; the file is as it was last saved",
        error=kind,
        function=frame.tb_frame.f_code.co_qualname,
        line=frame.tb_lineno,
    )


Place: TypeAlias = tuple[str | int, ...]
"""A path in the tournament file, such as ("rounds", 3, "games", 12) for board 12 of the fourth round."""


class Problem(NamedTuple):
    place: Place
    what: str
