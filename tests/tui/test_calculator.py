import re

import pytest

from tests.core.formats.test_crosstable import COLOURED
from tests.helpers import values
from tests.tui.driver import Driver
from touchmove.core.language.catalogues import language
from touchmove.core.language.messages import speak


@pytest.fixture
def start(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return Driver()


def test_each_game_is_typed_once_and_its_mirror_is_filled_in(start):
    start.press("c r")
    start.type("Ash 2000", "Bay 1900", "Cox 1800", "Dee 1700", "")
    screen = start.type("+3", "=2", "", "1 vs Dee")
    assert re.search(r"3 +Cox +1800 +0 +-1 ", screen) and "Cox, round 2" in screen
    assert "Every cell is filled" in start.type("4w1")
    assert values(start.saved, "PTS") == [1.5, 1.5, 1, 0] and not start.saved.log
    assert "Final" in start.press("escape")


def test_a_contradiction_names_both_cells_and_changes_nothing(start):
    start.press("c r")
    start.type("Ash", "Bay", "Cox", "Dee", "", "+3", "")
    before = start.saved
    refusal = " ".join(start.type("+3").split())
    assert "Bay's cell would have '+3', but Cox's has Ash 1-0 Cox" in refusal and start.saved == before
    start.press("escape down")
    assert "The cells of Cox and Ash have Ash 1-0 Cox" in start.type("=1")
    start.press("y")
    assert values(start.saved, "PTS") == [0.5, 0, 0.5, 0]
    start.press("ctrl+z")
    assert start.saved == before


def test_a_square_takes_a_late_player_and_loses_one(start):
    start.press("c s")
    start.type("Ash", "Bay", "Cox", "", "1", "=", "0")
    assert values(start.saved, "PTS") == [1.5, 0, 1.5]
    start.press("down down")
    assert "6 cells empty" in start.type("Dee")
    start.type("", "1", "1", "1")
    assert values(start.saved, "PTS") == [2.5, 1, 2.5, 0]
    assert "Remove Bay with all the games?" in start.press("up left left left left delete")
    start.press("y")
    assert values(start.saved, "PTS") == [1.5, 1.5, 0]


def test_a_pasted_table_is_ranked_at_once(start):
    start.press("c r")
    assert "(Cox) has '1b1'" in " ".join(start.paste(COLOURED.replace("1b0", "1b1")).replace("│", "").split())
    start.press("escape")
    assert "What was imported" in start.paste(COLOURED)
    assert "Final" in start.press("escape escape") and values(start.saved, "PTS") == [1.5, 1.5, 1, 0, 1]


@pytest.mark.parametrize(("code", "black"), [("pt", "p"), ("it", "n")])
def test_b_is_white_where_the_language_says_so(tmp_path, monkeypatch, code, black):
    monkeypatch.chdir(tmp_path)
    speak(language(code))
    (start := Driver()).press("c r")
    screen = start.type("Ash 2000", "Bay 1900", "Cox 1800", "Dee 1700", "", "3b1", f"2{black}1")
    assert [[each.games[0].white, each.games[0].black] for each in start.saved.rounds] == [
        ["ash", "cox"],
        ["bay", "ash"],
    ]
    assert re.search(f"Ash .* 3b1 +2{black}1", screen)
