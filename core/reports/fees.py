"""Entry fees, for the desk alone. No public page has them."""

from collections.abc import Sequence

from touchmove.core.language.messages import tr, trn
from touchmove.core.language.text import folded
from touchmove.core.model.memo import by_identity
from touchmove.core.model.points import amount_text, decimal, money
from touchmove.core.model.records import Player, Tournament
from touchmove.core.reports.table import Column, Report, Row, Table, Tone, cell, name_column


def amount_cell(amount: int, tone: Tone = "") -> str:
    return cell(money(amount), tone, decimal(amount))


@by_identity
def has_fees(tournament: Tournament) -> bool:
    return any(player.fee or player.paid for player in tournament.everybody.values())


@by_identity
def owed(tournament: Tournament) -> int:
    return sum(player.owes for player in tournament.everybody.values())


def with_fees(tournament: Tournament, table: Table) -> Table:
    """A list of players, with what each owes before its last column."""

    def state(player: Player) -> str:
        return (
            cell(amount_text(player.owes), "bad") if player.owes else cell(tr("paid"), "faint") if player.paid else ""
        )

    everybody = tournament.everybody
    rows = [
        row._replace(cells=(*row.cells[:-1], state(everybody[str(row.key)]) if row.key else "", row.cells[-1]))
        for row in table.rows
    ]
    return table._replace(columns=[*table.columns[:-1], Column(tr("Owes")), table.columns[-1]], rows=rows)


def fee_list(tournament: Tournament) -> Report:
    """The totals, and whoever has not paid exactly the fee."""
    everybody = tournament.everybody
    unsettled = sorted(
        (key for key, own in everybody.items() if own.fee != own.paid), key=lambda key: folded(everybody[key].name)
    )
    columns = [name_column(), Column(tr("Club"), "<", "faint", spare=True)]
    columns += Column(tr("Fee")), Column(tr("Paid")), Column(tr("Owes")), Column(tr("Note"), "<", spare=True, least=4)
    rows = []
    for key in unsettled:
        player = everybody[key]
        amounts = amount_cell(player.fee), amount_cell(player.paid), amount_cell(player.owes, "strong")
        note = tr("withdrawn") if player.withdrawn_from else "" if player.owes else tr("paid too much")
        rows.append(Row((player.name, player.club, *amounts, note), key))
    table = Table(columns, rows, notes=[totals_of(list(everybody.values()))])
    return Report(tr("Entry fees"), [table], tournament.event.name)


def totals_of(players: Sequence[Player]) -> str:
    return trn(
        "Fees: {due} due and {paid} paid. {owed} is owed, by {count} entrant.",
        "Fees: {due} due and {paid} paid. {owed} is owed, by {count} entrants.",
        sum(bool(player.owes) for player in players),
        due=money(sum(player.fee for player in players)),
        paid=money(sum(player.paid for player in players)),
        owed=money(sum(player.owes for player in players)),
    )
