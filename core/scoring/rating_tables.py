"""FIDE's two rating tables (B.02 8.1). Scores are in hundredths."""

from bisect import bisect_left
from collections.abc import Sequence
from functools import cache

from touchmove.core.model.points import HALF, POINT, Points, half_up
from touchmove.core.model.results import Outcome

RATED_SCORE = {Outcome.WIN: POINT, Outcome.DRAW: HALF, Outcome.ADJOURNED: HALF, Outcome.LOSS: 0}

# fmt: off
_DIFFERENCE_FROM_50_PERCENT = (  # 8.1.1
      0,   7,  14,  21,  29,  36,  43,  50,  57,  65,  72,  80,  87,  95, 102, 110, 117, 125, 133, 141,
    149, 158, 166, 175, 184, 193, 202, 211, 220, 230, 240, 251, 262, 273, 284, 296, 309, 322, 336, 351,
    366, 383, 401, 422, 444, 470, 501, 538, 589, 677, 800,
)
_LARGEST_DIFFERENCE_FROM_50_PERCENT = (  # 8.1.2
      3,  10,  17,  25,  32,  39,  46,  53,  61,  68,  76,  83,  91,  98, 106, 113, 121, 129, 137, 145,
    153, 162, 170, 179, 188, 197, 206, 215, 225, 235, 245, 256, 267, 278, 290, 302, 315, 328, 344, 357,
    374, 391, 411, 432, 456, 484, 517, 559, 619, 735,
)
# fmt: on


def difference_for(points: Points, games: int) -> int:
    """dp: the rating difference that a score stands for."""
    above = half_up(points, games) - HALF
    return _DIFFERENCE_FROM_50_PERCENT[above] if above >= 0 else -_DIFFERENCE_FROM_50_PERCENT[-above]


@cache
def _expected_scores() -> list[Points]:
    """By rating difference, up to the largest that ratings allow. Negative ones count from the end."""
    ahead = [HALF + bisect_left(_LARGEST_DIFFERENCE_FROM_50_PERCENT, difference) for difference in range(800)]
    return ahead + [POINT] * 10_000 + [0] * 10_000 + [POINT - score for score in reversed(ahead[1:])]


def expected_score(difference: int) -> Points:
    return _expected_scores()[difference]


def perfect_performance(opponents: Sequence[int], points: Points) -> int:
    """The lowest rating expected to make the points; for none, 800 under the lowest opponent (C.07 10.3)."""
    ratings, expected = range(min(opponents) - 800, max(opponents) + 800), _expected_scores()
    return ratings[bisect_left(ratings, points, key=lambda own: sum([expected[own - r] for r in opponents]))]
