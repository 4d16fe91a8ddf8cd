"""Team events by keyboard."""

from functools import partial

from tests.helpers import do, event, pair
from tests.teams import league, seats, sheet
from touchmove.core.edits import line_ups
from touchmove.core.model.records import NOBODY
from touchmove.core.storage.open_event import OpenEvent

PAIRED = pair(league(5, round_count=3))


def scores(desk):
    return [match.score for match in desk.saved.round(1).games]


def test_from_an_empty_event_to_round_1(console):
    desk = console(event(0))
    desk.press("f t e a m enter 2 enter a")
    desk.type("North", "Ash 1900", "Bay 1800", "", "South", "Cox 2000", "Day 1950", "Eve 1500")
    assert "2 teams · 5 players" in desk.press("escape K")
    desk.press("p enter")
    assert [board.players for board in desk.saved.round(1).boards] == [("cox", "ash"), ("bay", "eve")]


def test_one_key_a_board_with_the_running_score(console):
    desk = console(PAIRED)
    assert "1½-½" in desk.press("1 =")
    assert "Match 1: Team 01 3½-½ Team 03" in desk.press("1 0")
    assert str(desk.selected) == "2.1" and scores(desk) == [(350, 50), None]


def test_resting_a_player_takes_two_keys(console):
    desk = console(PAIRED)
    desk.press("r b")
    assert seats(desk.saved, 1) == "1.1-3.2 3.3-1.2 1.3-3.4 3.5-1.4"


def test_an_empty_board_keeps_its_key_so_that_a_sheet_is_never_shifted(console):
    desk = console(do(PAIRED, line_ups.seat, 1, 1, "t1", 2, NOBODY))
    desk.press("1 + = 1")
    assert [board.result for board in desk.saved.round(1).boards[:5]] == ["1-0", "1F-0F", "1/2", "1-0", None]


def test_a_score_and_a_forfeit_finish_a_round(console):
    desk = console(PAIRED)
    assert "The round is complete" in desk.press("m 2 . 5 enter f -")
    assert scores(desk) == [(250, 150), (0, 400)]
    desk.press("/ 1 enter 1 0 = 1")
    assert [board.result for board in desk.saved.round(1).boards[:4]] == ["1-0", "0-1", "1/2", "1-0"]


def test_find_leads_to_a_board_a_team_or_a_player(console):
    desk = console(PAIRED)
    for wanted, board in ("2.3", "2.3"), ("1", "1.1"), ("team 04", "2.1"), ("member 03.4", "1.4"):
        desk.press("/")
        desk.type(wanted)
        assert str(desk.selected) == board


def test_a_match_s_line_takes_no_game_s_result(console):
    desk = console(PAIRED)
    assert "a whole match" in desk.press("up 1")
    desk.press("+")
    assert scores(desk) == [(400, 0), None]


def test_a_key_never_goes_to_players_who_were_changed_elsewhere(console):
    desk = console(sheet(PAIRED, 1, "1"))
    OpenEvent(desk.path).apply(partial(line_ups.rest, round=1, number=1, member="t1-2"))
    assert "changed elsewhere" in desk.press("1") and scores(desk)[0] == (100, 0)
    desk.press("1")
    assert scores(desk)[0] == (100, 100)


def test_check_in_goes_by_team(console):
    desk = console(league(3, check_in=True))
    assert "2 of 3 checked in" in desk.press("down space space")
    assert desk.selected == "t3"


def test_an_individual_event_shows_nothing_of_teams(console):
    desk = console(pair(event(4)), size=(160, 45))
    assert "team" not in (desk.screen() + desk.press("f2")).lower()
