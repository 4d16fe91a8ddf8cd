"""A whole site: of a tournament, a festival or a season."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import partial
from pathlib import PurePosixPath

from touchmove.core.language.messages import tr
from touchmove.core.language.text import slug, transliterated
from touchmove.core.model.records import Tournament
from touchmove.core.model.season import Year
from touchmove.core.players.members import membership
from touchmove.core.reports import season as season_reports
from touchmove.core.reports.html import public_html
from touchmove.core.reports.season import state_of
from touchmove.core.reports.site.event import EventSite, screen_pages
from touchmove.core.reports.site.page import (
    NAMES,
    Findable,
    Frame,
    Link,
    Page,
    Site,
    assets,
    basis_of,
    digest,
    framed,
    names_page,
    player_page,
    within,
)
from touchmove.core.reports.table import Column, Report, Row, Table, linked, name_column, whole
from touchmove.core.standings.ranks import latest_round


def event_site(tournament: Tournament, round: int | None = None, forecast: str = "") -> Site:
    event = EventSite(tournament, round, forecast=forecast)
    return assets() | event.pages() | {NAMES: names_page(event.basis, event.findable)}


def _folders(stems: Iterable[str]) -> list[str]:
    """Each its own, and safe in an address."""
    folders: list[str] = []
    for stem in stems:
        folder = slug(transliterated(stem))[:60] or "event"
        folders.append(f"{folder}-{digest(stem)[:6]}" if folder in folders else folder)
    return folders


def _list_of_events(frame: Frame, tab: str, title: str, events: Mapping[str, tuple[str, Tournament]]) -> str:
    """By folder, each with its name."""
    rows = [
        Row((linked(name, folder), whole(len(each.players)), state_of(each))) for folder, (name, each) in events.items()
    ]
    table = Table([name_column(), Column(tr("Entries")), Column(tr("State"), "<")], rows)
    return framed(frame, title, public_html(Report(title, [table]), "{}/index.html".format), tab)


def festival_site(
    name: str, sections: Mapping[str, tuple[str, Tournament]], round: int | None, forecasts: Mapping[str, str]
) -> Site:
    """The sections go by the stems of their files, each with its name. One short of the `round` shows its latest."""
    folders, around = _folders(sections), Frame("", (Link("../index.html", tr("All sections")),), "../", f"../{NAMES}")
    labels = [label for label, _ in sections.values()]
    events = [
        EventSite(each, round if round and round <= latest_round(each) else None, around, forecasts[stem])
        for stem, (_, each) in sections.items()
    ]
    frame = Frame(name, (Link("index.html", tr("Sections")), Link("screen.html", tr("Big screen"))))
    basis = basis_of(frame, folders, labels, [each.basis for each in events])

    def names() -> Iterator[Findable]:
        for folder, label, each in zip(folders, labels, events):
            yield from each.findable(f"{folder}/", label)

    site = assets() | screen_pages(frame, events) | {NAMES: names_page(basis, names)}
    site["index.html"] = Page(
        digest(basis, site["screen.html"].basis),
        partial(_list_of_events, frame, "index.html", tr("Sections"), dict(zip(folders, sections.values()))),
    )
    for folder, each in zip(folders, events):
        site |= within(folder, each.pages())
    return site


def season_site(year: Year) -> Site:
    tabs = {"index.html": tr("Season table"), "ratings.html": tr("Club ratings"), "events.html": tr("Events")}
    frame = Frame(year.season.name, tuple(Link(page, label) for page, label in tabs.items()))
    folders = _folders(PurePosixPath(stage.file).stem for stage in year.season.events)
    around = Frame("", (Link("../index.html", tr("The season")),), "../")
    events = [EventSite(each, None, around) for each in year.events]
    basis = basis_of(frame, year.season, [each.basis_up_to(len(each.tournament.rounds)) for each in events])
    members = membership(year).members

    def page(build: Callable[[], Report], tab: str = "") -> Page:
        def render() -> str:
            report = build()
            return framed(frame, report.title, public_html(report, player_page), tab)

        return Page(basis, render)

    listed_events = {folder: (each.event.name, each) for folder, each in zip(folders, year.events)}
    event_list = partial(_list_of_events, frame, "events.html", tr("Events"), listed_events)

    def names() -> Iterator[Findable]:
        return (Findable(each.player.name, each.player.club, player_page(str(each.first))) for each in members)

    site = assets() | {NAMES: names_page(basis, names), "events.html": Page(basis, event_list)}
    site["index.html"] = page(partial(season_reports.with_categories, year), "index.html")
    site["ratings.html"] = page(partial(season_reports.rating_list, year), "ratings.html")
    site |= {player_page(str(each.first)): page(partial(season_reports.member_card, year, each)) for each in members}
    for folder, each in zip(folders, events):
        site |= within(folder, each.pages() | {NAMES: names_page(each.basis, each.findable)})
    return site
