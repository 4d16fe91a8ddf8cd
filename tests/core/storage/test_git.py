import subprocess

import pytest

from tests.helpers import enter, event, loaded, pair, play, saved
from touchmove.core.numbering import numbers
from touchmove.core.storage.git import commit
from touchmove.core.storage.versions import told, versions


def git(*arguments, check=True):
    done = subprocess.run(["git", *arguments], capture_output=True, text=True, check=check)
    return done.stdout + done.stderr


@pytest.fixture
def merged(run, tmp_path):
    """Start from a tournament, do something on each of two branches, and merge them."""

    def merged(start, ours, theirs, name="event.toml"):
        path = tmp_path / name
        git("init", "-b", "main")
        assert run("git-setup")[0] == 0
        path.write_text(start) if isinstance(start, str) else saved(start, path)
        git("add", ".")
        git("commit", "-m", "Start")
        for checkout, steps in (["-b", "other"], theirs), (["main"], ours):
            git("checkout", *checkout)
            for step in steps:
                if callable(step):
                    path.write_text(step(path.read_text()))
                else:
                    assert run(step[0], path, *step[1:])[0] == 0
            git("commit", "-am", "Work")
        return git("merge", "other", check=False), path

    return merged


def test_neighbouring_boards_and_comments_merge(merged):
    def note(text):
        return text.replace('"0-1" },', '"0-1" },  # on time')

    said, path = merged(pair(event(8)), [("result", 1, "1-0")], [("result", 2, "0-1"), note])
    assert "CONFLICT" not in said and "# on time" in path.read_text()
    assert [game.result for game in loaded(path).round(1).games] == ["1-0", "0-1", None, None]


@pytest.mark.parametrize("start", [event(4), play(event(4, round_count=3), 1)], ids=["before", "late"])
def test_each_side_adds_a_player_even_under_the_same_key(merged, start):
    said, path = merged(start, [("add", "Silva, Rita 2600")], [("add", "Silva, Rui 2475")])
    assert "CONFLICT" not in said
    assert list(numbers(loaded(path))) == ["silva-r", "p1", "p2", "silva-rui", "p3", "p4"]


def test_both_sides_pair_the_same_round_and_enter_different_boards(merged):
    said, path = merged(event(4), [("pair",), ("result", 1, "1-0")], [("pair",), ("result", 2, "0-1")])
    assert "CONFLICT" not in said and loaded(path) == enter(pair(event(4)), "1-0", "0-1")


def test_a_knockout_s_halves_merge_with_their_play_offs(merged):
    _, path = merged(pair(event(4, "knockout")), [("result", 1, "1/2"), ("result", 3, "0-1")], [("result", 2, "1/2")])
    assert [game.result for game in loaded(path).round(1).games] == ["1/2", "1/2", "0-1", None]


def test_a_true_conflict_is_named_and_marked_alone(merged):
    said, path = merged(
        pair(event(8)), [("result", 1, "1-0"), ("result", 2, "1/2")], [("result", 1, "0-1"), ("result", 3, "1/2")]
    )
    assert "Round 1, board 1: Player 01 1-0 Player 05 on one side, Player 01 0-1 Player 05 on the other" in said
    text = path.read_text()
    assert "CONFLICT" in said and text.count("<<<<<<<") == 1 and text.count('"1/2"') == 2


def test_another_toml_file_merges_as_git_would(merged):
    said, path = merged(
        "a = 1\n\n\nb = 1\n",
        [lambda t: t.replace("a = 1", "a = 2")],
        [lambda t: t.replace("b = 1", "b = 2")],
        "other.toml",
    )
    assert "CONFLICT" not in said and path.read_text() == "a = 2\n\n\nb = 2\n"


def test_commits_hold_this_file_alone_and_say_what_happened(run, tmp_path):
    git("init")
    path = saved(event(4, auto_commit=True), tmp_path / "event.toml")
    (tmp_path / "notes.txt").write_text("private")
    git("add", "notes.txt")
    assert commit(path) == "Test: 4 players"
    for command in ("pair", path), ("result", path, 1, "1-0"), ("result", path, 2, "1-0"):
        run(*command)
    assert git("log", "--format=%s").splitlines() == ["Round 1: results complete", "Round 1 paired", "Test: 4 players"]
    assert git("status", "--porcelain") == "A  notes.txt\n"
    run("player", path, "1", "withdraw")
    git("commit", "-m", "wip", "event.toml")
    assert [told(path, version) for version in versions(path) if version.what == "wip"] == ["Player 01 withdrawn"]


def test_git_is_optional(run, tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", "")
    status, _, error = run("pair", path := saved(event(4, auto_commit=True), tmp_path / "event.toml"))
    assert (status, loaded(path).current) == (0, 1) and "git is not installed" in error
