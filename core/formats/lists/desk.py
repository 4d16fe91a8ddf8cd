"""The columns of a list that the desk needs: the section, the fee, its payment, and requested byes."""

import re
from functools import lru_cache

from touchmove.core.formats.prize_text import read_amount
from touchmove.core.language.text import folded, words
from touchmove.core.model.errors import Refused
from touchmove.core.model.event import MOST_ROUNDS
from touchmove.core.model.results import Outcome

DESK_FIELDS = ("fee", "paid", "byes", "zero_byes")
BYE_FIELDS = {"byes": Outcome.HALF_BYE, "zero_byes": Outcome.ZERO_BYE}

# not translated: every language is read at once
_ROUND = "r rd rds round rounds rodada rodadas ronda rondas turno turni runde runden ronde rondes"
# not translated
_FEE = "fee fees due owed price taxa valor quota cuota precio importe importo startgeld gebuhr tarif droits"
# not translated
_SIGNS = {  # a heading has one of the first words, and otherwise only the second
    "paid": (
        "paid payment pago pagou pagamento pagato pagata pagado bezahlt gezahlt paye regle",
        f"{_FEE} amount entry status has yes no y n eur usd gbp",
    ),
    "fee": (_FEE, "entry amount registration de di d inscricao iscrizione inscripcion inscription eur usd gbp"),
    "zero_byes": ("zero", f"{_ROUND} bye byes point requested request in for"),
    "byes": ("bye byes folga folgas riposo descanso freilos", f"{_ROUND} half point requested request in for na en"),
    "section": (
        "section sections division secao seccao sezione seccion sektion tournament torneio torneo turnier tournoi",
        "entered chosen which name",
    ),
}
# not translated
_YES = set(
    "yes y true x ok paid done sim s si ja j oui pago pagato pagado bezahlt paye ✓ ✔ ☑ ✅ verdadeiro vero wahr".split()
)
# not translated
_NO = set("no n false unpaid pending due nao nein non falso falsch faux pendente ☐".split()) | {"not paid", "not yet"}
# not translated
_NO_FEE = set("free exempt waived gratis isento esente exento frei gratuit".split())
# not translated
_JOINERS = set(f"{_ROUND} and e y und et bye".split())


@lru_cache(maxsize=4096)
def desk_field(heading: str) -> str:
    own = set(re.findall("[a-z]+", folded(heading)))
    for field, (needed, allowed) in _SIGNS.items():
        if own & set(needed.split()) and own <= set(f"{needed} {allowed}".split()):
            return field
    return ""


def listed_fee(cell: str) -> int | None:
    """None if it is no amount."""
    try:
        return 0 if folded(cell) in _NO_FEE else read_amount(cell)
    except Refused:
        return None


def yes_or_no(cell: str) -> bool | None:
    is_yes = folded(cell) in _YES or cell in _YES
    return True if is_yes else False if folded(cell) in _NO or cell in _NO else None


def listed_rounds(cell: str, heading: str) -> list[int] | None:
    """`3`, `1, 3`, `R2 and R4` or `2-4`; or a tick, under a heading that names its round. None if it is neither."""
    named = re.findall("[0-9]+", re.sub("1/2|½|0[.,]5|0[- ]point", "", heading))
    if yes_or_no(cell) is False or cell in ("0", "0.0"):
        return []
    if named and (yes_or_no(cell) or cell in ("1", "1.0", "½", "0.5")):
        cell = " ".join(named)
    cell = cell.removesuffix(".0")[:200]
    if set(words(re.sub("[0-9]", " ", cell))) - _JOINERS or re.search("[0-9]{3}|1/2|½", cell):
        return None
    rounds: list[int] = []
    for first, last in re.findall(r"([0-9]+)(?:\s*[-–]\s*([0-9]+))?", cell):
        rounds += range(int(first), int(last or first) + 1)
    return rounds if rounds and 1 <= min(rounds) <= max(rounds) <= MOST_ROUNDS else None
