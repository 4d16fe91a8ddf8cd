"""One cell of a crosstable, in the notations that wall charts and programs use."""

import re
from collections.abc import Collection
from typing import NamedTuple

from touchmove.core.language.messages import language_now, tr
from touchmove.core.language.text import harmless
from touchmove.core.model.errors import Refused
from touchmove.core.model.points import Points, hundredths, spoken
from touchmove.core.model.records import Scoring
from touchmove.core.model.results import Outcome

# not translated: what is read, in every language
_SIGNS = {"1": Outcome.WIN, "½": Outcome.DRAW, "0": Outcome.LOSS, "+": Outcome.FORFEIT_WIN, "-": Outcome.FORFEIT_LOSS}
_SIGNS |= {"=": Outcome.DRAW, "?": Outcome.ADJOURNED, "·": Outcome.OPEN}
_PLAYED = {
    "+": Outcome.WIN,
    "=": Outcome.DRAW,
    "-": Outcome.LOSS,
    "w": Outcome.WIN,
    "d": Outcome.DRAW,
    "l": Outcome.LOSS,
}
_PLAYED |= {"x": Outcome.FORFEIT_WIN, "f": Outcome.FORFEIT_LOSS}
_FORFEITED = {"+": Outcome.FORFEIT_WIN, "-": Outcome.FORFEIT_LOSS}
_BYES = dict.fromkeys(("bye", "u", "b", "+", "free", "spielfrei", "folga", "riposo"), Outcome.PAIRING_BYE)
_BYES |= dict.fromkeys(("z", "-", "absent", "x"), Outcome.ZERO_BYE)
_BYES |= {"h": Outcome.HALF_BYE, "=": Outcome.HALF_BYE, "away": Outcome.HALF_BYE, "f": Outcome.FULL_BYE}
_AMOUNT = r"(?P<points>[0-9]?½|[0-9](?:[.,][0-9]{1,2})?)"
_RESULT = "[-+=10½?·]"

_BY_NAME = re.compile(
    rf"(?P<signs>{_RESULT}) ?(?:\(?(?P<colour>[wbnp])\)? )?(?:vs?\.?|x|against|contra|contro) "
    r"(?P<name>.+?)(?: \((?P<after>[wbnp])\))?"
)
_WITH_COLOUR = re.compile(rf"(?P<number>[0-9]{{1,4}})(?P<colour>[wbsnp])(?P<signs>{_RESULT}{{0,2}})")
_WITH_COLON = re.compile(r"(?P<number>[0-9]{1,4})(?::|(?=[?·]))(?P<sign>[wdl10½=?·])")
_SIGN_FIRST = re.compile(r"(?P<sign>[-+=])(?P<colour>[wbsnp]?)(?P<number>[0-9]{1,4})(?P<after>[wbsnp]?)(?P<forfeit>f?)")
_LETTER_FIRST = re.compile(r"(?P<sign>[wdlxf])(?P<number>[0-9]{1,4})(?:\(?(?P<colour>[wb])\)?)?")
_SIGN_LAST = re.compile(r"(?P<number>[0-9]{1,4})(?P<sign>[-+=])")
_BYE_WITH_POINTS = re.compile(rf"(?:bye|0*-+)?\(?{_AMOUNT}(?P<kind>u?)\)?(?:(?:vs?\.?)?bye)?")
_BYE_IN_WORDS = re.compile(r"(?:0+-)?\(?(?P<word>[-+=]|[a-z]+)(?:bye)?\)?-*0?")


class Notation(NamedTuple):
    """What only the whole table can tell."""

    minus_marks_a_bye: bool = False  # beside cells such as 12w1, -1 is a bye and not a loss to row 1
    b_is_white: bool = False  # bianco or brancas, beside n or p
    takes_bare_points: bool = False  # 1 is a bye, unless it can be +1 that has lost its sign

    def colour(self, letter: str | None) -> str:
        return "" if not letter else "w" if letter == "w" or (letter == "b" and self.b_is_white) else "b"


def as_typed_alone() -> Notation:
    """With the letters that the crosstable on the screen has."""
    return Notation(b_is_white=language_now().code in ("pt", "it"))


class Against(NamedTuple):
    opponent: int | str  # a number or a name
    outcomes: tuple[Outcome, ...]  # two, where a pair plays twice in a round
    colour: str = ""


class Bye(NamedTuple):
    """Its kind, its points, or both."""

    kind: Outcome | None = None
    points: Points | None = None


def _plain(text: str) -> str:
    """Without the apostrophe that guards a spreadsheet's cell."""
    text = " ".join(text.lower().split()).lstrip("'").translate(str.maketrans("–—−", "---"))
    return re.sub(r"(?<=[01])[.,]0\b", "", re.sub(r"1/2|(?:(?<![0-9])0)?[.,]50?\b", "½", text))


def notation_of(cells: Collection[str]) -> Notation:
    texts = {_plain(text).replace(" ", "") for text in cells}
    coloured = [found for text in texts if (found := _WITH_COLOUR.fullmatch(text))]
    signed = [found for text in texts if (found := _SIGN_FIRST.fullmatch(text))]
    letters = {found["colour"] for found in coloured + signed} | {found["after"] for found in signed}
    named = [found for text in cells if (found := _BY_NAME.fullmatch(_plain(text[:200])))]
    letters |= {found["colour"] or found["after"] for found in named}
    has_signs = any(found[0] not in ("-0", "-1") for found in signed)
    b_is_white = bool(letters & {"n", "p"}) if letters & {"w", "s", "n", "p"} else as_typed_alone().b_is_white
    return Notation(bool(coloured) and not has_signs, b_is_white, not has_signs)


def read_cell(text: str, notation: Notation) -> Against | Bye | None:
    """None if it is empty."""
    if not (spelled := _plain(text[:200])):
        return None
    if (found := _BY_NAME.fullmatch(spelled)) and found["name"] != "bye":
        opponent = int(found["name"]) if re.fullmatch("[0-9]{1,4}", found["name"]) else found["name"]
        return Against(opponent, (_SIGNS[found["signs"]],), notation.colour(found["colour"] or found["after"]))
    squeezed = spelled.replace(" ", "")
    if read := _against_a_number(squeezed, notation) or _bye(squeezed, notation):
        return read
    if squeezed.isdecimal():
        raise Refused(tr("'{text}' has no result; write +{text}, ={text} or -{text}, or bye", text=squeezed[:4]))
    raise Refused(
        tr("'{text}' is not a game such as 12w1, +12 or 1 vs Name, nor a bye", text=harmless(text.strip()[:20]))
    )


def _against_a_number(text: str, notation: Notation) -> Against | None:
    if text == "-0" or (text == "-1" and notation.minus_marks_a_bye):
        return None
    if (found := _WITH_COLOUR.fullmatch(text)) and found["signs"]:
        return Against(
            int(found["number"]), tuple(map(_SIGNS.__getitem__, found["signs"])), notation.colour(found["colour"])
        )
    if found := _SIGN_FIRST.fullmatch(text):
        outcome = (_FORFEITED if found["forfeit"] else _PLAYED).get(found["sign"])
        return (
            Against(int(found["number"]), (outcome,), notation.colour(found["colour"] or found["after"]))
            if outcome
            else None
        )
    if (found := _LETTER_FIRST.fullmatch(text) or _SIGN_LAST.fullmatch(text)) and int(found["number"]):
        return Against(
            int(found["number"]), (_PLAYED[found["sign"]],), notation.colour(found.groupdict().get("colour"))
        )
    if found := _WITH_COLON.fullmatch(text):
        return Against(int(found["number"]), (_PLAYED.get(found["sign"]) or _SIGNS[found["sign"]],))
    return None


def _bye(text: str, notation: Notation) -> Bye | None:
    if text.isdecimal() and text != "0" and not (text == "1" and notation.takes_bare_points):
        return None
    if found := _BYE_WITH_POINTS.fullmatch(text):
        return Bye(Outcome.PAIRING_BYE if found["kind"] else None, hundredths(found["points"]))
    found = _BYE_IN_WORDS.fullmatch(text)
    return Bye(_BYES[found["word"]]) if found and found["word"] in _BYES else None


def kind_of_bye(bye: Bye, round: Scoring) -> Outcome:
    """One that is worth a win is the pairing's. For every tie-break a full-point bye is the same."""
    kinds = {round.absence: Outcome.ZERO_BYE, round.draw: Outcome.HALF_BYE, round.win: Outcome.PAIRING_BYE}
    if kind := bye.kind or kinds.get(bye.points or 0):
        return kind
    raise Refused(tr("a bye of {points} is not worth a win, a draw or nothing", points=spoken(bye.points or 0)))


def read_square(text: str) -> tuple[Outcome, ...]:
    """Of a round robin: 1, ½ or 0, and + or - for a forfeit. Two signs are two games."""
    signs = _plain(text[:200]).replace(" ", "")
    if len(signs) > 2 or not set(signs) <= _SIGNS.keys():
        raise Refused(
            tr("'{text}' is not 1, ½, 0, + or -, nor two of those for two games", text=harmless(text.strip()[:20]))
        )
    return tuple(_SIGNS[sign] for sign in signs)
