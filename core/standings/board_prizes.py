"""The members' own results, and a ranking for each place in the rosters."""

from fractions import Fraction
from itertools import groupby
from typing import NamedTuple

from touchmove.core.model.event import Merit
from touchmove.core.model.points import Points
from touchmove.core.model.records import PlayerKey, Tournament
from touchmove.core.model.results import OUTCOMES, Result, is_played
from touchmove.core.players.rosters import rosters
from touchmove.core.scoring.matches import up_to_round
from touchmove.core.scoring.rating_tables import RATED_SCORE
from touchmove.core.standings.ranks import Standings
from touchmove.core.standings.rating_change import estimates
from touchmove.core.tiebreaks.ranking import shared_places


class Showing(NamedTuple):
    """Over the board, on the scale of 1, ½ and 0. Forfeits and play-offs do not count."""

    games: int = 0
    points: Points = 0
    performance: int | None = None

    @property
    def percentage(self) -> Fraction:
        return Fraction(self.points, self.games or 1)


def showings(tournament: Tournament, round: int) -> dict[PlayerKey, Showing]:
    so_far = up_to_round(tournament, round)
    found = {key: Showing(performance=estimate.performance) for key, estimate in estimates(so_far).items()}
    for match in (match for each in so_far.rounds for match in each.games if not match.playoff):
        for board in match.boards:
            if is_played(board.result) and board.result != Result.ADJOURNED:
                for key, outcome in zip(board.players, OUTCOMES[board.result]):
                    if own := found.get(key):
                        found[key] = own._replace(games=own.games + 1, points=own.points + RATED_SCORE[outcome])
    return found


def least_games(tournament: Tournament, table: Standings) -> int:
    return tournament.event.least_games or max(1, -(-table.round // 2))


def board_ranks(tournament: Tournament, table: Standings) -> dict[int, dict[PlayerKey, int]]:
    """Those who are level go by more games, then percentage, then performance, and then their team's rank."""
    own, least = showings(tournament, table.round), least_games(tournament, table)

    def merit(key: PlayerKey) -> tuple[Fraction | int, ...]:
        games, points, performance = own[key]
        merits: dict[Merit, Fraction | int] = {
            Merit.PERCENTAGE: own[key].percentage,
            Merit.PERFORMANCE: performance or 0,
            Merit.POINTS: points,
        }
        team_rank = table.ranks[tournament.members[key].team]
        return merits[tournament.event.board_prizes_by], games, own[key].percentage, performance or 0, -team_rank

    eligible: dict[int, list[PlayerKey]] = {}
    for team in table.ranks:
        for place, key in enumerate(rosters(tournament.members).get(team, ()), 1):
            if own[key].games >= least:
                eligible.setdefault(place, []).append(key)
    return {
        place: shared_places([list(level) for _, level in groupby(sorted(keys, key=merit, reverse=True), key=merit)])
        for place, keys in sorted(eligible.items())
    }
