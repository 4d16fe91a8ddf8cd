import socket
import time

import pytest

from tests.hall.hall import ask
from tests.helpers import enter, event, pair
from touchmove.core.edits.claims import game_name
from touchmove.core.model.results import read_result
from touchmove.core.storage.private import PrivateFolder

WHITE_WINS, DRAW = read_result("1-0"), read_result("1/2")


def with_claims(desk, **by_board):
    games = {f"board_{game.board}": game for game in desk.saved.round(1).games}
    claims = {game_name(1, games[board]): dict(zip(games[board].players, said)) for board, said in by_board.items()}
    PrivateFolder(desk.path).change_claims(lambda _: claims)
    return desk.poll()


def test_one_key_accepts_a_claim_and_a_conflict_waits(console):
    desk = console(pair(event(8)))
    screen = with_claims(desk, board_2=[DRAW], board_4=[WHITE_WINS, DRAW])
    assert "½-½?" in screen and "board 4: the players' reports differ" in screen
    assert "Player 06 reports ½-½" in desk.press("a")
    assert desk.results() == [None] * 4
    assert "Ask them" in desk.press("a a")
    assert desk.results() == [None, DRAW, None, None]
    desk.press("1")
    desk.app.upkeeps()[0].forget_claims()
    assert desk.results()[3] == WHITE_WINS and not PrivateFolder(desk.path).claims()


def test_the_console_serves_until_it_is_told_to_stop(console, monkeypatch):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        monkeypatch.setattr("touchmove.tui.dialogs.hall.USUAL_PORT", port)
        desk = console(enter(pair(event(8)), "1-0"))
        assert "cannot be used" in desk.press("W m")
    screen, address = desk.type(str(port)), f"http://127.0.0.1:{port}/"
    assert address in screen and "▀" in screen
    desk.press("escape 0")
    deadline = time.monotonic() + 20
    while "0-1" not in ask(address, "/")[1]:
        assert time.monotonic() < deadline
    assert "no longer served" in desk.press("W x")
    with pytest.raises(ConnectionError):
        ask(address, "/")
