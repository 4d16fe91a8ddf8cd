"""The players' claims as Results shows them, which stay as they are until the next look at the disk."""

from pathlib import Path

from touchmove.core.edits import claims
from touchmove.core.model.errors import Refused
from touchmove.core.model.memo import by_identity
from touchmove.core.storage.open_event import OpenEvent
from touchmove.core.storage.private import PrivateFolder

_NO_CLAIMS: claims.Claims = {}
_waiting = by_identity(claims.waiting)


class ClaimsShown:
    """Of each open tournament."""

    def __init__(self) -> None:
        self._private: dict[Path, PrivateFolder] = {}
        self._shown: dict[Path, claims.Claims] = {}

    def of(self, event: OpenEvent) -> claims.Claims:
        return self._shown.get(event.path, _NO_CLAIMS)

    def waiting(self, event: OpenEvent) -> claims.Waiting:
        return _waiting(event.tournament, self.of(event))

    def are_stale(self, event: OpenEvent) -> bool:
        return self._on_disk(event.path) != self.of(event)

    def take_in(self, event: OpenEvent) -> list[tuple[int, int]]:
        """Returns the round and the board of each new dispute."""
        before = self.waiting(event)
        self._shown[event.path] = self._on_disk(event.path)
        now = self.waiting(event).items()
        return [place for place, said in now if claims.undisputed(said) is None and said != before.get(place)]

    def _on_disk(self, path: Path) -> claims.Claims:
        if path not in self._private:
            self._private[path] = PrivateFolder(path)
        try:
            return self._private[path].claims()
        except Refused:  # the server says so when it next needs them
            return {}
