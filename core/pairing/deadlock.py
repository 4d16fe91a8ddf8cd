"""When no legal pairing exists the arbiter decides (C.04.3 1.9.3). This finds who blocks, and what bends least."""

from collections import defaultdict
from collections.abc import Callable

from touchmove.core.language.lists import listed
from touchmove.core.language.messages import mark, tr
from touchmove.core.model.records import Tournament
from touchmove.core.pairing.dutch.criteria import Digit, weighed
from touchmove.core.pairing.dutch.pool import Pool
from touchmove.core.pairing.matching.bitset import members
from touchmove.core.pairing.matching.cheapest import NoMatching, match_cheaply
from touchmove.core.pairing.matching.duals import Charge
from touchmove.core.pairing.matching.tree import SINGLE


def who_blocks(tournament: Tournament, pool: Pool, proof: NoMatching) -> str:
    def names(vertices: int) -> str:
        return listed(tournament.name(pool.entrants[vertex].key) for vertex in members(vertices & pool.players))

    if proof.stuck == pool.bye:
        return tr("everybody has already had a bye or a point without playing")
    players, others = names(proof.stuck), names(proof.scarce)
    if proof.stuck.bit_count() == 1:
        return tr("{player} has no legal opponent left", player=players)
    if proof.stuck & pool.bye:
        return _stuck_with_the_bye(players, others)
    return _stuck(players, others, bye_is_open=bool(proof.scarce & pool.bye))


def _stuck(players: str, others: str, bye_is_open: bool) -> str:
    if others and bye_is_open:
        message = mark(
            "{players} cannot all be paired with each other, and their only other choices are {others} and the bye"
        )
    elif others:
        message = mark("{players} cannot all be paired with each other, and their only other choices are {others}")
    elif bye_is_open:
        message = mark("{players} cannot all be paired with each other, and their only other choices are the bye")
    else:
        message = mark("{players} cannot all be paired with each other, and they can meet nobody else")
    return tr(message, players=players, others=others)


def _stuck_with_the_bye(players: str, others: str) -> str:
    if others:
        return tr(
            "{players} (one of whom must take the bye) cannot all be paired with each other, "
            "and their only other choices are {others}",
            players=players,
            others=others,
        )
    return tr(
        "{players} (one of whom must take the bye) cannot all be paired with each other, and they can meet nobody else",
        players=players,
    )


def least_bent(pool: Pool) -> list[int]:
    """The pairs to choose from, so that any round made of them bends the rules least.

    Colour rules give way first, then the rule against a second bye, then forbidden pairs. A rematch is last.
    """
    everybody, legal = pool.players | pool.bye, pool.legal()
    digits = [
        Digit("forbidden", _pairs_of(pool, pool.forbidden)),
        Digit("bye", [Charge(pool.players & ~pool.may_have_bye, pool.bye, 1)]),
        Digit("colour", _pairs_of(pool, pool.clashing)),
    ]
    anybody = [everybody ^ 1 << vertex for vertex in members(everybody)]
    strangers = [others & ~pool.met(v) if pool.players >> v & 1 else others for v, others in enumerate(anybody)]
    mate = [SINGLE] * len(legal)
    try:  # a charge for each player's rematches is dear, and seldom needed
        duals = match_cheaply(everybody, strangers, weighed(digits, len(legal)), mate)
    except NoMatching:
        duals = match_cheaply(
            everybody, anybody, weighed([Digit("rematch", _pairs_of(pool, pool.met)), *digits], len(legal)), mate
        )
    if duals.sets:  # tight pairs alone could leave an odd set more than once, and bend more
        return [partners | 1 << partner for partners, partner in zip(legal, mate)]
    return [duals[vertex] for vertex in members(everybody)]


def _pairs_of(pool: Pool, barred: Callable[[int], int]) -> list[Charge]:
    """Each barred pair once. Those who are barred from the same players share their charges."""
    alike: dict[int, int] = defaultdict(int)
    for vertex in members(pool.players):
        alike[barred(vertex)] |= 1 << vertex
    charges, done = list[Charge](), 0
    for others, group in alike.items():
        done |= group
        charges += Charge(group, others & group, 1), Charge(group, others & ~done, 1)
    return charges
