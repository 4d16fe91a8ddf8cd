"""What each side of a merge has changed, and which of those changes belong together."""

from collections.abc import Hashable, Iterable
from typing import NamedTuple

from touchmove.core.edits.facts import LISTS, NUMBERS, About, Facts, Subject, differences, pairing_of
from touchmove.core.model.records import Game, Tournament
from touchmove.core.players.identity import evidently_differ
from touchmove.core.players.numbering import has_stored_numbers, numbers
from touchmove.core.systems.registry import system_of

_SET_BY_ROUND_1 = ("automatic_rounds", "accelerations")
_SET_WITH_THE_FORMAT = ("format", "tiebreaks", "round_count", "baku", "boards", "games_a_round")


class Side(NamedTuple):
    tournament: Tournament
    changes: Facts  # None for a fact that it has taken away


def sides_of(base: Tournament, ours: Tournament, theirs: Tournament) -> tuple[Side, Side]:
    """Where the two differ only in what follows from their other changes, they are made to agree."""
    one, other = (Side(each, _changes(base, each)) for each in (ours, theirs))
    for side, facing in (one, other), (other, one):
        for subject in side.changes.keys() & facing.changes.keys():
            if _is_new_playoff(base, subject, side.changes[subject], facing.changes[subject]):
                del side.changes[subject]
    if NUMBERS in one.changes and NUMBERS in other.changes:
        # Late entries shift the numbers. The order of a side that did more than that, or paired more, is taken.
        follower = min(other, one, key=lambda side: (_renumbered(base, side.tournament), side.tournament.current))
        if not _renumbered(base, follower.tournament):
            del follower.changes[NUMBERS]
    return one, other


def _changes(base: Tournament, side: Tournament) -> Facts:
    return {subject: new for subject, (_, new) in differences(base, side).items() if subject.about != About.MEMORY}


def _is_new_playoff(base: Tournament, subject: Subject, game: object, facing: object) -> bool:
    """Both sides came to this play-off game, and only the other has done something with it."""
    if not isinstance(game, Game) or not isinstance(facing, Game) or not game.playoff or game == facing:
        return False
    is_in_base = subject.round <= len(base.rounds) and any(
        g.board == game.board for g in base.round(subject.round).games
    )
    return not is_in_base and game == Game(game.board, facing.white, facing.black, playoff=facing.playoff)


def _renumbered(base: Tournament, side: Tournament) -> bool:
    if has_stored_numbers(base) != has_stored_numbers(side):
        return True
    old = {key: base.players[key].number if key in base.players else None for key in side.players}
    as_before = side.with_players({key: player._replace(number=old[key]) for key, player in side.players.items()})
    return list(numbers(as_before)) != list(numbers(side))


def same_rounds(one: Tournament, other: Tournament) -> int:
    """How many of the first rounds are paired alike in both."""
    count = 0
    for ours, theirs in zip(one.rounds, other.rounds):
        if ours.games != theirs.games and pairing_of(ours).seats != pairing_of(theirs).seats:
            break
        count += 1
    return count


class Topics:
    """Changes of one topic stand or fall together. A topic is named by one of its subjects."""

    def __init__(self, base: Tournament, sides: Iterable[Side]) -> None:
        self.base, self.sides = base, list(sides)
        every = base, *(side.tournament for side in self.sides)
        self._known = [each.everybody for each in every]
        self.is_table = any(each.rounds and system_of(each).lays_out_every_round for each in every)
        self.rewritten_lists = {name for name in LISTS if name != "log" and self._both_replaced_an_entry(name)}

    def of(self, subject: Subject) -> Subject:
        match subject.about:
            case About.PAIRING:
                return Subject(About.OPENED, round=1 if self.is_table else subject.round)
            case About.LINE_UP if self._changed(About.PAIRING, round=subject.round):
                return self.of(Subject(About.PAIRING, round=subject.round))
            case About.GAME if any(self._went_with_its_round(side, subject) for side in self.sides):
                return Subject(About.OPENED, round=subject.round)
            case About.PLAYER | About.BYE if self._is_removed_or_replaced(subject.player):
                return Subject(About.PLAYER, "name", subject.player)
            case About.PLAYER if subject.field in ("lot", "playoff_place"):
                return Subject(About.PART, subject.field)
            case About.ENTRY if subject.field in self.rewritten_lists:
                return Subject(About.PART, subject.field)
            case About.SETTING if subject.field in _SET_WITH_THE_FORMAT and self._changed(About.SETTING, "format"):
                return Subject(About.SETTING, "format")
        if (subject == NUMBERS or subject.field in _SET_BY_ROUND_1) and self._changed(About.OPENED, round=1):
            return Subject(About.OPENED, round=1)
        return subject

    def _changed(self, about: About, field: str = "", round: int = 0) -> bool:
        return any(Subject(about, field, round=round) in side.changes for side in self.sides)

    def _went_with_its_round(self, side: Side, game: Subject) -> bool:
        with_it = Subject(About.PAIRING, round=game.round), Subject(About.OPENED, round=game.round)
        return side.changes.get(game, game) is None and any(subject in side.changes for subject in with_it)

    def _is_removed_or_replaced(self, key: str) -> bool:
        if (old := self._known[0].get(key)) is None:
            return False
        now = (known.get(key) for known in self._known[1:])
        return any(new is None or evidently_differ(old, new) for new in now)

    def _both_replaced_an_entry(self, name: str) -> bool:
        """Such as one penalty, moved to a different round on each side. Taken singly it would count twice."""
        removed: list[set[Hashable]] = []
        for side in self.sides:
            removed.append({each for each, value in side.changes.items() if each.field == name and value is None})
        return bool(removed[0] & removed[1])
