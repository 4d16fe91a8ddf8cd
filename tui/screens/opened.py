"""What the start screen and a season hand to the app: a tournament to sit at."""

import re
from itertools import count
from pathlib import Path
from typing import NamedTuple

from touchmove.core.language.messages import tr
from touchmove.core.language.text import slug
from touchmove.core.model.typed import read_name
from touchmove.core.storage.creating import create
from touchmove.core.storage.festival import Festival
from touchmove.core.storage.open_event import OpenEvent
from touchmove.tui.desk import Desk
from touchmove.tui.dialogs.prompt import ask_text


class Opened(NamedTuple):
    event: OpenEvent
    is_new: bool = False  # its players come next
    notes: tuple[str, ...] = ()  # what an import had to interpret
    festival: Festival | None = None


def free_path(stem: str, suffix: str = ".toml", folder: Path = Path()) -> Path:
    names = (f"{stem}-{number}{suffix}" if number > 1 else f"{stem}{suffix}" for number in count(1))
    return next(path for name in names if not (path := folder / name).exists())


async def ask_name(desk: Desk, label: str, text: str = "") -> str:
    async def named(typed: str) -> str:
        return read_name(typed)

    return await ask_text(desk, label, named, text, tr("it names the file too"))


async def start_from(desk: Desk, source: Path, last_name: str) -> Opened:
    """A new event beside an earlier one, a report or a season. Blitz 3 suggests Blitz 4."""
    from touchmove.core.storage.earlier import carried_over  # not needed to start

    following = re.sub(r"(?<![0-9])[0-9]{1,3}$", lambda number: str(int(number[0]) + 1), last_name)
    name = await ask_name(desk, tr("Name of the next event"), following if following != last_name else "")
    tournament, notes = await desk.work(tr("Reading the players"), lambda _: carried_over(source, name))
    create(path := free_path(slug(name)[:60] or "tournament", folder=source.parent), tournament)
    desk.say(" ".join([tr("Created {file}.", file=path), *notes[:2]]))
    return Opened(OpenEvent(path, in_console=True), notes=tuple(notes) if notes[2:] else ())
