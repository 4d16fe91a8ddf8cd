"""What a table that goes by values adds to the standings and to a player's card."""

from fractions import Fraction

from touchmove.core.language.messages import tr, trn
from touchmove.core.model.points import POINT
from touchmove.core.model.records import PlayerKey, Tournament
from touchmove.core.model.results import PLAYED
from touchmove.core.reports.pairings import OUTCOME_NAMES
from touchmove.core.reports.table import Column, Row, Table, linked, name_column, points_cell, whole
from touchmove.core.scoring.keizer import ValueTable, score_over_the_board
from touchmove.core.systems.registry import system_of


def value_columns() -> list[Column]:
    return [Column(tr("Value"), tone="faint"), Column(tr("Games"), tone="faint"), Column(tr("Score"), tone="faint")]


def value_cells(table: ValueTable, key: PlayerKey) -> list[str]:
    matches = [gain.match for gain in table.gains[key]]
    games = sum(match.outcome in PLAYED for match in matches)
    return [whole(table.values[key]), whole(games), points_cell(score_over_the_board(matches))]


def _mixed(amount: Fraction) -> str:
    """3 1/3, so that the terms visibly add up."""
    whole_part, rest = divmod(abs(amount), 1)
    sign = "-" if amount < 0 else ""
    return sign + " ".join(str(part) for part in (whole_part, rest) if part) or "0"


def value_working(tournament: Tournament, table: ValueTable, key: PlayerKey) -> Table:
    value, rows = table.scored_with, []
    if tournament.event.keizer_own_value:
        rows.append(Row(("", tr("Own value"), "", whole(value[key]))))
    for round, (match, share, of) in enumerate(table.gains[key], 1):
        outcome = tr(system_of(tournament).requested_byes.get(match.outcome) or OUTCOME_NAMES[match.outcome])
        what = f"{outcome}, {tournament.name(match.opponent)}" if match.opponent else outcome
        rows.append(
            Row(
                (whole(round), linked(what, match.opponent), f"{share} × {value[of]}", _mixed(share * value[of])),
                tone="" if share else "faint",
            )
        )
    for entry in tournament.adjustments:
        if entry.player == key and entry.round <= len(table.gains[key]):
            rows.append(Row((whole(entry.round), tr("Penalty or bonus"), "", _mixed(Fraction(entry.points, POINT)))))
    rows.append(Row(("", tr("Sum"), "", _mixed(table.points[key])), tone="strong"))
    columns = [
        Column(tr("Rd"), tone="accent"),
        name_column(tr("Result")),
        Column(tr("Share × value")),
        Column(tr("Counts")),
    ]
    notes = [
        tr("A game counts a share of the opponent's value, and any other round a share of the own."),
        trn(
            "{count} absence counts at most.", "{count} absences count at most.", tournament.event.keizer_most_absences
        ),
        tr(
            "The next round scores all rounds again with the values of this table, where the own is {value}.",
            value=table.values[key],
        ),
    ]
    return Table(columns, rows, tr("How the points come about"), [" ".join(notes)])
