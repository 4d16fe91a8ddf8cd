"""A helper process: `LANGUAGE write FILE`, or `LANGUAGE serve PATH PORT [lan] [reports]`."""

import gc
import os
import sys
from pathlib import Path
from threading import Thread

from touchmove.core.language.catalogues import language
from touchmove.core.language.messages import speak
from touchmove.core.model.errors import Refused, own_fault
from touchmove.core.storage.following import Publication
from touchmove.core.storage.site import refreshed
from touchmove.tui.hall.helpers import tell


def write(path: Path) -> None:
    if sys.platform != "win32":
        os.nice(10)
    publication = Publication(path)
    for _ in sys.stdin:
        tell(problem=refreshed(publication))


def serve(path: Path, port: int, options: list[str]) -> None:
    from touchmove.tui.hall.server import Hall  # a site that is only written does without the server

    def stop_with_the_console() -> None:
        sys.stdin.read()
        hall.stop()

    hall = Hall(path, port, "lan" in options, "reports" in options)
    tell(hall.address)
    Thread(target=stop_with_the_console, daemon=True).start()
    hall.run()


gc.set_threshold(100_000)
speak(language(sys.argv[1]))
try:
    match sys.argv[2:]:
        case ["write", file]:
            write(Path(file))
        case ["serve", file, port, *options]:
            serve(Path(file), int(port), options)
except (Refused, OSError) as error:
    tell(problem=str(error))
except Exception as error:
    tell(problem=own_fault(error))
    sys.exit(2)
