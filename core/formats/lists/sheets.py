"""A spreadsheet or delimited text as rows of text."""

import csv
import io
from collections.abc import Callable, Iterator, Sequence
from itertools import islice
from pathlib import Path
from typing import NamedTuple, TypeAlias

from touchmove.core.formats.files import decoded, read_bytes
from touchmove.core.formats.lists.headings import HEADER_WITHIN, header_score
from touchmove.core.language.messages import tr
from touchmove.core.language.notation import figure
from touchmove.core.model.errors import Refused

Rows: TypeAlias = list[list[str]]

_WORKBOOK_STARTS = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
_MOST_BYTES = 10_000_000
_MOST_ROWS = 100_000
_MOST_CELLS = 2_000_000


class Sheet(NamedTuple):
    rows: Rows
    lines: Sequence[int]  # where each row starts, as the user's program counts
    name: str = ""  # only a workbook's sheets have one

    def place(self, row: int, column: int | None = None) -> str:
        if not self.name:
            return tr("line {line}", line=self.lines[row])
        if column is None:
            return tr("row {row}", row=self.lines[row])
        return tr("cell {cell}", cell=f"{column_letters(column)}{self.lines[row]}")


class Source(NamedTuple):
    sheets: list[Sheet]
    notes: list[str]


def column_letters(column: int) -> str:
    before, last = divmod(column, 26)
    return (column_letters(before - 1) if before else "") + chr(ord("A") + last)


def read_source(path: Path, encoding: str | None = None, cut: Callable[[str], Sheet] | None = None) -> Source:
    """`cut` makes rows of a text, in place of `text_sheet`."""
    data = read_bytes(path)
    if data.startswith(_WORKBOOK_STARTS):
        from touchmove.core.formats.lists.workbook import read_workbook

        visible, hidden = read_workbook(data)
        sheets = [Sheet(rows, range(1, len(rows) + 1), name) for name, rows in visible]
        return Source(sheets, [tr("The hidden sheet '{sheet}' is left out.", sheet=name) for name in hidden])
    if len(data) > _MOST_BYTES:
        raise Refused(tr("the file is larger than 10 MB, which is the limit for a list of players"))
    text, note = decoded(data, encoding)
    return Source([(cut or text_sheet)(text)], [note] if note else [])


def _known_headings(row: list[str]) -> int:
    return header_score(row)[0]


def text_sheet(text: str, headings_in: Callable[[list[str]], int] = _known_headings) -> Sheet:
    """Cut at whichever separator lays bare the most headings. A lone column of names is not cut at its commas."""
    if max(text.count("\n"), text.count("\r")) > _MOST_ROWS:
        raise Refused(tr("there are more than {limit} rows", limit=figure(_MOST_ROWS, ",")))
    lines = io.StringIO(text, newline=None).readlines()
    if max(map(text.count, "\t;|,")) > _MOST_CELLS:
        raise Refused(tr("there are more than {limit} cells", limit=figure(_MOST_CELLS, ",")))

    def evidence(separator: str) -> tuple[int, bool]:
        top = [row for _, _, row in islice(_records(lines, separator), HEADER_WITHIN)]
        best = max(map(headings_in, top), default=0)
        return best, not best and separator != "," and any(len(row) > 1 for row in top)

    separator = max("\t;|,", key=evidence)
    records = list(_records(lines, separator))
    width = max((len(row) for first, last, row in records[:HEADER_WITHIN] if first == last), default=1)
    for first, last, row in records:
        if last > first and _swallows_rows(row, "".join(lines[first - 1 : last]), separator, width):
            raise Refused(
                tr(
                    "line {line}: a quotation mark is not closed, and takes in the rows down to line {last_line}",
                    line=first,
                    last_line=last,
                )
            )
    return Sheet([row for _, _, row in records], [first for first, _, _ in records])


def _records(lines: list[str], separator: str) -> Iterator[tuple[int, int, list[str]]]:
    """Each row, after its first and last line."""
    reader, first = csv.reader(lines, delimiter=separator, skipinitialspace=True), 1
    try:
        for row in reader:
            yield first, reader.line_num, row
            first = reader.line_num + 1
    except csv.Error:
        raise Refused(tr("line {line}: a cell is far too long; is a quotation mark not closed?", line=first)) from None


def _swallows_rows(row: list[str], as_written: str, separator: str, width: int) -> bool:
    """A cell may have several lines, as a form's remarks do, but none that looks like a row."""
    inside = [line for cell in row for line in cell.split("\n")[1:] if line.strip()]
    if as_written.count('"') % 2 or width == 1:
        return bool(inside)
    if separator == ",":  # prose has commas too
        return any(line.count(",") >= width - 1 for line in inside)
    return any(line.count(separator) >= max(1, width - 2) for line in inside)
