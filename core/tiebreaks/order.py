"""Reading tie-break codes as people write them, the catalogue, and the presets."""

import re
from functools import cache

from touchmove.core.language.lists import with_suggestion
from touchmove.core.language.messages import tr
from touchmove.core.language.text import folded
from touchmove.core.model.errors import Refused
from touchmove.core.tiebreaks.boards import KNOCKOUT_ORDER
from touchmove.core.tiebreaks.code import Code
from touchmove.core.tiebreaks.registry import TIEBREAKS, Family, is_for_teams

# For players, the recommendations of the ChessPairings.org guides. C.07 recommends no order.
PRESETS = {  # not translated: codes
    "swiss-default": "BH/C1 BH WIN DE RTNG",
    "swiss-classical": "BH/C1 BH WIN DE",
    "swiss-rated": "BH/C1 BH DE ARO/C1 WIN BWG BPG SB",
    "swiss-unrated": "BH/C1 BH SB PS DE WIN BWG",
    "swiss-rapid-blitz": "BH/C1 BH ARO WIN",
    "round-robin": "DE SB KS WIN",
    "marathon": "SB DE WIN",
    "scholastic": "WIN DE RTNG OTHER_LOTS",
    "team-swiss": "MPvGP BH:MP DE",
    "team-round-robin": "MPvGP DE EMMSB",
    "team-knockout": KNOCKOUT_ORDER,
    "olympiad": "EMGSB/C1 MPvGP BH:MP/C1",
}

_WHOLE_NAMES = {"aroc": "aroc1", "median": "bhm1", "medianbuchholz": "bhm1", "harkness": "bhm1"}
_MODIFIER = re.compile(r"(c|cut|m|median)([1-9])|l([-+]?[1-9][0-9]?)|([pfr])|k([1-9][0-9]?)")
_SCORE = re.compile(r"[:\s/-]+(mp|gp)\b", re.IGNORECASE)
_ON_EITHER_SCORE = ("BH", "FB", "AOB", "SB", "DE", "PS", "KS")


def _squeezed(text: str) -> str:
    """Without case and punctuation, but for the sign of a Koya limit."""
    return re.sub(r"(?<!l)-|[^a-z0-9+-]", "", folded(text))


@cache
def _names() -> dict[str, str]:
    names = {_squeezed(n): s.code for s in TIEBREAKS.values() for n in (s.code, s.name, *s.aliases.split())}
    return dict(sorted(names.items(), key=lambda item: -len(item[0])))


def read_code(text: str) -> Code:
    """BH/C1, bh-c1, Buchholz Cut-1, AROC, Solkoff, BH:GP/C1."""
    if _squeezed(text) not in _names() and (score := _SCORE.search(text)):
        code = read_code(_SCORE.sub("", text))
        if TIEBREAKS[code.system].family == Family.TEAMS:
            raise Refused(tr("{tiebreak} says itself which score it uses; leave out :MP and :GP", tiebreak=code))
        return code._replace(score=score[1].upper())
    plain = _WHOLE_NAMES.get(_squeezed(text), _squeezed(text))
    for name, system in _names().items():
        rest = plain.removeprefix(name)
        if rest != plain and not _MODIFIER.sub("", rest):
            return _modified(Code(system), rest, text)
    typed = text.strip()[:30]
    raise Refused(
        with_suggestion(tr("'{text}' is not a tie-break", text=typed), typed, map(str, catalogue(for_teams=True)))
    )


def _modified(code: Code, modifiers: str, text: str) -> Code:
    offered = TIEBREAKS[code.system].variants.replace("C", "CM")
    for cut, count, limit, switch, divisor in _MODIFIER.findall(modifiers):
        if (cut[:1] or switch or ("k" if divisor else "l")).upper() not in offered or (cut and code.low):
            typed, name = text.strip()[:30], tr(TIEBREAKS[code.system].name)
            raise Refused(tr("'{text}' has a modifier that {tiebreak} does not take", text=typed, tiebreak=name))
        if cut:
            code = code._replace(low=int(count), high=int(count) if cut.startswith("m") else 0)
        elif divisor:
            code = code._replace(divisor=int(divisor))
        elif limit:
            code = code._replace(limit=int(limit))
        else:
            switches = (
                code.forfeits or switch == "p",
                code.fore or switch == "f",
                code.reverse or switch == "r",
            )
            code = code._replace(forfeits=switches[0], fore=switches[1], reverse=switches[2])
    return code


def catalogue(for_teams: bool = False) -> list[Code]:
    """For teams, their own systems come first."""
    codes = [
        code
        for system in TIEBREAKS.values()
        for code in (Code(system.code), *(read_code(f"{system.code}/{v}") for v in system.variants.split()))
    ]
    individual = [code for code in codes if not is_for_teams(code)]
    if not for_teams:
        return individual
    either = [
        code._replace(score=score)
        for code in individual
        for score in (("", "MP", "GP") if code.system in _ON_EITHER_SCORE else ("",))
    ]
    return [*filter(is_for_teams, codes), *either]
