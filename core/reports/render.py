"""A report as plain text, CSV or JSON."""

import csv
import io
import json
from collections.abc import Iterator
from textwrap import wrap

from touchmove.core.reports.layout import column_widths, fitted, gap_of
from touchmove.core.reports.table import Cell, Report, Table

_NOTE_WIDTH = 96


def as_text(report: Report) -> str:
    blocks = ["\n".join(filter(None, [report.event, report.title]))]
    blocks += ("\n".join(line.rstrip() for line in _text_lines(table)) for table in report.tables)
    return "\n\n".join(filter(None, blocks)) + "\n"


def _text_lines(table: Table) -> Iterator[str]:
    widths, gap = column_widths(table), " " * gap_of(table)
    if table.kind == "slip":
        yield "- " * 38
    if table.title:
        yield table.title
    headings = [column.heading for column in table.columns]
    for cells in [headings] * any(headings) + [row.cells for row in table.rows]:
        yield gap.join(fitted(cells[index], width, table.columns[index].align) for index, width in widths.items())
    for note in table.notes:
        yield from wrap(note, _NOTE_WIDTH)


def _inert(text: str) -> str:
    """A spreadsheet would run text that starts with one of these as a formula."""
    if isinstance(text, Cell) and text.number is not None:
        return text.number
    return f"'{text}" if text.lstrip().startswith(("=", "+", "-", "@")) else text


def as_csv(report: Report) -> str:
    out = io.StringIO()
    writer = csv.writer(out, lineterminator="\n")
    several = len(report.tables) > 1
    for index, table in enumerate(report.tables):
        writer.writerows([[]] * bool(index) + [[_inert(table.title)]] * (several and bool(table.title)))
        if table.columns:
            writer.writerow(_inert(column.heading) for column in table.columns)
        writer.writerows(map(_inert, row.cells) for row in table.rows)
        writer.writerows([_inert(note)] for note in table.notes if several or not table.columns)
    return out.getvalue()


def _value(text: str) -> object:
    return json.loads(text.number) if isinstance(text, Cell) and text.number is not None else text or None


def as_json(report: Report) -> str:
    if report.data:
        data = report.data()
    else:
        data = [
            {
                "title": table.title,
                "columns": [column.heading for column in table.columns],
                "rows": [list(map(_value, row.cells)) for row in table.rows],
                "notes": table.notes,
            }
            for table in report.tables
        ]
    encode = json.JSONEncoder(ensure_ascii=False).encode
    return "[" + ",".join(f"\n  {encode(entry)}" for entry in data) + "\n]\n"


RENDERERS = {"text": as_text, "csv": as_csv, "json": as_json}
