import pytest

from tests.helpers import event, pair
from touchmove.core.storage import home


def with_keys(console, text):
    home.keymap_path().write_bytes(text.encode() if isinstance(text, str) else text)
    return console(pair(event(8)))


@pytest.mark.parametrize(
    "text",
    ['draw = "z F7"', 'Draw = ["z", "f7"]\r\n', '\ufeff# mine\n\ndraw = "z, f7"', "draw = 'z,f7'"],
)
def test_own_keys_act_and_are_shown(console, text):
    desk = with_keys(console, text)
    assert "z Draw" in desk.screen() and "z F7" in desk.press("z f7 ?")
    assert "does nothing here" in desk.press("escape =") and desk.results() == ["1/2", "1/2", None, None]


def test_keys_can_be_swapped_and_given_to_what_had_none(console):
    desk = with_keys(console, 'white-wins = 0\nblack_wins = "1"\nadjourned = "a"\nstandings = "f9"')
    assert "[F9 Standings]" in desk.press("0 1 a f9") and desk.results() == ["1-0", "0-1", "adjourned", None]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ('drow = "r"', "did you mean draw?"),
        ('draw = "ctrl+banana"', "there is no key 'ctrl+banana'"),
        ('draw = ""', "needs one or more keys"),
        ("draw = true", "needs one or more keys"),
        ('draw = "1"', "1 would be both white_wins and draw"),
        ('draw = "j"', "j would be both draw and down"),
        ('undo = "w"', "w would be both"),
        ('setup = "enter"', "Enter would be both"),
        ('draw = "r"\nDRAW = "t"', "draw is given twice"),
        ("draw = r", "line 1"),
        ('draw = "r"'.encode("utf-16"), "not TOML in UTF-8"),
    ],
)
def test_a_faulty_file_says_why_and_moves_no_key(console, text, message):
    desk = with_keys(console, text)
    said = " ".join(desk.screen().split())
    assert message in said and "The usual keys apply" in said
    desk.press("= 1")
    assert desk.results()[:2] == ["1/2", "1-0"]
