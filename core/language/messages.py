"""Every message goes through here: a whole sentence with named placeholders, translated by gettext."""

from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager
from contextvars import ContextVar
from functools import lru_cache, wraps
from gettext import NullTranslations
from typing import NamedTuple, TypeVar, TypeVarTuple

Arguments = TypeVarTuple("Arguments")
Worded = TypeVar("Worded")


class Language(NamedTuple):
    code: str
    catalogue: NullTranslations


_CONTEXT = "\x04"  # gettext's, between a context and its message
ENGLISH = Language("en", NullTranslations())
_usual = ENGLISH
_for_now: ContextVar[Language | None] = ContextVar("language", default=None)


def speak(language: Language) -> None:
    global _usual
    _usual = language


def language_now() -> Language:
    return _for_now.get() or _usual


@contextmanager
def in_language(language: Language) -> Iterator[None]:
    token = _for_now.set(language)
    try:
        yield
    finally:
        _for_now.reset(token)


def in_english() -> AbstractContextManager[None]:
    """For what programs read."""
    return in_language(ENGLISH)


def cached_by_language(word: Callable[[*Arguments], Worded]) -> Callable[[*Arguments], Worded]:
    """`functools.lru_cache`, for what holds a message or a decimal sign."""
    cached = lru_cache(maxsize=65536)(lambda language, *arguments: word(*arguments))

    @wraps(word)
    def remembered(*arguments: *Arguments) -> Worded:
        return cached(language_now(), *arguments)

    return remembered


def tr(message: str, /, **values: object) -> str:
    """`tr("{name} is back", name=player.name)`. Also translates what `mark` has marked."""
    translated = language_now().catalogue.gettext(message).rpartition(_CONTEXT)[2] if message else ""
    return translated.format_map(values) if values else translated


def trn(singular: str, plural: str, count: int, /, **values: object) -> str:
    """The form that fits the count, which is also the placeholder `{count}`."""
    return language_now().catalogue.ngettext(singular, plural, count).format_map({"count": count} | values)


def mark(message: str) -> str:
    """For a message in a table that is made on import. Whoever shows it calls `tr`."""
    return message


def mark_as(sense: str, message: str) -> str:
    """As `mark`, for a word that has another sense elsewhere, and so may need another translation."""
    return f"{sense}{_CONTEXT}{message}"


def capitalised(text: str) -> str:
    """Unlike `str.capitalize`, it leaves the other letters as the language has them."""
    return text[:1].upper() + text[1:]
