"""Static pages for the hall's screen and the players' phones. No report used here holds a birth date."""

from touchmove.core.language.messages import mark, tr
from touchmove.core.model.records import Tournament
from touchmove.core.reports.catalogue import REPORTS
from touchmove.core.reports.html import as_html
from touchmove.core.reports.paper import with_footer
from touchmove.core.systems.registry import system_of
from touchmove.core.systems.system import Action

_LABELS = {
    "pairings": mark("Pairings"),
    "matches": mark("Matches"),
    "pairings-by-name": mark("By name"),
    "standings": mark("Standings"),
    "crosstable": mark("Crosstable"),
    "bracket": mark("Bracket"),
    "schedule": mark("All rounds"),
    "team-sheets": mark("Teams"),
    "board-prizes": mark("Board prizes"),
    "clubs": mark("Clubs and schools"),
    "prizes": mark("Prizes"),
    "start-list": mark("Players"),
    "tiebreaks": mark("Tie-breaks"),
}
EVERY_PAGE = [f"{name}.html" for name in (*_LABELS, "index")]


def public_reports(tournament: Tournament) -> list[str]:
    """Those that have something to show, the most wanted first."""
    system = system_of(tournament)
    shown = {"start-list", "tiebreaks"} if system.allows(Action.BREAK_TIES) else {"start-list"}
    if tournament.rounds:
        shown.update(system.round_views, system.standings_views, ["prizes"] if tournament.prizes else [])
        shown.update(["clubs"] if tournament.event.club_scorers else [])
        shown.update(["team-sheets"] if tournament.has_teams else [])
    return [name for name in _LABELS if name in shown]


def pages_of(tournament: Tournament) -> dict[str, str]:
    """By file name."""
    names = public_reports(tournament)
    links = {f"{name}.html": tr(_LABELS[name]) for name in names}
    reports = {f"{name}.html": with_footer(tournament, REPORTS[name](tournament, None)) for name in names}
    pages = {file: as_html([report], links, file) for file, report in reports.items()}
    return pages | {"index.html": pages[f"{names[0]}.html"]}
