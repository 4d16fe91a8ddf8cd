import os
import platform
from argparse import ArgumentParser
from compileall import compile_dir
from pathlib import Path
from random import randrange
from tempfile import TemporaryDirectory

from tests.benchmarks import commands, console, hall, peers
from tests.helpers import ROOT

PARTS = [
    peers.pairing,
    peers.teams,
    peers.large,
    peers.blocked,
    peers.tiebreaks,
    console.console,
    console.team_console,
    console.other_consoles,
    hall.hall,
    commands.commands,
    commands.forecasts,
    commands.beyond_one_section,
    commands.ratings,
]

parser = ArgumentParser("python -m tests.benchmarks", description="Prints its figures as Markdown tables. Linux only.")
parser.add_argument("parts", nargs="*", metavar="PART", help=f"of {', '.join(part.__name__ for part in PARTS)}")
parser.add_argument("--bbp", type=lambda path: Path(path).resolve(), help="the path of bbpPairings' binary")
parser.add_argument("--seed", type=int, default=randrange(10**6), help="default: a fresh one")
options = parser.parse_args()
for package in "core", "tui":  # as installing does, and as the peers have
    compile_dir(ROOT / package, quiet=1)
print(f"Seed {options.seed}, Python {platform.python_version()}, {os.cpu_count()} cores of {platform.machine()}")
with TemporaryDirectory() as folder:
    os.chdir(folder)
    os.environ["TOUCHMOVE_HOME"] = str(Path(folder, "home"))
    for part in PARTS:
        if part.__name__ in options.parts or not options.parts:
            part(options.seed, options.bbp)
