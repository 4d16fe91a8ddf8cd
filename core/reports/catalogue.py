"""The reports by name, for the command line and the web pages. A new one is a function and two lines here."""

from collections.abc import Callable
from typing import TypeAlias

from touchmove.core.language.messages import mark, tr
from touchmove.core.model.errors import Refused
from touchmove.core.model.event import RatingOrder
from touchmove.core.model.records import Tournament
from touchmove.core.reports import pairings, players, team_pairings, teams
from touchmove.core.reports.bracket import whole_bracket
from touchmove.core.reports.certificates import for_everybody, for_winners
from touchmove.core.reports.club_ranking import club_list
from touchmove.core.reports.crosstable import crosstable
from touchmove.core.reports.fees import fee_list
from touchmove.core.reports.fide_forms import certificates, tournament_report
from touchmove.core.reports.norms import norms
from touchmove.core.reports.paper import name_cards
from touchmove.core.reports.prizes import prize_list
from touchmove.core.reports.slips import slips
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
    return whole_bracket(tournament)


Build: TypeAlias = Callable[[Tournament, int | None], Report]
"""Given a round; None is the latest."""


def _of_a_round(
    for_players: Callable[[Tournament, int], Report], for_teams: Callable[[Tournament, int], Report]
) -> Build:
    return lambda t, round: (for_teams if t.has_teams else for_players)(t, round or system_of(t).round_in_play)


def _of_teams(build: Build) -> Build:
    def insisting(tournament: Tournament, round: int | None) -> Report:
        if not tournament.has_teams:
            raise Refused(tr("only a team event has that report"))
        return build(tournament, round)

    return insisting


_TEAM_REPORTS: dict[str, Build] = {
    "matches": _of_a_round(pairings.by_board, pairings.by_board),
    "team-sheets": lambda t, round: teams.team_sheets(t, standings(t, round)),
    "board-prizes": lambda t, round: teams.board_prizes(t, standings(t, round)),
}
REPORTS: dict[str, Build] = {
    "pairings": _of_a_round(pairings.by_board, team_pairings.by_match),
    "pairings-by-name": _of_a_round(pairings.by_name, team_pairings.by_name),
    "slips": _of_a_round(slips, team_pairings.match_sheets),
    "schedule": lambda t, round: pairings.schedule(t),
    "bracket": _bracket,
    "standings": _standings,
    "crosstable": lambda t, round: crosstable(t, standings(t, round)),
    "prizes": lambda t, round: prize_list(t, standings(t, round)),
    "clubs": lambda t, round: club_list(t, standings(t, round)),
    "certificates": for_everybody,
    "winners-certificates": for_winners,
    "start-list": lambda t, round: teams.rosters_list(t) if t.has_teams else players.start_list(t),
    "ratings": lambda t, round: players.rating_changes(t),
    "fide-ratings": lambda t, round: players.rating_changes(t, RatingOrder.FIDE),
    "club-ratings": lambda t, round: players.rating_changes(t, RatingOrder.CLUB),
    "tiebreaks": lambda t, round: players.announcement(t),
    "name-cards": name_cards,
    "fees": lambda t, round: fee_list(t),
    "norms": lambda t, round: norms(t),
    "it1": lambda t, round: certificates(t),
    "it3": lambda t, round: tournament_report(t),
    "log": lambda t, round: players.log(t),
    **{name: _of_teams(build) for name, build in _TEAM_REPORTS.items()},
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
    "clubs": mark("Clubs and schools"),
    "certificates": mark("Certificates for everybody"),
    "winners-certificates": mark("Certificates for the winners"),
    "start-list": mark("Start list"),
    "ratings": mark("Rating changes"),
    "fide-ratings": mark("FIDE ratings"),
    "club-ratings": mark("Club ratings"),
    "tiebreaks": mark("Tie-breaks"),
    "name-cards": mark("Name cards"),
    "fees": mark("Entry fees"),
    "norms": mark("Title norms"),
    "it1": mark("Norm certificates (IT1)"),
    "it3": mark("Tournament report (IT3)"),
    "log": mark("Log"),
    "matches": mark("Matches"),
    "team-sheets": mark("Team sheets"),
    "board-prizes": mark("Board prizes"),
}


def report_names(tournament: Tournament) -> dict[str, str]:
    """Those to offer, with their marked names."""
    if tournament.has_teams:
        return REPORT_NAMES | {"slips": mark("Match sheets")}
    return {name: label for name, label in REPORT_NAMES.items() if name not in _TEAM_REPORTS}
