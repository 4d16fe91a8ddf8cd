"""Reading a user's file, whatever is in it."""

import re
from pathlib import Path
from typing import NamedTuple

from touchmove.core.language.lists import listed
from touchmove.core.language.messages import tr
from touchmove.core.language.os_errors import complaint
from touchmove.core.language.text import harmless
from touchmove.core.model.errors import Refused, Unreadable

LARGEST_FILE = 64_000_000
_ENCODINGS = ["ascii", "utf-8", "utf-8-sig", "utf-16", "cp1252"]  # without ASCII, a plain file takes 0.1 s longer


def read_bytes(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            data = file.read(LARGEST_FILE + 1)
    except OSError as error:
        if path.is_dir():
            raise Unreadable(path, tr("{problem}; name a file in it", problem=complaint(error))) from error
        raise Unreadable(path, complaint(error)) from error
    if len(data) > LARGEST_FILE:
        raise Unreadable(path, tr("the file is larger than 64 MB, which is the limit"))
    return data


class Decoded(NamedTuple):
    text: str
    note: str = ""  # for the arbiter, where an old code page had to be assumed


def decoded(data: bytes, encoding: str | None = None) -> Decoded:
    """An imported file as text: UTF-8, UTF-16 or Windows' Western code page, unless another is named."""
    found = encoding or _encoding_of(data)
    if found is None:
        raise Refused(tr("this is not text in UTF-8, UTF-16 or Windows-1252; name its encoding with --encoding"))
    try:
        text = data.decode(found).removeprefix("\ufeff")
    except (LookupError, ValueError) as error:
        raise Refused(
            tr(
                "cannot be read as {encoding}: {problem}; name its encoding with --encoding",
                encoding=found,
                problem=error,
            )
        ) from error
    if encoding or "1252" not in found or text.isascii():
        return Decoded(text)
    return Decoded(text, _code_page_note(text))


def _encoding_of(data: bytes) -> str | None:
    import chardet  # slow to import, and tournament files do not need it

    return chardet.detect(data, max_bytes=len(data) or 1, include_encodings=_ENCODINGS)["encoding"]


def _code_page_note(text: str) -> str:
    accented = (word[0] for word in re.finditer(r"[^\W\d_]+", text[:200_000]) if not word[0].isascii())
    if samples := listed(list(dict.fromkeys(accented))[:5], between=", "):
        assumption = tr("Windows-1252 is assumed, which gives {words}.", words=harmless(samples))
    else:
        assumption = tr("Windows-1252 is assumed, which gives no accented letters.")
    advice = tr("If that is wrong, name the encoding with --encoding, such as cp1250 or cp1251.")
    return f"{assumption} {advice}"
