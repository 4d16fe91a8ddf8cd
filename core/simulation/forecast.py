"""Many runs, on every core, and what they add up to."""

import gc
import os
import signal
import sys
from collections import Counter, defaultdict
from collections.abc import Generator
from contextlib import redirect_stderr
from functools import partial
from math import sqrt
from multiprocessing import get_context
from typing import TypeAlias

from touchmove.core.language.messages import tr
from touchmove.core.model.errors import Refused
from touchmove.core.model.records import PlayerKey
from touchmove.core.model.results import Outcome
from touchmove.core.simulation import MOST_RUNS, USUAL_RUNS, USUAL_SEED
from touchmove.core.simulation.playing_out import Finish, Outlook, finishes

_SEATS_A_BATCH = 3000  # players times rounds times runs: a tenth of a second's work

Batch: TypeAlias = list[dict[PlayerKey, Finish]]


class Prospects:
    """One competitor's sums over the runs. Those who share a rank get an equal part of each of its places."""

    def __init__(self) -> None:
        self.points = self.squares = self.prizes = self.norms = 0
        self.scores: list[int] = []
        self.opponents = Counter[PlayerKey]()
        self.places_after: dict[Outcome, dict[int, float]] = defaultdict(lambda: defaultdict(float))

    def add(self, finish: Finish, sharers: int) -> None:
        self.points += finish.points
        self.squares += finish.points**2
        self.prizes += finish.has_a_prize
        self.norms += finish.has_a_norm
        self.scores = [*map(int.__add__, self.scores, finish.scores)] if self.scores else finish.scores
        self.opponents[finish.next_opponent] += 1
        places = self.places_after[finish.last_outcome]
        for place in range(finish.rank, finish.rank + sharers):
            places[place] += 1 / sharers

    def places(self) -> dict[int, float]:
        """In their order, whatever the last round brings."""
        runs: dict[int, float] = defaultdict(float)
        for places in self.places_after.values():
            for place, count in places.items():
                runs[place] += count
        return dict(sorted(runs.items()))

    def spread(self, runs: int) -> float:
        """The standard deviation of the points."""
        return sqrt(runs * self.squares - self.points**2) / runs


class Forecast:
    def __init__(self, outlook: Outlook, seed: int = USUAL_SEED, wanted: int = USUAL_RUNS) -> None:
        if not 1 <= wanted <= MOST_RUNS:
            raise Refused(tr("the number of runs must be from 1 to {most}", most=MOST_RUNS))
        self.outlook, self.seed, self.runs = outlook, seed, 0
        self.is_exact = outlook.first_round > outlook.last_round
        self.wanted = 1 if self.is_exact else wanted
        self.prospects: dict[PlayerKey, Prospects] = defaultdict(Prospects)

    def add(self, batch: Batch) -> None:
        for run in batch:
            sharers = Counter(finish.rank for finish in run.values())
            for key, finish in run.items():
                self.prospects[key].add(finish, sharers[finish.rank])
        self.runs += len(batch)

    def batches(self) -> Generator[Batch, None, None]:
        """In the same order on any number of cores. Closing it stops the work."""
        outlook = self.outlook
        seats = len(outlook.strengths) * max(1, outlook.last_round - outlook.first_round + 1)
        size = max(1, _SEATS_A_BATCH // seats)
        parts = [range(start, min(start + size, self.wanted)) for start in range(0, self.wanted, size)]
        if len(parts) == 1:
            yield [finishes(outlook, self.seed, run) for run in parts[0]]
            return
        with redirect_stderr(sys.__stderr__):  # a new process needs a real one, and the console has put in its own
            pool = get_context("spawn").Pool(min(len(parts), os.cpu_count() or 1), _start_worker, [outlook])
        with pool:
            yield from pool.imap(partial(_batch, self.seed), parts)


_of_this_worker: list[Outlook] = []


def _start_worker(outlook: Outlook) -> None:
    """It yields to the keys, and leaves ctrl+c and the screen to the process that started it."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    os.dup2(os.open(os.devnull, os.O_WRONLY), 2)
    if sys.platform != "win32":
        os.nice(10)
    gc.set_threshold(100_000)
    _of_this_worker.append(outlook)


def _batch(seed: int, runs: range) -> Batch:
    return [finishes(_of_this_worker[0], seed, run) for run in runs]
