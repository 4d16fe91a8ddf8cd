from datetime import date
from random import Random

import pytest

from tests.oracles import gacrux
from touchmove.core.formats.trf.writer import write_trf
from touchmove.core.model.event import Event
from touchmove.core.model.records import Scoring
from touchmove.core.simulation.events import Chances, simulate


def written(tournament, tmp_path):
    (path := tmp_path / "event.trf").write_text(write_trf(tournament))
    return path


@pytest.mark.parametrize("year", [2024, 2026])
def test_swiss(tmp_path, how_many, year):
    for seed in range(how_many(15, 500)):
        random = Random(seed)
        settings = Event("Test", round_count=random.randint(3, 7), start=date(year, 9, 1))
        scoring = random.choice([Scoring(), Scoring(), Scoring(300, 100), Scoring(bye=50)])
        tournament = simulate(settings, random.randint(14, 30), seed, Chances(10, 10, 3), scoring)
        path = written(tournament, tmp_path)
        for codes in gacrux.CODES, gacrux.FORE_CODES, ["DE", "WIN", "DE/P"]:
            gacrux.assert_same_standings(path, tournament, codes)
        gacrux.assert_same_standings(path, tournament, gacrux.CODES, round=settings.round_count - 1)
        assert gacrux.ranks_alike(path, tournament), seed


@pytest.mark.parametrize("format", ["round-robin", "double-round-robin"])
def test_finished_round_robins(tmp_path, how_many, format):
    for seed in range(how_many(15, 500)):
        random = Random(seed)
        settings = Event("Test", format, start=date(random.choice([2024, 2026]), 9, 1))
        tournament = simulate(settings, random.randint(3, 12), seed, Chances(forfeit=10))
        path = written(tournament, tmp_path)
        for codes in gacrux.ROUND_ROBIN_CODES, ["DE", "SB", "KS"]:
            gacrux.assert_same_standings(path, tournament, codes)
        assert gacrux.ranks_alike(path, tournament), seed
