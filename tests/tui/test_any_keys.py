"""Whatever is typed, the console neither fails nor draws outside the screen, and the file holds what it shows."""

from random import Random

import pytest
from rich.cells import cell_len

from tests.helpers import SAMPLES, event, loaded, pair, play, with_player
from tests.teams import league
from tests.tui.driver import key_event

NAMED = (
    "enter enter enter enter escape escape escape tab up down down left right home end pageup pagedown delete backspace"
)
KEYS = [
    *NAMED.split(),
    "f1",
    "f2",
    "f3",
    "f4",
    "f4",
    "f5",
    "ctrl+p",
    *"yyy111==0+-xopppuUvvtaKJcCbwmsfrehlLHDPRXS/ ?[]29",
]
STARTS = [
    *map(loaded, sorted(SAMPLES.glob("*.toml"))),
    event(0),
    league(4, "knockout", boards=2),
    pair(league(3, "round-robin", boards=2, reserves=-1)),
    event(5, check_in=True),
    event(3, "knockout", third_place=True),
    play(with_player(event(4, round_count=5), "p1", name="[/]李明🙂" * 12), 2),
]


@pytest.mark.parametrize("start", range(len(STARTS)))
def test_random_keys(console, start, how_many, monkeypatch):
    monkeypatch.setenv("PATH", "")  # no printer and no git
    monkeypatch.setattr("touchmove.core.storage.rating_index.ADDRESS", "nowhere.zip")
    for seed in range(how_many(1, 60)):
        random = Random(100 * start + seed)
        width, height = random.choice([(80, 24), (80, 24), (160, 50), (131, 20), (40, 12)])
        desk = console(STARTS[start], size=(width, height))
        for _ in range(300):
            painted = random.random() < 0.7  # in a burst nothing is drawn between keys
            screen = desk.send(key_event(random.choice(KEYS)), painted=painted)
            assert not painted or [cell_len(line) for line in screen.split("\n")] == [width] * height
        assert desk.saved == desk.app.tournament
        desk.close()


@pytest.mark.parametrize("start", range(len(STARTS)))
def test_painting_between_keys_changes_nothing_that_they_do(console, start, how_many, monkeypatch):
    monkeypatch.setenv("PATH", "")
    keys = [key for key in KEYS if key not in ("D", "H", "e")]  # no lots, no clock, no other files
    for seed in range(how_many(1, 100)):
        outcomes = []
        for painted in True, False:
            random, desk = Random(100 * start + seed), console(STARTS[start])
            if not painted:
                desk.app.before_painting = lambda app=desk.app: app.bursts.drawn(0)
            for _ in range(150):
                desk.send(key_event(random.choice(keys)), painted=painted)
            outcomes.append(desk.saved._replace(log=[entry.what for entry in desk.saved.log]))
            desk.close()
        assert outcomes[0] == outcomes[1], seed
