import pytest

from tests.helpers import boards, do, event, finish_round, pair, round_count, values, with_player
from touchmove.core.edits import attendance, entries
from touchmove.core.edits.event import change_setting, new_tournament, read_scoring, set_scoring
from touchmove.core.model.errors import Refused
from touchmove.core.model.event import RatingOrder
from touchmove.core.model.records import Player, Scoring, Tournament
from touchmove.core.model.results import Outcome
from touchmove.core.pairing.round_limits import fewest_rounds, most_rounds
from touchmove.core.players.attendance import unconfirmed
from touchmove.core.players.numbering import numbers
from touchmove.core.systems.registry import system_of


def test_the_defaults():
    settings = new_tournament("Open").event
    assert (settings.format, settings.check_in, settings.fide_rated) == ("swiss", False, False)
    assert (settings.rating_order, settings.match_games, settings.playoff) == ("club-then-fide", 1, "armageddon")
    assert not settings.third_place
    assert {new_tournament("Open").event.first_colour for _ in range(60)} == {"white", "black"}


def test_a_first_colour_left_to_lot_is_drawn_and_stored():
    assert pair(event(4, first_colour=None)).event.first_colour


@pytest.mark.parametrize(
    ("order", "expected"),
    [("club", "acbd"), ("fide", "dbac"), ("club-then-fide", "dabc"), ("fide-then-club", "dbca"), ("higher", "dabc")],
)
def test_the_rating_that_gives_the_initial_order(order, expected):
    ratings = {"a": (2000, 1500), "b": (None, 1900), "c": (1800, None), "d": (None, 2100)}
    players = {key: Player(key, rating=club, fide_rating=fide) for key, (club, fide) in ratings.items()}
    assert "".join(numbers(event(0, rating_order=RatingOrder(order))._replace(players=players))) == expected


def test_equal_ratings_go_by_title_then_name():
    players = {
        "z": Player("Zeta", title="WGM"),
        "f": Player("Alfa", title="FM"),
        "e": Player("Émile"),
        "g": Player("gamma"),
    }
    assert "".join(numbers(Tournament(players=players))) == "zfeg"


@pytest.mark.parametrize(("players", "fewest", "most"), [(2, 1, 1), (8, 3, 7), (9, 4, 9), (200, 8, 199)])
def test_the_minimum_and_maximum_of_rounds(players, fewest, most):
    assert (fewest_rounds(players), most_rounds(players), round_count(event(players))) == (fewest, most, fewest)
    assert f"at least {fewest}" in system_of(event(players)).rounds_advice()


def test_the_automatic_count_is_fixed_at_round_1_from_those_confirmed():
    tournament = pair(do(event(9, check_in=True), attendance.check_in, [f"p{n}" for n in range(1, 9)]))
    assert round_count(do(tournament, attendance.check_in, ["p9"])) == 3


def test_the_count_can_be_set_and_go_back_to_automatic():
    by_hand = do(event(8), change_setting, "round_count", 6)
    assert (round_count(by_hand), round_count(do(by_hand, change_setting, "round_count", None))) == (6, 3)


@pytest.mark.parametrize(("name", "value"), [("format", "knockout"), ("baku", True)])
def test_the_format_locks_at_round_1(name, value):
    with pytest.raises(Refused, match="fixed once round 1 is paired"):
        do(pair(event(8)), change_setting, name, value)


def test_a_new_format_brings_its_own_tiebreaks():
    assert do(new_tournament("x"), change_setting, "format", "round-robin").event.tiebreaks == (
        "DE",
        "SB",
        "KS",
        "WIN",
    )


def test_only_those_checked_in_are_paired_and_a_late_one_joins_the_next_round():
    tournament = pair(do(event(6, check_in=True), attendance.check_in, ["p1", "p2", "p3", "p4"]))
    assert (boards(tournament), unconfirmed(tournament, 2)) == ("1-3 4-2", ["p5", "p6"])
    assert "p5" in pair(do(finish_round(tournament), attendance.check_in, ["p5"])).round(2).players


@pytest.mark.parametrize("format", ["round-robin", "knockout"])
def test_check_in_builds_the_table_or_bracket(format):
    tournament = pair(do(event(5, format, check_in=True), attendance.check_in, ["p2", "p3", "p4", "p5"]))
    assert (boards(tournament), numbers(tournament)["p1"]) == ("1-4 2-3", 5)
    assert len(values(tournament, "PTS")) == 4


def test_the_bye_is_worth_1_and_a_requested_absence_half_even_in_round_1():
    tournament = pair(do(event(4), attendance.book_bye, "p1", [1], Outcome.HALF_BYE))
    assert values(tournament, "PTS") == [0.5, 0, 0, 1]


def test_custom_scoring_and_the_value_of_the_bye():
    tournament = do(event(3), set_scoring, read_scoring("3-1-0")._replace(bye=100))
    assert values(finish_round(pair(tournament)), "PTS") == [3, 0, 1]
    for impossible in Scoring(100, 60), Scoring(bye=150):
        with pytest.raises(Refused):
            do(event(3), set_scoring, impossible)


def test_a_fixed_board():
    assert boards(pair(with_player(event(8), "p8", fixed_board=1))) == "8-4 1-5 6-2 3-7"


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("Almeida, Rita 2310", Player("Almeida, Rita", rating=2310)),
        ("  WGM Almeida,  Rita, 2310 ", Player("Almeida, Rita", title="WGM", rating=2310)),
        ("Rita Almeida WGM (2310)", Player("Rita Almeida", title="WGM", rating=2310)),
        ("Almeida, Rita\t2310.0", Player("Almeida, Rita", rating=2310)),
        ("Player 12", Player("Player 12")),
        ("Im, Su", Player("Im, Su")),
    ],
)
def test_one_typed_line(line, expected):
    assert entries.read_entry(line) == expected


@pytest.mark.parametrize("line", ["2310", "Rita 23100", "Rita\x1b[2J", "Rita rita@example.org 1500"])
def test_a_line_that_is_no_player(line):
    with pytest.raises(Refused):
        entries.read_entry(line)


def test_keys_are_short_and_never_clash():
    tournament = event(0)
    for name in "Almeida, Rita", "Almeida, Rui", "Almeida, Rui", "Søren O’Brien":
        tournament = do(tournament, entries.add_player, Player(name))
    assert list(tournament.players) == ["almeida-rita", "almeida-rui", "almeida-rui-2", "soren-obrien"]
