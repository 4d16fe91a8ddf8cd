import json
import subprocess
import sys
from pathlib import Path

import pytest

from tests.core.formats.test_trf import REPORT
from tests.helpers import event, loaded, pair, play, saved
from touchmove.tui.cli.arguments import COMMANDS


@pytest.fixture
def created(run):
    Path("list.csv").write_text("Name,Rating\nAnn,1900\nBob,1800\nCy,1700\n")
    assert run("new", "event.toml", "--players", "list.csv", "--tiebreaks", "bh")[0] == 0
    assert run("set", "event.toml", "first-colour=white")[0] == 0
    return Path("event.toml")


def test_a_swiss_from_start_to_finish(run, created):
    def data(*arguments):
        return json.loads(run(*arguments, "--format", "json")[1])

    assert [row["name"] for row in data("standings", created)] == ["Ann", "Bob", "Cy"]
    assert data("pair", created) == [
        {"board": 1, "white": 1, "black": 2, "result": None},
        {"board": 2, "white": 3, "black": None, "result": None},
    ]
    for command in ("result", created, 1, "1/2"), ("pair", created), ("result", created, 1, "0-1"), ("check", created):
        assert run(*command)[0] == 0
    assert data("pairings", created, "--round", 1)[0]["result"] == "1/2"
    assert data("standings", created)[0] == {
        "rank": 1,
        "number": 1,
        "name": "Ann",
        "points": 1.5,
        "tiebreaks": {"BH": 2.5},
    }
    assert run("pair", created)[::2] == (1, "touchmove: event.toml: nothing is left to pair: round 2 is the last\n")


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("pair event.toml", "round 1 has 1 result missing: board 2"),
        ("result event.toml 2 1-1", "'1-1' is not a result"),
        ("result event.toml 9 1-0", "no game on board 9"),
        ("result event.toml 2 1-0 --round 0", "there is no round 0"),
        ("result event.toml 1 0-1", "add --yes"),
        ("standings event.toml --tiebreaks BH,XX", "'XX' is not a tie-break"),
        ("standings event.toml --round 7", "no standings after round 7"),
        ("standings missing.toml", "missing.toml: No such file"),
        ("standings .", "Is a directory"),
        ("explain event.toml player", "fits several players"),
        ("new event.toml", "exists already"),
        ("new other.toml --rounds 100", "from 1 to 99"),
        ("new other.toml --system knockout --rounds 3", "follows from the field"),
        ("simulate -o event.toml", "exists already"),
        ("simulate -o other.toml --players 10000", "from 2 to 9999"),
        ("import event.toml -o other.toml", "not a FIDE report"),
        ("export event.toml --to csv -o event.toml", "never takes the place"),
        ("set event.toml rounds=9", "fixed once round 1"),
        ("pare event.toml", "did you mean pair?"),
        ("pairings", "required: FILE"),
        ("event.toml", "needs a terminal"),
    ],
)
def test_bad_input_gets_one_message_and_changes_nothing(run, arguments, message):
    path = saved(pair(event(4)), Path("event.toml"))
    run("result", path, 1, "1-0")
    before = path.read_bytes()
    status, out, error = run(*arguments.split())
    assert (status, out, error.count("touchmove: ")) == (2, "", 1) and message in error
    assert path.read_bytes() == before and list(Path().iterdir()) == [path]


def test_a_result_needs_its_round_once_a_round_robin_has_run_ahead(run):
    path = saved(play(event(4, "round-robin"), 1), Path("event.toml"))
    assert run("result", path, 1, "1-0", "--round", 2)[0] == 0
    before = path.read_bytes()
    status, _, error = run("result", path, 2, "1-0")
    assert (status, path.read_bytes()) == (2, before) and "round 2 has results; say which with --round" in error
    assert run("result", path, 2, "1-0", "--round", 2)[0] == 0 and not loaded(path).round(2).open_games


def test_a_report_is_paired_in_javafo_s_format_and_left_alone(run):
    Path("event.trf").write_text(REPORT)
    assert run("pair", "event.trf") == (0, "4\n1 2\n4 3\n6 7\n5 0\n", "")
    assert run("result", "event.trf", 1, "1-0")[0] == 2 and Path("event.trf").read_text() == REPORT


def test_no_legal_pairing_is_a_no_until_the_arbiter_bends(run):
    path = saved(play(event(4, round_count=4), 3), Path("event.toml"))
    assert run("pair", path)[0] == 1 and loaded(path).current == 3
    assert run("pair", path, "--bend")[0] == 0 and loaded(path).current == 4


def test_check_reports_a_wrong_pairing_and_a_wrong_rank(run):
    Path("event.trf").write_text(REPORT.replace("152 W", "152 B\n212 PTS,RTNG,TPN"))
    status, out, _ = run("check", "event.trf")
    assert status == 1
    assert "round 1: the file has 1-4 5-2 3-6; the Dutch system gives 4-1 2-5 6-3" in out
    assert "rank: the file has Gray, Una at 3; its tie-breaks give 6" in out


@pytest.mark.parametrize("suffix", [".toml", ".trf"])
def test_simulate_repeats_for_a_seed(run, suffix):
    for name in "ab":
        assert run("simulate", "-o", name + suffix, "--players", 15, "--rounds", 5, "--seed", 7)[0] == 0
    assert Path("a" + suffix).read_bytes() == Path("b" + suffix).read_bytes() and run("check", "a" + suffix)[0] == 0


def test_the_site_follows_each_change(run, created):
    run("set", created, "site=pages")
    run("pair", created)
    run("result", created, 1, "0-1")
    assert ">0-1<" in Path("pages/index.html").read_text("utf-8")


def test_another_program_s_report_is_not_replaced_unasked(run, created):
    Path("event.trf").write_text(REPORT)
    export = "export", created, "--to", "trf", "-o", "event.trf"
    assert [run(*export)[0], run(*export, "--yes")[0], run(*export)[0]] == [2, 0, 0]


@pytest.mark.parametrize("command", COMMANDS)
def test_each_command_s_help_has_an_example(run, command):
    assert f"example:\n  touchmove {command}" in run(command, "--help")[1]


def test_the_core_and_the_commands_import_no_textual():
    code = """
import importlib, pkgutil, sys, touchmove.core, touchmove.tui.cli
for package in touchmove.core, touchmove.tui.cli:
    for module in pkgutil.walk_packages(package.__path__, package.__name__ + "."):
        importlib.import_module(module.name)
print([name for name in sys.modules if name.startswith("textual")])"""
    assert subprocess.run([sys.executable, "-c", code], capture_output=True, text=True).stdout == "[]\n"
