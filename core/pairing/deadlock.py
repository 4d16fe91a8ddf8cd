"""When no legal pairing exists the arbiter decides (C.04.3 1.9.3). This finds who blocks, and what bends least."""

from touchmove.core.language.lists import listed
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
        return "everybody has already had a bye or a point without playing"
    if proof.stuck.bit_count() == 1:
        return f"{names(proof.stuck)} has no legal opponent left"
    others = [names(proof.scarce)] * bool(proof.scarce & pool.players) + ["the bye"] * bool(proof.scarce & pool.bye)
    left = f"their only other choices are {' and '.join(others)}" if others else "they can meet nobody else"
    bye = " (one of whom must take the bye)" if proof.stuck & pool.bye else ""
    return f"{names(proof.stuck)}{bye} cannot all be paired with each other, and {left}"


def least_bent(pool: Pool) -> list[int]:
    """The legal pairs, and the fewest others that complete the round.

    Colour rules give way first, then the rule against a second bye, then forbidden pairs. A rematch is last.
    """
    players = members(pool.players)

    def pairs(partners: list[int]) -> list[Charge]:
        return [Charge(1 << vertex, partners[vertex] & -(2 << vertex), 1) for vertex in players]

    digits = [
        Digit("rematch", pairs([pool.met(vertex) for vertex in players])),
        Digit("forbidden", pairs([pool.forbidden(vertex) for vertex in players])),
        Digit("bye", [Charge(pool.players & ~pool.may_have_bye, pool.bye, 1)]),
        Digit("colour", pairs([pool.clashing(vertex) for vertex in players])),
    ]
    everybody = pool.players | pool.bye
    legal = pool.legal()
    mate = [SINGLE] * len(legal)
    match_cheaply(everybody, [everybody ^ 1 << v for v in members(everybody)], weighed(digits, len(legal)), mate)
    return [partners | 1 << partner for partners, partner in zip(legal, mate)]
