"""When no legal pairing exists the arbiter decides (C.04.3 1.9.3). This finds who blocks, and what bends least."""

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
