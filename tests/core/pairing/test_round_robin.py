from collections import Counter
from random import Random

import pytest
from gacrux.berger import bergertables

from tests.helpers import boards, do, enter, event, finish_round, pair, play, ranks, round_count, table, values
from touchmove.core.edits import attendance, entries, results, ties
from touchmove.core.model.errors import NoAnswer, Refused
from touchmove.core.model.results import Outcome, Result
from touchmove.core.pairing.berger import berger_table
from touchmove.core.players.numbering import numbers
from touchmove.core.standings.ranks import standings


def schedule(tournament):
    return " | ".join(boards(tournament, number) for number in range(1, len(tournament.rounds) + 1))


def test_the_printed_table_for_eight():
    printed = "1-8 2-7 3-6 4-5 | 8-5 6-4 7-3 1-2 | 2-8 3-1 4-7 5-6 | 8-6 7-5 1-4 2-3 | 3-8 4-2 5-1 6-7"
    assert schedule(pair(event(8, "round-robin"))) == printed + " | 8-7 1-6 2-5 3-4 | 4-8 5-3 6-2 7-1"


@pytest.mark.parametrize("players", range(3, 17))
def test_the_tables_equal_those_of_fide_s_checker(players):
    theirs = bergertables(players)["pairing"]
    assert berger_table(players) == [[(g["white"], g["black"]) for g in games.values()] for games in theirs.values()]


def test_a_double_reverses_colours_and_swaps_the_first_cycle_s_last_two_rounds():
    assert schedule(pair(event(4, "double-round-robin"))) == "1-4 2-3 | 2-4 3-1 | 4-3 1-2 | 4-1 3-2 | 3-4 2-1 | 4-2 1-3"


@pytest.mark.parametrize(
    ("size", "format", "rounds"), [(6, "round-robin", 5), (7, "round-robin", 7), (7, "double-round-robin", 14)]
)
def test_the_number_of_rounds_follows_from_the_field(size, format, rounds):
    assert round_count(event(size, format)) == len(pair(event(size, format)).rounds) == rounds


def test_pairing_opens_one_round_of_those_laid_out():
    first = pair(event(4, "round-robin"))
    second = pair(finish_round(first))
    assert (first.current, second.current, schedule(first)) == (1, 2, schedule(second))


def test_in_an_odd_field_one_player_rests_for_nothing():
    tournament = play(event(3, "round-robin"), 1)
    assert (boards(tournament), values(tournament, "PTS")) == ("2-3 1", [0, 1, 0])


def test_a_postponed_game_holds_nothing_up_and_is_entered_later():
    tournament = pair(enter(pair(event(4, "round-robin")), "1-0"))
    assert standings(tournament).unfinished == 3
    assert values(enter(tournament, "1/2", round=1), "PTS") == [1, 0.5, 0.5, 0]


def test_a_game_played_early_counts():
    assert values(do(pair(event(4, "round-robin")), results.record, 3, 1, Result.WHITE_WINS), "PTS") == [0, 1, 0, 0]


def test_pairing_twice_opens_one_round():
    with pytest.raises(Refused, match="results missing"):
        pair(pair(event(4, "round-robin")))


def test_each_later_opponent_of_a_withdrawn_player_wins_by_forfeit():
    tournament = play(do(play(event(4, "round-robin"), 1), attendance.withdraw, ["p1"]), 2)
    assert [tournament.round(n).game_of("p1").result for n in (1, 2, 3)] == ["1-0", "0F-1F", "1F-0F"]
    assert values(tournament, "PTS") == [1, 3, 2, 0]


@pytest.mark.parametrize(("rated", "played", "counted"), [(True, 2, False), (True, 3, True), (False, 2, True)])
def test_when_rated_under_half_the_games_drop_out_of_the_standings(rated, played, counted):
    tournament = do(play(event(6, "round-robin", fide_rated=rated), played), attendance.withdraw, ["p1"])
    rows = table(play(tournament, 5 - played))
    assert (rows[0]["number"] == 1) == counted
    assert sum(row["points"] for row in rows) == (15 if counted else 10)


def test_there_are_no_requested_byes_and_no_late_entries():
    with pytest.raises(Refused, match="only in a Swiss"):
        do(event(4, "round-robin"), attendance.book_bye, "p1", [1], Outcome.HALF_BYE)
    with pytest.raises(Refused, match="the table is drawn"):
        do(pair(event(4, "round-robin")), entries.add_player, entries.read_entry("Late"))


def test_numbers_by_lot_or_by_hand_make_the_table():
    drawn = do(event(6, "round-robin"), entries.number_by_lot, Random(1))
    assert list(numbers(pair(drawn))) == list(numbers(drawn)) != list(numbers(event(6)))
    assert pair(do(event(4, "round-robin"), entries.move_to_number, "p3", 1)).round(1).games[0].players == ("p3", "p4")


def test_buchholz_is_refused_and_the_default_is_the_preset():
    assert list(table(play(event(4, "round-robin"), 1))[0]["tiebreaks"]) == ["DE", "SB", "KS", "WIN"]
    with pytest.raises(Refused, match="forbidden in a round robin"):
        do(event(4, "round-robin"), ties.set_tiebreaks, ["BH/C1"])


@pytest.mark.parametrize("format", ["round-robin", "double-round-robin"])
def test_everybody_meets_as_often_as_the_format_says(format, how_many):
    cycles = 1 + format.startswith("double")
    for size in range(2, 71):
        random, tournament = Random(size), pair(event(size, format))
        games = Counter(game.players for round in tournament.rounds for game in round.games)
        assert max(games.values()) == 1
        assert Counter(map(frozenset, games.elements())) == Counter({frozenset(pair): cycles for pair in games})
        assert len(games) == cycles * size * (size - 1) // 2
        if size > how_many(12, 70):
            continue
        for number in range(1, len(tournament.rounds) + 1):
            if random.random() < 0.2:
                tournament = do(tournament, attendance.withdraw, [f"p{random.randint(1, size)}"])
            tournament = finish_round(tournament, lambda *_, r=random: r.choice(["1-0", "0-1", "1/2", "1F-0F"]))
            tournament = pair(tournament) if number < len(tournament.rounds) else tournament
        assert Counter(game.players for round in tournament.rounds for game in round.games) == games
        assert standings(tournament).final and min(ranks(tournament)) == 1
        with pytest.raises(NoAnswer):
            pair(tournament)
