"""The moves of pairing a Swiss round by hand. They change a draft, which `edits.rounds` then publishes."""

from itertools import count

from touchmove.core.language.messages import tr
from touchmove.core.model.errors import Refused
from touchmove.core.model.records import Game, PlayerKey, Round
from touchmove.core.model.results import is_played


def swap_players(round: Round, one: PlayerKey, other: PlayerKey) -> Round:
    """Each takes the other's seat, bye or absence."""
    trade = {one: other, other: one}
    games = [
        Game(_unplayed(game).board, trade.get(game.white, game.white), trade.get(game.black, game.black))
        if one in game.players or other in game.players
        else game
        for game in round.games
    ]
    return round._replace(games=tuple(games), byes=tuple(trade.get(key, key) for key in round.byes), by_hand=True)


def swap_colours(round: Round, key: PlayerKey) -> Round:
    game = round.game_of(key)
    if game is None:
        raise Refused(tr("only a game has colours to swap"))
    return swap_players(round, *game.players)


def take_out(round: Round, key: PlayerKey) -> Round:
    """The player's game is cancelled, or the bye taken away."""
    games = (game for game in round.games if key not in game.players or not _unplayed(game))
    return round._replace(games=tuple(games), byes=tuple(other for other in round.byes if other != key), by_hand=True)


def pair_together(round: Round, white: PlayerKey, black: PlayerKey, first_board: int | None = None) -> Round:
    """Their former opponents, such as two who did not turn up, are left unpaired."""
    if white == black:
        raise Refused(tr("choose two different players"))
    former = round.game_of(white) or round.game_of(black)
    round = take_out(take_out(round, white), black)
    taken = {game.board for game in round.games}
    board = former.board if former else next(board for board in count(first_board or 1) if board not in taken)
    return round._replace(games=tuple(sorted([*round.games, Game(board, white, black)])))


def give_bye(round: Round, key: PlayerKey) -> Round:
    return take_out(round, key)._replace(byes=(key,))


def _unplayed(game: Game) -> Game:
    for board in *game.boards, game:
        if is_played(board.result):
            raise Refused(tr("board {board} has been played; clear its result first", board=board.board))
    return game
