"""What an open tournament needs between keys, and on leaving: the web pages, and a last try to save."""

from threading import Lock

from touchmove.core.language.messages import tr
from touchmove.core.model.records import Tournament
from touchmove.core.storage.after_saving import refresh_site
from touchmove.core.storage.open_event import OpenEvent


class Upkeep:
    def __init__(self, open_event: OpenEvent) -> None:
        self.open_event = open_event
        self._on_site: Tournament | None = None
        self._writing = Lock()

    @property
    def site_is_stale(self) -> bool:
        tournament = self.open_event.tournament
        return bool(tournament.event.site) and tournament is not self._on_site and not self.open_event.read_only

    def write_site(self) -> str:
        """In any thread. Returns what went wrong."""
        with self._writing:
            if not self.site_is_stale:
                return ""
            self._on_site = tournament = self.open_event.tournament
            return refresh_site(self.open_event.path, tournament)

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
        return list(filter(None, [*said, self.write_site()]))
