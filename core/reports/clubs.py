"""The players' clubs, for a screen that has room for them."""

from collections.abc import Callable, Sequence

from touchmove.core.language.messages import tr
from touchmove.core.model.records import PlayerKey, Tournament
from touchmove.core.reports.layout import fitted
from touchmove.core.reports.table import Column, Row, Table

_WIDEST = 16


def with_clubs(tournament: Tournament, table: Table, players_in: Callable[[Row], Sequence[PlayerKey]]) -> Table:
    """A column after each column of names, for as many players as a row is about."""
    short = {club: fitted(club, _WIDEST).rstrip() for club in {player.club for player in tournament.players.values()}}
    if not any(short) or not table.rows or tournament.has_teams:
        return table
    players = [players_in(row) for row in table.rows]
    names = [index for index, column in enumerate(table.columns) if column.elastic][: max(map(len, players))]
    columns, cells = list(table.columns), [list(row.cells) for row in table.rows]
    for side, index in reversed(list(enumerate(names))):
        columns.insert(index + 1, Column(tr("Club"), "<", "faint"))
        for own, keys in zip(cells, players):
            own.insert(index + 1, short[tournament.players[keys[side]].club] if side < len(keys) else "")
    rows = [Row(own, row.key, row.tone) for own, row in zip(cells, table.rows)]
    return table._replace(columns=columns, rows=rows, frozen=table.frozen + sum(i < table.frozen for i in names))
