from datetime import date

import pytest

from tests.helpers import from_rows, with_player
from touchmove.core.model.event import RatingKind, RatingOrder
from touchmove.core.standings.rating_change import estimates

THREE_GAMES = ["2w1 3w= 4w0 5w+ U", "1b0 Z Z Z Z", "Z 1b= Z Z Z", "Z Z 1b1 Z Z", "Z Z Z 1b- Z"]


def test_the_change_with_the_400_point_rule_and_without_forfeits_or_byes():
    """20 * (.70 - .20 - .08), from the tables of B.02."""
    estimate = estimates(from_rows(THREE_GAMES, ratings=[1850, 2000, 1700, 2400, 2000]))["p1"]
    assert (estimate.games, estimate.k, estimate.change, estimate.performance) == (3, 20, 840, 2033)


def test_from_2650_the_real_difference_counts():
    tournament = from_rows(["2w1", "1b0"], ratings=[2700, 1900])
    assert [estimate.change for estimate in estimates(tournament).values()] == [0, -160]


def test_k_for_a_junior_and_k_from_the_list():
    tournament = from_rows(["2w1", "1b0"], ratings=[1500, 1500], start=date(2027, 3, 5))
    tournament = with_player(with_player(tournament, "p1", born="2009"), "p2", k=10)
    assert [estimate.change for estimate in estimates(tournament).values()] == [2000, -500]


def test_on_fide_ratings_an_opponent_without_one_does_not_count():
    tournament = with_player(from_rows(["2w1", "1b0"]), "p1", fide_rating=2000)
    on_fide = estimates(tournament, RatingOrder.FIDE)
    assert (on_fide["p1"].games, on_fide["p2"].performance, on_fide["p2"].change) == (0, 1200, None)


@pytest.mark.parametrize("pace", [RatingKind.RAPID, RatingKind.BLITZ])
@pytest.mark.parametrize(
    ("ratings", "changes"),
    [
        ([2700, 2101], [80, -160]),  # as 400 apart: 10 * .08 and 20 * -.08
        ([2700, 2100], [None, None]),
        ([2601, 2001], [None, None]),
        ([2600, 1900], [80, -160]),
    ],
)
def test_rapid_and_blitz_keep_the_400_points_for_all_and_leave_out_wide_gaps(pace, ratings, changes):
    tournament = from_rows(["2w1", "1b0"], ratings=ratings, rating_list=pace)
    assert [estimate.change for estimate in estimates(tournament).values()] == changes
