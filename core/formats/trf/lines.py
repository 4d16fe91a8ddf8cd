"""A report cut into records and fields. Columns count from 1, as in the standard."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache
from typing import NamedTuple

from touchmove.core.errors import Refused
from touchmove.core.model import MOST_PLAYERS
from touchmove.core.points import hundredths
from touchmove.core.text import whole_number

FIRST_ROUND_COLUMN = 92
ROUND_WIDTH = 10
OWN_NOTE = "### touchmove"
"""Starts a comment that carries what the standard has no record for."""

_MOST_LINES = 200_000
_POINTS_IN_PLACE = re.compile(r".{80}[ 0-9]{2}[.,][0-9]")


class Line(NamedTuple):
    number: int
    text: str

    @property
    def rest(self) -> str:
        return self.text[4:].strip()

    def field(self, first: int, last: int) -> str:
        return self.text[first - 1 : last].strip()

    def whole(self, first: int, last: int, what: str, least: int = 0, most: int = MOST_PLAYERS) -> int:
        return whole_number(self.field(first, last) or "0", f"{what} in columns {first}-{last}", least, most)

    def points(self, first: int, last: int) -> int:
        try:
            return hundredths(self.field(first, last))
        except Refused:
            raise Refused(f"columns {first}-{last} must hold points, not '{self.field(first, last)}'") from None

    def numbers_from(self, column: int) -> list[int]:
        return [whole_number(word, "a starting rank") for word in self.text[column - 1 :].split()]

    @contextmanager
    def blamed(self) -> Iterator[None]:
        """Put the line's number on whatever goes wrong inside."""
        try:
            yield
        except Refused as error:
            raise Refused(f"line {self.number}: {error}") from None


class Records(dict[str, list[Line]]):
    """The lines of each record code."""

    def __init__(self, text: str) -> None:
        lines = re.split(r"\r\n|\r|\n", text, maxsplit=_MOST_LINES)
        if len(lines) > _MOST_LINES:
            raise Refused(f"there are over {_MOST_LINES:,} lines, and the limit is {MOST_PLAYERS} players")
        for number, line in enumerate(lines, 1):
            code = OWN_NOTE if line.startswith(OWN_NOTE) else line[:3].upper()
            self.setdefault(code, []).append(Line(number, _realigned(line) if code == "001" else line))

    def __missing__(self, code: str) -> list[Line]:
        return []

    def text(self, code: str) -> str:
        return self[code][-1].rest if self[code] else ""


def _realigned(line: str) -> str:
    """Some programs pad a name to 33 bytes of UTF-8, which pulls every later column to the left."""
    if line.isascii() or _POINTS_IN_PLACE.match(line):
        return line
    data = line.encode()
    mended = data[:47].decode(errors="ignore").ljust(47) + data[47:].decode(errors="ignore")
    return mended if _POINTS_IN_PLACE.match(mended) else line


class Block(NamedTuple):
    """One round of a player's line."""

    opponent: int
    colour: str  # "w", "b" or "-"; empty if blank
    code: str  # " " if blank


@lru_cache(maxsize=65536)
def read_block(text: str) -> Block:
    opponent, colour, code = text[:4].strip(), text[5:6].strip().lower(), text[7:8].upper() or " "
    gaps = text[4:5] + text[6:7] + text[8:]
    if (opponent and not (opponent.isascii() and opponent.isdecimal())) or gaps.strip():
        raise Refused(f"expected an opponent, a colour and a result, such as '  12 w 1', not '{text.strip()}'")
    if colour not in ("w", "b", "-", ""):
        raise Refused(f"the colour must be w, b or -, not '{colour}'")
    if code not in "1=½0WDL+-UFHZ? " or len(code) > 1:
        raise Refused(f"the result must be one of 1 = 0 W D L + - U F H Z, not '{code}'")
    return Block(int(opponent or 0), colour, code.replace("½", "="))
