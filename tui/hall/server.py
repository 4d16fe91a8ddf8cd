"""The live site. Everything comes from memory, so no address can lead to a file."""

import asyncio
import socket
import sys
from collections.abc import Callable
from pathlib import Path

import uvicorn
from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.middleware import Middleware
from starlette.middleware.trustedhost import TrustedHostMiddleware
from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Route

from touchmove.core.language.messages import Language, tr
from touchmove.core.language.os_errors import complaint
from touchmove.core.model.errors import Refused
from touchmove.core.reports.site.page import STAMP
from touchmove.core.reports.site.reporting import poster_page, reporting_pages
from touchmove.core.storage.following import Publication
from touchmove.core.storage.opening import is_report, is_season
from touchmove.tui.hall.addresses import THIS_MACHINE, address_of, network_address
from touchmove.tui.hall.allowance import Allowance
from touchmove.tui.hall.live import LiveSite
from touchmove.tui.hall.reports import Reports

_MOST_CONNECTIONS = 4000
_LONGEST_HEAD = 16_000  # bytes
_TYPES = {"html": "text/html", "css": "text/css", "js": "text/javascript"}
_HEADERS = [  # not translated
    ("cache-control", "no-cache"),
    ("content-security-policy", "default-src 'self'; img-src data:; frame-ancestors 'none'; base-uri 'none'"),
    ("referrer-policy", "no-referrer"),
    ("x-content-type-options", "nosniff"),
    ("vary", "accept-encoding"),
]


class Hall:
    def __init__(
        self,
        path: Path,
        port: int,
        lan: bool,
        reports: bool,
        complain: Callable[[str], object] = lambda problem: None,
        language: Language | None = None,
    ) -> None:
        """It listens from now on, and answers once it runs."""
        if reports and (is_season(path) or is_report(path)):
            raise Refused(tr("players can report only to a tournament file or a festival"))
        self.site, self._requests = LiveSite(Publication(path, language=language), complain), Allowance(1000)
        self.socket = _listening("0.0.0.0" if lan else THIS_MACHINE, port)
        port = self.socket.getsockname()[1]
        self.address = network_address(port) if lan else address_of(THIS_MACHINE, port)
        self.site.extras = {"poster.html": poster_page(self.site.published.name, self.address)}
        routes = [Route(f"/{STAMP}", self._stamp), Route("/{path:path}", self._page)]
        if reports:
            desk = Reports(self.site, complain)
            self.site.extras |= reporting_pages(self.site.published.name)
            self.site.on_change = desk.forget_settled_claims
            routes.insert(0, Route("/report", desk.answer, methods=["POST"]))
        # Under any other name it is a stranger's page that has pointed its own name at this machine.
        guards = [] if lan else [Middleware(TrustedHostMiddleware, allowed_hosts=[THIS_MACHINE, "localhost"])]
        config = uvicorn.Config(
            Starlette(routes=routes, middleware=guards),
            http="h11",
            ws="none",
            lifespan="off",
            log_level="critical",
            access_log=False,
            proxy_headers=False,
            server_header=False,
            headers=_HEADERS,
            limit_concurrency=_MOST_CONNECTIONS,
            h11_max_incomplete_event_size=_LONGEST_HEAD,
            timeout_keep_alive=10,
            timeout_graceful_shutdown=1,
        )
        self._server = uvicorn.Server(config)

    def run(self) -> None:
        async def serve() -> None:
            following = asyncio.create_task(self.site.follow())
            following.add_done_callback(lambda _: self.stop())
            await self._server.serve([self.socket])
            if following.done():
                following.result()  # pages that no longer follow the file must not be served

        _allow_many_connections()
        asyncio.run(serve())

    def stop(self) -> None:
        self._server.should_exit = True

    def _count(self, request: Request) -> None:
        """A tunnel brings every phone from this machine's own address."""
        if request.client and request.client.host != THIS_MACHINE:
            self._requests.spend(request.client.host)

    async def _page(self, request: Request) -> Response:
        self._count(request)
        path = request.path_params["path"]
        path += "index.html" if path.endswith("/") or not path else ""
        if not self.site.has(path) and not (path.endswith(".html") and path.count("/") < 2):
            raise HTTPException(404)
        page, headers = self.site.rendered(path), {}
        headers["etag"] = f'W/"{page.version}"'
        if request.headers.get("if-none-match") == headers["etag"]:
            return Response(status_code=304, headers=headers)
        is_zipped = "gzip" in request.headers.get("accept-encoding", "")
        headers |= {"content-encoding": "gzip"} if is_zipped else {}
        return Response(
            page.zipped if is_zipped else page.body,
            200 if self.site.has(path) else 404,
            headers,
            _TYPES[path.rpartition(".")[2]],
        )

    async def _stamp(self, request: Request) -> Response:
        self._count(request)
        asked = request.query_params
        return JSONResponse(
            {"version": await self.site.version_other_than(asked.get("seen", ""), asked.get("page", "")), "live": True}
        )


def _listening(host: str, port: int) -> socket.socket:
    try:
        listening = socket.create_server((host, port), backlog=_MOST_CONNECTIONS)
    except (OSError, OverflowError) as error:
        problem = complaint(error) if isinstance(error, OSError) else error
        raise Refused(tr("port {port} cannot be used: {problem}", port=port, problem=problem)) from None
    listening.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listening


def _allow_many_connections() -> None:
    if sys.platform != "win32":
        import resource

        usual, most = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = 2 * _MOST_CONNECTIONS
        resource.setrlimit(resource.RLIMIT_NOFILE, (max(usual, min(wanted, most) if most > 0 else wanted), most))
