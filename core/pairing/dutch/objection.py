"""Why two players were not paired: the first criterion that their game would worsen."""

from collections.abc import Iterator

from touchmove.core.language.messages import tr
from touchmove.core.model.points import Points, spoken
from touchmove.core.model.records import PlayerKey
from touchmove.core.pairing.dutch.criteria import MEANINGS, quality
from touchmove.core.pairing.dutch.engine import Engine
from touchmove.core.pairing.dutch.pool import Pool
from touchmove.core.pairing.matching.bitset import lowest, members
from touchmove.core.pairing.matching.cheapest import NoMatching


def objection(pool: Pool, one: PlayerKey, other: PlayerKey) -> str:
    """Empty if the engine does pair them."""
    vertex, partner = pool.vertex[one], pool.vertex[other]
    if pool.met(vertex) >> partner & 1:
        return tr("C1: they have already played each other.")
    if pool.forbidden(vertex) >> partner & 1:
        return tr("The event forbids this pair.")
    if pool.clashing(vertex) >> partner & 1:
        return tr("C3: both must have the same colour, and neither is a topscorer.")
    try:
        proposed, best = Engine(pool, pool.legal_with(vertex, partner)), Engine(pool, pool.legal())
    except NoMatching:
        return tr("C4: everybody else must still find an opponent, and with this pair somebody would not.")
    if proposed.bye_group != best.bye_group:
        return tr("C5: the bye goes to the lowest score possible, and this pair would push it higher.")
    for (score, ours, our_mates), (_, theirs, their_mates) in zip(_verdicts(best), _verdicts(proposed)):
        for criterion in MEANINGS:
            if theirs.get(criterion, []) > ours.get(criterion, []) and criterion in ours:
                return tr(
                    "In the bracket on {score}, this pair would worsen {criterion}: {meaning}.",
                    score=spoken(score),
                    criterion=criterion,
                    meaning=tr(MEANINGS[criterion]),
                )
        if our_mates != their_mates:
            return tr(
                "In the bracket on {score}, this pair is as good on every criterion, "
                "but comes later in FIDE's order (Art. 4).",
                score=spoken(score),
            )
    return ""


def _verdicts(engine: Engine) -> Iterator[tuple[Points, dict[str, list[int]], list[int | None]]]:
    """For each bracket: its score, what it pays on each criterion, and its pairs."""
    for bracket in engine.brackets():
        paid: dict[str, list[int]] = {}
        for criterion, charges in quality(engine.pool, bracket):
            paid.setdefault(criterion, []).append(sum(charge.paid_by(engine.mate) for charge in charges))
        mates = [engine.mate[vertex] for vertex in members(bracket.players)]
        score = engine.pool.entrants[lowest(bracket.residents)].score
        yield score, paid, [mate if bracket.players >> mate & 1 else None for mate in mates]
