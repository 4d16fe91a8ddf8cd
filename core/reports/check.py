"""Checking a tournament: each Swiss round against the engine, and a report's ranks against its tie-breaks."""

from collections import Counter
from collections.abc import Iterator, Mapping

from touchmove.core.language.lists import listed
from touchmove.core.model.records import PlayerKey, Tournament
from touchmove.core.pairing.replay import differences, engine_round
from touchmove.core.players.numbering import numbers
from touchmove.core.standings.ranks import standings


def pairing_differences(tournament: Tournament, starting_ranks: Mapping[PlayerKey, int] | None = None) -> Iterator[str]:
    """Players go by the numbers that the file gives them."""
    number = starting_ranks or numbers(tournament)

    def written(pairs: list[tuple[PlayerKey, PlayerKey | None]]) -> str:
        return listed((f"{number[white]}-{number[black] if black else 'bye'}" for white, black in pairs), 9999, " ")

    for index, round in enumerate(tournament.rounds if tournament.format.is_swiss else (), 1):
        where = f"round {index}{' (paired by hand)' * round.by_hand}"
        if (expected := engine_round(tournament, index)) is None:
            yield f"{where}: no legal pairing exists"
        elif other := differences(round, expected):
            right = differences(expected, round)
            yield f"{where}: the file has {written(other)}; the Dutch system gives {written(right)}"


def rank_differences(tournament: Tournament, stated: Mapping[PlayerKey, int]) -> Iterator[str]:
    """Players left level may be listed in any order."""
    if not stated:
        return
    table = standings(tournament)
    sharing = Counter(table.ranks.values())
    for key, rank in table.ranks.items():
        if key in stated and not rank <= stated[key] < rank + sharing[rank]:
            yield f"rank: the file has {tournament.name(key)} at {stated[key]}; its tie-breaks give {rank}"
