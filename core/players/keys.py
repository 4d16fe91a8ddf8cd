"""Players' keys."""

from collections.abc import Container, Mapping
from itertools import count

from touchmove.core.language.text import slug, words
from touchmove.core.model.records import PlayerKey, Tournament

_LONGEST_NAME = 40


def new_key(name: str, taken: Container[PlayerKey]) -> PlayerKey:
    """`almeida-rita` for Almeida, Rita, and `almeida-rita-2` for a namesake.

    The whole name goes in, so that two laptops never choose one key for two names. What cannot, being too long or
    in another script, is stood in for by a checksum.
    """
    whole = slug(name)
    if not whole or len(whole) > _LONGEST_NAME or not "".join(words(name)).isascii():
        from zlib import crc32

        whole = f"{whole[:_LONGEST_NAME].rstrip('-') or 'player'}-{crc32(name.encode()) & 0xFFFFFF:06x}"
    if whole not in taken:
        return whole
    return next(key for number in count(2) if (key := f"{whole}-{number}") not in taken)


def rekeyed(tournament: Tournament, new_keys: Mapping[PlayerKey, PlayerKey]) -> Tournament:
    """Only for a merge in which two people got one key."""
    if not new_keys:
        return tournament

    def swap(key: PlayerKey) -> PlayerKey:
        return new_keys.get(key, key)

    rounds = (
        round._replace(
            games=tuple(game._replace(white=swap(game.white), black=swap(game.black)) for game in round.games),
            byes=tuple(map(swap, round.byes)),
            paired_order=tuple(map(swap, round.paired_order)),
            paired_knowing=tuple(known._replace(player=swap(known.player)) for known in round.paired_knowing),
        )
        for round in tournament.rounds
    )
    accelerations = (
        entry._replace(
            last_player=swap(entry.last_player), first_player=entry.first_player and swap(entry.first_player)
        )
        for entry in tournament.accelerations
    )
    return tournament._replace(
        players={swap(key): player for key, player in tournament.players.items()},
        members={key: member._replace(team=swap(member.team)) for key, member in tournament.members.items()},
        rounds=tuple(rounds),
        accelerations=tuple(accelerations),
        forbidden=tuple(rule._replace(players=tuple(map(swap, rule.players))) for rule in tournament.forbidden),
        adjustments=tuple(entry._replace(player=swap(entry.player)) for entry in tournament.adjustments),
    )
