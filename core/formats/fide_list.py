"""FIDE's rating list as it is published: fixed-width text or XML, zipped or not. It is streamed, never held."""

import io
import re
from collections.abc import Iterator
from functools import partial
from operator import itemgetter
from typing import IO, NamedTuple
from xml.parsers import expat
from zipfile import ZipFile, is_zipfile

from touchmove.core.language.messages import tr
from touchmove.core.model.errors import Refused
from touchmove.core.model.event import RatingKind

ADDRESS = "https://ratings.fide.com/download/players_list.zip"
_MONTHS = "jan feb mar apr may jun jul aug sep oct nov dec".split()  # not translated: as FIDE names its files
_LONGEST_LINE = 1000
_MOST_EMPTY_LINES = 10_000
_CHUNK = 1 << 20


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


# not translated: FIDE's headings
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


class FideList:
    def __init__(self, file: IO[bytes], name: str) -> None:
        self.has_every_kind = False  # known once a row has been read
        self.month = ""  # as 2026-11, where the list or its name tells
        if is_zipfile(file):
            archive = ZipFile(file)
            if not archive.namelist():
                raise Refused(tr("the archive is empty"))
            member = max(archive.infolist(), key=lambda member: member.file_size)
            name, file = f"{member.filename} {name}", archive.open(member)
        else:
            file.seek(0)
        named = re.search("|".join(RatingKind), name.lower())
        self.named_kind = RatingKind(named[0]) if named else None
        self._note_month(name)
        self._stream = io.BufferedReader(file, _CHUNK)  # type: ignore[type-var]

    def _note_month(self, text: str) -> None:
        if found := re.search(f"({'|'.join(_MONTHS)})([0-9]{{2}})(?![0-9])", text.lower()):
            self.month = f"20{found[2]}-{_MONTHS.index(found[1]) + 1:02}"

    def rows(self) -> Iterator[Listed]:
        is_xml = self._stream.peek(64).lstrip(b"\xef\xbb\xbf \r\n").startswith(b"<")
        return self._from_xml() if is_xml else self._from_text()

    def _from_text(self) -> Iterator[Listed]:
        """The header gives the columns. FIDE's names are ASCII; a stray byte must not cost the list."""
        lines = io.TextIOWrapper(self._stream, "utf-8-sig", errors="replace")
        header = lines.readline(_LONGEST_LINE).replace("Number", "      ")  # not translated
        starts = [(found[0], found.start()) for found in re.finditer(r"\S+", header)]
        spans = {word: slice(start, end) for (word, start), (_, end) in zip(starts, [*starts[1:], ("", None)])}
        if not {"ID", "Name", "Fed"} <= spans.keys():  # not translated
            raise Refused(
                tr("line 1: this is not FIDE's rating list, which starts with the headings ID Number, Name, Fed")
            )
        self.has_every_kind = "SRtng" in spans
        self._note_month(header)
        columns = [next((spans[w] for w in spans if re.fullmatch(heading, w)), slice(0, 0)) for heading in _HEADINGS]
        cut, empty = itemgetter(*columns), 0
        for number, line in enumerate(iter(partial(lines.readline, _LONGEST_LINE), ""), 2):
            if len(line) == _LONGEST_LINE:
                raise Refused(
                    tr(
                        "line {line} has over {limit} characters, so this is not FIDE's rating list",
                        line=number,
                        limit=_LONGEST_LINE,
                    )
                )
            if not line.isspace():
                yield Listed(*map(str.strip, cut(line)))
            elif (empty := empty + 1) > _MOST_EMPTY_LINES and 2 * empty > number + 1:
                raise Refused(tr("line {line}: most lines are empty, so this is not FIDE's rating list", line=number))

    def _from_xml(self) -> Iterator[Listed]:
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

        def refuse_entities(*_: object) -> None:
            raise Refused(tr("the XML declares entities, which FIDE's rating list does not"))

        parser = expat.ParserCreate()
        parser.buffer_text, parser.CharacterDataHandler, parser.EndElementHandler = True, text.append, close
        parser.EntityDeclHandler = refuse_entities
        try:
            while chunk := self._stream.read(_CHUNK):
                self.has_every_kind = self.has_every_kind or b"<rapid_rating" in chunk
                parser.Parse(chunk)
                if not finished and len(chunk) == _CHUNK:
                    raise Refused(
                        tr(
                            "line {line}: a megabyte with no player is not FIDE's rating list",
                            line=parser.CurrentLineNumber,
                        )
                    )
                yield from finished
                finished.clear()
            parser.Parse(b"", True)
        except expat.ExpatError as error:
            raise Refused(
                tr(
                    "line {line}: the XML is broken: {problem}",
                    line=error.lineno,
                    problem=expat.ErrorString(error.code),
                )
            ) from None
