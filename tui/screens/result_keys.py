"""Which key is which result. Only `1` means the same in every program, so the digits are a choice."""

from typing import NamedTuple

from touchmove.core.model.results import SHOWN, Result

MEANINGS: dict[Result | None, tuple[str, str, str]] = {  # the keys of every layout, the footer's label, the help
    Result.WHITE_WINS: ("w", "White", "White wins, 1-0"),
    Result.DRAW: ("= d", "Draw", "Draw, ½-½"),
    Result.BLACK_WINS: ("b", "Black", "Black wins, 0-1"),
    Result.WHITE_BY_FORFEIT: ("+", "Forfeit", "White wins by forfeit"),
    Result.BLACK_BY_FORFEIT: ("-", "Forfeit", "Black wins by forfeit"),
    Result.DOUBLE_FORFEIT: ("x", "", "Double forfeit"),
    Result.ADJOURNED: ("", "", "Adjourned"),
    None: ("backspace delete", "", "Clear the result"),
}


class Layout(NamedTuple):
    digits: str  # one for each of MEANINGS in turn; a space for none

    @property
    def summary(self) -> str:
        return "  ".join(f"{digit} {SHOWN[result]}" for digit, result in zip(self.digits[:3], MEANINGS))

    def keys_for(self, result: Result | None) -> tuple[str, ...]:
        digit = dict(zip(MEANINGS, self.digits)).get(result, " ").split()
        letters = MEANINGS[result][0].split()
        return (letters[0], *digit, *letters[1:]) if self == DEFAULT and result == Result.DRAW else (*digit, *letters)


DEFAULT = Layout("150")
LAYOUTS = {
    "touchmove": DEFAULT,
    "Swiss-Manager": Layout("12345670"),
    "Sharly Chess": Layout("132    0"),
    "Vega": Layout("15034279"),
}
