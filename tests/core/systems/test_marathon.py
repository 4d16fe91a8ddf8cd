from itertools import combinations, pairwise

import pytest

from tests.helpers import boards, do, enter, event, finish_round, loaded, pair, play, ranks, saved, values
from touchmove.core.edits import rounds
from touchmove.core.model.errors import Refused
from touchmove.core.pairing.carousel import carousel


def seats(fixtures):
    """Side A has White on the odd boards."""
    pairs = enumerate(fixtures[0], 1)
    return {key: (side, board) for board, pair in pairs for key, side in zip(pair, "AB" if board % 2 else "BA")}


@pytest.mark.parametrize("size", [*range(2, 14), 40, 79, 80])
def test_all_meet_once_and_the_colours_are_level(size):
    pairs = [pair for fixtures in carousel(range(size)) for pair in fixtures[0]]
    assert sorted(map(sorted, pairs)) == sorted(map(list, combinations(range(size), 2)))
    for key in range(size):
        assert abs(sum((white == key) - (black == key) for white, black in pairs)) == 1 - size % 2


@pytest.mark.parametrize("size", [5, 8, 41])
def test_everybody_moves_one_seat_a_round(size):
    last = (size - 1) // 2  # the seat past it is the bye, or faces the one who stays
    for before, after in pairwise(map(seats, carousel(range(size)))):
        for key, (side, board) in before.items():
            if side == "A" and board < last:
                assert after[key] == ("A", board + 1)
            elif side == "B" and board <= last:
                assert after[key] == (("B", board - 1) if board > 1 else ("A", 1))


def test_the_first_rounds_of_five():
    tournament = play(event(5, "marathon"), 2)
    assert [boards(tournament, 1), boards(tournament, 2)] == ["1-5 4-2 3", "5-4 3-1 2"]
    assert values(tournament, "PTS") == [2, 2, 1, 1, 0]


def test_the_next_round_opens_by_itself_only_when_asked_to():
    assert enter(pair(event(4, "marathon")), "1-0", "1-0").current == 1
    tournament = enter(pair(event(4, "marathon", auto_open=True)), "1-0")
    assert (tournament.current, enter(tournament, "1-0").current) == (1, 2)
    with pytest.raises(Refused, match="open again by itself"):
        do(enter(tournament, "1-0"), rounds.unpair)
    assert ranks(finish_round(tournament)) == [1, 2, 3, 4]


def test_it_stops_after_any_round_and_goes_through_a_report(run, tmp_path):
    path = saved(played := play(event(9, "marathon"), 3), tmp_path / "event.toml")
    assert run("set", path, "round_count=3", "--yes")[0] == 0
    assert "Final" in run("standings", path)[1] and run("pair", path)[0] != 0
    run("export", path, "--to", "trf", "-o", "event.trf")
    assert run("import", "event.trf", "-o", "again.toml")[0] == 0
    again = loaded(tmp_path / "again.toml")
    assert (again.event.format, len(again.rounds)) == ("marathon", 3)
    assert values(again, "PTS") == values(played, "PTS")
    assert run("set", path, "round_count=5", "--yes")[0] == 0
    assert boards(pair(loaded(path))) == boards(pair(played))


def test_a_bye_that_passes_while_a_player_is_away_is_lost_for_good(run, tmp_path):
    path = saved(play(event(5, "marathon"), 1), tmp_path / "event.toml")
    run("player", path, "Player 02", "withdraw", "--yes")
    saved(play(loaded(path), 1), path)
    for action in [], ["player", path, "Player 02", "return"]:
        assert not action or run(*action)[0] == 0
        assert values(loaded(path), "PTS") == [2, 1, 1, 1, 0]
        run("export", path, "--to", "trf", "-o", "event.trf", "--yes")
        assert run("check", "event.trf")[0] == 0
    assert boards(pair(do(loaded(path), rounds.unpair))) == "5-4 3-1 2"


def test_where_rounds_open_by_themselves_a_result_names_its_round_and_the_end_is_one_step(run, tmp_path):
    path = saved(enter(pair(event(4, "marathon", auto_open=True)), "1-0", "1-0"), tmp_path / "event.toml")
    assert "--round" in run("result", path, 2, "0-1")[2]
    assert run("set", path, "round_count=1", "--yes")[0] == 0
    assert "Final" in run("standings", path)[1]
