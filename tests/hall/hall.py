"""A live site on the loopback, and the phones that report to it."""

import asyncio
import json
from contextlib import contextmanager
from http.client import HTTPConnection
from threading import Thread
from urllib.parse import urlsplit

from touchmove.core.storage.private import PrivateFolder
from touchmove.tui.hall.server import Hall

HOSTILE = '</script><img src=x onerror="window.hacked=1">{{7*7}}&lt;'
LONG = "Wolfeschlegelsteinhausenbergerdorffwelchevoralternwaren, Hub"


@contextmanager
def serving(path, reports=False, port=0):
    hall = Hall(path, port, False, reports)
    (thread := Thread(target=hall.run)).start()
    try:
        yield hall
    finally:
        hall.stop()
        thread.join()


def ask(address, path, body=None, **headers):
    """The status and the text. The path goes as it is written."""
    connection = HTTPConnection(urlsplit(address).netloc, timeout=20)
    connection.request("GET" if body is None else "POST", path, body, headers)
    answer = connection.getresponse()
    found = answer.status, answer.read().decode()
    connection.close()
    return found


class Phone:
    def __init__(self, address, path, key):
        self.address, self.secret = address, PrivateFolder(path).secrets_for([key])[key]

    def send(self, **claim):
        status, text = ask(self.address, "/report", json.dumps({"secret": self.secret, **claim}))
        return status, json.loads(text) if status in (200, 409) else text

    @property
    def game(self):
        return self.send()[1]["games"][0]["game"]

    def report(self, outcome, game=None):
        return self.send(game=game or self.game, outcome=outcome)


async def report_every_game(session, address, secret, outcome_of, rounds):
    """As the page does: it asks for its game, reports it once, and waits for the next."""

    async def send(**claim):
        while True:
            async with session.post(f"{address}report", json={"secret": secret, **claim}) as answer:
                if answer.status != 429:
                    assert answer.status == 200, await answer.text()
                    return await answer.json()
            await asyncio.sleep(1)

    reported = set()
    while len(reported) < rounds:
        game = (await send())["games"][0].get("game")
        if game and game not in reported:
            await send(game=game, outcome=outcome_of(game))
            reported.add(game)
        await asyncio.sleep(0.3)
