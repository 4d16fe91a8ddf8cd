"""Systems that count a player's own rounds (Art. 7)."""

from collections.abc import Callable
from itertools import compress

from touchmove.core.model.points import HALF, POINT
from touchmove.core.model.records import PlayerKey
from touchmove.core.model.results import PLAYED, Outcome
from touchmove.core.players.numbering import numbers
from touchmove.core.scoring.matches import Match
from touchmove.core.tiebreaks.code import Code
from touchmove.core.tiebreaks.field import VOLUNTARY, Field, once
from touchmove.core.tiebreaks.working import Method, Term, Working, summed


@once
def _ones(field: Field) -> list[Term]:
    return [Term(number, 1) for number in range(1, field.rounds + 1)]


def _count(field: Field, key: PlayerKey, counts: Callable[[Match], bool]) -> Working:
    return summed(list(compress(_ones(field), map(counts, field.matches[key]))))


def wins(field: Field, key: PlayerKey, code: Code) -> Working:
    return _count(field, key, lambda match: match.points == field.scoring.win)


def games_won(field: Field, key: PlayerKey, code: Code) -> Working:
    return _count(field, key, lambda match: match.outcome == Outcome.WIN)


def games_with_black(field: Field, key: PlayerKey, code: Code) -> Working:
    return _count(field, key, lambda match: match.colour == "b" and match.outcome in PLAYED)


def games_won_with_black(field: Field, key: PlayerKey, code: Code) -> Working:
    return _count(field, key, lambda match: match.colour == "b" and match.outcome == Outcome.WIN)


def rounds_elected(field: Field, key: PlayerKey, code: Code) -> Working:
    return _count(field, key, lambda match: match.outcome not in VOLUNTARY and match.outcome != Outcome.REST)


def standard_points(field: Field, key: PlayerKey, code: Code) -> Working:
    """7.7: 1, ½ or 0 for earning more than, as much as or less than the opponent; unplayed, than a draw."""
    terms = []
    for index, (outcome, points, opponent, _) in enumerate(field.matches[key]):
        if outcome not in (Outcome.REST, Outcome.OPEN):
            theirs = field.matches[opponent][index].points if outcome in PLAYED else field.scoring.draw
            terms.append(Term(index + 1, POINT if points > theirs else HALF if points == theirs else 0))
    return summed(terms)


def pairing_number(field: Field, key: PlayerKey, code: Code) -> Working:
    return Working(numbers(field.tournament)[key], Method.GIVEN)


def lot(field: Field, key: PlayerKey, code: Code) -> Working:
    drawn = field.tournament.players[key].lot
    return Working(drawn, Method.GIVEN, remark="" if drawn else "Lots have not been drawn.")
