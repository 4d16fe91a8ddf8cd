"""The crosstable of a Swiss, and the square grid of a round robin."""

from touchmove.core.language.messages import mark, tr
from touchmove.core.model.points import spoken
from touchmove.core.model.records import PlayerKey, Tournament
from touchmove.core.model.results import FORFEITS, Outcome
from touchmove.core.reports.footnotes import footnotes, total_cell, with_adjustments
from touchmove.core.reports.sheet import PLAYER_HEADINGS, player_cells, points_heading
from touchmove.core.reports.standings import (
    name_cell,
    notes_on,
    rank_cells,
    standings_list,
    tiebreak_cells,
    tiebreak_columns,
    title_of,
    with_secondary_named,
)
from touchmove.core.reports.table import (
    Column,
    Report,
    Row,
    Sheet,
    Table,
    Tone,
    cell,
    name_column,
    whole,
)
from touchmove.core.scoring.matches import Match
from touchmove.core.standings.ranks import Standings
from touchmove.core.systems.registry import system_of

_SIGNS = {Outcome.DRAW: "½", Outcome.OPEN: "·"}

_WITHOUT_POINTS = {  # where a bye's points depend on the player
    Outcome.PAIRING_BYE: mark("bye"),
    Outcome.FULL_BYE: mark("bye"),
    Outcome.HALF_BYE: mark("away"),
    Outcome.ZERO_BYE: mark("absent"),
}
_TONES: dict[Outcome, Tone] = {
    Outcome.WIN: "good",
    Outcome.LOSS: "bad",
    Outcome.FORFEIT_WIN: "notice",
    Outcome.FORFEIT_LOSS: "notice",
}


def match_cell(match: Match, of_teams: bool, text: str = "") -> str:
    """Teams have their game points in place of the outcome."""
    sign = _SIGNS.get(match.outcome, match.outcome)
    if len(match.games) > 1:
        sign = "".join(_SIGNS.get(game.outcome, game.outcome) for game in match.games)
    elif of_teams and match.outcome != Outcome.OPEN:
        sign = spoken(match.points) + (sign if match.outcome in FORFEITS else "")
    return cell(text + sign, _TONES.get(match.outcome, ""))


def crosstable(tournament: Tournament, table: Standings) -> Report:
    """Opponents go by their row in this very table. A round robin is a square grid."""
    if table.runs or not table.round:
        return standings_list(tournament, table)
    matches = table.ranking.field.on("GP").matches if table.ranking else system_of(tournament).history(table.round)
    row_of = {key: row for row, key in enumerate(table.ranks, 1)}
    grid = system_of(tournament).lays_out_every_round
    values, of_teams = tiebreak_cells(table), tournament.has_teams
    rows = []
    for key, rank in rank_cells(table.ranks).items():
        games = (
            _grid_cells(key, matches[key], row_of, of_teams)
            if grid
            else [_round_cell(tournament, table, match, row_of) for match in matches[key]]
        )
        player = (
            whole(row_of[key]),
            rank,
            name_cell(tournament, key, table.round),
            total_cell(tournament, key, table.points[key], table.round),
        )
        rows.append(Row((*player, *games, *values[key]), key))
    notes = [*footnotes(tournament, table.round, table.ranks), *notes_on(tournament, table)]
    if not grid and of_teams:
        notes.append(tr("12w3: 3 game points with White against row 12. + and -: forfeits. In brackets: byes."))
    elif tournament.event.games_a_round > 1:
        notes.append(tr("12w1½: against row 12, a win with White, then a draw. + and -: forfeits. In brackets: byes."))
    elif not grid:
        notes.append(tr("12w1: a win with White against row 12. + and -: forfeits. In brackets: byes."))
    columns = [
        Column("#", tone="faint"),
        Column(tr("Rk"), tone="accent"),
        name_column(),
        *with_secondary_named(tournament, _score_columns(tournament, table)),
    ]
    listing = Table(columns, rows, notes=notes, frozen=4)
    title = tr("{standings}, crosstable", standings=title_of(tournament, table))
    return Report(title, [listing], tournament.event.name, sheet=lambda _: _sheet(tournament, table, listing))


def _score_columns(tournament: Tournament, table: Standings) -> list[Column]:
    """The points, the games and the tie-breaks."""
    if system_of(tournament).lays_out_every_round:
        games = [Column(str(row), "^", least=2, square=True) for row in range(1, len(table.ranks) + 1)]
    else:
        games = [Column(tr("R{round}", round=number)) for number in range(1, table.round + 1)]
    return [Column(points_heading(tournament), tone="strong"), *games, *tiebreak_columns(table)]


def _sheet(tournament: Tournament, table: Standings, listing: Table) -> Sheet:
    """Two games in one square are parted by a space, or a spreadsheet would take 1 and 0 for ten."""
    squares = len(listing.rows) if system_of(tournament).lays_out_every_round else 0
    rows = []
    for index, (key, row) in enumerate(zip(table.ranks, listing.rows)):
        number, rank, _, points, *rest = row.cells
        rest[:squares] = [
            "" if other == index else games if tournament.has_teams else " ".join(games)
            for other, games in enumerate(rest[:squares])
        ]
        rows.append([number, rank, *player_cells(tournament, key, table.round), points, *rest])
    scores = (column.heading for column in _score_columns(tournament, table))
    sheet = Sheet(["Row", "Rk", *PLAYER_HEADINGS, *scores], rows)  # not translated: CSV
    return with_adjustments(tournament, sheet, table.ranks, table.round)


def _round_cell(tournament: Tournament, table: Standings, match: Match, row_of: dict[PlayerKey, int]) -> str:
    if match.opponent:
        return match_cell(match, tournament.has_teams, f"{row_of.get(match.opponent, 'x')}{match.colour}")
    return cell(f"({tr(_WITHOUT_POINTS[match.outcome]) if table.by_value else spoken(match.points)})", "faint")


def _grid_cells(key: PlayerKey, matches: list[Match], row_of: dict[PlayerKey, int], of_teams: bool) -> list[str]:
    cells = {other: cell("■", "faint") if other == key else "" for other in row_of}
    for match in matches:
        if match.opponent in cells:
            earlier = cells[match.opponent]
            own = match_cell(match, of_teams)
            cells[match.opponent] = f"{earlier}{' ' if of_teams else ''}{own}" if earlier else own
    return list(cells.values())
