from functools import partial

import pytest

from tests.desk_actions import agreeing
from tests.helpers import enter, event, loaded, pair, play, propose, result_edit, saved
from touchmove.core.edits import attendance, entries, rounds
from touchmove.core.edits.event import change_setting
from touchmove.core.model.errors import Refused
from touchmove.core.model.records import Player
from touchmove.core.model.results import Outcome
from touchmove.core.storage.open_event import OpenEvent
from touchmove.core.storage.restore_points import restore_points


@pytest.fixture
def desks(tmp_path):
    def desks(tournament):
        path = saved(tournament, tmp_path / "event.toml")
        return OpenEvent(path), OpenEvent(path)

    return desks


def pairing(now):
    return rounds.publish(now, propose(now))


@pytest.mark.parametrize(
    ("start", "edit"),
    [
        (event(8), partial(attendance.book_bye, key="p1", rounds=[1], bye=Outcome.HALF_BYE)),
        (event(8, "round-robin"), partial(change_setting, name="format", value="swiss")),
        (event(8), partial(change_setting, name="fide_rated", value=True)),
        (event(8), partial(attendance.withdraw, keys=["p1"])),
        (event(8), partial(entries.add_player, player=Player("Late"))),
        (play(event(8), 1), result_edit(1, "0-1")),
    ],
    ids=["bye", "format", "rated", "withdrawal", "entry", "correction"],
)
def test_undo_refuses_what_a_round_has_since_been_paired_with(desks, start, edit):
    one, other = desks(start)
    agreeing(one, edit)
    other.apply(pairing)
    before = one.path.read_bytes()
    with pytest.raises(Refused, match="built on it"):
        one.undo()
    assert one.path.read_bytes() == before


def test_undo_does_not_flip_a_rated_result_once_the_next_round_has_ended(desks):
    one, other = desks(pair(play(event(4, fide_rated=True, round_count=3), 1)))
    agreeing(one, result_edit(1, "0-1"))
    for board in 1, 2:
        other.apply(result_edit(board, "1-0", round=2))
    with pytest.raises(Refused, match="round 2 has ended"):
        one.undo()
    assert (loaded(one.path).game(1, 1).result, len(loaded(one.path).log)) == ("0-1", 1)


@pytest.mark.parametrize(("rated", "meanwhile", "lines"), [(False, False, 0), (False, True, 2), (True, False, 2)])
def test_a_line_leaves_the_log_only_if_nothing_has_happened_since_in_an_unrated_event(desks, rated, meanwhile, lines):
    one, other = desks(enter(pair(event(4, fide_rated=rated)), "1-0"))
    agreeing(one, result_edit(1, "0-1"))
    if meanwhile:
        other.apply(result_edit(2, "1-0"))
    one.undo()
    assert (loaded(one.path).game(1, 1).result, len(loaded(one.path).log)) == ("1-0", lines)


def test_what_an_undo_takes_away_is_in_a_restore_point(desks):
    one, _ = desks(pair(event(4)))
    one.apply(result_edit(1, "0-1"))
    one.undo()
    assert loaded(restore_points(one.path)[0].source).game(1, 1).result == "0-1"


@pytest.mark.parametrize("format", ["swiss", "round-robin", "knockout"])
@pytest.mark.parametrize("by_undo", [False, True])
def test_a_withdrawn_player_is_not_paired_after_an_unpairing(desks, format, by_undo):
    one, other = desks(event(6, format))
    one.apply(pairing)
    if not by_undo:
        other.apply(result_edit(1, "1-0"))
    key = one.tournament.game(1, 1).white
    other.apply(partial(attendance.withdraw, keys=[key]))
    if by_undo and format != "swiss":  # the walkover is a result, and stands in the way
        with pytest.raises(Refused, match="built on it"):
            one.undo()
    if by_undo and format == "swiss":
        one.undo()
    else:
        agreeing(one, rounds.unpair)
    one.apply(pairing)
    assert key not in one.tournament.round(1).players
