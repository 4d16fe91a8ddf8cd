"""A player's card: why they stand where they do, their games, and the working of each tie-break."""

from touchmove.core.language.lists import place_name
from touchmove.core.language.messages import tr
from touchmove.core.language.notation import figure
from touchmove.core.model.memo import by_identity
from touchmove.core.model.points import score_text, spoken
from touchmove.core.model.records import PlayerKey, Tournament
from touchmove.core.model.results import Outcome
from touchmove.core.players.numbering import numbers, ratings
from touchmove.core.players.rosters import place_in_roster
from touchmove.core.reports.footnotes import footnotes
from touchmove.core.reports.keizer import value_working
from touchmove.core.reports.pairings import outcome_name, seat_of
from touchmove.core.reports.separation import separation
from touchmove.core.reports.sheet import points_heading
from touchmove.core.reports.table import (
    COLOUR_LETTERS,
    Column,
    Report,
    Row,
    Table,
    linked,
    name_column,
    paragraph,
    whole,
)
from touchmove.core.reports.teams import team_sheet
from touchmove.core.reports.workings import workings
from touchmove.core.scoring.matches import seats_by_player
from touchmove.core.scoring.team_scores import individuals
from touchmove.core.standings.board_prizes import showings
from touchmove.core.standings.ranks import Standings
from touchmove.core.standings.rating_change import estimates
from touchmove.core.systems.registry import system_of


def card(tournament: Tournament, table: Standings, key: PlayerKey, rival: PlayerKey | None = None) -> Report:
    if key in tournament.members:
        return _members_card(tournament, table.round, key)
    player = tournament.players[key]
    title, verdicts = player.titled_name, []
    if key in table.ranks and table.round:
        neighbours = _neighbours(table)[key]
        title = _title(
            table, key, player.titled_name, any(table.ranks[each] == table.ranks[key] for each in neighbours)
        )
        verdicts = [separation(tournament, table, key, other) for other in ([rival] if rival else neighbours)]
    tables = [paragraph("", _facts(tournament, key), *verdicts), _games(tournament, table, key)]
    if tournament.has_teams:
        tables.append(team_sheet(tournament, table.round, key, showings(tournament, table.round)))
    else:
        tables.append(paragraph("", _rating_line(tournament, key)))
    if table.by_value and key in table.ranks:
        tables.append(value_working(tournament, table.by_value, key))
    if table.ranking and key in table.ranks:
        for index in range(len(table.codes)):
            tables += workings(tournament, table.ranking, index, key)
    return Report(title, [table for table in tables if table.rows or table.notes], tournament.event.name)


@by_identity
def _neighbours(table: Standings) -> dict[PlayerKey, list[PlayerKey]]:
    """The one above and the one below."""
    order = list(table.ranks)
    return {key: order[max(0, index - 1) : index] + order[index + 1 : index + 2] for index, key in enumerate(order)}


def _members_card(tournament: Tournament, round: int, key: PlayerKey) -> Report:
    member, rating, rows = tournament.members[key], ratings(individuals(tournament)), []
    for number, match in seats_by_player(tournament)[member.team]:
        for board in (board for board in match.boards if key in board.players) if match and number <= round else ():
            colour, other = seat_of(board, key)
            rows.append(
                Row(
                    (
                        whole(number),
                        str(board.board),
                        colour,
                        linked(tournament.name(other), other),
                        whole(rating.get(other)),
                        outcome_name(board, key),
                    )
                )
            )
    columns = [
        Column(tr("Rd"), tone="accent"),
        Column(tr("Bd")),
        Column(tr("Colour"), "<"),
        name_column(tr("Opponent")),
    ]
    columns += Column(tr("Rtg"), tone="faint", spare=True), Column(tr("Result"), "<")
    place = tr("Place {place} in {team}", place=place_in_roster(tournament, key), team=tournament.name(member.team))
    tables = [paragraph("", place), Table(columns, rows), paragraph("", _rating_line(tournament, key))]
    return Report(member.titled_name, [table for table in tables if table.rows or table.notes], tournament.event.name)


def _title(table: Standings, key: PlayerKey, name: str, is_shared: bool) -> str:
    place, points = place_name(table.ranks[key]), spoken(table.points[key])
    if is_shared:
        return tr("{player}: {place} (shared) on {points}", player=name, place=place, points=points)
    return tr("{player}: {place} on {points}", player=name, place=place, points=points)


def _facts(tournament: Tournament, key: PlayerKey) -> str:
    player, rating = tournament.players[key], ratings(tournament)[key]
    facts = [
        tr("No. {number}", number=numbers(tournament)[key]),
        tr("rated {rating}", rating=rating) if rating else tr("unrated"),
        player.federation,
        player.club,
    ]
    if player.expelled:
        facts.append(tr("expelled"))
    elif player.withdrawn_from:
        facts.append(tr("withdrawn"))
    return " · ".join(filter(None, facts))


def _games(tournament: Tournament, table: Standings, key: PlayerKey) -> Table:
    rating, rows = ratings(tournament), []
    system = system_of(tournament)
    seats = seats_by_player(tournament)[key]
    for number in range(1, table.round + 1):
        label = system.round_title(number) if system.eliminates else whole(number if system.knows_its_rounds else None)
        games, is_odd_one_out = [game for round, game in seats if game and round == number], (number, None) in seats
        for game in games:
            colour, other = ("b", game.white) if game.black == key else ("w", game.black)
            what = system.game_kinds(number)[game.board] if game.playoff else ""
            own = game.score and score_text(game.score if game.white == key else game.score[::-1])
            outcome = " ".join(filter(None, [outcome_name(game, key), own, what]))
            score = spoken(table.points[other]) if other in table.points else ""
            rows.append(
                Row(
                    (
                        label,
                        "" if game.uncoloured else tr(COLOUR_LETTERS[colour]),
                        linked(tournament.name(other), other),
                        whole(rating[other]),
                        score,
                        outcome,
                    )
                )
            )
        if is_odd_one_out or not (games or system.eliminates):
            bye = system.odd_one_out if is_odd_one_out else tournament.players[key].bye_in(number) or Outcome.ZERO_BYE
            rows.append(Row((label, "", "", "", "", system.unplayed_name(bye)), tone="faint"))
    columns = [
        Column(tr("Rd"), "<" if system.eliminates else ">", "accent"),
        Column("", tone="faint", meaning="Colour"),  # not translated: CSV
        name_column(tr("Opponent")),
    ]
    adjusted = footnotes(tournament, len(tournament.rounds), [key])
    return Table(
        [
            *columns,
            Column(tr("Rtg"), tone="faint", spare=True),
            Column(points_heading(tournament)),
            Column(tr("Result"), "<"),
        ],
        rows,
        notes=adjusted,
    )


def _rating_line(tournament: Tournament, key: PlayerKey) -> str:
    estimate = estimates(tournament)[key]
    if not estimate.games:
        return ""
    if estimate.change is None:
        return tr("Performance {performance}.", performance=estimate.performance)
    return tr(
        "Performance {performance}; estimated rating change {change} (K {k}).",
        performance=estimate.performance,
        change=figure(estimate.change / 100, "+.1f"),
        k=estimate.k,
    )
