"""The standings of any format, after any round."""

from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

from touchmove.core.model.errors import Refused
from touchmove.core.model.points import Points
from touchmove.core.model.records import PlayerKey, Tournament
from touchmove.core.model.results import OUTCOMES
from touchmove.core.pairing import knockout
from touchmove.core.players.numbering import numbers
from touchmove.core.systems.length import round_count, stage_name, unfinished_games
from touchmove.core.tiebreaks.code import Code
from touchmove.core.tiebreaks.field import field_after
from touchmove.core.tiebreaks.order import order_of, read_code
from touchmove.core.tiebreaks.ranking import Ranking, shared_places


class Standings(NamedTuple):
    round: int
    ranks: dict[PlayerKey, int]  # in the order of the table
    points: dict[PlayerKey, Points]
    codes: list[Code]
    ranking: Ranking | None = None  # None before round 1, and in a knockout
    runs: dict[PlayerKey, str] = {}  # how far each player of a knockout came
    unfinished: int = 0  # games
    final: bool = False

    def level_with(self, key: PlayerKey) -> list[PlayerKey]:
        return [other for other, rank in self.ranks.items() if rank == self.ranks.get(key)]


def latest_round(tournament: Tournament) -> int:
    """The last round opened, or a later one of a round robin if a game of it was played early."""
    played = (n for n, round in enumerate(tournament.rounds, 1) if round.opened or any(g.result for g in round.games))
    return max(played, default=0)


def standings(tournament: Tournament, round: int | None = None, order: Sequence[str] | None = None) -> Standings:
    latest = latest_round(tournament)
    round = latest if round is None else round
    if not 0 <= round <= latest:
        raise Refused(f"there are no standings after round {round}; the latest round is {latest}")
    codes = [read_code(code) for code in (order_of(tournament.event) if order is None else order)]
    if not round:
        start = {key: place for place, key in enumerate(numbers(tournament), 1)}
        return Standings(0, start, dict.fromkeys(start, 0), codes)
    if tournament.format.is_knockout:
        found = _by_run(tournament._replace(rounds=tournament.rounds[:round]))
    else:
        field = field_after(tournament, round)
        ranking = Ranking(field, codes)
        found = Standings(round, ranking.ranks, field.score, codes, ranking)
    unfinished = unfinished_games(tournament, round)
    return found._replace(unfinished=unfinished, final=round == round_count(tournament) and not unfinished)


def _by_run(tournament: Tournament) -> Standings:
    """By the stage reached. Those level are listed by points in regular games, then by seed."""
    stages = knockout.bracket(tournament)
    points = dict.fromkeys(knockout.seeds(tournament), 0)
    worth = tournament.scoring.worth()
    reached: dict[PlayerKey, tuple[int, int, str]] = {}  # the stage, how it stands there, and that in words
    for stage, matches in enumerate(stages, 1):
        name = stage_name(stage, len(stages))
        for match in matches:
            for key in filter(None, match.players):
                if match.for_third:
                    if match.winner and match.games:
                        reached[key] = (stage - 1, 1, "third") if key == match.winner else (stage - 1, 0, "fourth")
                elif not match.decided:
                    reached[key] = stage, 2, f"in the {name}"
                elif stage == len(stages):
                    reached[key] = (stage, 1, "champion") if key == match.winner else (stage, 0, "finalist")
                else:
                    reached[key] = stage, 0, name
            for game in match.games:
                for key, outcome in zip(game.players, () if game.playoff else OUTCOMES[game.result]):
                    points[key] += worth[outcome]
    listed = [key for key in points if not tournament.players[key].expelled]
    listed.sort(key=lambda key: (reached[key], points[key]), reverse=True)
    ranks = shared_places([list(level) for _, level in groupby(listed, key=reached.__getitem__)])
    return Standings(tournament.current, ranks, points, [], runs={key: run[2] for key, run in reached.items()})


def movers(before: Standings, after: Standings) -> dict[PlayerKey, int]:
    """Places gained, by those whose rank differs."""
    gains = {key: before.ranks.get(key, rank) - rank for key, rank in after.ranks.items()}
    return {key: gain for key, gain in gains.items() if gain}
