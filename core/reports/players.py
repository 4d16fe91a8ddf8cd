"""Reports on the field: the start list, rating changes, the announced tie-breaks, the log."""

from touchmove.core.language.messages import mark, tr, trn
from touchmove.core.language.notation import figure, moment_text
from touchmove.core.language.retelling import retold
from touchmove.core.model.event import RatingKind, RatingOrder
from touchmove.core.model.points import decimal, spoken
from touchmove.core.model.records import Player, Tournament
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
    linked,
    name_column,
    points_cell,
    whole,
)
from touchmove.core.scoring.team_scores import individuals, round_scoring
from touchmove.core.standings.rating_change import estimates, rated_by
from touchmove.core.systems.tiebreak_order import order_of
from touchmove.core.tiebreaks.field import edition
from touchmove.core.tiebreaks.order import read_code
from touchmove.core.tiebreaks.registry import article_of, meaning_of, name_of

_RATING_TITLES = {
    RatingOrder.FIDE: mark("Performance and change on FIDE ratings"),
    RatingOrder.CLUB: mark("Performance and change on club ratings"),
}
_USUAL_RATING_TITLE = mark("Performance and change on the event's ratings")
_FAR_APART = {
    RatingKind.RAPID: mark("By the rapid rule, a game 600 or more apart does not count if a player is above 2600."),
    RatingKind.BLITZ: mark("By the blitz rule, a game 600 or more apart does not count if a player is above 2600."),
}


def status_of(tournament: Tournament, player: Player) -> str:
    if player.withdrawn_from:
        return cell(tr("expelled") if player.expelled else tr("withdrawn"), "bad")
    worth = round_scoring(tournament).worth()
    marks = [
        tr("R{round} bye {points}", round=round, points=spoken(worth[bye]))
        for round, bye in player.byes
        if round > tournament.current
    ]
    if player.fixed_board:
        marks.append(tr("board {board}", board=player.fixed_board))
    return cell(", ".join(marks), "notice")


def start_list(tournament: Tournament) -> Report:
    rating, check_in = ratings(tournament), tournament.event.check_in
    columns = [
        Column(tr("No"), tone="faint"),
        Column(tr("In"), "^", "good", spare=True, least=2),
        Column("", ">", "accent", spare=True, least=2),
        name_column(),
        Column(tr("Rating")),
        Column(tr("Fed"), "<", "faint", spare=True),
        Column(tr("Club"), "<", "faint", spare=True),
        Column(tr("Note"), "<", elastic=True, spare=True, least=4),
    ]
    rows = []
    for key, number in numbers(tournament).items():
        player = tournament.players[key]
        present = ("✓" if player.checked_in else cell("·", "faint")) if check_in else ""
        details = player.title, linked(player.name, key), whole(rating[key]), player.federation, player.club
        rows.append(
            Row(
                (whole(number), present, *details, status_of(tournament, player)),
                key,
                "faint" if player.withdrawn_from else "",
            )
        )
    title = trn("Start list, {count} player", "Start list, {count} players", len(rows))
    return Report(title, [Table(columns, rows)], tournament.event.name, sheet=lambda _: start_sheet(tournament))


def start_sheet(tournament: Tournament) -> Sheet:
    """All that a list can import. No other report holds a birth date."""
    rows = []
    for key in numbers(tournament):
        player, (*details, status) = tournament.players[key], player_cells(tournament, key)
        rows.append([*details, player.sex, player.born, ", ".join(player.tags), status])
    return Sheet([*PLAYER_HEADINGS[:-1], "Sex", "Born", "Tags", "Status"], rows)  # not translated: CSV


def rating_changes(tournament: Tournament, order: RatingOrder | None = None) -> Report:
    tournament = individuals(tournament)
    headings = mark("Rating"), mark("Games"), mark("Pts"), mark("Opp."), mark("Perf."), mark("K"), mark("Change")
    rows = []
    for key, estimate in estimates(tournament, order).items():
        change = ""
        if estimate.change is not None:
            tone: Tone = "good" if estimate.change > 0 else "bad" if estimate.change else ""
            change = cell(figure(estimate.change / 100, "+.1f"), tone, decimal(estimate.change))
        figures = whole(estimate.average), whole(estimate.performance), whole(estimate.k)
        games = whole(estimate.rating), whole(estimate.games), points_cell(estimate.points)
        rows.append(Row((whole(numbers(tournament)[key]), tournament.name(key), *games, *figures, change), key))
    notes = [tr("Estimates, from played games against rated opponents. Forfeits, byes and play-offs do not count.")]
    if rule := _FAR_APART.get(tournament.event.rating_list):
        notes.append(tr(rule))
    columns = [Column(tr("No"), tone="faint"), name_column(), *(Column(tr(heading)) for heading in headings)]
    title = tr(_RATING_TITLES.get(order or rated_by(tournament), _USUAL_RATING_TITLE))

    def sheet(_: Report) -> Sheet:
        lines = [[*player_cells(tournament, str(row.key)), *row.cells[2:]] for row in rows]
        return Sheet([*PLAYER_HEADINGS, "Rating used", *headings[1:]], lines)  # not translated: CSV

    return Report(title, [Table(columns, rows, notes=notes, frozen=2)], tournament.event.name, sheet=sheet)


def announcement(tournament: Tournament) -> Report:
    """For the notice board (C.07 4.1)."""
    event = tournament.event
    columns = [
        Column("", meaning="Order"),  # not translated: CSV
        Column(tr("Code"), "<", "strong"),
        name_column(tr("Tie-break")),
        name_column(tr("Meaning")),
        Column(tr("Rule"), "<", "faint"),
    ]
    codes = map(read_code, order_of(event))
    rows = [
        Row((whole(n), str(code), name_of(code), meaning_of(code), article_of(code))) for n, code in enumerate(codes, 1)
    ]
    unrated = tr("Unrated players count as {rating}.", rating=event.unrated_rating) if event.unrated_rating else ""
    notes = [
        tr(
            "Players level on points are ranked in this order, by FIDE's tie-break rules (C.07) of {year}.",
            year=edition(event),
        ),
        unrated or tr("If an unrated player plays a game, the tie-breaks that use ratings are left out."),
        tr("Players still level share the place, unless a play-off or lots decide it."),
    ]
    if tournament.has_teams:
        notes = [
            tr(
                "Teams that are level go by this order, under FIDE's tie-break rules (C.07) of {year}.",
                year=edition(event),
            )
        ]
    return Report(tr("Order of tie-breaks"), [Table(columns, rows, notes=notes)], event.name)


def log(tournament: Tournament) -> Report:
    columns = [
        Column(tr("Time"), "<", "faint"),
        Column(tr("By"), "<", "accent", elastic=True),
        Column(tr("Rd")),
        name_column(tr("What")),
    ]
    names = [each.name for each in tournament.everybody.values()] + [each.name for each in tournament.departed]
    rows = [
        Row((moment_text(entry.time), entry.author, whole(entry.round or None), retold(entry.what, names)), index)
        for index, entry in enumerate(tournament.log)
    ]
    notes = [] if rows else [tr("Corrections, pairing by hand, renumbering and changed rules are logged here.")]
    return Report(tr("Log"), [Table(columns, rows, notes=notes)], tournament.event.name)
