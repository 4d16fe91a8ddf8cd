"""What an open tournament needs between keys, and on leaving: the web pages, and a last try to save."""

from threading import Lock
from typing import TYPE_CHECKING

from touchmove.core.language.messages import language_now, tr
from touchmove.core.model.errors import Refused
from touchmove.core.model.records import Tournament
from touchmove.core.storage.after_saving import forget_claims
from touchmove.core.storage.open_event import OpenEvent

if TYPE_CHECKING:
    from touchmove.tui.hall.helpers import Helper


class Upkeep:
    def __init__(self, open_event: OpenEvent) -> None:
        self.open_event = open_event
        self._on_site: Tournament | None = None
        self._of_the_claims = open_event.tournament
        self._writing = Lock()
        self._writer: Helper | None = None

    def forget_claims(self) -> str:
        before, self._of_the_claims = self._of_the_claims, self.open_event.tournament
        return "" if before is self._of_the_claims else forget_claims(self.open_event.path, before, self._of_the_claims)

    def write_site(self) -> str:
        """In any thread. A process of its own does the work, so that no key waits. Returns what went wrong."""
        with self._writing:
            saved = self.open_event.file.saved.tournament
            if not saved.event.site or saved is self._on_site or self.open_event.read_only:
                return ""
            from touchmove.tui.hall.helpers import Helper  # most events have no site

            if self._writer and self._writer.language != language_now():
                self._writer.stop()
            if not (self._writer and self._writer.is_running):
                self._writer = Helper("write", self.open_event.path)
            self._on_site = saved
            try:
                return self._writer.answer()
            except Refused as error:
                return str(error)

    def leave(self) -> list[str]:
        """After the screen is gone: what the arbiter should know."""
        if self.open_event.read_only:
            return []
        kept, said = self.open_event.rescue(), []
        if not self.open_event.is_saved:
            trouble = self.open_event.trouble
            if kept:
                said.append(
                    tr(
                        "{trouble}. Opening the file again offers your changes, which are in {file}",
                        trouble=trouble,
                        file=kept,
                    )
                )
            else:
                said.append(tr("{trouble}. The last changes are lost.", trouble=trouble))
        return list(filter(None, [*said, self.forget_claims(), self.write_site()]))
