"""Swiss rounds as they stood when they were paired, so that later changes do not rewrite the past."""

from collections.abc import Iterator, Mapping

from touchmove.core.language.lists import listed
from touchmove.core.language.messages import mark, tr
from touchmove.core.model.memo import by_identity
from touchmove.core.model.records import PlayerKey, Round, Tournament
from touchmove.core.pairing.comparing import pairs_not_in
from touchmove.core.pairing.dutch.pool import Pool
from touchmove.core.pairing.matching.cheapest import NoMatching
from touchmove.core.pairing.swiss import pair_pool, pool_for
from touchmove.core.players.numbering import numbered, numbers


def as_when_paired(tournament: Tournament, number: int) -> Tournament:
    """The tournament with the numbers, results and byes that a round was paired with."""
    round = tournament.round(number)
    if round.paired_for_rounds:
        event = tournament.event._replace(round_count=round.paired_for_rounds)
        tournament = tournament._replace(event=event, rounds=tournament.rounds[:number])
    if round.paired_order:
        then = dict.fromkeys(key for key in round.paired_order if key in tournament.players)
        tournament = numbered(tournament, [*then, *(key for key in numbers(tournament) if key not in then)])
    for earlier, key, result, bye, score, second_game in round.paired_knowing:
        if bye:
            player = tournament.players[key]
            byes = tuple(sorted({**dict(player.byes), earlier: bye}.items()))
            tournament = tournament.with_players({key: player._replace(byes=byes)})
        elif games := [game for game in tournament.round(earlier).games if key in game.players]:
            game = games[-1] if second_game else games[0]
            black = game.black if game.white == key else game.white
            tournament = tournament.with_game(
                earlier, game._replace(white=key, black=black, result=result, score=score)
            )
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


def irregular_rounds(tournament: Tournament) -> list[int]:
    return [
        number
        for number, round in enumerate(tournament.rounds, 1)
        if (expected := engine_round(tournament, number)) is None or pairs_not_in(round, expected)
    ]


def pairing_differences(tournament: Tournament, starting_ranks: Mapping[PlayerKey, int] | None = None) -> Iterator[str]:
    """Players go by the numbers that the file gives them."""
    number, bye = starting_ranks or numbers(tournament), tr("bye")
    differs = mark("the file has {pairs}; the Dutch system gives {expected}")
    if tournament.has_teams:
        differs = mark("the file has {pairs}; FIDE's team system gives {expected}")

    def written(pairs: list[tuple[PlayerKey, PlayerKey | None]]) -> str:
        return listed((f"{number[white]}-{number[black] if black else bye}" for white, black in pairs), 9999, " ")

    for index, round in enumerate(tournament.rounds, 1):
        if (expected := engine_round(tournament, index)) is None:
            problem = tr("no legal pairing exists")
        elif other := pairs_not_in(round, expected):
            right = pairs_not_in(expected, round)
            problem = tr(differs, pairs=written(other), expected=written(right))
        else:
            continue
        if round.by_hand:
            yield tr("round {round} (paired by hand): {problem}", round=index, problem=problem)
        else:
            yield tr("round {round}: {problem}", round=index, problem=problem)
