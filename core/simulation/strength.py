"""How a game is likely to end, and how strong the event's own games show each player to be."""

from collections.abc import Mapping
from math import log, sqrt
from statistics import median_low
from typing import NamedTuple

from touchmove.core.model.records import PlayerKey, Tournament
from touchmove.core.model.results import Result
from touchmove.core.players.numbering import rating_of

WHITE_SCORES = {Result.WHITE_WINS: 1.0, Result.DRAW: 0.5, Result.BLACK_WINS: 0.0}
_USUAL_RATING = 1800
_DOUBT_OF_A_RATING, _DOUBT_WITHOUT_ONE = 100, 300  # standard deviations, in rating points
_SCALE = 370
_SLOPE = log(10) / _SCALE
_PASSES = 12


class Strength(NamedTuple):
    rating: float
    doubt: float


def chances(white: float, black: float) -> tuple[float, float, float]:
    """Of White's win, draw and loss, by Otto Milvang's model. It was fitted to mean ratings from 1400 to 2600."""
    level = min(600, max(-600, (white + black) / 2 - 2000))
    win = 1 / (1 + 10 ** ((black - white + 96 + 0.0986 * level) / _SCALE))
    loss = 1 / (1 + 10 ** ((white - black + 150 + 0.157 * level) / _SCALE))
    return win, 1 - win - loss, loss


def _before_the_event(tournament: Tournament) -> dict[PlayerKey, Strength]:
    """The unrated are taken to stand in the middle of the field's lower half."""
    ratings = {key: rating_of(player, tournament.event.rating_order) for key, player in tournament.people.items()}
    known = sorted(filter(None, ratings.values()))
    guess = Strength(median_low(known[: (len(known) + 1) // 2] or [_USUAL_RATING]), _DOUBT_WITHOUT_ONE)
    return {key: Strength(rating, _DOUBT_OF_A_RATING) if rating else guess for key, rating in ratings.items()}


def strengths(tournament: Tournament) -> dict[PlayerKey, Strength]:
    """The likeliest, given the ratings and the games played. Each pass is a step of Newton's method for each player."""
    before = _before_the_event(tournament)
    games: dict[PlayerKey, list[tuple[PlayerKey, bool, float]]] = {key: [] for key in before}
    for game in (game for round in tournament.rounds for game in round.boards):
        if game.result in WHITE_SCORES and game.white in games and game.black in games:
            games[game.white].append((game.black, True, WHITE_SCORES[game.result]))
            games[game.black].append((game.white, False, 1 - WHITE_SCORES[game.result]))
    found = dict(before)
    for _ in range(_PASSES):
        for key, own in games.items():
            found[key] = _nearer(before[key], found[key].rating, own, found)
    return found


def _nearer(
    before: Strength, now: float, games: list[tuple[PlayerKey, bool, float]], others: Mapping[PlayerKey, Strength]
) -> Strength:
    pull, certainty = (before.rating - now) / before.doubt**2, 1 / before.doubt**2
    for opponent, is_white, score in games:
        theirs = others[opponent].rating
        win, draw, _ = chances(now, theirs) if is_white else chances(theirs, now)[::-1]
        expected = win + draw / 2
        pull += _SLOPE * (score - expected)
        certainty += _SLOPE**2 * expected * (1 - expected)
    return Strength(now + min(100, max(-100, pull / certainty)), 1 / sqrt(certainty))
