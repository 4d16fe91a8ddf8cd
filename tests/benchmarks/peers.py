"""touchmove beside Gacrux and bbpPairings, on the same files in the same run. The answers must agree."""

import json
import sys
from functools import partial
from pathlib import Path
from random import Random

from tests.benchmarks.measure import TOUCHMOVE, as_report, before_round, heading, played, row, timed
from tests.helpers import finish_round, pair, saved
from tests.oracles.gacrux import CODES
from touchmove.core.model.event import Event
from touchmove.core.model.records import MATCH_POINTS, Forbidden
from touchmove.core.simulation.events import Chances, simulate


def pairs(run):
    return set(run.output.strip().splitlines()[1:])


def compare(label, tournament, round, bbp):
    path = as_report(before_round(tournament, round))
    ours = timed(TOUCHMOVE, "pair", path)
    peers = [timed(sys.executable, "-m", "gacrux.pairingchecker", "-i", path, "-m", "dutch", "-p", "-dT", "-n", round)]
    peers += [timed(bbp, "--dutch", path, "-p")] if bbp else []
    assert all(pairs(peer) == pairs(ours) for peer in peers), f"the pairings differ: {label}, round {round}"
    figures = [f"{peer.cpu:.2f} s, {peer.megabytes:.0f} MB ({peer.cpu / ours.cpu:.1f}x)" for peer in peers]
    row(label, round, f"{ours.cpu:.3f} s, {ours.megabytes:.0f} MB", *figures)


def kept_apart(players, seed, at_the_top):
    """A third of the field may not meet, for six rounds."""
    random, tournament = Random(seed), before_round(played(players, seed, Chances(0, 0, 0), round_count=1), 1)
    keys = list(tournament.players)
    group = keys[: players // 3] if at_the_top else random.sample(keys, players // 3)
    tournament = tournament._replace(
        event=tournament.event._replace(round_count=9), forbidden=(Forbidden(tuple(group)),)
    )

    def result(tournament, game):
        white, black = (tournament.players[key].fide_rating + random.gauss(0, 200) for key in game.players)
        return "1/2" if abs(white - black) < 80 else "1-0" if white > black else "0-1"

    for _ in range(6):
        tournament = finish_round(pair(tournament), result)
    return tournament


def pairing(seed, bbp):
    columns = ["Players", "Round", "touchmove", "Gacrux", *["bbpPairings"] * bool(bbp)]
    heading("Pairing a round: CPU time and peak memory of the whole process", *columns)
    for players in 151, 401, 1001:
        tournament = played(players, seed)
        for round in 1, 5, 9:
            compare(f"{players:,}", tournament, round, bbp)
    compare("401, a quarter absent", played(401, seed, Chances(10, 25, 2)), 7, bbp)
    compare("401, Baku", played(401, seed, baku=True), 4, bbp)
    compare("401, a random third kept apart", kept_apart(401, seed, at_the_top=False), 6, bbp)
    compare("401, the top third kept apart", kept_apart(401, seed, at_the_top=True), 6, bbp)


def large(seed, _):
    heading("The slowest round of large events, touchmove alone", "Players", "Round", "CPU time", "Memory")
    events = {f"{players:,}": lambda n=players: played(n, seed) for players in (1001, 2500, 9999)}
    events["1,001, a random third kept apart"] = lambda: kept_apart(1001, seed, at_the_top=False)
    events["1,001, the top third kept apart"] = lambda: kept_apart(1001, seed, at_the_top=True)
    for label, make in events.items():
        tournament = make()
        rounds = range(1, tournament.current + 1)
        worst, round = max((timed(TOUCHMOVE, "pair", as_report(before_round(tournament, r))), r) for r in rounds)
        row(label, round, f"{worst.cpu:.2f} s", f"{worst.megabytes:.0f} MB")


def tiebreaks(seed, _):
    title = "Standings of 1,000 players after 9 rounds: CPU time"
    heading(title, "Unplayed rounds", "touchmove, 28 tie-breaks", "Gacrux, 26 of them")
    compare_tiebreaks("Few", played(1000, seed))
    compare_tiebreaks("Many", played(1000, seed, Chances(10, 15, 3)))


def compare_tiebreaks(label, tournament):
    path, codes = as_report(tournament), CODES[:26]
    every = ",".join([*codes, "PS/M1", "PS/M2"])
    ours = timed(TOUCHMOVE, "standings", path, "--tiebreaks", every, "--format", "json")
    theirs = timed(sys.executable, "-m", "gacrux.tiebreakchecker", "-i", path, "-s", "-d", "T", "-t", "PTS", *codes)
    figures = {int(line.split()[0]): line.split()[3:] for line in theirs.output.strip().splitlines()[1:]}
    for player in json.loads(ours.output):
        assert [player["tiebreaks"][code] or 0 for code in codes] == list(map(float, figures[player["number"]]))
    row(label, f"{ours.cpu:.2f} s", f"{theirs.cpu:.2f} s ({theirs.cpu / ours.cpu:.1f}x)")


def teams(seed, _):
    heading(
        "Pairing a round of teams on four boards: CPU time of the whole process",
        "Teams",
        "Round",
        "touchmove",
        "Gacrux",
    )
    for size in 40, 200:
        tournament = simulate(Event("Benchmark", round_count=9, boards=4), size, seed, scoring=MATCH_POINTS)
        for round in 1, 2, 5, 9:
            path = as_report(before_round(tournament, round))
            ours = timed(TOUCHMOVE, "pair", path)
            theirs = timed(sys.executable, "-m", "gacrux.pairingchecker", "-i", path, "-p", "-dT", "-n", round)
            assert pairs(theirs) == pairs(ours), f"the pairings differ: {size} teams, round {round}"
            row(size, round, f"{ours.cpu:.3f} s", f"{theirs.cpu:.2f} s ({theirs.cpu / ours.cpu:.1f}x)")


def blocked(seed, _):
    heading("Round 4 of 4,000 players with 60% kept apart: CPU time", "Kept apart", "pair", "pair --bend")
    tournament = before_round(played(4000, seed, round_count=5), 4)
    keys, path = list(tournament.players), Path("event.toml")
    groups = {"Nobody": [], "At random": Random(seed).sample(keys, 2400), "The top": keys[:2400]}
    for label, group in groups.items():
        reset = partial(saved, tournament._replace(forbidden=(Forbidden(tuple(group)),) if group else ()), path)
        refused = timed(TOUCHMOVE, "pair", path, before=reset, status=1 if group else 0)
        row(label, f"{refused.cpu:.2f} s", f"{timed(TOUCHMOVE, 'pair', path, '--bend', before=reset).cpu:.2f} s")
