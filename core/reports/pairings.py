"""A round by board and by name, a round robin's schedule, and result slips."""

from touchmove.core.history import scores, up_to_round
from touchmove.core.length import round_name
from touchmove.core.memo import by_identity
from touchmove.core.model import (
    Game,
    Key,
    Playoff,
    Round,
    Tournament,
)
from touchmove.core.numbering import numbers, ratings
from touchmove.core.pairing import knockout
from touchmove.core.points import spoken
from touchmove.core.reports.table import (
    Column,
    Report,
    Row,
    Table,
    Tone,
    cell,
    name_column,
    points_cell,
    whole,
)
from touchmove.core.results import SHOWN, UNPLAYED_NAMES, Outcome, Result, is_forfeit
from touchmove.core.text import folded

_RESULT_COLUMN = Column("Result", "^", least=6, waiting=True)
ARMAGEDDON_RULE = "White must win; a draw sends Black through"


def result_cell(game: Game) -> str:
    tone: Tone = "notice" if is_forfeit(game.result) or game.result == Result.ADJOURNED else "strong"
    return cell(SHOWN[game.result] + "u" * game.unrated + "*" * bool(game.for_rating), tone)


def game_kinds(tournament: Tournament, number: int) -> dict[int, str]:
    """By board: which game of its match a knockout game is."""
    kinds = {}
    for match in knockout.bracket(tournament)[number - 1] if tournament.format.is_knockout else ():
        for game in match.games:
            leg = [other for other in match.games if other.playoff == game.playoff]
            count = f" {leg.index(game) + 1}" * (len(leg) > 1)
            kind = (
                "Armageddon" if game.playoff == Playoff.ARMAGEDDON else f"{game.playoff or 'game'}{count}" * bool(count)
            )
            kinds[game.board] = " ".join(filter(None, ["3rd" * match.for_third, kind]))
    return kinds


@by_identity
def _seats(tournament: Tournament) -> dict[Key, tuple[str, str, str]]:
    """Each player's name, rating and points before a round. They do not change while its results come in."""
    rating = ratings(tournament)
    if tournament.format.is_knockout:
        standing = {key: whole(number) for key, number in numbers(tournament).items()}
    else:
        standing = {key: points_cell(points) for key, points in scores(tournament, len(tournament.rounds)).items()}
    return {key: (player.titled_name, whole(rating[key]), standing[key]) for key, player in tournament.players.items()}


def _seats_before(tournament: Tournament, number: int) -> dict[Key, tuple[str, str, str]]:
    return _seats(up_to_round(tournament, number - 1))


def _bye_name(tournament: Tournament) -> str:
    if tournament.format.is_swiss:
        return "bye"
    return "goes through" if tournament.format.is_knockout else "rests"


def by_board(tournament: Tournament, number: int) -> Report:
    round, seats, kinds = (
        tournament.round(number),
        _seats_before(tournament, number),
        game_kinds(tournament, number),
    )
    standing = "Seed" if tournament.format.is_knockout else "Pts"
    side = Column("Rtg", tone="faint", spare=True), Column(standing)
    columns = [
        Column("Bd", tone="accent"),
        name_column("White"),
        *side,
        _RESULT_COLUMN,
        *side[::-1],
        name_column("Black"),
    ]
    columns += [Column("Game", "<", "notice", spare=True, least=4)] * bool(kinds)
    rows = []
    for game in round.games:
        cells = (whole(game.board), *seats[game.white], result_cell(game), *seats[game.black][::-1])
        rows.append(Row((*cells, kinds[game.board]) if kinds else cells, game.board))
    worth = spoken(tournament.scoring.worth()[Outcome.PAIRING_BYE]) * (tournament.format.is_swiss)
    for key in round.byes:
        rows.append(
            Row(
                ("", *seats[key], worth, "", "", cell(_bye_name(tournament), "notice"), *[""] * bool(kinds)),
                key,
            )
        )
    notes = [f"Armageddon: {ARMAGEDDON_RULE}."] * any(kind.endswith("Armageddon") for kind in kinds.values())
    title = f"{round_name(tournament, number)}: pairings"
    return Report(
        title, [Table(columns, rows, notes=notes)], tournament.event.name, lambda: _as_data(tournament, round)
    )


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


def by_name(tournament: Tournament, number: int) -> Report:
    """Everybody, paired or not, so that each player finds their own line."""
    round, seats = tournament.round(number), _seats_before(tournament, number)
    own: dict[Key, list[tuple[str, ...]]] = {
        key: [("", "", cell(_bye_name(tournament), "notice"), "")] for key in round.byes
    }
    for game in round.games:
        for key, colour, other in (game.white, "White", game.black), (game.black, "Black", game.white):
            own.setdefault(key, []).append((whole(game.board), colour, seats[other][0], result_cell(game)))
    rows = []
    for key, player in sorted(tournament.players.items(), key=lambda item: folded(item[1].name)):
        away = "withdrawn" if player.gone_by(number) else UNPLAYED_NAMES[player.bye_in(number) or Outcome.ZERO_BYE]
        unpaired = [] if tournament.format.is_knockout else [("", "", away, "")]
        rows += [
            Row((player.name, seats[key][2], *seat), key, "" if key in own else "faint")
            for seat in own.get(key, unpaired)
        ]
    standing = Column("Seed" if tournament.format.is_knockout else "Pts", spare=True)
    columns = [
        name_column(),
        standing,
        Column("Bd", tone="accent"),
        Column("Colour", "<"),
        name_column("Opponent"),
        _RESULT_COLUMN,
    ]
    return Report(f"{round_name(tournament, number)}: pairings by name", [Table(columns, rows)], tournament.event.name)


def schedule(tournament: Tournament) -> Report:
    """Every round at once."""
    columns = [
        Column("Round", tone="strong"),
        Column("Bd", tone="accent"),
        name_column("White"),
        _RESULT_COLUMN,
        name_column("Black"),
    ]
    rows = []
    for number, round in enumerate(tournament.rounds, 1):
        tone: Tone = "" if round.opened else "faint"
        lines: list[tuple[Key, tuple[str, ...]]] = [
            (
                game.white,
                (
                    whole(game.board),
                    tournament.name(game.white),
                    result_cell(game),
                    tournament.name(game.black),
                ),
            )
            for game in round.games
        ]
        lines += [(key, ("", tournament.name(key), "", cell(_bye_name(tournament), "faint"))) for key in round.byes]
        rows += [
            Row((whole(None if i else number), *cells), (number, key), tone) for i, (key, cells) in enumerate(lines)
        ]
    return Report("Schedule", [Table(columns, rows)], tournament.event.name)


def slips(tournament: Tournament, number: int) -> Report:
    columns = [
        Column("", "<", "faint"),
        Column("Player", "<", least=34),
        Column("Result", "^"),
        Column("Signature", "<"),
    ]
    tables = []
    for game in tournament.round(number).games:
        sides = zip(("White", "Black"), map(tournament.name, game.players))
        rows = [Row((colour, name, cell("______", "faint"), cell("_" * 22, "faint"))) for colour, name in sides]
        title = f"{tournament.event.name}, {round_name(tournament, number).lower()}, board {game.board}"
        tables.append(Table(columns, rows, title, kind="slip"))
    return Report(f"{round_name(tournament, number)}: result slips", tables, tournament.event.name)
