"""Systems that count a player's own rounds (Art. 7)."""

from collections.abc import Callable
from functools import lru_cache
from itertools import compress

from touchmove.core.language.messages import mark
from touchmove.core.model.points import HALF, POINT
from touchmove.core.model.results import PLAYED, Outcome
from touchmove.core.scoring.competitors import CompetitorKey
from touchmove.core.scoring.matches import Match, OwnGame
from touchmove.core.tiebreaks.code import Code
from touchmove.core.tiebreaks.field import FIELDS_KEPT, VOLUNTARY, Field
from touchmove.core.tiebreaks.working import Method, Term, Working, summed


@lru_cache(FIELDS_KEPT)
def _ones(field: Field) -> list[Term]:
    return [Term(number, 1) for number in range(1, field.rounds + 1)]


def _count(field: Field, key: CompetitorKey, counts: Callable[[Match], bool]) -> Working:
    return summed(list(compress(_ones(field), map(counts, field.matches[key]))))


def wins(field: Field, key: CompetitorKey, code: Code) -> Working:
    field = field.on("MP")  # a team wins a round by winning its match
    return _count(field, key, lambda match: match.points == field.rules.win)


def _count_games(field: Field, key: CompetitorKey, counts: Callable[[OwnGame], bool]) -> Working:
    ones = _ones(field)
    return summed([ones[number - 1] for number, _, game in field.games[key] if counts(game)])


def games_won(field: Field, key: CompetitorKey, code: Code) -> Working:
    return _count_games(field, key, lambda game: game.outcome == Outcome.WIN)


def games_with_black(field: Field, key: CompetitorKey, code: Code) -> Working:
    return _count_games(field, key, lambda game: game.colour == "b")


def games_won_with_black(field: Field, key: CompetitorKey, code: Code) -> Working:
    return _count_games(field, key, lambda game: game.colour == "b" and game.outcome == Outcome.WIN)


def rounds_elected(field: Field, key: CompetitorKey, code: Code) -> Working:
    return _count(field, key, lambda match: match.outcome not in VOLUNTARY and match.outcome != Outcome.REST)


def standard_points(field: Field, key: CompetitorKey, code: Code) -> Working:
    """7.7: 1, ½ or 0 for earning more than, as much as or less than the opponent; unplayed, than a draw."""
    terms = []
    for index, (outcome, points, opponent, _, _) in enumerate(field.matches[key]):
        if outcome not in (Outcome.REST, Outcome.OPEN):
            theirs = field.matches[opponent][index].points if outcome in PLAYED else field.rules.draw
            terms.append(Term(index + 1, POINT if points > theirs else HALF if points == theirs else 0))
    return summed(terms)


def pairing_number(field: Field, key: CompetitorKey, code: Code) -> Working:
    return Working(field.competitors[key].number, Method.GIVEN)


def lot(field: Field, key: CompetitorKey, code: Code) -> Working:
    drawn = field.competitors[key].lot
    return Working(drawn, Method.GIVEN, remark="" if drawn else mark("Lots have not been drawn."))
