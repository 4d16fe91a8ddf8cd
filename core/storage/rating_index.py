"""FIDE's rating list, indexed once in the user's data folder and searched offline."""

import os
import sqlite3
import zlib
from collections.abc import Iterator, Mapping
from contextlib import closing
from http.client import HTTPException
from pathlib import Path
from shutil import rmtree
from tempfile import TemporaryDirectory
from typing import IO, NamedTuple
from urllib.request import urlopen
from zipfile import BadZipFile, is_zipfile

from touchmove.core.errors import Refused
from touchmove.core.formats.fide_list import ADDRESS, Listed, listed_players
from touchmove.core.formats.spellings import read_sex, read_title
from touchmove.core.model import Key, Player, RatingKind, Tournament
from touchmove.core.pairing.swiss import Progress
from touchmove.core.storage.home import data_folder
from touchmove.core.storage.opening import blaming
from touchmove.core.text import counted, harmless, words

_COLUMNS = ", ".join(Listed._fields)
_CANDIDATES = 300
_SCRATCH = "indexing-"


class Indexed(NamedTuple):
    players: int
    skipped: int  # rows without a name or a usable ID
    odd_titles: int

    def __str__(self) -> str:
        skipped = f"; {counted(self.skipped, 'row')} without a name or ID skipped" * bool(self.skipped)
        odd = f"; {counted(self.odd_titles, 'unknown title')}" * bool(self.odd_titles)
        return f"Indexed {self.players:,} players{skipped}{odd}"


def index_path() -> Path:
    return data_folder() / "fide-ratings.sqlite"


def build_index(source: str | None, progress: Progress) -> Indexed:
    """From a file, an http(s) address or, given neither, FIDE's site. The old index stays until this one is whole."""
    source = source or ADDRESS
    with blaming(Path(source)):
        data_folder().mkdir(parents=True, exist_ok=True)
        for left_by_a_kill in data_folder().glob(f"{_SCRATCH}*"):
            rmtree(left_by_a_kill, ignore_errors=True)
        with TemporaryDirectory(prefix=_SCRATCH, dir=data_folder()) as scratch:
            path = Path(source).expanduser()
            if source.startswith(("http://", "https://")):
                path = _downloaded(source, Path(scratch, "list"), progress)
            try:
                indexed = _indexed(path, Path(scratch, "index"), progress)
            except (BadZipFile, zlib.error, EOFError, sqlite3.Error) as error:
                raise Refused(f"the list cannot be indexed: {error}") from None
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
        raise Refused(f"the download failed: {getattr(error, 'reason', error)}") from None
    if path.stat().st_size < size:
        raise Refused("the download broke off")
    return path


def _indexed(path: Path, index: Path, progress: Progress) -> Indexed:
    skipped = odd_titles = 0

    def usable(file: IO[bytes]) -> Iterator[Listed]:
        nonlocal skipped, odd_titles
        size = path.stat().st_size
        for count, row in enumerate(listed_players(file, is_zipfile(path))):
            if not count % 20_000:
                progress(file.tell(), size * 5 // 4)  # the last fifth is for the index of names
            if row.name and row.fideid.isascii() and row.fideid.isdecimal() and len(row.fideid) < 12:
                odd_titles += bool(row.title) and not read_title(row.title)
                yield row
            else:
                skipped += 1

    with path.open("rb") as file, closing(sqlite3.connect(index)) as database:
        database.executescript(
            f"""PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF; PRAGMA cache_size = -40000;
            CREATE TABLE listed ({_COLUMNS.replace("fideid", "fideid INTEGER PRIMARY KEY")});
            CREATE VIRTUAL TABLE names USING fts5(name, fideid UNINDEXED, detail = none, columnsize = 0,
                tokenize = 'unicode61 remove_diacritics 2', prefix = '2 3 4');"""
        )
        database.executemany(
            f"INSERT OR REPLACE INTO listed VALUES ({','.join('?' * len(Listed._fields))})", usable(file)
        )
        # Strongest first, so that a search can stop at its first few matches.
        database.execute("INSERT INTO names SELECT name, fideid FROM listed ORDER BY CAST(rating AS INTEGER) DESC")
        database.commit()
        (players,) = database.execute("SELECT count(*) FROM listed").fetchone()
    if not players:
        raise Refused("the list holds no players")
    progress(1, 1)
    return Indexed(players, skipped, odd_titles)


class RatingList:
    def __init__(self, kind: RatingKind = RatingKind.STANDARD) -> None:
        if not index_path().exists():
            raise Refused("FIDE's rating list has not been loaded yet")
        self.kind = kind

    def _rows(self, query: str, *values: object) -> list[Player]:
        try:
            with closing(sqlite3.connect(f"{index_path().absolute().as_uri()}?mode=ro", uri=True)) as database:
                return [self._player(Listed(*map(str, row))) for row in database.execute(query, values)]
        except sqlite3.Error as error:
            raise Refused(f"the rating list's index cannot be read ({error}); load the list again") from None

    def by_id(self, *fide_ids: int) -> list[Player]:
        return self._rows("SELECT * FROM listed WHERE fideid IN (SELECT value FROM json_each(?))", str(list(fide_ids)))

    def search(self, text: str, most: int = 8) -> list[Player]:
        """By ID, or by the beginnings of a name's words in any order."""
        parts = words(text)
        if len(parts) == 1 and parts[0].isascii() and parts[0].isdecimal():
            return self.by_id(int(parts[0][:12]))
        indexed = [f'"{part}"*' for part in parts if len(part) > 1]
        if not indexed:
            return []
        query = "SELECT listed.* FROM names JOIN listed USING (fideid) WHERE names MATCH ? LIMIT ?"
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

    def differences(self, tournament: Tournament) -> tuple[dict[Key, Mapping[str, object]], list[str]]:
        """What a refresh would change, and where the list contradicts a birth year, which it never changes."""
        listed = {p.fide_id: p for p in self.by_id(*(p.fide_id for p in tournament.players.values() if p.fide_id))}
        changes: dict[Key, Mapping[str, object]] = {}
        doubts = []
        for key, own in tournament.players.items():
            if (theirs := listed.get(own.fide_id)) is None:
                doubts += [f"{own.name}: ID {own.fide_id} is not in the list"] * bool(own.fide_id)
                continue
            taken = [
                "fide_rating",
                "k",
                *(name for name in ("federation", "sex", "born") if not getattr(own, name)),
            ]
            taken += ["title"] * bool(theirs.title)
            if new := {name: getattr(theirs, name) for name in taken if getattr(theirs, name) != getattr(own, name)}:
                changes[key] = new
            if own.born and theirs.born and own.birth_year != theirs.birth_year:
                doubts.append(f"{own.name}: born {own.birth_year} here, {theirs.born} in the list (left as it is)")
        return changes, doubts


def _number(text: str, most: int) -> int | None:
    return int(text) if text.isascii() and text.isdecimal() and len(text) < 5 and 0 < int(text) <= most else None
