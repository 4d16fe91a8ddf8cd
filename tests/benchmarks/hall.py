"""The site and its server, beside a console in which results are typed."""

import asyncio
import shutil
import subprocess
import sys
import time
from pathlib import Path
from statistics import median

import aiohttp

from tests.benchmarks.console import AS_OVER_SSH, answer
from tests.benchmarks.measure import TOUCHMOVE, before_round, heading, played, row, timed
from tests.helpers import ROOT, pair, saved
from tests.terminal import Terminal
from touchmove.core.model.event import Event
from touchmove.core.model.records import Player, Tournament

PHONES, KEYS = 500, 20


async def follow(session, address, page):
    """As a page's script does."""
    seen = ""
    while True:
        async with session.get(f"{address}written.json", params={"page": page, "seen": seen}) as stamp:
            version = (await stamp.json())["version"]
        if version != seen:
            async with session.get(address + page, auto_decompress=False) as fresh:
                await fresh.read()
            seen = version
            print(time.perf_counter(), flush=True)
        await asyncio.sleep(0.5)


def phones(address, keys):
    """In a process of their own. Half watch the pairings, and half a player's page. Prints when a page arrives."""

    async def watch():
        async with aiohttp.ClientSession(connector=aiohttp.TCPConnector(limit=0)) as session:
            pages = ["index.html" if n % 2 else f"player-{keys[n]}.html" for n in range(PHONES)]
            await asyncio.gather(*(follow(session, address, page) for page in pages))

    asyncio.run(watch())


def result_keys(path):
    """When each was typed, and its milliseconds."""
    with Terminal(path, **AS_OVER_SSH) as terminal:
        terminal.wait_for("missing")
        terminal.rest(1)
        time.sleep(5)
        keys = []
        for n in range(KEYS):
            keys.append((time.perf_counter(), answer(terminal, "1=0"[n % 3])[0]))
            terminal.read(2)
    return keys


def with_phones(path, keys):
    with subprocess.Popen([TOUCHMOVE, "serve", path, "--port", "0"], stdout=subprocess.PIPE, text=True) as server:
        address = server.stdout.readline().split()[-1]
        script = f"from tests.benchmarks.hall import phones; phones({address!r}, {keys[:PHONES]})"
        with (
            Path("arrivals").open("w") as log,
            subprocess.Popen([sys.executable, "-c", script], stdout=log, cwd=ROOT) as hall,
        ):
            typed = result_keys(path)
            hall.kill()
        server.kill()
    arrivals = list(map(float, Path("arrivals").read_text().split()))
    waves = [[each - start for each in arrivals if start < each < start + 2.15] for start, _ in typed]
    assert all(len(wave) >= PHONES // 2 for wave in waves)
    return [ms for _, ms in typed], max(map(max, waves))


def hall(seed, _):
    heading("The site of 1,000 players in round 9", "What", "Measured")
    tournament = pair(before_round(played(1000, seed), 9))
    path = saved(tournament, Path("event.toml"))
    export = TOUCHMOVE, "export", path, "--to", "html", "-o", "site"
    row("Writing all of it", f"{timed(*export, before=lambda: shutil.rmtree('site', True)).wall:.1f} s")
    keys = [ms for _, ms in result_keys(saved(tournament.with_event(tournament.event._replace(site="site")), path))]
    row("A result key with a site folder: median, slowest", f"{median(keys):.0f} ms, {max(keys):.0f} ms")
    keys, last = with_phones(saved(tournament, path), list(tournament.players))
    row(f"A result key with {PHONES} phones: median, slowest", f"{median(keys):.0f} ms, {max(keys):.0f} ms")
    row("From a key to the last phone: slowest", f"{last:.2f} s")
    players = {f"p{n}": Player(f"Player {n}", rating=2800 - n // 5) for n in range(1, 10_000)}
    saved(pair(Tournament(Event("Benchmark", "knockout"), players=players)), path)
    run = timed(*export, before=lambda: shutil.rmtree("site", True))
    largest = max(page.stat().st_size for page in Path("site").glob("*.html")) / 1e6
    row(
        "A knockout of 9,999: time, memory, largest page", f"{run.wall:.0f} s, {run.megabytes:.0f} MB, {largest:.1f} MB"
    )
