"""Fees, penalties, times and tables."""

import json
from pathlib import Path

import pytest

from tests.helpers import change, do, enter, event, loaded, pair, play, saved, values
from touchmove.core.edits import adjustments, attendance, fees
from touchmove.core.edits.event import change_setting
from touchmove.core.formats.times import read_times
from touchmove.core.formats.toml.reader import read_toml
from touchmove.core.formats.toml.writer import write_toml
from touchmove.core.model.errors import Refused
from touchmove.core.model.event import Playoff
from touchmove.core.reports.catalogue import REPORTS
from touchmove.core.reports.html import as_html
from touchmove.core.reports.paper import as_pages, with_footer
from touchmove.core.reports.render import as_csv, as_text
from touchmove.core.reports.site.whole import event_site
from touchmove.core.standings.ranks import standings


def text(tournament, report):
    return " ".join(as_text(REPORTS[report](tournament, None)).split())


def test_version_4_is_read_whole():
    data = (Path(__file__).parent.parent / "formats" / "version-4.toml").read_text("utf-8").encode()
    assert write_toml(read_toml(data)) == data


def test_fees_are_totalled_and_reach_no_public_page():
    tournament = event(3)
    for key, paid in ("p1", 3777), ("p2", 1000), ("p3", 0):
        tournament = do(do(tournament, fees.set_fee, key, 3777), fees.pay, key, paid)
    assert "113.31 due and 47.77 paid. 65.54 is owed, by 2 entrants" in text(tournament, "fees")
    assert "Player 01" not in text(tournament, "fees") and "Player 02 37.77 10.00 27.77" in text(tournament, "fees")
    assert "Still to pay: 27.77" in change(tournament, attendance.check_in, ["p2"]).summary
    tournament = play(do(tournament, fees.pay, "p2"), 1)
    public = [
        *(page.render() for page in event_site(tournament).values()),
        *(as_csv(REPORTS[name](tournament, None)) for name in ("start-list", "log")),
    ]
    assert not any("37.77" in page or "Owes" in page for page in public)


def test_a_penalty_counts_from_the_end_of_its_round_and_is_marked_wherever_points_are():
    tournament = do(play(event(4, round_count=3), 1), adjustments.adjust, "p1", -50, "Phone rang")
    note = "† Player 01: penalty of ½ in round 1 (Phone rang)."
    assert values(tournament, "PTS") == [0.5, 1, 0, 0] and tournament.log[-1].what == note[2:-1]
    assert "†" not in text(tournament, "pairings")
    tournament = pair(tournament)
    for report in "standings", "crosstable", "pairings", "pairings-by-name":
        assert "†½" in text(tournament, report) and note in text(tournament, report), report
    lines = as_csv(REPORTS["standings"](tournament, None)).splitlines()
    assert [line.rpartition(",")[2] for line in lines] == ["Adjustment", "", "-0.5", "", ""] and "†" not in lines[2]
    assert "stay as they are" in change(tournament, adjustments.adjust, "p2", 50, "", 1).question
    assert standings(do(tournament, adjustments.cancel, "p1", False)).points["p1"] == 100


def test_the_commands_for_penalties_and_fees(run, tmp_path):
    path = saved(play(event(4), 1), tmp_path / "open.toml")
    assert run("player", path, 1, "penalty", "--points", "0.5", "--round", 1, "--reason", "Late")[0] == 0
    assert run("player", path, 4, "bonus", "--points", "½")[0] == 0
    assert [row["points"] for row in json.loads(run("standings", path, "--format", "json")[1])] == [1, 0.5, 0.5, 0]
    for wrong in (
        ["penalty"],
        ["penalty", "--points=-1"],
        ["bonus", "--points", 1, "--round", 2],
        ["paid"],
        ["no-bonus"],
    ):
        assert run("player", path, 1, *wrong)[0] == 2, wrong
    run("player", path, 2, "fee", "--amount", "€12,50")
    assert run("player", path, 2, "paid")[1] == "Player 02 has paid 12.50 of 12.50\n"
    assert run("player", path, 2, "unpaid")[0] == 0 and loaded(path).player("p2").owes == 1250


def test_times_are_read_as_people_type_them():
    assert read_times("9, 10.30; 15h30 3:30 p.m. 12am 12 PM 19h") == tuple(
        "09:00 10:30 15:30 15:30 00:00 12:00 19:00".split()
    )
    for wrong in "25:00", "10:61", "13pm", "noon":
        with pytest.raises(Refused, match="not a time of day"):
            read_times(wrong)


def test_printed_pages_say_when_where_and_which(run, tmp_path):
    path = saved(pair(event(150)), tmp_path / "open.toml")
    run("set", path, "start=2027-03-06", "round-times=10:00 15:00", "venue=Town Hall", 'name=A"}</style>')
    tournament = loaded(path)
    pairings, slips = (with_footer(tournament, REPORTS[name](tournament, None)) for name in ("pairings", "slips"))
    assert "2027-03-06, 10:00, Town Hall" in as_text(pairings) and "10:00, Town Hall" in as_html([pairings])
    assert as_html([pairings]).count("</style>") == 1 and "counter(page)" in as_html([pairings])
    assert [page.splitlines()[-1][-21:] for page in as_pages([pairings]).split("\f")] == [
        "Round 1 · page 1 of 2",
        "Round 1 · page 2 of 2",
    ]
    for page in as_pages([slips]).split("\f"):
        assert page.count("\nWhite") == page.count("\nBlack") == page.count("board") and len(page.splitlines()) <= 60
    assert [card.title for card in REPORTS["name-cards"](tournament, None).tables[:2]] == ["Player 01", "Player 76"]


@pytest.mark.parametrize("format", ["swiss", "round-robin", "knockout"])
def test_boards_begin_at_the_first_board(format):
    tournament = pair(event(8, format, first_board=41))
    assert [game.board for game in tournament.round(1).games] == [41, 42, 43, 44]
    if format != "swiss":
        with pytest.raises(Refused, match="fixed with the draw"):
            do(tournament, change_setting, "first_board", 1)


def test_a_knockout_s_games_are_labelled_and_keep_their_table():
    tournament = pair(event(4, "knockout", match_games=2, playoff=Playoff.RAPID, blitz_playoff=True))
    tournament = enter(tournament, "1-0", "1/2", "0-1", *["1/2"] * 5)
    slips = [table.title.removeprefix("Test, semi-finals, ") for table in REPORTS["slips"](tournament, None).tables]
    assert [title.partition(", slip")[0] for title in slips if "table 2" in title] == [
        f"table 2, {kind}" for kind in ("game 1", "game 2", "rapid 1", "rapid 2", "blitz 1", "blitz 2", "Armageddon")
    ]
    assert "Player 02 2 2 White Player 03 Armageddon" in text(tournament, "pairings-by-name")
    assert [row.cells[0] for row in REPORTS["pairings"](tournament, None).tables[0].rows] == list("121222222")
    assert "1 (1) [1]" in text(tournament, "bracket")


def test_blitz_decides_a_match_that_is_level():
    tournament = enter(pair(event(2, "knockout", blitz_playoff=True)), "1/2", "0-1", "1/2")
    assert standings(tournament).ranks == {"p2": 1, "p1": 2} and len(tournament.round(1).games) == 3


@pytest.mark.parametrize(
    ("rated", "rounds", "rule"),
    [
        (True, 2, "2 of 5 played, under half, no result"),
        (True, 3, "3 of 5 played, the results stand"),
        (False, 1, "not FIDE"),
    ],
)
def test_withdrawing_from_a_round_robin_says_which_rule_applies(rated, rounds, rule):
    tournament = play(event(6, "round-robin", fide_rated=rated), rounds)
    made = change(tournament, attendance.withdraw, ["p1"])
    assert rule in made.summary and ("p1" in standings(made.tournament).ranks) == ("under half" not in rule)
