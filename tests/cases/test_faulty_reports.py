"""The reports among the faulty inputs, with the values that their README gives."""

import json
from datetime import date
from pathlib import Path

from tests.helpers import loaded
from tests.oracles.brute_force import Round


def test_xxc_rank_is_paired_by_the_lines_and_printed_by_starting_ranks(cases, run):
    assert run("pair", cases / "faults/xxc-rank.trf")[:2] == (0, "3\n2 1\n3 5\n4 0\n")


def test_a_bye_set_beforehand_is_given(cases, run):
    _, *games, bye = run("pair", cases / "faults/bye-set-beforehand.trf")[1].splitlines()
    assert ([set(game.split()) for game in games], bye) == ([{"1", "4"}, {"3", "5"}], "2 0")


def test_year_first_dates(cases, run):
    run("import", cases / "faults/year-first-dates.trf", "-o", "event.toml")
    event = loaded(Path("event.toml")).event
    assert (event.start, event.end) == (date(2018, 10, 27), date(2019, 3, 2))


def test_a_report_under_another_name(cases, run):
    rows = json.loads(run("standings", cases / "faults/report.tab", "--format", "json")[1])
    assert [(row["name"], row["points"]) for row in rows] == [("Aro, Ann", 1), ("Bell, Bo", 0)]


def test_a_bonus_counts_for_the_floats_of_later_rounds(cases, run):
    path, everybody = cases / "faults/bonus-point.trf", {}
    for line in path.read_text().splitlines():
        for block in (line[start : start + 8] for start in (91, 101, 111) if line.startswith("001")):
            letter = block[7].translate(str.maketrans("WDL", "1=0"))
            points = {"1": 1, "+": 1, "U": 1, "=": 0.5, "H": 0.5}.get(letter, 0)
            everybody.setdefault(int(line[4:8]), []).append([int(block[:4]) or None, block[5], letter, points])
    everybody[12][0][3] += 0.5
    third = {number: rounds.pop() for number, rounds in everybody.items()}
    present = [number for number, (opponent, _, letter, _) in third.items() if opponent or letter == "U"]
    rules = {"last_round": False, "win": 1, "first_colour": "b", "forbidden": []}
    assert Round(everybody, present, rules).pairing() == {(n, third[n][0]) for n in present if third[n][1] != "b"}
    assert run("check", path)[0] == 0


def test_a_rated_event_from_a_sheet_that_says_elo_reports_its_ratings(cases, run):
    run("new", "event.toml", "--players", cases / "faults/elo-beside-fide-id.csv")
    run("set", "event.toml", "fide-rated=yes")
    run("export", "event.toml", "--to", "trf", "-o", "event.trf")
    ratings = [line[48:52] for line in Path("event.trf").read_text("utf-8").splitlines() if line.startswith("001")]
    assert ratings and all(rating.isdecimal() for rating in ratings)
