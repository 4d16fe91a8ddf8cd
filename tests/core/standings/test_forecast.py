import json
import multiprocessing
from itertools import product
from random import Random

import pytest

from tests.helpers import (
    PAIRED_FORMATS,
    by_chance,
    do,
    enter,
    event,
    finish_round,
    from_rows,
    pair,
    play,
    saved,
    with_player,
)
from tests.teams import league, sheet
from touchmove.core.edits.prizes import set_prizes
from touchmove.core.model.results import OUTCOMES, Outcome
from touchmove.core.pairing.replay import pairing_differences
from touchmove.core.simulation import needs
from touchmove.core.simulation.forecast import Forecast
from touchmove.core.simulation.playing_out import outlook_of, played_out
from touchmove.core.simulation.strength import chances, strengths
from touchmove.core.standings.norm_records import candidates, norm_makers
from touchmove.core.standings.ranks import standings


@pytest.fixture
def forecast(run, tmp_path):
    def forecast(tournament, *options, runs=40, format="json"):
        path = saved(tournament, tmp_path / "event.toml")
        status, output, errors = run("forecast", path, *options, "--runs", runs, "--format", format)
        assert status == 0, errors
        return json.loads(output) if format == "json" else output

    return forecast


@pytest.mark.parametrize(
    ("white", "black", "published"),
    [(2000, 2000, (35.5, 36.3, 28.2)), (2200, 2000, (64.2, 26.4, 9.3)), (2500, 2500, (28.8, 51.8, 19.4))],
)
def test_the_model_has_its_published_figures(white, black, published):
    assert [100 * each for each in chances(white, black)] == pytest.approx(published, abs=0.06)


def test_no_rating_gives_a_negative_chance():
    assert min(min(chances(*pair)) for pair in product(range(1, 4000, 150), repeat=2)) >= 0


def test_results_move_a_strength_and_the_more_without_a_rating():
    played = from_rows(["3w1 2w1", "4w1 1b0", "1b0 4w1", "2b0 3b0"], ratings=[2000] * 4)
    rated, unrated = strengths(played), strengths(with_player(played, "p1", rating=None))
    assert rated["p4"].rating < 2000 < rated["p1"].rating < unrated["p1"].rating
    assert rated["p1"].doubt < 100 < unrated["p1"].doubt < 300


@pytest.mark.parametrize("format", PAIRED_FORMATS)
def test_every_format_at_every_point_gives_out_each_place_once(format, forecast):
    start = event(7, format)
    for tournament in start, enter(pair(start), "adjourned"), pair(play(start, 1)):
        rows = forecast(tournament, runs=15)
        for place in range(1, 8):
            assert sum(row["places"].get(str(place), 0) for row in rows) == pytest.approx(1, abs=0.001)


@pytest.mark.parametrize("format", ["swiss", "round-robin", "knockout"])
def test_teams_keep_the_boards_that_are_in(format, forecast):
    tournament = sheet(pair(league(4, format)), 1, "111 ")
    assert sum(row["first"] for row in forecast(tournament, runs=10)) == pytest.approx(1, abs=0.001)
    whole = played_out(outlook_of(tournament), Random(1))
    assert standings(whole).final and whole.game(1, 1).boards[:3] == tournament.game(1, 1).boards[:3]


def test_a_run_keeps_what_was_played_and_pairs_by_the_rules():
    start = play(event(21, round_count=6), 2, by_chance(Random(1)))
    whole = played_out(outlook_of(start), Random(2))
    assert whole.rounds[:2] == start.rounds and standings(whole).final and not list(pairing_differences(whole))


def test_two_equals_share_the_chances_as_the_model_has_them(forecast):
    start = with_player(with_player(event(2, "round-robin"), "p1", rating=2000), "p2", rating=2000)
    rows = {row["number"]: row for row in forecast(do(pair(start), set_prizes, "", "100"), runs=1500)}
    assert rows[1]["points"] == pytest.approx(0.355 + 0.363 / 2, abs=0.04)
    assert rows[1]["first"] == pytest.approx(rows[1]["points"], abs=0.001)
    assert rows[1]["prize"] + rows[2]["prize"] > 1.2  # a draw shares it


def test_a_seed_repeats_on_any_number_of_cores(forecast, monkeypatch):
    start = event(30, round_count=4)
    first = forecast(start, "--seed", 5, runs=60)
    monkeypatch.setattr("touchmove.core.simulation.forecast._SEATS_A_BATCH", 10**6)
    assert forecast(start, "--seed", 5, runs=60) == first != forecast(start, "--seed", 6, runs=60)


def test_the_quick_count_of_norms_is_the_full_one():
    start, made = event(10, "round-robin"), set()
    for n, federation in enumerate("POR ITA GER FRA ESP NED POL CZE NOR SWE".split(), 1):
        start = with_player(start, f"p{n}", fide_rating=2480, federation=federation, title="GM" if n < 6 else "")
    for seed in range(10):
        whole = played_out(outlook_of(start), Random(seed))
        assert norm_makers(whole) == {each.key for each in candidates(whole) if each.verdict.is_made}
        made |= norm_makers(whole)
    assert made


@pytest.mark.parametrize("most_lines", [0, 10**6], ids=["by points", "by trying all"])
def test_no_way_for_the_last_round_to_end_lies_outside_the_possible_places(most_lines, monkeypatch, how_many):
    monkeypatch.setattr(needs, "_MOST_LINES", most_lines)
    for seed in range(how_many(3, 60)):
        last = pair(play(event(7 + seed % 2, round_count=4), 3, by_chance(Random(seed))))
        seen = {}
        for results in product(["1-0", "1/2", "0-1"], repeat=len(last.round(4).games)):
            whole = enter(last, *results)
            for game in whole.round(4).games:
                for key, outcome in zip(game.players, OUTCOMES[game.result]):
                    seen.setdefault(key, {}).setdefault(outcome, set()).add(standings(whole).ranks[key])
        for key, by_outcome in seen.items():
            possible = needs.possible_places(outlook_of(last), key)
            assert all(places <= set(possible[outcome]) for outcome, places in by_outcome.items())
            assert not most_lines or possible[Outcome.WIN][0] == min(by_outcome[Outcome.WIN])


def test_certain_is_said_only_where_it_is_proved(forecast):
    lines = forecast(play(event(16, round_count=4), 3), "Player 01", runs=200, format="text").splitlines()
    win, loss = (next(line for line in lines if line.startswith(result)).split() for result in ("A win", "A loss"))
    assert win[-2:] == ["certain", "certain"] and loss[-2] == "impossible"
    assert "certain" not in forecast(play(event(16, round_count=4), 2), "Player 01", format="text")


def test_a_finished_event_is_its_standings(forecast):
    rows = forecast(play(event(4, "round-robin"), 3))
    assert [(row["points"], row["first"]) for row in rows] == [(3, 1), (2, 0), (1, 0), (0, 0)]
    assert forecast(play(event(4, "round-robin"), 3), format="csv").splitlines()[:2] == [
        "Number,Name,Points,Spread,Rank,First,Prize,Norm",
        "1,Player 01,3.0,0.0,1.0,1.0,0.0,0.0",
    ]


def test_it_is_on_the_site_only_when_asked_for_and_until_the_next_round(run, forecast, tmp_path):
    def is_published():
        return "forecast.html" in (tmp_path / "site/index.html").read_text()

    tournament = finish_round(pair(event(8, site="site")))
    forecast(tournament)
    run("export", "event.toml", "--to", "html", "-o", "site")
    assert not is_published()
    for ending in ["forecast", "event.toml", "--unpublish"], ["pair", "event.toml"]:
        forecast(tournament, "--publish")
        assert is_published() and "player-p1.html" in (tmp_path / "site/forecast.html").read_text()
        run(*ending)
        assert not is_published() and "Player" not in (tmp_path / "site/forecast.html").read_text()


def test_stopping_ends_the_workers():
    batches = Forecast(outlook_of(event(40)), wanted=10**6).batches()
    next(batches)
    assert multiprocessing.active_children()
    batches.close()
    assert not multiprocessing.active_children()
