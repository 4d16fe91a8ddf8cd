"""A round by board and by name, and a round robin's schedule."""

from collections.abc import Iterator
from typing import cast

from touchmove.core.language.messages import cached_by_language, mark, tr
from touchmove.core.language.text import folded
from touchmove.core.model.event import Playoff, TeamScore
from touchmove.core.model.memo import by_identity
from touchmove.core.model.points import score_text
from touchmove.core.model.records import Game, PlayerKey, Round, Tournament
from touchmove.core.model.results import OUTCOMES, SHOWN, UNPLAYED_NAMES, Outcome, Result, is_forfeit
from touchmove.core.players.numbering import numbers, ratings
from touchmove.core.reports.footnotes import footnotes, total_cell
from touchmove.core.reports.paper import when_and_where
from touchmove.core.reports.sheet import PLAYER_HEADINGS, player_cells, points_heading, qualified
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
from touchmove.core.scoring.matches import up_to_round
from touchmove.core.scoring.team_scores import round_scoring
from touchmove.core.systems.registry import system_of
from touchmove.core.systems.system import Action

RESULT_POSITION = 4
"""Of the result among the columns of `by_board`."""
ARMAGEDDON_RULE = mark("White must win; a draw sends Black through")
OUTCOME_NAMES = UNPLAYED_NAMES | {
    Outcome.WIN: mark("won"),
    Outcome.DRAW: mark("drew"),
    Outcome.LOSS: mark("lost"),
    Outcome.ADJOURNED: mark("adjourned"),
}


def _board_column(tournament: Tournament) -> Column:
    return Column(tr("Match") if tournament.has_teams else tr("Bd"), tone="accent")


def _result_column() -> Column:
    return Column(tr("Result"), "^", least=6, waiting=True)


def _tone_of(game: Game) -> Tone:
    return "notice" if is_forfeit(game.result) or game.result == Result.ADJOURNED else "strong"


def result_cell(game: Game) -> str:
    """Of a team match, the score so far."""
    if game.score:
        forfeit = "F" if is_forfeit(game.result) else ""
        return cell(score_text(game.score) + forfeit, _tone_of(game) if game.result else "good")
    marks = ("u" if game.unrated else "") + ("*" if game.for_rating else "")
    return cell(tr(SHOWN[game.result]) + marks, _tone_of(game))


def outcome_name(game: Game, key: PlayerKey) -> str:
    """In words, since 1-0 on Black's line reads as a win."""
    white, black = OUTCOMES[game.result]
    return tr(OUTCOME_NAMES[black if key == game.black else white])


def _own_outcome(game: Game, key: PlayerKey) -> str:
    return outcome_name(game, key) if game.result else ""


def outcome_cell(game: Game, key: PlayerKey) -> str:
    outcome = _own_outcome(game, key)
    if game.unrated:
        outcome = tr("{outcome}, unrated", outcome=outcome)
    return cell(f"{outcome}*" if game.for_rating else outcome, _tone_of(game))


@by_identity
def _seats(tournament: Tournament) -> dict[PlayerKey, tuple[str, str, str]]:
    """Each player's name, rating and points before a round. They do not change while its results come in."""
    rating = ratings(tournament)
    if system_of(tournament).eliminates:
        standing = {key: whole(number) for key, number in numbers(tournament).items()}
    else:
        scores = system_of(tournament).scores().items()
        standing = {key: total_cell(tournament, key, points, len(tournament.rounds)) for key, points in scores}
    return {
        key: (linked(player.titled_name, key), whole(rating[key]), standing[key])
        for key, player in tournament.players.items()
    }


def _seats_before(tournament: Tournament, number: int) -> dict[PlayerKey, tuple[str, str, str]]:
    return _seats(up_to_round(tournament, number - 1))


def _bye_name(tournament: Tournament) -> str:
    return tr(system_of(tournament).odd_one_out_label)


def _standing_heading(tournament: Tournament) -> str:
    return tr("Seed") if system_of(tournament).eliminates else points_heading(tournament)


def _bye_points(tournament: Tournament) -> str:
    is_worth_points = system_of(tournament).allows(Action.SET_THE_BYE)
    return (
        points_cell(round_scoring(tournament, TeamScore.GAME_POINTS).worth()[Outcome.PAIRING_BYE])
        if is_worth_points
        else ""
    )


@cached_by_language
def _board_row(game: Game, white: tuple[str, ...], black: tuple[str, ...]) -> Row:
    """A result key builds one row anew."""
    return Row((whole(game.board), *white, result_cell(game), *black[::-1]), game.board)


def _with_its_table(row: Row, game: Game, kinds: dict[int, str], tables: dict[int, int]) -> Row:
    slip = cell(str(game.board), "faint") if tables else ""
    return row._replace(cells=(whole(tables.get(game.board, game.board)), *row.cells[1:], kinds[game.board], slip))


def by_board(tournament: Tournament, number: int) -> Report:
    """In a team event, a line for each match."""
    round, seats, kinds = (
        tournament.round(number),
        _seats_before(tournament, number),
        system_of(tournament).game_kinds(number),
    )
    standing = _standing_heading(tournament)
    side = Column(tr("Rtg"), tone="faint", spare=True), Column(standing, tone="faint", minor=bool(kinds))
    columns = [
        _board_column(tournament),
        name_column(tr("White")),
        *side,
        _result_column(),
        *side[::-1],
        name_column(tr("Black")),
    ]
    rows = [_board_row(game, seats[game.white], seats[game.black]) for game in round.games]
    if kinds:
        tables = system_of(tournament).tables(number)
        columns[0] = Column(tr("Table"), tone="accent") if tables else columns[0]
        columns.append(Column(tr("Game"), "<", "notice", spare=True, least=4))
        columns.append(Column(tr("Slip"), spare=True, least=4, minor=True))
        rows = [_with_its_table(row, game, kinds, tables) for row, game in zip(rows, round.games)]
        place = system_of(tournament).listing_order(number)
        rows.sort(key=lambda row: place(cast(int, row.key)))
    worth = str(_bye_points(tournament))
    for key in round.byes:
        cells = ("", *seats[key], worth, "", "", cell(_bye_name(tournament), "notice"))
        rows.append(Row((*cells, "", "") if kinds else cells, key))
    has_armageddon = any(game.playoff == Playoff.ARMAGEDDON for game in round.games)
    notes = [tr("Armageddon: {rule}.", rule=tr(ARMAGEDDON_RULE))] if has_armageddon else []
    notes += filter(None, [tr(system_of(tournament).round_note)])
    if any(game.uncoloured for game in round.games):
        notes.append(tr("The crosstable does not say who had White."))
    notes += footnotes(tournament, number - 1, set(round.players)) if tournament.adjustments else []
    title = tr("{round}: pairings", round=system_of(tournament).round_title(number))

    def sheet(shown: Report) -> Sheet:
        lines = dict(_game_lines(tournament, number))
        return Sheet(_game_headings(tournament), [lines[row.key] for row in shown.tables[0].rows])

    table = Table(columns, rows, notes=notes)
    when = when_and_where(tournament, number)
    return Report(title, [table], tournament.event.name, lambda: _as_data(tournament, round), sheet, when)


def _remarks(game: Game, kinds: dict[int, str]) -> str:
    """For CSV."""
    remarks = [kinds.get(game.board, ""), "unrated" if game.unrated else ""]  # not translated
    if game.for_rating:
        remarks.append(f"rated as {SHOWN[game.for_rating]}")  # not translated
    return ", ".join(filter(None, remarks))


def _game_headings(tournament: Tournament) -> list[str]:
    white, black = qualified("White"), qualified("Black")  # not translated: CSV
    if not system_of(tournament).eliminates:
        white, black = [*white, "White Pts"], [*black, "Black Pts"]  # not translated: CSV
    return ["Round", "Bd", *white, "Result", *black, "Note"]  # not translated: CSV


def _game_lines(tournament: Tournament, number: int) -> Iterator[tuple[object, list[str]]]:
    """For CSV: each game by its board, then each bye by its player."""
    round, seats, kinds = (
        tournament.round(number),
        _seats_before(tournament, number),
        system_of(tournament).game_kinds(number),
    )

    def side(key: PlayerKey | None) -> list[str]:
        cells = player_cells(tournament, key)
        return cells if system_of(tournament).eliminates else [*cells, seats[key][2] if key else ""]

    for game in round.games:
        cells = [
            *side(game.white),
            score_text(game.score) if game.score else SHOWN[game.result],
            *side(game.black),
            _remarks(game, kinds),
        ]
        yield game.board, [whole(number), whole(game.board), *cells]
    worth = _bye_points(tournament)
    for key in round.byes:
        yield key, [whole(number), "", *side(key), worth, *side(None), _bye_name(tournament)]


def games_sheet(tournament: Tournament, first: int, last: int) -> Sheet:
    rows = [cells for number in range(first, last + 1) for _, cells in _game_lines(tournament, number)]
    return Sheet(_game_headings(tournament), rows)


def _as_data(tournament: Tournament, round: Round) -> list[dict[str, object]]:
    number = numbers(tournament)
    data: list[dict[str, object]] = [
        {"board": game.board, "white": number[game.white], "black": number[game.black], "result": game.result}
        | ({"playoff": game.playoff} if game.playoff else {})
        for game in round.games
    ]
    after = round.games[-1].board + 1 if round.games else 1
    return data + [
        {"board": n, "white": number[key], "black": None, "result": None} for n, key in enumerate(round.byes, after)
    ]


def _own_games(tournament: Tournament, number: int) -> Iterator[tuple[PlayerKey, Game | None]]:
    """Everybody in the order of the alphabet, once for each game. A knockout leaves out those who are out."""
    round = tournament.round(number)
    own: dict[PlayerKey, list[Game | None]] = {key: [None] for key in round.byes}
    for game in round.games:
        for key in game.players:
            own.setdefault(key, []).append(game)
    eliminates = system_of(tournament).eliminates
    for key in sorted(tournament.players, key=lambda key: folded(tournament.players[key].name)):
        for own_game in own.get(key, [] if eliminates else [None]):
            yield key, own_game


def why_no_game(tournament: Tournament, number: int, key: PlayerKey) -> str:
    if key in tournament.round(number).byes:
        return cell(_bye_name(tournament), "notice")
    player = tournament.players[key]
    return (
        tr("withdrawn")
        if player.gone_by(number)
        else system_of(tournament).unplayed_name(player.bye_in(number) or Outcome.ZERO_BYE)
    )


def seat_of(game: Game, key: PlayerKey) -> tuple[str, PlayerKey]:
    """The player's colour and opponent."""
    colour, opponent = (tr("White"), game.black) if key == game.white else (tr("Black"), game.white)
    return "" if game.uncoloured else colour, opponent


def _by_name_sheet(tournament: Tournament, number: int) -> Sheet:
    seats, kinds, rows = _seats_before(tournament, number), system_of(tournament).game_kinds(number), []
    for key, game in _own_games(tournament, number):
        if game:
            colour, other = seat_of(game, key)
            seat = [whole(game.board), colour, *player_cells(tournament, other)]
            seat += _own_outcome(game, key), _remarks(game, kinds)
        else:
            seat = ["", "", *player_cells(tournament, None), "", why_no_game(tournament, number, key)]
        rows.append([*player_cells(tournament, key), seats[key][2], *seat])
    standing = _standing_heading(tournament)
    # not translated: CSV
    return Sheet([*PLAYER_HEADINGS, standing, "Bd", "Colour", *qualified("Opponent"), "Result", "Note"], rows)


def by_name(tournament: Tournament, number: int) -> Report:
    """Everybody, paired or not, so that each player finds their own line."""
    round, seats, rows = tournament.round(number), _seats_before(tournament, number), []
    tables, kinds = system_of(tournament).tables(number), system_of(tournament).game_kinds(number)
    for key, game in _own_games(tournament, number):
        if game:
            colour, other = seat_of(game, key)
            seat = [whole(tables.get(game.board, game.board)), colour, seats[other][0], outcome_cell(game, key)]
        else:
            seat = ["", "", why_no_game(tournament, number, key), ""]
        seat += [kinds[game.board] if game else ""] if kinds else []
        rows.append(
            Row(
                (linked(tournament.name(key), key), seats[key][2], *seat),
                key,
                "" if game or key in round.byes else "faint",
            )
        )
    standing = Column(_standing_heading(tournament), spare=True)
    columns = [
        name_column(),
        standing,
        Column(tr("Table") if tables else tr("Bd"), tone="accent"),
        Column(tr("Colour"), "<"),
        name_column(tr("Opponent")),
        _result_column()._replace(align="<"),
        *([Column(tr("Game"), "<", "notice", spare=True, least=4)] if kinds else []),
    ]
    return Report(
        tr("{round}: pairings by name", round=system_of(tournament).round_title(number)),
        [Table(columns, rows, notes=footnotes(tournament, number - 1, seats))],
        tournament.event.name,
        sheet=lambda _: _by_name_sheet(tournament, number),
        details=when_and_where(tournament, number),
    )


def schedule(tournament: Tournament) -> Report:
    """Every round at once."""
    columns = [
        Column(tr("Round"), tone="strong"),
        _board_column(tournament),
        name_column(tr("White")),
        _result_column(),
        name_column(tr("Black")),
    ]
    rows = []
    for number, round in enumerate(tournament.rounds, 1):
        tone: Tone = "" if round.opened else "faint"
        lines: list[tuple[PlayerKey, tuple[str, ...]]] = [
            (
                game.white,
                (
                    whole(game.board),
                    linked(tournament.name(game.white), game.white),
                    result_cell(game),
                    linked(tournament.name(game.black), game.black),
                ),
            )
            for game in round.games
        ]
        lines += [
            (key, ("", linked(tournament.name(key), key), "", cell(_bye_name(tournament), "faint")))
            for key in round.byes
        ]
        rows += [
            Row((whole(None if i else number), *cells), (number, key), tone) for i, (key, cells) in enumerate(lines)
        ]
    return Report(
        tr("Schedule"),
        [Table(columns, rows)],
        tournament.event.name,
        sheet=lambda _: games_sheet(tournament, 1, len(tournament.rounds)),
    )
