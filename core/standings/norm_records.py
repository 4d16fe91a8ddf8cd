"""A tournament's players as candidates for title norms."""

from bisect import bisect_left
from collections.abc import Iterator
from typing import NamedTuple

from touchmove.core.model.event import Exemption, RatingKind
from touchmove.core.model.memo import by_identity
from touchmove.core.model.points import HALF, POINT, Points
from touchmove.core.model.records import Game, Player, PlayerKey, Tournament
from touchmove.core.model.results import OUTCOMES, PLAYED, Outcome
from touchmove.core.players.federations import federation_code
from touchmove.core.players.numbering import numbers
from touchmove.core.scoring.rating_tables import RATED_SCORE
from touchmove.core.scoring.team_scores import individuals
from touchmove.core.standings.norms import (
    LEAST_GAMES,
    NO_FEDERATION,
    NORMS,
    Norm,
    NormGame,
    Record,
    Verdict,
    judged,
    usual_required_titles,
)
from touchmove.core.systems.registry import system_of

RESULTS = POINT, HALF, 0
_OUTSIDE_FIDE = "NON"  # 1.4.2a
_NEAR = 100  # rating points
_ANY_RATING = range(1400, 2901)


class Seat(NamedTuple):
    round: int
    outcome: Outcome
    opponent: PlayerKey = ""


class Candidate(NamedTuple):
    key: PlayerKey
    record: Record
    verdict: Verdict
    seats: list[Seat]

    @property
    def is_near(self) -> bool:
        norm, verdict = self.verdict.norm, self.verdict
        return verdict.performance >= norm.performance - _NEAR and verdict.average >= norm.average - _NEAR


class Foreigners(NamedTuple):
    """The fewest in any round, as 1.4.3d counts them."""

    rated: int = 0
    federations: int = 0
    titled: int = 0

    @property
    def exempt_the_event(self) -> bool:
        return self.rated >= 20 and self.federations >= 3 and self.titled >= 10


def federation_of(player: Player) -> str:
    own = player.norm_federation or player.federation
    return federation_code(own) or own


def host_of(tournament: Tournament) -> str:
    return federation_code(tournament.event.federation)


@by_identity
def _seats(tournament: Tournament) -> dict[PlayerKey, list[Seat]]:
    """With the true results, and without play-offs or the rounds not yet reached."""
    people = individuals(tournament)
    seats: dict[PlayerKey, list[Seat]] = {key: [] for key in people.players}
    for number, round in enumerate(people.rounds, 1):
        for game in round.games:
            if not game.playoff:
                for key, outcome, other in _sides(game):
                    seats[key].append(Seat(number, outcome, other))
        for key in round.byes:
            seats[key].append(Seat(number, system_of(tournament).odd_one_out))
    for key, player in people.players.items():
        seats[key] += (Seat(number, bye) for number, bye in player.byes if number <= tournament.current)
        seats[key].sort(key=lambda seat: seat.round)
    return seats


def _sides(game: Game) -> Iterator[tuple[PlayerKey, Outcome, PlayerKey]]:
    return zip(game.players, OUTCOMES[game.for_rating or game.result], game.players[::-1])


@by_identity
def foreigners(tournament: Tournament) -> Foreigners:
    """Of those who miss at most one round. The pairing's bye and a forfeit win are no miss."""
    host, rounds = host_of(tournament), range(1, tournament.current + 1)
    if not (host and rounds and system_of(tournament).pairs_by_score):
        return Foreigners()
    present: dict[int, list[Player]] = {round: [] for round in rounds}
    there = {*PLAYED, Outcome.OPEN, Outcome.ADJOURNED, Outcome.PAIRING_BYE}
    for key, seats in _seats(tournament).items():
        player = tournament.player(key)
        is_foreign = player.fide_rating and federation_of(player) not in ("", host, NO_FEDERATION, _OUTSIDE_FIDE)
        if is_foreign and sum(seat.outcome in {*there, Outcome.FORFEIT_WIN} for seat in seats) >= len(rounds) - 1:
            for seat in seats:
                present[seat.round] += [player] if seat.outcome in there else []
    return Foreigners(
        min(map(len, present.values())),
        min(len(set(map(federation_of, players))) for players in present.values()),
        min(sum(player.title in NORMS for player in players) for players in present.values()),
    )


def is_declared_exempt(tournament: Tournament, player: Player) -> bool:
    """1.4.3a and b are for the host federation's players alone."""
    exemption = tournament.event.norm_exemption
    return exemption == Exemption.ZONAL or bool(exemption and federation_of(player) == (host_of(tournament) or None))


def as_game(tournament: Tournament, seat: Seat, score: Points) -> NormGame:
    opponent = tournament.player(seat.opponent)
    rating = opponent.fide_rating or 0
    return NormGame(seat.round, rating, opponent.title, federation_of(opponent), score, seat.opponent)


@by_identity
def _not_counted(tournament: Tournament) -> set[PlayerKey]:
    """1.4.2a and b."""
    left_out = {key for key, player in tournament.people.items() if player.federation == _OUTSIDE_FIDE}
    for key, seats in _seats(tournament).items() if system_of(tournament).lays_out_every_round else ():
        rated = [seat for seat in seats if seat.outcome in PLAYED and tournament.player(seat.opponent).fide_rating]
        if not tournament.player(key).fide_rating and all(seat.outcome == Outcome.LOSS for seat in rated):
            left_out.add(key)
    return left_out


def record_of(tournament: Tournament, key: PlayerKey) -> Record:
    system, player, seats = system_of(tournament), tournament.player(key), _seats(tournament)[key]
    counted = [seat for seat in seats if seat.opponent and seat.opponent not in _not_counted(tournament)]
    games = [as_game(tournament, seat, RATED_SCORE[seat.outcome]) for seat in counted if seat.outcome in PLAYED]
    forfeits = [seat for seat in counted if seat.outcome == Outcome.FORFEIT_WIN and seat.round == system.round_count]
    has_a_free_point = any(seat.outcome in (Outcome.FORFEIT_WIN, Outcome.PAIRING_BYE) for seat in seats)
    opponents = [seat.opponent for seat in seats if seat.opponent]
    meets_twice = system.lays_out_every_round and len(set(opponents)) < len(opponents)
    least_games = LEAST_GAMES
    if meets_twice:  # 1.4.5f: six players
        least_games = 10
    elif system.round_count == LEAST_GAMES and has_a_free_point:  # 1.4.1c
        least_games = 8
    return Record(
        federation_of(player),
        tuple(games),
        least_games,
        as_game(tournament, forfeits[-1], 0) if forfeits else None,
        is_declared_exempt(tournament, player) or foreigners(tournament).exempt_the_event,
        system.lays_out_every_round,
        meets_twice,
    )


def _norms_open_to(player: Player) -> list[Norm]:
    is_woman = player.sex == "w" or player.title.startswith("W")
    own = [norm for norm in NORMS.values() if is_woman or not norm.title.startswith("W")]
    return [norm for norm in own if player.title not in norm.required_titles]


def candidates(tournament: Tournament) -> list[Candidate]:
    """Everybody who has played, for each title above their own. Rapid and blitz give no norms (1.1.3)."""
    found = []
    for key in numbers(individuals(tournament)) if tournament.event.rating_list == RatingKind.STANDARD else ():
        if (record := record_of(tournament, key)).games:
            norms = _norms_open_to(tournament.player(key))
            found += [Candidate(key, record, judged(record, norm), _seats(tournament)[key]) for norm in norms]
    return found


def norm_makers(tournament: Tournament) -> set[PlayerKey]:
    """Quickly, as nobody makes one without three games against those who hold a title of their kind (1.4.5)."""
    holders = {key for key, player in tournament.people.items() if player.title in NORMS}
    if not holders or tournament.event.rating_list != RatingKind.STANDARD:
        return set()
    return {
        key
        for key, seats in _seats(tournament).items()
        if sum(seat.opponent in holders for seat in seats) >= usual_required_titles(0)
        and any(judged(record_of(tournament, key), norm).is_made for norm in _norms_open_to(tournament.player(key)))
    }


def after(candidate: Candidate, game: NormGame) -> Verdict:
    record = candidate.record
    return judged(record._replace(games=tuple(sorted([*record.games, game]))), candidate.verdict.norm)


def least_opponent(candidate: Candidate, round: int, score: Points) -> int | None:
    """The lowest rating against which the result would make the norm, if title and federation are the best."""

    def is_made(rating: int) -> bool:
        return after(candidate, NormGame(round, rating, "GM", "any other", score)).is_made  # not translated

    index = bisect_left(_ANY_RATING, True, key=is_made)
    return _ANY_RATING[index] if index < len(_ANY_RATING) else None
