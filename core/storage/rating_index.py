"""FIDE's rating list, indexed once in the user's data folder and searched offline."""

import os
import sqlite3
import zlib
from collections.abc import Iterable, Iterator
from contextlib import closing
from datetime import datetime
from http.client import HTTPException
from pathlib import Path
from shutil import rmtree
from tempfile import TemporaryDirectory
from typing import IO, Any, NamedTuple
from urllib.request import urlopen
from zipfile import BadZipFile

from touchmove.core.formats.fide_list import ADDRESS, FideList, Listed
from touchmove.core.formats.spellings import read_sex, read_title
from touchmove.core.language.messages import mark, tr, trn
from touchmove.core.language.notation import figure
from touchmove.core.language.text import harmless, words
from touchmove.core.model.errors import Refused
from touchmove.core.model.event import RatingKind
from touchmove.core.model.progress import Progress
from touchmove.core.model.records import Player
from touchmove.core.storage.home import data_folder
from touchmove.core.storage.opening import naming_the_file

_COLUMNS = ", ".join(Listed._fields)
_CANDIDATES = 300
_SCRATCH = "indexing-"
_MOST_SKIPPED = 10_000

# With no month, with the month that the list states, and with that of its file.
_LIST_NAMES = {
    None: (mark("FIDE's list"), mark("FIDE's list of {month}"), mark("FIDE's list, from a file of {month}")),
    RatingKind.STANDARD: (
        mark("FIDE's standard list"),
        mark("FIDE's standard list of {month}"),
        mark("FIDE's standard list, from a file of {month}"),
    ),
    RatingKind.RAPID: (
        mark("FIDE's rapid list"),
        mark("FIDE's rapid list of {month}"),
        mark("FIDE's rapid list, from a file of {month}"),
    ),
    RatingKind.BLITZ: (
        mark("FIDE's blitz list"),
        mark("FIDE's blitz list of {month}"),
        mark("FIDE's blitz list, from a file of {month}"),
    ),
}
_RATINGS_OF = {
    RatingKind.STANDARD: mark("the standard ratings of {list}"),
    RatingKind.RAPID: mark("the rapid ratings of {list}"),
    RatingKind.BLITZ: mark("the blitz ratings of {list}"),
}
_WRONG_LIST = {
    RatingKind.STANDARD: mark(
        "the list loaded is {list}, and the event takes standard ratings; "
        "load that list, or change the setting FIDE list"
    ),
    RatingKind.RAPID: mark(
        "the list loaded is {list}, and the event takes rapid ratings; load that list, or change the setting FIDE list"
    ),
    RatingKind.BLITZ: mark(
        "the list loaded is {list}, and the event takes blitz ratings; load that list, or change the setting FIDE list"
    ),
}


class Edition(NamedTuple):
    kind: RatingKind | None  # None: it has all three
    month: str = ""  # as 2026-11
    kind_is_assumed: bool = False
    month_is_assumed: bool = False  # the list does not state it, so it is that of the file

    def __str__(self) -> str:
        undated, dated, dated_by_file = _LIST_NAMES[self.kind]
        with_month = dated_by_file if self.month_is_assumed else dated
        name = tr(with_month, month=self.month) if self.month else tr(undated)
        return tr("{list} (taken to be the standard one)", list=name) if self.kind_is_assumed else name


class Indexed(NamedTuple):
    players: int
    skipped: int  # rows without a name or a usable ID
    odd_titles: int
    edition: Edition

    def __str__(self) -> str:
        clauses = [tr("Indexed {players} players of {list}", players=figure(self.players, ","), list=self.edition)]
        if self.skipped:
            clauses.append(
                trn(
                    "{count} row without a name or ID skipped",
                    "{count} rows without a name or ID skipped",
                    self.skipped,
                )
            )
        if self.odd_titles:
            clauses.append(trn("{count} unknown title", "{count} unknown titles", self.odd_titles))
        sentences = ["; ".join(clauses)]
        if self.edition.kind_is_assumed:
            sentences.append(
                tr("If it is the rapid or blitz list, put that word in its name or give --kind, and load it again")
            )
        return ". ".join(sentences)


def index_path() -> Path:
    return data_folder() / "fide-ratings.sqlite"


def build_index(source: str | None, progress: Progress, kind: RatingKind | None = None) -> Indexed:
    """From a file, an http(s) address or, given neither, FIDE's site. The old index stays until this one is whole."""
    source = source or ADDRESS
    with naming_the_file(Path(source)):
        data_folder().mkdir(parents=True, exist_ok=True)
        for left_by_a_kill in data_folder().glob(f"{_SCRATCH}*"):
            rmtree(left_by_a_kill, ignore_errors=True)
        with TemporaryDirectory(prefix=_SCRATCH, dir=data_folder()) as scratch:
            path = Path(source).expanduser()
            if source.startswith(("http://", "https://")):
                path = _downloaded(source, Path(scratch, "list"), progress)
            try:
                indexed = _indexed(path, Path(source).name, kind, Path(scratch, "index"), progress)
            except (BadZipFile, zlib.error, EOFError, sqlite3.Error) as error:
                raise Refused(tr("the list cannot be indexed: {problem}", problem=error)) from None
            os.replace(Path(scratch, "index"), index_path())
    return indexed


def _downloaded(address: str, path: Path, progress: Progress) -> Path:
    try:
        with urlopen(address, timeout=30) as response, path.open("wb") as file:
            size = int(response.headers.get("Content-Length") or 0)
            while chunk := response.read(1 << 18):
                file.write(chunk)
                progress(file.tell(), max(size, file.tell()))
    except (OSError, ValueError, HTTPException) as error:
        raise Refused(tr("the download failed: {problem}", problem=getattr(error, "reason", error))) from None
    if path.stat().st_size < size:
        raise Refused(tr("the download broke off"))
    return path


def _edition(source: FideList, path: Path, stated: RatingKind | None) -> Edition:
    kind = None if source.has_every_kind else stated or source.named_kind or RatingKind.STANDARD
    month = source.month or f"{datetime.fromtimestamp(path.stat().st_mtime):%Y-%m}"
    return Edition(kind, month, bool(kind) and not (stated or source.named_kind), not source.month)


def _indexed(path: Path, name: str, kind: RatingKind | None, index: Path, progress: Progress) -> Indexed:
    skipped = odd_titles = 0

    def usable(file: IO[bytes], source: FideList) -> Iterator[Listed]:
        nonlocal skipped, odd_titles
        size = path.stat().st_size
        for count, row in enumerate(source.rows()):
            if skipped > _MOST_SKIPPED and 2 * skipped > count:
                raise Refused(tr("most rows have no ID or no name, so this is not FIDE's rating list"))
            if not count % 20_000:
                progress(file.tell(), size * 5 // 4)  # the last fifth is for the index of names
            if row.name and row.fideid.isascii() and row.fideid.isdecimal() and len(row.fideid) < 12:
                odd_titles += bool(row.title) and not read_title(row.title)
                yield row
            else:
                skipped += 1

    with path.open("rb") as file, closing(sqlite3.connect(index)) as database:
        source = FideList(file, name)
        # not translated
        database.executescript(
            f"""PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF; PRAGMA cache_size = -40000;
            CREATE TABLE listed ({_COLUMNS.replace("fideid", "fideid INTEGER PRIMARY KEY")});
            CREATE VIRTUAL TABLE names USING fts5(name, fideid UNINDEXED, detail = none, columnsize = 0,
                tokenize = 'unicode61 remove_diacritics 2', prefix = '2 3 4');"""
        )
        # not translated
        database.executemany(
            f"INSERT OR REPLACE INTO listed VALUES ({','.join('?' * len(Listed._fields))})", usable(file, source)
        )
        # Strongest first, so that a search can stop at its first few matches.
        # not translated
        database.execute("INSERT INTO names SELECT name, fideid FROM listed ORDER BY CAST(rating AS INTEGER) DESC")
        edition = _edition(source, path, kind)
        database.execute(f"CREATE TABLE edition ({', '.join(Edition._fields)})")  # not translated
        database.execute("INSERT INTO edition VALUES (?, ?, ?, ?)", edition)  # not translated
        database.commit()
        (players,) = database.execute("SELECT count(*) FROM listed").fetchone()  # not translated
    if not players:
        raise Refused(tr("the list holds no players"))
    progress(1, 1)
    return Indexed(players, skipped, odd_titles, edition)


class RatingList:
    def __init__(self, kind: RatingKind | None = RatingKind.STANDARD) -> None:
        """With no kind, it serves what it has."""
        if not index_path().exists():
            raise Refused(
                tr("FIDE's rating list has not been loaded yet; `touchmove fide-list`, or F in Setup, loads it")
            )
        self.edition = self._edition()
        self.kind = kind or self.edition.kind or RatingKind.STANDARD
        if self.edition.kind not in (None, self.kind):
            raise Refused(tr(_WRONG_LIST[self.kind], list=self.edition))

    def __str__(self) -> str:
        return str(self.edition) if self.edition.kind else tr(_RATINGS_OF[self.kind], list=self.edition)

    def _edition(self) -> Edition:
        if self._query("SELECT name FROM sqlite_master WHERE name = 'edition'"):  # not translated
            ((kind, month, *assumed),) = self._query("SELECT * FROM edition")  # not translated
            return Edition(kind and RatingKind(kind), month, *map(bool, assumed))
        # not translated
        has_every_kind = self._query("SELECT 1 FROM listed WHERE rapid_rating != '' OR blitz_rating != '' LIMIT 1")
        if has_every_kind:
            return Edition(None)
        return Edition(RatingKind.STANDARD, kind_is_assumed=True)  # 1.0.0 did not record it

    def _query(self, query: str, *values: object) -> list[Any]:
        try:
            with closing(sqlite3.connect(f"{index_path().absolute().as_uri()}?mode=ro", uri=True)) as database:
                return database.execute(query, values).fetchall()
        except sqlite3.Error as error:
            raise Refused(
                tr("the rating list's index cannot be read ({problem}); load the list again", problem=error)
            ) from None

    def _rows(self, query: str, *values: object) -> list[Player]:
        return [self._player(Listed(*map(str, row))) for row in self._query(query, *values)]

    def by_id(self, fide_ids: Iterable[int | None]) -> dict[int, Player]:
        wanted = str([fide_id for fide_id in fide_ids if fide_id])
        # not translated
        found = self._rows("SELECT * FROM listed WHERE fideid IN (SELECT value FROM json_each(?))", wanted)
        return {player.fide_id or 0: player for player in found}

    def search(self, text: str, most: int = 8) -> list[Player]:
        """By ID, or by the beginnings of a name's words in any order."""
        parts = words(text)
        if len(parts) == 1 and parts[0].isascii() and parts[0].isdecimal():
            return list(self.by_id([int(parts[0][:12])]).values())
        indexed = [f'"{part}"*' for part in parts if len(part) > 1]
        if not indexed:
            return []
        query = "SELECT listed.* FROM names JOIN listed USING (fideid) WHERE names MATCH ? LIMIT ?"  # not translated
        found = self._rows(query, " ".join(indexed), most if len(indexed) == len(parts) else _CANDIDATES)
        initials = [part for part in parts if len(part) == 1]
        return [p for p in found if all(any(w.startswith(i) for w in words(p.name)) for i in initials)][:most]

    def _player(self, row: Listed) -> Player:
        """For rapid and blitz, the standard rating stands in where there is none (B.02)."""
        own = {"rapid": (row.rapid_rating, row.rapid_k), "blitz": (row.blitz_rating, row.blitz_k)}.get(self.kind)
        rating, k = own if own and _number(own[0], 4000) else (row.rating, row.k)
        return Player(
            harmless(" ".join(row.name.split()))[:200],
            title=read_title(row.title),
            fide_rating=_number(rating, 4000),
            fide_id=int(row.fideid) or None,
            k=_number(k, 100) if _number(rating, 4000) else None,
            federation=harmless(row.country[:3]),
            sex=read_sex(row.sex),
            born=row.birthday if (_number(row.birthday, 2199) or 0) > 1800 and len(row.birthday) == 4 else "",
        )


def _number(text: str, most: int) -> int | None:
    return int(text) if text.isascii() and text.isdecimal() and len(text) < 5 and 0 < int(text) <= most else None
