"""Every message goes through here: a whole sentence with named placeholders, translated by gettext."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from gettext import NullTranslations

_ENGLISH = NullTranslations()
_usual = _ENGLISH
_for_now: ContextVar[NullTranslations | None] = ContextVar("language", default=None)


def speak(language: NullTranslations) -> None:
    global _usual
    _usual = language


@contextmanager
def in_english() -> Iterator[None]:
    """For what programs read."""
    token = _for_now.set(_ENGLISH)
    try:
        yield
    finally:
        _for_now.reset(token)


def tr(message: str, /, **values: object) -> str:
    """`tr("{name} is back", name=player.name)`. Also translates what `mark` has marked."""
    translated = (_for_now.get() or _usual).gettext(message) if message else ""
    return translated.format_map(values) if values else translated


def trn(singular: str, plural: str, count: int, /, **values: object) -> str:
    """The form that fits the count, which is also the placeholder `{count}`."""
    return (_for_now.get() or _usual).ngettext(singular, plural, count).format_map({"count": count} | values)


def mark(message: str) -> str:
    """For a message in a table that is made on import. Whoever shows it calls `tr`."""
    return message


def capitalised(text: str) -> str:
    """Unlike `str.capitalize`, it leaves the other letters as the language has them."""
    return text[:1].upper() + text[1:]
