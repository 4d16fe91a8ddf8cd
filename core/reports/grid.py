"""The grid into which a crosstable is typed: a row for each player, one more for the next, and a spare round."""

from touchmove.core.language.messages import tr
from touchmove.core.model.records import PlayerKey, Tournament
from touchmove.core.model.results import Outcome
from touchmove.core.players.numbering import numbers, ratings
from touchmove.core.reports.crosstable import round_cell, square_cells
from touchmove.core.reports.table import Column, Row, Table, name_column, points_cell, whole
from touchmove.core.scoring.matches import Match
from touchmove.core.systems.registry import system_of

NAME_POSITION = 1
FIRST_GAME = 4  # the column


def typing_grid(tournament: Tournament) -> Table:
    system, number, rating = system_of(tournament), numbers(tournament), ratings(tournament)
    matches, points = system.history(len(tournament.rounds)), system.scores()
    columns = [
        Column(tr("No"), tone="accent"),
        name_column()._replace(least=12),
        Column(tr("Rtg"), tone="faint"),
        Column(tr("Pts"), tone="strong"),
    ]
    if system.lays_out_every_round:
        columns += (Column(str(own), "^", least=2, square=True) for own in number.values())
    else:
        columns += (Column(tr("R{round}", round=round), least=4) for round in range(1, len(tournament.rounds) + 2))
    rows = []
    for key, own in number.items():
        if system.lays_out_every_round:
            games = square_cells(key, [match for match in matches[key] if match.outcome != Outcome.OPEN], number, False)
        else:
            games = [*(_round_cell(tournament, key, round, match) for round, match in enumerate(matches[key], 1)), ""]
        rows.append(
            Row(
                (whole(own), tournament.players[key].titled_name, whole(rating[key]), points_cell(points[key]), *games),
                key,
            )
        )
    rows.append(Row((whole(len(rows) + 1), tr("another player…"), *[""] * (len(columns) - 2)), tone="faint"))
    return Table(columns, rows, frozen=FIRST_GAME)


def _round_cell(tournament: Tournament, key: PlayerKey, round: int, match: Match) -> str:
    is_empty = match.outcome == Outcome.ZERO_BYE and not tournament.players[key].bye_in(round)
    return "" if is_empty else round_cell(tournament, match, numbers(tournament))
