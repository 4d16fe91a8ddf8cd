"""Bringing the players' details up to date from FIDE's rating list."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from touchmove.core.edits.change import Change
from touchmove.core.edits.entries import correct_players
from touchmove.core.language.lists import counted
from touchmove.core.model.records import Player, PlayerKey, Tournament
from touchmove.core.players.identity import names_agree


class Update(NamedTuple):
    player: PlayerKey
    detail: str
    value: object
    held_back: bool  # the list has another name under this ID, so it is taken only if the arbiter says so


def updates(tournament: Tournament, listed: Mapping[int, Player]) -> tuple[list[Update], list[str]]:
    """What the list would change, and the doubts that it raises. It never changes a name or a known birth year."""
    found, doubts = [], []
    for key, own in tournament.players.items():
        if not own.fide_id:
            continue
        if (theirs := listed.get(own.fide_id)) is None:
            doubts.append(f"{own.name}: ID {own.fide_id} is not in the list.")
            continue
        held_back = not names_agree(own.name, theirs.name)
        if held_back:
            doubts.append(f"{own.name} is held back: in the list, ID {own.fide_id} is {theirs.name}.")
        elif own.born and theirs.born and own.birth_year != theirs.birth_year:
            doubts.append(f"{own.name}: born {own.birth_year} here, {theirs.born} in the list (left as it is).")
        details = ["fide_rating", "k", *(name for name in ("federation", "sex", "born") if not getattr(own, name))]
        for name in [*details, "title"] if theirs.title else details:
            if getattr(theirs, name) != getattr(own, name):
                found.append(Update(key, name, getattr(theirs, name), held_back))
    return found, doubts


def refresh(tournament: Tournament, accepted: Iterable[Update]) -> Change:
    changes: dict[PlayerKey, dict[str, object]] = {}
    for update in accepted:
        changes.setdefault(update.player, {})[update.detail] = update.value
    return correct_players(tournament, changes, f"{counted(len(changes), 'player')} refreshed from FIDE's list")
