"""A language with no English letter or punctuation in it, made from the messages in the source."""

import re
import string
from contextlib import contextmanager
from functools import cache
from gettext import NullTranslations

from tests.catalogues import template
from touchmove.core.language.messages import Language, in_language, mark_as

PLACEHOLDER = re.compile(r"(\{[^}]*\}|%(?:\(\w+\))?[sr])")
LETTERS = "абцдефгхийклмнопщрстувшжыз"
DISGUISE = str.maketrans(string.ascii_letters + ";:,.()?'", LETTERS + LETTERS.upper() + "⁏∶‚·⟨⟩¿’")


@cache
def catalogue():
    ids = [(message.context, message.id) for message in template() if message.id]
    plain = {form for _, id in ids for form in (id if isinstance(id, tuple) else [id])}
    return plain | {mark_as(context, id) for context, id in ids if context}


class PseudoLanguage(NullTranslations):
    def __init__(self):
        super().__init__()
        self.unknown = set()  # asked for, but no translator would ever be shown them

    def gettext(self, message):
        if not re.search("[a-z]", message):  # a sign or a code, such as 1F-0F or GM, in a table of messages
            return message
        if message not in catalogue():
            self.unknown.add(message)
            return message
        parts = PLACEHOLDER.split(message.rpartition("\x04")[2])
        return "‹" + "".join(part if index % 2 else part.translate(DISGUISE) for index, part in enumerate(parts)) + "›"

    def ngettext(self, singular, plural, count):
        return self.gettext(singular if count % 10 == 1 else plural)


@contextmanager
def spoken(language):
    """Whichever language a command chooses."""
    with in_language(Language("en", language)):
        yield language
