"""A tie-break's code: a system's name and its modifiers (C.07 Art. 14)."""

from typing import NamedTuple


class Code(NamedTuple):
    system: str
    low: int = 0  # cuts from below: /Cn and /Mn
    high: int = 0  # cuts from above: /Mn
    limit: int = 0  # half points added to the Koya limit: /L+n
    forfeits: bool = False  # /P: they count as played
    fore: bool = False  # /F: on Fore Buchholz
    reverse: bool = False  # /R
    score: str = ""  # :MP or :GP; empty for a team's primary score (Art. 13)
    divisor: int = 0  # /Kn

    def __str__(self) -> str:
        cut = f"/M{self.high}" if self.high else f"/C{self.low}" if self.low else ""
        limit = f"/L{self.limit:+}" if self.limit else ""
        forfeits = "/P" if self.forfeits else ""
        fore = "/F" if self.fore else ""
        reverse = "/R" if self.reverse else ""
        score = f":{self.score}" if self.score else ""
        divisor = f"/K{self.divisor}" if self.divisor else ""
        return self.system + score + cut + limit + divisor + forfeits + fore + reverse
