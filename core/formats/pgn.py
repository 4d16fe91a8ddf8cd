"""The headers of a round's games, ready for the moves."""

from touchmove.core.formats.trf.ratings import fide_ratings
from touchmove.core.model.boards import MatchBoard
from touchmove.core.model.event import Event
from touchmove.core.model.records import Game, PlayerKey, Tournament
from touchmove.core.model.results import Result, is_forfeit
from touchmove.core.scoring.matches import insist_on_colours

_RESULTS: dict[Result | None, str] = {
    Result.WHITE_WINS: "1-0",
    Result.WHITE_BY_FORFEIT: "1-0",
    Result.DRAW: "1/2-1/2",
    Result.BLACK_WINS: "0-1",
    Result.BLACK_BY_FORFEIT: "0-1",
}


def write_pgn(tournament: Tournament, round: int) -> str:
    insist_on_colours(tournament)
    elo = fide_ratings(tournament)
    games = (game for game in tournament.round(round).boards if all(game.players))
    return "".join(_game(tournament, round, game, elo) for game in games)


def _date(event: Event, round: int) -> str:
    """A round with no date of its own has the year and month that the start and the end share, and ?? for the rest."""
    start, end = event.start, event.end
    if day := event.day_of(round):
        return f"{day:%Y.%m.%d}"
    if start and end and start.year == end.year:
        return f"{start:%Y.%m}.??" if start.month == end.month else f"{start:%Y}.??.??"
    return "????.??.??"


def _game(tournament: Tournament, round: int, game: Game, elo: dict[PlayerKey, int | None]) -> str:
    true_result = game.for_rating or game.result
    event, result = tournament.event, _RESULTS.get(true_result, "*")
    # not translated: PGN's tags
    tags: dict[str, object] = {
        "Event": event.name or "?",
        "Site": event.city or "?",
        "Date": _date(event, round),
        "Round": f"{round}.{game.board}",
        "White": tournament.name(game.white),
        "Black": tournament.name(game.black),
        "Result": result,
        "Board": game.board.place if isinstance(game.board, MatchBoard) else game.board,
        "Termination": "forfeit" if is_forfeit(true_result) else "",
    }
    for side, key in zip(("White", "Black"), game.players):  # not translated
        player = tournament.player(key)
        # not translated
        tags |= {
            f"{side}Elo": elo[key],
            f"{side}Title": player.title,
            f"{side}FideId": player.fide_id,
            f"{side}Team": player.team and tournament.name(player.team),
        }
    escaped = {name: str(value).replace("\\", "\\\\").replace('"', '\\"') for name, value in tags.items() if value}
    return "".join(f'[{name} "{value}"]\n' for name, value in escaped.items()) + f"\n{result}\n\n"
