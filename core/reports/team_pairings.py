"""A round of team matches with their boards, by name, and as sheets to sign. White is always on the left."""

from collections.abc import Mapping

from touchmove.core.language.messages import cached_by_language, tr
from touchmove.core.language.text import folded
from touchmove.core.model.event import RatingOrder
from touchmove.core.model.memo import by_identity
from touchmove.core.model.points import POINT
from touchmove.core.model.records import NOBODY, Game, Player, PlayerKey, Round, Tournament
from touchmove.core.model.results import SHOWN
from touchmove.core.players.numbering import numbers, rating_of
from touchmove.core.players.rosters import order_faults
from touchmove.core.reports import pairings
from touchmove.core.reports.layout import fitted
from touchmove.core.reports.paper import when_and_where
from touchmove.core.reports.sheet import player_cells, qualified
from touchmove.core.reports.slips import seat_names
from touchmove.core.reports.table import (
    TEAM_BOARD,
    Column,
    Report,
    Row,
    Sheet,
    Table,
    Tone,
    cell,
    linked,
    name_column,
    whole,
    with_advice,
)
from touchmove.core.scoring.team_matches import board_colours, defaults, line_ups, teams_on
from touchmove.core.scoring.team_scores import individuals
from touchmove.core.systems.registry import system_of

_SHORT_NAME = 8
_TONES: tuple[Tone, Tone] = "", "accent"  # of the White team, and of the other


def short_name(name: str) -> str:
    """It keeps the A or the 2 that tells a club's teams apart."""
    start, _, last = name.rpartition(" ")
    suffix = f" {last}" if start and (len(last) < 3 or last == "III") else ""
    return fitted(start if suffix else name, _SHORT_NAME - len(suffix), "<", " ").rstrip() + suffix


@by_identity
def _seats(members: Mapping[PlayerKey, Player], order: RatingOrder) -> dict[PlayerKey, tuple[str, str]]:
    return {key: (own.titled_name, whole(rating_of(own, order))) for key, own in members.items()}


@cached_by_language
def _board_rows(match: Game, colours: str, teams: tuple[str, ...], seats: tuple[tuple[str, str], ...]) -> list[Row]:
    """A result key builds one match anew."""
    short = list(map(short_name, teams))
    short = list(teams) if short[0] == short[1] else short
    rows = []
    for index, ((board, sides), default) in enumerate(zip(teams_on(match, colours), defaults(match, colours))):
        white, black = (
            (
                linked(name, key, _TONES[side]) if name else cell(tr("(empty)") if default else "…", "faint"),
                rating,
                cell(short[side], _TONES[side]),
            )
            for (name, rating), side, key in zip(seats[2 * index : 2 * index + 2], sides, board.players)
        )
        rows.append(
            Row((cell(str(board.board), "faint"), *white, pairings.result_cell(board), *black[::-1]), board.board)
        )
    return rows


def by_match(tournament: Tournament, number: int) -> Report:
    round, colours = tournament.round(number), board_colours(tournament.event)
    matches, seats = pairings.by_board(tournament, number), _seats(tournament.members, tournament.event.rating_order)
    listing, rows = matches.tables[0], []
    for index, (cells, key, _) in enumerate(listing.rows):
        label, white, white_rating, _, score, _, black_rating, black, *kind = cells
        if index >= len(round.games):
            rows.append(Row((label, white, white_rating, "", score, "", "", black, *kind), key))
            continue
        match = round.games[index]
        rows.append(
            Row(
                (
                    label,
                    linked(white, match.white, "strong"),
                    white_rating,
                    "",
                    score,
                    "",
                    black_rating,
                    linked(black, match.black, _TONES[1]),
                    *kind,
                ),
                key,
            )
        )
        seated = tuple(seats.get(each, ("", "")) for board in match.boards for each in board.players)
        own = _board_rows(match, colours, tuple(map(tournament.name, match.players)), seated)
        rows += [row._replace(cells=(*row.cells, "", "")) for row in own] if kind else own
    columns, team = list(listing.columns), Column(tr("Team"), "<", minor=True)
    columns[0], columns[3], columns[5] = Column(tr(TEAM_BOARD), "<", "accent"), team._replace(align=">"), team
    table = Table(columns, rows, notes=[*listing.notes, *_order_faults(tournament, round)])
    return matches._replace(
        tables=[table], data=lambda: _as_data(tournament, round), sheet=lambda _: _sheet(tournament, number)
    )


def _order_faults(tournament: Tournament, round: Round) -> list[str]:
    colours = board_colours(tournament.event)
    return [
        with_advice("", fault)
        for match in round.games
        for each in line_ups(match, colours)
        for fault in order_faults(tournament, each)
    ]


def _as_data(tournament: Tournament, round: Round) -> list[dict[str, object]]:
    team, player = numbers(tournament), numbers(individuals(tournament))

    def game(place: int, board: Game) -> dict[str, object]:
        white, black = (tournament.name(key) if key else None for key in board.players)
        seats = {"white": player.get(board.white), "black": player.get(board.black)}
        return {"board": place, **seats, "result": board.result, "white_name": white, "black_name": black}

    data: list[dict[str, object]] = [
        {
            "match": match.board,
            "white": team[match.white],
            "black": team[match.black],
            "score": [points / POINT for points in match.score or (0, 0)],
            "result": match.result,
            "games": [game(place, board) for place, board in enumerate(match.boards, 1)],
        }
        | ({"playoff": match.playoff} if match.playoff else {})
        for match in round.games
    ]
    after = round.games[-1].board + 1 if round.games else 1
    nothing = {"black": None, "score": None, "result": None, "games": list[object]()}
    return data + [{"match": n, "white": team[key], **nothing} for n, key in enumerate(round.byes, after)]


def _sheet(tournament: Tournament, number: int) -> Sheet:
    """A row for each board."""
    round, people, rows = tournament.round(number), individuals(tournament), []
    for match in round.games:
        for place, (board, sides) in enumerate(teams_on(match, board_colours(tournament.event)), 1):
            white, black = (
                [tournament.name(match.players[side]), *player_cells(people, key or None)]
                for key, side in zip(board.players, sides)
            )
            rows.append(
                [
                    whole(number),
                    whole(match.board),
                    whole(place),
                    *white,
                    SHOWN[board.result],
                    *black,
                    "unrated" if board.unrated else "",
                ]
            )  # not translated: CSV
    nobody = player_cells(people, None)
    bye = tr(system_of(tournament).odd_one_out_label)
    rows += [[whole(number), "", "", tournament.name(key), *nobody, "", "", *nobody, bye] for key in round.byes]
    # not translated: CSV
    return Sheet(
        [
            "Round",
            "Match",
            "Bd",
            "White Team",
            *qualified("White"),
            "Result",
            "Black Team",
            *qualified("Black"),
            "Note",
        ],
        rows,
    )


def by_name(tournament: Tournament, number: int) -> Report:
    """Every member, so that each finds their own line."""
    round, boards = tournament.round(number), dict[PlayerKey, list[Game]]()
    for board in round.boards:
        for key in board.players:
            boards.setdefault(key, []).append(board)
    rows, seated = [], set(round.players)
    for key, member in sorted(tournament.members.items(), key=lambda pair: folded(pair[1].name)):
        who = linked(member.name, key), linked(tournament.name(member.team), member.team)
        for board in boards.get(key, ()):
            colour, other = pairings.seat_of(board, key)
            rows.append(
                Row(
                    (
                        *who,
                        str(board.board),
                        colour,
                        linked(tournament.name(other), other),
                        pairings.outcome_cell(board, key),
                    ),
                    key,
                )
            )
        if key not in boards and (member.team in seated or not system_of(tournament).eliminates):
            why = tr("rests") if round.game_of(member.team) else pairings.why_no_game(tournament, number, member.team)
            rows.append(Row((*who, "", "", why, ""), key, "faint"))
    columns = [
        name_column(),
        name_column(tr("Team")),
        Column(tr(TEAM_BOARD), tone="accent"),
        Column(tr("Colour"), "<"),
        name_column(tr("Opponent")),
        Column(tr("Result"), "<", least=6, waiting=True),
    ]
    title = tr("{round}: pairings by name", round=system_of(tournament).round_title(number))
    return Report(title, [Table(columns, rows)], tournament.event.name, details=when_and_where(tournament, number))


def match_sheets(tournament: Tournament, number: int) -> Report:
    """With room to correct the line-ups, and for the captains to sign."""
    blank, colours = cell("______", "faint"), board_colours(tournament.event)
    columns = [
        Column(tr(TEAM_BOARD), "<", "faint"),
        Column(tr("White"), "<", least=30),
        Column(tr("Result"), "^"),
        Column(tr("Black"), "<", least=30),
    ]
    tables, seats = [], seat_names(tournament, number)
    for match in tournament.round(number).games:
        teams = [tournament.name(team) for team in match.players]
        rows = []
        for board, sides in teams_on(match, colours):
            white, black = (
                f"{tournament.name(key) if key != NOBODY else '_' * 18} ({short_name(teams[side])})"
                for key, side in zip(board.players, sides)
            )
            rows.append(Row((str(board.board), white, blank, black)))
        signature = cell(tr("Captain: {signature}", signature="_" * 20), "faint")
        rows += (
            Row(("", teams[0], cell("__ - __", "faint"), teams[1]), tone="strong"),
            Row(("", signature, "", signature)),
        )
        round = system_of(tournament).round_name(number)
        title = ", ".join([tournament.event.name, round, seats[match.board]])
        tables.append(Table(columns, rows, title, kind="slip"))
    title = tr("{round}: match sheets", round=system_of(tournament).round_title(number))
    return Report(title, tables, tournament.event.name, sheet=lambda _: _sheet(tournament, number))
