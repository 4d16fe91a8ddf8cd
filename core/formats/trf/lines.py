"""A report cut into records and fields. Columns count from 1, as in the standard."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache
from typing import NamedTuple

from touchmove.core.language.messages import mark, tr
from touchmove.core.language.notation import figure
from touchmove.core.model.errors import Refused
from touchmove.core.model.points import Points, decimal, hundredths
from touchmove.core.model.records import MOST_PLAYERS
from touchmove.core.model.typed import whole_number

FIRST_ROUND_COLUMN = 92
ROUND_WIDTH = 10
OWN_NOTE = "### touchmove"  # not translated
"""Starts a comment that carries what the standard has no record for."""

# The names of the fields that hold a whole number.
STARTING_RANK = mark("the starting rank in columns {columns}")
RANK = mark("the rank in columns {columns}")
ROUND = mark("the round in columns {columns}")
FIRST_ROUND = mark("the first round in columns {columns}")
LAST_ROUND = mark("the last round in columns {columns}")
FIRST_PLAYER = mark("the first player in columns {columns}")
LAST_PLAYER = mark("the last player in columns {columns}")

_MOST_LINES = 200_000
_LONGEST_LINE = 100_000  # twice what a record that names every player takes
# The lines and characters that one kind of record may take. No real event comes near, and more would take minutes.
_ROOM = dict.fromkeys(("240", "XXZ", "260", "XXP", "299"), (10_000, 400_000)) | {
    **dict.fromkeys(("310", "013", "330", "802"), (10_000, 2_000_000)),
    "300": (50_000, 4_000_000),
    "250": (10_000, 400_000),
    "XXA": (MOST_PLAYERS, 500_000),
    OWN_NOTE: (50_000, 2_000_000),
}
_ROOM |= dict.fromkeys("012 022 032 102 112 122 132 142 162 222 320 352 362".split(), (100, 50_000))
_ROOM |= dict.fromkeys("202 212 XXR XXC XXS BBW BBD BBL BBZ BBF BBU".split(), (100, 2_000))  # not translated
_NOT_NEEDED = ("072", "082", "182", "801", "###")  # counts, the program's name, a summary of teams, comments
_DISPLACED_PLAYER = re.compile(r"\W{1,20}001 [ 0-9]{4} ")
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
        """`what` is the field's marked name, with its {columns}."""
        return whole_number(self.field(first, last) or "0", tr(what, columns=f"{first}-{last}"), least, most)

    def points(self, first: int, last: int) -> int:
        try:
            return hundredths(self.field(first, last))
        except Refused:
            columns, text = f"{first}-{last}", self.field(first, last)
            raise Refused(tr("columns {columns} must hold points, not '{text}'", columns=columns, text=text)) from None

    def numbers_from(self, column: int) -> list[int]:
        what = tr("a starting rank")
        return [whole_number(word, what) for word in self.text[column - 1 :].split()]

    @contextmanager
    def naming_the_line(self) -> Iterator[None]:
        """Put the line's number on whatever goes wrong inside."""
        try:
            yield
        except Refused as error:
            raise Refused(tr("line {line}: {problem}", line=self.number, problem=error)) from None


class Records(dict[str, list[Line]]):
    """The lines of each record code. It notes which codes were asked for."""

    def __init__(self, text: str) -> None:
        lines = re.split(r"\r\n|\r|\n", text, maxsplit=_MOST_LINES)
        if len(lines) > _MOST_LINES:
            raise Refused(
                tr(
                    "there are over {lines} lines, and the limit is {limit} players",
                    lines=figure(_MOST_LINES, ","),
                    limit=MOST_PLAYERS,
                )
            )
        for number, line in enumerate(lines, 1):
            if len(line) > _LONGEST_LINE:
                raise Refused(
                    tr(
                        "line {line}: it is longer than the limit of {limit} characters",
                        line=number,
                        limit=figure(_LONGEST_LINE, ","),
                    )
                )
            code = OWN_NOTE if line.startswith(OWN_NOTE) else line[:3].upper()
            if code != "001" and _DISPLACED_PLAYER.match(line):
                raise Refused(tr("line {line}: a player record must start in column 1", line=number))
            self.setdefault(code, []).append(Line(number, _realigned(line) if code == "001" else line))
        self._asked = set(_NOT_NEEDED)
        for code, (most_lines, most_characters) in _ROOM.items():
            own = self.get(code, [])
            if len(own) > most_lines or sum(len(line.text) for line in own) > most_characters:
                raise Refused(
                    tr(
                        "line {line}: the {code} records exceed their limit "
                        "of {lines} lines and {characters} characters",
                        line=own[-1].number,
                        code=code,
                        lines=figure(most_lines, ","),
                        characters=figure(most_characters, ","),
                    )
                )

    def __getitem__(self, code: str) -> list[Line]:
        self._asked.add(code)
        return self.get(code, [])

    def unread(self) -> list[int]:
        """The numbers of the lines, other than blank ones, whose code nobody has asked for."""
        left = (line for code, lines in self.items() if code not in self._asked for line in lines)
        return sorted(line.number for line in left if line.text.strip())

    def text(self, code: str) -> str:
        return self[code][-1].rest if self[code] else ""


def points_field(points: Points) -> str:
    """Four columns, with one decimal where that fits and is exact."""
    text = f"{points / 100:.1f}"
    if points % 10 or len(text) > 4:
        text = decimal(points)
    if len(text) > 4:
        raise Refused(tr("{points} points do not fit the four columns that the report gives them", points=text))
    return f"{text:>4}"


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
        raise Refused(
            tr("expected an opponent, a colour and a result, such as '  12 w 1', not '{text}'", text=text.strip())
        )
    if colour not in ("w", "b", "-", ""):
        raise Refused(tr("the colour must be w, b or -, not '{text}'", text=colour))
    if code not in "1=½0WDL+-UFHZ? " or len(code) > 1:
        raise Refused(tr("the result must be one of 1 = 0 W D L + - U F H Z, not '{text}'", text=code))
    return Block(int(opponent or 0), colour, code.replace("½", "="))
