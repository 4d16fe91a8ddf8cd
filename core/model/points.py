"""Points and money are whole hundredths, so that every sum is exact."""

import re
import unicodedata
from fractions import Fraction
from typing import TypeAlias

from touchmove.core.language.messages import tr
from touchmove.core.language.notation import figure
from touchmove.core.model.errors import Refused

Points: TypeAlias = int
POINT: Points = 100
HALF: Points = 50

_AMOUNT = re.compile(r"([-+]?)([0-9]{0,12})(?:[.,]([0-9]{1,2})0*)?")


def hundredths(text: str) -> int:
    """Read 2.5, 2,5, 2½ or 1/2."""
    spelled = text.strip().replace("1/2", "½").replace("½", ".5")
    found = _AMOUNT.fullmatch(spelled)
    if not found or not (found[2] or found[3]):
        raise Refused(tr("'{text}' is not a number with at most two decimals", text=text.strip()[:20]))
    size = int(found[2] or 0) * 100 + int((found[3] or "").ljust(2, "0"))
    return -size if found[1] == "-" else size


def decimal(amount: int) -> str:
    """For programs: 250 is 2.5, and 200 is 2."""
    whole, part = divmod(abs(amount), 100)
    sign = "-" if amount < 0 else ""
    return f"{sign}{whole}.{part:02}".rstrip("0").rstrip(".")


def amount_text(amount: int) -> str:
    """For people: the same, with the language's decimal sign."""
    return figure(decimal(amount))


def spoken(points: Points) -> str:
    """As on a wall chart: 250 is 2½."""
    return f"{points // POINT or ''}½" if points > 0 and points % POINT == HALF else amount_text(points)


def score_text(score: tuple[Points, Points]) -> str:
    """Of a team match: 2½-1½."""
    return "-".join(map(spoken, score))


def half_up(total: int, count: int) -> int:
    """total / count, rounded as FIDE does; Python's round() takes halves to the even side."""
    return (2 * total + count) // (2 * count)


def money(amount: int) -> str:
    return figure(f"{amount // 100}.{amount % 100:02}")


def to_hundredths(amount: Fraction) -> Points:
    return half_up(amount.numerator * POINT, amount.denominator)


def read_share(text: str) -> Fraction:
    """2/3, ⅔, 0.35 or 35%."""
    spelled = unicodedata.normalize("NFKC", text).replace("⁄", "/").replace(",", ".").replace(" ", "")
    if re.fullmatch(r"[0-9]{1,3}/[1-9][0-9]{0,3}|[0-9]{0,3}\.?[0-9]{1,3}%?", spelled):
        share = Fraction(spelled.removesuffix("%")) / (100 if spelled.endswith("%") else 1)
        if share <= 1 and share.denominator < 10_000:
            return share
    raise Refused(tr("'{text}' is not a share from 0 to 1, such as 2/3 or 0.35", text=text.strip()[:20]))
