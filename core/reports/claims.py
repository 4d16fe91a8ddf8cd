"""The players' claims, for the arbiter."""

from collections.abc import Mapping

from touchmove.core.edits import claims
from touchmove.core.language.messages import tr
from touchmove.core.model.records import PlayerKey, Tournament
from touchmove.core.model.results import SHOWN, Result
from touchmove.core.reports.table import Column, Report, Row, Table, cell, name_column, whole


def claim_cell(said: Mapping[PlayerKey, Result]) -> str:
    """In place of a result: a ? for each player who has reported it."""
    result = claims.undisputed(said)
    return cell(SHOWN[result] + "?" * len(said), "notice") if result else cell(tr("differ"), "bad")


def claim_list(tournament: Tournament, waiting: claims.Waiting) -> Report:
    rows = []
    for (round, board), said in waiting.items():
        white, black = tournament.game(round, board).players
        results = (SHOWN[said.get(key)] for key in (white, black))
        rows.append(Row((whole(round), str(board), tournament.name(white), tournament.name(black), *results)))
    columns = [Column(tr("Round")), Column(tr("Bd")), name_column(tr("White")), name_column(tr("Black"))]
    columns += Column(tr("White reports"), "^"), Column(tr("Black reports"), "^")
    return Report(tr("Claims that wait"), [Table(columns, rows)], tournament.event.name)
