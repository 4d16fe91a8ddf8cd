"""Who is who: whether two entries are one person, and which keys a merge must change so that one key means one."""

from typing import TypeAlias

from touchmove.core.language.text import words
from touchmove.core.model.records import Player, PlayerKey, Tournament
from touchmove.core.players.keys import new_key

NewKeys: TypeAlias = dict[PlayerKey, PlayerKey]


def name_words(player: Player) -> tuple[str, ...]:
    return tuple(sorted(words(player.name))) or (player.name,)


def names_agree(one: str, other: str) -> bool:
    """Whether two spellings could be one person's: in any order and script, less a name, with initials or a slip."""
    if sorted(words(one)) == sorted(words(other)):
        return True
    from difflib import SequenceMatcher  # both are slow to import, and seldom needed

    from anyascii import anyascii

    shorter, longer = sorted((words(anyascii(name)) for name in (one, other)), key=len)
    for word in sorted(shorter, key=len, reverse=True):
        alike = [own for own in longer if own == word] or [
            own for own in longer if word == own[0] or own == word[0] or SequenceMatcher(None, own, word).ratio() >= 0.8
        ]
        if not alike:
            return False
        longer.remove(alike[0])
    return True


def _marks(player: Player) -> tuple[int, int, str]:
    return player.fide_id or 0, player.birth_year or 0, player.national_id


def evidently_differ(one: Player, other: Player) -> bool:
    return any(ours and theirs and ours != theirs for ours, theirs in zip(_marks(one), _marks(other)))


def is_same_person(one: Player, other: Player) -> bool:
    return one == other or (name_words(one) == name_words(other) and not evidently_differ(one, other))


def is_written_alike(one: Player, other: Player) -> bool:
    """Almeida, Rita is Rita Almeida. Without a comma to say so, Li Wei is not Wei Li."""
    if evidently_differ(one, other):
        return False
    if ("," in one.name) == ("," in other.name):
        return words(one.name) == words(other.name)
    return name_words(one) == name_words(other)


def keys_for_merging(base: Tournament, ours: Tournament, theirs: Tournament) -> tuple[NewKeys, NewKeys, NewKeys]:
    """The keys to change in each of the three. Almost always there are none."""
    in_base: NewKeys = {}
    in_ours: NewKeys = {}
    in_theirs: NewKeys = {}
    for side, other, in_other in (ours, theirs, in_theirs), (theirs, ours, in_ours):
        for old, new in _changed_by_an_earlier_merge(base, side).items():
            if new not in other.players:
                in_base[old] = new
                in_other |= {old: new} if old in other.players else {}
            elif is_same_person(side.players[new], other.players[new]):
                in_base[old] = new
    known = {in_base.get(key, key) for key in base.players}
    taken = {*base.players, *ours.players, *theirs.players}
    for key in sorted((ours.players.keys() - in_ours) & (theirs.players.keys() - in_theirs) - known):
        if not is_same_person(ours.players[key], theirs.players[key]):
            # Neither keeps it. Whatever still uses it on some branch is then followed, or is a conflict.
            both = [(ours.players[key], in_ours), (theirs.players[key], in_theirs)]
            for player, new_keys in sorted(both, key=lambda each: (each[0].name, _marks(each[0]))):
                new_keys[key] = new_key(player.name, taken)
                taken.add(new_keys[key])
    return in_base, in_ours, in_theirs


def _changed_by_an_earlier_merge(base: Tournament, side: Tournament) -> NewKeys:
    """Whoever has left one key, and turns up under a new one."""
    arrivals: dict[tuple[str, ...], list[PlayerKey]] = {}
    for key in sorted(side.players.keys() - base.players.keys()):
        arrivals.setdefault(name_words(side.players[key]), []).append(key)
    changed: NewKeys = {}
    for key, player in base.players.items() if arrivals else ():
        if key not in side.players or not is_same_person(player, side.players[key]):
            alike = [new for new in arrivals.get(name_words(player), []) if is_same_person(player, side.players[new])]
            if len(alike) == 1 and alike[0] not in changed.values():
                changed[key] = alike[0]
    return changed
