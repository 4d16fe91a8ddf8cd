"""Reports as HTML: a page that needs nothing from outside and prints on A4, and the pieces that the site shares."""

from collections.abc import Callable, Sequence
from functools import cache, lru_cache
from importlib.resources import files
from typing import TypeAlias

from jinja2 import Environment, FunctionLoader
from markupsafe import Markup, escape

from touchmove.core.language.messages import language_now, tr
from touchmove.core.reports.table import Column, Report, Table, cell, without_advice

GENERATOR = '<meta name="generator" content="touchmove">'  # not translated
_ALIGNED = {"<": "left", "^": "middle", ">": ""}
_MOST_COLUMNS_AT_A_GLANCE = 6  # besides the spare ones, on a phone

PageOf: TypeAlias = Callable[[str], str]
"""The address of a player's page."""


@cache
def template_text(name: str) -> str:
    return files("touchmove.core.reports.templates").joinpath(name).read_text("utf-8")


TEMPLATES = Environment(loader=FunctionLoader(template_text), autoescape=True, trim_blocks=True, lstrip_blocks=True)


def as_html(reports: Sequence[Report]) -> str:
    title = tr("{event}: {report}", event=reports[0].event, report=reports[0].title)
    return TEMPLATES.get_template("print.html").render(
        reports=reports, title=title, language=language_now().code, grid=grid_html, css_text=_css_text
    )


def _css_text(text: str) -> str:
    """Inside a CSS string, with nothing that could end it or the style element."""
    return "".join(sign if sign.isalnum() else f"\\{ord(sign):06x}" for sign in text)


def _tag(name: str, classes: str, inside: str) -> str:
    """`inside` is HTML already."""
    return f'<{name} class="{classes}">{inside}</{name}>' if classes else f"<{name}>{inside}</{name}>"  # not translated


def linked_html(text: str, page_of: PageOf | None) -> Markup:
    player = getattr(text, "player", "")
    return (
        Markup('<a href="{}">{}</a>').format(page_of(player), text) if player and page_of else escape(text)
    )  # not translated


@lru_cache(maxsize=65536)
def _cell_html(text: str, classes: str, tone: str, player: str, page_of: PageOf | None) -> str:
    return _tag("td", f"{classes} {tone}".strip(), linked_html(cell(str(text), player=player), page_of))


def _classes(column: Column, is_first_name: bool) -> str:
    """A phone leaves out a spare column, unless it has room kept for it."""
    is_spare = column.minor or (column.spare and not column.least)
    roles = {"elastic": column.elastic, "fixed": is_first_name, "spare": is_spare}
    return " ".join(
        filter(None, [_ALIGNED[column.align], column.tone, *(role for role, has_it in roles.items() if has_it)])
    )


def grid_html(table: Table, page_of: PageOf | None = None) -> Markup:
    """In Python, since a template takes five times as long over a thousand rows."""
    shown = {
        n: each for n, each in enumerate(table.columns) if not each.spare or any(row.cells[n] for row in table.rows)
    }
    first_name = next((index for index, column in shown.items() if column.elastic), None)
    classes = {index: _classes(column, index == first_name) for index, column in shown.items()}
    lines = [
        _tag(
            "thead",
            "",
            _tag("tr", "", "".join(_tag("th", own, escape(shown[n].heading)) for n, own in classes.items())),
        )
    ]
    for cells, _, tone in table.rows:
        each = (
            _cell_html(cells[n], own, getattr(cells[n], "tone", ""), getattr(cells[n], "player", ""), page_of)
            for n, own in classes.items()
        )
        lines.append(_tag("tr", tone, "".join(each)))
    is_wide = (
        table.frozen or sum(not (column.spare or column.minor) for column in shown.values()) > _MOST_COLUMNS_AT_A_GLANCE
    )
    grid = _tag("table", "", "\n".join([lines[0], _tag("tbody", "", "\n".join(lines[1:]))]))
    return Markup(_tag("div", "scroll wide" if is_wide else "scroll", grid)) if shown else Markup()  # not translated


def public_html(report: Report, page_of: PageOf) -> Markup:
    """For the site, without any advice to the arbiter."""
    parts = [_tag("h2", "", escape(report.title)) if report.title else ""]
    parts.append(_tag("p", "strong", escape(report.details)) if report.details else "")
    for table in report.tables:
        title = _tag("h3", "", linked_html(table.title, page_of)) if table.title else ""
        notes = (_tag("p", "", escape(note)) for note in map(without_advice, table.notes) if note)
        parts.append(_tag("section", table.kind, "".join([title, grid_html(table, page_of), *notes])))
    return Markup("\n".join(filter(None, parts)))


def is_own_page(data: bytes) -> bool:
    return GENERATOR.encode() in data[:200]
