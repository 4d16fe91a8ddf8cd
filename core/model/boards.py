"""The boards of a team match: their numbers, and their colours."""

import re

from touchmove.core.language.messages import tr
from touchmove.core.model.errors import Refused

MOST_BOARDS = 40
_STRIDE = 100_000  # above any board or match


class MatchBoard(int):
    """Board 2 of match 3, written 3.2. As an int it sorts and is a key like any other board, and equals none."""

    @classmethod
    def of(cls, match: int, place: int) -> "MatchBoard":
        return cls(match * _STRIDE + place)

    @property
    def match(self) -> int:
        return self // _STRIDE

    @property
    def place(self) -> int:
        return self % _STRIDE

    def __repr__(self) -> str:
        return f"{self.match}.{self.place}"


def match_number(board: int) -> int:
    """Of the match that a board belongs to. Any other number is its own."""
    return board.match if isinstance(board, MatchBoard) else board


def read_board(text: str) -> int:
    """12, or in a team event 3.2."""
    found = re.fullmatch(r"([0-9]{1,5})(?:[.,/:]0*([1-9][0-9]?))?", text.strip())
    if not found or (found[2] and not int(found[1])):
        raise Refused(tr("'{text}' is not a board, such as 12, or 3.2 for board 2 of match 3", text=text[:20]))
    return MatchBoard.of(int(found[1]), int(found[2])) if found[2] else int(found[1])


def read_colours(text: str) -> str:
    """The White team's colour on each board. Empty stands for WB, which alternates."""
    colours = re.sub(r"[\s,-]", "", text).upper()
    if not re.fullmatch(f"(W[WB]{{0,{MOST_BOARDS - 1}}})?", colours):
        raise Refused(tr("give W or B for each board, starting with W, as in WBBW; not '{text}'", text=text[:20]))
    return colours
