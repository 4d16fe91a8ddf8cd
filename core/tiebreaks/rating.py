"""Systems on ratings (Art. 10). They use played games only, on the scale of 1, ½ and 0."""

from operator import attrgetter

from touchmove.core.model.points import decimal
from touchmove.core.model.records import PlayerKey
from touchmove.core.scoring.rating_tables import RATED_SCORE, difference_for, expected_score, perfect_performance
from touchmove.core.tiebreaks.code import Code
from touchmove.core.tiebreaks.field import Field, once
from touchmove.core.tiebreaks.working import Method, Term, Working, averaged, ends_cut


@once
def _ratings_met(field: Field) -> dict[PlayerKey, list[Term]]:
    return {key: [Term(n, field.rating[match.opponent]) for n, match in games] for key, games in field.games.items()}


def _points(field: Field, key: PlayerKey) -> int:
    return sum(RATED_SCORE[match.outcome] for _, match in field.games[key])


def average_rating(field: Field, key: PlayerKey, code: Code) -> Working:
    terms = _ratings_met(field)[key]
    rising = sorted(terms, key=attrgetter("amount")) if code.low else terms
    return averaged(terms, ends_cut(rising, code.low, code.high, "lowest rating", "highest rating"))


@once
def _performance(field: Field, key: PlayerKey) -> Working:
    """10.2."""
    average = averaged(_ratings_met(field)[key])
    if average.value is None:
        return average
    points, games = _points(field, key), len(average.terms)
    added = difference_for(points, games)
    remark = f"{decimal(points)} of {games} is worth {added:+} by FIDE's table."
    return average._replace(value=average.value + added, added=added, remark=remark)


@once
def _perfect_performance(field: Field, key: PlayerKey) -> Working:
    """10.3."""
    met, points = _ratings_met(field)[key], _points(field, key)
    if not met:
        return Working(None, Method.SOLVED)
    rating = perfect_performance([term.amount for term in met], points)
    terms = [Term(term.round, expected_score(rating - term.amount), term.amount) for term in met]
    remark = f"The score is {decimal(points)}." if points else "The lowest opponent less 800."
    return Working(rating, Method.SOLVED, terms, remark=remark)


def performance(field: Field, key: PlayerKey, code: Code) -> Working:
    return _performance(field, key)


def perfect(field: Field, key: PlayerKey, code: Code) -> Working:
    return _perfect_performance(field, key)


def opponents_performance(field: Field, key: PlayerKey, code: Code) -> Working:
    return averaged([Term(n, int(_performance(field, o.opponent).value or 0)) for n, o in field.games[key]])


def opponents_perfect(field: Field, key: PlayerKey, code: Code) -> Working:
    return averaged([Term(n, int(_perfect_performance(field, o.opponent).value or 0)) for n, o in field.games[key]])


def own_rating(field: Field, key: PlayerKey, code: Code) -> Working:
    return Working(field.rating[key] or None, Method.GIVEN)
