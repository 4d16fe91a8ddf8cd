"""The badges' secrets, the players' claims and a published forecast: in the user's data folder, away from git."""

import json
import os
from collections.abc import Callable, Sequence
from hashlib import sha256
from pathlib import Path
from typing import Any, cast

from touchmove.core.edits.claims import Claims, still_open
from touchmove.core.language.messages import tr
from touchmove.core.model.errors import Refused
from touchmove.core.model.records import NOBODY, PlayerKey, Tournament
from touchmove.core.model.results import Result
from touchmove.core.storage.disk import locked, patiently, replace_file, stamp_of
from touchmove.core.storage.home import data_folder
from touchmove.core.storage.opening import naming_the_file


class PrivateFolder:
    def __init__(self, event: Path) -> None:
        self.folder = data_folder() / "hall" / sha256(os.fsencode(os.path.realpath(event))).hexdigest()[:32]
        self._read: dict[str, tuple[object, Any]] = {}

    def made(self) -> Path:
        self.folder.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        self.folder.mkdir(mode=0o700, exist_ok=True)
        (self.folder.parent / ".gitignore").write_text("*\n")  # some keep their whole home in git
        return self.folder

    def _current(self, name: str, convert: Callable[[Any], Any]) -> Any:
        """The same object for as long as the file is unchanged."""
        path = self.folder / name
        with naming_the_file(path):
            stamp = stamp_of(path) if path.exists() else None
            if name not in self._read or self._read[name][0] != stamp:
                try:
                    self._read[name] = stamp, convert(json.loads(patiently(path.read_bytes)) if stamp else {})
                except (ValueError, AttributeError, TypeError):
                    raise Refused(tr("the file is broken; delete it to start afresh")) from None
        return self._read[name][1]

    def _change(self, name: str, changed: Callable[[], object]) -> None:
        with naming_the_file(self.folder), locked(self.made() / name):
            replace_file(self.folder / name, json.dumps(changed()).encode())

    def _secrets(self) -> tuple[dict[PlayerKey, str], dict[bytes, PlayerKey]]:
        """Also by their digests, so that the time taken to look one up gives nothing away."""
        secrets = self._current("secrets.json", lambda own: (own, {_digest(own[key]): key for key in own}))
        return cast(tuple[dict[PlayerKey, str], dict[bytes, PlayerKey]], secrets)

    def secrets_for(self, keys: Sequence[PlayerKey], anew: bool = False) -> dict[PlayerKey, str]:
        """Each is made once. Making it `anew` revokes the old one."""
        from secrets import token_urlsafe

        def with_new_ones() -> dict[PlayerKey, str]:
            known = self._secrets()[0]
            return known | {key: token_urlsafe(16) for key in keys if anew or key not in known}

        self._change("secrets.json", with_new_ones)
        known = self._secrets()[0]
        return {key: known[key] for key in keys}

    def revoke(self, keys: Sequence[PlayerKey]) -> None:
        """What has been claimed with the old badges goes too."""
        self.secrets_for(keys, anew=True)
        self.change_claims(
            lambda claims: {name: {k: said[k] for k in said if k not in keys} for name, said in claims.items()}
        )

    def holder_of(self, secret: str) -> PlayerKey:
        return self._secrets()[1].get(_digest(secret), NOBODY)

    def claims(self) -> Claims:
        def convert(own: dict[str, dict[str, str]]) -> Claims:
            return {name: {key: Result(result) for key, result in said.items()} for name, said in own.items()}

        return cast(Claims, self._current("claims.json", convert))

    def forget_claims_settled(self, before: Tournament, after: Tournament) -> None:
        """Or they would come back if the result were cleared, or the round paired again."""
        known = self.claims()
        if settled := known and still_open(before, known).keys() - still_open(after, known).keys():
            self.change_claims(lambda now: {name: said for name, said in now.items() if name not in settled})

    def keep_forecast(self, round: int, html: str) -> None:
        self._change("forecast.json", lambda: {str(round): html})

    def forecast(self, round: int) -> str:
        """As HTML, if it was published while that round was the last one paired."""
        return cast(str, self._current("forecast.json", dict).get(str(round), ""))

    def clear(self) -> None:
        for path in self.folder.glob("*"):
            path.unlink()

    def change_claims(self, change: Callable[[Claims], Claims]) -> None:
        self._change("claims.json", lambda: change(self.claims()))


def _digest(secret: str) -> bytes:
    return sha256(secret.encode(errors="replace")).digest()
