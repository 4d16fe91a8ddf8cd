"""The players of each club, school or federation."""

from touchmove.core.language.text import words
from touchmove.core.model.event import Affiliation
from touchmove.core.model.records import PlayerKey, Tournament
from touchmove.core.players.numbering import numbers


def affiliated(tournament: Tournament, by: Affiliation) -> dict[str, list[PlayerKey]]:
    """Under the first spelling of each name. Case, accents, spaces and punctuation make no difference."""
    names: dict[str, str] = {}
    groups: dict[str, list[PlayerKey]] = {}
    for key in numbers(tournament):
        name: str = getattr(tournament.players[key], by)
        if letters := "".join(words(name)):
            groups.setdefault(names.setdefault(letters, name), []).append(key)
    return groups
