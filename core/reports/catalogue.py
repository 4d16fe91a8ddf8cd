"""The reports by name, for the command line and the web pages. A new one is a function and two lines here."""

from collections.abc import Callable

from touchmove.core.language.messages import mark, tr
from touchmove.core.model.errors import Refused
from touchmove.core.model.event import RatingOrder
from touchmove.core.model.records import Tournament
from touchmove.core.reports import pairings, players
from touchmove.core.reports.bracket import bracket
from touchmove.core.reports.crosstable import crosstable
from touchmove.core.reports.prizes import prize_list
from touchmove.core.reports.standings import round_before, standings_list, standings_sheet
from touchmove.core.reports.table import Report
from touchmove.core.standings.ranks import standings
from touchmove.core.systems.registry import system_of
from touchmove.core.systems.system import View


def _standings(tournament: Tournament, round: int | None) -> Report:
    table = standings(tournament, round)
    report = standings_list(tournament, table, round_before(tournament, table))
    names = [category.name for category in tournament.categories]
    own = (standings_list(tournament, table, category=name) for name in names)
    return report._replace(
        tables=[*report.tables, *(each.tables[0]._replace(title=each.title) for each in own)],
        sheet=lambda _: standings_sheet(tournament, table, table.ranks, names),
    )


def _bracket(tournament: Tournament, round: int | None) -> Report:
    if View.BRACKET not in system_of(tournament).round_views:
        raise Refused(tr("only a knockout has a bracket"))
    return bracket(tournament)


# Each takes the tournament and a round; None is the latest.
REPORTS: dict[str, Callable[[Tournament, int | None], Report]] = {
    "pairings": lambda t, round: pairings.by_board(t, round or system_of(t).round_in_play),
    "pairings-by-name": lambda t, round: pairings.by_name(t, round or system_of(t).round_in_play),
    "slips": lambda t, round: pairings.slips(t, round or system_of(t).round_in_play),
    "schedule": lambda t, round: pairings.schedule(t),
    "bracket": _bracket,
    "standings": _standings,
    "crosstable": lambda t, round: crosstable(t, standings(t, round)),
    "prizes": lambda t, round: prize_list(t, standings(t, round)),
    "start-list": lambda t, round: players.start_list(t),
    "ratings": lambda t, round: players.rating_changes(t),
    "fide-ratings": lambda t, round: players.rating_changes(t, RatingOrder.FIDE),
    "club-ratings": lambda t, round: players.rating_changes(t, RatingOrder.CLUB),
    "tiebreaks": lambda t, round: players.announcement(t),
    "log": lambda t, round: players.log(t),
}
REPORT_NAMES = {
    "pairings": mark("Pairings"),
    "pairings-by-name": mark("Pairings by name"),
    "slips": mark("Result slips"),
    "schedule": mark("Schedule"),
    "bracket": mark("Bracket"),
    "standings": mark("Standings"),
    "crosstable": mark("Crosstable"),
    "prizes": mark("Prizes"),
    "start-list": mark("Start list"),
    "ratings": mark("Rating changes"),
    "fide-ratings": mark("FIDE ratings"),
    "club-ratings": mark("Club ratings"),
    "tiebreaks": mark("Tie-breaks"),
    "log": mark("Log"),
}
