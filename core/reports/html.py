"""Reports as a web page that needs nothing from outside, fits a phone and prints on A4."""

from collections.abc import Mapping, Sequence
from functools import cache
from importlib.resources import files

from jinja2 import Environment, Template

from touchmove.core.language.messages import tr
from touchmove.core.reports.table import Report

GENERATOR = '<meta name="generator" content="touchmove">'  # not translated


@cache
def _template() -> Template:
    source = files("touchmove.core.reports").joinpath("page.html").read_text("utf-8")
    return Environment(autoescape=True, trim_blocks=True, lstrip_blocks=True).from_string(source)


def as_html(reports: Sequence[Report], links: Mapping[str, str] = {}, here: str = "") -> str:
    """A page with links is part of the site, and reloads itself."""
    pages = []
    for report in reports:
        tables = []
        for table in report.tables:
            shown = [i for i, c in enumerate(table.columns) if not c.spare or any(row.cells[i] for row in table.rows)]
            tables.append((table, [(index, table.columns[index]) for index in shown]))
        pages.append((report, tables))
    title = tr("{event}: {report}", event=reports[0].event, report=reports[0].title)
    language = tr("en")  # a translation gives its own language's tag
    return _template().render(
        pages=pages, links=links, here=here, title=title, language=language, tone=_tone, css_text=_css_text
    )


def _css_text(text: str) -> str:
    """Inside a CSS string, with nothing that could end it or the style element."""
    return "".join(sign if sign.isalnum() else f"\\{ord(sign):06x}" for sign in text)


def _tone(text: str) -> str:
    return getattr(text, "tone", "")


def is_own_page(data: bytes) -> bool:
    return GENERATOR.encode() in data[:200]
