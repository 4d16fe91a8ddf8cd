"""Systems built on the opponents' scores: Buchholz (Art. 8) and Sonneborn-Berger (9.1), with Art. 16."""

from collections.abc import Sequence
from functools import lru_cache
from operator import itemgetter

from touchmove.core.language.messages import mark
from touchmove.core.model.points import Points
from touchmove.core.model.results import FORFEITS, PLAYED, Outcome
from touchmove.core.scoring.competitors import CompetitorKey
from touchmove.core.tiebreaks.code import Code
from touchmove.core.tiebreaks.field import FIELDS_KEPT, REQUESTED, VOLUNTARY, Field
from touchmove.core.tiebreaks.working import Term, Working, averaged, summed, term_for

_AGAINST_OPPONENT = PLAYED | {Outcome.OPEN}
_BY_SCORE, _BY_AMOUNT = itemgetter(2, 1), itemgetter(1, 2)  # of a Term


@lru_cache(FIELDS_KEPT)
def adjusted_scores(field: Field) -> dict[CompetitorKey, Points]:
    """16.3: for the opponents' sake, a requested bye with no game or allotted bye after it counts as a draw."""
    adjusted = dict(field.score)
    for key, matches in field.matches.items():
        for match in reversed(matches):
            if field.rules.is_predetermined or match.outcome not in VOLUNTARY:
                break
            if match.outcome in REQUESTED:
                adjusted[key] += field.rules.draw - match.points
    return adjusted


@lru_cache(FIELDS_KEPT)
def _elements(field: Field, forfeits: bool) -> dict[CompetitorKey, tuple[list[Term], set[int]]]:
    """For each player, every round's opponent score, and the voluntary unplayed rounds."""
    adjusted = adjusted_scores(field)
    notes = {key: mark("adjusted (16.3)") if score != field.score[key] else "" for key, score in adjusted.items()}
    real = _AGAINST_OPPONENT | FORFEITS if forfeits or field.rules.is_predetermined else _AGAINST_OPPONENT  # 15.2
    elements = {}
    for key, matches in field.matches.items():
        terms, voluntary = [], set()
        for number, (outcome, _, opponent, _, _) in enumerate(matches, 1):
            if outcome in real:
                terms.append(term_for(number, adjusted[opponent], adjusted[opponent], notes[opponent]))
            elif outcome != Outcome.REST:
                terms.append(_dummy(field, key, number, adjusted.get(opponent)))
                if outcome in VOLUNTARY:
                    voluntary.add(number)
        elements[key] = terms, voluntary
    return elements


def _dummy(field: Field, key: CompetitorKey, round: int, scheduled: Points | None) -> Term:
    """16.4: an unplayed round counts against a dummy on the player's own score, which 2026 caps."""
    own = field.score[key]
    cap = field.rules.draw * field.rounds if scheduled is None else scheduled
    if field.rules.edition < 2026 or own <= cap:
        return term_for(round, own, own, mark("dummy: own score"))
    return term_for(round, cap, cap, mark("dummy: all draws") if scheduled is None else mark("dummy: opponent's score"))


def cuts(terms: Sequence[Term], voluntary: set[int], code: Code) -> dict[int, str]:
    """Art. 14 and 16.5: the weakest opponent goes, unless a voluntary unplayed round gives at least as much."""
    if not code.low:
        return {}
    rising, cut = sorted(terms, key=_BY_SCORE), {}
    for _ in range(min(code.low, len(rising))):
        least, why = rising[0], mark("lowest score")
        if voluntary and (skipped := [term for term in rising if term.round in voluntary]):
            cheapest = min(skipped, key=_BY_AMOUNT)
            if cheapest.amount >= least.amount:
                least, why = cheapest, mark("voluntarily unplayed (16.5)")
        rising.remove(least)
        cut[least.round] = why
    return cut | {term.round: mark("highest score") for term in rising[::-1][: code.high]} if code.high else cut


def buchholz(field: Field, key: CompetitorKey, code: Code) -> Working:
    terms, voluntary = _elements(field, code.forfeits)[key]
    return summed(terms, cuts(terms, voluntary, code))


def fore_buchholz(field: Field, key: CompetitorKey, code: Code) -> Working:
    remark = mark("The last round's pairings count as draws.") if field.fore is not field else ""
    return buchholz(field.fore, key, code)._replace(remark=remark)


@lru_cache(FIELDS_KEPT)
def _products(field: Field, taken: Field, forfeits: bool) -> dict[CompetitorKey, list[Term]]:
    products = {}
    for key, (terms, _) in _elements(field, forfeits).items():
        matches = taken.matches[key]
        products[key] = [term_for(n, score * matches[n - 1].points, score, note) for n, score, _, note in terms]
    return products


def weighted(field: Field, taken: Field, key: CompetitorKey, code: Code) -> Working:
    """The opponents' scores in one field, times the points taken from them in another."""
    terms = _products(field, taken, code.forfeits)[key]
    return summed(terms, cuts(terms, _elements(field, code.forfeits)[key][1], code))


def sonneborn_berger(field: Field, key: CompetitorKey, code: Code) -> Working:
    return weighted(field, field, key, code)


@lru_cache(FIELDS_KEPT)
def _totals(field: Field) -> dict[CompetitorKey, int]:
    return {key: sum(term.amount for term in terms) for key, (terms, _) in _elements(field, False).items()}


def _opponents_buchholz(field: Field, key: CompetitorKey, code: Code) -> list[Term]:
    totals = _totals(field.fore if code.fore else field)
    return [term_for(number, totals[match.opponent]) for number, match in field.played[key]]


def average_opponents_buchholz(field: Field, key: CompetitorKey, code: Code) -> Working:
    return averaged(_opponents_buchholz(field, key, code), rounded=False)


def sum_of_opponents_buchholz(field: Field, key: CompetitorKey, code: Code) -> Working:
    return summed(_opponents_buchholz(field, key, code))
