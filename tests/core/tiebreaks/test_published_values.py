"""Mario Held's Exercises in Tie-Breaking, the ChessPairings.org guides, and the rules' own examples."""

from datetime import date

import pytest

from tests.core.tiebreaks.fragments import encounter_order, value_from
from tests.helpers import from_rows, ranks, values, with_player

SWISS = """9w1 13b= 2w= 15b1 4w=, 10b1 7w1 1b= 16w1 3b=, 11w= 6b1 8w1 4b= 2w=, 12b1 H 13w1 3w= 1b=,
13w0 15b0 11w1 7b= 10w1, 14b0 3w0 U 10w1 8b1, 15w1 2b0 16b0 5w= 11b0, 16b= 14w1 3b0 13w1 6w0, 1b0 10w0 H 11b- U,
2w0 9b1 15w0 6b0 5b0, 3b= 16w0 5b0 9w+ 7w1, 4w0 U 14b+ Z Z, 5b1 1w= 4b0 8b0 14w0, 6w1 8b0 12w- Z 13b1,
7b0 5w1 10b1 1w0 16b0, 8w= 11b1 7w1 2b0 15w1""".split(",")
ROUND_ROBIN = ["5w= 2w1 3b1 4w0 6b1", "6w1 1b0 5w1 3w= 4b1", "4w1 6b1 1w0 2b= 5w1", "3b0 5b0 6w= 1b1 2w0"]
ROUND_ROBIN += ["1b= 4w1 2b0 6w- 3b0", "2b0 3w0 4b= 5b+ 1w0"]


def swiss(year):
    return from_rows(SWISS, ratings=range(2200, 1400, -50), round_count=5, start=date(year, 10, 5))


def figures(text):
    return [None if word == "-" else float(word) for word in text.split()]


@pytest.mark.parametrize(
    ("code", "published"),
    [
        ("BH", "12.5 13 15.5 15 8.5 12 14.5 13.5 9 13 13.5 11.5 14 11 12 12.5"),
        ("BH/C1", "11 12 13 11.5 7.5 11 12.5 12 7.5 11.5 12 9.5 12 9 11 11"),
        ("AOB", "12.6 13.6 13.4 13.38 13.4 13.25 11.9 13 12.75 10.9 12.75 15 12.1 13.17 12.2 13.3"),
        ("FB", "13.5 13.5 15 15.5 10 12 13.5 12.5 9.5 12.5 12.5 11.5 13.5 10.5 12 13.5"),
        ("SB", "8 9.5 10.5 9.75 4.25 6.5 3.25 5.25 2.25 1.5 5.75 4 4.25 4.5 3.5 7.25"),
        ("SB/C1", "7.25 8.5 9.25 8 3.25 5.5 1.25 3.75 2.25 0 4.25 4 4.25 3 2.5 5.75"),
        ("ARO/C1", "1900 1988 2000 1983 1738 1900 1838 1800 2200 1975 2000 - 2025 1900 1963 1900"),
        ("TPR", "1969 2120 2089 2081 1690 1813 1611 1730 1175 1640 1776 1250 1781 1925 1788 1969"),
        ("PTP", "2029 2216 2112 2168 1689 1810 1531 1715 950 1575 1763 1250 1744 1942 1768 2013"),
        ("APRO", "1789 1856 1904 1772 1719 1846 1869 1915 1805 1717 1840 2081 1879 1775 1776 1805"),
        ("APPO", "1769 1852 1934 1784 1676 1836 1890 1924 1802 1687 1836 2168 1909 1756 1767 1799"),
        ("WIN", "2 3 2 2 2 3 1 2 1 1 2 2 1 2 2 3"),
        ("REP", "5 5 5 4 5 5 5 5 3 5 5 3 5 3 5 5"),
        ("PS", "11 13 11 11.5 5 6 6 8.5 2.5 4 5.5 7 7 6 7 10.5"),
    ],
)
def test_the_swiss_exercise_under_the_2024_edition(code, published):
    assert values(swiss(2024), code) == figures(published)


def test_2026_caps_the_dummy():
    assert values(swiss(2026), "BH") == figures("12.5 13 15.5 14 8.5 11.5 14.5 13.5 9 13 12.5 11.5 14 11 12 12.5")


@pytest.mark.parametrize(
    ("code", "expected"),
    [
        ("PS/M1", "6.5 8 7 7 2.5 3 3.5 5.5 1 3 2.5 5 4.5 3 5 6.5"),
        ("PS/M2", "2 2.5 2.5 2.5 1 1 1 1.5 0.5 1 0.5 2 1.5 1 2 2.5"),
        ("OTHER_SOB", "63 68 67 53.5 67 53 59.5 65 25.5 54.5 51 15 60.5 39.5 61 66.5"),
        ("OTHER_OPS", "41 42.5 44.5 36 29.5 29.5 41 40.5 15 33.5 32.5 11.5 42 21.5 36.5 40"),
    ],
)
def test_the_systems_that_gacrux_lacks(code, expected):
    assert values(swiss(2024), code) == figures(expected)


def test_the_round_robin_exercise():
    tournament = from_rows(ROUND_ROBIN, "round-robin")
    assert values(tournament, "SB") == figures("9.25 6.25 6.25 4.25 3.25 2.25")
    assert values(tournament, "SB/C1") == figures("9.25 4.75 4.75 4.25 3.25 1.5")
    assert values(tournament, "KS") == figures("2 0.5 0.5 1 0.5 0")
    assert ranks(tournament, ["DE"]) == [1, 2, 2, 6, 5, 4]


def test_the_rest_round_is_never_cut_and_lowers_the_koya_limit():
    tournament = from_rows(["R 2w1 3b0", "3w= 1b0 R", "2b= R 1w1"], "round-robin")
    assert [values(tournament, code) for code in ("SB/C1", "KS", "REP")] == [[0, 0.75, 1], [0, 0.5, 1], [2, 2, 2]]


def test_sonneborn_berger_cuts_the_weakest_opponent_not_the_smallest_product():
    assert value_from("SB/C1", opponent_scores=[4, 3, 3.5, 2.5, 4.5], points=[1, 1, 0.5, 0.5, 0]) == 8.75


def test_halves_round_up():
    assert value_from("ARO", opponent_ratings=[1550, 2100, 1750, 1850]) == 1813
    assert value_from("TPR", opponent_ratings=[2000] * 4, points=[1, 1, 0.5, 0]) == 2095


def test_direct_encounter_averages_repeated_games_and_places_only_a_certain_leader():
    twice = [["A", "B", "1-0"], ["B", "A", "0-1"], ["C", "A", "1-0"], ["B", "C", "1/2"]]
    assert encounter_order("DE", "swiss", "ABC", twice) == [["C"], ["A"], ["B"]]
    assert encounter_order("DE", "swiss", "GIS", [["S", "G", "1-0"], ["S", "I", "1/2"]]) == [["G", "I", "S"]]
    assert encounter_order("DE", "round-robin", "ABC", [["A", "B", "1-0"], ["A", "C", "1-0"]]) == [["A", "B", "C"]]


def test_standard_points_compare_with_the_opponent():
    assert values(from_rows(["2w=", "1b0", "4w0", "3b0"]), "STD") == [1, 0, 0.5, 0.5]


def test_lots_as_a_criterion():
    level = from_rows(["2w=", "1b="])
    assert ranks(level, ["OTHER_LOTS"]) == [1, 1]
    assert ranks(with_player(with_player(level, "p1", lot=2), "p2", lot=1), ["OTHER_LOTS", "RTNG"]) == [2, 1]
