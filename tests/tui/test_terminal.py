"""Bursts, dropped links and kills, with the real process on a pseudo-terminal."""

import os
import re
import signal
import sys
import time
from contextlib import ExitStack
from random import Random

import pytest

from tests.helpers import SAMPLES, event, loaded, pair, saved

termios = pytest.importorskip("termios")
from tests.terminal import F2, F3, F4, F5, Terminal  # noqa: E402

KEYS = {"1": "1-0", "=": "1/2", "0": "0-1", "+": "1F-0F", "b": "0-1"}


def results(path):
    return [game.result for game in loaded(path).rounds[-1].games]


def test_200_keys_at_once_across_screens_prompts_and_a_pairing(tmp_path):
    path, random = saved(event(80), tmp_path / "event.toml"), Random(1)
    expected, keys = {}, ["p", "\r", F4]
    for board in random.sample(range(1, 41), 40):
        key = random.choice(list(KEYS))
        expected[board] = KEYS[key]
        detour = random.choice([[], [F5, F4], [F2, "/", "1", "\r", F4], ["[", "]"], [F3, "v", "]"]])
        keys += [*detour, "/", *random.choice([str(board), f"#{board}", f"player {board:02}"]), "\r", key]
    assert len(keys) > 200
    with Terminal(path) as terminal:
        terminal.wait_for("not started")
        terminal.type("".join(keys) + "q")
        terminal.wait_for(lambda: terminal.process.poll() == 0)
    assert dict(enumerate(results(path), 1)) == expected


def test_after_a_hang_up_it_exits_and_reopens_on_the_first_open_board(tmp_path):
    path = saved(pair(event(8)), tmp_path / "event.toml")
    with Terminal(path) as terminal:
        terminal.wait_for("4 of 4 missing")
        terminal.type("10")
        terminal.wait_for("2 of 4 missing")
        terminal.hang_up()
        assert terminal.process.wait(30) is not None
    with Terminal(path) as terminal:
        terminal.wait_for("2 of 4 missing")
        terminal.type("=")
        terminal.wait_for("1 of 4 missing")
    assert results(path) == ["1-0", "0-1", "1/2", None]


def test_a_kill_at_any_moment_loses_no_acknowledged_result(tmp_path, how_many):
    start = pair(event(300))
    for seed in range(how_many(5, 500)):
        path, random = saved(start, tmp_path / "event.toml"), Random(seed)
        with Terminal(path) as terminal:
            terminal.wait_for("150 of 150 missing")
            deadline = time.monotonic() + random.uniform(0.01, 0.2)
            for _ in range(30):
                os.write(terminal.master, b"1=0")
                time.sleep(random.uniform(0, 0.015))
                terminal.read(0)
                if time.monotonic() > deadline:
                    break
            terminal.process.send_signal(signal.SIGKILL)
            while terminal.read(0.2):
                pass
        acknowledged = 150 - min(map(int, re.findall(r"(\d+) of 150 missing", terminal.text)))
        kept = list(filter(None, results(path)))
        assert len(kept) >= acknowledged and kept == (["1-0", "1/2", "0-1"] * 30)[: len(kept)], seed


def test_four_consoles_enter_one_round_and_each_sees_the_others(tmp_path, how_many):
    boards = how_many(60, 500)
    path = saved(pair(event(2 * boards)), tmp_path / "event.toml")
    with ExitStack() as stack:
        terminals = [stack.enter_context(Terminal(path)) for _ in range(4)]
        for terminal in terminals:
            terminal.wait_for("missing")
        for first, (terminal, key) in enumerate(zip(terminals, KEYS), 1):
            terminal.type("".join(f"/{board}\r{key}" for board in range(first, boards + 1, 4)))
        for terminal in terminals:
            terminal.wait_for(
                lambda own=terminal: all(t.read(0) or 1 for t in terminals) and "all results in" in own.text, 300
            )
    assert results(path) == list(KEYS.values())[:4] * (boards // 4)


@pytest.mark.parametrize(
    ("environment", "absent"),
    [
        ({"LC_ALL": "", "LANG": "C"}, rb"[\x80-\xff]"),
        ({"NO_COLOR": "1"}, rb"[\[;](38|48|3[1-6]|4[1-6])(;[0-9]+)*m"),
        ({"TERM": "linux", "COLORTERM": ""}, rb"38;[25];"),
    ],
    ids=["ascii", "no colour", "linux"],
)
def test_plain_terminals_and_resizing(tmp_path, environment, absent):
    (path := tmp_path / "event.toml").write_bytes((SAMPLES / "harbour-open.toml").read_bytes())
    with Terminal(path, **environment) as terminal:
        terminal.wait_for("3 of 11 missing")
        terminal.type(F5 + "t")
        terminal.wait_for("what if")
        terminal.resize(160, 50)
        terminal.wait_for("Direct encounter")
        assert not re.search(absent, terminal.raw)


@pytest.mark.skipif(sys.platform != "linux", reason="it reaches the terminal through /proc")
def test_a_terminal_that_has_stopped_reading_does_not_stop_the_saving(tmp_path):
    path = saved(pair(event(300)), tmp_path / "event.toml")
    with Terminal(path, size=(200, 60)) as terminal:
        terminal.wait_for("150 of 150 missing")
        termios.tcflow(slave := os.open(f"/proc/{terminal.process.pid}/fd/0", os.O_RDWR | os.O_NOCTTY), termios.TCOOFF)
        os.close(slave)
        for _ in range(150):
            os.write(terminal.master, b"1")
            time.sleep(0.02)  # so that each is painted
        terminal.wait_for(lambda: None not in results(path))
        assert "all results in" not in terminal.text
        terminal.hang_up()
        assert terminal.process.wait(30) is not None


@pytest.mark.parametrize(
    ("broken", "said"),
    [("screens.results.Results.action_second_pass", "TypeError"), ("widgets.footer.Footer.render_line", "")],
    ids=["in an action", "in Textual's hands"],
)
def test_a_fault_shows_no_traceback(tmp_path, monkeypatch, broken, said):
    module, kind, method = broken.rsplit(".", 2)
    code = f"from touchmove.tui import cli; from touchmove.tui.{module} import {kind}\n"
    code += f"{kind}.{method} = lambda: None; raise SystemExit(cli.main())"
    monkeypatch.setattr("tests.terminal.TOUCHMOVE", [sys.executable, "-c", code])
    with Terminal(saved(pair(event(4)), tmp_path / "event.toml")) as terminal:
        if said:
            terminal.wait_for("missing")
            terminal.type("s")
        terminal.wait_for("the file is as it was last saved")
        terminal.rest()
        assert terminal.process.wait(30) == 2 and said in terminal.text and "Traceback" not in terminal.text


def test_resizing_while_keys_come_in_does_no_harm(tmp_path):
    path, random = saved(pair(event(120)), tmp_path / "event.toml"), Random(3)
    with Terminal(path) as terminal:
        terminal.wait_for("60 of 60 missing")
        for _ in range(60):
            os.write(terminal.master, random.choice([b"1", b"oz"]))
            terminal.resize(random.randint(80, 170), random.randint(24, 50))
            terminal.read(random.uniform(0, 0.03))
        terminal.wait_for(lambda: None not in results(path))
        terminal.rest()
        assert "all results in" in terminal.redrawn()


def test_it_runs_under_textual_s_development_tools(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("tests.terminal.TOUCHMOVE", [sys.executable, "-m", "textual_dev", "run", "--dev"])
    path = os.pathsep.join([os.path.dirname(sys.executable), os.environ["PATH"]])  # it looks for Python there
    with Terminal("touchmove.tui.app:Touchmove", PATH=path) as terminal:
        terminal.wait_for("New tournament")
        terminal.type("d\r")
        terminal.wait_for("3 of 11 missing")
