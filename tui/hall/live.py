"""The site in memory. A page is rendered when it is asked for, and again only once its basis has changed."""

import asyncio
import gzip
from collections.abc import Callable
from contextlib import suppress
from datetime import datetime
from typing import NamedTuple

from touchmove.core.language.messages import in_language, language_now, tr
from touchmove.core.model.errors import Refused
from touchmove.core.reports.site.page import Site, digest, gone_page, stamped
from touchmove.core.storage.following import Publication

_LOOK_EVERY = 0.1  # seconds
_LONGEST_WAIT = 25  # seconds, which is less than a phone or a proxy waits


class Rendered(NamedTuple):
    basis: str
    version: str
    body: bytes
    zipped: bytes


class LiveSite:
    def __init__(self, publication: Publication, complain: Callable[[str], object]) -> None:
        self._publication, self._complain, self._trouble = publication, complain, ""
        self.published = self._publication.now()
        self.extras: Site = {}
        self.on_change: Callable[[], object] = lambda: None
        self._rendered: dict[str, Rendered] = {}
        self._changed = asyncio.Event()

    def has(self, path: str) -> bool:
        return path in self.published.site or path in self.extras

    def rendered(self, path: str) -> Rendered:
        """A page that is not there has a stand-in, which waits for it."""
        with in_language(self.published.language):
            return self._up_to_date(path)

    def _up_to_date(self, path: str) -> Rendered:
        if not self.has(path):
            path = "gone/" if "/" in path else "gone"
        page = self.published.site.get(path) or self.extras.get(path) or gone_page(path)
        old, basis = self._rendered.get(path), page.basis + language_now().code
        if not old or old.basis != basis:
            version = digest(text := page.render())
            if old and old.version == version:
                self._rendered[path] = old._replace(basis=basis)
            else:
                body = stamped(text, datetime.now().astimezone()).encode()
                self._rendered[path] = Rendered(basis, version, body, gzip.compress(body, 3))
        return self._rendered[path]

    async def version_other_than(self, seen: str, path: str) -> str:
        """Or after a while the same one."""
        with suppress(TimeoutError):
            async with asyncio.timeout(_LONGEST_WAIT):
                while self.rendered(path).version == seen:
                    await self._changed.wait()
        return self.rendered(path).version

    def look(self) -> None:
        """While a file cannot be read, the pages stay as they were."""
        try:
            published, self._trouble = self._publication.now(), ""
        except Refused as error:
            if str(error) != self._trouble:
                self._complain(tr("The pages stay as they were: {problem}", problem=error))
            self._trouble = str(error)
            return
        if published is not self.published:
            self.published, waiting, self._changed = published, self._changed, asyncio.Event()
            waiting.set()
            self.on_change()

    async def follow(self) -> None:
        while True:
            await asyncio.sleep(_LOOK_EVERY)
            self.look()
