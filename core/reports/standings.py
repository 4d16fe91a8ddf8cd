"""The standings as a list."""

from collections.abc import Sequence
from fractions import Fraction
from functools import lru_cache
from itertools import pairwise

from touchmove.core.language.lists import listed
from touchmove.core.language.messages import cached_by_language, tr, trn
from touchmove.core.language.notation import figure
from touchmove.core.model.event import TeamScore
from touchmove.core.model.points import POINT, half_up
from touchmove.core.model.records import PlayerKey, Tournament
from touchmove.core.players.numbering import numbers, ratings
from touchmove.core.reports import keizer
from touchmove.core.reports.footnotes import footnotes, total_cell, with_adjustments
from touchmove.core.reports.sheet import PLAYER_HEADINGS, player_cells, points_heading
from touchmove.core.reports.table import (
    Column,
    Report,
    Row,
    Sheet,
    Table,
    cell,
    linked,
    movement,
    name_column,
    points_cell,
    whole,
    with_advice,
)
from touchmove.core.scoring.team_scores import secondary_score
from touchmove.core.standings.categories import category_named, ranks_in
from touchmove.core.standings.ranks import Standings, movers, standings, team_points
from touchmove.core.systems.fide_mode import scoring_fault
from touchmove.core.systems.registry import system_of
from touchmove.core.tiebreaks.code import Code
from touchmove.core.tiebreaks.field import Field
from touchmove.core.tiebreaks.ranking import Lack, is_dropped, lack_for
from touchmove.core.tiebreaks.registry import TIEBREAKS, name_of
from touchmove.core.tiebreaks.working import Value

_SECONDARY = "MPvGP"
_FRACTIONS = ("AOB", "SSSC")


@cached_by_language
def value_cell(value: Value, system: str) -> str:
    return "" if value is None else cell(figure(text := _value_text(value, system)), number=text)


def _value_text(value: int | Fraction, system: str) -> str:
    """To as many decimals as the system usually has, and more where they matter."""
    unit = TIEBREAKS[system].unit
    if unit == 1:
        return str(int(value))
    if system in _FRACTIONS:  # compared exactly, shown to two places
        value = half_up(value.numerator, value.denominator)
    whole_part, _, decimals = f"{int(value) / unit:.4f}".rstrip("0").partition(".")
    return f"{whole_part}.{decimals.ljust(2 if unit > POINT or system in _FRACTIONS else 1, '0')}"


def title_of(tournament: Tournament, table: Standings) -> str:
    if not table.round:
        return tr("Initial order")
    if table.final:
        return tr("Final standings")
    return system_of(tournament).standings_title(table.round, is_provisional=bool(table.unfinished))


def notes_on(tournament: Tournament, table: Standings) -> list[str]:
    notes = system_of(tournament).remarks()
    if fault := scoring_fault(tournament):
        notes.append(with_advice("", tr("These points break FIDE's limits: {rule}.", rule=fault)))
    if table.unfinished and tournament.has_teams:
        notes.append(
            trn(
                "{count} match still open, and not counted.",
                "{count} matches still open, and not counted.",
                table.unfinished,
            )
        )
    elif table.unfinished:
        notes.append(trn("{count} game still open.", "{count} games still open.", table.unfinished))
    if ranking := table.ranking:
        field = ranking.field
        notes += dropped_notes(field, table.codes)
        if any(code.system == "SSSC" and None in own.values() for code, own in zip(table.codes, ranking.values)):
            notes.append(
                with_advice(tr("SSSC is left out: with so few rounds its divisor is 0."), tr("SSSC/K1 sets one."))
            )
        if field.struck_out:
            names = listed(map(tournament.name, field.struck_out))
            notes.append(tr("Not counted, having left before half the games (C.05 6.6): {players}.", players=names))
    if expelled := [player.name for player in tournament.players.values() if player.expelled]:
        notes.append(tr("Expelled: {players}.", players=listed(expelled)))
    return notes


def dropped_notes(field: Field, codes: Sequence[Code]) -> list[str]:
    lacking = {lack: [str(code) for code in codes if lack_for(field, code) == lack] for lack in Lack}
    return [_dropped_note(own, lack, len(field.unrated)) for lack, own in lacking.items() if own]


def _dropped_note(codes: list[str], lack: Lack, unrated: int) -> str:
    if lack == Lack.COLOURS:
        return tr("{tiebreaks} dropped: the colours are not known.", tiebreaks=", ".join(codes))
    if lack == Lack.ROUNDS:
        return tr("{tiebreaks} dropped: a square does not show the order of the rounds.", tiebreaks=", ".join(codes))
    fact = trn(
        "{tiebreaks} dropped: {count} player unrated (C.07 10).",
        "{tiebreaks} dropped: {count} players unrated (C.07 10).",
        unrated,
        tiebreaks=", ".join(codes),
    )
    return with_advice(fact, tr("Setup's 'Unrated count as' brings it back."))


def name_cell(tournament: Tournament, key: PlayerKey, round: int) -> str:
    player = tournament.players[key]
    if player.gone_by(round + 1):
        return linked(tr("{player} (wd)", player=player.titled_name), key, "faint")
    return linked(player.titled_name, key)


def rank_cells(ranks: dict[PlayerKey, int]) -> dict[PlayerKey, str]:
    """A shared place is marked: 2=, 2=."""
    shared = {rank for rank, following in pairwise(ranks.values()) if rank == following}
    return {key: cell(f"{rank}{'=' if rank in shared else ' '}", number=str(rank)) for key, rank in ranks.items()}


def tiebreak_columns(table: Standings) -> list[Column]:
    if not (ranking := table.ranking):
        return keizer.value_columns() if table.by_value else []
    return [Column(str(code), tone="faint" if is_dropped(ranking.field, code) else "") for code in table.codes]


def tiebreak_name(tournament: Tournament, code: Code) -> str:
    """The secondary score by its own name."""
    by_match_points = secondary_score(tournament) == TeamScore.MATCH_POINTS
    return name_of(Code("MPTS" if by_match_points else "GPTS") if code.system == _SECONDARY else code)


def with_secondary_named(tournament: Tournament, columns: list[Column]) -> list[Column]:
    """GP says more than MPvGP."""
    heading = points_heading(tournament, secondary_score(tournament))
    return [column._replace(heading=heading) if column.heading == _SECONDARY else column for column in columns]


def tiebreak_cells(table: Standings) -> dict[PlayerKey, tuple[str, ...]]:
    if table.by_value:
        return {key: tuple(keizer.value_cells(table.by_value, key)) for key in table.ranks}
    if not (ranking := table.ranking):
        return dict.fromkeys(table.ranks, ())
    by_code = [
        [value_cell(values[key], code.system) for key in table.ranks]
        for code, values in zip(table.codes, ranking.values)
    ]
    return dict(zip(table.ranks, zip(*by_code) if by_code else [()] * len(table.ranks)))


def round_before(tournament: Tournament, table: Standings) -> Standings | None:
    if table.round < 2 or table.runs or not system_of(tournament).knows_its_rounds:
        return None
    return standings(tournament, table.round - 1, [str(code) for code in table.codes])


def standings_list(
    tournament: Tournament, table: Standings, since: Standings | None = None, category: str = ""
) -> Report:
    """`since` is what the movement is counted from: the round before, or another order of tie-breaks."""
    ranks, rating, number = ranks_in(tournament, table, category), ratings(tournament), numbers(tournament)
    gains = (
        movers(since._replace(ranks=ranks_in(tournament, since, category)), table._replace(ranks=ranks))
        if since
        else {}
    )
    value_columns, values = tiebreak_columns(table), tiebreak_cells(table)
    columns = [Column(tr("Rk"), tone="accent"), Column("", "<", spare=True, least=2), name_column()]
    columns += (
        Column(tr("Seed") if table.runs else tr("No"), tone="faint", spare=True),
        Column(tr("Rtg"), tone="faint", spare=True),
    )
    other, secondary = secondary_score(tournament), {}
    columns += Column(points_heading(tournament), tone="strong"), *with_secondary_named(tournament, value_columns)
    if tournament.has_teams and _SECONDARY not in (column.heading for column in value_columns):
        columns.append(Column(points_heading(tournament, other), tone="faint"))
        secondary = {key: (points_cell(points),) for key, points in team_points(tournament, table, other).items()}
    if table.runs:
        columns.append(Column(tr("Run"), "<"))
    rows = []
    for key, rank in rank_cells(ranks).items():
        player = rank, movement(gains.get(key, 0)), name_cell(tournament, key, table.round)
        figures = whole(number[key]), whole(rating[key]), total_cell(tournament, key, table.points[key], table.round)
        rows.append(
            Row(
                (
                    *player,
                    *figures,
                    *values[key],
                    *secondary.get(key, ()),
                    *([str(table.runs[key])] if table.runs else ()),
                ),
                key,
            )
        )
    title = title_of(tournament, table)
    if category:
        title = tr("{standings}, {category}", standings=title, category=category_named(tournament, category).name)
    listing = Table(
        columns, rows, notes=[*footnotes(tournament, table.round, ranks), *notes_on(tournament, table)], frozen=6
    )
    return Report(
        title,
        [listing],
        tournament.event.name,
        lambda: _as_data(tournament, table, ranks),
        lambda _: standings_sheet(tournament, table, ranks),
    )


def standings_sheet(
    tournament: Tournament, table: Standings, ranks: dict[PlayerKey, int], categories: Sequence[str] = ()
) -> Sheet:
    """Each category named adds a column with its own ranks."""
    value_columns, values = tiebreak_columns(table), tiebreak_cells(table)
    within = [ranks_in(tournament, table, name) for name in categories]
    # not translated: CSV
    headings = ["Rk", *PLAYER_HEADINGS, "Pts", *(column.heading for column in value_columns)]
    headings += ["Run"] if table.runs else []  # not translated: CSV
    both = [team_points(tournament, table, by) for by in TeamScore] if tournament.has_teams else []
    headings += ["MP", "GP"] if both else []
    rows = []
    for key, rank in ranks.items():
        cells = [whole(rank), *player_cells(tournament, key, table.round), points_cell(table.points[key]), *values[key]]
        cells += [str(table.runs[key])] if table.runs else []
        cells += [points_cell(points[key]) for points in both]
        rows.append([*cells, *(whole(own.get(key)) for own in within)])
    sheet = Sheet([*headings, *(f"Rk {name}" for name in categories)], rows)  # not translated: CSV
    return with_adjustments(tournament, sheet, ranks, table.round)


@lru_cache(maxsize=65536)
def _plain_value(value: Value, system: str) -> float | None:
    return None if value is None else int(value) if TIEBREAKS[system].unit == 1 else float(_value_text(value, system))


def _as_data(tournament: Tournament, table: Standings, ranks: dict[PlayerKey, int]) -> list[dict[str, object]]:
    values = table.ranking.values if table.ranking else [dict.fromkeys(ranks)] * len(table.codes)
    named = [(str(code), code.system, own) for code, own in zip(table.codes, values)]
    number = numbers(tournament)
    both = {by.name.lower(): team_points(tournament, table, by) for by in TeamScore if tournament.has_teams}
    return [
        {
            "rank": rank,
            "number": number[key],
            "name": tournament.name(key),
            "points": table.points[key] / POINT,
            "tiebreaks": {name: _plain_value(own[key], system) for name, system, own in named},
        }
        | {name: points[key] / POINT for name, points in both.items()}
        | ({"value": table.by_value.values[key]} if table.by_value else {})
        | ({"run": str(table.runs[key])} if table.runs else {})
        for key, rank in ranks.items()
    ]
