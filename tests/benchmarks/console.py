"""The console on a pseudo-terminal: from a key to the last byte of its answer."""

import os
import time
from pathlib import Path
from statistics import median

from tests.benchmarks.measure import before_round, heading, played, row
from tests.helpers import pair, result_edit, saved
from tests.terminal import F2, F3, F4, F5, Terminal
from touchmove.core.storage.desk import Desk

SIZES = 20, 200, 1000, 2000


def answer(terminal, keys, until=""):
    """Milliseconds and bytes."""
    terminal.type(keys)
    start = time.perf_counter()
    terminal.wait_for(lambda: terminal.raw and until in terminal.text)
    last = time.perf_counter()
    while terminal.read(0.15):
        last = time.perf_counter()
    return 1000 * (last - start), len(terminal.raw)


def cpu_seconds(process):
    fields = Path(f"/proc/{process.pid}/stat").read_text().split()
    return (int(fields[13]) + int(fields[14])) / os.sysconf("SC_CLK_TCK")


def session(players, seed):
    tournament = before_round(played(players, seed), 9)
    path = saved(pair(tournament), Path("event.toml"))
    found, start = {}, time.perf_counter()
    with Terminal(path) as terminal:
        terminal.wait_for("missing")
        found["Launch to the first frame"] = 1000 * (time.perf_counter() - start)
        while terminal.read(0.5):
            pass
        keys = [answer(terminal, "1=0"[n % 3]) for n in range(min(40, players // 3))]
        found["A result key, saved and shown: median"] = median(ms for ms, _ in keys)
        found["A result key: slowest"] = max(ms for ms, _ in keys)
        found["A result key: median bytes"] = median(size for _, size in keys)
        found["A result key: most bytes"] = max(size for _, size in keys)
        steps = [
            ("Undo", "u"),
            ("Find: a letter", "/", "a", "\r"),
            ("To Standings, after a result", F5),
            ("Open the tie-break panel", "t"),
            ("Move a criterion", "J"),
            ("A player's card", F5, "\r", ""),
            ("The crosstable", F5, "v", ""),
            ("To Setup", F2),
            ("To Rounds", F3),
            ("Why this pairing?", "\r"),
            ("To Results", F4),
        ]
        for label, *typed in steps:
            found[label] = [answer(terminal, key)[0] for key in typed if key][len(typed) // 2]
        terminal.raw = b""
        Desk(path).apply(result_edit(len(pair(tournament).round(9).games), "1-0", round=9))
        start = time.perf_counter()
        terminal.wait_for("Changed elsewhere")
        found["Another arbiter's result appears"] = 1000 * (time.perf_counter() - start)
        while terminal.read(0.5):
            pass
        terminal.raw, used = b"", cpu_seconds(terminal.process)
        terminal.read(3)
        found["Idle for 3 s: CPU"], found["Idle for 3 s: bytes"] = (
            1000 * (cpu_seconds(terminal.process) - used),
            len(terminal.raw),
        )
    with Terminal(saved(tournament, path)) as terminal:
        terminal.wait_for("saved")
        while terminal.read(0.5):
            pass
        found["Preview a round"] = answer(terminal, "p", "Preview")[0]
        found["Confirm it"] = answer(terminal, "\r", "paired")[0]
    return found


def console(seed, _):
    heading("The console in round 9, in milliseconds unless bytes are named", "Players", *(f"{n:,}" for n in SIZES))
    sessions = [session(players, seed) for players in SIZES]
    for label in sessions[0]:
        row(label, *(f"{found[label]:,.0f}" for found in sessions))
