"""A season's file, and the events that it lists."""

import os
from collections.abc import Callable
from contextlib import suppress
from datetime import date
from operator import is_
from pathlib import Path
from typing import Any, cast

from touchmove.core.edits.season import SeasonEdit
from touchmove.core.formats.files import read_bytes
from touchmove.core.formats.toml.season import read_season, write_season
from touchmove.core.language.messages import tr
from touchmove.core.language.os_errors import complaint
from touchmove.core.model.errors import Refused, Unreadable
from touchmove.core.model.records import Tournament
from touchmove.core.model.season import Season, Year
from touchmove.core.model.typed import checked
from touchmove.core.storage.creating import create_file
from touchmove.core.storage.disk import locked, replace_file, stamp_of
from touchmove.core.storage.opening import naming_the_file, read_tournament, season_files


class OpenSeason:
    """Whatever is asked of it follows the files as they are then. Only those that have changed are read again."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._read: dict[Path, tuple[object, Any]] = {}
        self._year = Year(Season(), ())

    @classmethod
    def created(cls, path: Path, season: Season) -> "OpenSeason":
        if path.suffix.lower() != ".toml":
            raise Unreadable(path, tr("a season's file ends in .toml"))
        create_file(path, write_season(season))
        return cls(path)

    def _current(self, path: Path, read: Callable[[Path], Any]) -> Any:
        try:
            version = stamp_of(path)
        except OSError as error:
            return Unreadable(path, complaint(error))
        if path not in self._read or self._read[path][0] != version:
            try:
                self._read[path] = version, read(path)
            except Refused as error:
                self._read[path] = version, error
        return self._read[path][1]

    @property
    def season(self) -> Season:
        if isinstance(season := self._current(self.path, _season_at), Refused):
            raise season
        return cast(Season, season)

    def path_of(self, file: str) -> Path:
        return Path(os.path.normpath(self.path.parent / file))

    def file_for(self, path: Path) -> str:
        """As the season lists it, or would."""
        known = (stage.file for stage in self.season.events if self.path_of(stage.file).resolve() == path.resolve())
        return next(known, None) or file_from(self.path, path)

    @property
    def events(self) -> list[Tournament | Refused]:
        return [self._current(self.path_of(stage.file), read_tournament) for stage in self.season.events]

    @property
    def year(self) -> Year:
        """Without one of its events every rank and rating would be wrong, so that is refused."""
        season, events = self.season, self.events
        if problems := [str(event) for event in events if isinstance(event, Refused)]:
            raise Refused("\n".join([tr("{file} lists an event that cannot be read:", file=self.path), *problems]))
        if season is not self._year.season or not all(map(is_, events, self._year.events)):
            self._year = Year(season, tuple(cast(list[Tournament], events)))
        return self._year

    @property
    def start(self) -> date | None:
        return next(
            (event.event.start for event in self.events if not isinstance(event, Refused) and event.event.start), None
        )

    def apply(self, edit: SeasonEdit) -> str:
        """Returns what was done."""
        with naming_the_file(self.path), locked(self.path):
            before = read_season(data := read_bytes(self.path))
            after, summary = edit(before)
            if after != before:
                replace_file(self.path, write_season(after, data))
        return summary


def _season_at(path: Path) -> Season:
    with naming_the_file(path):
        return read_season(read_bytes(path))


def file_from(season: Path, event: Path) -> str:
    return checked(Path(os.path.relpath(event, season.parent)).as_posix())


def seasons_in(folder: Path) -> list[OpenSeason]:
    return [OpenSeason(path) for path, _ in season_files(folder)]


def seasons_with(event: Path) -> list[tuple[OpenSeason, int]]:
    """Those in its folder or the one above that list it, each with its place there."""
    found = []
    for each in *seasons_in(event.parent), *seasons_in(event.parent / ".."):
        with suppress(Refused):
            paths = [each.path_of(stage.file).resolve() for stage in each.season.events]
            found += [(each, paths.index(event.resolve()))] if event.resolve() in paths else []
    return found
