"""Bringing the players' details up to date from FIDE's rating list."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from touchmove.core.edits.change import Change
from touchmove.core.edits.entries import correct_players
from touchmove.core.edits.summary import bilingual
from touchmove.core.language.messages import tr, trn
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
    for key, own in tournament.people.items():
        if not own.fide_id:
            continue
        if (theirs := listed.get(own.fide_id)) is None:
            doubts.append(tr("{player}: ID {fide_id} is not in the list.", player=own.name, fide_id=own.fide_id))
            continue
        held_back = not names_agree(own.name, theirs.name)
        if held_back:
            doubts.append(
                tr(
                    "{player} is held back: in the list, ID {fide_id} is {name}.",
                    player=own.name,
                    fide_id=own.fide_id,
                    name=theirs.name,
                )
            )
        elif own.born and theirs.born and own.birth_year != theirs.birth_year:
            doubts.append(
                tr(
                    "{player}: born {year} here, {listed_year} in the list (left as it is).",
                    player=own.name,
                    year=own.birth_year,
                    listed_year=theirs.born,
                )
            )
        details = ["fide_rating", "k", *(name for name in ("federation", "sex", "born") if not getattr(own, name))]
        for name in [*details, "title"] if theirs.title else details:
            if getattr(theirs, name) != getattr(own, name):
                found.append(Update(key, name, getattr(theirs, name), held_back))
    return found, doubts


def _by_player(accepted: Iterable[Update]) -> dict[PlayerKey, dict[str, object]]:
    changes: dict[PlayerKey, dict[str, object]] = {}
    for update in accepted:
        changes.setdefault(update.player, {})[update.detail] = update.value
    return changes


def take_ratings(tournament: Tournament, accepted: Iterable[Update]) -> Change:
    """From a list of players."""
    changes = _by_player(accepted)
    summary = bilingual(lambda: trn("New ratings for {count} player", "New ratings for {count} players", len(changes)))
    return correct_players(tournament, changes, summary)


def refresh(tournament: Tournament, accepted: Iterable[Update]) -> Change:
    changes = _by_player(accepted)
    summary = bilingual(
        lambda: trn(
            "{count} player refreshed from FIDE's list", "{count} players refreshed from FIDE's list", len(changes)
        )
    )
    return correct_players(tournament, changes, summary)
