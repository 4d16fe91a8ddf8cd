"""The headers of a round's games, ready for the moves."""

from touchmove.core.model import Game, Tournament
from touchmove.core.numbering import ratings
from touchmove.core.results import Result

_RESULTS: dict[Result | None, str] = {
    Result.WHITE_WINS: "1-0",
    Result.WHITE_BY_FORFEIT: "1-0",
    Result.DRAW: "1/2-1/2",
    Result.BLACK_WINS: "0-1",
    Result.BLACK_BY_FORFEIT: "0-1",
}


def write_pgn(tournament: Tournament, round: int) -> str:
    return "".join(_game(tournament, round, game) for game in tournament.round(round).games)


def _game(tournament: Tournament, round: int, game: Game) -> str:
    event, result = tournament.event, _RESULTS.get(game.result, "*")
    day = event.round_dates[round - 1] if round <= len(event.round_dates) else event.start
    tags: dict[str, object] = {
        "Event": event.name or "?",
        "Site": event.city or "?",
        "Date": f"{day:%Y.%m.%d}" if day else "????.??.??",
        "Round": f"{round}.{game.board}",
        "White": tournament.name(game.white),
        "Black": tournament.name(game.black),
        "Result": result,
        "Board": game.board,
    }
    for side, key in zip(("White", "Black"), game.players):
        player = tournament.players[key]
        tags |= {
            f"{side}Elo": ratings(tournament)[key],
            f"{side}Title": player.title,
            f"{side}FideId": player.fide_id,
        }
    escaped = {name: str(value).replace("\\", "\\\\").replace('"', '\\"') for name, value in tags.items() if value}
    return "".join(f'[{name} "{value}"]\n' for name, value in escaped.items()) + f"\n{result}\n\n"
