from random import Random

import pytest

from tests.helpers import boards, change, do, enter, event, finish_round, pair, play, round_count, table, values
from touchmove.core.edits import attendance, entries, results
from touchmove.core.formats.trf.reader import read_trf
from touchmove.core.formats.trf.writer import write_trf
from touchmove.core.model.errors import NoAnswer, Refused
from touchmove.core.model.event import Playoff
from touchmove.core.model.results import Result
from touchmove.core.pairing.knockout import bracket
from touchmove.core.standings.ranks import standings
from touchmove.core.standings.rating_change import estimates
from touchmove.core.systems.stages import stage_name


def knockout(size, **settings):
    return pair(event(size, "knockout", **settings))


def winner(tournament, stage=1, match=0):
    return bracket(tournament)[stage - 1][match].winner


def runs(tournament):
    return [(row["rank"], row["run"]) for row in table(tournament)]


def test_seeds_1_and_2_can_meet_only_in_the_final():
    assert boards(knockout(8)) == "1-8 4-5 2-7 3-6"
    assert boards(play(event(16, "knockout"), 4)) == "1-2"


def test_stages_are_named_from_the_field():
    names = [stage_name(stage, round_count(event(20, "knockout"))) for stage in range(1, 6)]
    assert names == ["round of 32", "round of 16", "quarter-finals", "semi-finals", "final"]


def test_the_top_seeds_pass_the_first_stage():
    assert boards(knockout(5)) == "4-5 1 2 3"


def test_a_mini_match_has_one_game_with_each_colour():
    assert boards(knockout(2, match_games=2)) == "1-2 2-1"


@pytest.mark.parametrize(("result", "through"), [("1-0", "p1"), ("1/2", "p2"), ("0-1", "p2"), ("1F-0F", "p1")])
def test_in_armageddon_white_must_win(result, through):
    level = enter(knockout(2), "1/2")
    assert [game.playoff for game in level.round(1).open_games] == [Playoff.ARMAGEDDON]
    assert winner(enter(level, result)) == through


def test_two_rapid_games_come_before_armageddon():
    rapid = enter(knockout(2, playoff=Playoff.RAPID), "1/2")
    assert [game.playoff for game in rapid.round(1).open_games] == [Playoff.RAPID] * 2
    assert winner(enter(rapid, "1/2", "1-0")) == "p2"
    assert [game.playoff for game in enter(rapid, "1-0", "1-0").round(1).open_games] == [Playoff.ARMAGEDDON]


def test_the_arbiter_sets_the_armageddon_colours():
    assert winner(enter(do(enter(knockout(2), "1/2"), results.swap_colours, 1, 2), "1/2")) == "p1"


def test_matches_of_a_stage_advance_independently():
    tournament = enter(knockout(4), "1/2")
    tournament = do(tournament, results.record, 1, 3, Result.WHITE_WINS)
    assert bracket(tournament)[1][0].sides == ("p1", None)
    with pytest.raises(Refused, match="1 result missing: board 2"):
        pair(tournament)


def test_a_withdrawal_decides_a_level_match():
    assert winner(do(knockout(2), attendance.withdraw, ["p1"])) == "p2"
    assert winner(do(enter(knockout(2, match_games=2), "1/2"), attendance.withdraw, ["p1"])) == "p2"
    assert winner(do(enter(knockout(2), "1/2"), attendance.withdraw, ["p2"])) == "p1"


@pytest.mark.parametrize("leaving", ["p1", "p2"])
def test_the_leader_of_an_unfinished_mini_match_advances_whoever_withdraws(leaving):
    assert winner(do(enter(knockout(2, match_games=2), "1-0"), attendance.withdraw, [leaving])) == "p1"


def test_a_winner_who_withdraws_keeps_the_win_and_the_next_opponent_walks_over():
    tournament = pair(do(finish_round(knockout(4)), attendance.withdraw, ["p1"]))
    assert tournament.round(2).games[0].result == Result.BLACK_BY_FORFEIT
    assert runs(tournament) == [(2, "finalist"), (1, "champion"), (3, "semi-finals"), (3, "semi-finals")]


def test_a_seed_who_passed_the_first_stage_and_withdraws_is_still_in_the_report():
    tournament = pair(finish_round(do(knockout(3), attendance.withdraw, ["p1"])))
    assert runs(read_trf(write_trf(tournament)).tournament) == [(2, "finalist"), (1, "champion"), (3, "semi-finals")]


def test_when_both_are_absent_the_next_opponent_goes_through():
    tournament = pair(enter(knockout(4), "0F-0F", "1-0"))
    assert (boards(tournament), winner(tournament, 2)) == ("2", "p2")


def test_play_offs_add_no_points_and_count_for_no_rating():
    tournament = enter(knockout(2, playoff=Playoff.RAPID), "1/2", "1-0", "0-1")
    assert values(tournament, "PTS") == [0.5, 0.5]
    assert estimates(tournament)["p1"].games == 1


def test_those_out_at_one_stage_share_the_place_and_are_listed_by_points_then_seed():
    tournament = play(enter(knockout(8), "1-0", "1-0", "1/2", "1-0", "1-0"), 2)
    assert list(standings(tournament).ranks.items())[4:] == [("p7", 5), ("p5", 5), ("p6", 5), ("p8", 5)]


def test_the_match_for_third_place():
    tournament = enter(pair(finish_round(knockout(4, third_place=True))), "1-0", "0-1")
    assert runs(tournament) == [(1, "champion"), (2, "finalist"), (4, "fourth"), (3, "third")]


def test_seeds_can_be_changed_before_round_1_only():
    assert pair(do(event(4, "knockout"), entries.move_to_number, "p4", 2)).round(1).games[1].players == ("p4", "p2")
    with pytest.raises(Refused, match="fixed once round 1"):
        do(knockout(4), entries.move_to_number, "p4", 2)


def test_a_correction_says_what_it_undoes_and_keeps_the_rest():
    made = change(play(event(8, "knockout"), 2), results.record, 1, 1, Result.BLACK_WINS)
    assert "undoes 1 later game" in made.question and "Player 01 1-0 Player 04" in made.question
    assert [(g.players, g.result) for g in made.tournament.round(2).games] == [
        (("p4", "p8"), None),
        (("p2", "p3"), "1-0"),
    ]


@pytest.mark.parametrize("size", range(2, 71))
def test_a_knockout_always_ends(size):
    random = Random(size)
    settings = {
        "match_games": random.randint(1, 2),
        "playoff": random.choice([Playoff.RAPID, Playoff.ARMAGEDDON]),
        "third_place": size % 2 == 0,
    }
    tournament = knockout(size, **settings)
    stages = round_count(tournament)
    assert sorted(int(key[1:]) for key in tournament.round(1).byes) == list(range(1, (1 << stages) - size + 1))
    for stage in range(1, stages + 1):
        while tournament.round(stage).open_games:
            if random.random() < 0.05:
                tournament = do(tournament, attendance.withdraw, [f"p{random.randint(1, size)}"])
            else:
                tournament = enter(
                    tournament, random.choice(["1-0", "0-1", "1/2", "1/2", "1/2", "0F-1F", "0F-0F", "0-0"])
                )
        tournament = pair(tournament) if stage < stages else tournament
    with pytest.raises(NoAnswer):
        pair(tournament)
    regular = [game.result for round in tournament.rounds for game in round.games if not game.playoff]
    assert sum(values(tournament, "PTS")) == sum(result not in ("0F-0F", "0-0") for result in regular)
    assert standings(tournament).final and [run for _, run in runs(tournament)].count("champion") <= 1
