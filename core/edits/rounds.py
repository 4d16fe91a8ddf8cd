"""Publishing a round, changing it by hand, and taking it back."""

from touchmove.core.edits.attendance import after_unpairing, with_check_in_afresh
from touchmove.core.edits.change import Change, forbid_if_rated
from touchmove.core.edits.possible import insist, why_no_change_by_hand
from touchmove.core.edits.summary import Summary, bilingual
from touchmove.core.language.lists import listed
from touchmove.core.language.messages import in_english, tr, trn
from touchmove.core.model.errors import Refused
from touchmove.core.model.records import PlayerKey, Round, Tournament
from touchmove.core.pairing.comparing import pairs_not_in
from touchmove.core.players.attendance import to_pair
from touchmove.core.players.numbering import initial_order, numbers, unnumbered
from touchmove.core.scoring.team_matches import result_count
from touchmove.core.systems.registry import system_of
from touchmove.core.systems.system import Proposal


def publish(tournament: Tournament, proposal: Proposal) -> Change:
    number, paired = proposal.number, proposal.paired
    if tournament != proposal.basis:
        if tournament.current >= number:
            raise Refused(tr("round {round} has just been paired elsewhere", round=number))
        raise Refused(tr("the tournament has changed since round {round} was worked out; pair it again", round=number))
    paired = with_check_in_afresh(paired)
    if paired.round(number).by_hand:
        return _published_by_hand(proposal)._replace(tournament=paired)
    summary = bilingual(lambda: tr("{round} paired", round=system_of(paired).round_title(number)))
    return Change(paired, summary, checkpoint=True)


def _published_by_hand(proposal: Proposal) -> Change:
    number, paired = proposal.number, proposal.paired
    legal = _insist_on_legality(paired, number)

    def summary(verdict: list[str]) -> str:
        title = system_of(paired).round_title(number)
        return " ".join([tr("{round} paired by hand.", round=title), *verdict])

    verdict = _verdict(paired, number, legal, proposal.blocked)
    with in_english():  # a proposal has its obstacle in one language only
        blocked = system_of(proposal.basis).propose(may_bend=False).blocked if proposal.blocked else ""
        english = summary(_verdict(paired, number, legal, blocked))
    question = "\n".join([*verdict, tr("Publish round {round} like this?", round=number)])
    return Change(paired, Summary.of(summary(verdict), english), question, logged=True, checkpoint=True)


def amend(tournament: Tournament, number: int, seen: Round, by_hand: Round) -> Change:
    """Replace the pairing of the round in play (C.04.2 4.4)."""
    if tournament.current != number or tournament.round(number) != seen:
        raise Refused(tr("round {round} has changed elsewhere since you began; start again", round=number))
    insist(why_no_change_by_hand(tournament, number))
    if by_hand._replace(by_hand=seen.by_hand) == seen:
        return Change(tournament, bilingual(lambda: tr("Nothing was changed")))
    amended = seated(tournament, number, by_hand)
    legal = _insist_on_legality(amended, number)
    question = "\n".join([*_verdict(amended, number, legal), tr("Change the published round {round}?", round=number)])
    summary = bilingual(
        lambda: " ".join([tr("Round {round} changed by hand.", round=number), *_verdict(amended, number, legal)])
    )
    return Change(amended, summary, question, logged=True, checkpoint=True)


def seated(tournament: Tournament, number: int, round: Round) -> Tournament:
    """With a round made by hand. Whoever it seats gives up a bye booked for it."""
    players = tournament.players
    booked = [key for key in round.players if players[key].bye_in(number)]
    freed = {key: players[key]._replace(byes=tuple(b for b in players[key].byes if b[0] != number)) for key in booked}
    return tournament.with_players(freed).with_round(number, system_of(tournament).with_whole_matches(round))


def still_in(tournament: Tournament, number: int) -> list[PlayerKey]:
    """Those who can be given a game by hand, by pairing number."""
    return [key for key in numbers(tournament) if not tournament.players[key].gone_by(number)]


def left_out(tournament: Tournament, number: int) -> list[PlayerKey]:
    playing = set(tournament.round(number).players)
    return [key for key in to_pair(tournament, number) if key not in playing]


def _insist_on_legality(tournament: Tournament, number: int) -> Round | None:
    """In a FIDE-rated event. Returns the engine's own round, if a legal one exists."""
    legal = system_of(tournament).own_round(number)
    broken = system_of(tournament).faults(number, absolute_only=True)
    if broken and legal:
        forbid_if_rated(tournament, tr("a legal pairing exists, and this one is not. {fault}", fault=broken[0]))
    return legal


def _verdict(tournament: Tournament, number: int, legal: Round | None, blocked: str = "") -> list[str]:
    """The rules that a round made by hand breaks, and how it differs from the engine's."""
    lines = [tr("No legal pairing exists: {reason}.", reason=blocked)] if blocked else []
    lines += [f"{fault}." for fault in system_of(tournament).faults(number)] or [tr("It breaks no basic rule.")]
    if out := left_out(tournament, number):
        lines.append(tr("Left out, and absent this round: {players}.", players=listed(map(tournament.name, out))))
    if legal and (other := pairs_not_in(legal, tournament.round(number))):
        bye = tr("bye")
        pairs = (f"{tournament.name(white)} - {tournament.name(black) if black else bye}" for white, black in other)
        lines.append(tr("The engine would pair instead: {pairs}.", pairs=listed(pairs, most=6)))
    elif legal:
        lines.append(tr("The engine pairs these players the same way."))
    return lines


def unpair(tournament: Tournament) -> Change:
    """Back to the state before the last round was opened."""
    number = tournament.current
    round = tournament.round(number)
    rounds = system_of(tournament).rounds_once_unpaired()
    lost = tournament.rounds if number == 1 else [round]
    results = sum(result_count(tournament, game) for each in lost for game in each.games)
    back = after_unpairing(tournament._replace(rounds=rounds), number)
    back = with_check_in_afresh(back, {*round.players, *(key for key, own in back.players.items() if own.checked_in)})
    if number == 1:
        back = back.with_event(back.event._replace(automatic_rounds=None))
        back = back.with_players(
            {key: own._replace(joined_in=None) for key, own in back.players.items() if own.joined_in}
        )
        back = back._replace(accelerations=()) if back.event.baku else back
        back = unnumbered(back) if list(numbers(back)) == initial_order(back) else back
    summary = bilingual(lambda: _unpaired(number, results))
    return Change(back, summary, _unpair_question(number, results), logged=True, checkpoint=True)


def _unpaired(round: int, results: int) -> str:
    if not results:
        return tr("Round {round} unpaired", round=round)
    return trn(
        "Round {round} unpaired, with {count} result",
        "Round {round} unpaired, with {count} results",
        results,
        round=round,
    )


def _unpair_question(round: int, results: int) -> str:
    if not results:
        return tr("Take back round {round}?", round=round)
    return trn(
        "Take back round {round}, with {count} result?",
        "Take back round {round}, with {count} results?",
        results,
        round=round,
    )
