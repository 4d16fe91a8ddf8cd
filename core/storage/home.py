"""What belongs to the user and not to a tournament: the data folder and the preferences."""

import os
import tomllib
from pathlib import Path

import tomli_w

from touchmove.core.storage.disk import replace_file


def data_folder() -> Path:
    if chosen := os.environ.get("TOUCHMOVE_HOME"):
        return Path(chosen)
    from platformdirs import user_data_path  # slow to import, and most commands do without

    return user_data_path("touchmove", appauthor=False)


def preferences() -> dict[str, str]:
    try:
        stored = tomllib.loads((data_folder() / "preferences.toml").read_text("utf-8"))
    except (OSError, ValueError):
        return {}
    return {name: str(value) for name, value in stored.items()}


def prefer(name: str, value: str) -> None:
    data_folder().mkdir(parents=True, exist_ok=True)
    replace_file(data_folder() / "preferences.toml", tomli_w.dumps(preferences() | {name: value}).encode())
