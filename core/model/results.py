"""The results that a game can have, and what each means for one player."""

from enum import StrEnum

from touchmove.core.language.messages import mark, tr
from touchmove.core.model.errors import Refused


class Outcome(StrEnum):
    """One player's round. The letters are those of FIDE's report, where it has one."""

    WIN = "1"
    DRAW = "="
    LOSS = "0"
    FORFEIT_WIN = "+"
    FORFEIT_LOSS = "-"
    PAIRING_BYE = "U"
    FULL_BYE = "F"
    HALF_BYE = "H"
    ZERO_BYE = "Z"
    ADJOURNED = "?"
    OPEN = " "
    REST = "R"


# An adjourned game counts as a played draw until it is finished (C.04.2 3.1).
PLAYED = frozenset({Outcome.WIN, Outcome.DRAW, Outcome.LOSS, Outcome.ADJOURNED})
FORFEITS = frozenset({Outcome.FORFEIT_WIN, Outcome.FORFEIT_LOSS})
REQUESTED_BYES = {"half": Outcome.HALF_BYE, "zero": Outcome.ZERO_BYE, "full": Outcome.FULL_BYE}
UNPLAYED_NAMES = {
    Outcome.FORFEIT_WIN: mark("won by forfeit"),
    Outcome.FORFEIT_LOSS: mark("lost by forfeit"),
    Outcome.PAIRING_BYE: mark("bye"),
    Outcome.FULL_BYE: mark("full-point bye"),
    Outcome.HALF_BYE: mark("half-point bye"),
    Outcome.ZERO_BYE: mark("absent"),
    Outcome.REST: mark("rests"),
    Outcome.OPEN: mark("no result yet"),
}


class Result(StrEnum):
    """Spelled as in the file and on the command line."""

    WHITE_WINS = "1-0"
    DRAW = "1/2"
    BLACK_WINS = "0-1"
    WHITE_BY_FORFEIT = "1F-0F"
    BLACK_BY_FORFEIT = "0F-1F"
    DOUBLE_FORFEIT = "0F-0F"
    HALF_ZERO = "1/2-0"
    ZERO_HALF = "0-1/2"
    ZERO_ZERO = "0-0"
    ADJOURNED = "adjourned"


OUTCOMES: dict[Result | None, tuple[Outcome, Outcome]] = {
    Result.WHITE_WINS: (Outcome.WIN, Outcome.LOSS),
    Result.DRAW: (Outcome.DRAW, Outcome.DRAW),
    Result.BLACK_WINS: (Outcome.LOSS, Outcome.WIN),
    Result.WHITE_BY_FORFEIT: (Outcome.FORFEIT_WIN, Outcome.FORFEIT_LOSS),
    Result.BLACK_BY_FORFEIT: (Outcome.FORFEIT_LOSS, Outcome.FORFEIT_WIN),
    Result.DOUBLE_FORFEIT: (Outcome.FORFEIT_LOSS, Outcome.FORFEIT_LOSS),
    Result.HALF_ZERO: (Outcome.DRAW, Outcome.LOSS),
    Result.ZERO_HALF: (Outcome.LOSS, Outcome.DRAW),
    Result.ZERO_ZERO: (Outcome.LOSS, Outcome.LOSS),
    Result.ADJOURNED: (Outcome.ADJOURNED, Outcome.ADJOURNED),
    None: (Outcome.OPEN, Outcome.OPEN),
}
RESULT_OF = {outcomes: result for result, outcomes in OUTCOMES.items()}
UNFINISHED = (None, Result.ADJOURNED)

SHOWN: dict[Result | None, str] = {result: result.replace("1/2", "½") for result in Result} | {
    Result.DRAW: "½-½",
    Result.ADJOURNED: mark("adj."),
    None: "",
}

_SPELLINGS = {result.lower(): result for result in Result} | {
    "=": Result.DRAW,
    "=-=": Result.DRAW,
    "1/2-1/2": Result.DRAW,
    "draw": Result.DRAW,
    "+-": Result.WHITE_BY_FORFEIT,
    "+--": Result.WHITE_BY_FORFEIT,
    "+/-": Result.WHITE_BY_FORFEIT,
    "-+": Result.BLACK_BY_FORFEIT,
    "--+": Result.BLACK_BY_FORFEIT,
    "-/+": Result.BLACK_BY_FORFEIT,
    "-/-": Result.DOUBLE_FORFEIT,
    "---": Result.DOUBLE_FORFEIT,
    "postponed": Result.ADJOURNED,
}
_SIGNS = str.maketrans({"½": "1/2", "–": "-", "—": "-", "−": "-", ":": "-", ",": ".", " ": None})


def read_result(text: str) -> Result:
    found = _SPELLINGS.get(text) or _SPELLINGS.get(text.lower().translate(_SIGNS).replace("0.5", "1/2"))
    if not found:
        raise Refused(tr("'{text}' is not a result; use one of {results}", text=text[:20], results=", ".join(Result)))
    return found


def mirrored(result: Result | None) -> Result | None:
    """The same outcome for each player once their colours are exchanged."""
    white, black = OUTCOMES[result]
    return RESULT_OF[black, white]


def opposite(outcome: Outcome) -> Outcome:
    """The opponent's, as a game usually goes."""
    return next(theirs for ours, theirs in OUTCOMES.values() if ours == outcome)


def is_played(result: Result | None) -> bool:
    return OUTCOMES[result][0] in PLAYED


def is_forfeit(result: Result | None) -> bool:
    return OUTCOMES[result][0] in FORFEITS
