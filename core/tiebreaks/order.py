"""Reading tie-break codes as people write them, the catalogue, and the presets."""

import re
from collections.abc import Mapping
from functools import cache, partial

from touchmove.core.language.catalogues import in_every_language
from touchmove.core.language.lists import with_suggestion
from touchmove.core.language.messages import tr
from touchmove.core.language.text import folded
from touchmove.core.model.errors import Refused
from touchmove.core.tiebreaks.boards import KNOCKOUT_ORDER
from touchmove.core.tiebreaks.code import Code
from touchmove.core.tiebreaks.registry import TIEBREAKS, Family, is_for_teams, name_of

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
_MODIFIER = re.compile(r"(c|cut|corte|m|median|mediano)([1-9])|l([-+]?[1-9][0-9]?)|([pfr])|k([1-9][0-9]?)")
_SCORE = re.compile(r"[:\s/-]+(mp|gp)\b", re.IGNORECASE)
_LONGEST_NAME = 100
_ON_EITHER_SCORE = ("BH", "FB", "AOB", "SB", "DE", "PS", "KS")


def _squeezed(text: str) -> str:
    """Without case and punctuation, but for the sign of a Koya limit."""
    return re.sub(r"(?<!l)-|[^a-z0-9+-]", "", folded(text))


@cache
def _names() -> dict[str, str]:
    return {_squeezed(n): s.code for s in TIEBREAKS.values() for n in (s.code, s.name, *s.aliases.split())}


@cache
def _translated_names() -> dict[str, Code]:
    codes = catalogue(for_teams=True)
    return {name: code for code in codes for name in map(_squeezed, in_every_language(partial(name_of, code)))}


def read_code(text: str) -> Code:
    """BH/C1, bh-c1, Buchholz Cut-1, AROC, Solkoff, BH:GP/C1, confronto direto."""
    plain = _WHOLE_NAMES.get(_squeezed(text), _squeezed(text))
    if found := _with_modifiers(plain, _names(), text):
        return found
    if " " in text and plain in _translated_names():  # before MP in a name is taken for a score
        return _translated_names()[plain]
    if score := _SCORE.search(text):
        code = read_code(_SCORE.sub("", text))
        if TIEBREAKS[code.system].family == Family.TEAMS:
            raise Refused(tr("{tiebreak} says itself which score it uses; leave out :MP and :GP", tiebreak=code))
        return code._replace(score=score[1].upper())
    systems = {name: code.system for name, code in _translated_names().items() if code == Code(code.system)}
    if found := _with_modifiers(plain, systems, text):
        return found
    typed = text.strip()[:30]
    raise Refused(
        with_suggestion(tr("'{text}' is not a tie-break", text=typed), typed, map(str, catalogue(for_teams=True)))
    )


def _with_modifiers(plain: str, systems: Mapping[str, str], text: str) -> Code | None:
    """The longest of the systems' names that only modifiers follow."""
    for length in range(len(plain[:_LONGEST_NAME]), 0, -1):
        if plain[:length] in systems and not _MODIFIER.sub("", plain[length:]):
            return _modified(Code(systems[plain[:length]]), plain[length:], text)
    return None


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
