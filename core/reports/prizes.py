"""The prize list, and what another order of tie-breaks would do to ranks and prizes."""

from touchmove.core.language.lists import counted, listed, place_name
from touchmove.core.model.points import decimal
from touchmove.core.model.records import Tournament
from touchmove.core.reports.sheet import PLAYER_HEADINGS, player_cells
from touchmove.core.reports.standings import rank_cells
from touchmove.core.reports.table import (
    Column,
    Report,
    Row,
    Sheet,
    Table,
    cell,
    movement,
    name_column,
    points_cell,
    whole,
)
from touchmove.core.standings.prizes import Award, awards, changed_hands, money, winnings
from touchmove.core.standings.ranks import Standings, movers


def prize_list(tournament: Tournament, table: Standings) -> Report:
    given = awards(tournament, table)
    columns = [Column("Category", "<", "accent", elastic=True), Column("Place"), name_column(), Column("Pts")]
    columns += Column("Amount", tone="strong"), Column("Trophy", "<", spare=True, least=6, elastic=True)
    rows = []
    for award in given:
        places = place_name(award.places[0]) + (f"–{place_name(award.places[-1])}" if len(award.places) > 1 else "")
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
    listing = Table(columns, rows, notes=notes)
    return Report(title, [listing], tournament.event.name, sheet=lambda _: _prize_sheet(tournament, table, given))


def _prize_sheet(tournament: Tournament, table: Standings, given: list[Award]) -> Sheet:
    rows = []
    for award in given:
        key, places = award.player, (whole(award.places[0]), whole(award.places[-1]))
        winner = *player_cells(tournament, key, table.round), points_cell(table.points[key]) if key else ""
        unsettled = f"tied: {'; '.join(map(tournament.name, award.level))}" if award.level else "not awarded"
        amount = decimal(award.amount) if award.amount else ""
        rows.append([award.category or "Overall", *places, *winner, amount, award.trophy, "" if key else unsettled])
    return Sheet(["Category", "Place", "To place", *PLAYER_HEADINGS, "Pts", "Amount", "Trophy", "Note"], rows)


def comparison(tournament: Tournament, announced: Standings, trial: Standings) -> Report:
    """Two orders of tie-breaks side by side."""
    gains, prizes = (
        movers(announced, trial),
        changed_hands(awards(tournament, announced), awards(tournament, trial)),
    )
    left, right = rank_cells(announced.ranks), rank_cells(trial.ranks)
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
    return Report(
        "Two orders compared",
        [Table(columns, rows, notes=notes)],
        tournament.event.name,
        sheet=lambda _: _comparison_sheet(tournament, announced, trial),
    )


def _comparison_sheet(tournament: Tournament, announced: Standings, trial: Standings) -> Sheet:
    then, now = (winnings(awards(tournament, side)) for side in (announced, trial))
    rows = []
    for key, rank in trial.ranks.items():
        ranks = whole(announced.ranks[key]), whole(rank)
        rows.append([*ranks, *player_cells(tournament, key, trial.round), then.get(key, ""), now.get(key, "")])
    return Sheet(["Rk as announced", "Rk what if", *PLAYER_HEADINGS, "Prize as announced", "Prize what if"], rows)
