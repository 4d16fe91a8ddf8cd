import pytest

from tests.helpers import event, pair, play
from touchmove.core.edits.settings import EVERY_SETTING
from touchmove.core.reports.catalogue import REPORTS
from touchmove.tui.app import Touchmove
from touchmove.tui.bindings import declared
from touchmove.tui.key_list import PLACES
from touchmove.tui.vocabulary import WORDS

FIRST_FOUND = {
    "drop out": "Withdraw the player",
    "disqualify": "Expel the player",
    "latecomer": "Add players",
    "absent": "Book or cancel a half-point",
    "walkover": "White wins by forfeit",
    "manual pairing": "Change this round's pairing by hand",
    "wall chart": "Show: Crosstable",
    "siblings": "Setting: Kept apart",
    "excel": "Import a list",
    "backup": "Commit this file",
    "slips": "Print: Result slips",
    "buchholz": "Reorder the tie-breaks",
    "exit": "Quit",
}


def test_an_arbiter_s_word_finds_the_action_from_any_screen(console):
    desk = console(play(event(8), 1))
    for word, action in FIRST_FOUND.items():
        screen = desk.press(" ".join(["ctrl+p", *(letter.replace(" ", "space") for letter in word)]), hurried=True)
        assert action in screen.splitlines()[5], word


def test_every_word_belongs_to_something():
    names = {binding.id or binding.action for place in [Touchmove, *PLACES] for binding in declared(place)}
    assert WORDS.keys() - names - EVERY_SETTING.keys() - REPORTS.keys() == set()


def test_the_palette_keeps_its_place_in_a_burst(console):
    desk = console(pair(event(8, round_count=3)))
    desk.press("1 ctrl+p d r o p space o u t enter f4 0", hurried=True)
    assert desk.saved.players["p1"].withdrawn_from == 2 and desk.results()[:2] == ["1-0", "0-1"]


@pytest.mark.parametrize(("typed", "said"), [("walkover", "Put the cursor on the board"), ("zzz", "Nothing here fits")])
def test_it_enters_no_result_that_the_arbiter_cannot_see(console, typed, said):
    desk = console(pair(event(4)))
    desk.press("f5 ctrl+p")
    assert said in desk.type(typed) and desk.results() == [None, None]
