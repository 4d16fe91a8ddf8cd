"""Each program pairs the other's random events again. It needs --bbp, the path of bbpPairings' binary."""

import subprocess
from random import Random

import pytest

from touchmove.core.formats.trf.reader import read_trf
from touchmove.core.formats.trf.writer import write_trf
from touchmove.core.model.event import Event
from touchmove.core.pairing.replay import pairing_differences
from touchmove.core.simulation.events import Chances, simulate

SHARES = 10  # so that every core has work


@pytest.fixture
def bbp(request, tmp_path):
    if not (binary := request.config.getoption("--bbp")):
        pytest.skip("needs --bbp")
    command = [request.config.invocation_params.dir / binary, "--dutch"]
    return lambda *more: subprocess.run([*command, *map(str, more)], cwd=tmp_path, capture_output=True, text=True)


@pytest.fixture(params=range(SHARES))
def events(request, how_many):
    """A seed, the players and the rounds."""
    seeds = range(request.param, how_many(50, 10_000), SHARES)
    sizes = (Random(seed).randint(6, 70) for seed in seeds)
    return [(seed, size, Random(-seed).randint(3, min(9, size // 2))) for seed, size in zip(seeds, sizes)]


def test_its_events_pair_the_same_here(bbp, events, tmp_path):
    compared = 0
    for seed, players, rounds in events:
        rates = "ForfeitRate=20\nRetiredRate=60\nHalfPointByeRate=30\n"
        (tmp_path / "settings").write_text(f"PlayersNumber={players}\nRoundsNumber={rounds}\n{rates}")
        if bbp("-g", "settings", "-o", "event.trf", "-s", seed).returncode == 0:  # some run out of legal pairings
            tournament = read_trf((tmp_path / "event.trf").read_text()).tournament
            assert len(tournament.rounds) == rounds and not list(pairing_differences(tournament)), seed
            compared += 1
    print(f"\n{compared} compared")
    assert compared >= 0.8 * len(events)


def test_our_events_pair_the_same_there(bbp, events, tmp_path):
    for seed, players, rounds in events:
        tournament = simulate(Event("Test", round_count=rounds), players, seed, Chances(5, 5, 1))
        (tmp_path / "event.trf").write_text(write_trf(tournament, 2016))
        lines = bbp("event.trf", "-c").stdout.split("\n")
        assert [line.partition("Round #")[2] for line in lines if line] == [str(n + 1) for n in range(rounds)], seed
