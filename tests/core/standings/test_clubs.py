"""The school ranking and the certificates, on a crosstable small enough to add up by hand."""

from pathlib import Path

import pytest

from tests.helpers import do, from_rows, saved, with_player
from touchmove.core.edits.settings import change_by_name
from touchmove.core.model.errors import Refused
from touchmove.core.reports.catalogue import REPORTS
from touchmove.core.reports.paper import as_pages
from touchmove.core.standings.clubs import club_ranking
from touchmove.core.standings.ranks import standings

ROWS = ["4w1 2b1", "5b1 1w0", "6w= 4b1", "1b0 3w0", "2w0 6b1", "3b= 5w0", "Z Z"]  # 2, 1, 1½, 0, 1, ½, 0 points
CLUBS = ["North", "South", "south ", "NORTH", "South", "", "North"]


def school_day(**settings):
    day = from_rows(ROWS, **{"round_count": 2, "tiebreaks": ("DE", "BH")} | settings)
    return day.with_players({f"p{n}": day.players[f"p{n}"]._replace(club=club) for n, club in enumerate(CLUBS, 1)})


def ranked(tournament):
    results = club_ranking(tournament, standings(tournament)).results
    return [(name, own.rank, own.points / 100, own.scorers) for name, own in results.items()]


def test_the_best_placed_count_and_nobody_without_a_game():
    assert ranked(school_day(club_scorers=2)) == [("South", 1, 2.5, ["p3", "p2"]), ("North", 2, 2, ["p1", "p4"])]
    assert ranked(school_day(club_scorers=1)) == [("North", 1, 2, ["p1"]), ("South", 2, 1.5, ["p3"])]
    assert ranked(school_day(club_least_scorers=3)) == [("South", 1, 3.5, ["p3", "p2", "p5"])]


def test_level_clubs_go_by_their_summed_tiebreaks_or_share_the_place():
    """North has players 1 and 4, with Buchholz 1 + 3½; South 2 and 5, with 3 + 1½. Black won 1 and 2."""
    level = with_player(school_day(tiebreaks=("BH", "WIN")), "p3", club="")
    assert [(name, rank) for name, rank, *_ in ranked(level)] == [("North", 1), ("South", 1)]
    split = level.with_event(level.event._replace(tiebreaks=("BH", "BWG")))
    assert [(name, rank) for name, rank, *_ in ranked(split)] == [("South", 1), ("North", 2)]


def test_the_ranking_shows_its_working_and_has_its_own_prizes(run):
    path = saved(school_day(), Path("day.toml"))
    assert run("set", path, "school-ranking=2", "school-prizes=50 + Shield; 20", "prizes=Cup")[0] == 0
    text = " ".join(run("report", path, "clubs")[1].split())
    assert "1 South 2½ 1½ + 1 3.5 50.00 + Shield" in text and "Counted for nobody: Player 06" in text
    assert "1st: South Rk Name Pts BH 2 Player 03 1½ 0.5 3 Player 02 1 3.0 Sum 2½ 3.5" in text
    prizes = " ".join(run("report", path, "prizes")[1].split())
    assert (
        "Overall 1st Player 01 2 Cup Clubs and schools 1st South 2½ 50.00 Shield" in prizes and "Fund 70.00" in prizes
    )


def pages(tournament, name):
    return {page.title: page.notes for page in REPORTS[name](tournament, None).tables}


def test_certificates_go_to_the_winners_or_to_all_who_played():
    day = with_player(school_day(club_scorers=2, arbiter="Silva, Ana (123)"), "p5", name="Rossi, Mia", sex="w")
    day = do(day, change_by_name("category"), "Girls: women")
    winners = pages(day, "winners-certificates")
    assert list(winners) == ["Player 01", "Player 03", "Player 02", "Mia Rossi", "South", "North"]
    assert winners["Mia Rossi"] == ["South", "1st in Girls", "Points: 1", "Silva, Ana"]
    everybody = pages(day, "certificates")
    assert len(everybody) == 6 and everybody["Player 04"] == ["NORTH", "For taking part", "Silva, Ana"]
    assert as_pages([REPORTS["certificates"](day, None)]).count("\f") == 5


def test_no_place_is_certified_before_the_end():
    unfinished = school_day(round_count=3)
    assert all("For taking part" in notes for notes in pages(unfinished, "certificates").values())
    with pytest.raises(Refused, match="winners are known once"):
        pages(unfinished, "winners-certificates")
