"""The prize list, and what another order of tie-breaks would do to ranks and prizes."""

from typing import NamedTuple

from touchmove.core.language.lists import listed, place_name
from touchmove.core.language.messages import tr, trn
from touchmove.core.model.points import decimal, money
from touchmove.core.model.records import Tournament
from touchmove.core.reports.club_ranking import CLUB_TITLES, Club
from touchmove.core.reports.footnotes import footnotes, total_cell
from touchmove.core.reports.sheet import PLAYER_HEADINGS, player_cells
from touchmove.core.reports.standings import rank_cells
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
from touchmove.core.standings.clubs import clubs_as_players
from touchmove.core.standings.prizes import Award, awards, changed_hands, winnings
from touchmove.core.standings.ranks import Standings, movers


class _Given(NamedTuple):
    among: Tournament
    table: Standings
    award: Award


def prize_list(tournament: Tournament, table: Standings) -> Report:
    """The players' prizes, then the clubs'."""
    lists = [(tournament, table, tr("Overall"))]
    if tournament.club_prizes:
        lists.append((*clubs_as_players(tournament, table), tr(CLUB_TITLES[tournament.event.clubs_by])))
    given = [
        _Given(own, ranks, award._replace(category=award.category or heading))
        for own, ranks, heading in lists
        for award in awards(own, ranks)
    ]
    columns = [
        Column(tr("Category"), "<", "accent", elastic=True),
        Column(tr("Place")),
        name_column(),
        Column(tr("Pts")),
    ]
    columns += Column(tr("Amount"), tone="strong"), Column(tr("Trophy"), "<", spare=True, least=6, elastic=True)
    rows = []
    for own, ranks, award in given:
        places = place_name(award.places[0]) + (f"–{place_name(award.places[-1])}" if len(award.places) > 1 else "")
        amount = cell(money(award.amount), number=decimal(award.amount)) if award.amount else ""
        key = award.player if own is tournament or not award.player else Club(award.player)
        name, points = _winner_cells(own, ranks, award)
        rows.append(
            Row(
                (
                    award.category,
                    places,
                    linked(name, key) if isinstance(key, str) else name,
                    points,
                    amount,
                    award.trophy,
                ),
                key,
            )
        )
    fund = sum(prize.amount for prize in (*tournament.prizes, *tournament.club_prizes))
    paid = sum(award.amount for _, _, award in given if award.player)
    if given:
        notes = [tr("Fund {fund}, awarded {awarded}.", fund=money(fund), awarded=money(paid))]
    else:
        notes = [with_advice("", tr("No prizes are set; Setup has a line for them."))]
    notes += footnotes(tournament, table.round, {award.player for _, _, award in given})
    title = tr("Prize list") if table.final else tr("Provisional prize list")
    return Report(
        title, [Table(columns, rows, notes=notes)], tournament.event.name, sheet=lambda _: _prize_sheet(given)
    )


def _winner_cells(tournament: Tournament, table: Standings, award: Award) -> tuple[str, str]:
    if award.player:
        return tournament.name(award.player), total_cell(
            tournament, award.player, table.points[award.player], table.round
        )
    if award.level:
        return cell(tr("tied: {players}", players=listed(map(tournament.name, award.level), most=3)), "notice"), ""
    return cell(tr("not awarded"), "notice"), ""


def _prize_sheet(given: list[_Given]) -> Sheet:
    rows = []
    for tournament, table, award in given:
        key, places = award.player, (whole(award.places[0]), whole(award.places[-1]))
        winner = *player_cells(tournament, key, table.round), points_cell(table.points[key]) if key else ""
        # not translated: CSV
        unsettled = f"tied: {'; '.join(map(tournament.name, award.level))}" if award.level else "not awarded"
        amount = decimal(award.amount) if award.amount else ""
        rows.append([award.category, *places, *winner, amount, award.trophy, "" if key else unsettled])
    # not translated: CSV
    return Sheet(["Category", "Place", "To place", *PLAYER_HEADINGS, "Pts", "Amount", "Trophy", "Note"], rows)


def comparison(tournament: Tournament, announced: Standings, trial: Standings) -> Report:
    """Two orders of tie-breaks side by side."""
    gains, prizes = (
        movers(announced, trial),
        changed_hands(awards(tournament, announced), awards(tournament, trial)),
    )
    left, right = rank_cells(announced.ranks), rank_cells(trial.ranks)
    columns = [
        Column(tr("Rk"), tone="accent"),
        name_column(tr("As announced")),
        Column(tr("Rk"), tone="accent"),
        name_column(tr("What if")),
    ]
    columns += Column("", "<", least=2), Column(tr("Prize"), "<", "notice", spare=True, least=5, elastic=True)
    rows = []
    for old, new in zip(left, right):
        prize = " → ".join(won or tr("none") for won in prizes.get(new, ()))
        cells = (
            left[old],
            tournament.name(old),
            right[new],
            tournament.name(new),
            movement(gains.get(new, 0)),
            prize,
        )
        rows.append(Row(cells, new, "" if new in gains or new in prizes else "faint"))
    notes = [
        tr("Announced: {tiebreaks}.", tiebreaks=", ".join(map(str, announced.codes))),
        tr("What if: {tiebreaks}.", tiebreaks=", ".join(map(str, trial.codes))),
        tr(
            "{ranks} and {prizes} would change.",
            ranks=trn("{count} rank", "{count} ranks", len(gains)),
            prizes=trn("{count} prize", "{count} prizes", len(prizes)),
        ),
    ]
    return Report(
        tr("Two orders compared"),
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
    # not translated: CSV
    return Sheet(["Rk as announced", "Rk what if", *PLAYER_HEADINGS, "Prize as announced", "Prize what if"], rows)
