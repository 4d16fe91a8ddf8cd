"""Rosters, line-ups and results of teams, in every format."""

import difflib

import pytest

from tests.helpers import boards, change, do, event, pair, propose, table, text_of, with_player
from tests.teams import league, record, seats, sheet, sheets
from touchmove.core.edits import attendance, entries, line_ups, rosters, rounds, team_results
from touchmove.core.edits.event import change_setting
from touchmove.core.edits.merge import merge
from touchmove.core.edits.settings import change_by_name
from touchmove.core.model.errors import Refused
from touchmove.core.model.event import Merit, Playoff, TeamScore
from touchmove.core.model.records import NOBODY, Player
from touchmove.core.model.results import Outcome, Result
from touchmove.core.players.numbering import numbers, ratings
from touchmove.core.reports.catalogue import REPORTS
from touchmove.core.reports.check import pairing_differences
from touchmove.core.reports.render import as_text
from touchmove.core.standings.board_prizes import board_ranks
from touchmove.core.standings.ranks import standings
from touchmove.core.standings.rating_change import estimates

PAIRED = pair(league(4, round_count=3))  # 1-3 and 4-2


def points(tournament):
    return [(row["match_points"], row["game_points"]) for row in table(tournament)]


def setting(tournament, **typed):
    for name, text in typed.items():
        tournament = do(tournament, change_by_name(name), text)
    return tournament


def test_teams_are_numbered_by_the_mean_of_their_best_players():
    tournament = with_player(league(3, boards=2), "t3-3", rating=2700)
    assert ratings(tournament) == {"t1": 2422, "t2": 2419, "t3": 2571}
    assert list(numbers(tournament)) == ["t3", "t1", "t2"]
    assert list(numbers(with_player(tournament, "t2", rating=2600))) == ["t2", "t3", "t1"]
    assert list(numbers(do(tournament, entries.move_to_number, "t3", 3))) == ["t1", "t2", "t3"]


def test_clubs_become_teams_and_back():
    players = event(4)
    with pytest.raises(Refused, match="these have none: Player 01"):
        do(players, change_setting, "boards", 2)
    for key, club in zip(players.players, ["North", "South", "south", "North"]):
        players = with_player(players, key, club=club)
    teams = do(players, change_setting, "boards", 2)
    assert [(each.name, each.team, each.place) for each in teams.members.values()] == [
        ("Player 01", "north", 1),
        ("Player 02", "south", 1),
        ("Player 03", "south", 2),
        ("Player 04", "north", 2),
    ]
    assert teams.event.tiebreaks == ("MPvGP", "BH:MP", "DE")
    assert text_of(do(teams, change_setting, "boards", None)).startswith("version = 1\n")


@pytest.mark.parametrize(
    ("colours", "expected"),
    [
        ("", "1.1-3.1 3.2-1.2 1.3-3.3 3.4-1.4"),
        ("WBBW", "1.1-3.1 3.2-1.2 3.3-1.3 1.4-3.4"),
        ("W", "1.1-3.1 1.2-3.2 1.3-3.3 1.4-3.4"),
    ],
)
def test_line_ups_follow_the_rosters_and_the_colours(colours, expected):
    assert seats(pair(league(4, board_colours=colours)), 1) == expected


def test_resting_moves_the_others_up_until_the_reserves_run_out():
    once = do(PAIRED, line_ups.rest, 1, 1, "t1-2")
    assert seats(once, 1) == "1.1-3.1 3.2-1.3 1.4-3.3 3.4-1.5"
    twice = do(once, line_ups.rest, 1, 1, "t1-1")
    assert seats(twice, 1) == "1.3-3.1 3.2-1.4 1.5-3.3 3.4-_"
    assert (twice.game(1, 1).boards[3].result, twice.game(1, 1).score) == (Result.WHITE_BY_FORFEIT, (0, 100))
    assert do(twice, line_ups.follow_the_roster, 1, 1, "t1") == PAIRED


def test_a_wrong_board_order_is_allowed_and_pointed_out():
    made = change(PAIRED, line_ups.seat, 1, 1, "t1", 1, "t1-2")
    fault = "Wrong board order in Team 01: Member 01.2 sits above Member 01.1."
    assert fault in made.summary and fault in as_text(REPORTS["pairings"](made.tournament, 1))


def test_an_empty_seat_takes_no_played_result():
    tournament = do(PAIRED, line_ups.seat, 1, 1, "t3", 1, NOBODY)
    with pytest.raises(Refused, match="has an empty seat"):
        record(tournament, "1.1", "1/2")
    assert points(sheet(tournament, 1, " 0=="))[::2] == [(1, 2), (1, 2)]


def test_changing_players_under_results_asks_and_is_logged():
    made = change(sheet(PAIRED, 1, "1111"), line_ups.rest, 1, 1, "t1-4")
    assert "boards that have results: 1.4" in made.question and made.logged
    assert made.tournament.game(1, 1).score == (400, 0)


def test_a_roster_change_reaches_only_matches_without_results():
    short = sheet(pair(league(4, "round-robin", boards=2, reserves=-1)), 2, "1")
    made = change(short, rosters.add_member, Player("New", team="team 01"))
    assert made.summary == "Added New to Team 01, in place 2. The line-up in match 1 follows"
    assert all("new" in made.tournament.round(n).game_of("t1").boards[1].players for n in (1, 2, 3))
    late = do(short, rosters.add_member, Player("New", team="Team 02"))
    assert [any("new" in board.players for board in round.boards) for round in late.rounds] == [False, True, True]
    with pytest.raises(Refused, match="has a board in round 1"):
        do(short, rosters.remove_member, "t2-1")


def test_a_member_who_withdraws_leaves_the_next_line_up():
    tournament = pair(sheets(do(PAIRED, attendance.withdraw, ["t1-1"]), "1111", "0000"))
    assert (seats(tournament, 1, 1)[:3], seats(tournament, 1)[:7]) == ("1.1", "2.1-1.2")


@pytest.mark.parametrize(
    ("signs", "result", "scores"),
    [
        ("1==0", "1/2", [(2, 2), (2, 2)]),
        ("1=+x", "1-0", [(3, 2.5), (1, 0.5)]),
        ("++++", "1F-0F", [(3, 4), (0, 0)]),
        ("+++-", "1-0", [(3, 3), (1, 1)]),
        ("xxxx", "0F-0F", [(0, 0), (0, 0)]),
        ("1?00", "adjourned", [(1, 1.5), (3, 2.5)]),
    ],
)
def test_a_match_under_three_two_one(signs, result, scores):
    tournament = sheet(pair(setting(league(4), scoring="3-2-1")), 1, signs)
    assert (tournament.game(1, 1).result, points(tournament)[::2]) == (result, scores)


def test_byes_are_a_drawn_match_unless_set_otherwise():
    tournament = do(league(5), attendance.book_bye, "t1", [1], Outcome.FULL_BYE)
    tournament = do(tournament, attendance.book_bye, "t2", [1], Outcome.HALF_BYE)
    assert [points(pair(tournament))[n] for n in (0, 1, 4)] == [(2, 4), (1, 2), (1, 2)]
    assert points(pair(setting(tournament, bye="2", bye_game_points="3")))[4] == (2, 3)


def test_a_forfeited_match_is_one_change_and_may_be_paired_again():
    tournament = do(pair(league(2, round_count=2)), team_results.forfeit, 1, 1, Result.BLACK_BY_FORFEIT)
    assert points(tournament) == [(0, 0), (2, 4)] and not propose(tournament).blocked


def test_a_score_stands_for_the_boards_until_they_are_all_known():
    scored = do(sheet(PAIRED, 2, "1111"), team_results.record_typed, 1, 1, "2,5")
    assert points(scored)[::2] == [(2, 2.5), (0, 1.5)]
    later = sheet(pair(scored), 1, "0=1", round=1)
    with pytest.raises(Refused, match="was entered as 2½-1½, which its boards could not reach"):
        sheet(pair(scored), 1, "00", round=1)
    assert points(sheet(later, 1, "   1", round=1)) == points(later)
    overruled = sheet(later, 1, "   0", round=1)
    assert points(overruled)[::2] == [(0, 1.5), (2, 2.5)] and list(pairing_differences(overruled)) == []


@pytest.mark.parametrize(
    ("text", "message"), [("3-2", "cannot add up"), ("2.2", "cannot add up"), ("5", "cannot add up")]
)
def test_an_impossible_score(text, message):
    with pytest.raises(Refused, match=message):
        do(PAIRED, team_results.record_typed, 1, 1, text)


def test_a_result_typed_for_a_whole_match_is_questioned():
    assert "short of the 4 points" in change(PAIRED, team_results.record_typed, 1, 1, "1-0").question


def test_game_points_can_be_the_primary_score():
    def ranks(by):
        tournament = sheets(
            pair(sheets(pair(league(4, "round-robin", primary_score=by)), "1111", "=1==")), "0===", "===0"
        )
        return [(row["rank"], row["points"]) for row in table(tournament)]

    assert ranks(TeamScore.MATCH_POINTS) == [(2, 2), (1, 4), (3, 2), (4, 0)]
    assert ranks(TeamScore.GAME_POINTS) == [(1, 5.5), (2, 5), (3, 4), (4, 1.5)]


def test_a_team_that_leaves_a_round_robin_forfeits_every_board():
    tournament = do(pair(league(4, "round-robin")), attendance.withdraw, ["t4"])
    assert (tournament.game(1, 1).result, tournament.game(1, 1).score) == (Result.WHITE_BY_FORFEIT, (400, 0))
    assert "with 4 results" in change(tournament, rounds.unpair).question


@pytest.mark.parametrize(
    ("order", "signs", "winner"),
    [
        *((order, "1==0", 1) for order in ("BC", "TBR", "BBE")),
        ("BC", "0110", None),
        ("BC,TBR", "0110", 2),
        ("BC,BBE", "0110", 1),
        ("none", "1==0", None),
    ],
)
def test_a_level_knockout_match_goes_by_the_boards_and_then_to_a_play_off(order, signs, winner):
    tournament = sheets(pair(setting(league(2, "knockout"), tiebreaks=order)), signs)
    if winner is None:
        assert (tournament.game(1, 2).playoff, seats(tournament, 2)) == (Playoff.ARMAGEDDON, "1.1-2.1")
        tournament, winner = sheets(tournament, "="), 2
    assert standings(tournament).ranks[f"t{winner}"] == 1 and standings(tournament).final


def test_two_legs_go_by_match_points_before_game_points():
    assert standings(sheets(pair(league(2, "knockout", match_games=2)), "1===", "1111")).ranks == {"t2": 1, "t1": 2}
    assert standings(sheets(pair(league(2, "knockout", match_games=2)), "1===", "====")).ranks == {"t1": 1, "t2": 2}


def test_a_level_score_waits_for_the_boards_that_decide_it():
    tournament = do(sheet(pair(league(4, "knockout")), 2, "1111"), team_results.record_typed, 1, 1, "2-2")
    with pytest.raises(Refused, match="match 1 is level, and its boards decide it"):
        pair(tournament)
    assert boards(pair(sheet(tournament, 1, "0==1"))) == "2-4"


def test_board_prizes_need_enough_games_and_players_keep_their_rating_changes():
    first = sheets(do(PAIRED, line_ups.rest, 1, 1, "t1-1"), "1=+1", "=000")
    tournament = sheets(pair(first), "1111", "1111")
    assert boards(tournament) == "2-1 3-4"
    ranks = board_ranks(tournament, standings(tournament))
    assert (ranks[1], ranks[5]) == ({"t2-1": 1, "t3-1": 2, "t4-1": 3, "t1-1": 4}, {"t1-5": 1})
    strict = tournament.with_event(tournament.event._replace(least_games=2, board_prizes_by=Merit.POINTS))
    assert list(board_ranks(strict, standings(strict))[4]) == ["t2-4", "t3-4", "t4-4"]
    # 2397 beats 2441, from whom FIDE's table expects 0.56, with K 20.
    assert estimates(first)["t1-2"].change == 20 * 56


def test_one_result_changes_one_line():
    lines = difflib.ndiff(*(text_of(each).splitlines() for each in (sheet(PAIRED, 1, "111"), sheet(PAIRED, 1, "1111"))))
    assert [line for line in lines if line[0] == "+"] == [
        '+     { board = "1.4", white = "t3-4", black = "t1-4", result = "0-1" },'
    ]


def test_two_laptops_merge_by_match_and_board():
    ours, theirs = sheet(PAIRED, 1, "1="), sheet(do(PAIRED, line_ups.rest, 1, 1, "t3-4"), 1, "  01")
    merged = merge(PAIRED, ours, theirs)
    assert (merged.clashes, merged.tournament) == ((), sheet(theirs, 1, "1="))
    (clash,) = merge(PAIRED, ours, sheet(PAIRED, 1, " 1")).clashes
    assert clash.heading == "Round 1, board 1.2"


def test_a_merge_never_gives_a_result_to_another_player_or_hides_a_wrong_score():
    assert merge(PAIRED, sheet(PAIRED, 1, "1"), do(PAIRED, line_ups.rest, 1, 1, "t3-1")).clashes
    assert merge(PAIRED, sheet(PAIRED, 1, "0"), do(PAIRED, team_results.record_typed, 1, 1, "4-0")).clashes


def test_a_game_adjourned_afterwards_holds_up_a_knockout_s_later_stages():
    tournament = pair(sheets(pair(league(8, "knockout", boards=1)), *"1111"))
    with pytest.raises(Refused, match="adjourned"):
        pair(sheets(record(tournament, "1.1", "adjourned", 1), "1"))
