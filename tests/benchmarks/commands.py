"""Every other command at three sizes, and the rating list at its real size."""

import shutil
import subprocess
import time
from functools import partial
from pathlib import Path

from tests.benchmarks.measure import TOUCHMOVE, as_list, as_report, before_round, heading, played, row, timed
from tests.core.storage.rating_lists import write_list
from tests.helpers import do, enter, pair, saved
from touchmove.core.edits import prizes, results
from touchmove.core.model.event import Event
from touchmove.core.model.records import MATCH_POINTS
from touchmove.core.model.results import Result
from touchmove.core.simulation.events import simulate
from touchmove.core.storage.rating_index import RatingList

SIZES = 20, 200, 2000
COMMANDS = {
    "new, from a list": "new out.toml --players list.csv",
    "import": "import event.trf -o out.toml",
    "pair": "pair before.toml",
    "result": "result open.toml 1 1-0",
    "standings": "standings event.toml",
    "explain a rank": "explain event.toml 5",
    "explain a pairing": "explain event.toml --board 1 --against {other}",
    "report prizes": "report event.toml prizes",
    "export the FIDE report": "export event.toml --to trf -o out.trf",
    "check 9 rounds": "check event.toml",
    "git's merge driver": "merge-driver open.toml ours.toml theirs.toml",
}


def times(players, seed):
    tournament = do(do(played(players, seed), prizes.add_category, "U1900"), prizes.set_prizes, "U1900", "90 50")
    tournament = do(tournament, prizes.set_prizes, "", " ".join(str(1000 - 40 * place) for place in range(20)))
    before = before_round(tournament, 9)
    paired = pair(before)
    files = {"event": tournament, "before": before, "open": paired, "ours": enter(paired, "1-0")}
    files["theirs"] = do(paired, results.record, 9, 2, Result.DRAW)
    as_list(tournament)
    as_report(tournament)

    def reset():
        Path("out.toml").unlink(missing_ok=True)
        for name, state in files.items():
            saved(state, Path(f"{name}.toml"))

    other = tournament.game(9, 3).black
    return [timed(TOUCHMOVE, *line.format(other=other).split(), before=reset).wall for line in COMMANDS.values()]


def commands(seed, _):
    heading("Commands on a 9-round event, in seconds", "Players", *(f"{players:,}" for players in SIZES))
    for label, *figures in zip(COMMANDS, *(times(players, seed) for players in SIZES)):
        row(label, *(f"{figure:.2f}" for figure in figures))


def forecasts(seed, _):
    heading("A forecast of 1,000 runs, in seconds on the clock", "Players", "Rounds left", "Time")
    for players, left in (20, 4), (100, 4), (100, 1):
        path = saved(before_round(played(players, seed), 10 - left), Path("event.toml"))
        row(players, left, f"{timed(TOUCHMOVE, 'forecast', path).wall:.1f}")


def other_events(folder, scale, seed):
    """A team event, a festival, a season and an open with titled players."""
    (festival := folder / "festival").mkdir(parents=True)
    for n in range(5):
        section = pair(before_round(played(60 * scale, seed + n), 9))
        saved(section.with_event(section.event._replace(section=f"S{n}")), festival / f"s{n}.toml")
    evening = played(30 * scale, seed, round_count=5)
    evenings = [
        saved(evening.with_event(evening.event._replace(name=f"E{n}")), folder / f"e{n}.toml") for n in range(50)
    ]
    subprocess.run([TOUCHMOVE, "season", year := folder / "year.toml", *evenings], check=True, capture_output=True)
    teams = simulate(Event("Benchmark", round_count=9, boards=4), 20 * scale, seed, scoring=MATCH_POINTS)
    teams = saved(teams, folder / "teams.toml")
    titled = played(100 * scale, seed)
    masters = {key: each._replace(title="GM") for key, each in titled.players.items() if each.fide_rating > 2300}
    saved(titled.with_players(masters), norms := folder / "open.toml")
    return teams, festival, year, norms


def other_times(scale, seed):
    teams, festival, year, norms = other_events(folder := Path(f"times {scale}"), scale, seed)
    site = "--to", "html", "-o", folder / "site"
    lines = {
        "Standings of 20 teams": ("standings", teams),
        "Their site": ("export", teams, *site),
        "Pairings of a festival, 5 sections of 60": ("pairings", festival),
        "Its site": ("export", festival, *site),
        "Table of a season, 50 events of 30": ("standings", year),
        "The season's site": ("export", year, *site),
        "Norms of 100 players": ("norms", norms),
    }
    clear = partial(shutil.rmtree, folder / "site", ignore_errors=True)
    return {label: timed(TOUCHMOVE, *line, before=clear).wall for label, line in lines.items()}


def beyond_one_section(seed, _):
    heading("Other commands, in seconds", "What", "At that size", "With ten times the players")
    usual, large = other_times(1, seed), other_times(10, seed)
    for label in usual:
        row(label, f"{usual[label]:.2f}", f"{large[label]:.2f}")


def ratings(*_):
    heading("A generated rating list of 1.95 million rows", "List", "Indexing", "Memory", "Slowest of 10 searches")
    for name in "list.txt.zip", "list.xml.zip":
        run, searches = timed(TOUCHMOVE, "fide-list", write_list(Path(name), 1_950_000)), []
        for text in "ba", "ban", "ba ko", "almeida r", "banko", "bankode", "de a", "zzz", "ko ba ri", "90000011":
            start = time.perf_counter()
            RatingList().search(text)
            searches.append(1000 * (time.perf_counter() - start))
        row(name, f"{run.wall:.0f} s", f"{run.megabytes:.0f} MB", f"{max(searches):.0f} ms")
