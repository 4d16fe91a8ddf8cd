"""Publishing a round, changing it by hand, and taking it back."""

from touchmove.core.edits.attendance import after_unpairing
from touchmove.core.edits.change import Change, forbid_if_rated
from touchmove.core.edits.possible import insist, why_no_change_by_hand
from touchmove.core.language.lists import counted, listed
from touchmove.core.model.errors import Refused
from touchmove.core.model.records import PlayerKey, Round, Tournament
from touchmove.core.pairing.comparing import pairs_not_in
from touchmove.core.pairing.faults import faults
from touchmove.core.pairing.replay import engine_round
from touchmove.core.players.attendance import to_pair
from touchmove.core.players.numbering import initial_order, numbers, unnumbered
from touchmove.core.systems.registry import system_of
from touchmove.core.systems.system import Proposal


def publish(tournament: Tournament, proposal: Proposal) -> Change:
    number, paired = proposal.number, proposal.paired
    if tournament != proposal.basis:
        if tournament.current >= number:
            raise Refused(f"round {number} has just been paired elsewhere")
        raise Refused(f"the tournament has changed since round {number} was worked out; pair it again")
    summary = f"{system_of(paired).round_title(number)} paired"
    if not paired.round(number).by_hand:
        return Change(paired, summary, checkpoint=True)
    verdict = _verdict(paired, number)
    if proposal.blocked:
        verdict.insert(0, f"No legal pairing exists: {proposal.blocked}.")
    question = "\n".join([*verdict, f"Publish round {number} like this?"])
    return Change(paired, f"{summary} by hand. {' '.join(verdict)}", question, logged=True, checkpoint=True)


def amend(tournament: Tournament, number: int, seen: Round, by_hand: Round) -> Change:
    """Replace the pairing of the round in play (C.04.2 4.4)."""
    if tournament.current != number or tournament.round(number) != seen:
        raise Refused(f"round {number} has changed elsewhere since you began; start again")
    insist(why_no_change_by_hand(tournament, number))
    if by_hand._replace(by_hand=seen.by_hand) == seen:
        return Change(tournament, "Nothing was changed")
    amended = seated(tournament, number, by_hand)
    verdict = _verdict(amended, number)
    question = "\n".join([*verdict, f"Change the published round {number}?"])
    return Change(amended, f"Round {number} changed by hand. {' '.join(verdict)}", question, True, checkpoint=True)


def seated(tournament: Tournament, number: int, round: Round) -> Tournament:
    """With a round made by hand. Whoever it seats gives up a bye booked for it."""
    players = tournament.players
    booked = [key for key in round.players if players[key].bye_in(number)]
    freed = {key: players[key]._replace(byes=tuple(b for b in players[key].byes if b[0] != number)) for key in booked}
    return tournament.with_players(freed).with_round(number, round)


def left_out(tournament: Tournament, number: int) -> list[PlayerKey]:
    playing = set(tournament.round(number).players)
    return [key for key in to_pair(tournament, number) if key not in playing]


def _verdict(tournament: Tournament, number: int) -> list[str]:
    """The rules that a round made by hand breaks, and how it differs from the engine's."""
    round, legal = tournament.round(number), engine_round(tournament, number)
    broken = faults(tournament, number, absolute_only=True)
    if broken and legal:
        forbid_if_rated(tournament, f"a legal pairing exists, and this one is not. {broken[0]}")
    lines = [f"{fault}." for fault in faults(tournament, number)] or ["It breaks no basic rule."]
    if out := left_out(tournament, number):
        lines.append(f"Left out, and absent this round: {listed(map(tournament.name, out))}.")
    if legal and (other := pairs_not_in(legal, round)):
        pairs = (f"{tournament.name(white)} - {tournament.name(black) if black else 'bye'}" for white, black in other)
        lines.append(f"The engine would pair instead: {listed(pairs, most=6)}.")
    elif legal:
        lines.append("The engine pairs these players the same way.")
    return lines


def unpair(tournament: Tournament) -> Change:
    """Back to the state before the last round was opened."""
    number = tournament.current
    round = tournament.round(number)
    rounds = system_of(tournament).rounds_once_unpaired()
    lost = tournament.rounds if number == 1 else [round]
    results = sum(bool(game.result) for each in lost for game in each.games)
    back = after_unpairing(tournament._replace(rounds=rounds), number)
    if number == 1:
        back = back.with_event(back.event._replace(automatic_rounds=None))
        back = back._replace(accelerations=()) if back.event.baku else back
        back = unnumbered(back) if list(numbers(back)) == initial_order(back) else back
    losing = f", with {counted(results, 'result')}" if results else ""
    return Change(back, f"Round {number} unpaired{losing}", f"Take back round {number}{losing}?", True, checkpoint=True)
