"""What belongs to the user and not to a tournament: the data folder, the preferences, the signature."""

import os
from collections.abc import Mapping
from contextlib import suppress
from datetime import datetime
from pathlib import Path

import tomli
import tomli_w

from touchmove.core.language.catalogues import LANGUAGES, code_of_the_locale, language
from touchmove.core.language.messages import Language
from touchmove.core.language.text import harmless
from touchmove.core.model.records import LogEntry
from touchmove.core.storage.disk import replace_file


def data_folder() -> Path:
    if chosen := os.environ.get("TOUCHMOVE_HOME"):
        return Path(chosen)
    from platformdirs import user_data_path  # slow to import, and most commands do without

    return user_data_path("touchmove", appauthor=False)


def keymap_path() -> Path:
    return data_folder() / "keys.toml"


def preferences() -> dict[str, str]:
    try:
        stored = tomli.loads((data_folder() / "preferences.toml").read_text("utf-8"))
    except (OSError, ValueError):
        return {}
    return {name: str(value) for name, value in stored.items()}


def preferred_language(preferred: Mapping[str, str]) -> Language:
    chosen = preferred.get("language", "")
    return language(chosen if chosen in LANGUAGES else code_of_the_locale())


def prefer(name: str, value: str) -> None:
    data_folder().mkdir(parents=True, exist_ok=True)
    replace_file(data_folder() / "preferences.toml", tomli_w.dumps(preferences() | {name: value}).encode())


def signed(round: int, what: str) -> LogEntry:
    """A line for the log, by this user and of this moment."""
    from getpass import getuser  # the terminal modules that come with it are slow to import

    author = "unknown"  # not translated: it goes into the file
    with suppress(KeyError, OSError):
        author = harmless(os.environ.get("TOUCHMOVE_AUTHOR") or getuser())
    return LogEntry(datetime.now().astimezone().isoformat(timespec="seconds"), author, round, what)
