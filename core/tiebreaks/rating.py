"""Systems on ratings (Art. 10). They use played games only, on the scale of 1, ½ and 0."""

from functools import lru_cache
from operator import attrgetter

from touchmove.core.language.messages import mark
from touchmove.core.model.points import decimal
from touchmove.core.scoring.competitors import CompetitorKey
from touchmove.core.scoring.rating_tables import RATED_SCORE, difference_for, expected_score, perfect_performance
from touchmove.core.tiebreaks.code import Code
from touchmove.core.tiebreaks.field import FIELDS_KEPT, Field
from touchmove.core.tiebreaks.working import Method, Term, Working, averaged, ends_cut


@lru_cache(FIELDS_KEPT)
def _ratings_met(field: Field) -> dict[CompetitorKey, list[Term]]:
    return {key: [Term(n, field.rating[opponent]) for n, opponent, _ in games] for key, games in field.games.items()}


def _points(field: Field, key: CompetitorKey) -> int:
    return sum(RATED_SCORE[game.outcome] for _, _, game in field.games[key])


def average_rating(field: Field, key: CompetitorKey, code: Code) -> Working:
    terms = _ratings_met(field)[key]
    rising = sorted(terms, key=attrgetter("amount")) if code.low else terms
    return averaged(terms, ends_cut(rising, code.low, code.high, mark("lowest rating"), mark("highest rating")))


def _performance(field: Field, key: CompetitorKey) -> Working:
    """10.2."""
    average = averaged(_ratings_met(field)[key])
    if average.value is None:
        return average
    points, games = _points(field, key), len(average.terms)
    added = difference_for(points, games)
    remark = mark("{points} of {games} is worth {difference} by FIDE's table.")
    values = {"points": decimal(points), "games": games, "difference": f"{added:+}"}
    return average._replace(value=average.value + added, added=added, remark=remark, remark_values=values)


def _perfect_performance(field: Field, key: CompetitorKey) -> Working:
    """10.3."""
    met, points = _ratings_met(field)[key], _points(field, key)
    if not met:
        return Working(None, Method.SOLVED)
    rating = perfect_performance([term.amount for term in met], points)
    terms = [Term(term.round, expected_score(rating - term.amount), term.amount) for term in met]
    remark = mark("The score is {points}.") if points else mark("The lowest opponent less 800.")
    return Working(rating, Method.SOLVED, terms, remark=remark, remark_values={"points": decimal(points)})


@lru_cache(FIELDS_KEPT)
def _performances(field: Field) -> dict[CompetitorKey, Working]:
    return {key: _performance(field, key) for key in field.matches}


@lru_cache(FIELDS_KEPT)
def _perfect_performances(field: Field) -> dict[CompetitorKey, Working]:
    return {key: _perfect_performance(field, key) for key in field.matches}


def performance(field: Field, key: CompetitorKey, code: Code) -> Working:
    return _performances(field)[key]


def perfect(field: Field, key: CompetitorKey, code: Code) -> Working:
    return _perfect_performances(field)[key]


def _mean_of_opponents(field: Field, key: CompetitorKey, workings: dict[CompetitorKey, Working]) -> Working:
    return averaged([Term(n, int(workings[opponent].value or 0)) for n, opponent, _ in field.games[key]])


def opponents_performance(field: Field, key: CompetitorKey, code: Code) -> Working:
    return _mean_of_opponents(field, key, _performances(field))


def opponents_perfect(field: Field, key: CompetitorKey, code: Code) -> Working:
    return _mean_of_opponents(field, key, _perfect_performances(field))


def own_rating(field: Field, key: CompetitorKey, code: Code) -> Working:
    return Working(field.rating[key] or None, Method.GIVEN)
