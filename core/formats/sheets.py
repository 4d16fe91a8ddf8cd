"""A spreadsheet or delimited text as rows of text."""

import csv
import io
from datetime import date
from pathlib import Path

from touchmove.core.errors import Refused
from touchmove.core.formats.files import decoded, read_bytes
from touchmove.core.formats.headings import field_of

Rows = list[list[str]]
_WORKBOOKS = (".xlsx", ".xlsm", ".xlsb", ".xls", ".ods")
_MOST_ROWS = 100_000
HEADER_WITHIN = 40  # rows


def read_sheet(path: Path, encoding: str | None = None) -> Rows:
    data = read_bytes(path)
    return _workbook_rows(data) if path.suffix.lower() in _WORKBOOKS else text_rows(decoded(data, encoding).text)


def headings_in(rows: Rows) -> int:
    """The most known headings that one of the first rows has."""
    return max((sum(bool(field_of(cell)) for cell in row[:200]) for row in rows[:HEADER_WITHIN]), default=0)


def text_rows(text: str) -> Rows:
    """Cut at whichever separator lays bare the most headings. A lone column of names is not cut at its commas."""
    if text.count("\n") > _MOST_ROWS:
        raise Refused(f"there are more than {_MOST_ROWS} rows")
    readings = []
    for separator in "\t;|,":
        reader = csv.reader(io.StringIO(text, newline=None), delimiter=separator, skipinitialspace=True)
        try:
            readings.append(list(reader))
        except csv.Error as error:
            raise Refused(f"line {reader.line_num}: {error}") from None
    return max(readings, key=headings_in)


def _workbook_rows(data: bytes) -> Rows:
    from python_calamine import CalamineError, CalamineWorkbook  # slow to import

    try:
        book = CalamineWorkbook.from_filelike(io.BytesIO(data))
        opened = (book.get_sheet_by_name(name, load_merged_cells=False) for name in book.sheet_names)
        sheets = [sheet.to_python(skip_empty_area=False, nrows=_MOST_ROWS) for sheet in opened]
    except CalamineError as error:
        raise Refused(f"this cannot be read as a spreadsheet: {error}") from None
    texts = [[[_cell_text(cell) for cell in row] for row in sheet] for sheet in sheets]
    return max(texts, key=headings_in, default=[])


def _cell_text(cell: object) -> str:
    if isinstance(cell, float) and cell.is_integer():
        return str(int(cell))
    return f"{cell:%Y-%m-%d}" if isinstance(cell, date) else str(cell)
