"""Timing a whole process, and making the events to time it on."""

import os
import subprocess
import sys
from pathlib import Path
from typing import NamedTuple

from touchmove.core.formats.trf.writer import write_trf
from touchmove.core.model.event import Event
from touchmove.core.simulation.events import USUAL_CHANCES, simulate

TOUCHMOVE = str(Path(sys.executable).with_name("touchmove"))
# A small parent, since a child's peak memory starts at that of the process it was forked from.
_MEASURE = """
import os, sys, time
start = time.perf_counter()
_, status, usage = os.wait4(os.posix_spawnp(sys.argv[1], sys.argv[1:], os.environ), 0)
print(status, usage.ru_utime + usage.ru_stime, time.perf_counter() - start, usage.ru_maxrss / 1024, file=sys.stderr)"""


class Run(NamedTuple):
    cpu: float
    wall: float
    megabytes: float
    output: str


def timed(*command, before=lambda: None, status=0):
    """The median of five runs, or of as many as start within five seconds."""
    runs = []
    while len(runs) < 5 and sum(run.wall for run in runs) < 5:
        before()
        done = subprocess.run([sys.executable, "-Sc", _MEASURE, *map(str, command)], capture_output=True, text=True)
        ended, *figures = done.stderr.split()[-4:]
        assert os.waitstatus_to_exitcode(int(ended)) == status, (command, done.stderr)
        runs.append(Run(*map(float, figures), done.stdout))
    return sorted(runs)[(len(runs) - 1) // 2]


def played(players, seed, chances=USUAL_CHANCES, **settings):
    return simulate(Event("Benchmark", **{"round_count": 9} | settings), players, seed, chances)


def before_round(tournament, round):
    """As it stood, knowing of no absence beyond that round."""
    players = {
        key: player._replace(
            byes=tuple(bye for bye in player.byes if bye[0] <= round),
            withdrawn_from=player.withdrawn_from if player.gone_by(round) else None,
        )
        for key, player in tournament.players.items()
    }
    accelerations = tournament.accelerations if round > 1 else ()
    return tournament._replace(players=players, rounds=tournament.rounds[: round - 1], accelerations=accelerations)


def as_report(tournament, path=Path("event.trf")):
    path.write_text(write_trf(tournament))
    return path


def as_list(tournament):
    rows = (f"{player.name};{player.fide_rating}\n" for player in tournament.players.values())
    Path("list.csv").write_text("Name;Rating\n" + "".join(rows))


def row(*cells):
    print("| " + " | ".join(map(str, cells)) + " |", flush=True)


def heading(title, *columns):
    print(f"\n{title}\n")
    row(*columns)
    row(*["---"] * len(columns))
