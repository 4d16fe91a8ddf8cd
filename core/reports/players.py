"""Reports on the field: the start list, rating changes, the announced tie-breaks, the log."""

from touchmove.core.language.lists import counted
from touchmove.core.model.points import decimal, spoken
from touchmove.core.model.records import Player, RatingKind, RatingOrder, Tournament
from touchmove.core.players.numbering import numbers, ratings
from touchmove.core.reports.sheet import PLAYER_HEADINGS, player_cells
from touchmove.core.reports.table import (
    Column,
    Report,
    Row,
    Sheet,
    Table,
    Tone,
    cell,
    name_column,
    points_cell,
    whole,
)
from touchmove.core.standings.rating_change import estimates, rated_by
from touchmove.core.systems.tiebreak_order import order_of
from touchmove.core.tiebreaks.field import edition
from touchmove.core.tiebreaks.order import read_code
from touchmove.core.tiebreaks.registry import article_of, meaning_of, name_of


def status_of(tournament: Tournament, player: Player) -> str:
    if player.withdrawn_from:
        return cell("expelled" if player.expelled else "withdrawn", "bad")
    worth = tournament.scoring.worth()
    marks = [f"R{round} bye {spoken(worth[bye])}" for round, bye in player.byes if round > tournament.current]
    marks += [f"board {player.fixed_board}"] * bool(player.fixed_board)
    return cell(", ".join(marks), "notice")


def start_list(tournament: Tournament) -> Report:
    rating, check_in = ratings(tournament), tournament.event.check_in
    columns = [
        Column("No", tone="faint"),
        Column("In", "^", "good", spare=True, least=2),
        Column("", ">", "accent", spare=True, least=2),
        name_column(),
        Column("Rating"),
        Column("Fed", "<", "faint", spare=True),
        Column("Club", "<", "faint", spare=True),
        Column("Note", "<", elastic=True, spare=True, least=4),
    ]
    rows = []
    for key, number in numbers(tournament).items():
        player = tournament.players[key]
        present = ("✓" if player.checked_in else cell("·", "faint")) if check_in else ""
        details = player.title, player.name, whole(rating[key]), player.federation, player.club
        rows.append(
            Row(
                (whole(number), present, *details, status_of(tournament, player)),
                key,
                "faint" if player.withdrawn_from else "",
            )
        )
    title = f"Start list, {counted(len(rows), 'player')}"
    return Report(title, [Table(columns, rows)], tournament.event.name, sheet=lambda _: _start_sheet(tournament))


def _start_sheet(tournament: Tournament) -> Sheet:
    """All that a list can import. No other report holds a birth date."""
    rows = []
    for key in numbers(tournament):
        player, (*details, status) = tournament.players[key], player_cells(tournament, key)
        rows.append([*details, player.sex, player.born, ", ".join(player.tags), status])
    return Sheet([*PLAYER_HEADINGS[:-1], "Sex", "Born", "Tags", "Status"], rows)


def rating_changes(tournament: Tournament, order: RatingOrder | None = None) -> Report:
    headings = "Rating", "Games", "Pts", "Opp.", "Perf.", "K", "Change"
    rows = []
    for key, estimate in estimates(tournament, order).items():
        change = ""
        if estimate.change is not None:
            tone: Tone = "good" if estimate.change > 0 else "bad" if estimate.change else ""
            change = cell(f"{estimate.change / 100:+.1f}", tone, decimal(estimate.change))
        figures = whole(estimate.average), whole(estimate.performance), whole(estimate.k)
        games = whole(estimate.rating), whole(estimate.games), points_cell(estimate.points)
        rows.append(Row((whole(numbers(tournament)[key]), tournament.name(key), *games, *figures, change), key))
    notes = ["Estimates, from played games against rated opponents. Forfeits, byes and play-offs do not count."]
    if (pace := tournament.event.rating_list) != RatingKind.STANDARD:
        notes.append(f"By the {pace} rule, a game 600 or more apart does not count if a player is above 2600.")
    table = Table([Column("No", tone="faint"), name_column(), *map(Column, headings)], rows, notes=notes, frozen=2)
    kind = {RatingOrder.FIDE: "FIDE", RatingOrder.CLUB: "club"}.get(order or rated_by(tournament), "the event's")

    def sheet(_: Report) -> Sheet:
        lines = [[*player_cells(tournament, str(row.key)), *row.cells[2:]] for row in rows]
        return Sheet([*PLAYER_HEADINGS, "Rating used", *headings[1:]], lines)

    return Report(f"Performance and change on {kind} ratings", [table], tournament.event.name, sheet=sheet)


def announcement(tournament: Tournament) -> Report:
    """For the notice board (C.07 4.1)."""
    event = tournament.event
    columns = [
        Column("", meaning="Order"),
        Column("Code", "<", "strong"),
        name_column("Tie-break"),
        name_column("Meaning"),
        Column("Rule", "<", "faint"),
    ]
    codes = map(read_code, order_of(event))
    rows = [
        Row((whole(n), str(code), name_of(code), meaning_of(code), article_of(code))) for n, code in enumerate(codes, 1)
    ]
    unrated = f"Unrated players count as {event.unrated_rating}." if event.unrated_rating else ""
    notes = [
        f"Players level on points are ranked in this order, by FIDE's tie-break rules (C.07) of {edition(event)}.",
        unrated or "If an unrated player plays a game, the tie-breaks that use ratings are left out.",
        "Players still level share the place, unless a play-off or lots decide it.",
    ]
    return Report("Order of tie-breaks", [Table(columns, rows, notes=notes)], event.name)


def log(tournament: Tournament) -> Report:
    columns = [
        Column("Time", "<", "faint"),
        Column("By", "<", "accent", elastic=True),
        Column("Rd"),
        name_column("What"),
    ]
    rows = [
        Row((entry.time[:16].replace("T", " "), entry.author, whole(entry.round or None), entry.what), index)
        for index, entry in enumerate(tournament.log)
    ]
    notes = [] if rows else ["Corrections, pairing by hand, renumbering and changed rules are logged here."]
    return Report("Log", [Table(columns, rows, notes=notes)], tournament.event.name)
