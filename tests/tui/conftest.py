import pytest

from tests.tui.driver import Driver


@pytest.fixture
def console(tmp_path, monkeypatch):
    """console(tournament) opens it; console() is the start screen of an empty folder."""
    monkeypatch.chdir(tmp_path)
    return lambda tournament=None, **more: Driver(tournament, tmp_path / "event.toml" if tournament else None, **more)
