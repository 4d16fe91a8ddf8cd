"""Reports on teams and their members: the rosters, each team's sheet, and the board prizes."""

from touchmove.core.language.messages import mark, tr, trn
from touchmove.core.language.notation import figure
from touchmove.core.model.event import Merit
from touchmove.core.model.points import half_up
from touchmove.core.model.records import PlayerKey, Tournament
from touchmove.core.model.results import OUTCOMES
from touchmove.core.players.numbering import numbers, ratings
from touchmove.core.players.rosters import place_in_roster, roster
from touchmove.core.reports import players
from touchmove.core.reports.crosstable import match_cell
from touchmove.core.reports.standings import rank_cells
from touchmove.core.reports.table import (
    TEAM_BOARD,
    Column,
    Report,
    Row,
    Sheet,
    Table,
    cell,
    linked,
    name_column,
    points_cell,
    whole,
)
from touchmove.core.scoring.matches import Match, seats_by_player
from touchmove.core.scoring.team_scores import individuals
from touchmove.core.standings.board_prizes import Showing, board_ranks, least_games, showings
from touchmove.core.standings.ranks import Standings

_RULES = {
    Merit.PERCENTAGE: mark("By percentage, then games, performance and the team's rank."),
    Merit.PERFORMANCE: mark("By performance, then games, percentage and the team's rank."),
    Merit.POINTS: mark("By points, then games, performance and the team's rank."),
}


def rosters_list(tournament: Tournament) -> Report:
    """The start list: each team, and under it its members."""
    teams, people = players.start_list(tournament).tables[0], individuals(tournament._replace(rounds=()))
    members = {row.key: row for row in players.start_list(people).tables[0].rows}
    rows = []
    for row in teams.rows:
        number, present, title, name, *rest = row.cells
        rows.append(
            row._replace(
                cells=(number, present, title, name if row.tone else linked(name, str(row.key), "strong"), *rest)
            )
        )
        for place, key in enumerate(roster(tournament, str(row.key)), 1):
            _, _, title, name, *rest, status = members[key].cells
            if not status and place > (tournament.event.boards or 0):
                status = cell(tr("reserve"), "faint")
            rows.append(
                Row(("", "", title, linked(f" {place} {name}", key), *rest, status), key, members[key].tone or row.tone)
            )
    title = trn("Start list, {count} team", "Start list, {count} teams", len(teams.rows))
    return Report(
        title, [teams._replace(rows=rows)], tournament.event.name, sheet=lambda _: _rosters_sheet(tournament, people)
    )


def _rosters_sheet(tournament: Tournament, people: Tournament) -> Sheet:
    """It can be imported again."""
    headings, lines = players.start_sheet(people)
    own = dict(zip(numbers(people), lines))
    rows = [
        [tournament.name(team), whole(place), *own[key]]
        for team in numbers(tournament)
        for place, key in enumerate(roster(tournament, team), 1)
    ]
    return Sheet(["Team", "Board", *headings], rows)  # not translated: CSV


def _showing_columns() -> list[Column]:
    return [Column(tr("Pts"), tone="strong"), Column(tr("Games")), Column("%"), Column(tr("Perf."), spare=True)]


def _showing_cells(own: Showing) -> list[str]:
    tenths = half_up(10 * own.points, own.games) if own.games else 0
    percentage = cell(figure(tenths / 10, ".1f"), number=f"{tenths / 10:.1f}") if own.games else ""
    return [points_cell(own.points), whole(own.games), percentage, whole(own.performance)]


def team_sheet(tournament: Tournament, round: int, team: PlayerKey, own: dict[PlayerKey, Showing]) -> Table:
    """What each member scored in each round."""
    rating, members = ratings(individuals(tournament)), roster(tournament, team)
    results = {key: [""] * round for key in members}
    for number, match in seats_by_player(tournament)[team]:
        for board in match.boards if match and number <= round and not match.playoff else ():
            for key, outcome in zip(board.players, OUTCOMES[board.result]):
                if key in results:
                    results[key][number - 1] = match_cell(Match(outcome, 0), False, results[key][number - 1])
    columns = [Column(tr(TEAM_BOARD), tone="accent"), name_column(), Column(tr("Rtg"), tone="faint", spare=True)]
    columns += *(Column(str(number), "^") for number in range(1, round + 1)), *_showing_columns()
    rows = [
        Row(
            (
                whole(place),
                linked(tournament.player(key).titled_name, key),
                whole(rating[key]),
                *results[key],
                *_showing_cells(own[key]),
            ),
            key,
        )
        for place, key in enumerate(members, 1)
    ]
    return Table(columns, rows, frozen=2)


def team_sheets(tournament: Tournament, table: Standings) -> Report:
    own = showings(tournament, table.round)
    tables = [
        team_sheet(tournament, table.round, team, own)._replace(title=linked(f"{rank}. {tournament.name(team)}", team))
        for team, rank in table.ranks.items()
    ]
    return Report(tr("Team sheets"), tables, tournament.event.name)


def board_prizes(tournament: Tournament, table: Standings) -> Report:
    own, rows = showings(tournament, table.round), []
    for ranks in board_ranks(tournament, table).values():
        for key, rank in rank_cells(ranks).items():
            member = tournament.members[key]
            who = (
                whole(place_in_roster(tournament, key)),
                rank,
                linked(member.titled_name, key),
                linked(tournament.name(member.team), member.team),
            )
            rows.append(Row((*who, *_showing_cells(own[key])), key, "strong" if ranks[key] == 1 else ""))
    columns = [
        Column(tr("Board"), tone="accent"),
        Column(tr("Rk")),
        name_column(),
        name_column(tr("Team")),
        *_showing_columns(),
    ]
    least = trn(
        "It takes {count} game over the board. Board means the place in the roster.",
        "It takes {count} games over the board. Board means the place in the roster.",
        least_games(tournament, table),
    )
    title = tr("Board prizes") if table.final else tr("Provisional board prizes")
    return Report(
        title,
        [Table(columns, rows, notes=[tr(_RULES[tournament.event.board_prizes_by]), least])],
        tournament.event.name,
    )
