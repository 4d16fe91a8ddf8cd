"""The console on a pseudo-terminal: from a key to the last byte of its answer."""

import os
import time
from pathlib import Path
from statistics import median

from tests.benchmarks.commands import other_events
from tests.benchmarks.measure import as_list, before_round, heading, played, row
from tests.helpers import do, loaded, pair, result_edit, saved
from tests.terminal import F2, F3, F4, F5, Terminal
from touchmove.core.edits.prizes import set_prizes
from touchmove.core.model.event import Event
from touchmove.core.model.records import MATCH_POINTS
from touchmove.core.simulation.events import simulate
from touchmove.core.storage.open_event import OpenEvent

HOME, ESCAPE = "\x1b[H", "\x1b"
AS_OVER_SSH = {"TERM": "xterm-256color", "COLORTERM": "", "LC_ALL": "C.UTF-8"}
SIZES = 100, 1000, 2000
STEPS = [  # what is timed, the keys that lead there, the key itself, and what it must show
    ("Undo", [], "u", "Undone"),
    ("Find: a letter", ["/"], "{initial}", ""),
    ("To Standings, for the first time", ["\r"], F5, "Rk"),
    ("Open the tie-break panel", [], "t", "what if"),
    ("Move a criterion", [], "J", "change"),
    ("A player's card", [F5], "\r", "Opponent"),
    ("The crosstable", [F5], "v", "R1"),
    ("Export it as HTML", ["e"], "h", "Wrote"),
    ("The prize list", [], "v", "Fund"),
    ("To Rounds, for the first time", [], F3, "White"),
    ("Why this pairing?", [], "\r", "Preference"),
    ("To Setup, for the first time", [], F2, "Rating"),
    ("Withdraw a player", [], "w", ""),
    ("Add a late entry", ["a", "Late 2000"], "\r", "Added"),
    ("Preview a list of the whole field", [F2, "i"], "\r", "0 new"),
    ("To Results", [], F4, "White"),
]
REPEATED = [  # the same, as the median of several times; a number is a pause in seconds
    ("To Setup again", [F4], F2, "Rating"),
    ("To Rounds again", [F4], F3, "White"),
    ("To Results again", [F3], F4, "White"),
    ("To Standings, a second after a result", [F4, "1", 1], F5, "Rk"),
    ("To Standings, at once after a result", [F4, "1"], F5, "Rk"),
    ("A menu", [F4], "o", "Adjourned"),
    ("A prompt", [F2], "n", "Number of"),
    ("A question", [F4, HOME], "x", "Confirm"),
    ("The help", [F4], "?", "manual"),
    ("The palette", [F4], "\x10", "Second pass"),
]
TIMES = 5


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


def lead(terminal, key):
    terminal.type(key)
    terminal.rest(0.15)


def launch(path):
    start = time.perf_counter()
    with Terminal(path, **AS_OVER_SSH) as terminal:
        terminal.wait_for("missing")
        return 1000 * (time.perf_counter() - start)


def slip_bytes(terminal, board):
    """Each key is typed by itself."""
    return sum(answer(terminal, key)[1] for key in f"/{board}\r1")


def repeated(terminal, before, key, until):
    for each in before:
        time.sleep(each) if isinstance(each, int) else lead(terminal, each)
    taken = answer(terminal, key, until)[0]
    terminal.type(ESCAPE)
    terminal.rest(0.3)
    return taken


def key_after_another_arbiter(terminal, path, board):
    """The key itself has to take in the other's result."""
    OpenEvent(path).apply(result_edit(board, "1-0", round=9))
    return answer(terminal, "1", "missing")[0]


def session(players, seed):
    tournament = do(before_round(played(players, seed), 9), set_prizes, "", "500 400 300 200 100")
    as_list(tournament)
    initial = tournament.name(max(tournament.players))[0]
    path = saved(pair(tournament), Path("event.toml"))
    boards = len(loaded(path).round(9).games)
    found = {"Launch to the first frame": median(launch(path) for _ in range(TIMES))}
    with Terminal(path, **AS_OVER_SSH) as terminal:
        terminal.wait_for("missing")
        terminal.rest(1)
        keys = [answer(terminal, "1=0"[n % 3]) for n in range(min(40, boards // 4))]
        found["A result key, saved and shown: median"] = median(ms for ms, _ in keys)
        found["A result key: slowest"] = max(ms for ms, _ in keys)
        found["A result key: median bytes"] = median(size for _, size in keys)
        found["A result key: most bytes"] = max(size for _, size in keys)
        found["A slip for any board: most bytes"] = max(slip_bytes(terminal, boards * n // 10) for n in (9, 6, 8, 7))
        for label, before, key, until in STEPS:
            for each in before:
                answer(terminal, each)
            found[label] = answer(terminal, key.format(initial=initial), until)[0]
        for each in F5, "v", "v", "v":  # back to the ranking
            lead(terminal, each)
        for label, *steps in REPEATED:
            found[label] = median(repeated(terminal, *steps) for _ in range(TIMES))
        lead(terminal, F4)
        found["A result key just after another arbiter's"] = median(
            key_after_another_arbiter(terminal, path, boards - n) for n in range(1, 4)
        )
        terminal.raw = b""
        OpenEvent(path).apply(result_edit(boards, "1-0", round=9))
        start = time.perf_counter()
        terminal.wait_for("Changed elsewhere")
        found["Another arbiter's result appears"] = 1000 * (time.perf_counter() - start)
        terminal.rest(1.5)
        terminal.raw, used = b"", cpu_seconds(terminal.process)
        terminal.read(3)
        found["Idle for 3 s: CPU"] = 1000 * (cpu_seconds(terminal.process) - used)
        found["Idle for 3 s: bytes"] = len(terminal.raw)
    with Terminal(saved(tournament, path), **AS_OVER_SSH) as terminal:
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


TEAM_STEPS = [
    ("Rest a player", ["r"], "w", ": "),
    ("A match's score", [F4, "/", "9", "\r", "m", "2"], "\r", "Match 9"),
    ("To Standings", [], F5, "Rk"),
    ("A team's card", [], "\r", "Opponent"),
    ("The crosstable", [F5], "v", "R1"),
    ("The board prizes", [], "v", "Games"),
    ("To Rounds", [], F3, "White"),
    ("To Setup", [], F2, "Rating"),
    ("Move a player in the roster", ["j"], "J", "place"),
]


def team_session(teams, seed):
    played = simulate(Event("Benchmark", round_count=9, boards=4), teams, seed, scoring=MATCH_POINTS)
    path = saved(pair(before_round(played, 9)), Path("teams.toml"))
    found = {"Launch to the first frame": median(launch(path) for _ in range(TIMES))}
    with Terminal(path, **AS_OVER_SSH) as terminal:
        terminal.wait_for("missing")
        terminal.rest(1)
        found["A result key, saved and shown: median"] = median(answer(terminal, "1=0"[n % 3])[0] for n in range(24))
        for label, before, key, until in TEAM_STEPS:
            for each in before:
                lead(terminal, each)
            found[label] = answer(terminal, key, until)[0]
    return found


def team_console(seed, _):
    sizes = 20, 200
    heading("The console in round 9 of a team Swiss on four boards, in milliseconds", "Teams", *sizes)
    sessions = [team_session(teams, seed) for teams in sizes]
    for label in sessions[0]:
        row(label, *(f"{found[label]:,.0f}" for found in sessions))


FESTIVAL_STEPS = [
    ("A result key in a festival of 5 sections of 60", ["\r", F4], "1", "missing"),
    ("To the next section", [], ">", ""),
    ("The list of sections", [], "\x1b[17~", "S4"),
    ("Find a letter in any section", ["/"], "a", ""),
]
SEASON_STEPS = [
    ("A member's card in a season of 50 events of 30", [], "\r", "E1"),
    ("The club's ratings", [ESCAPE], "v", "[Ratings]"),
    ("The season's events", [], "v", "[Events]"),
    ("Move an event", [], "J", ""),
    ("The identities in doubt", [], "v", "[Doubts]"),
]


def timed_steps(path, opened, steps):
    with Terminal(path, **AS_OVER_SSH) as terminal:
        terminal.wait_for(opened)
        terminal.rest(1)
        for label, before, key, until in steps:
            for each in before:
                lead(terminal, each)
            yield label, answer(terminal, key, until)[0]


def other_session(scale, seed):
    _, festival, year, _ = other_events(Path(f"console {scale}"), scale, seed)
    return dict([*timed_steps(festival, "S0", FESTIVAL_STEPS), *timed_steps(year, "[Table]", SEASON_STEPS)])


def other_consoles(seed, _):
    heading(
        "A festival and a season in the console, in milliseconds", "What", "At that size", "With ten times the players"
    )
    usual, large = other_session(1, seed), other_session(10, seed)
    for label in usual:
        row(label, f"{usual[label]:,.0f}", f"{large[label]:,.0f}")
