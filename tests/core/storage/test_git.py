import subprocess
import sys

import pytest

from tests.helpers import enter, event, loaded, pair, play, saved
from tests.tui.driver import Driver
from touchmove.core.model.errors import Refused
from touchmove.core.players.numbering import numbers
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
    assert list(numbers(loaded(path))) == ["silva-rita", "p1", "p2", "silva-rui", "p3", "p4"]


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
    assert [told(path, version) for version in versions(path)[0] if version.what == "wip"] == ["Player 01 withdrawn"]


def test_git_is_optional(run, tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", "")
    status, _, error = run("pair", path := saved(event(4, auto_commit=True), tmp_path / "event.toml"))
    assert (status, loaded(path).current) == (0, 1) and "git is not installed" in error


def as_version_1_0_keyed(name):
    def add(text):
        return f'{text}\n[players.silva-a]\nname = "{name}"\n'

    return add


@pytest.mark.parametrize("legacy", [False, True], ids=["new keys", "one stored key"])
@pytest.mark.parametrize("way", ["merge", "rebase"])
def test_a_bye_booked_after_two_clones_added_similar_names_stays_with_its_player(run, tmp_path, legacy, way):
    def add(name):
        path.write_text(as_version_1_0_keyed(name)(path.read_text())) if legacy else run("add", path, name)
        git("commit", "-am", name)

    git("init", "-b", "main")
    run("git-setup")
    path = saved(event(4), tmp_path / "event.toml")
    git("add", ".")
    git("commit", "-m", "Start")
    git("branch", "other")
    add("Silva, Abel")
    git("checkout", "other")
    add("Silva, Ana")
    if way == "merge":
        git("checkout", "main")
        git("merge", "other", "--no-edit")
        git("checkout", "other")
    run("player", path, "Ana", "half-bye")
    git("commit", "-am", "Bye")
    git(way, "main")
    byes = {player.name: player.byes for player in loaded(path).players.values()}
    assert (byes["Silva, Abel"], byes["Silva, Ana"]) == ((), ((1, "H"),))


def test_a_conflict_of_a_cleared_result_and_a_pairing_has_markers(merged):
    said, path = merged(play(event(4), 1), [("result", 1, "clear")], [("pair",)])
    assert "CONFLICT" in said and "<<<<<<<" in path.read_text()


def test_a_round_paired_without_a_late_entry_is_said_and_logged(merged):
    said, path = merged(play(event(4), 1), [("add", "Late")], [("pair",)])
    assert "Round 2 was paired without this change: Late" in said and "Merged." in loaded(path).log[-1].what


def test_with_the_recorded_python_gone_both_sides_are_marked_and_the_console_merges_them(merged, monkeypatch):
    monkeypatch.setattr(sys, "executable", "/nowhere/python")
    said, path = merged(pair(event(8)), [("result", 1, "1-0")], [("result", 4, "0-1")])
    assert "git-setup again" in said and "<<<<<<<" in path.read_text() and '"0-1"' in path.read_text()
    assert "Settled" in Driver(path=path).press("S")
    assert [game.result for game in loaded(path).round(1).games] == ["1-0", None, None, "0-1"]


def test_a_driver_that_left_our_side_unmarked_is_noticed(merged):
    def failing_driver(text):
        git("config", "merge.touchmove.driver", "false")
        return text

    _, path = merged(pair(event(8)), [("result", 1, "1-0"), failing_driver], [("result", 4, "0-1")])
    desk = Driver(path=path)
    assert "Git has not finished merging" in desk.screen() and "has not merged the other side" in desk.press("g")
    assert "Committed" in desk.press("S g") and desk.results() == ["1-0", None, None, "0-1"]


@pytest.mark.parametrize("in_the_index", [True, False])
def test_conflicts_are_settled_board_by_board_and_keep_all_the_rest(merged, in_the_index):
    ours = [("result", 1, "1-0"), ("result", 2, "1-0"), ("result", 3, "1/2")]
    _, path = merged(pair(event(8)), ours, [("result", 1, "0-1"), ("result", 2, "0-1"), ("result", 4, "1/2")])
    if not in_the_index:
        git("add", path.name)
    desk, status = Driver(path=path), git("status", "--porcelain")
    assert "Git left 2 conflicts" in desk.screen()
    desk.press("g")
    assert git("status", "--porcelain") == status
    assert "Round 1, board 2" in desk.press("S k") and "Committed: Merge" in desk.press("f g")
    assert desk.results() == ["1-0", "0-1", "1/2", "1/2"] and git("status", "--porcelain") == ""
    assert len(git("log", "-1", "--format=%p").split()) == 2


def test_a_failed_commit_leaves_git_as_it_was_and_gives_git_s_cause(tmp_path, monkeypatch, run):
    git("init")
    path = saved(event(4), tmp_path / "event.toml")
    monkeypatch.setenv("GIT_AUTHOR_NAME", "")
    with pytest.raises(Refused, match="git: empty ident name"):
        commit(path)
    assert git("status", "--porcelain") == "?? event.toml\n"


def test_dubious_ownership_is_not_taken_for_no_repository(tmp_path, monkeypatch, run):
    git("init")
    path = saved(event(4), tmp_path / "event.toml")
    monkeypatch.setenv("GIT_TEST_ASSUME_DIFFERENT_OWNER", "1")
    with pytest.raises(Refused, match=r"dubious ownership.*safe\.directory"):
        commit(path)
    assert "dubious ownership" in versions(path)[1]


def test_the_history_follows_a_move_and_bears_signed_commits(tmp_path, run):
    git("init")
    commit(path := saved(event(4), tmp_path / "event.toml"))
    signature = "gpgsig -----BEGIN PGP SIGNATURE-----\n \n -----END PGP SIGNATURE-----\n\n"
    (tmp_path / ".git/signed").write_text(git("cat-file", "commit", "HEAD").replace("\n\n", f"\n{signature}", 1))
    git("reset", git("hash-object", "-t", "commit", "-w", ".git/signed").strip())
    git("config", "log.showSignature", "true")
    run("pair", path)
    commit(path)
    (tmp_path / "2027").mkdir()
    git("mv", path.name, moved := "2027/open.toml")
    run("result", moved, 1, "1-0")
    commit(path := tmp_path / moved)
    assert git("status", "--porcelain") == ""
    assert {told(path, version) for version in versions(path)[0]} == {
        "Round 1: 1 result",
        "Round 1 paired",
        "before: Round 1 paired",
        "Test: 4 players",
    }
