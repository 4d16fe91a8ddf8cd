"""A language with no English letter or punctuation in it, made from the messages in the source."""

import ast
import re
import string
from contextlib import contextmanager
from functools import cache
from gettext import NullTranslations

from tests.helpers import ROOT
from touchmove.core.language.messages import speak

MESSAGES_TAKEN = {"tr": 1, "mark": 1, "trn": 2}
PLACEHOLDER = re.compile(r"(\{[^}]*\}|%\(\w+\)s)")
LETTERS = "абцдефгхийклмнопщрстувшжыз"
DISGUISE = str.maketrans(string.ascii_letters + ";:,.()?'", LETTERS + LETTERS.upper() + "⁏∶‚·⟨⟩¿’")


@cache
def catalogue():
    paths = [path for top in ("core", "tui") for path in (ROOT / top).rglob("*.py")]
    nodes = (node for path in paths for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))))
    calls = (node for node in nodes if isinstance(node, ast.Call) and isinstance(node.func, ast.Name))
    messages = (each for call in calls for each in call.args[: MESSAGES_TAKEN.get(call.func.id, 0)])
    return {each.value for each in messages if isinstance(each, ast.Constant)}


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
        parts = PLACEHOLDER.split(message)
        return "‹" + "".join(part if index % 2 else part.translate(DISGUISE) for index, part in enumerate(parts)) + "›"

    def ngettext(self, singular, plural, count):
        return self.gettext(singular if count % 10 == 1 else plural)


@contextmanager
def spoken(language):
    speak(language)
    try:
        yield language
    finally:
        speak(NullTranslations())
