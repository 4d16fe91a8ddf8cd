"""The sheets of a workbook.

They are read in a process of their own. The library lays out every cell up to the farthest, and ends the process if
that does not fit, which one stray cell in a file of 5 kB can bring about. That process does not know the arbiter's
language, so it answers in codes.
"""

import io
import json
import subprocess
import sys
from collections.abc import Iterator
from datetime import date
from typing import TYPE_CHECKING, TypeAlias
from zipfile import ZipFile, is_zipfile

from touchmove.core.language.messages import tr
from touchmove.core.language.text import harmless
from touchmove.core.model.errors import Refused

if TYPE_CHECKING:
    from python_calamine import CalamineSheet

Merged: TypeAlias = list[tuple[int, int, int]]
"""For each block of merged cells: its first row, its last row and its first column."""

_MOST_MEMORY = 170_000_000
_MOST_UNPACKED = 60_000_000
_MOST_CELLS = 2_000_000
_PATIENCE = 30  # seconds
_ODS = "{urn:oasis:names:tc:opendocument:xmlns:table:1.0}"


def read_workbook(data: bytes) -> tuple[list[tuple[str, list[list[str]]]], list[str]]:
    """The rows of each visible sheet after its name, and the names of the hidden ones."""
    try:
        done = subprocess.run(
            [sys.executable, "-P", "-m", __name__], input=data, capture_output=True, timeout=_PATIENCE
        )
    except subprocess.TimeoutExpired:
        raise Refused(tr("the workbook could not be read within {seconds} seconds", seconds=_PATIENCE)) from None
    visible, hidden, reading = [], [], None
    for line in done.stdout.split(b"\n")[:-1]:
        match json.loads(line):
            case ["too-large-unpacked"]:
                raise Refused(tr("unpacked, the workbook is larger than 60 MB, which is the limit"))
            case ["too-many-cells"]:
                raise Refused(_reaches_too_far(reading))
            case ["unreadable", problem]:
                raise Refused(tr("this cannot be read as a spreadsheet: {problem}", problem=harmless(problem)))
            case ["hidden", name]:
                hidden.append(harmless(name))
            case ["reading", name]:
                reading = harmless(name)
            case ["rows", name, rows]:
                visible.append((harmless(name), rows))
    if done.returncode:
        raise Refused(_reaches_too_far(reading))
    return visible, hidden


def _reaches_too_far(sheet: str | None) -> str:
    if sheet is None:
        return tr("the workbook reaches too far to be read; if a stray cell lies far from the table, ctrl+End finds it")
    return tr(
        "the sheet '{sheet}' reaches too far to be read; if a stray cell lies far from the table, ctrl+End finds it",
        sheet=sheet,
    )


def _findings(data: bytes) -> Iterator[list[object]]:
    from python_calamine import CalamineWorkbook, MergedCellsNotSupported, SheetTypeEnum, SheetVisibleEnum

    if is_zipfile(io.BytesIO(data)) and sum(m.file_size for m in ZipFile(io.BytesIO(data)).infolist()) > _MOST_UNPACKED:
        yield ["too-large-unpacked"]
        return
    book, cells = CalamineWorkbook.from_filelike(io.BytesIO(data)), 0
    for about in book.sheets_metadata:
        if about.visible != SheetVisibleEnum.Visible:
            yield ["hidden", about.name]
        elif about.typ == SheetTypeEnum.WorkSheet:
            yield ["reading", about.name]
            sheet = book.get_sheet_by_name(about.name)
            cells += (sheet.total_height + 1) * (sheet.total_width + 1)
            if cells > _MOST_CELLS:
                yield ["too-many-cells"]
                return
            try:
                merged = [(first, last, column) for (first, column), (last, _) in sheet.merged_cell_ranges]
            except MergedCellsNotSupported:
                merged = _merged_in_ods(data, about.name)
            yield ["rows", about.name, _rows(sheet, merged)]


def _rows(sheet: "CalamineSheet", merged: Merged) -> list[list[str]]:
    """A cell merged down several rows holds for each of them."""
    rows = [list(map(_text, row)) for row in sheet.to_python(skip_empty_area=False, preserve_errors=True)]
    for first, last, column in merged:
        for row in rows[first + 1 : last + 1]:
            if column < len(row):
                row[column] = rows[first][column]
    return rows


def _text(cell: object) -> str:
    if isinstance(cell, float) and cell.is_integer():
        return str(int(cell))
    if isinstance(cell, date):
        return f"{cell:%Y-%m-%d}"
    return str(getattr(cell, "value", cell))  # an error has its text there, such as #REF!


def _merged_in_ods(data: bytes, name: str) -> Merged:
    from xml.etree.ElementTree import fromstring

    merged, row = [], 0
    tables = fromstring(ZipFile(io.BytesIO(data)).read("content.xml")).iter(f"{_ODS}table")
    for line in next(table for table in tables if table.get(f"{_ODS}name") == name).iter(f"{_ODS}table-row"):
        column = 0
        for cell in line:
            if (span := int(cell.get(f"{_ODS}number-rows-spanned", 1))) > 1:
                merged.append((row, row + span - 1, column))
            column += int(cell.get(f"{_ODS}number-columns-repeated", 1))
        row += int(line.get(f"{_ODS}number-rows-repeated", 1))
    return merged


def _answer() -> None:
    if sys.platform == "linux":
        import resource

        _, allowed = resource.getrlimit(resource.RLIMIT_DATA)
        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        resource.setrlimit(resource.RLIMIT_DATA, (min(allowed, _MOST_MEMORY) if allowed > 0 else _MOST_MEMORY, allowed))
    try:
        for finding in _findings(sys.stdin.buffer.read()):
            print(json.dumps(finding), flush=True)
    except MemoryError:
        raise
    except Exception as error:  # the library has errors of its own, and passes on those of zip and XML
        if "limit exceeded" in str(error):  # not translated: its own limit, which is far above ours
            raise
        print(json.dumps(["unreadable", str(error)]))


if __name__ == "__main__":
    _answer()
