import pytest

from tests.helpers import from_rows, values


@pytest.mark.parametrize("last", [("Z", "Z"), ("Z", "H"), ("Z", "U"), ("4w+", "3b-"), ("4w-", "3b+")])
def test_an_unrated_entrant_who_never_plays_drops_nothing(last):
    tournament = from_rows(["2w1", "1b0", *last], ratings=[2000, 1800, 1700, None])
    assert values(tournament, "ARO") == [1800, 2000, None, None]
    assert values(tournament, "RTNG") == [2000, 1800, 1700, None]


def test_the_first_game_of_an_unrated_player_drops_the_rating_systems():
    tournament = from_rows(["2w1 3w1", "1b0 U", "Z 1b0"], ratings=[2000, 1800, None])
    assert values(tournament, "ARO", round=1) == [1800, 2000, None]
    assert values(tournament, "ARO") == values(tournament, "RTNG") == [None] * 3
