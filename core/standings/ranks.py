"""The standings of any format, after any round."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from touchmove.core.language.messages import tr
from touchmove.core.model.errors import Refused
from touchmove.core.model.event import TeamScore
from touchmove.core.model.memo import by_identity
from touchmove.core.model.points import Points
from touchmove.core.model.records import PlayerKey, Tournament
from touchmove.core.players.numbering import numbers
from touchmove.core.scoring.keizer import ValueTable
from touchmove.core.systems.registry import system_of
from touchmove.core.systems.system import unfinished_games
from touchmove.core.systems.tiebreak_order import order_of
from touchmove.core.tiebreaks.code import Code
from touchmove.core.tiebreaks.field import SUFFIXES
from touchmove.core.tiebreaks.order import read_code
from touchmove.core.tiebreaks.ranking import Ranking


class Standings(NamedTuple):
    round: int
    ranks: dict[PlayerKey, int]  # in the order of the table
    points: dict[PlayerKey, Points]
    codes: list[Code]
    ranking: Ranking | None = None  # None before round 1, and where no tie-breaks decide
    runs: Mapping[PlayerKey, object] = {}  # how far each player of a knockout came, to be shown with `str`
    unfinished: int = 0  # games
    final: bool = False
    by_value: ValueTable | None = None  # of a Keizer

    def level_with(self, key: PlayerKey) -> list[PlayerKey]:
        return [other for other, rank in self.ranks.items() if rank == self.ranks.get(key)]


def latest_round(tournament: Tournament) -> int:
    """The last round opened, or a later one of a round robin if a game of it was played early."""
    played = (n for n, round in enumerate(tournament.rounds, 1) if round.opened or any(g.result for g in round.games))
    return max(played, default=0)


def standings(tournament: Tournament, round: int | None = None, order: Sequence[str] | None = None) -> Standings:
    latest = latest_round(tournament)
    round = latest if round is None else round
    if 0 < round < latest and not system_of(tournament).knows_its_rounds:
        raise Refused(tr("a square does not show the order of the rounds, so it has only the one table"))
    if not 0 <= round <= latest:
        raise Refused(
            tr("there are no standings after round {round}; the latest round is {latest}", round=round, latest=latest)
        )
    return _standings(tournament, round, " ".join(order_of(tournament.event) if order is None else order))


@by_identity
def _standings(tournament: Tournament, round: int, order: str) -> Standings:
    codes = [read_code(code) for code in order.split()]
    if not round:
        start = {key: place for place, key in enumerate(numbers(tournament), 1)}
        return Standings(0, start, dict.fromkeys(start, 0), codes)
    system, unfinished = system_of(tournament), unfinished_games(tournament.rounds[:round])
    ranks, points, ranking, runs, by_value = system.ranked(round, codes)
    is_final = round == system.round_count and not unfinished
    return Standings(round, ranks, points, codes, ranking, runs, unfinished, is_final, by_value)


def movers(before: Standings, after: Standings) -> dict[PlayerKey, int]:
    """Places gained, by those whose rank differs."""
    gains = {key: before.ranks.get(key, rank) - rank for key, rank in after.ranks.items()}
    return {key: gain for key, gain in gains.items() if gain}


def team_points(tournament: Tournament, table: Standings, by: TeamScore) -> dict[PlayerKey, Points]:
    """Either score of the teams in the table. In a knockout, of the matches alone."""
    if table.ranking:
        return table.ranking.field.on(SUFFIXES[by]).score
    matches = system_of(tournament).history(table.round, by)
    return {key: sum(match.points for match in own if match.opponent) for key, own in matches.items()}
