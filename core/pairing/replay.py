"""Swiss rounds as they stood when they were paired, so that later changes do not rewrite the past."""

from touchmove.core.model.memo import by_identity
from touchmove.core.model.records import EarlierFact, Game, PlayerKey, Round, Tournament
from touchmove.core.model.results import Outcome
from touchmove.core.pairing.dutch.pool import Pool
from touchmove.core.pairing.matching.cheapest import NoMatching
from touchmove.core.pairing.swiss import pair_pool, pool_for
from touchmove.core.players.numbering import numbered, numbers


def as_when_paired(tournament: Tournament, number: int) -> Tournament:
    """The tournament with the numbers, results and byes that a round was paired with."""
    round = tournament.round(number)
    if round.paired_order:
        then = dict.fromkeys(key for key in round.paired_order if key in tournament.players)
        tournament = numbered(tournament, [*then, *(key for key in numbers(tournament) if key not in then)])
    for earlier, key, result, bye in round.paired_knowing:
        if bye:
            player = tournament.players[key]
            byes = tuple(sorted({**dict(player.byes), earlier: bye}.items()))
            tournament = tournament.with_players({key: player._replace(byes=byes)})
        elif game := tournament.round(earlier).game_of(key):
            black = game.black if game.white == key else game.white
            tournament = tournament.with_game(earlier, game._replace(white=key, black=black, result=result))
    return tournament


@by_identity
def pool_when_paired(tournament: Tournament, number: int) -> Pool:
    return pool_for(as_when_paired(tournament, number), number, tournament.round(number).players)


def engine_round(tournament: Tournament, number: int) -> Round | None:
    """How the engine pairs the players of a round; None if no legal pairing exists."""
    pool = pool_when_paired(tournament, number)
    try:
        return pair_pool(tournament, pool, pool.legal())
    except NoMatching:
        return None


def colours_as_paired(game: Game) -> tuple[PlayerKey, PlayerKey]:
    return (game.black, game.white) if game.swapped else game.players


def differences(round: Round, other: Round) -> list[tuple[PlayerKey, PlayerKey | None]]:
    """The pairs of a round, White first, and its bye, that another round lacks."""
    theirs = {colours_as_paired(game) for game in other.games}
    pairs = [pair for game in round.games if (pair := colours_as_paired(game)) not in theirs]
    return [*pairs, *((key, None) for key in round.byes if key not in other.byes)]


def with_basis_noted(before: Tournament, after: Tournament) -> Tournament:
    """Note in each paired round whatever a change alters of the facts that it was paired with."""
    if not after.format.is_swiss or not before.rounds:
        return after
    kept = min(len(before.rounds), len(after.rounds))
    altered = _altered_games(before, after, kept - 1) + _altered_byes(before, after, kept - 1)
    order = _order_if_changed(before, after)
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


def _subject(tournament: Tournament, known: EarlierFact) -> tuple[int, frozenset[PlayerKey]]:
    game = tournament.round(known.round).game_of(known.player)
    return known.round, frozenset(game.players if game else [known.player])


def _altered_games(before: Tournament, after: Tournament, rounds: int) -> list[EarlierFact]:
    altered = []
    for number, (old, new) in enumerate(zip(before.rounds[:rounds], after.rounds), 1):
        if old.games is not new.games:
            now = {(game.white, game.result) for game in new.games}
            altered += [EarlierFact(number, g.white, g.result) for g in old.games if (g.white, g.result) not in now]
    return altered


def _altered_byes(before: Tournament, after: Tournament, rounds: int) -> list[EarlierFact]:
    altered = []
    for key, old in () if before.players is after.players else before.players.items():
        new = after.players.get(key, old)
        for number in sorted({number for number, _ in set(old.byes) ^ set(new.byes) if number <= rounds}):
            altered.append(EarlierFact(number, key, bye=old.bye_in(number) or Outcome.ZERO_BYE))
    return altered


def _order_if_changed(before: Tournament, after: Tournament) -> tuple[PlayerKey, ...]:
    """A late entry shifts numbers but not their order, which is all that the pairing uses."""
    old, new = numbers(before), numbers(after)
    if old is new:
        return ()
    staying = tuple(key for key in old if key in new)
    return () if staying == tuple(key for key in new if key in old) else staying
