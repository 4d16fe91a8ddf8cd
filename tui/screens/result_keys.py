"""Which key is which result. Only `1` means the same in every program, so the digits are a choice."""

from typing import NamedTuple

from touchmove.core.language.messages import mark
from touchmove.core.model.results import SHOWN, Result


class Meaning(NamedTuple):
    name: str  # in a keymap
    letters: str  # the keys of every layout
    label: str
    help: str


MEANINGS: dict[Result | None, Meaning] = {
    Result.WHITE_WINS: Meaning("white_wins", "w", mark("White"), mark("White wins, 1-0")),
    Result.DRAW: Meaning("draw", "=,d", mark("Draw"), mark("Draw, ½-½")),
    Result.BLACK_WINS: Meaning("black_wins", "b", mark("Black"), mark("Black wins, 0-1")),
    Result.WHITE_BY_FORFEIT: Meaning("white_by_forfeit", "+", mark("Forfeit"), mark("White wins by forfeit")),
    Result.BLACK_BY_FORFEIT: Meaning("black_by_forfeit", "-", mark("Forfeit"), mark("Black wins by forfeit")),
    Result.DOUBLE_FORFEIT: Meaning("double_forfeit", "x", "", mark("Double forfeit")),
    Result.ADJOURNED: Meaning("adjourned", "", "", mark("Adjourned")),
    None: Meaning("clear_result", "backspace,delete", "", mark("Clear the result")),
}


class Layout(NamedTuple):
    digits: str  # one for each of MEANINGS in turn; a space for none

    @property
    def summary(self) -> str:
        return "  ".join(f"{digit} {SHOWN[result]}" for digit, result in zip(self.digits[:3], MEANINGS))

    def digit_for(self, result: Result | None) -> str:
        return dict(zip(MEANINGS, self.digits)).get(result, "").strip()

    def keys_for(self, result: Result | None) -> str:
        keys = [self.digit_for(result), *MEANINGS[result].letters.split(",")]
        if self == DEFAULT and result == Result.DRAW:  # the footer names the first, and = says more than 5
            keys.insert(1, keys.pop(0))
        return ",".join(filter(None, keys))

    @property
    def keymap(self) -> dict[str, str]:
        moved = (result for result in MEANINGS if self.keys_for(result) != DEFAULT.keys_for(result))
        return {MEANINGS[result].name: self.keys_for(result) for result in moved}


DEFAULT = Layout("150")
# not translated
LAYOUTS = {
    "touchmove": DEFAULT,
    "Swiss-Manager": Layout("12345670"),
    "Sharly Chess": Layout("132    0"),
    "Vega": Layout("15034279"),
}
