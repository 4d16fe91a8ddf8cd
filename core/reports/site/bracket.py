"""A knockout's bracket for a phone: a column for each stage."""

from typing import NamedTuple

from markupsafe import Markup

from touchmove.core.language.messages import tr
from touchmove.core.model.records import PlayerKey, Tournament
from touchmove.core.pairing import knockout
from touchmove.core.pairing.bracket import BracketMatch
from touchmove.core.players.numbering import numbers
from touchmove.core.reports.bracket import legend_of, score_of
from touchmove.core.reports.site.page import part
from touchmove.core.reports.table import linked
from touchmove.core.systems.registry import system_of

_LARGEST_TREE = 32  # matches in the first stage. Beyond, a tree is mostly gaps, and those who pass are left out


class _Side(NamedTuple):
    seed: str
    name: str
    score: str = ""
    has_won: bool = False


class _Match(NamedTuple):
    label: str
    sides: list[_Side]


class _Stage(NamedTuple):
    name: str
    matches: list[_Match]
    is_live: bool


def bracket_html(tournament: Tournament, live: int) -> Markup:
    system, drawn = system_of(tournament), knockout.bracket(tournament)
    is_tree = len(drawn[0]) <= _LARGEST_TREE

    def side(match: BracketMatch, key: PlayerKey | None) -> _Side:
        if key is None:
            return _Side("", "–" if match.decided else "…")
        name = linked(tournament.name(key), key)
        return _Side(str(numbers(tournament)[key]), name, score_of(tournament, match, key), key == match.winner)

    stages = []
    for number, matches in enumerate(drawn, 1):
        shown = (match for match in matches if is_tree or all(match.sides) or (any(match.sides) and not match.decided))
        boxes = [
            _Match(tr("For third place") if match.for_third else "", [side(match, key) for key in match.sides])
            for match in shown
        ]
        stages.append(_Stage(system.round_title(number), boxes, number == live))
    return part("bracket", tr("Bracket"), stages, is_tree, legend_of(drawn))
