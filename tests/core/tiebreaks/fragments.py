"""Published examples give one player's figures, not a whole event. These put such figures into a field."""

from itertools import pairwise

from touchmove.core.model.records import Scoring
from touchmove.core.model.results import Outcome
from touchmove.core.scoring.matches import Match, OwnGame
from touchmove.core.tiebreaks.buchholz import cuts
from touchmove.core.tiebreaks.encounter import direct_encounter
from touchmove.core.tiebreaks.field import Field, TieRules
from touchmove.core.tiebreaks.order import read_code
from touchmove.core.tiebreaks.registry import TIEBREAKS
from touchmove.core.tiebreaks.working import Term, summed

WORTH = Scoring().worth()
OUTCOME = {1: Outcome.WIN, 0.5: Outcome.DRAW, 0: Outcome.LOSS}


def value_from(
    system, opponent_scores=(), opponent_ratings=(), running_scores=(), points=(), rounds=(), vur=(), max_score=0, **_
):
    code = read_code(system)
    length = max(map(len, (opponent_scores, opponent_ratings, running_scores, rounds)))
    points = points or [after - before for before, after in pairwise([0, *running_scores])] or [0] * length
    if any(vur):
        terms = [
            Term(n, int(s * 100) * int(p * 100), int(s * 100)) for n, (s, p) in enumerate(zip(opponent_scores, points))
        ]
        return summed(terms, cuts(terms, {n for n, skipped in enumerate(vur) if skipped}, code)).value / 10_000
    outcomes = [Outcome(token[1]) for token in rounds] or [OUTCOME[p] for p in points]
    colours = [token[0] for token in rounds] or "w" * length
    field = Field({}, {}, TieRules())
    field.rounds = int(max_score) or length
    field.matches = {n: [] for n in range(1, length + 1)}
    field.matches[0] = [
        Match(o, WORTH[o], n, colour, (OwnGame(o, colour),)) for n, (o, colour) in enumerate(zip(outcomes, colours), 1)
    ]
    field.running = {0: [int(100 * sum(points[:n])) for n in range(length + 1)]}
    field.score = dict.fromkeys(field.matches, 0) | {n: int(100 * s) for n, s in enumerate(opponent_scores, 1)}
    field.rating = dict(enumerate(opponent_ratings, 1))
    return TIEBREAKS[code.system].work_out(field, 0, code).value / TIEBREAKS[code.system].unit


def encounter_order(system, format, players, games, **_):
    field = Field({}, {}, TieRules(is_predetermined="robin" in format))
    field.matches = {player: [] for player in players}
    for one, other, result in games:
        letters = {"1-0": "10", "0-1": "01", "1/2": "==", "+-": "+-"}[result]
        for player, opponent, letter in (one, other, letters[0]), (other, one, letters[1]):
            field.matches[player].append(Match(Outcome(letter), WORTH[Outcome(letter)], opponent))
    return direct_encounter(field, players, read_code(system)).order
