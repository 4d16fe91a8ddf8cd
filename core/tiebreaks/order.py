"""Reading tie-break codes as people write them, the catalogue, and the presets."""

import re
from functools import cache

from touchmove.core.language.lists import with_suggestion
from touchmove.core.language.messages import tr
from touchmove.core.language.text import folded
from touchmove.core.model.errors import Refused
from touchmove.core.tiebreaks.code import Code
from touchmove.core.tiebreaks.registry import TIEBREAKS

# The recommendations of the ChessPairings.org guides. C.07 recommends no order.
PRESETS = {  # not translated: codes
    "swiss-default": "BH/C1 BH WIN DE RTNG",
    "swiss-classical": "BH/C1 BH WIN DE",
    "swiss-rated": "BH/C1 BH DE ARO/C1 WIN BWG BPG SB",
    "swiss-unrated": "BH/C1 BH SB PS DE WIN BWG",
    "swiss-rapid-blitz": "BH/C1 BH ARO WIN",
    "round-robin": "DE SB KS WIN",
    "scholastic": "WIN DE RTNG OTHER_LOTS",
}

_WHOLE_NAMES = {"aroc": "aroc1", "median": "bhm1", "medianbuchholz": "bhm1", "harkness": "bhm1"}
_MODIFIER = re.compile(r"(c|cut|m|median)([1-9])|l([-+]?[1-9][0-9]?)|([pfr])")


def _squeezed(text: str) -> str:
    """Without case and punctuation, but for the sign of a Koya limit."""
    return re.sub(r"(?<!l)-|[^a-z0-9+-]", "", folded(text))


@cache
def _names() -> dict[str, str]:
    names = {_squeezed(n): s.code for s in TIEBREAKS.values() for n in (s.code, s.name, *s.aliases.split())}
    return dict(sorted(names.items(), key=lambda item: -len(item[0])))


def read_code(text: str) -> Code:
    """BH/C1, bh-c1, Buchholz Cut-1, AROC, Solkoff."""
    plain = _WHOLE_NAMES.get(_squeezed(text), _squeezed(text))
    for name, system in _names().items():
        rest = plain.removeprefix(name)
        if rest != plain and not _MODIFIER.sub("", rest):
            return _modified(Code(system), rest, text)
    typed = text.strip()[:30]
    raise Refused(with_suggestion(tr("'{text}' is not a tie-break", text=typed), typed, map(str, catalogue())))


def _modified(code: Code, modifiers: str, text: str) -> Code:
    offered = TIEBREAKS[code.system].variants.replace("C", "CM")
    for cut, count, limit, switch in _MODIFIER.findall(modifiers):
        if (cut[:1] or switch or "l").upper() not in offered or (cut and code.low):
            typed, name = text.strip()[:30], tr(TIEBREAKS[code.system].name)
            raise Refused(tr("'{text}' has a modifier that {tiebreak} does not take", text=typed, tiebreak=name))
        if cut:
            code = code._replace(low=int(count), high=int(count) if cut.startswith("m") else 0)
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


def catalogue() -> list[Code]:
    return [
        code
        for system in TIEBREAKS.values()
        for code in (Code(system.code), *(read_code(f"{system.code}/{v}") for v in system.variants.split()))
    ]
