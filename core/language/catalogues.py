"""The languages that are shipped, each a .po file beside this one, and which of them the user's locale asks for."""

import locale
import os
import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import cache
from gettext import GNUTranslations
from io import BytesIO
from pathlib import Path
from zlib import crc32

from touchmove.core.language.messages import ENGLISH, Language, Worded, in_language, mark, tr
from touchmove.core.language.text import folded

LANGUAGES = {"en": mark("English"), "pt": mark("Português"), "it": mark("Italiano")}
FOLDER = Path(__file__).parent


def code_of(spelled: str) -> str:
    """pt, from pt_BR.UTF-8, pt-BR or Portuguese_Brazil."""
    name = re.split("[-_.@]", spelled.lower())[0]
    return name if len(name) < 3 else locale.normalize(name).partition("_")[0]


def code_of_the_locale() -> str:
    """By gettext's variables, of which LANGUAGE can be a list. Windows has none of them."""
    variables = map(os.environ.get, ("LC_ALL", "LC_MESSAGES", "LANG"))
    own = code_of(next(filter(None, variables), None) or locale.setlocale(locale.LC_CTYPE))
    wishes = [] if own in ("c", "C") else os.environ.get("LANGUAGE", "").split(":")
    return next((code for code in (*map(code_of, wishes), own) if code in LANGUAGES), ENGLISH.code)


@cache
def language(code: str) -> Language:
    return ENGLISH if code == ENGLISH.code else Language(code, GNUTranslations(BytesIO(compiled(code))))


def compiled(code: str) -> bytes:
    """Kept as Python keeps its own compiled files, since compiling takes longer than most commands."""
    source = (FOLDER / f"{code}.po").read_bytes()
    kept = FOLDER / "__pycache__" / f"{code}.{crc32(source):08x}.mo"
    with suppress(OSError):
        return kept.read_bytes()
    from babel.messages import mofile, pofile

    mofile.write_mo(written := BytesIO(), pofile.read_po(BytesIO(source)))
    with suppress(OSError):
        kept.parent.mkdir(exist_ok=True)
        (draft := kept.with_suffix(f".{os.getpid()}")).write_bytes(written.getvalue())
        draft.replace(kept)
    return written.getvalue()


def in_every_language(words: Callable[[], Worded]) -> Iterator[Worded]:
    """English first. No other catalogue is read until it is needed."""
    for code in LANGUAGES:
        with in_language(language(code)):
            worded = words()
        yield worded


def says(typed: str, message: str) -> bool:
    """Whether it is that marked word in any language, whatever its case and accents."""
    return folded(typed.strip()) in map(folded, in_every_language(lambda: tr(message)))
