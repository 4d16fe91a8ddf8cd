"""A page that is rendered only once its basis has changed, and the frame around every page."""

import json
import re
from collections.abc import Callable, Iterable, Sequence
from datetime import datetime
from functools import cache, partial
from hashlib import blake2b
from pathlib import Path
from typing import NamedTuple, TypeAlias

from markupsafe import Markup, escape

from touchmove.core.language.messages import language_now, tr
from touchmove.core.language.notation import day_text
from touchmove.core.language.text import slug, transliterated
from touchmove.core.reports.html import TEMPLATES, linked_html, template_text

_WRITTEN = "<!--written-->"
NAMES, STAMP = "players.js", "written.json"


class Page(NamedTuple):
    basis: str  # a digest of all that it is made from
    render: Callable[[], str]


Site: TypeAlias = dict[str, Page]
"""By path, with forward slashes."""


class Link(NamedTuple):
    page: str
    label: str
    is_current: bool = False


class Frame(NamedTuple):
    name: str
    tabs: tuple[Link, ...] = ()
    root: str = ""  # the way up to the site's own folder
    names: str = NAMES  # where the names to find are


class Findable(NamedTuple):
    name: str
    detail: str
    page: str


def digest(*parts: object) -> str:
    return blake2b(repr(parts).encode(), digest_size=8).hexdigest()


@cache
def _design() -> str:
    texts = map(template_text, ("site.html", "parts.html", "base.css", "site.css", "site.js"))
    return digest(*texts)


def basis_of(*parts: object) -> str:
    return digest(_design(), _installed(), language_now().code, *parts)


@cache
def _installed() -> int:
    """An upgrade may word the pages otherwise."""
    return max(path.stat().st_mtime_ns for path in Path(__file__).parent.parent.glob("**/*.py"))


def player_page(key: str) -> str:
    """A name for a file, whatever the key holds."""
    return (
        f"player-{key}.html" if re.fullmatch("[a-z0-9-]+", key) else f"player-{slug(key)[:60]}-{digest(key)[:6]}.html"
    )


def part(name: str, *arguments: object) -> Markup:
    return Markup(getattr(_parts(), name)(*arguments))


@cache
def _parts() -> object:
    return TEMPLATES.get_template("parts.html").make_module({"linked": partial(linked_html, page_of=player_page)})


def framed(
    frame: Frame, title: str, body: Markup, tab: str = "", more: Sequence[Link] = (), is_big: bool = False
) -> str:
    """`tab` is the page that the tabs mark, and `more` a second row of links."""
    words = {
        "find": tr("Find your name"),
        "nobody": tr("No name fits."),
        "forget": tr("Forget"),
        "offline": tr("No connection. This page may be out of date."),
    }
    return TEMPLATES.get_template("site.html").render(
        frame=frame,
        title=tr("{event}: {report}", event=frame.name, report=title),
        links=[[link._replace(is_current=link.page == tab) for link in frame.tabs], more],
        body=body,
        words=words,
        is_big=is_big,
        language=language_now().code,
        assets=_design(),
        written=Markup(_WRITTEN),
    )


def stamped(text: str, now: datetime) -> str:
    """With its version and the time of writing, which are no part of its content."""
    line = escape(tr("Written {day} at {time}.", day=day_text(now.date()), time=f"{now:%H:%M:%S}"))
    moment = now.isoformat(timespec="seconds")
    stamp = f'<time id="written" data-version="{digest(text)}" datetime="{moment}">{line}</time>'  # not translated
    return text.replace(_WRITTEN, stamp)


def fixed(text: str) -> Page:
    return Page(digest(text), lambda: text)


def assets() -> Site:
    return {
        "site.css": fixed(template_text("base.css") + template_text("site.css")),
        "site.js": fixed(template_text("site.js")),
    }


def names_page(basis: str, names: Callable[[], Iterable[Findable]]) -> Page:
    def render() -> str:
        rows = [[name, detail, page, "" if name.isascii() else transliterated(name)] for name, detail, page in names()]
        return f"takeNames({json.dumps(rows)});\n"  # not translated

    return Page(basis, render)


def gone_page(path: str) -> Page:
    """In place of one that was there, such as that of a round taken back. A reader's phone may still follow it."""
    root = "../" * path.count("/")
    frame = Frame(tr("Nothing is here now"), (Link(f"{root}index.html", tr("To the front page")),), root, root + NAMES)
    body = Markup("<p>{}</p>").format(tr("If it is published again, it appears here by itself."))
    return Page(basis_of("gone"), lambda: framed(frame, tr("Not published"), body))


def within(folder: str, site: Site) -> Site:
    return {f"{folder}/{path}": page for path, page in site.items()}
