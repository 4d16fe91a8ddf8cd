"""Games whose rounds and colours are not known, laid out as a round robin."""

from collections.abc import Iterable

from touchmove.core.model.records import Game, PlayerKey, Round, Tournament
from touchmove.core.pairing.berger import schedule
from touchmove.core.players.numbering import numbers


def in_a_square(tournament: Tournament, games: Iterable[Game]) -> Tournament:
    """Every other pair gets an open game. If any pair has played twice, there are two cycles."""
    by_pair: dict[frozenset[PlayerKey], list[Game]] = {}
    for game in games:
        by_pair.setdefault(frozenset(game.players), []).append(game)
    rounds = []
    for pairs, resting in schedule(list(numbers(tournament)), max(map(len, by_pair.values()))) if by_pair else ():
        waiting = (by_pair.get(frozenset(pair)) or [Game(0, *pair, uncoloured=True)] for pair in pairs)
        rounds.append(Round(tuple(own.pop(0)._replace(board=board) for board, own in enumerate(waiting, 1)), resting))
    return tournament._replace(rounds=tuple(rounds))
