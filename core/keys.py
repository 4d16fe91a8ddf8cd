"""Players' keys."""

from collections.abc import Container
from itertools import count

from touchmove.core.model import Key, Tournament
from touchmove.core.text import slug


def new_key(name: str, taken: Container[Key]) -> Key:
    """`almeida-r` for Almeida, Rita; then `almeida-rita`, `almeida-rita-2`, and so on."""
    surname, comma, given = name.partition(",")
    whole = slug(name)[:28].rstrip("-")
    if not whole:
        # A name in another script. Its checksum keeps two laptops from choosing one key for two people.
        from zlib import crc32

        whole = f"player-{crc32(name.encode()) & 0xFFFFFF:06x}"
    family = slug(surname)[:20].rstrip("-") if comma else ""
    short = f"{family}-{slug(given)[:1]}".rstrip("-") if family else whole
    for key in short, whole:
        if key not in taken:
            return key
    return next(key for number in count(2) if (key := f"{whole}-{number}") not in taken)


def rekeyed(tournament: Tournament, old: Key, new: Key) -> Tournament:
    """Only for a merge in which two people got one key."""

    def swap(key: Key) -> Key:
        return new if key == old else key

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
        rounds=tuple(rounds),
        accelerations=tuple(accelerations),
        forbidden=tuple(rule._replace(players=tuple(map(swap, rule.players))) for rule in tournament.forbidden),
        adjustments=tuple(entry._replace(player=swap(entry.player)) for entry in tournament.adjustments),
    )
