"""Whatever is typed, the console neither fails nor draws outside the screen, and the file holds what it shows."""

from random import Random

import pytest
from rich.cells import cell_len

from tests.helpers import SAMPLES, event, loaded, play, with_player
from touchmove.tui.console import Input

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
    event(5, check_in=True),
    event(3, "knockout", third_place=True),
    play(with_player(event(4, round_count=5), "p1", name="[/]李明🙂" * 12), 2),
]


@pytest.mark.parametrize("start", range(len(STARTS)))
def test_random_keys(console, start, how_many, monkeypatch):
    monkeypatch.setenv("PATH", "")  # no printer and no git
    monkeypatch.setattr("touchmove.core.storage.rating_index.ADDRESS", "nowhere.zip")
    for seed in range(how_many(3, 150)):
        random, desk = Random(seed), console(STARTS[start])
        width, height = random.choice([(80, 24), (80, 24), (160, 50), (131, 20), (40, 12)])
        for _ in range(400):
            desk.console.finished = False
            desk.time += 1
            desk.console.receive(Input(random.choice(KEYS), time=desk.time))
            if random.random() < 0.7:  # in a burst nothing is drawn between keys
                assert [cell_len(line) for line in desk.screen(width, height).split("\n")] == [width] * height
        assert desk.saved == desk.console.tournament


@pytest.mark.parametrize("start", range(len(STARTS)))
def test_painting_between_keys_changes_nothing_that_they_do(console, start, how_many, monkeypatch):
    monkeypatch.setenv("PATH", "")
    keys = [key for key in KEYS if key not in ("D", "H", "e")]  # no lots, no clock, no other files
    for seed in range(how_many(6, 300)):
        outcomes = []
        for painted in True, False:
            random, desk = Random(seed), console(STARTS[start])
            for time in range(1, 150):
                desk.console.finished = False
                desk.console.receive(Input(random.choice(keys), time=time))
                if painted:
                    desk.screen()
                desk.console.bursts.drawn(time)
            outcomes.append(desk.saved._replace(log=[entry.what for entry in desk.saved.log]))
        assert outcomes[0] == outcomes[1], seed
