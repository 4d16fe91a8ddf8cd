import asyncio

from tests.helpers import event, play


def once_it_shows(desk, text):
    for _ in range(400):
        if text in (screen := desk.do(lambda: asyncio.sleep(0.05))):
            return screen
    raise AssertionError(screen)


def test_the_forecast_sharpens_while_keys_work_and_stops_when_it_is_closed(console):
    desk = console(play(event(16, round_count=4), 3))
    desk.press("f5 down F")
    assert "Forecast of round 4" in once_it_shows(desk, "runs, seed 1")
    screen = desk.press("enter")
    assert "Player 02" in screen and "What a result brings" in screen
    desk.press("escape escape")
    assert all(worker.is_cancelled for worker in desk.app.workers if worker.group == "forecast")


def test_it_says_why_there_is_none(console):
    desk = console(event(1))
    desk.press("f5 F")
    once_it_shows(desk, "fewer than two players")
