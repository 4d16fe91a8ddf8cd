"""Commands that only read: pairings, standings, explain, report."""

from argparse import Namespace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from touchmove.core.language.lists import with_suggestion
from touchmove.core.language.messages import tr
from touchmove.core.model.errors import Refused
from touchmove.core.model.records import Tournament
from touchmove.core.model.typed import whole_number
from touchmove.core.players.numbering import find_anybody, find_player, numbers
from touchmove.core.reports import pairings as pairing_reports
from touchmove.core.reports.table import Report
from touchmove.core.storage.opening import is_report, naming_the_file, read_report, read_tournament
from touchmove.core.systems.registry import system_of
from touchmove.tui.cli.terminal import show, show_several, warn

if TYPE_CHECKING:
    from touchmove.core.storage.festival import Festival


def read_event(options: Namespace) -> Tournament:
    if not is_report(options.file):
        return read_tournament(options.file)
    report = read_report(options.file, options.encoding)
    warn(report.caution)
    if numbers(report.tournament) != report.starting_ranks:
        warn(tr("The numbers shown follow the order of the report's lines (XXC rank), and are not its starting ranks."))
    return report.tournament


def _of_a_festival(options: Namespace, name: str) -> None:
    show_several(lambda: reports_of(opened_festival(options.file), name, options.round), options)


def pairings(options: Namespace) -> None:
    if options.file.is_dir():
        _of_a_festival(options, "pairings-by-name" if options.by_name else "pairings")
        return
    tournament = read_event(options)
    build = pairing_reports.by_name if options.by_name else pairing_reports.by_board
    if tournament.has_teams:
        from touchmove.core.reports import team_pairings

        build = team_pairings.by_name if options.by_name else team_pairings.by_match
    with naming_the_file(options.file):
        round = system_of(tournament).round_in_play if options.round is None else options.round
        show(lambda: build(tournament, round), options)


def _with_rules_asked_for(options: Namespace) -> Tournament:
    from touchmove.core.systems.tiebreak_order import read_order

    tournament = read_event(options)
    event = tournament.event
    event = event._replace(tiebreak_edition=getattr(options, "edition", None) or event.tiebreak_edition)
    if options.unrated is not None:
        event = event._replace(unrated_rating=whole_number(str(options.unrated), "--unrated", 1, 4000))
    if options.tiebreaks is not None:
        event = event._replace(tiebreaks=read_order(event, options.tiebreaks.replace(";", ",").split(",")))
    return tournament.with_event(event)


def standings_(options: Namespace) -> None:
    from touchmove.core.reports.standings import dropped_notes, round_before, standings_list
    from touchmove.core.standings.ranks import standings
    from touchmove.core.tiebreaks.ranking import Lack, lack_for

    tournament = _with_rules_asked_for(options)

    def build() -> Report:
        table = standings(tournament, options.round)
        since = round_before(tournament, table) if options.format == "text" else None
        if table.ranking and options.format != "text":  # which has them among its notes
            warn(
                *dropped_notes(
                    table.ranking.field,
                    [code for code in table.codes if lack_for(table.ranking.field, code) != Lack.RATINGS],
                )
            )
        return standings_list(tournament, table, since, options.category or "")

    with naming_the_file(options.file):
        show(build, options)


def explain(options: Namespace) -> None:
    from touchmove.core.reports.card import card
    from touchmove.core.reports.why import why_paired
    from touchmove.core.standings.ranks import standings

    if options.player is None and options.board is None:
        raise Refused(tr("name a player, or a board with --board"))
    tournament = _with_rules_asked_for(options)
    with naming_the_file(options.file):
        round = system_of(tournament).round_in_play if options.round is None else options.round
        key = (
            tournament.game(round, options.board).white
            if options.player is None
            else find_anybody(tournament, options.player)
        )
        other = options.against and find_player(tournament, options.against)
        if options.pairing or options.board is not None:
            show(lambda: why_paired(tournament, round, tournament.player(key).team or key, other), options)
        else:
            show(lambda: card(tournament, standings(tournament, options.round), key, other), options)


def norms(options: Namespace) -> None:
    from touchmove.core.reports import norms as reports

    tournament = read_event(options)
    show(lambda: reports.norms(tournament, options.all), options)


def named_report(tournament: Tournament, name: str, round: int | None) -> Report:
    from touchmove.core.reports.catalogue import REPORTS

    if name.lower() not in REPORTS:
        raise Refused(with_suggestion(tr("there is no report '{report}'", report=name), name, REPORTS))
    return REPORTS[name.lower()](tournament, round)


def report(options: Namespace) -> None:
    if options.file.is_dir():
        _of_a_festival(options, (options.name or "sections").lower())
        return
    if options.name is None:
        from touchmove.core.reports.catalogue import REPORTS

        print("\n".join(REPORTS))
        return
    tournament = read_event(options)
    with naming_the_file(options.file):
        show(lambda: named_report(tournament, options.name, options.round), options)


def opened_festival(folder: Path) -> "Festival":
    from touchmove.core.storage.festival import Festival

    found = Festival.opened(folder)
    warn(*found.troubles)
    return found


def reports_of(found: "Festival", name: str, round: int | None) -> list[Report]:
    """One for each section that has it."""
    from touchmove.core.reports.festival import overview
    from touchmove.core.storage.festival import section_name

    if name == "sections":
        return [overview(found.name, [(section_name(each), each.tournament) for each in found.sections])]
    reports, refusals = found.reports(partial(named_report, name=name, round=round), round)
    warn(*(tr("Left out: {problem}", problem=refusal) for _, refusal in refusals))
    return reports
