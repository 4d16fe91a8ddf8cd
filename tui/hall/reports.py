"""What a player's phone may ask: its own games of the round in play, and to report one of them."""

import asyncio
import json
from collections.abc import Callable, Iterator
from contextlib import suppress
from pathlib import Path

from starlette.concurrency import run_in_threadpool
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect, Request
from starlette.responses import JSONResponse

from touchmove.core.edits import claims
from touchmove.core.language.messages import in_language, tr
from touchmove.core.model.errors import Refused
from touchmove.core.model.records import PlayerKey, Tournament
from touchmove.core.model.results import Outcome
from touchmove.core.reports.site.reporting import CLAIMED, reporters_view
from touchmove.core.storage.reporting import ReportDesk
from touchmove.tui.hall.allowance import Allowance
from touchmove.tui.hall.live import LiveSite

_LARGEST_REQUEST = 1000  # bytes
_SLOWEST_REQUEST = 5  # seconds


class Reports:
    def __init__(self, site: LiveSite, complain: Callable[[str], object]) -> None:
        self.site, self.complain = site, complain
        self._desks: dict[Path, ReportDesk] = {}
        self._of_a_player, self._guesses = Allowance(40), Allowance(20)
        self._one_at_a_time = asyncio.Lock()
        self._after: asyncio.Task[None] | None = None
        self._changed: set[ReportDesk] = set()

    def desks(self) -> Iterator[tuple[ReportDesk, Tournament]]:
        for path, tournament in self.site.published.events.items():
            if path not in self._desks:
                self._desks[path] = ReportDesk(path)
            yield self._desks[path], tournament

    def forget_settled_claims(self) -> None:
        for desk, _ in self.desks():
            with suppress(Refused):
                desk.forget_settled_claims()

    async def answer(self, request: Request) -> JSONResponse:
        with in_language(self.site.published.language):
            return await self._answer(request)

    async def _answer(self, request: Request) -> JSONResponse:
        asked = await _asked(request)
        desk, key = self._sender(request, str(asked.get("secret")))
        refusal = ""
        if "game" in asked:
            if (outcome := CLAIMED.get(str(asked.get("outcome")))) is None:
                raise HTTPException(400)
            refusal = await self._claim(desk, key, str(asked["game"]), outcome)
        tournament = self.site.published.events[desk.path]
        view = reporters_view(tournament, key, desk.private.claims())
        return JSONResponse(view | {"refusal": refusal}, 409 if refusal else 200)

    def _sender(self, request: Request, secret: str) -> tuple[ReportDesk, PlayerKey]:
        for desk, tournament in self.desks():
            if (key := desk.private.holder_of(secret)) in tournament.people:
                self._of_a_player.spend((desk.path, key))
                return desk, key
        self._guesses.spend(request.client.host if request.client else "")
        raise HTTPException(403, tr("This badge is not valid. Ask the arbiter for a new one."))

    async def _claim(self, desk: ReportDesk, key: PlayerKey, game: str, outcome: Outcome) -> str:
        """Returns why not. A fault of the machine is for the arbiter to read, as it names files."""
        try:
            async with self._one_at_a_time:
                has_counted = await run_in_threadpool(desk.claim, key, game, outcome)
        except claims.NotOpen as error:
            return str(error)
        except (Refused, OSError) as error:
            self.complain(str(error))
            return tr("It could not be saved. Please tell the arbiter.")
        finally:
            self.site.look()
        if has_counted:
            self._changed.add(desk)
            if self._after is None or self._after.done():
                self._after = asyncio.create_task(self._after_saving())
        return ""

    async def _after_saving(self) -> None:
        while self._changed:
            for problem in await run_in_threadpool(self._changed.pop().after_saving):
                self.complain(problem)


async def _asked(request: Request) -> dict[str, object]:
    body = b""
    try:
        async with asyncio.timeout(_SLOWEST_REQUEST):
            async for piece in request.stream():
                if len(body := body + piece) > _LARGEST_REQUEST:
                    raise HTTPException(413)
        asked = json.loads(body)
    except (TimeoutError, ClientDisconnect, ValueError, RecursionError):
        raise HTTPException(400) from None
    if not isinstance(asked, dict):
        raise HTTPException(400)
    return asked
