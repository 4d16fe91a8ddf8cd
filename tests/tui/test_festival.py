"""A festival at the desk, by keys."""

from pathlib import Path

import pytest

from tests.core.storage.test_festival import ENTRIES, MINOR, OPEN, names
from tests.helpers import event, loaded, play
from tests.tui.driver import Driver
from touchmove.core.model.results import Result


@pytest.fixture
def desk(run):
    Path("entries.csv").write_text(ENTRIES, "utf-8")
    run("festival", "weekend", "--players", "entries.csv", "--rounds", 3, "check-in=yes")
    return Driver(path=Path("weekend"))


def test_a_festival_starts_from_its_list(run):
    Path("entries.csv").write_text(ENTRIES, "utf-8")
    desk = Driver()
    desk.press("f")
    assert "8 entries" in desk.type("Weekend", "entries.csv")
    assert "weekend/u1800.toml, from board 3" in desk.press("enter")
    assert "not started" in desk.press("escape") and names(MINOR) == "Eve Fox Guy Hay".split()


def test_finding_checking_in_paying_and_moving_work_across_sections(desk):
    assert "U1800: Guy, Gil" in desk.press("/ g u y")
    assert "Still to pay: 20.00" in desk.press("enter space")
    assert "Guy, Gil moved to Open" in desk.press("$ m 1")
    guy = loaded(OPEN).player("guy-gil")
    assert (guy.checked_in, guy.owes, "Guy" in names(MINOR)) == (True, 0, False)


@pytest.mark.parametrize("hurried", [False, True])
def test_a_slip_s_number_finds_its_section(desk, hurried):
    desk.press("enter C > C p enter < p enter f4 v")
    desk.press("/ 4 enter 0 / 1 enter 1 / 3 enter =", hurried)
    results = [game.result for path in (OPEN, MINOR) for game in loaded(path).round(1).games]
    assert results == [Result.WHITE_WINS, None, Result.DRAW, Result.BLACK_WINS]
    assert "1: bd 2" in desk.press("f6")
    desk.press("e p h")
    assert Path("weekend/all-pairings.html").read_text("utf-8").count("<article") == 2


def test_a_board_that_was_paired_anew_elsewhere_takes_no_result(desk, run):
    desk.press("enter C > C p enter < p enter f4 / 3")
    run("unpair", MINOR, "--yes"), run("player", MINOR, "eve", "withdraw"), run("pair", MINOR)
    assert "changed elsewhere" in desk.press("enter 1", hurried=True)
    assert not any(game.result for path in (OPEN, MINOR) for game in loaded(path).round(1).games)


def test_the_overview_follows_other_arbiters_and_sets_all_sections(desk, run):
    run("player", MINOR, "eve", "check-in"), run("player", MINOR, "fox", "check-in"), run("pair", MINOR)
    assert "1: bd 3" in desk.poll()
    desk.press("s")
    desk.type("venue", "Town Hall")
    assert loaded(OPEN).event.venue == loaded(MINOR).event.venue == "Town Hall"


def test_a_penalty_by_key_and_leaving_fide_mode(tmp_path):
    desk = Driver(play(event(4, fide_rated=True), 1), tmp_path / "open.toml")
    desk.press("A p")
    assert "† Player 01: penalty of ½ in round 1 (Phone)" in desk.type("0.5", "Phone")
    desk.press("f2 tab /")
    desk.type("FIDE-rated")
    assert "for good" in desk.press("y") and desk.saved.event.fide_rated
    assert "FIDE mode left" in desk.press("y").split("\n")[0]
    assert "does nothing" in desk.press("tab >")
