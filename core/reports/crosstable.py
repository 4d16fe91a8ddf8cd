"""The crosstable of a Swiss, and the square grid of a round robin."""

from collections.abc import Iterable, Mapping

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
    COLOUR_LETTERS,
    Column,
    Report,
    Row,
    Sheet,
    Table,
    Tone,
    cell,
    linked,
    name_column,
    points_cell,
    whole,
)
from touchmove.core.scoring.matches import History, Match, has_unknown_colours
from touchmove.core.scoring.team_scores import round_scoring
from touchmove.core.standings.ranks import Standings
from touchmove.core.systems.registry import system_of

_SIGNS = {Outcome.DRAW: "½", Outcome.OPEN: "·"}

_WITHOUT_POINTS = {  # where a bye's points depend on the player
    Outcome.PAIRING_BYE: mark("bye"),
    Outcome.FULL_BYE: mark("bye"),
    Outcome.HALF_BYE: mark("away"),
    Outcome.ZERO_BYE: mark("absent"),
}
_WITHOUT_COLOUR = {
    Outcome.WIN: "+{}",
    Outcome.DRAW: "={}",
    Outcome.LOSS: "-{}",
    Outcome.FORFEIT_WIN: "+{}F",
    Outcome.FORFEIT_LOSS: "-{}F",
    Outcome.ADJOURNED: "{}?",
    Outcome.OPEN: "{}·",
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
    return linked(text + sign, match.opponent, _TONES.get(match.outcome, ""))


def crosstable(tournament: Tournament, table: Standings) -> Report:
    """Opponents go by their row in this very table. A round robin is a square grid."""
    if table.runs or not table.round:
        return standings_list(tournament, table)
    games, values, rows = _game_cells(tournament, table, table.ranks), tiebreak_cells(table), []
    for row, (key, rank) in enumerate(rank_cells(table.ranks).items(), 1):
        name, points = (
            name_cell(tournament, key, table.round),
            total_cell(tournament, key, table.points[key], table.round),
        )
        rows.append(Row((whole(row), rank, name, points, *games[key], *values[key]), key))
    notes = [*footnotes(tournament, table.round, table.ranks), *notes_on(tournament, table)]
    notes += [] if system_of(tournament).has_a_square else [_legend(tournament)]
    columns = [
        Column("#", tone="faint"),
        Column(tr("Rk"), tone="accent"),
        name_column(),
        *with_secondary_named(tournament, _score_columns(tournament, table, len(rows))),
    ]
    title = tr("{standings}, crosstable", standings=title_of(tournament, table))
    return Report(
        title,
        [Table(columns, rows, notes=notes, frozen=4)],
        tournament.event.name,
        sheet=lambda _: _sheet(tournament, table),
    )


def _legend(tournament: Tournament) -> str:
    if tournament.has_teams:
        return tr("12w3: 3 game points with White against row 12. + and -: forfeits. In brackets: byes.")
    if tournament.event.games_a_round > 1:
        return tr("12w1½: against row 12, a win with White, then a draw. + and -: forfeits. In brackets: byes.")
    if has_unknown_colours(tournament):
        return tr("+12, =12, -12: a win, a draw, a loss against row 12. F: a forfeit. In brackets: byes.")
    return tr("12w1: a win with White against row 12. + and -: forfeits. In brackets: byes.")


def _matches(tournament: Tournament, table: Standings) -> History:
    return table.ranking.field.on("GP").matches if table.ranking else system_of(tournament).history(table.round)


def _game_cells(tournament: Tournament, table: Standings, keys: Iterable[PlayerKey]) -> dict[PlayerKey, list[str]]:
    matches, row_of = _matches(tournament, table), {key: row for row, key in enumerate(keys, 1)}
    if system_of(tournament).has_a_square:
        return {key: square_cells(key, matches[key], row_of, tournament.has_teams) for key in row_of}
    return {
        key: [round_cell(tournament, match, row_of, bool(table.by_value)) for match in matches[key]] for key in row_of
    }


def _score_columns(tournament: Tournament, table: Standings, rows: int) -> list[Column]:
    """The points, the games and the tie-breaks."""
    if system_of(tournament).has_a_square:
        games = [Column(str(row), "^", least=2, square=True) for row in range(1, rows + 1)]
    else:
        games = [Column(tr("R{round}", round=number)) for number in range(1, table.round + 1)]
    return [Column(points_heading(tournament), tone="strong"), *games, *tiebreak_columns(table)]


def _sheet(tournament: Tournament, table: Standings) -> Sheet:
    """The expelled come last, without a rank, so that every game has its two rows.

    Two games in one square are parted by a space, or a spreadsheet would take 1 and 0 for ten.
    """
    keys = [*table.ranks, *(key for key in _matches(tournament, table) if key not in table.ranks)]
    games, values, rows = _game_cells(tournament, table, keys), tiebreak_cells(table), []
    for index, key in enumerate(keys):
        own = games[key]
        if system_of(tournament).has_a_square:
            own = ["" if n == index else text if tournament.has_teams else " ".join(text) for n, text in enumerate(own)]
        player = whole(index + 1), whole(table.ranks.get(key)), *player_cells(tournament, key, table.round)
        rows.append(
            [*player, points_cell(table.points[key]), *own, *values.get(key, [""] * len(tiebreak_columns(table)))]
        )
    scores = (column.heading for column in _score_columns(tournament, table, len(keys)))
    sheet = Sheet(["Row", "Rk", *PLAYER_HEADINGS, *scores], rows)  # not translated: CSV
    return with_adjustments(tournament, sheet, keys, table.round)


def round_cell(tournament: Tournament, match: Match, row_of: Mapping[PlayerKey, int], by_value: bool = False) -> str:
    """The pairing's bye has a U where its points would make it another kind."""
    row = row_of.get(match.opponent, "x")
    if match.opponent and match.colour:
        return match_cell(match, tournament.has_teams, f"{row}{tr(COLOUR_LETTERS[match.colour]).lower()}")
    if match.opponent:
        return linked(_WITHOUT_COLOUR[match.outcome].format(row), match.opponent, _TONES.get(match.outcome, ""))
    if by_value:
        return cell(f"({tr(_WITHOUT_POINTS[match.outcome])})", "faint")
    is_lesser = (
        match.outcome == Outcome.PAIRING_BYE
        and not tournament.has_teams
        and match.points != round_scoring(tournament).win
    )
    return cell(f"({spoken(match.points)}{Outcome.PAIRING_BYE if is_lesser else ''})", "faint")


def square_cells(key: PlayerKey, matches: list[Match], row_of: Mapping[PlayerKey, int], of_teams: bool) -> list[str]:
    cells = {other: cell("■", "faint") if other == key else "" for other in row_of}
    for match in matches:
        if match.opponent in cells:
            earlier = cells[match.opponent]
            own = match_cell(match, of_teams)
            cells[match.opponent] = f"{earlier}{' ' if of_teams else ''}{own}" if earlier else own
    return list(cells.values())
