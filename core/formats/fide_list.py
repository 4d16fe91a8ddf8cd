"""FIDE's rating list as it is published: fixed-width text or XML, zipped or not. It is streamed, never held."""

import io
import re
from collections.abc import Iterator
from operator import itemgetter
from typing import IO, NamedTuple
from xml.parsers import expat
from zipfile import ZipFile

from touchmove.core.errors import Refused

ADDRESS = "https://ratings.fide.com/download/players_list.zip"


class Listed(NamedTuple):
    """A row, as text. A list of one kind of rating has it under `rating`."""

    fideid: str
    name: str
    country: str
    sex: str
    title: str
    birthday: str
    rating: str
    k: str
    rapid_rating: str
    rapid_k: str
    blitz_rating: str
    blitz_k: str


_HEADINGS = (
    "ID",
    "Name",
    "Fed",
    "Sex",
    "Tit",
    "B-day",
    "SRtng|[A-Z]{3}[0-9]{2}",
    "SK|K",
    "RRtng",
    "Rk",
    "BRtng",
    "BK",
)


def listed_players(file: IO[bytes], zipped: bool) -> Iterator[Listed]:
    if zipped:
        archive = ZipFile(file)
        if not archive.namelist():
            raise Refused("the archive is empty")
        file = archive.open(max(archive.infolist(), key=lambda member: member.file_size))
    stream = io.BufferedReader(file, 1 << 20)  # type: ignore[type-var]
    is_xml = stream.peek(64).lstrip(b"\xef\xbb\xbf \r\n").startswith(b"<")
    return _from_xml(stream) if is_xml else _from_text(stream)


def _from_text(stream: IO[bytes]) -> Iterator[Listed]:
    """The header gives the columns. FIDE's names are ASCII; a stray byte must not cost the list."""
    lines = io.TextIOWrapper(stream, "utf-8-sig", errors="replace")
    header = lines.readline(1000).replace("Number", "      ")
    starts = [(found[0], found.start()) for found in re.finditer(r"\S+", header)]
    spans = {word: slice(start, end) for (word, start), (_, end) in zip(starts, [*starts[1:], ("", None)])}
    if not {"ID", "Name", "Fed"} <= spans.keys():
        raise Refused("line 1: this is not FIDE's rating list, which starts with the headings ID Number, Name, Fed")
    columns = [next((spans[w] for w in spans if re.fullmatch(heading, w)), slice(0, 0)) for heading in _HEADINGS]
    cut = itemgetter(*columns)
    for line in lines:
        if not line.isspace():
            yield Listed(*map(str.strip, cut(line)))


def _from_xml(stream: IO[bytes]) -> Iterator[Listed]:
    blank = dict.fromkeys(Listed._fields, "")
    row, text, finished = dict(blank), list[str](), list[Listed]()
    pick = itemgetter(*Listed._fields)

    def close(tag: str) -> None:
        if tag == "player":
            finished.append(Listed(*pick(row)))
            row.update(blank)
        elif tag in blank:
            row[tag] = "".join(text).strip()
        text.clear()

    parser = expat.ParserCreate()
    parser.buffer_text, parser.CharacterDataHandler, parser.EndElementHandler = True, text.append, close
    try:
        while chunk := stream.read(1 << 20):
            parser.Parse(chunk)
            yield from finished
            finished.clear()
        parser.Parse(b"", True)
    except expat.ExpatError as error:
        raise Refused(f"line {error.lineno}: the XML is broken: {expat.ErrorString(error.code)}") from None
