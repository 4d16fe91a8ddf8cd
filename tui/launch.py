"""Running the console in a terminal, until it is left or the link drops."""

import asyncio
import gc
import os
import signal
import sys
from pathlib import Path

from rich.console import Console

from touchmove.core.language.messages import tr
from touchmove.core.storage.festival import Festival
from touchmove.core.storage.open_event import OpenEvent
from touchmove.tui.app import Touchmove

_THREAD_SLICE = 0.0005  # seconds that work in a thread may hold up a key, each time that the key waits for the disk


def run_console(open_event: OpenEvent | None, festival: Festival | None = None, season: Path | None = None) -> int:
    app = Touchmove(open_event, festival, season)
    if "debug" not in app.features:
        app.error_console = Console(quiet=True)  # Textual's traceback would show the players' details

    def leave() -> list[str]:
        return [line for upkeep in app.upkeeps() for line in upkeep.leave()]

    def hung_up() -> None:
        """The terminal is gone, so there is nothing to restore and nobody to tell."""
        leave()
        os._exit(1)

    async def run() -> None:
        if sys.platform != "win32":
            asyncio.get_running_loop().add_signal_handler(signal.SIGHUP, hung_up)
            asyncio.get_running_loop().add_signal_handler(signal.SIGTERM, app.exit)
        await app.run_async()

    sys.setswitchinterval(_THREAD_SLICE)
    gc.freeze()  # the collector need not walk the libraries and the tournament between two keys
    asyncio.run(run())
    said = leave()
    if app.return_code:
        said.insert(0, app.fault or tr("a fault in touchmove itself; the file is as it was last saved"))
    for line in said:
        print(f"touchmove: {line}", file=sys.stderr)
    return 2 if said else 0
