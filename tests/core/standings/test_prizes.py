from datetime import date
from random import Random

import pytest

from tests.helpers import do, event, from_rows, play, with_player
from touchmove.core.edits.prizes import add_category, prizes_text, set_prizes
from touchmove.core.model.errors import Refused
from touchmove.core.model.event import Event, Sharing
from touchmove.core.model.records import Category
from touchmove.core.simulation.events import simulate
from touchmove.core.standings.categories import ranks_in
from touchmove.core.standings.category_rules import read_category
from touchmove.core.standings.prizes import awards, winnings
from touchmove.core.standings.ranks import standings


def four_tied(sharing="tiebreak", **settings):
    """Players 1 to 4 win, and rating ranks them."""
    rows = ["5w1", "6w1", "7w1", "8w1", "1b0", "2b0", "3b0", "4b0"]
    tournament = from_rows(rows, round_count=1, prize_sharing=Sharing(sharing), **{"tiebreaks": ("RTNG",)} | settings)
    return do(tournament, set_prizes, "", "1000 600 400")


def with_women(tournament, prizes, *women):
    for key in women:
        tournament = with_player(tournament, key, sex="w")
    return do(do(tournament, add_category, "Women"), set_prizes, "Women", prizes)


def won(tournament):
    return winnings(awards(tournament, standings(tournament)))


@pytest.mark.parametrize(
    ("sharing", "expected"), [("tiebreak", [1000, 600, 400]), ("equal", [500] * 4), ("hort", [750, 550, 450, 250])]
)
def test_the_three_ways_of_sharing(sharing, expected):
    assert won(four_tied(sharing)) == {f"p{n}": f"{amount}.00" for n, amount in enumerate(expected, 1)}


def test_those_level_on_every_tiebreak_share_money_and_wait_for_a_trophy():
    tournament = do(four_tied(tiebreaks=()), set_prizes, "", "100 + Cup; 0.01")
    assert won(tournament) == {"p1": "25.01", "p2": "25.00", "p3": "25.00", "p4": "25.00"}
    assert [award.level for award in awards(tournament, standings(tournament)) if award.trophy] == [
        ("p1", "p2", "p3", "p4")
    ]


def test_one_prize_each_the_most_valuable_and_the_other_passes_down():
    assert won(with_women(four_tied(), "500", "p1", "p7"))["p7"] == "500.00"
    assert won(with_women(four_tied(), "500", "p3", "p7")) == {
        "p1": "1000.00",
        "p2": "600.00",
        "p3": "500.00",
        "p4": "400.00",
    }


def test_a_share_is_weighed_against_a_category_s_prize():
    assert won(with_women(four_tied("equal"), "100", "p4", "p7"))["p4"] == "500.00"
    assert won(with_women(four_tied("hort"), "300", "p4", "p7"))["p4"] == "300.00"


def test_prizes_can_add_up():
    assert won(with_women(four_tied(one_prize_each=False), "500", "p1", "p7"))["p1"] == "1500.00"


def test_a_knockout_s_losers_at_one_stage_share():
    assert won(do(play(event(4, "knockout"), 2), set_prizes, "", "100 50 30"))["p4"] == "15.00"


@pytest.mark.parametrize("seed", range(30))
def test_every_hundredth_of_the_fund_is_accounted_for(seed):
    random = Random(seed)
    tournament = simulate(
        Event("Test", prize_sharing=random.choice(list(Sharing)), tiebreaks=("WIN",)), random.randint(4, 24), seed
    )
    for rule in "", "U1900", "2100+", "1700-2000":
        tournament = do(tournament, add_category, rule) if rule else tournament
        amounts = sorted((random.randint(1, 99999) for _ in range(random.randint(1, 5))), reverse=True)
        tournament = do(tournament, set_prizes, rule, " ".join(f"{amount / 100:.2f}" for amount in amounts))
    given = awards(tournament, standings(tournament))
    winners = [award.player for award in given if award.player]
    assert sum(award.amount for award in given) == sum(prize.amount for prize in tournament.prizes)
    assert len(winners) == len(set(winners))


@pytest.mark.parametrize(
    ("text", "category"),
    [
        ("U12", Category("U12", born_from=2015)),
        ("Veterans: 65+", Category("Veterans", born_until=1962)),
        ("Girls: under 18, women", Category("Girls", born_from=2009, sex="w")),
        ("U1800", Category("U1800", rating_until=1799)),
        (
            "Local: club CX Porto, federation POR, tag junior",
            Category("Local", club="CX Porto", federation="POR", tag="junior"),
        ),
    ],
)
def test_a_category_s_rule(text, category):
    assert read_category(text, date(2027, 3, 5)) == category


def test_a_category_has_its_own_standings():
    tournament = with_women(four_tied(), "1", "p2", "p7")
    assert ranks_in(tournament, standings(tournament), "women") == {"p2": 1, "p7": 2}


def test_prizes_read_back_and_an_ambiguous_amount_is_refused():
    assert prizes_text(do(event(2), set_prizes, "", "€500 + Cup; 12,5; -; Medal"), "") == "500 + Cup; 12.5; -; Medal"
    with pytest.raises(Refused, match="two ways"):
        do(event(2), set_prizes, "", "1 000 500")
