import errno
import os
import stat
from functools import partial

import pytest

from tests.helpers import enter, event, loaded, pair, propose, result_edit, saved
from touchmove.core.edits import rounds
from touchmove.core.edits.change import Question
from touchmove.core.edits.enrolment import add_list
from touchmove.core.model.errors import Refused
from touchmove.core.model.records import Player
from touchmove.core.storage.open_event import OpenEvent
from touchmove.core.storage.restore_points import restore_points
from touchmove.core.storage.versions import restore


@pytest.fixture
def path(tmp_path):
    return saved(pair(event(8)), tmp_path / "event.toml")


def results(path):
    return [game.result for game in loaded(path).round(1).games]


def agreeing(desk, edit):
    with pytest.raises(Question) as question:
        desk.apply(edit)
    return desk.apply(edit, str(question.value))


def test_opening_changes_nothing(path):
    path.write_bytes(before := path.read_bytes().replace(b"\n", b"\r\n"))
    OpenEvent(path).refresh()
    assert (path.read_bytes(), os.listdir(path.parent)) == (before, [path.name])


def test_a_save_keeps_permissions_follows_a_link_and_leaves_nothing_behind(path):
    path.chmod(0o664)
    (link := path.with_name("link.toml")).symlink_to(path)
    OpenEvent(link).apply(result_edit(1, "1-0"))
    assert (link.is_symlink(), stat.S_IMODE(path.stat().st_mode), results(path)[0]) == (True, 0o664, "1-0")
    assert sorted(os.listdir(path.parent)) == ["event.toml", "link.toml"]


def test_different_boards_never_conflict_and_each_desk_sees_the_other(path):
    one, other = OpenEvent(path), OpenEvent(path)
    one.apply(result_edit(1, "1-0"))
    other.apply(result_edit(2, "0-1"))
    one.refresh()
    assert results(path) == ["1-0", "0-1", None, None] and one.tournament == other.tournament


def test_two_results_for_one_board_ask_and_an_answer_holds_only_for_what_was_asked(path):
    one, other = OpenEvent(path), OpenEvent(path)
    one.apply(result_edit(1, "1-0"))
    with pytest.raises(Question, match="1-0") as question:
        other.apply(result_edit(1, "0-1"))
    agreeing(one, result_edit(1, "1/2"))
    with pytest.raises(Question, match="½-½"):
        other.apply(result_edit(1, "0-1"), str(question.value))


def test_pairing_from_two_desks_gives_one_round(tmp_path):
    path = saved(event(8), tmp_path / "event.toml")
    one, other = OpenEvent(path), OpenEvent(path)
    one.apply(partial(rounds.publish, proposal=propose(one.tournament)))
    with pytest.raises(Refused, match="paired elsewhere"):
        other.apply(partial(rounds.publish, proposal=propose(other.tournament)))
    assert loaded(path).current == 1


def test_undo_takes_back_only_one_s_own_change(path):
    one, other = OpenEvent(path), OpenEvent(path)
    one.apply(result_edit(1, "1-0"))
    other.apply(result_edit(2, "0-1"))
    one.undo()
    assert results(path) == [None, "0-1", None, None]
    one.redo()
    agreeing(other, result_edit(1, "1/2"))
    with pytest.raises(Refused, match="built on it"):
        one.undo()
    assert results(path)[0] == "1/2"


def test_undo_cannot_take_a_round_or_a_result_from_under_somebody_else(tmp_path):
    path = saved(enter(pair(event(4)), "1-0"), tmp_path / "event.toml")
    one, other = OpenEvent(path), OpenEvent(path)
    one.apply(result_edit(2, "1-0"))
    other.refresh()
    other.apply(partial(rounds.publish, proposal=propose(other.tournament)))
    with pytest.raises(Refused, match="round 2 was paired with this result"):
        one.undo()
    one.apply(result_edit(1, "1-0", round=2))
    with pytest.raises(Refused, match="built on it"):
        other.undo()


def test_on_a_full_disk_the_change_is_kept_and_saved_when_it_can_be(path, monkeypatch):
    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    desk = OpenEvent(path)
    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", full)
        desk.apply(result_edit(1, "1-0"))
        assert (desk.is_saved, desk.trouble) == (False, "Cannot save: No space left on device")
        assert (results(path)[0], os.listdir(path.parent)) == (None, [path.name])
    OpenEvent(path).apply(result_edit(2, "0-1"))
    desk.refresh()
    assert (desk.is_saved, desk.trouble, results(path)[:2]) == (True, "", ["1-0", "0-1"])


def test_a_read_only_file_is_said_and_what_is_unsaved_is_rescued(path):
    desk = OpenEvent(path)
    path.chmod(0o444)
    desk.apply(result_edit(1, "1-0"))
    assert "read-only" in desk.trouble
    assert (results(path)[0], results(desk.rescue())[0]) == (None, "1-0")


@pytest.mark.parametrize("damage", ["<<<<<<< HEAD\n", "name = \n"])
def test_a_broken_file_is_named_and_never_overwritten(path, damage):
    desk, good = OpenEvent(path), path.read_text()
    path.write_text(broken := good.replace("format", damage + "format"))
    desk.apply(result_edit(1, "1-0"))
    assert "line 3" in desk.trouble and path.read_text() == broken
    path.write_text(good.replace('"Test"', '"Mended"  # by hand'))
    desk.refresh()
    assert results(path)[0] == "1-0" and '"Mended"  # by hand' in path.read_text()


@pytest.mark.parametrize(("keep_ours", "kept"), [(True, "1-0"), (False, "0-1")])
def test_an_unsaved_result_that_clashes_with_the_file_waits_for_the_arbiter(path, keep_ours, kept):
    desk = OpenEvent(path)
    path.unlink()
    desk.apply(result_edit(1, "1-0"))
    desk.apply(result_edit(2, "1/2"))
    saved(enter(pair(event(8)), "0-1"), path)
    desk.refresh()
    assert "Round 1, board 1" in desk.trouble and results(path)[0] == "0-1"
    conflict = desk.conflict()
    desk.settle(conflict, {clash.topic: not keep_ours for clash in conflict.merged().clashes})
    assert (results(path)[:2], desk.trouble) == ([kept, "1/2"], "")


def test_restore_points_come_before_an_import_a_pairing_and_an_unpairing(tmp_path):
    desk = OpenEvent(path := saved(event(3), tmp_path / "event.toml"))
    desk.apply(partial(add_list, players=[Player("New")]))
    desk.apply(partial(rounds.publish, proposal=propose(desk.tournament)))
    desk.apply(result_edit(1, "1-0"))
    agreeing(desk, rounds.unpair)
    points = restore_points(path)
    assert [point.what for point in points] == [
        "before: Round 1 unpaired, with 1 result",
        "before: Round 1 paired",
        "before: Added 1 player",
    ]
    assert tmp_path not in points[0].source.parents
    agreeing(desk, partial(restore, path=path, version=points[0]))
    assert results(path) == ["1-0", None] and len(loaded(path).log) == 2


def test_a_file_over_the_limit_is_refused_unread(tmp_path):
    with (path := tmp_path / "event.toml").open("wb") as file:
        file.truncate(4_000_000_000)
    with pytest.raises(Refused, match="larger than 64 MB"):
        OpenEvent(path)
