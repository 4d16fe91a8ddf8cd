"""The console on a pseudo-terminal: from a key to the last byte of its answer."""

import os
import time
from pathlib import Path
from statistics import median

from tests.benchmarks.measure import as_list, before_round, heading, played, row
from tests.helpers import do, pair, result_edit, saved
from tests.terminal import F2, F3, F4, F5, Terminal
from touchmove.core.edits.prizes import set_prizes
from touchmove.core.storage.open_event import OpenEvent

SIZES = 20, 200, 1000, 2000
STEPS = [  # what is timed, the keys that lead there, the key itself, and what it must show
    ("Undo", [], "u", "Undone"),
    ("Find: a letter", ["/"], "{initial}", ""),
    ("To Standings, after a result", ["\r"], F5, "Rk"),
    ("Open the tie-break panel", [], "t", "what if"),
    ("Move a criterion", [], "J", "change"),
    ("A player's card", [F5], "\r", "Opponent"),
    ("The crosstable", [F5], "v", "R1"),
    ("Export it as HTML", ["e"], "h", "Wrote"),
    ("The prize list", [], "v", "Fund"),
    ("To Rounds", [], F3, "White"),
    ("Why this pairing?", [], "\r", "Preference"),
    ("To Setup", [], F2, "Rating"),
    ("Withdraw a player", [], "w", ""),
    ("Add a late entry", ["a", "Late 2000"], "\r", "Added"),
    ("Preview a list of the whole field", [F2, "i"], "\r", "0 new"),
    ("To Results", [], F4, "White"),
]


def answer(terminal, keys, until=""):
    """Milliseconds and bytes."""
    start = time.perf_counter()
    terminal.type(keys)
    terminal.wait_for(lambda: terminal.raw and until in terminal.text)
    last = time.perf_counter()
    while terminal.read(0.15):
        last = time.perf_counter()
    return 1000 * (last - start), len(terminal.raw)


def cpu_seconds(process):
    fields = Path(f"/proc/{process.pid}/stat").read_text().split()
    return (int(fields[13]) + int(fields[14])) / os.sysconf("SC_CLK_TCK")


def session(players, seed):
    tournament = do(before_round(played(players, seed), 9), set_prizes, "", "500 400 300 200 100")
    as_list(tournament)
    initial = tournament.name(max(tournament.players))[0]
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
        for label, before, key, until in STEPS:
            for each in before:
                answer(terminal, each)
            found[label] = answer(terminal, key.format(initial=initial), until)[0]
        terminal.raw = b""
        OpenEvent(path).apply(result_edit(len(pair(tournament).round(9).games), "1-0", round=9))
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
