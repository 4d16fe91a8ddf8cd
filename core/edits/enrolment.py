"""Entering a list: who of it is new, so that a longer one can be imported again and nobody vanishes."""

from collections.abc import Sequence
from enum import Enum, auto
from typing import NamedTuple

from touchmove.core.edits.change import Change
from touchmove.core.edits.entries import enter_players
from touchmove.core.formats.lists.players import Entry
from touchmove.core.language.lists import counted, listed
from touchmove.core.language.text import words
from touchmove.core.model.records import Player, Tournament
from touchmove.core.players.identity import evidently_differ, name_words, names_agree


class Verdict(Enum):
    NEW = auto()
    NAMESAKE = auto()  # new, though somebody else has the same words for a name
    SHARES_ID = auto()  # new, and entered without the FIDE ID that somebody else has too
    ALREADY_ENTERED = auto()
    LISTED_TWICE = auto()

    @property
    def is_new(self) -> bool:
        return self not in (Verdict.ALREADY_ENTERED, Verdict.LISTED_TWICE)


VERDICT_NAMES = {
    Verdict.NEW: "",
    Verdict.NAMESAKE: "namesake",
    Verdict.SHARES_ID: "shares an ID",
    Verdict.ALREADY_ENTERED: "already entered",
    Verdict.LISTED_TWICE: "listed twice",
}


class _Known(NamedTuple):
    by_name: dict[tuple[str, ...], list[Player]]
    by_id: dict[int, list[Player]]

    @classmethod
    def of(cls, players: Sequence[Player]) -> "_Known":
        known = cls({}, {})
        for player in players:
            known.add(player)
        return known

    def add(self, player: Player) -> None:
        self.by_name.setdefault(name_words(player), []).append(player)
        if player.fide_id:
            self.by_id.setdefault(player.fide_id, []).append(player)

    def has_by_id(self, player: Player) -> bool:
        holders = self.by_id.get(player.fide_id or 0, [])[:20]
        return any(names_agree(player.name, other.name) and not evidently_differ(player, other) for other in holders)


def sift(tournament: Tournament, players: Sequence[Player]) -> list[Verdict]:
    entered, seen = _Known.of(list(tournament.players.values())), _Known.of([])
    unclaimed = {name: list(alike) for name, alike in entered.by_name.items()}
    rows, verdicts = set(), []
    for player in players:
        row = player._replace(name=" ".join(words(player.name)))
        alike = unclaimed.get(name_words(player), [])
        same = next((other for other in alike if _is_written_alike(player, other)), None)
        if row in rows or seen.has_by_id(player):
            verdicts.append(Verdict.LISTED_TWICE)
            continue
        verdicts.append(Verdict.ALREADY_ENTERED if same or entered.has_by_id(player) else Verdict.NEW)
        if same:
            alike.remove(same)
        rows.add(row)
        seen.add(player)
    new = [player for player, verdict in zip(players, verdicts) if verdict == Verdict.NEW]
    everybody = _Known.of([*tournament.players.values(), *new])
    for index, player in enumerate(players):
        holders = max(len(known.by_id.get(player.fide_id or 0, [])) for known in (everybody, seen))
        if verdicts[index] == Verdict.NEW and holders > 1:
            verdicts[index] = Verdict.SHARES_ID
        elif verdicts[index] == Verdict.NEW and everybody.by_name[name_words(player)][1:]:
            verdicts[index] = Verdict.NAMESAKE
    return verdicts


def _is_written_alike(one: Player, other: Player) -> bool:
    """Almeida, Rita is Rita Almeida. Without a comma to say so, Li Wei is not Wei Li."""
    if evidently_differ(one, other):
        return False
    if ("," in one.name) == ("," in other.name):
        return words(one.name) == words(other.name)
    return name_words(one) == name_words(other)


def add_list(tournament: Tournament, players: Sequence[Player]) -> Change:
    """Only those not yet entered."""
    verdicts = sift(tournament, players)
    new = [
        player._replace(fide_id=None) if verdict == Verdict.SHARES_ID else player
        for player, verdict in zip(players, verdicts)
        if verdict.is_new
    ]
    summary = f"Added {counted(len(new), 'player')}"
    for kind in dict.fromkeys(verdicts):
        names = listed(dict.fromkeys(p.name for p, verdict in zip(players, verdicts) if verdict == kind), most=3)
        if kind == Verdict.NAMESAKE:
            summary += f"; check the namesakes ({names})"
        elif kind == Verdict.SHARES_ID:
            summary += f"; {verdicts.count(kind)} without the FIDE ID that they share with somebody ({names})"
        elif not kind.is_new:
            summary += f"; {verdicts.count(kind)} {VERDICT_NAMES[kind]} ({names})"
    change = enter_players(tournament, new) if new else Change(tournament, "")
    return change._replace(summary=summary, checkpoint=True)


def remarks(tournament: Tournament, entries: Sequence[Entry]) -> list[str]:
    """On each row that `add_list` will not simply add."""
    said, entered = [], []
    for (place, player), verdict in zip(entries, sift(tournament, [entry.player for entry in entries])):
        match verdict:
            case Verdict.ALREADY_ENTERED:
                entered.append(f"{player.name} in {place}")
            case Verdict.LISTED_TWICE:
                said.append(f"Skipped {place}, listed twice: {player.name}")
            case Verdict.SHARES_ID:
                said.append(
                    f"Two people share the FIDE ID {player.fide_id}; {player.name} in {place} is entered without."
                )
            case Verdict.NAMESAKE:
                said.append(f"{player.name} in {place} has a namesake; check that they are two people.")
    return said + ([f"Skipped, as already entered: {listed(entered, most=len(entered))}."] if entered else [])
