import pytest

from tests.helpers import enter, event, pair, result_edit
from touchmove.core.storage.open_event import OpenEvent


def test_each_key_records_saves_and_moves_on(console):
    desk = console(pair(event(22)))
    assert "1 of 11 missing" in desk.press("1 w = 5 d 0 b + - x")
    assert desk.results() == ["1-0", "1-0", "1/2", "1/2", "1/2", "0-1", "0-1", "1F-0F", "0F-1F", "0F-0F", None]


def test_it_opens_on_the_first_open_board_and_echoes_both_names(console):
    assert "Board 2: Player 06 ½-½ Player 02" in console(enter(pair(event(8)), "1-0")).press("=")


def test_2_and_3_only_show_a_hint(console):
    desk = console(pair(event(4)))
    assert "different things in different programs" in desk.press("2 3") and desk.results() == [None, None]


@pytest.mark.parametrize(
    ("layout", "keys", "expected"),
    [
        ("swiss", "1 2 3 4 7", ["1-0", "1/2", "0-1", "1F-0F", "adjourned"]),
        ("sharly", "1 2 3", ["1-0", "0-1", "1/2", None, None]),
        ("vega", "5 0 3 4 2", ["1/2", "0-1", "1F-0F", "0F-1F", "0F-0F"]),
    ],
)
def test_another_program_s_keys_are_kept_as_the_user_s_setting(console, layout, keys, expected):
    first = console(pair(event(10)))
    first.press("ctrl+p")
    first.type("result keys", layout)
    desk = console(pair(event(10)))
    desk.press(keys)
    assert desk.results() == expected


def test_overwriting_asks_first(console):
    desk = console(enter(pair(event(2)), "1-0"))
    assert "Change it to 0-1?" in desk.press("f4 0")
    desk.press("n")
    assert desk.results() == ["1-0"]
    desk.press("0 y")
    assert desk.results() == ["0-1"]


def test_keys_typed_ahead_never_answer_a_question(console):
    desk = console(enter(pair(event(6)), "1-0"))
    assert "The other keys typed did nothing" in desk.press("up 0 / r y a n enter 1", hurried=True)
    assert desk.results() == ["1-0", None, None]


def test_clear_undo_and_redo_say_what_they_did(console):
    desk = console(pair(event(6)))
    assert "Undone: Board 2: Player 05 0-1 Player 02" in desk.press("1 0 u")
    desk.press("=")
    assert desk.results() == ["1-0", "1/2", None]
    assert "Redone: Board 2" in desk.press("u U")
    desk.press("home backspace")
    assert desk.results() == [None, "1/2", None]


def test_find_by_board_number_or_name(console):
    tournament = pair(event(40))
    desk = console(tournament.with_players({"p9": tournament.players["p9"]._replace(name="Ünal, Deniz")}))
    for wanted in "12", "#25", "deniz UNAL":
        desk.press("/")
        desk.type(wanted)
        desk.press("1")
    assert [board for board, result in enumerate(desk.results(), 1) if result] == [5, 9, 12]


def test_after_a_find_that_fails_no_key_lands_on_a_board(console):
    desk = console(pair(event(8)))
    assert "matches" in desk.press("/ 9 9 enter 1 / 2 enter 0 enter") and desk.results() == [None] * 4


def test_the_other_results(console):
    desk = console(pair(event(10)))
    desk.press("o h o H o z o a o s o w")
    assert desk.results() == ["1/2-0", "0-1/2", "0-0", "adjourned", "1-0"]
    assert desk.saved.game(1, 5)[1:6] == ("p10", "p5", "1-0", True, True)


def test_the_view_of_missing_results(console):
    desk = console(pair(event(6)))
    screen = desk.press("down 1 v")
    assert "Player 01" in screen and "Player 02" not in screen
    OpenEvent(desk.path).apply(result_edit(1, "0-1"))
    desk.poll()
    assert "Board 1 has Player 01 0-1" in desk.press("1")


def test_the_second_pass_stops_at_a_mismatch(console):
    desk = console(enter(pair(event(6)), "1-0", "1/2", "0-1"))
    assert "0-1" not in desk.press("f4 s")
    assert "Board 2 has Player 05 ½-½ Player 02" in desk.press("1 1")
    assert "second pass is complete" in desk.press("y 0") and desk.results() == ["1-0", "1-0", "0-1"]


def test_somebody_else_s_result_appears_and_the_cursor_stays(console):
    desk = console(pair(event(8)))
    desk.press("down down")
    OpenEvent(desk.path).apply(result_edit(1, "0-1"))
    assert "3 of 4 missing" in desk.poll()
    desk.press("=")
    assert desk.results() == ["0-1", None, "1/2", None]


def test_a_file_that_cannot_be_saved_shows_at_once(console):
    desk = console(pair(event(4)))
    desk.path.chmod(0o444)
    screen = desk.press("1")
    assert "NOT SAVED" in screen and "read-only" in screen and "Quit all the same?" in desk.press("q")
    desk.path.chmod(0o644)
    assert desk.poll() and "saved" in desk.press("n").splitlines()[0] and desk.results()[0] == "1-0"


def test_a_level_match_shows_its_play_off_and_what_a_draw_means(console):
    assert "Player 01 has White. White must win; a draw sends Black" in console(pair(event(2, "knockout"))).press("=")
