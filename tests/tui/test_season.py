import os
import re
from pathlib import Path

import pytest

from tests.core.standings.test_season import EVENINGS, evening
from tests.helpers import saved
from tests.tui.driver import Driver
from touchmove.core.model.season import Season, Stage
from touchmove.core.storage.season import OpenSeason


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for number, each in enumerate([*EVENINGS[:2], evening("Ashe 1/2 Cox")], 1):
        os.utime(
            saved(each.with_event(each.event._replace(name=f"Blitz {number}")), Path(f"{number}.toml")),
            (number, number),
        )


def test_from_three_evenings_to_the_table_and_the_fourth(folder):
    desk = Driver()
    desk.press("s")
    desk.type("Winter")
    assert "Added 3 events" in desk.press("a enter")
    assert "a similar name" in desk.press("v") and "Ash and Ashe are one person" in desk.press("1")
    assert re.search(r"1= +Ashe +2½ +2 +0 +½", desk.press("v"))
    assert "1890" in desk.press("v") and "Entered as: Ash; Ashe" in desk.press("enter")
    assert "Blitz 4" in desk.press("escape n")
    assert re.search(r"1 +Ashe +1890", desk.press("enter"))
    assert "blitz-4.toml" in desk.press("f7 v v") and "Blitz 1 · Swiss" in desk.press("o")


def test_a_missing_event_is_named_and_found_again(folder):
    OpenSeason.created(path := Path("s.toml"), Season("Winter", events=(Stage("1.toml"), Stage("old.toml"))))
    desk = Driver(path=path)
    assert "old.toml: No such file" in desk.screen() and "First mend" in desk.press("v")
    desk.press("down r enter")
    assert "Season table" in desk.press("v v")
    assert "old.toml: No such file" in desk.press("u")


def test_an_event_joins_a_new_season_and_the_next_starts_from_it(folder):
    desk = Driver(path=Path("1.toml"))
    desk.press("f7 enter")
    assert "Winter: Season table" in desk.type("Winter")
    assert "Wrote winter-season-table.csv" in desk.press("e c")
    desk = Driver()
    desk.press("down down N")
    assert re.search(r"Ash +1905", desk.type("Spring"))


def test_an_imported_list_offers_its_ratings(folder):
    Path("list.csv").write_text("Name,Rating\nAsh,1950\n")
    desk = Driver(path=Path("1.toml"))
    desk.press("f2 i")
    desk.type("list.csv")
    assert "The list has other ratings" in desk.press("enter")
    desk.press("enter")
    assert desk.saved.players["ash"].rating == 1950
