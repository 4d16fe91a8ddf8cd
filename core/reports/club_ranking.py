"""The ranking of clubs, schools or federations, and how each comes by its points."""

from typing import NamedTuple

from touchmove.core.language.lists import listed, place_name
from touchmove.core.language.messages import mark, tr, trn
from touchmove.core.model.event import Affiliation
from touchmove.core.model.points import spoken
from touchmove.core.model.records import Tournament
from touchmove.core.reports.standings import rank_cells, title_of, value_cell
from touchmove.core.reports.table import Column, Report, Row, Sheet, Table, linked, name_column, points_cell, whole
from touchmove.core.standings.clubs import (
    ClubRanking,
    ClubResult,
    club_ranking,
    clubs_as_players,
    scorers_counted,
    summable,
)
from touchmove.core.standings.prizes import awards, winnings
from touchmove.core.standings.ranks import Standings


class Club(NamedTuple):
    """The key of a row."""

    name: str


CLUB_TITLES = {Affiliation.CLUB: mark("Clubs and schools"), Affiliation.FEDERATION: mark("Federations")}


def club_list(tournament: Tournament, table: Standings) -> Report:
    ranking, most = club_ranking(tournament, table), scorers_counted(tournament.event)
    won = winnings(awards(*clubs_as_players(tournament, table)))
    columns = [Column(tr("Rk"), tone="accent"), name_column(), Column(tr("Pts"), tone="strong")]
    columns += [Column(tr("Scorers"), "<", "faint"), *(Column(str(code)) for code in ranking.codes)]
    columns.append(Column(tr("Prize"), "<", "notice", spare=True, least=5, elastic=True))
    ranks, rows = rank_cells({name: own.rank for name, own in ranking.results.items()}), []
    for name, own in ranking.results.items():
        terms = " + ".join(spoken(table.points[key]) for key in own.scorers)
        rows.append(
            Row(
                (ranks[name], name, points_cell(own.points), terms, *_sums(ranking, own), won.get(name, "")), Club(name)
            )
        )
    notes = [trn("The best placed player of each counts.", "The {count} best placed players of each count.", most)]
    if ranking.codes:
        notes[0] += " " + tr("Ties go by their tie-breaks, summed.")
    if ranking.too_small:
        notes.append(tr("With too few players to be ranked: {clubs}.", clubs=listed(ranking.too_small)))
    if ranking.unaffiliated:
        notes.append(
            tr("Counted for nobody: {players}.", players=listed(map(tournament.name, ranking.unaffiliated), 4))
        )
    listing = Table(columns, rows, notes=notes, frozen=3)
    return Report(
        tr(
            "{standings}, {category}",
            standings=title_of(tournament, table),
            category=tr(CLUB_TITLES[tournament.event.clubs_by]),
        ),
        [listing, *(_scorers(tournament, table, ranking, name) for name in ranking.results)],
        tournament.event.name,
        sheet=lambda _: _sheet(tournament, ranking, listing),
    )


def club_card(tournament: Tournament, table: Standings, name: str) -> Report:
    return Report(name, [_scorers(tournament, table, club_ranking(tournament, table), name)], tournament.event.name)


def _sums(ranking: ClubRanking, own: ClubResult) -> list[str]:
    return [value_cell(value, code.system) for code, value in zip(ranking.codes, own.tiebreaks)]


def _scorers(tournament: Tournament, table: Standings, ranking: ClubRanking, name: str) -> Table:
    own, rows = ranking.results[name], []
    for key in own.scorers:
        values = (value_cell(values[key], code.system) for code, values in summable(table))
        rows.append(
            Row(
                (whole(table.ranks[key]), linked(tournament.name(key), key), points_cell(table.points[key]), *values),
                key,
            )
        )
    rows.append(Row(("", tr("Sum"), points_cell(own.points), *_sums(ranking, own)), tone="strong"))
    columns = [
        Column(tr("Rk"), tone="accent"),
        name_column(),
        Column(tr("Pts")),
        *(Column(str(code)) for code in ranking.codes),
    ]
    return Table(columns, rows, tr("{place}: {club}", place=place_name(own.rank), club=name))


def _sheet(tournament: Tournament, ranking: ClubRanking, listing: Table) -> Sheet:
    rows = [
        [*row.cells, "; ".join(map(tournament.name, own.scorers))]
        for row, own in zip(listing.rows, ranking.results.values())
    ]
    return Sheet([*(column.heading for column in listing.columns), "Players"], rows)  # not translated: CSV
