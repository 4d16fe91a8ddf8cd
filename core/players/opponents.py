"""Whom a crosstable's cell means."""

from collections.abc import Mapping

from touchmove.core.language.lists import listed, with_suggestion
from touchmove.core.language.messages import tr
from touchmove.core.language.text import harmless, words
from touchmove.core.model.errors import Refused
from touchmove.core.model.records import Player, PlayerKey


class Opponents:
    def __init__(self, players: Mapping[PlayerKey, Player], numbers: Mapping[PlayerKey, int]) -> None:
        self._by_number = {number: key for key, number in numbers.items()}
        self._names = {key: player.name for key, player in players.items()}
        self._by_word: dict[str, set[PlayerKey]] = {}
        for key, name in self._names.items():
            for word in words(name):
                self._by_word.setdefault(word, set()).add(key)

    def find(self, wanted: int | str) -> PlayerKey:
        """By number, by the whole name, or by whole words of it that only one player has."""
        if isinstance(wanted, int):
            if wanted not in self._by_number:
                raise Refused(tr("no row has the number {number}", number=wanted))
            return self._by_number[wanted]
        given = sorted(words(wanted))
        fitting = sorted(set.intersection(*(self._by_word.get(word, set()) for word in given or [""])))
        found = [key for key in fitting if sorted(words(self._names[key])) == given] or fitting
        if not found:
            raise Refused(
                with_suggestion(tr("no player is called '{name}'", name=harmless(wanted)), wanted, self._names.values())
            )
        if found[1:]:
            names = listed(map(self._names.__getitem__, found))
            raise Refused(
                tr("'{name}' fits several players; give the number: {players}", name=harmless(wanted), players=names)
            )
        return found[0]
