"""The tie-breaks of teams, worked out by hand from C.07."""

import pytest

from tests.helpers import do, event, pair, ranks, values
from tests.teams import league, sheets
from touchmove.core.edits.ties import set_tiebreaks
from touchmove.core.model.errors import Refused
from touchmove.core.reports.card import card
from touchmove.core.reports.render import as_text
from touchmove.core.standings.ranks import standings
from touchmove.core.tiebreaks.order import read_code

# 1-4 and 2-3, 4-3 and 1-2, 2-4 and 3-1. Match points 5, 5, 1, 1; game points 9, 8½, 3½, 3.
LEAGUE = league(4, "round-robin")
for signs in ("1111", "111="), ("1010", "0110"), ("1110", "0001"):
    LEAGUE = sheets(pair(LEAGUE), *signs)


@pytest.mark.parametrize(
    ("code", "expected"),
    [
        ("PTS", [5, 5, 1, 1]),
        ("MPvGP", [9, 8.5, 3.5, 3]),
        ("EMMSB", [5 + 2 + 2, 5 + 2 + 2, 1, 1]),
        ("EMGSB", [4 + 10 + 3, 3.5 + 10 + 3, 2.5 + 2 + 5, 2 + 5]),
        ("EGMSB", [6 + 8.5 + 7, 7 + 9 + 6, 3, 3.5]),
        ("EMGSB/C1", [4 + 10, 3.5 + 10, 2.5 + 5, 5]),
        ("BC", [10 + 5 + 6, 8 + 5 + 6, 2 + 6 + 4, 4 + 4]),
        ("PS:GP", [4 + 6 + 9, 3.5 + 5.5 + 8.5, 0.5 + 2.5 + 3.5, 2 + 3]),
        ("WIN:GP", [2, 2, 0, 0]),
    ],
)
def test_values(code, expected):
    assert values(LEAGUE, code) == expected


@pytest.mark.parametrize(
    ("code", "expected"),
    [
        ("EDE", [1, 1, 3, 3]),
        ("EDET", [2, 1, 4, 3]),
        ("EDEB", [1, 2, 4, 3]),
        ("EDEBT", [2, 1, 4, 3]),
        ("EDEBB", [1, 2, 4, 3]),
        ("TBR", [2, 1, 4, 3]),
        ("BC", [1, 1, 3, 3]),  # they are not level on game points
    ],
)
def test_ranks(code, expected):
    assert ranks(LEAGUE, [code]) == expected
    assert f"({code})" in as_text(card(LEAGUE, standings(LEAGUE, order=[code]), "t1"))


def test_strength_of_schedule_needs_a_divisor():
    swiss = sheets(pair(league(4, round_count=3)), "111=", "0000")
    assert (values(swiss, "SSSC"), values(swiss, "SSSC/K2")) == ([None] * 4, [3.5, 4, 1.5, 1])


@pytest.mark.parametrize(("written", "code"), [("bh:mp/c1", "BH:MP/C1"), ("BH/C1:GP", "BH:GP/C1"), ("mpvgp", "MPvGP")])
def test_codes_as_people_write_them(written, code):
    assert str(read_code(written)) == code


@pytest.mark.parametrize(
    ("tournament", "code", "message"),
    [
        (event(4), "BH:MP", "for teams"),
        (league(4, "round-robin"), "SSSC", "forbidden in a round robin"),
        (league(4, "knockout"), "DE", "BC, TBR or BBE"),
    ],
)
def test_a_tiebreak_that_the_event_cannot_use(tournament, code, message):
    with pytest.raises(Refused, match=message):
        do(tournament, set_tiebreaks, [code])
