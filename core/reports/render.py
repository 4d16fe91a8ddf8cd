"""A report as plain text, CSV or JSON."""

import csv
import io
import json
from collections.abc import Callable, Iterator, Sequence
from textwrap import wrap

from touchmove.core.language.messages import ENGLISH, Language, in_language
from touchmove.core.reports.layout import column_widths, fitted, gap_of
from touchmove.core.reports.sheet import sheet_of, translated_heading
from touchmove.core.reports.table import Cell, Report, Sheet, Table

_NOTE_WIDTH = 96


def as_text(report: Report) -> str:
    blocks = ["\n".join(filter(None, [report.event, report.title, report.details]))]
    blocks += ("\n".join(line.rstrip() for line in _text_lines(table)) for table in report.tables)
    return "\n\n".join(filter(None, blocks)) + "\n"


def respelled(report: Report, spell: Callable[[str], str]) -> Report:
    """With every heading and cell in other signs, so that the columns are measured as they will be shown."""
    tables = [
        table._replace(
            columns=[column._replace(heading=spell(column.heading)) for column in table.columns],
            rows=[row._replace(cells=list(map(spell, row.cells))) for row in table.rows],
        )
        for table in report.tables
    ]
    return report._replace(tables=tables)


def _text_lines(table: Table) -> Iterator[str]:
    widths, gap = column_widths(table), " " * gap_of(table)
    if table.kind == "slip":
        yield "- " * 38
    if table.title:
        yield table.title
    headings = [column.heading for column in table.columns]
    rows = [row.cells for row in table.rows]
    for cells in [headings, *rows] if any(headings) else rows:
        yield gap.join(fitted(cells[index], width, table.columns[index].align) for index, width in widths.items())
    for note in table.notes:
        yield from wrap(note, _NOTE_WIDTH)


def _inert(text: str) -> str:
    """A spreadsheet would run text that starts with one of these as a formula."""
    if isinstance(text, Cell) and text.number is not None:
        return text.number
    return f"'{text}" if text.lstrip().startswith(("=", "+", "-", "@")) else text


def as_csv(report: Report, headings_in: Language | None = None) -> str:
    out = io.StringIO()
    writer = csv.writer(out, lineterminator="\n")
    sheet = sheet_of(report)
    headings = sheet.headings
    if headings_in and headings_in != ENGLISH:
        with in_language(headings_in):
            headings = list(map(translated_heading, headings))
    writer.writerows(map(_inert, cells) for cells in (headings, *sheet.rows))
    return out.getvalue()


def _value(text: str) -> object:
    return json.loads(text.number) if isinstance(text, Cell) and text.number is not None else text or None


def _as_data(table: Table) -> dict[str, object]:
    return {
        "title": table.title,
        "columns": [column.heading for column in table.columns],
        "rows": [list(map(_value, row.cells)) for row in table.rows],
        "notes": table.notes,
    }


def as_json(report: Report) -> str:
    data = report.data() if report.data else list(map(_as_data, report.tables))
    encode = json.JSONEncoder(ensure_ascii=False).encode
    return "[" + ",".join(f"\n  {encode(entry)}" for entry in data) + "\n]\n"


def several_as(kind: str, reports: Sequence[Report], headings_in: Language | None = None) -> str:
    """The same report of several events. As data it is one list, in which each entry names its event."""
    if kind == "text":
        return "\n".join(map(as_text, reports))
    if len(reports) == 1:
        return as_json(reports[0]) if kind == "json" else as_csv(reports[0], headings_in)
    if kind == "json":
        data = [{"event": each.event} | entry for each in reports for entry in json.loads(as_json(each))]
        return as_json(Report("", [], data=lambda: data))
    sheets = [(each.event, sheet_of(each)) for each in reports]
    headings = list(dict.fromkeys(heading for _, sheet in sheets for heading in sheet.headings))
    records = [(event, dict(zip(sheet.headings, cells))) for event, sheet in sheets for cells in sheet.rows]
    rows = [[event, *(record.get(heading, "") for heading in headings)] for event, record in records]
    return as_csv(Report("", [], sheet=lambda _: Sheet(["Event", *headings], rows)), headings_in)  # not translated: CSV
