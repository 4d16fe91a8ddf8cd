"""Reading a user's file, whatever is in it."""

from pathlib import Path

from touchmove.core.errors import Refused

LARGEST_FILE = 64_000_000


def read_bytes(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            data = file.read(LARGEST_FILE + 1)
    except OSError as error:
        raise Refused(f"{path}: {error.strerror}") from error
    if len(data) > LARGEST_FILE:
        raise Refused(f"{path}: the file is larger than 64 MB, which is the limit")
    return data


def decoded(data: bytes, encoding: str | None = None) -> str:
    """An imported file as text: UTF-8, UTF-16 or Windows' Western code page, unless another is named."""
    if encoding:
        try:
            return data.decode(encoding).removeprefix("\ufeff")
        except (LookupError, ValueError) as error:
            raise Refused(f"cannot be read as {encoding}: {error}") from error
    from charset_normalizer import from_bytes  # slow to import, and tournament files do not need it

    best = from_bytes(data, cp_isolation=["utf_8", "utf_16", "cp1252"], threshold=1).best()
    if best is None:
        raise Refused("this is not text in UTF-8, UTF-16 or Windows-1252; name its encoding with --encoding")
    return str(best)
