"""Who is who over the events of a season. What is in doubt stays two people, and is listed."""

from collections.abc import Hashable, Iterable, Iterator
from dataclasses import dataclass, field
from itertools import product, starmap
from typing import NamedTuple

from touchmove.core.language.messages import mark
from touchmove.core.language.text import transliterated, words
from touchmove.core.model.memo import by_identity
from touchmove.core.model.records import Player, PlayerKey
from touchmove.core.model.season import Appearance, Pair, Season, Year
from touchmove.core.players.identity import evidently_differ, is_written_alike, name_words, names_agree

_DETAILS = "title", "rating", "fide_rating", "fide_id", "national_id", "k", "federation", "club", "sex", "born", "tags"


@dataclass(eq=False)
class Member:
    first: Appearance
    player: Player  # with the latest of each detail
    keys: dict[int, PlayerKey] = field(default_factory=dict)  # by the event's place in the season
    spellings: dict[str, Player] = field(default_factory=dict)


class Doubt(NamedTuple):
    one: Member
    other: Member
    reason: str  # marked


class Membership(NamedTuple):
    members: list[Member]
    of: dict[Appearance, Member]
    doubts: list[Doubt]


@by_identity
def membership(year: Year) -> Membership:
    register = _Register(year.season)
    for index, (stage, event) in enumerate(zip(year.season.events, year.events)):
        register.take_in(index, {Appearance(stage.file, key): player for key, player in event.people.items()})
    return Membership(register.members, register.of, list(register.doubts()))


def _partners(pairs: Iterable[Pair]) -> dict[Appearance, list[Appearance]]:
    partners: dict[Appearance, list[Appearance]] = {}
    for one, other in pairs:
        partners.setdefault(one, []).append(other)
        partners.setdefault(other, []).append(one)
    return partners


def _ids(player: Player) -> list[Hashable]:
    return [*filter(None, [player.fide_id, player.national_id])]


def _ids_differ(one: Player, other: Player) -> bool:
    return evidently_differ(one._replace(born=""), other)


def _clubs_differ(one: Player, other: Player) -> bool:
    return bool(one.club and other.club) and "".join(words(one.club)) != "".join(words(other.club))


class _Register:
    def __init__(self, season: Season) -> None:
        self.members: list[Member] = []
        self.of: dict[Appearance, Member] = {}
        self._same, self._different = _partners(season.same), _partners(season.different)
        self._settled: dict[Appearance, Member] = {}
        self._by_mark: dict[Hashable, dict[Member, None]] = {}  # by each ID and name

    def take_in(self, index: int, players: dict[Appearance, Player]) -> None:
        """By what the arbiter has settled, then by an ID, then by the name. A match must be the only one both ways."""
        for find in self._as_settled, self._by_id, self._by_name_and_birth, self._by_name:
            claims: dict[Member, list[Appearance]] = {}
            unsure = set()
            for seat, player in players.items():
                found = [] if seat in self.of else find(seat, player)
                found = [
                    member for member in found if index not in member.keys and not self._are_settled_apart(seat, member)
                ]
                for member in found:
                    claims.setdefault(member, []).append(seat)
                unsure |= {seat} if found[1:] else set()
            for member, (seat, *rivals) in claims.items():
                if not rivals and seat not in unsure:
                    self._join(member, index, seat, players[seat])
        for seat, player in players.items():
            if seat not in self.of:
                self.members.append(Member(seat, player))
                self._join(self.members[-1], index, seat, player)

    def _as_settled(self, seat: Appearance, player: Player) -> list[Member]:
        return [self._settled[seat]] if seat in self._settled else []

    def _by_id(self, seat: Appearance, player: Player) -> list[Member]:
        holders = {member: None for own in _ids(player) for member in self._by_mark.get(own, ())}
        return [
            member
            for member in holders
            if not _ids_differ(player, member.player)
            and any(names_agree(player.name, name) for name in member.spellings)
        ]

    def _namesakes(self, player: Player) -> list[Member]:
        return [
            member
            for member in self._by_mark.get(name_words(player), ())
            if not evidently_differ(player, member.player)
            and any(is_written_alike(player, own) for own in member.spellings.values())
        ]

    def _by_name_and_birth(self, seat: Appearance, player: Player) -> list[Member]:
        return [member for member in self._namesakes(player) if member.player.born] if player.born else []

    def _by_name(self, seat: Appearance, player: Player) -> list[Member]:
        return [member for member in self._namesakes(player) if not _clubs_differ(player, member.player)]

    def _are_settled_apart(self, seat: Appearance, member: Member) -> bool:
        return any(self.of.get(other) is member for other in self._different.get(seat, ()))

    def _join(self, member: Member, index: int, seat: Appearance, player: Player) -> None:
        known = {name: getattr(player, name) or getattr(member.player, name) for name in _DETAILS}
        member.player = player._replace(**known, team="", place=None)
        member.keys[index], member.spellings[player.name], self.of[seat] = seat.key, Player(player.name), member
        for sign in *_ids(player), name_words(player):
            self._by_mark.setdefault(sign, {})[member] = None
        linked = [seat]
        while linked:
            fresh = [other for other in self._same.get(linked.pop(), ()) if other not in self._settled]
            self._settled |= dict.fromkeys(fresh, member)
            linked += fresh

    def doubts(self) -> Iterator[Doubt]:
        apart = {
            (self.of.get(seat), self.of.get(other)) for seat, others in self._different.items() for other in others
        }
        place = {member: index for index, member in enumerate(self.members)}
        pairs = {
            tuple(sorted(pair, key=place.__getitem__))
            for pair in self._similar()
            if pair[0].keys.keys().isdisjoint(pair[1].keys)
        }
        for one, other in sorted(pairs - apart, key=lambda pair: [*map(place.__getitem__, pair)]):
            if one and other and (reason := _why_in_doubt(one, other)):
                yield Doubt(one, other, reason)

    def _similar(self) -> Iterator[tuple[Member, Member]]:
        """Those worth comparing: each word of the one starts or ends like a word of the other, or they share an ID."""
        having: dict[str, set[Member]] = {}
        names = [(member, words(transliterated(name))) for member in self.members for name in member.spellings]
        for member, name in names:
            for word in name:
                for piece in word[:3], word[-3:]:
                    having.setdefault(piece, set()).add(member)
        for member, name in names:
            alike = [having[word[:3]] | having[word[-3:]] | having.get(word[0], set()) for word in name if word[1:]]
            yield from product([member], set.intersection(*alike) if alike else ())
        for holders in self._by_mark.values():
            yield from product(holders, holders)


def _why_in_doubt(one: Member, other: Member) -> str:
    ours, theirs = one.player, other.player
    if set(_ids(ours)) & set(_ids(theirs)):
        return mark("the same ID")
    if _ids_differ(ours, theirs):
        return ""
    if name_words(ours) == name_words(theirs):
        return mark("the same name")
    is_similar = not evidently_differ(ours, theirs) and any(
        starmap(names_agree, product(one.spellings, other.spellings))
    )
    return mark("a similar name") if is_similar else ""
