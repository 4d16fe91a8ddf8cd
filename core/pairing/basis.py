"""What a round was paired with, noted in it once that changes, so that the round still replays."""

from touchmove.core.model.records import EarlierFact, PlayerKey, Round, Tournament
from touchmove.core.model.results import Outcome
from touchmove.core.pairing.round_limits import announced_rounds
from touchmove.core.pairing.two_games import tables_of
from touchmove.core.players.numbering import numbers


def with_basis_noted(before: Tournament, after: Tournament) -> Tournament:
    """Note in each paired round whatever a change alters of the facts that it was paired with."""
    if not before.rounds:
        return after
    kept = min(len(before.rounds), len(after.rounds))
    altered = _altered_games(before, after, kept - 1) + _altered_byes(before, after, kept - 1)
    order = _order_if_changed(before, after)
    after = _with_round_count_noted(before, after, kept)
    if not altered and not order:
        return after
    paired: set[PlayerKey] = set()
    for number, round in enumerate(after.rounds[:kept], 1):
        paired.update(round.players)
        relevant = [known for known in altered if known.round < number and known.player in paired]
        noted = {_subject(before, known) for known in round.paired_knowing}
        new = [known for known in relevant if _subject(before, known) not in noted]
        round = round._replace(paired_knowing=(*round.paired_knowing, *new), paired_order=round.paired_order or order)
        after = after.with_round(number, round)
    return after


def _with_round_count_noted(before: Tournament, after: Tournament, rounds: int) -> Tournament:
    """Only the last two rounds are paired by rules of their own (C.04.3 1.8, C.04.6 2.3)."""
    if before.event.round_count == after.event.round_count:
        return after
    old, new = announced_rounds(before), announced_rounds(after)
    for number in range(max(1, min(old, new) - 1), rounds + 1) if old != new else ():
        round = after.round(number)
        after = after.with_round(number, round._replace(paired_for_rounds=round.paired_for_rounds or old))
    return after


def _subject(tournament: Tournament, known: EarlierFact) -> object:
    game = tournament.round(known.round).game_of(known.player)
    return known.round, frozenset(game.players if game else [known.player]), known.second_game


def _altered_games(before: Tournament, after: Tournament, rounds: int) -> list[EarlierFact]:
    altered = []
    for number, (old, new) in enumerate(zip(before.rounds[:rounds], after.rounds), 1):
        if old.games is not new.games:
            now = set(_as_facts(number, new))
            altered += [fact for fact in _as_facts(number, old) if fact not in now]
    return altered


def _as_facts(number: int, round: Round) -> list[EarlierFact]:
    seconds = tables_of(round)
    return [
        EarlierFact(number, game.white, game.result, score=game.score, second_game=game.board in seconds)
        for game in round.games
    ]


def _altered_byes(before: Tournament, after: Tournament, rounds: int) -> list[EarlierFact]:
    altered = []
    for key, old in () if before.players is after.players else before.players.items():
        new = after.players.get(key, old)
        for number in sorted({number for number, _ in set(old.byes) ^ set(new.byes) if number <= rounds}):
            altered.append(EarlierFact(number, key, bye=old.bye_in(number) or Outcome.ZERO_BYE))
    return altered


def _order_if_changed(before: Tournament, after: Tournament) -> tuple[PlayerKey, ...]:
    """A late entry shifts numbers but not their order, which is all that a pairing of players uses.

    The colours of teams go by the numbers themselves (C.04.6 4.3.1).
    """
    old, new = numbers(before), numbers(after)
    if old is new:
        return ()
    staying = tuple(key for key in old if key in new)
    now = tuple(new)[: len(staying)] if after.has_teams else tuple(key for key in new if key in old)
    return () if staying == now else staying
