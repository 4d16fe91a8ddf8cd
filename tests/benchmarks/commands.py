"""Every other command at three sizes, and the rating list at its real size."""

import time
from pathlib import Path

from tests.benchmarks.measure import TOUCHMOVE, as_list, as_report, before_round, heading, played, row, timed
from tests.core.storage.rating_lists import write_list
from tests.helpers import do, enter, pair, saved
from touchmove.core.edits import prizes, results
from touchmove.core.model.results import Result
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
    "export the web pages": "export event.toml --to html -o pages",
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


def ratings(*_):
    heading("A generated rating list of 1.95 million rows", "List", "Indexing", "Memory", "Slowest of 10 searches")
    for name in "list.txt.zip", "list.xml.zip":
        run, searches = timed(TOUCHMOVE, "fide-list", write_list(Path(name), 1_950_000)), []
        for text in "ba", "ban", "ba ko", "almeida r", "banko", "bankode", "de a", "zzz", "ko ba ri", "90000011":
            start = time.perf_counter()
            RatingList().search(text)
            searches.append(1000 * (time.perf_counter() - start))
        row(name, f"{run.wall:.0f} s", f"{run.megabytes:.0f} MB", f"{max(searches):.0f} ms")
