"""The sample tournaments."""

from importlib.resources import files
from pathlib import Path

from touchmove.core.storage.disk import replace_file
from touchmove.core.storage.home import data_folder
from touchmove.core.storage.opening import naming_the_file

SAMPLES = {
    "swiss": "harbour-open",
    "round-robin": "club-championship",
    "knockout": "winter-cup",
    "teams": "river-league",
}


def sample_copy(format: str) -> Path:
    """A fresh copy to play with, in the user's data folder."""
    path = data_folder() / "demo" / f"{SAMPLES[format]}.toml"
    with naming_the_file(path):
        path.parent.mkdir(parents=True, exist_ok=True)
        replace_file(path, files("touchmove.tournaments").joinpath(path.name).read_bytes())
    return path
