"""Each player's performance and estimated rating change (B.02 8.3)."""

from datetime import date
from typing import NamedTuple

from touchmove.core.model.event import RatingKind, RatingOrder
from touchmove.core.model.memo import by_identity
from touchmove.core.model.points import Points, half_up
from touchmove.core.model.records import Player, PlayerKey, Tournament
from touchmove.core.model.results import OUTCOMES, Result, is_played
from touchmove.core.players.numbering import numbers, rating_of
from touchmove.core.scoring.rating_tables import RATED_SCORE, difference_for, expected_score
from touchmove.core.scoring.team_scores import individuals


class Estimate(NamedTuple):
    rating: int | None
    games: int  # rated games against rated opponents
    points: Points
    average: int | None = None
    performance: int | None = None
    k: int | None = None
    expected: Points | None = None
    change: int | None = None  # in hundredths
    sum_of_opponents: int = 0


def rated_by(tournament: Tournament) -> RatingOrder:
    return RatingOrder.FIDE if tournament.event.fide_rated else tournament.event.rating_order


def has_both_ratings(tournament: Tournament) -> bool:
    """Club and FIDE, so that there are two sets of changes to estimate."""
    players = tournament.people.values()
    return any(player.rating for player in players) and any(player.fide_rating for player in players)


def estimates(tournament: Tournament, ratings: RatingOrder | None = None) -> dict[PlayerKey, Estimate]:
    """Forfeits, byes, unrated games and a knockout's play-offs do not count."""
    return _estimates(individuals(tournament), ratings or rated_by(tournament))


@by_identity
def _estimates(tournament: Tournament, ratings: RatingOrder) -> dict[PlayerKey, Estimate]:
    rating = {key: rating_of(player, ratings) for key, player in tournament.players.items()}
    games: dict[PlayerKey, list[tuple[int, Points]]] = {key: [] for key in numbers(tournament)}
    is_fast = tournament.event.rating_list != RatingKind.STANDARD
    for round in tournament.rounds:
        for game in round.games:
            result = game.for_rating or game.result
            if is_played(result) and result != Result.ADJOURNED and not game.unrated and not game.playoff:
                for key, other, outcome in zip(game.players, game.players[::-1], OUTCOMES[result]):
                    if (theirs := rating[other]) and not (is_fast and _too_far_apart(rating[key], theirs)):
                        games[key].append((theirs, RATED_SCORE[outcome]))
    year = (tournament.event.start or date.today()).year
    return {key: _estimate(tournament.players[key], rating[key], own, year, is_fast) for key, own in games.items()}


def _too_far_apart(ours: int | None, theirs: int) -> bool:
    """In rapid and blitz such a game is not rated (B.02, Rapid and Blitz Rating Regulations)."""
    return ours is not None and abs(ours - theirs) >= 600 and max(ours, theirs) > 2600


def _estimate(
    player: Player, rating: int | None, games: list[tuple[int, Points]], year: int, is_fast: bool
) -> Estimate:
    if not games:
        return Estimate(rating, 0, 0)
    points = sum(score for _, score in games)
    opponents = sum(theirs for theirs, _ in games)
    average = half_up(opponents, len(games))
    performance = average + difference_for(points, len(games))
    estimate = Estimate(rating, len(games), points, average, performance, sum_of_opponents=opponents)
    if not rating:
        return estimate
    widest = 400 if is_fast or rating < 2650 else 4000  # 8.3.1; in rapid and blitz the limit holds for all
    expected = sum(expected_score(max(-widest, min(widest, rating - theirs))) for theirs, _ in games)
    k = min(player.k or _usual_k(player, rating, year), 700 // len(games))  # 8.3.3
    return estimate._replace(k=k, expected=expected, change=k * (points - expected))


def _usual_k(player: Player, rating: int, year: int) -> int:
    """K depends on a player's past, so the rating list's own figure is better where it is known."""
    if rating < 2300 and player.birth_year and year - player.birth_year <= 18:
        return 40
    return 20 if rating < 2400 else 10
