"""Finding, settings by command, ASCII terminals, and a round robin that is never paired again."""

import io
import json
import sys
from pathlib import Path

import pytest
from rich.cells import cell_len

from tests.helpers import event, loaded, pair, play, result_edit, saved, with_player
from tests.tui.driver import Driver
from touchmove.core.edits.settings import settings_of
from touchmove.core.model.records import Prize
from touchmove.core.systems.registry import FORMATS
from touchmove.tui import look
from touchmove.tui.cli import main
from touchmove.tui.dialogs.settings import setting_lines


def named(*names):
    tournament = event(len(names))
    for number, name in enumerate(names, 1):
        tournament = with_player(tournament, f"p{number}", name=name)
    return tournament


def test_an_initial_finds_its_own_player(tmp_path):
    driver = Driver(named("Silva, Ana", "Silva, Luis", "Silva, Sam"), tmp_path / "event.toml")
    driver.type("/Silva, S")
    assert driver.selected == "p3"


@pytest.mark.parametrize("format", list(FORMATS))
def test_set_has_every_setting_of_the_panel(run, tmp_path, format):
    tournament = loaded(saved(event(4, format), tmp_path / "event.toml"))
    shown = [line.split()[0].replace("-", "_") for line in run("set", "event.toml")[1].splitlines()]
    assert shown == list(settings_of(tournament))
    assert set(setting_lines(tournament)) == set(shown) - {"category"}


def test_the_bye_kept_apart_categories_and_prizes_by_command(run):
    path = saved(event(5), Path("event.toml"))
    typed = "bye=0.5", "apart=1;2", "kept-apart=3 4", "rounds=4", "category=Girls: born 2017-2018, women"
    assert run("set", path, *typed, "prizes=€100 €60", "prizes=girls: 20 + Cup", "tie-breaks=BH")[0] == 0
    tournament = loaded(path)
    assert (tournament.scoring.bye, tournament.event.round_count, tournament.event.tiebreaks) == (50, 4, ("BH",))
    assert tournament.prizes == (Prize(1, 10000), Prize(2, 6000), Prize(1, 2000, "Cup", "Girls"))
    shown = [line.partition(" ")[::2] for line in run("set", path)[1].splitlines()]
    again = saved(event(5), Path("again.toml"))
    assert run("set", again, *(f"{name}={value.strip()}" for name, value in shown if value))[0] == 0
    assert loaded(again) == tournament
    assert run("set", path, "not-apart=2;1", "no-category=Girls", "prizes=")[0] == 0
    tournament = loaded(path)
    assert ([rule.players for rule in tournament.forbidden], tournament.categories) == ([("p3", "p4")], ())
    assert not tournament.prizes


@pytest.mark.parametrize(
    ("format", "typed", "message"),
    [
        ("round-robin", "bye=1", "only a Swiss"),
        ("swiss", "bye=2", "between nothing and a win"),
        ("swiss", "apart=club until round 0", "the last round must be"),
        ("swiss", "not-apart=1;2", "no rule in force"),
        ("swiss", "prizes=Girls: 5", "no category 'Girls'"),
        ("swiss", "byes=1", "did you mean bye?"),
    ],
)
def test_a_bad_setting_says_why(run, format, typed, message):
    status, _, error = run("set", saved(event(4, format), Path("event.toml")), typed)
    assert status == 2 and message in error


@pytest.fixture
def ascii_locale(monkeypatch):
    monkeypatch.setenv("LC_ALL", "C")
    look._respelled.cache_clear()
    yield
    look._respelled.cache_clear()


def test_the_console_transliterates_and_finds_by_that_spelling(ascii_locale, tmp_path):
    driver = Driver(named("李明", "Müller, Zoë", "Иванов, Иван"), tmp_path / "event.toml")
    screen = driver.type("/ivanov")
    assert screen.isascii() and all(name in screen for name in ("LiMing", "Muller, Zoe", "Ivanov, Ivan"))
    assert driver.selected == "p3"


@pytest.mark.parametrize("is_terminal", [True, False])
def test_commands_transliterate_text_on_a_terminal_only(ascii_locale, tmp_path, monkeypatch, is_terminal):
    path = saved(play(named("李明", "Иванов, Иван"), 1, lambda *_: "1/2"), tmp_path / "event.toml")

    def output(*arguments):
        stream = io.TextIOWrapper(io.BytesIO(), "ascii")
        stream.isatty = lambda: is_terminal
        with monkeypatch.context() as patch:
            patch.setattr(sys, "stdout", stream)
            assert main([arguments[0], str(path), *arguments[1:]]) == 0
        return stream.buffer.getvalue().decode()

    text = output("standings")
    assert text.isascii() == ("Ivanov, Ivan" in text) == is_terminal
    assert len({cell_len(line) for line in text.splitlines()[3:6]}) == 1
    assert ("bye 1.5" if is_terminal else "bye 1½") in output("set", "scoring=3-1-0", "bye=1.5", "--yes")
    assert json.loads(output("standings", "--format", "json"))[0]["name"] == "李明"


def test_a_round_robin_entered_without_pairing_follows_its_results(tmp_path):
    driver = Driver(pair(event(4, "round-robin")), tmp_path / "event.toml")
    assert "round 2 of 3 · 1 of 2 missing" in driver.press("f4 1 1 right 1")
    assert "→ has the next" in driver.press("1")
    assert "F5 has the final standings" in driver.press("right 1 1")
    screen = driver.press("f5")
    assert "round 3 of 3 · all results in" in screen and "final" in screen


def test_a_game_played_early_does_not_move_the_header_on(tmp_path):
    tournament = result_edit(1, "1-0", round=5)(pair(event(6, "round-robin"))).tournament
    assert "round 1 of 5 · 3 of 3 missing" in Driver(tournament, tmp_path / "event.toml").screen()
