"""The command line. A command imports only what it uses, so that it starts quickly."""

import atexit
import gc
import os
import sys
from argparse import Namespace
from importlib import import_module

from touchmove.core.language.messages import tr
from touchmove.core.language.text import harmless
from touchmove.core.model.errors import NoAnswer, Refused, own_fault
from touchmove.tui.cli.terminal import complain, set_up_streams

_OF_A_SEASON = {
    "settings:set_": "season:set_",
    "reading:standings_": "season:standings",
    "reading:explain": "season:explain",
    "reading:report": "season:report",
}


def _to_run(options: Namespace) -> str:
    from touchmove.core.storage.opening import is_season

    run: str = options.run
    return _OF_A_SEASON[run] if run in _OF_A_SEASON and is_season(options.file) else run


def main(argv: list[str] | None = None) -> int:
    """Exit status: 0 done, 1 the answer is no, 2 bad input or usage."""
    set_up_streams()
    gc.set_threshold(100_000)  # a tournament is many small values that form no cycles
    atexit.register(gc.freeze)  # and none is worth collecting on the way out
    from touchmove.tui.cli.arguments import parse  # only now, as collecting would slow its imports

    options = parse(sys.argv[1:] if argv is None else argv)
    module, _, function = _to_run(options).partition(":")
    try:
        status: int | None = getattr(import_module(f"{__name__}.{module}"), function)(options)
        sys.stdout.flush()
    except Refused as error:
        complain(error)
        return 1 if isinstance(error, NoAnswer) else 2
    except BrokenPipeError:  # the reader, such as `head`, has seen enough
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0
    except OSError as error:
        print(f"touchmove: {harmless(str(error))}", file=sys.stderr)
        return 2
    except Exception as error:
        fault = tr("out of memory") if isinstance(error, MemoryError) else own_fault(error)
        print(f"touchmove: {fault}", file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        return 130
    return status or 0
