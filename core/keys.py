"""Making a player's key."""

from collections.abc import Container
from itertools import count

from touchmove.core.model import Key
from touchmove.core.text import slug


def new_key(name: str, taken: Container[Key]) -> Key:
    """`almeida-r` for Almeida, Rita; then `almeida-rita`, `almeida-rita-2`, and so on."""
    surname, comma, given = name.partition(",")
    whole = slug(name)[:28].rstrip("-")
    if not whole:
        # A name in another script. Its checksum keeps two laptops from choosing one key for two people.
        from zlib import crc32

        whole = f"player-{crc32(name.encode()) & 0xFFFFFF:06x}"
    short = slug(f"{slug(surname)[:20]} {slug(given)[:1]}") if comma and slug(surname) else whole
    for key in short, whole:
        if key not in taken:
            return key
    return next(key for number in count(2) if (key := f"{whole}-{number}") not in taken)
