"""`python -m tests.catalogues` brings each language's .po file up to date with the messages in the source."""

import ast
from functools import cache

from babel.messages import Catalog, pofile

from tests.helpers import ROOT
from touchmove.core.language.catalogues import FOLDER, LANGUAGES

MESSAGES_TAKEN = {"tr": 1, "mark": 1, "mark_as": 2, "trn": 2}
TRANSLATED = [code for code in LANGUAGES if code != "en"]
_HEADER = """# touchmove's messages. The translations are machine-made and unreviewed, and corrections are welcome.
# docs/languages.md says how."""


def _calls(path):
    nodes = ast.walk(ast.parse(path.read_text(encoding="utf-8")))
    calls = [node for node in nodes if isinstance(node, ast.Call) and isinstance(node.func, ast.Name)]
    for call in sorted(calls, key=lambda call: (call.lineno, call.col_offset)):
        texts = call.args[: MESSAGES_TAKEN.get(call.func.id, 0)]
        if texts and all(isinstance(each, ast.Constant) for each in texts):
            yield call.func.id, tuple(each.value for each in texts)


@cache
def template():
    """Without line numbers, so that only a changed message changes a catalogue."""
    found = Catalog()
    for path in sorted(path for top in ("core", "tui") for path in (ROOT / top).rglob("*.py")):
        place = [(path.relative_to(ROOT).as_posix(), None)]
        for function, texts in _calls(path):
            context = texts[0] if function == "mark_as" else None
            found.add(texts if function == "trn" else texts[-1], locations=place, context=context)
    return found


def catalogue(code):
    if not (path := FOLDER / f"{code}.po").exists():
        unnamed = dict.fromkeys(("version", "msgid_bugs_address", "last_translator", "language_team"), "-")
        return Catalog(code, header_comment=_HEADER, project="touchmove", fuzzy=False, **unnamed)
    with path.open("rb") as file:
        return pofile.read_po(file, abort_invalid=True)


def write(code, messages):
    with (FOLDER / f"{code}.po").open("wb") as file:
        pofile.write_po(file, messages, width=120, ignore_obsolete=True)


if __name__ == "__main__":
    for code in TRANSLATED:
        (messages := catalogue(code)).update(template(), no_fuzzy_matching=True, update_creation_date=False)
        write(code, messages)
