"""The standings: as a list, a crosstable or a round robin's grid; two orders compared; the prize list."""

from functools import lru_cache
from itertools import pairwise

from touchmove.core.categories import category_named, ranks_in
from touchmove.core.history import Outing
from touchmove.core.model import Format, Key, Tournament
from touchmove.core.numbering import numbers, ratings
from touchmove.core.points import POINT, decimal, half_up, spoken
from touchmove.core.prizes import awards, changed_hands, money
from touchmove.core.reports.pairings import round_name
from touchmove.core.reports.table import (
    Column,
    Report,
    Row,
    Table,
    Tone,
    cell,
    movement,
    name_column,
    points_cell,
    whole,
)
from touchmove.core.results import Outcome
from touchmove.core.standings import Standings, movers, standings
from touchmove.core.text import counted, listed, ordinal
from touchmove.core.tiebreaks.ranking import is_dropped
from touchmove.core.tiebreaks.registry import SYSTEMS
from touchmove.core.tiebreaks.working import Value

_SIGNS = {Outcome.DRAW: "½", Outcome.OPEN: "·"}
_TONES: dict[Outcome, Tone] = {
    Outcome.WIN: "good",
    Outcome.LOSS: "bad",
    Outcome.FORFEIT_WIN: "notice",
    Outcome.FORFEIT_LOSS: "notice",
}


@lru_cache(maxsize=65536)
def value_cell(value: Value, system: str) -> str:
    """To as many decimals as the system usually has, and more where they matter."""
    unit = SYSTEMS[system].unit
    if value is None:
        return ""
    if unit == 1:
        return whole(int(value))
    if system == "AOB":  # compared exactly, shown to two places
        value = half_up(value.numerator, value.denominator)
    whole_part, _, decimals = f"{int(value) / unit:.4f}".rstrip("0").partition(".")
    text = f"{whole_part}.{decimals.ljust(2 if unit > POINT or system == 'AOB' else 1, '0')}"
    return cell(text, number=text)


def _title(tournament: Tournament, table: Standings) -> str:
    if not table.round:
        return "Initial order"
    if table.final:
        return "Final standings"
    name = round_name(tournament, table.round).lower()
    name = f"the {name}" if tournament.format == Format.KNOCKOUT else name
    return f"Provisional standings in {name}" if table.unfinished else f"Standings after {name}"


def notes_on(tournament: Tournament, table: Standings) -> list[str]:
    notes = [f"{counted(table.unfinished, 'game')} still open."] * bool(table.unfinished)
    if ranking := table.ranking:
        field = ranking.field
        if dropped := [str(code) for code in table.codes if is_dropped(field, code)]:
            who = f"{counted(len(field.unrated), 'player')} unrated"
            notes.append(f"{', '.join(dropped)} dropped: {who} (C.07 10). Setup's 'Unrated count as' brings it back.")
        if field.struck_out:
            names = listed(map(tournament.name, field.struck_out))
            notes.append(f"Not counted, having left before half the games (C.05 6.6): {names}.")
    if expelled := [player.name for player in tournament.players.values() if player.expelled]:
        notes.append(f"Expelled: {listed(expelled)}.")
    return notes


def _name_cell(tournament: Tournament, key: Key, round: int) -> str:
    player = tournament.players[key]
    return cell(f"{player.titled_name} (wd)", "faint") if player.gone_by(round + 1) else player.titled_name


def _rank_cells(ranks: dict[Key, int]) -> dict[Key, str]:
    """A shared place is marked: 2=, 2=."""
    shared = {rank for rank, following in pairwise(ranks.values()) if rank == following}
    return {key: cell(f"{rank}{'=' if rank in shared else ' '}", number=str(rank)) for key, rank in ranks.items()}


def _value_columns(table: Standings) -> tuple[list[Column], dict[Key, tuple[str, ...]]]:
    if not (ranking := table.ranking):
        return [], dict.fromkeys(table.ranks, ())
    columns = [Column(str(code), tone="faint" if is_dropped(ranking.field, code) else "") for code in table.codes]
    by_code = [
        [value_cell(values[key], code.system) for key in table.ranks]
        for code, values in zip(table.codes, ranking.values)
    ]
    return columns, dict(zip(table.ranks, zip(*by_code) if by_code else [()] * len(table.ranks)))


def round_before(tournament: Tournament, table: Standings) -> Standings | None:
    if table.round < 2 or not table.ranking:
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
    value_columns, values = _value_columns(table)
    columns = [Column("Rk", tone="accent"), Column("", "<", spare=True, least=2), name_column()]
    columns += (
        Column("Seed" if table.runs else "No", tone="faint", spare=True),
        Column("Rtg", tone="faint", spare=True),
    )
    columns += Column("Pts", tone="strong"), *value_columns, *[Column("Run", "<")] * bool(table.runs)
    rows = []
    for key, rank in _rank_cells(ranks).items():
        player = rank, movement(gains.get(key, 0)), _name_cell(tournament, key, table.round)
        figures = whole(number[key]), whole(rating[key]), points_cell(table.points[key])
        rows.append(Row((*player, *figures, *values[key], *([table.runs[key]] if table.runs else ())), key))
    title = _title(tournament, table) + (f", {category_named(tournament, category).name}" if category else "")
    listing = Table(columns, rows, notes=notes_on(tournament, table), frozen=6)
    return Report(title, [listing], tournament.event.name, lambda: _as_data(tournament, table, ranks))


@lru_cache(maxsize=65536)
def _plain_value(value: Value, system: str) -> float | None:
    return None if value is None else int(value) if SYSTEMS[system].unit == 1 else float(value_cell(value, system))


def _as_data(tournament: Tournament, table: Standings, ranks: dict[Key, int]) -> list[dict[str, object]]:
    values = table.ranking.values if table.ranking else [dict.fromkeys(ranks)] * len(table.codes)
    named = [(str(code), code.system, own) for code, own in zip(table.codes, values)]
    number = numbers(tournament)
    return [
        {
            "rank": rank,
            "number": number[key],
            "name": tournament.name(key),
            "points": table.points[key] / POINT,
            "tiebreaks": {name: _plain_value(own[key], system) for name, system, own in named},
        }
        | ({"run": table.runs[key]} if table.runs else {})
        for key, rank in ranks.items()
    ]


def outing_cell(outing: Outing, text: str = "") -> str:
    return cell(text + _SIGNS.get(outing.outcome, outing.outcome), _TONES.get(outing.outcome, ""))


def crosstable(tournament: Tournament, table: Standings) -> Report:
    """Opponents go by their row in this very table. A round robin is a square grid."""
    if not table.ranking:
        return standings_list(tournament, table)
    outings, row_of = table.ranking.field.outings, {key: row for row, key in enumerate(table.ranks, 1)}
    grid = tournament.format.all_play_all
    value_columns, values = _value_columns(table)
    columns = [
        Column("#", tone="faint"),
        Column("Rk", tone="accent"),
        name_column(),
        Column("Pts", tone="strong"),
    ]
    columns += (
        Column(str(n), "^", least=2) if grid else Column(f"R{n}") for n in range(1, 1 + (len(row_of) if grid else table.round))
    )
    rows = []
    for key, rank in _rank_cells(table.ranks).items():
        games = (
            _grid_cells(key, outings[key], row_of) if grid else [_round_cell(outing, row_of) for outing in outings[key]]
        )
        player = (
            whole(row_of[key]),
            rank,
            _name_cell(tournament, key, table.round),
            points_cell(table.points[key]),
        )
        rows.append(Row((*player, *games, *values[key]), key))
    legend = ["12w1: a win with White against row 12. + and -: forfeits. In brackets: byes."] * (not grid)
    listing = Table(columns + value_columns, rows, notes=notes_on(tournament, table) + legend, frozen=4)
    return Report(f"{_title(tournament, table)}, crosstable", [listing], tournament.event.name)


def _round_cell(outing: Outing, row_of: dict[Key, int]) -> str:
    if outing.opponent:
        return outing_cell(outing, f"{row_of.get(outing.opponent, 'x')}{outing.colour}")
    return cell(f"({spoken(outing.points)})", "faint")


def _grid_cells(key: Key, outings: list[Outing], row_of: dict[Key, int]) -> list[str]:
    cells = {other: cell("■", "faint") if other == key else "" for other in row_of}
    for outing in outings:
        if outing.opponent in cells:
            earlier = cells[outing.opponent]
            cells[outing.opponent] = earlier + outing_cell(outing) if earlier else outing_cell(outing)
    return list(cells.values())


def comparison(tournament: Tournament, announced: Standings, trial: Standings) -> Report:
    """Two orders of tie-breaks side by side."""
    gains, prizes = (
        movers(announced, trial),
        changed_hands(awards(tournament, announced), awards(tournament, trial)),
    )
    left, right = _rank_cells(announced.ranks), _rank_cells(trial.ranks)
    columns = [
        Column("Rk", tone="accent"),
        name_column("As announced"),
        Column("Rk", tone="accent"),
        name_column("What if"),
    ]
    columns += Column("", "<", least=2), Column("Prize", "<", "notice", spare=True, least=5, elastic=True)
    rows = []
    for old, new in zip(left, right):
        prize = " → ".join(won or "none" for won in prizes.get(new, ()))
        cells = (
            left[old],
            tournament.name(old),
            right[new],
            tournament.name(new),
            movement(gains.get(new, 0)),
            prize,
        )
        rows.append(Row(cells, new, "" if new in gains or new in prizes else "faint"))
    orders = [
        f"{what}: {', '.join(map(str, side.codes))}." for what, side in (("Announced", announced), ("What if", trial))
    ]
    notes = [*orders, f"{counted(len(gains), 'rank')} and {counted(len(prizes), 'prize')} would change."]
    return Report("Two orders compared", [Table(columns, rows, notes=notes)], tournament.event.name)


def prize_list(tournament: Tournament, table: Standings) -> Report:
    given = awards(tournament, table)
    columns = [Column("Category", "<", "accent", elastic=True), Column("Place"), name_column(), Column("Pts")]
    columns += Column("Amount", tone="strong"), Column("Trophy", "<", spare=True, least=6, elastic=True)
    rows = []
    for award in given:
        places = ordinal(award.places[0]) + (f"–{ordinal(award.places[-1])}" if len(award.places) > 1 else "")
        unsettled = f"tied: {listed(map(tournament.name, award.level), most=3)}" if award.level else "not awarded"
        winner = (
            (tournament.name(key), points_cell(table.points[key]))
            if (key := award.player)
            else (cell(unsettled, "notice"), "")
        )
        amount = cell(money(award.amount), number=decimal(award.amount)) if award.amount else ""
        rows.append(Row((award.category or "Overall", places, *winner, amount, award.trophy), award.player))
    fund, paid = (
        sum(prize.amount for prize in tournament.prizes),
        sum(award.amount for award in given if award.player),
    )
    notes = [
        f"Fund {money(fund)}, awarded {money(paid)}." if given else "No prizes are set; Setup has a line for them."
    ]
    title = "Prize list" if table.final else "Provisional prize list"
    return Report(title, [Table(columns, rows, notes=notes)], tournament.event.name)
