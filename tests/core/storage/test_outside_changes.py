"""Editors, stuck locks, and what the system does to a save."""

import os
import sys
import time
from functools import partial

import pytest

from tests.desk_actions import agreeing
from tests.helpers import enter, event, loaded, pair, propose, result_edit, saved
from touchmove.core.edits import attendance, entries, rounds
from touchmove.core.model.errors import Refused
from touchmove.core.model.records import Player
from touchmove.core.storage.disk import locked, replace_file
from touchmove.core.storage.open_event import OpenEvent
from touchmove.core.storage.restore_points import restore_points
from touchmove.core.storage.unsaved import left_behind


@pytest.fixture
def desk(tmp_path):
    return OpenEvent(saved(pair(event(8)), tmp_path / "event.toml"), in_console=True)


def results(path):
    return [game.result for game in loaded(path).round(1).games]


def test_all_that_a_stale_buffer_takes_away_is_kept_and_put_back_and_its_own_edit_stays(desk):
    buffer = desk.path.read_text()
    for board in 1, 2, 3, 4:
        desk.apply(result_edit(board, "1-0"))
    desk.apply(partial(entries.correct_players, changes={"p1": {"rating": 2600}}, summary="Rating"))
    desk.apply(partial(entries.add_player, player=Player("Late")))
    desk.apply(partial(attendance.withdraw, keys=["p8"]))
    desk.apply(partial(rounds.publish, proposal=propose(desk.tournament)))
    whole = desk.tournament
    desk.path.write_text(buffer.replace("Player 02", "Player Two"))
    desk.refresh()
    assert desk.taken_away.startswith("Round 2: paired; Round 1: 4 results")
    assert loaded(restore_points(desk.path)[0].source) == whole
    desk.apply(desk.put_back)
    back = loaded(desk.path)
    assert back._replace(log=back.log[:-1]) == whole.with_players(
        {"p2": whole.players["p2"]._replace(name="Player Two")}
    )
    assert not desk.taken_away


def test_putting_back_leaves_what_has_been_entered_since(desk):
    buffer = desk.path.read_text()
    desk.apply(result_edit(1, "1-0"))
    desk.apply(result_edit(2, "1-0"))
    desk.path.write_text(buffer)
    desk.apply(result_edit(2, "0-1"))
    assert desk.taken_away == "Round 1, board 1: Player 01 1-0 Player 05"
    desk.apply(desk.put_back)
    assert results(desk.path) == ["1-0", "0-1", None, None]


def test_a_rule_broken_by_an_editor_can_be_put_back(desk):
    desk.path.write_text(desk.path.read_text().replace('"white"', '"black"'))
    desk.refresh()
    assert desk.taken_away == "First colour: White"


def test_a_colleague_s_logged_correction_is_kept_but_is_no_loss(desk):
    desk.apply(result_edit(1, "1-0"))
    agreeing(OpenEvent(desk.path), result_edit(1, "0-1"))
    desk.refresh()
    assert not desk.taken_away and results(restore_points(desk.path)[0].source)[0] == "1-0"


def test_clearing_a_board_that_was_filled_unseen_is_refused(desk):
    seen = desk.tournament.game(1, 1)
    OpenEvent(desk.path).apply(result_edit(1, "0-1"))
    with pytest.raises(Refused, match="just been entered elsewhere"):
        desk.apply(partial(result_edit(1, "1-0"), result=None, seen=seen))


def test_behind_a_stuck_lock_results_are_held_and_outlive_the_console(desk):
    with locked(desk.path):
        for board in 1, 2, 3:
            desk.apply(result_edit(board, "1/2"))
        assert "keeps the folder locked" in desk.trouble and results(desk.path) == [None] * 4
    OpenEvent(desk.path).apply(result_edit(4, "1-0"))
    again = OpenEvent(desk.path, in_console=True)
    again.recover(*left_behind(desk.path))
    assert results(desk.path) == ["1/2", "1/2", "1/2", "1-0"] and not left_behind(desk.path)


def test_nothing_is_offered_once_it_has_been_saved(desk):
    with locked(desk.path):
        desk.apply(result_edit(1, "1/2"))
    desk.refresh()
    assert results(desk.path)[0] == "1/2" and not left_behind(desk.path)


def test_unsaved_results_that_clash_with_the_file_are_still_offered_until_settled(desk):
    with locked(desk.path):
        desk.apply(result_edit(1, "1/2"))
    saved(enter(desk.file.saved.tournament, "0-1"), desk.path)
    again = OpenEvent(desk.path, in_console=True)
    again.recover(*left_behind(desk.path))
    assert "Round 1, board 1" in again.trouble and len(left_behind(desk.path)) == 1


def test_a_refused_edit_does_not_leave_an_unsaved_one_looking_saved(desk):
    with locked(desk.path):
        desk.apply(result_edit(1, "1/2"))
    with pytest.raises(Refused):
        desk.apply(result_edit(9, "1/2"))
    assert results(desk.path)[0] == "1/2"


def test_on_windows_a_save_waits_for_a_reader_to_let_go(tmp_path, monkeypatch):
    replace, denials = os.replace, [PermissionError(13, "Access is denied")] * 3

    def while_open(*paths):
        if denials:
            raise denials.pop()
        replace(*paths)

    monkeypatch.setattr(os, "replace", while_open)
    monkeypatch.setattr(sys, "platform", "win32")
    monkeypatch.setattr(time, "sleep", lambda _: None)
    replace_file(tmp_path / "event.toml", b"new")
    assert (tmp_path / "event.toml").read_bytes() == b"new"


def test_on_macos_the_drive_s_own_cache_is_flushed(tmp_path, monkeypatch):
    fcntl, asked = pytest.importorskip("fcntl"), []
    monkeypatch.setattr(fcntl, "F_FULLFSYNC", 51, raising=False)
    monkeypatch.setattr(fcntl, "fcntl", lambda _, request: asked.append(request))
    monkeypatch.setattr(sys, "platform", "darwin")
    replace_file(tmp_path / "event.toml", b"new")
    assert asked == [51, 51]  # the file, then its folder
