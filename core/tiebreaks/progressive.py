"""Systems on running scores (7.5), and Koya (9.2)."""

from touchmove.core.model import Key
from touchmove.core.points import HALF, Points, decimal
from touchmove.core.tiebreaks.code import Code
from touchmove.core.tiebreaks.field import Field, once
from touchmove.core.tiebreaks.working import Term, Working, ends_cut, summed, term_for


@once
def _running(field: Field) -> dict[Key, list[Term]]:
    return {key: [term_for(*step) for step in enumerate(running[1:], 1)] for key, running in field.running.items()}


def progressive(field: Field, key: Key, code: Code) -> Working:
    terms = _running(field)[key]
    return summed(terms, ends_cut(terms, code.low, code.high, "earliest", "latest"))


def opponents_cumulative(field: Field, key: Key, code: Code) -> Working:
    return summed([term_for(number, sum(field.running[outing.opponent])) for number, outing in field.games[key]])


@once
def _greatest_score(field: Field) -> Points:
    if not field.all_play_all:
        return field.scoring.win * field.rounds
    games = (sum(bool(outing.opponent) for outing in outings) for outings in field.outings.values())
    return field.scoring.win * max(games)


def koya(field: Field, key: Key, code: Code) -> Working:
    twice_the_limit = _greatest_score(field) + 2 * code.limit * HALF  # 14.5
    terms, cuts = [], {}
    for number, (_, points, opponent, _) in enumerate(field.outings[key], 1):
        if opponent:
            terms.append(term_for(number, points, field.score[opponent]))
            if 2 * field.score[opponent] < twice_the_limit:
                cuts[number] = "under the limit"
    return summed(terms, cuts, f"The limit is {decimal(twice_the_limit // 2)} points.")
