"""Which columns of a crosstable hold the games, the numbers, the points and the tie-breaks."""

import re
from itertools import dropwhile, groupby, pairwise, takewhile
from typing import NamedTuple

from touchmove.core.formats.lists.columns import Column, Layout, columns_of, find_layout
from touchmove.core.formats.lists.desk import DESK_FIELDS
from touchmove.core.formats.lists.headings import HEADER_WITHIN, header_score
from touchmove.core.formats.lists.sheets import Sheet, text_sheet
from touchmove.core.language.catalogues import in_every_language
from touchmove.core.language.lists import listed
from touchmove.core.language.messages import mark, tr
from touchmove.core.language.text import folded, words
from touchmove.core.model.errors import Refused
from touchmove.core.model.event import Event
from touchmove.core.tiebreaks.order import read_code
from touchmove.core.tiebreaks.registry import is_for_teams

# not translated: headings that are read, in every language
_ROUND_WORDS = "r|rd|rnd|round|runde|ronda|ronde|rodada|turno|t|game"
_ROUND = re.compile(
    rf"(?:(?:{_ROUND_WORDS}) ?)?0*([1-9][0-9]{{0,2}})(?: 0)?(?:[aoº]|st|nd|rd|th)?(?: ?(?:{_ROUND_WORDS}))?"
)
_POINTS = frozenset("pts pt points point score total tot punkte pkt pontos pti punti puntos".split())  # not translated
_RANKS = frozenset(
    "rk rank pos position place pl platz rang class clas posicao posizione puesto".split()
)  # not translated
_OWN_HEADINGS = {"Row", "Rk", "Status", "Pts"}  # not translated: CSV
_READ_IN_OWN_TABLES = _OWN_HEADINGS | {mark("No"), mark("Value"), mark("Adjustment")}


class TableLayout(NamedTuple):
    players: Layout
    columns: list[Column]
    games: list[Column]  # a round each, or in a square an opponent each
    points: Column | None
    ranks: Column | None
    tiebreaks: list[str]
    spans: dict[int, slice]  # of a game's cell, by its first column: 5, w and 1 may have a column each

    def headed(self, heading: str) -> Column | None:
        """Only in a table that touchmove wrote."""
        return next((column for column in self.columns if column.heading == heading), None) if self.is_own else None

    @property
    def is_own(self) -> bool:
        return {column.heading for column in self.columns} >= _OWN_HEADINGS

    @property
    def numberings(self) -> list[Column]:
        """Those that the cells could mean by an opponent's number."""
        if rows := self.headed("Row"):  # not translated: CSV
            return [rows]
        before = self.columns[: self.games[0].index]
        return [column for column in before if not self.players.fields[column.index] and column is not self.points]


def _with_own_headings_as_in_english(sheet: Sheet) -> Sheet:
    """Of a table that touchmove wrote, perhaps with `--language`, and that may have been saved again since."""
    for english in in_every_language(lambda: {tuple(words(tr(heading))): heading for heading in _READ_IN_OWN_TABLES}):
        for index, row in enumerate(sheet.rows[:HEADER_WITHIN]):
            headings = [english.get(tuple(words(cell[:40])), cell) for cell in row]
            if set(headings) >= _OWN_HEADINGS:
                return sheet._replace(rows=[*sheet.rows[:index], headings, *sheet.rows[index + 1 :]])
    return sheet


def find_table(sheet: Sheet) -> TableLayout:
    sheet = _with_own_headings_as_in_english(sheet)
    layout = find_layout(sheet, Event())
    columns = columns_of(sheet, layout.header)
    headings = [" ".join(words(column.heading)) for column in columns]
    if layout.header < 0:
        raise Refused(tr("no row has headings; a crosstable needs Name, and R1, R2 and so on, or in a square 1, 2, 3"))
    if {"mp", "gp"} & set(headings):
        raise Refused(tr("this is a crosstable of teams, which needs its boards; import the FIDE report"))
    numbered = [(int(found[1]), column) for column, text in zip(columns, headings) if (found := _ROUND.fullmatch(text))]
    games = [column for _, column in sorted(numbered, key=lambda each: each[0])] or _headed_by_names(columns, layout)
    if not games:
        raise Refused(tr("no column is headed R1, R2 and so on, or in a square 1, 2, 3"))
    if numbered and sorted(number for number, _ in numbered) != list(range(1, len(games) + 1)):
        each = listed((column.label for column in games), most=20, between=", ")
        raise Refused(tr("the columns of the games must run from 1, each once; there are {columns}", columns=each))
    points = next((column for column, text in zip(columns, headings) if text in _POINTS), None)
    after = [
        column
        for column in columns[games[-1].index + 1 :]
        if layout.fields[column.index] != "rating" or column.heading == "RTNG"
    ]
    tiebreaks = {column.index: code for column in after if (code := _tiebreak(column.heading))}
    ranks = next((column for column, text in zip(columns, headings) if text in _RANKS), None)
    headed = [*(column.index for column in columns if column.heading), len(columns)]
    spans = {column.index: slice(column.index, headed[headed.index(column.index) + 1]) for column in games}
    taken = {
        *(index for span in spans.values() for index in range(span.start, span.stop)),
        *tiebreaks,
        points and points.index,
    }
    fields = tuple("" if index in taken or field in DESK_FIELDS else field for index, field in enumerate(layout.fields))
    return TableLayout(layout._replace(fields=fields), columns, games, points, ranks, list(tiebreaks.values()), spans)


def _headed_by_names(columns: list[Column], layout: Layout) -> list[Column]:
    """In the order of the rows."""
    names = next((column for column in columns if layout.fields[column.index] in ("name", "surname")), None)
    by_heading = {folded(column.heading): column for column in columns}
    found = [by_heading.get(folded(name)) for name in (names.given.values() if names else ())]
    return list(filter(None, found)) if all(found) else []


def _tiebreak(heading: str) -> str:
    try:
        code = read_code(heading.partition("(")[0])
    except Refused:
        return ""
    return "" if is_for_teams(code) else str(code)


def cut_at_spaces(text: str) -> Sheet:
    """A table with no separator, as in a terminal or an e-mail. It ends at the first empty line after its rows."""
    numbered = [
        each for each in enumerate(text.splitlines(), 1) if not re.fullmatch(r"\s*[-=_─+|][-=_─+| ]{3,}", each[1])
    ]
    top = next(
        (n for n, line in numbered[:HEADER_WITHIN] if header_score(line.split())[1] and re.search("[12]", line)), 0
    )
    below = dropwhile(lambda each: each[0] <= top or not each[1].strip(), numbered)
    rows = [each for each in takewhile(lambda each: each[1].strip(), below) if not each[1].rstrip().endswith(".")]
    if not top or not rows:
        return text_sheet(text)
    lines = [dict(numbered)[top], *(line for _, line in rows)]
    cells = _by_alignment(lines)
    if any(len(heading.split()) > 1 for heading in cells[0]):
        cells = _by_counting(lines)
    return Sheet(cells, [top, *(number for number, _ in rows)])


def _by_alignment(lines: list[str]) -> list[list[str]]:
    """A gap parts two columns if it runs through every line, and a heading follows it."""
    width = max(map(len, lines))
    is_gap = [set(signs) == {" "} for signs in zip(*(line.ljust(width) for line in lines))]
    runs = [list(run) for gap, run in groupby(range(width), key=is_gap.__getitem__) if not gap]
    starts = [0, *(run[0] for run in runs[1:] if lines[0][run[0] : run[-1] + 1].strip())]
    return [[line[start:end].strip() for start, end in pairwise([*starts, width])] for line in lines]


def _by_counting(lines: list[str]) -> list[list[str]]:
    """One word a cell, and the name takes what is left."""
    headings, *rows = (line.split() for line in lines)
    name = next(index for index, heading in enumerate(headings) if header_score([heading])[1])
    ends = (max(name + 1, len(row) - len(headings) + name + 1) for row in rows)
    return [headings, *([*row[:name], " ".join(row[name:end]), *row[end:]] for row, end in zip(rows, ends))]
