import sys
from pathlib import Path

import pytest

from touchmove.core.language.messages import ENGLISH


def pytest_addoption(parser):
    parser.addoption("--long", action="store_true", help="the full runs of the random and fault tests")
    parser.addoption("--bbp", type=Path, help="bbpPairings' binary, for the cross-test")
    parser.addoption("--cases", type=Path, help="a folder of reference cases, for tests/cases")


@pytest.fixture
def how_many(request):
    """how_many(quick, long): the number of random cases to try."""
    return lambda quick, long: long if request.config.getoption("--long") else quick


@pytest.fixture(autouse=True)
def private_home(tmp_path_factory, monkeypatch):
    """No test sees the user's data folder, locale or git configuration."""
    monkeypatch.setenv("TOUCHMOVE_HOME", str(tmp_path_factory.mktemp("home")))
    monkeypatch.setenv("TOUCHMOVE_AUTHOR", "arbiter")
    monkeypatch.setenv("LC_ALL", "C.UTF-8")
    monkeypatch.setattr("touchmove.core.language.messages._usual", ENGLISH)
    monkeypatch.setenv("TERM", "xterm-256color")
    monkeypatch.delenv("NO_COLOR", raising=False)
    monkeypatch.setenv("GIT_CONFIG_GLOBAL", "/dev/null")
    for role in "AUTHOR", "COMMITTER":
        monkeypatch.setenv(f"GIT_{role}_NAME", "Arbiter")
        monkeypatch.setenv(f"GIT_{role}_EMAIL", "arbiter@example.org")


@pytest.fixture(autouse=True)
def consoles_closed(private_home):
    yield
    for driver in reversed(getattr(sys.modules.get("tests.tui.driver"), "OPEN", [])):
        driver.close()


@pytest.fixture
def run(capsys, tmp_path, monkeypatch):
    """Run a command in an empty folder: its status, output and errors."""
    from touchmove.tui.cli import main

    monkeypatch.chdir(tmp_path)

    def run(*arguments):
        try:
            status = main([str(argument) for argument in arguments])
        except SystemExit as leaving:
            status = leaving.code
        return status, *capsys.readouterr()

    return run
