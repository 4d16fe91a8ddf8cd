"""Why two teams were not paired: the first criterion that their match would worsen."""

from touchmove.core.language.messages import mark, tr
from touchmove.core.model.points import spoken
from touchmove.core.model.records import PlayerKey
from touchmove.core.pairing.matching.bitset import members
from touchmove.core.pairing.matching.cheapest import NoMatching
from touchmove.core.pairing.teams.engine import Bracket, TeamEngine
from touchmove.core.pairing.teams.pool import TeamPool

_MEANINGS = {
    "C4": mark("as few teams as possible float up"),
    "C5": mark("those who float up have the highest scores possible"),
    "C6": mark("the next scoregroup needs as few upfloaters as possible"),
    "C7": mark("as few as possible float up after floating last round"),
    "C8": mark("as few teams as possible miss their colour preference"),
    "C9": mark("as few teams as possible miss a strong colour preference"),
    "C10": mark("as few as possible meet an upfloater after floating last round"),
}


def objection(pool: TeamPool, one: PlayerKey, other: PlayerKey) -> str:
    """Empty if the engine does pair them."""
    vertex, partner = pool.vertex[one], pool.vertex[other]
    if pool.met(vertex) >> partner & 1:
        return tr("C1: they have already played each other.")
    if pool.forbidden(vertex) >> partner & 1:
        return tr("The event forbids this pair.")
    try:
        proposed, best = TeamEngine(pool, pool.legal_with(vertex, partner)), TeamEngine(pool, pool.legal())
    except NoMatching:
        return tr("C3: every other team must still find an opponent, and with this pair one would not.")
    if proposed.unpaired != best.unpaired:
        return tr("The bye would go to a team that comes later in line for it (3.4).")
    for ours, theirs in zip(best.brackets(), proposed.brackets()):
        if ours.upfloaters != theirs.upfloaters:
            later = mark("In the bracket on {score}, this needs upfloaters as good, but later in FIDE's order (3.5).")
            return _worsened(ours, ours.choice_of_upfloaters, theirs.choice_of_upfloaters, later)
        if any(best.mate[team] != proposed.mate[team] for team in members(ours.residents)):
            later = mark("In the bracket on {score}, this pairing is as good, but later in FIDE's order (3.6).")
            return _worsened(ours, ours.choice_of_pairs, theirs.choice_of_pairs, later)
    return ""


def _worsened(bracket: Bracket, best: dict[str, list[int]], proposed: dict[str, list[int]], otherwise: str) -> str:
    for criterion, paid in best.items():
        if proposed[criterion] != paid:
            return tr(
                "In the bracket on {score}, this pair would worsen {criterion}: {meaning}.",
                score=spoken(bracket.score),
                criterion=criterion,
                meaning=tr(_MEANINGS[criterion]),
            )
    return tr(otherwise, score=spoken(bracket.score))
