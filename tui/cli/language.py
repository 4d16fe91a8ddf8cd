"""The language of a command. It is chosen before the options are read, so that their help and errors speak it."""

import argparse
from itertools import pairwise

from touchmove.core.language.catalogues import LANGUAGES, code_of, code_of_the_locale, language
from touchmove.core.language.messages import mark, speak, tr

_OPTION = "--language"
_OF_ARGPARSE = {
    mark("positional arguments"),
    mark("options"),
    mark("show this help message and exit"),
    mark("argument %(argument_name)s: %(message)s"),
    mark("unrecognized arguments: %s"),
    mark("the following arguments are required: %s"),
    mark("expected one argument"),
    mark("expected at least one argument"),
    mark("ambiguous option: %(option)s could match %(matches)s"),
    mark("ignored explicit argument %r"),
    mark("invalid %(type)s value: %(value)r"),
    mark("invalid choice: %(value)r (choose from %(choices)s)"),
}


def _for_argparse(message: str) -> str:
    return tr(message) if message in _OF_ARGPARSE else message


vars(argparse)["_"] = _for_argparse  # in place of its gettext, which has no catalogues


def with_language_chosen(argv: list[str]) -> list[str]:
    """Speaks it. Returns the same arguments, with the command first even if the language stood before it."""
    words = [part for word in argv for part in (word.split("=", 1) if word.startswith(f"{_OPTION}=") else [word])]
    asked = [code_of(value) for option, value in pairwise(words) if option == _OPTION]
    speak(language(asked[-1] if asked and asked[-1] in LANGUAGES else code_of_the_locale()))
    return [*words[2:3], *words[:2], *words[3:]] if words[:1] == [_OPTION] else words
