"""Clubs, schools or federations, ranked by their best players."""

from collections.abc import Mapping
from fractions import Fraction
from itertools import groupby
from typing import NamedTuple

from touchmove.core.language.text import folded
from touchmove.core.model.event import Event
from touchmove.core.model.points import Points
from touchmove.core.model.records import Player, PlayerKey, Tournament
from touchmove.core.model.results import is_played
from touchmove.core.players.affiliations import affiliated
from touchmove.core.standings.ranks import Standings
from touchmove.core.tiebreaks.code import Code
from touchmove.core.tiebreaks.ranking import is_dropped, shared_places
from touchmove.core.tiebreaks.registry import TIEBREAKS
from touchmove.core.tiebreaks.working import Value

USUAL_SCORERS = 4


class ClubResult(NamedTuple):
    rank: int
    scorers: list[PlayerKey]
    points: Points
    tiebreaks: tuple[int | Fraction, ...]  # summed over the scorers


class ClubRanking(NamedTuple):
    results: dict[str, ClubResult]  # in the order of the table
    codes: list[Code]
    too_small: list[str]
    unaffiliated: list[PlayerKey]


def scorers_counted(event: Event) -> int:
    return event.club_scorers or USUAL_SCORERS


def summable(table: Standings) -> list[tuple[Code, Mapping[PlayerKey, Value]]]:
    """The tie-breaks of which more is better, whoever else is level."""
    if not (ranking := table.ranking):
        return []
    return [
        (code, values)
        for code, values in zip(table.codes, ranking.values)
        if not (TIEBREAKS[code.system].lower_is_better or code.reverse or is_dropped(ranking.field, code))
    ]


def club_ranking(tournament: Tournament, table: Standings) -> ClubRanking:
    """By the points of the best placed, then by each tie-break summed over them. Who has no game is left out."""
    event, tiebreaks = tournament.event, summable(table)
    place = {key: index for index, key in enumerate(table.ranks)}
    games = (game for round in tournament.rounds[: table.round] for game in round.games if is_played(game.result))
    counted = {key for game in games for key in game.players} & place.keys()
    groups = {name: counted.intersection(keys) for name, keys in affiliated(tournament, event.clubs_by).items()}
    results = {}
    for name, keys in groups.items():
        if len(keys) >= event.club_least_scorers:
            scorers = sorted(keys, key=place.__getitem__)[: scorers_counted(event)]
            sums = tuple(sum(values[key] or 0 for key in scorers) for _, values in tiebreaks)
            results[name] = ClubResult(0, scorers, sum(table.points[key] for key in scorers), sums)

    def merit(name: str) -> tuple[int | Fraction, ...]:
        return results[name].points, *results[name].tiebreaks

    order = sorted(sorted(results, key=folded), key=merit, reverse=True)
    ranks = shared_places([list(level) for _, level in groupby(order, key=merit)])
    return ClubRanking(
        {name: results[name]._replace(rank=rank) for name, rank in ranks.items()},
        [code for code, _ in tiebreaks],
        [name for name, keys in groups.items() if keys and name not in results],
        sorted(counted.difference(*groups.values()), key=place.__getitem__),
    )


def clubs_as_players(tournament: Tournament, table: Standings) -> tuple[Tournament, Standings]:
    """So that their prizes are shared by the same rules."""
    results = club_ranking(tournament, table).results
    clubs = Tournament(
        tournament.event._replace(boards=None),
        players={name: Player(name) for name in results},
        prizes=tournament.club_prizes,
    )
    ranks, points = (
        {name: own.rank for name, own in results.items()},
        {name: own.points for name, own in results.items()},
    )
    return clubs, Standings(table.round, ranks, points, [], final=table.final)
