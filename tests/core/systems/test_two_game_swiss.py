import json
from pathlib import Path
from random import Random

import pytest

from tests.helpers import boards, do, enter, event, loaded, pair, saved, table, values
from tests.oracles import brute_force
from touchmove.core.edits import attendance, results, rounds
from touchmove.core.edits.event import set_bye
from touchmove.core.formats.trf.reader import read_trf
from touchmove.core.formats.trf.writer import write_trf
from touchmove.core.model.errors import Refused
from touchmove.core.model.event import Event
from touchmove.core.model.records import Round
from touchmove.core.model.results import Outcome, Result
from touchmove.core.pairing import by_hand
from touchmove.core.pairing.swiss import pool_for
from touchmove.core.players.numbering import numbers
from touchmove.core.reports.check import pairing_differences
from touchmove.core.simulation.events import Chances, simulate
from touchmove.core.standings.rating_change import estimates
from touchmove.core.systems.registry import system_of


def blitz(size, **settings):
    return event(size, **{"games_a_round": 2, "round_count": 3} | settings)


def test_each_pair_plays_twice_and_both_games_count(run):
    run("new", "blitz.toml", "--games", 2, "--rounds", 3)
    run("add", "blitz.toml", "A 2000", "B 1900", "C 1800", "D 1700", "E 1600")
    run("set", "blitz.toml", "first-colour=white")
    games = json.loads(run("pair", "blitz.toml", "--format", "json")[1])
    assert [(g["board"], g["white"], g["black"]) for g in games[:4]] == [(1, 1, 3), (2, 4, 2), (101, 3, 1), (102, 2, 4)]
    for board, result in (1, "1-0"), (101, "1/2"), (2, "1-0"), (102, "1-0"):
        assert run("result", "blitz.toml", board, result)[0] == 0
    played = loaded(Path("blitz.toml"))
    assert values(played, "PTS") == [1.5, 1, 0.5, 1, 2]
    assert values(played, "WON") == [1, 1, 0, 1, 0]
    assert [each.games for each in estimates(played).values()] == [2, 2, 2, 2, 0]
    assert "w1½" in run("report", "blitz.toml", "crosstable")[1]


def test_byes_are_for_the_whole_round():
    booked = do(do(blitz(6), attendance.book_bye, "p1", [1], Outcome.HALF_BYE), set_bye, "1.5")
    assert values(pair(booked), "PTS") == [1, 0, 0, 0, 0, 1.5]


class WithoutColours(brute_force.Round):
    def __init__(self, *arguments):
        super().__init__(*arguments)
        for player in self.players:
            player.colours, player.strength, player.wants, player.difference = [], 0, None, 0

    def compatible(self, a, b):
        return b.number not in a.met


def test_the_pairs_are_those_of_the_dutch_system_on_game_points_without_colours(how_many):
    worth = {"1-0": (1, 0), "1/2": (0.5, 0.5), "0-1": (0, 1)}
    rules = {"last_round": False, "win": 2, "forbidden": [], "first_colour": "w"}
    for seed in range(how_many(15, 300)):
        played = simulate(Event("Blitz", games_a_round=2, round_count=4), 8 + seed % 3, seed, Chances(0, 0, 0))
        number = numbers(played)
        everybody = {own: [] for own in number.values()}
        for round in played.rounds:
            expected = WithoutColours(everybody, set(everybody), rules).pairing()
            pairs = {frozenset(map(number.get, game.players)) for game in round.games}
            assert pairs == {frozenset(each) for each in expected if all(each)}
            for key, own in number.items():
                games = [game for game in round.games if key in game.players]
                points = sum(worth[game.result][game.players.index(key)] for game in games)
                opponent = next((number[other] for game in games for other in game.players if other != key), 0)
                everybody[own].append((opponent, "w", "=", points) if games else (0, "", "U", 2))


def test_only_a_match_forfeited_whole_is_unplayed():
    played = enter(pair(blitz(4)), "1F-0F", "1F-0F", "0F-1F", "1-0")  # 1-3, 4-2, 3-1, 2-4
    assert system_of(played).no_shows() == ["p3"]
    assert [entrant.met for entrant in pool_for(played, 2, ["p1", "p2"]).entrants] == [[], ["p4"]]


def test_a_pair_made_by_hand_gets_both_games():
    paired = pair(blitz(6))
    amended = do(paired, rounds.amend, 1, paired.round(1), by_hand.pair_together(paired.round(1), "p1", "p2"))
    assert boards(amended) == "1-2 3-6 2-1 6-3"


def test_the_report_has_two_rounds_for_each_and_folds_back(how_many):
    for seed in range(how_many(20, 400)):
        random = Random(seed)
        played = simulate(
            Event("Blitz", games_a_round=2, round_count=4), random.randint(11, 16), seed, Chances(8, 8, 2)
        )
        game = random.choice(played.round(2).games)
        played = do(played, results.record, 2, game.board, Result.DRAW)
        played = do(played, results.swap_colours, 2, random.choice(played.round(2).games).board)
        report = write_trf(played)
        assert "142 8\r" in report and "192 CUSTOM_DOUBLESWISS" in report
        back = read_trf(report).tournament
        assert table(back) == table(played) and back.event.round_count == 4
        assert list(pairing_differences(played)) == list(pairing_differences(back)) == []


def test_a_pair_with_one_game_is_refused_with_its_line(tmp_path):
    paired = pair(blitz(4))
    path = saved(paired.with_round(1, Round(paired.round(1).games[:3])), tmp_path / "blitz.toml")
    with pytest.raises(Refused, match=r"line \d+: round 1, board 2: the pair needs two games"):
        loaded(path)


@pytest.mark.parametrize("options", [("--system", "round-robin"), ("--boards", 4)])
def test_other_formats_refuse_two_games(run, options):
    assert run("new", "x.toml", "--games", 2, *options)[0] == 2
    assert run("new", "x.toml", "--games", 2, "--system", "knockout")[0] == 0
    assert loaded(Path("x.toml")).event.match_games == 2
