"""A key means what the arbiter saw. These know only the real process, its terminal and its file."""

import os
import subprocess
from contextlib import contextmanager
from random import Random

import pytest

from tests.helpers import enter, event, loaded, pair, play, saved, text_of

fcntl = pytest.importorskip("fcntl")
from tests.terminal import F2, F3, F4, F5, TOUCHMOVE, Terminal  # noqa: E402

UP, DOWN, LEFT, PAGE_DOWN, PAGE_UP, HOME, END = "\x1b[A", "\x1b[B", "\x1b[D", "\x1b[6~", "\x1b[5~", "\x1b[H", "\x1b[F"


@contextmanager
def console(tmp_path, tournament):
    path = saved(tournament, tmp_path / "event.toml")
    with Terminal(path) as terminal:
        terminal.wait_for("saved")
        terminal.path = path
        yield terminal


def elsewhere(terminal, command, *arguments):
    subprocess.run([*TOUCHMOVE, command, terminal.path, *map(str, arguments)], check=True, capture_output=True)


def results(terminal, round=1):
    return [game.result for game in loaded(terminal.path).round(round).games]


def after_reading(terminal, keys):
    terminal.rest()
    terminal.type(keys)


@pytest.mark.parametrize("redrawn", [False, True])
def test_the_cursor_stops_on_a_board_filled_elsewhere_and_the_same_result_agrees(tmp_path, redrawn):
    with console(tmp_path, pair(event(12))) as terminal:
        saved(enter(pair(event(12)), "1-0", "1/2").with_game(1, pair(event(12)).game(1, 1)), terminal.path)
        if redrawn:
            terminal.wait_for("5 of 6 missing")
        terminal.type("1=01")
        terminal.wait_for("2 of 6 missing")
        assert results(terminal) == ["1-0", "1/2", "0-1", "1-0", None, None]


def test_another_result_on_that_board_stops_the_burst(tmp_path):
    with console(tmp_path, pair(event(12))) as terminal:
        elsewhere(terminal, "result", 2, "0-1")
        terminal.type("1=01\ry")
        terminal.wait_for("did nothing")
        assert results(terminal) == ["1-0", "0-1", None, None, None, None]
        after_reading(terminal, "y")
        terminal.wait_for(lambda: results(terminal)[1] == "1/2")


@pytest.mark.parametrize("refused", ["2", "z", "p", "/99\r", "oq"])
def test_the_rest_of_a_burst_does_nothing_after_a_refused_key_and_the_notice_stays(tmp_path, refused):
    with console(tmp_path, pair(event(12))) as terminal:
        terminal.type(f"1{refused}=0\r1")
        terminal.wait_for("did nothing")
        terminal.rest()
        assert results(terminal) == ["1-0", *[None] * 5] and "did nothing" in terminal.redrawn()


@pytest.mark.parametrize("answer", ["\r", "y"])
def test_a_question_is_not_answered_unseen(tmp_path, answer):
    with console(tmp_path, enter(pair(event(4)), "0-1")) as terminal:
        terminal.type(f"{UP}1{answer}")
        terminal.wait_for("Change it to 1-0?")
        terminal.rest()
        assert results(terminal) == ["0-1", None]


@pytest.mark.parametrize("redrawn", [False, True])
@pytest.mark.parametrize("paired_again", [False, True])
def test_a_burst_for_a_round_unpaired_elsewhere_does_nothing(tmp_path, paired_again, redrawn):
    first = play(event(12, round_count=5), 1)
    with console(tmp_path, pair(first)) as terminal:
        gone = first.with_players({"p1": first.players["p1"]._replace(withdrawn_from=2)})
        saved(changed := pair(gone) if paired_again else gone, terminal.path)
        if redrawn:
            terminal.wait_for("elsewhere")
        terminal.type("0=0\r0")
        terminal.wait_for("Nothing was entered")
        terminal.rest()
        assert loaded(terminal.path) == changed
        if paired_again:
            terminal.type("0")
            terminal.wait_for(lambda: results(terminal, 2)[0] == "0-1")


def test_keys_do_nothing_behind_the_request_for_a_larger_terminal(tmp_path):
    with console(tmp_path, pair(event(4))) as terminal:
        terminal.resize(30, 8)
        terminal.wait_for("Make the terminal larger")
        terminal.type("10")
        terminal.rest()
        terminal.resize(80, 24)
        terminal.wait_for("did nothing")
        assert results(terminal) == [None, None]


def test_a_page_is_as_long_in_a_burst_as_on_the_screen(tmp_path):
    with console(tmp_path, event(60)) as terminal:
        terminal.type(f"p\r{F4}{PAGE_DOWN}1")
        terminal.wait_for("29 of 30 missing")
        assert results(terminal).index("1-0") + 1 == 20


def test_checking_in_somebody_just_checked_in_elsewhere_does_not_check_them_out(tmp_path):
    with console(tmp_path, event(4, check_in=True)) as terminal:
        elsewhere(terminal, "player", 2, "check-in")
        terminal.type("   ")
        terminal.wait_for("3 of 4 checked in")
        assert [player.checked_in for player in loaded(terminal.path).players.values()] == [True, True, True, False]


def test_one_key_puts_back_what_a_stale_buffer_took(tmp_path):
    with console(tmp_path, start := pair(event(10))) as terminal:
        terminal.type("1=01")
        terminal.wait_for("1 of 5 missing")
        terminal.path.write_text(text_of(start))
        terminal.wait_for("took away: Round 1: 4 results")
        terminal.type("B")
        terminal.wait_for("1 of 5 missing")
        assert results(terminal) == ["1-0", "1/2", "0-1", "1-0", None]


def test_a_stuck_lock_is_said_and_its_results_are_offered_after_a_hang_up(tmp_path):
    folder = os.open(tmp_path, os.O_RDONLY)
    with console(tmp_path, pair(event(60))) as terminal:
        fcntl.flock(folder, fcntl.LOCK_EX)
        terminal.type("1=0" * 8)
        terminal.wait_for("6 of 30 missing")
        terminal.wait_for(lambda: "NOT SAVED" in terminal.text and "keeps the folder locked" in terminal.text)
        terminal.hang_up()
        terminal.process.wait(30)
    os.close(folder)
    with Terminal(terminal.path) as again:
        again.wait_for("Round 1: 24 results")
        after_reading(again, "y")
        again.wait_for(lambda: results(terminal)[:25] == ["1-0", "1/2", "0-1"] * 8 + [None])


GESTURES = [
    *[[key] for key in "111==00+-xvjk"],
    *[[key] for key in (UP, DOWN, DOWN, PAGE_DOWN, PAGE_DOWN, PAGE_UP, HOME, END, F4, F4, F4, "\x7f")],
    ["/", "1", "7", "\r"],
    ["o", "a"],
    ["1", "u"],
    ["0", "u", "U", F4],
    ["[", "]"],
    [F2, PAGE_DOWN, "w", F4],
    [F2, "a", "Z", "\r", F4],
    [F2, END, UP, "b", "h", "\r", F4],
    [F3, "v", PAGE_DOWN, F4],
    [F5, PAGE_DOWN, "\r", F4],
]
# The signs of a question or a refusal.
STOPPED = "Confirm", "There is nothing", "does nothing", "cannot", "is paired in", "already entered", "no game on"


def without_times(path):
    tournament = loaded(path)
    return tournament._replace(log=[entry.what for entry in tournament.log])


def test_any_keys_give_the_same_file_in_a_burst_as_typed_slowly_up_to_the_first_stop(tmp_path, how_many):
    for seed in range(how_many(3, 100)):
        random = Random(seed)
        keys = ["p", "\r", F4, *(key for _ in range(25) for key in random.choice(GESTURES))]
        outcomes = []
        for in_a_burst in False, True:
            with console(tmp_path, event(61, round_count=5)) as terminal:
                if in_a_burst:
                    terminal.type("".join(keys))
                    terminal.rest(1)
                for key in () if in_a_burst else keys:
                    terminal.type(key)
                    terminal.rest(0.1)
                    if key == "p":
                        terminal.wait_for("Preview")
                    elif any(sign in terminal.text for sign in STOPPED):
                        break
                else:
                    terminal.rest()
                outcomes.append(without_times(terminal.path))
        assert outcomes[0] == outcomes[1], seed
