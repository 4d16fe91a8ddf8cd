"""`pytest tests/tui/test_snapshots.py --snapshot-update` redraws these pictures."""

import pytest

from tests.helpers import SAMPLES
from touchmove.core.storage.open_event import OpenEvent
from touchmove.tui.app import Touchmove

PICTURES = {
    "start": (None, ""),
    "setup": ("harbour-open", "f2"),
    "rounds": ("harbour-open", "f3"),
    "results": ("harbour-open", "="),
    "standings": ("harbour-open", "f5"),
    "tiebreaks": ("harbour-open", "f5 t J"),
    "card": ("harbour-open", "f5 down enter"),
    "grid": ("club-championship", "f5"),
    "bracket": ("winter-cup", "f3 left"),
}


@pytest.mark.parametrize("name", PICTURES)
def test_screen(snap_compare, tmp_path, monkeypatch, name):
    sample, keys = PICTURES[name]
    monkeypatch.chdir(tmp_path)
    (path := tmp_path / "event.toml").write_bytes((SAMPLES / f"{sample or 'harbour-open'}.toml").read_bytes())
    assert snap_compare(Touchmove(sample and OpenEvent(path)), press=keys.split(), terminal_size=(80, 24))
