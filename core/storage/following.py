"""Following files that others change. No lock is taken, so that no arbiter's key ever waits for a reader."""

from operator import is_
from pathlib import Path
from typing import NamedTuple

from touchmove.core.formats.files import read_bytes
from touchmove.core.formats.toml.reader import Document, read_toml
from touchmove.core.formats.toml.rereading import reread_toml
from touchmove.core.language.messages import Language, in_language, language_now, tr
from touchmove.core.language.text import harmless
from touchmove.core.model.errors import Refused
from touchmove.core.model.records import Tournament
from touchmove.core.model.season import Year
from touchmove.core.reports.paper import printing_language
from touchmove.core.reports.site.page import Site
from touchmove.core.reports.site.whole import event_site, festival_site, season_site
from touchmove.core.standings.ranks import latest_round, standings
from touchmove.core.storage.disk import patiently, stamp_of
from touchmove.core.storage.festival import festival_name, name_of_section, place_in_the_hall, section_files
from touchmove.core.storage.opening import is_report, is_season, naming_the_file, read_tournament
from touchmove.core.storage.private import PrivateFolder
from touchmove.core.storage.season import OpenSeason
from touchmove.core.systems.fide_mode import insist_on_fide_scoring


class FollowedFile:
    def __init__(self, path: Path, encoding: str | None = None) -> None:
        self.path, self.encoding = path, encoding
        self.private = PrivateFolder(path)
        self._stamp: object = None
        self._document: Document | None = None

    @property
    def tournament(self) -> Tournament:
        """As the file has it now. What has not changed keeps its identity."""
        with naming_the_file(self.path):
            stamp = stamp_of(self.path)
            if stamp != self._stamp or self._document is None:
                if is_report(self.path):
                    self._document = Document(read_tournament(self.path, self.encoding))
                else:
                    data = patiently(lambda: read_bytes(self.path))
                    self._document = reread_toml(data, self._document) if self._document else read_toml(data)
                self._stamp = stamp
            insist_on_fide_scoring(self._document.tournament)
        return self._document.tournament


class Published(NamedTuple):
    name: str
    site: Site
    events: dict[Path, Tournament]
    language: Language  # in which its pages are to be rendered


class Publication:
    """A tournament, a festival's folder or a season, as a site. A `language` comes before the event's own."""

    def __init__(
        self, path: Path, round: int | None = None, encoding: str | None = None, language: Language | None = None
    ) -> None:
        if round is not None and round < 1:
            raise Refused(tr("there is no round {round}", round=round))
        self.path, self.round, self.encoding, self.language = path, round, encoding, language
        self._season = OpenSeason(path) if is_season(path) else None
        self._files: dict[Path, FollowedFile] = {}
        self._last: tuple[list[object], Published] | None = None

    def now(self) -> Published:
        """The same object for as long as nothing changes."""
        year = self._season.year if self._season else None
        if self._season and year:
            events = dict(zip((self._season.path_of(stage.file) for stage in year.season.events), year.events))
            forecasts = {}
        else:
            files = list(map(self._followed, section_files(self.path) if self.path.is_dir() else [self.path]))
            events = {file.path: file.tournament for file in files}
            forecasts = {file.path.stem: file.private.forecast(events[file.path].current) for file in files}
        made_from: list[object] = [year, *events.values(), *forecasts.values()]
        if not self._last or len(made_from) != len(self._last[0]) or not all(map(is_, made_from, self._last[0])):
            with in_language(self.language or printing_language(events.values())):
                self._last = made_from, Published(*self._named_site(year, events, forecasts), events, language_now())
        return self._last[1]

    def _followed(self, path: Path) -> FollowedFile:
        if path not in self._files:
            self._files[path] = FollowedFile(path, self.encoding)
        return self._files[path]

    def _named_site(
        self, year: Year | None, events: dict[Path, Tournament], forecasts: dict[str, str]
    ) -> tuple[str, Site]:
        if year:
            if self.round is not None:
                raise Refused(tr("{option} does not apply to a season", option="--round"))
            return year.season.name, season_site(year)
        if not self.path.is_dir():
            with naming_the_file(self.path):
                return events[self.path].event.name, event_site(
                    events[self.path], self.round, forecasts[self.path.stem]
                )
        if not events:
            raise Refused(tr("there is no tournament file in {folder}", folder=harmless(str(self.path))))
        if self.round is not None:
            standings(max(events.values(), key=latest_round), self.round)  # refuses one that no section has reached
        in_order = sorted(events.items(), key=lambda each: place_in_the_hall(each[1]))
        name = festival_name(self.path, [tournament for _, tournament in in_order])
        return name, festival_site(
            name, {path.stem: (name_of_section(path, each), each) for path, each in in_order}, self.round, forecasts
        )
