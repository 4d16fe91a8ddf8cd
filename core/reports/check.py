"""Checking a tournament: each Swiss round against the engine, and a report's ranks against its tie-breaks."""

from collections import Counter
from collections.abc import Iterator, Mapping

from touchmove.core.language.messages import tr
from touchmove.core.model.records import PlayerKey, Tournament
from touchmove.core.standings.ranks import standings
from touchmove.core.systems.registry import system_of


def pairing_differences(tournament: Tournament, starting_ranks: Mapping[PlayerKey, int] | None = None) -> Iterator[str]:
    return system_of(tournament).pairing_differences(starting_ranks)


def other_ranks(tournament: Tournament, stated: Mapping[PlayerKey, int]) -> dict[PlayerKey, int]:
    """Of those whose stated rank is not theirs. Players left level may be listed in any order."""
    ranks = standings(tournament).ranks if stated else {}
    sharing = Counter(ranks.values())
    return {
        key: rank for key, rank in ranks.items() if key in stated and not rank <= stated[key] < rank + sharing[rank]
    }


def rank_differences(tournament: Tournament, stated: Mapping[PlayerKey, int]) -> Iterator[str]:
    for key, rank in other_ranks(tournament, stated).items():
        yield tr(
            "rank: the file has {player} at {stated}; its tie-breaks give {rank}",
            player=tournament.name(key),
            stated=stated[key],
            rank=rank,
        )
