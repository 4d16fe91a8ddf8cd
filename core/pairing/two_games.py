"""Rounds in which each pair plays twice at one table, with the colours reversed."""

from itertools import count

from touchmove.core.model.records import Game, Round
from touchmove.core.pairing.comparing import colours_as_paired


def second_games(round: Round) -> list[Game]:
    first = {game.board for game in round.first_games}
    return [game for game in round.games if game.board not in first]


def with_second_games(round: Round) -> Round:
    """For each pair that lacks one. At table 7 it has the number 107, or in a larger hall 1007."""
    firsts, games = round.first_games, {game.board: game for game in round.games}
    complete = {frozenset(game.players) for game in second_games(round)}
    offset = 10 ** len(str(max([99, *(game.board for game in firsts)])))
    for game in firsts:
        if frozenset(game.players) not in complete:
            board = next(board for board in count(game.board + offset) if board not in games)
            white, black = colours_as_paired(game)
            games[board] = Game(board, black, white)
    return round._replace(games=tuple(games[board] for board in sorted(games)))


def tables_of(round: Round) -> dict[int, int]:
    """For each second game, the board of the first."""
    table = {frozenset(game.players): game.board for game in round.first_games}
    return {game.board: table[frozenset(game.players)] for game in second_games(round)}
