"""Systems on running scores (7.5), and Koya (9.2)."""

from functools import lru_cache

from touchmove.core.language.messages import mark
from touchmove.core.model.points import HALF, Points, decimal
from touchmove.core.scoring.competitors import CompetitorKey
from touchmove.core.tiebreaks.code import Code
from touchmove.core.tiebreaks.field import FIELDS_KEPT, Field
from touchmove.core.tiebreaks.working import Term, Working, ends_cut, summed, term_for


@lru_cache(FIELDS_KEPT)
def _running(field: Field) -> dict[CompetitorKey, list[Term]]:
    return {key: [term_for(*step) for step in enumerate(running[1:], 1)] for key, running in field.running.items()}


def progressive(field: Field, key: CompetitorKey, code: Code) -> Working:
    terms = _running(field)[key]
    return summed(terms, ends_cut(terms, code.low, code.high, mark("earliest"), mark("latest")))


def opponents_cumulative(field: Field, key: CompetitorKey, code: Code) -> Working:
    return summed([term_for(number, sum(field.running[match.opponent])) for number, match in field.played[key]])


@lru_cache(FIELDS_KEPT)
def _greatest_score(field: Field) -> Points:
    if not field.rules.is_predetermined:
        return field.rules.win * field.rounds
    games = (sum(bool(match.opponent) for match in matches) for matches in field.matches.values())
    return field.rules.win * max(games)


def koya(field: Field, key: CompetitorKey, code: Code) -> Working:
    twice_the_limit = _greatest_score(field) + 2 * code.limit * HALF  # 14.5
    terms, cuts = [], {}
    for number, (_, points, opponent, _, _) in enumerate(field.matches[key], 1):
        if opponent:
            terms.append(term_for(number, points, field.score[opponent]))
            if 2 * field.score[opponent] < twice_the_limit:
                cuts[number] = mark("under the limit")
    remark, values = mark("The limit is {points} points."), {"points": decimal(twice_the_limit // 2)}
    return summed(terms, cuts)._replace(remark=remark, remark_values=values)
