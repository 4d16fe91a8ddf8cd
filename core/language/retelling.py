"""The log is stored in English, the same for every arbiter. This puts a line of it into the reader's language.

The line is taken apart into the messages that account for most of it. Whatever none accounts for stays as it is.
"""

import re
from collections.abc import Collection, Iterator
from contextlib import suppress
from functools import cache
from io import BytesIO
from typing import NamedTuple

from touchmove.core.language.catalogues import compiled
from touchmove.core.language.messages import ENGLISH, cached_by_language, capitalised, language_now, tr, trn
from touchmove.core.language.notation import figure

_PLACEHOLDER = re.compile(r"\{(\w+)\}")
_PRIVATE, _FIRST_PRIVATE = re.compile("[\ue000-\uf8ff]"), 0xE000
_JOINT = re.compile("[.;:,] ")
_MOST_STEPS = 30_000  # for one line, which then takes a few hundredths of a second
_MOST_WORDS = 100
_AMOUNTS = {"points", "amount", "bye"}  # placeholders
_USERS_TEXT = {"player", "name", "team", "other", "white", "black", "event", "file", "section", "club"}  # placeholders


class _Message(NamedTuple):
    forms: tuple[str, ...]  # the singular and the plural, or the only one
    pieces: list[str]  # of the form to be found: its words, with a placeholder's name between each two
    letters: int


class _Reading(NamedTuple):
    text: str
    letters: int = 0  # that messages account for
    plain_values: int = 0  # placeholders that hold just a number or a name
    messages: int = 0

    @property
    def merit(self) -> tuple[int, int, int]:
        return self.letters, self.plain_values, -self.messages


def _made_of(text: str, *parts: _Reading) -> _Reading:
    return _Reading(text, *map(sum, zip(*(part[1:] for part in parts))))


def _letters(text: str) -> int:
    return sum(map(str.isalpha, text))


@cache
def _messages(code: str) -> list[_Message]:
    from babel.messages.mofile import read_mo  # slow to import

    ids = [message.id for message in read_mo(BytesIO(compiled(code))) if message.id and not message.context]
    every = [(each,) if isinstance(each, str) else tuple(each) for each in ids]
    return [
        _Message(forms, _PLACEHOLDER.split(form), _letters(_PLACEHOLDER.sub("", form)))
        for forms in every
        for form in forms
    ]


def retold(english: str, names: Collection[str] = ()) -> str:
    """The `names` stay, even if they are words too: a private letter stands in for each list of them."""
    if language_now().code == ENGLISH.code or _PRIVATE.search(english):
        return english
    present = sorted((name for name in names if name in english and _letters(name)), key=len, reverse=True)
    stand_ins: dict[int, str] = {}

    def stand_in(found: re.Match[str]) -> str:
        stand_ins[letter := _FIRST_PRIVATE + len(stand_ins)] = found[0]
        return chr(letter)

    if present:
        name = rf"(?<!\w)(?:{'|'.join(map(re.escape, present))})(?!\w)"
        english = re.sub(f"{name}(?:; {name})*", stand_in, english)
    return _retold(english).translate(stand_ins)


@cached_by_language
def _retold(english: str) -> str:
    """What is too much to take apart at once goes sentence by sentence, or item by item."""
    if english.count(" ") < _MOST_WORDS:
        with suppress(_TooMuch):
            return _Line(english).best(english).text
    if len(sentences := re.split(r"(?<=\.) ", english)) > 1:
        return " ".join(map(_retold, sentences))
    return "; ".join(map(_retold, english.split("; "))) if "; " in english else english


class _TooMuch(Exception):
    pass


class _Line:
    def __init__(self, english: str) -> None:
        lowered, every = english.lower(), _messages(language_now().code)
        self.messages = [each for each in every if all(words.lower() in lowered for words in each.pieces[::2])]
        self.best, self._steps = cache(self._best), 0

    def _spend(self, steps: int) -> None:
        self._steps += steps
        if self._steps > _MOST_STEPS:
            raise _TooMuch

    def _best(self, text: str) -> _Reading:
        self._spend(len(self.messages))
        readings = [_Reading(text), *self._as_one_message(text), *self._as_two(text)]
        if text.endswith(".") and not text.endswith(".."):
            readings.append((without := self.best(text[:-1]))._replace(text=f"{without.text}."))
        return max(readings, key=lambda reading: reading.merit)

    def _as_two(self, text: str) -> Iterator[_Reading]:
        for joint in _JOINT.finditer(text):
            for end in joint.start(), joint.start() + 1:  # the sign may belong to the message before it
                left, right = self.best(text[:end]), self.best(text[joint.end() :])
                yield _made_of(left.text + text[end : joint.end()] + right.text, left, right)

    def _as_one_message(self, text: str) -> Iterator[_Reading]:
        """A message without a word of its own fits anything, so other messages must account for all that it holds."""
        for message in self.messages:
            for found in _ways_to_fit(message.pieces, text):
                self._spend(10)
                if message.letters or all(self._value(*each).letters == _letters(each[1]) for each in found.items()):
                    values = {name: self._value(name, value) for name, value in found.items()}
                    worded = _worded(message, {name: value.text for name, value in values.items()})
                    is_raised = text[:1].isupper() and message.pieces[0][:1].islower()
                    own = _Reading("", message.letters, messages=1)
                    yield _made_of(capitalised(worded) if is_raised else worded, own, *values.values())

    def _value(self, placeholder: str, text: str) -> _Reading:
        if placeholder == "own_words" and not re.search(r"\)[.;] ", text):  # the arbiter's, however like a message
            return _Reading(text, _letters(text), plain_values=1)
        if placeholder in _AMOUNTS and re.fullmatch(r"[0-9]+\.[0-9]+", text):
            return _Reading(figure(text), plain_values=1)
        if text.isdecimal() or _PRIVATE.fullmatch(text):
            return _Reading(text, plain_values=1)
        return _Reading(text) if placeholder in _USERS_TEXT else self.best(text)


def _ways_to_fit(pieces: list[str], text: str) -> Iterator[dict[str, str]]:
    """What each placeholder would hold. A message may have been given a capital."""
    words = pieces[0]
    if text.endswith(pieces[-1][1:]) and text.startswith((words, capitalised(words))):
        rest = text[len(words) :]
        if not (words[-1:].isalpha() and rest[:1].isalpha()):  # or R{round} would fit RTNG
            yield from _filled(pieces[1:], rest)


def _filled(pieces: list[str], text: str) -> Iterator[dict[str, str]]:
    if not pieces:
        yield from [] if text else [{}]
        return
    name, words, *rest = pieces
    ends = (
        (found.start() for found in re.finditer(f"(?={re.escape(words)})", text)) if rest else [len(text) - len(words)]
    )
    is_a_number = name == "count" or words[:1].isalpha()  # as in {rank}nd
    for end in ends:
        if end > 0 and text.startswith(words, end) and (text[:end].isdecimal() or not is_a_number):
            yield from ({name: text[:end]} | others for others in _filled(rest, text[end + len(words) :]))


def _worded(message: _Message, values: dict[str, str]) -> str:
    if len(message.forms) == 1:
        return tr(message.forms[0], **values)
    singular, plural = message.forms
    return trn(singular, plural, int(values.get("count", 1)), **values)
