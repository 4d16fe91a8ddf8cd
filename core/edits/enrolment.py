"""Entering a list: who of it is new, so that a longer one can be imported again and nobody vanishes."""

from collections.abc import Sequence
from enum import Enum, auto
from typing import NamedTuple

from touchmove.core.edits.change import Change
from touchmove.core.edits.entries import enter_players
from touchmove.core.edits.refresh import Update
from touchmove.core.edits.rosters import enter_members
from touchmove.core.edits.summary import bilingual, followed_by
from touchmove.core.formats.lists.players import Entry
from touchmove.core.language.lists import listed
from touchmove.core.language.messages import mark, tr, trn
from touchmove.core.language.text import words
from touchmove.core.model.records import Player, Tournament
from touchmove.core.players.identity import evidently_differ, is_written_alike, name_words, names_agree
from touchmove.core.players.rosters import short_teams_note
from touchmove.core.systems.registry import system_of
from touchmove.core.systems.system import Action


class Verdict(Enum):
    NEW = auto()
    NAMESAKE = auto()  # new, though somebody else has the same words for a name
    SHARES_ID = auto()  # new, and entered without the FIDE ID that somebody else has too
    ALREADY_ENTERED = auto()
    LISTED_TWICE = auto()
    DEPARTED = auto()
    ELSEWHERE = auto()  # in another section

    @property
    def is_new(self) -> bool:
        return self in (Verdict.NEW, Verdict.NAMESAKE, Verdict.SHARES_ID)


VERDICT_NAMES = {
    Verdict.NEW: "",
    Verdict.NAMESAKE: mark("namesake"),
    Verdict.SHARES_ID: mark("shares an ID"),
    Verdict.ALREADY_ENTERED: mark("already entered"),
    Verdict.LISTED_TWICE: mark("listed twice"),
    Verdict.DEPARTED: mark("moved or removed"),
    Verdict.ELSEWHERE: mark("in another section"),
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


def departed_from(tournament: Tournament) -> list[Player]:
    return [Player(name, fide_id=fide_id, born=born) for name, fide_id, born in tournament.departed]


def sift(tournament: Tournament, players: Sequence[Player], elsewhere: Sequence[Player] = ()) -> list[Verdict]:
    verdicts = _sifted(list(tournament.people.values()), players)
    for verdict, others in (Verdict.DEPARTED, departed_from(tournament)), (Verdict.ELSEWHERE, elsewhere):
        new = [index for index, own in enumerate(verdicts) if own.is_new and others]
        for index, among_them in zip(new, _sifted(others, [players[index] for index in new])):
            verdicts[index] = verdict if among_them == Verdict.ALREADY_ENTERED else verdicts[index]
    return verdicts


def _sifted(people: Sequence[Player], players: Sequence[Player]) -> list[Verdict]:
    entered, seen = _Known.of(people), _Known.of([])
    unclaimed = {name: list(alike) for name, alike in entered.by_name.items()}
    rows, verdicts = set(), []
    for player in players:
        row = player._replace(name=" ".join(words(player.name)), fee=0, paid=0, byes=())
        alike = unclaimed.get(name_words(player), [])
        same = next((other for other in alike if is_written_alike(player, other)), None)
        if row in rows or seen.has_by_id(player):
            verdicts.append(Verdict.LISTED_TWICE)
            continue
        verdicts.append(Verdict.ALREADY_ENTERED if same or entered.has_by_id(player) else Verdict.NEW)
        if same:
            alike.remove(same)
        rows.add(row)
        seen.add(player)
    new = [player for player, verdict in zip(players, verdicts) if verdict == Verdict.NEW]
    everybody = _Known.of([*people, *new])
    for index, player in enumerate(players):
        holders = max(len(known.by_id.get(player.fide_id or 0, [])) for known in (everybody, seen))
        if verdicts[index] == Verdict.NEW and holders > 1:
            verdicts[index] = Verdict.SHARES_ID
        elif verdicts[index] == Verdict.NEW and everybody.by_name[name_words(player)][1:]:
            verdicts[index] = Verdict.NAMESAKE
    return verdicts


def new_ratings(tournament: Tournament, players: Sequence[Player]) -> list[Update]:
    """Those of a list that differ, for players who are entered already and can be nobody else."""
    known, updates = _Known.of(list(tournament.people.values())), {}
    key_of = {id(player): key for key, player in tournament.people.items()}
    for player, verdict in zip(players, sift(tournament, players)):
        if verdict == Verdict.ALREADY_ENTERED:
            holders = known.by_id.get(player.fide_id or 0) or known.by_name.get(name_words(player), [])
            own, *others = [each for each in holders if not evidently_differ(player, each)] or [player]
            for detail in () if others else ("rating", "fide_rating"):
                if getattr(player, detail) not in (None, getattr(own, detail)):
                    updates[id(own), detail] = Update(key_of[id(own)], detail, getattr(player, detail), False)
    return list(updates.values())


def with_possible_byes(tournament: Tournament, players: Sequence[Player]) -> tuple[list[Player], str]:
    """Without the byes that this event cannot give, and with a note on those and on any that are past."""
    system = system_of(tournament)
    last = system.last_round if system.allows(Action.REQUEST_A_BYE) and not tournament.has_teams else 0
    names = listed((player.name for player in players if any(round > last for round, _ in player.byes)), most=3)
    kept = [player._replace(byes=tuple(bye for bye in player.byes if bye[0] <= last)) for player in players]
    late = listed((player.name for player in kept if player.byes and player.byes[0][0] <= tournament.current), most=3)

    def note() -> str:
        notes = [tr("A bye requested for a round already paired counts: {players}", players=late)] if late else []
        if names and last:
            notes.append(tr("No bye is booked after round {last}: {players}", last=last, players=names))
        elif names:
            notes.append(tr("No bye is booked, as this event has none: {players}", players=names))
        return ". ".join(notes)

    return kept, bilingual(note)


def add_list(tournament: Tournament, players: Sequence[Player], elsewhere: Sequence[Player] = ()) -> Change:
    """Only those not yet entered, here or `elsewhere`."""
    verdicts = sift(tournament, players, elsewhere)
    new = [
        player._replace(fide_id=None) if verdict == Verdict.SHARES_ID else player
        for player, verdict in zip(players, verdicts)
        if verdict.is_new
    ]
    new, without_byes = with_possible_byes(tournament, new)
    enter = enter_members if tournament.has_teams else enter_players
    change = enter(tournament, new) if new else Change(tournament, "")
    teams = len(change.tournament.players) - len(tournament.players) if tournament.has_teams else 0
    summary = bilingual(lambda: _added(players, verdicts, teams))
    for note in filter(None, [bilingual(lambda: short_teams_note(change.tournament)), without_byes]):
        summary = followed_by(summary, note)
    return change._replace(summary=summary, checkpoint=True)


def _added(players: Sequence[Player], verdicts: list[Verdict], teams: int) -> str:
    clauses = [trn("Added {count} player", "Added {count} players", sum(verdict.is_new for verdict in verdicts))]
    if teams:
        clauses.append(trn("{count} new team", "{count} new teams", teams))
    for kind in dict.fromkeys(verdicts):
        if kind != Verdict.NEW:
            clauses.append(_clause_on(kind, [p.name for p, verdict in zip(players, verdicts) if verdict == kind]))
    return "; ".join(clauses)


def _clause_on(verdict: Verdict, names: list[str]) -> str:
    count, some = len(names), listed(dict.fromkeys(names), most=3)
    if verdict == Verdict.NAMESAKE:
        return tr("check the namesakes ({players})", players=some)
    if verdict == Verdict.SHARES_ID:
        return trn(
            "{count} without the FIDE ID that they share with somebody ({players})",
            "{count} without the FIDE ID that they share with somebody ({players})",
            count,
            players=some,
        )
    if verdict == Verdict.DEPARTED:
        return tr("not brought back: {players}", players=some)
    if verdict == Verdict.ELSEWHERE:
        return tr("known from another section: {players}", players=some)
    if verdict == Verdict.ALREADY_ENTERED:
        return trn("{count} already entered ({players})", "{count} already entered ({players})", count, players=some)
    return trn("{count} listed twice ({players})", "{count} listed twice ({players})", count, players=some)


def remarks(
    tournament: Tournament, entries: Sequence[Entry], elsewhere: Sequence[Player] = (), name_the_entered: bool = True
) -> list[str]:
    """On each row that `add_list` will not simply add."""
    said, entered = [], []
    for (place, player, _), verdict in zip(entries, sift(tournament, [entry.player for entry in entries], elsewhere)):
        match verdict:
            case Verdict.ALREADY_ENTERED:
                entered.append(tr("{player} in {place}", player=player.name, place=place))
            case Verdict.DEPARTED:
                said.append(tr("Skipped {place}, moved, removed or renamed: {player}", place=place, player=player.name))
            case Verdict.ELSEWHERE:
                said.append(
                    tr("Skipped {place}, who is or was in another section: {player}", place=place, player=player.name)
                )
            case Verdict.LISTED_TWICE:
                said.append(tr("Skipped {place}, listed twice: {player}", place=place, player=player.name))
            case Verdict.SHARES_ID:
                said.append(
                    tr(
                        "Two people share the FIDE ID {fide_id}; {player} in {place} is entered without.",
                        fide_id=player.fide_id,
                        player=player.name,
                        place=place,
                    )
                )
            case Verdict.NAMESAKE:
                said.append(
                    tr(
                        "{player} in {place} has a namesake; check that they are two people.",
                        player=player.name,
                        place=place,
                    )
                )
    if entered and name_the_entered:
        said.append(tr("Skipped, as already entered: {players}.", players=listed(entered, most=len(entered))))
    return said
