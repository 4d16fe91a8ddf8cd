"""The rules that judge every step from one tournament to another: an edit, an undo, a merge, a reload, a restore."""

from collections.abc import Iterator
from datetime import date
from functools import cached_property
from typing import NamedTuple

from touchmove.core.edits.facts import NUMBERS, About, Difference, Subject, differences
from touchmove.core.language.messages import tr
from touchmove.core.model.errors import Refused
from touchmove.core.model.records import Game, Tournament
from touchmove.core.model.results import Result
from touchmove.core.players.numbering import numbers
from touchmove.core.systems.registry import system_of
from touchmove.core.systems.system import Action
from touchmove.core.systems.tiebreak_order import objection_to, order_of
from touchmove.core.tiebreaks.order import read_code

LAST_ROUND_TO_RENUMBER = 3  # C.04.2 2.3
NUMBERS_ARE_FIXED = "pairing numbers are fixed once round 4 is paired (C.04.2 2.3)"
FIXED_AT_ROUND_1 = {
    "format": "the format is fixed once round 1 is paired",
    "round_count": "the number of rounds is announced beforehand, and fixed once round 1 is paired (C.04.1 1)",
    "match_games": "the length of a match is fixed once the bracket is drawn",
    "playoff": "the play-off is fixed once the bracket is drawn",
    "first_colour": "the first colour is fixed once round 1 is paired (C.04.3 5.1)",
    "baku": "acceleration is announced beforehand, and fixed once round 1 is paired (C.04.2 1.1)",
}
ANNOUNCED_BEFOREHAND = {
    "tiebreaks": "the order of tie-breaks is published before the start (C.07 4.1)",
    **dict.fromkeys(
        ("rating_order", "unrated_rating", "tiebreak_edition"),
        "the rules for ratings and ties are published before the start (C.07 4.1)",
    ),
}


class Ruling(NamedTuple):
    """What is not refused may be done only on purpose, by an arbiter who knows the reason, and is logged."""

    subject: Subject
    reason: str
    refused: bool = True


def rulings(before: Tournament, after: Tournament) -> list[Ruling]:
    return list(_Step(before, after).rulings())


def admit(before: Tournament, after: Tournament) -> list[Ruling]:
    """Raises the first refusal, and returns the other rulings."""
    found = rulings(before, after)
    for ruling in found:
        if ruling.refused:
            raise Refused(ruling.reason)
    return found


def not_if_rated(reason: str) -> str:
    return f"not in a FIDE-rated event: {reason}"


def is_too_late(tournament: Tournament, round: int, game: Game) -> bool:
    """To correct a game for pairings and standings (C.04.2 4.3)."""
    if not tournament.event.fide_rated or not system_of(tournament).pairs_by_score or game.result == Result.ADJOURNED:
        return False
    return round < tournament.current and not tournament.round(round + 1).open_games


class _Step:
    def __init__(self, before: Tournament, after: Tournament) -> None:
        self.before, self.after = before, after
        self.changes = differences(before, after)
        self.rated = before.event.fide_rated and after.event.fide_rated
        self.system = system_of(before)

    @cached_property
    def standing(self) -> int:
        """How many of the first rounds the step leaves paired as they were. They stand on the rules of their time."""
        repaired = [subject.round - 1 for subject in self.changes if subject.about == About.PAIRING]
        return min(self.before.current, self.after.current, *repaired)

    def rulings(self) -> Iterator[Ruling]:
        for subject, change in self.changes.items():
            if subject.about == About.GAME:
                yield from self._game(subject, change)
            elif subject.about == About.PAIRING:
                yield from self._pairing(subject)
            elif self.standing:
                yield from self._once_play_has_begun(subject, change)
        if self.after.event != self.before.event or self.after.scoring != self.before.scoring:
            already = list(_settings_at_odds(self.before))
            yield from (ruling for ruling in _settings_at_odds(self.after) if ruling not in already)

    def _unless_rated(self, subject: Subject, reason: str) -> Ruling:
        return Ruling(subject, not_if_rated(reason)) if self.rated else Ruling(subject, reason, refused=False)

    def _game(self, subject: Subject, change: Difference) -> Iterator[Ruling]:
        round, (old, new) = subject.round, change
        if old is None or old.result is None:
            return
        if self.rated and self.after.current < self.before.current and self.after.current < round and new is None:
            reason = f"round {round} has results, and is never paired again (C.04.2 4.3)"
            yield Ruling(subject, not_if_rated(reason))
        if not self.system.pairs_by_score or round >= self.standing:
            return
        if new is None or new.result is None:
            yield Ruling(
                subject, f"round {round + 1} was paired with this result, so it can be corrected but not cleared"
            )
        elif self.rated and is_too_late(self.before, round, old) and (old.white, old.result) != (new.white, new.result):
            reason = f"round {round + 1} has ended, so the recorded result and colours stand (C.04.2 4.3)"
            yield Ruling(subject, not_if_rated(reason))

    def _pairing(self, subject: Subject) -> Iterator[Ruling]:
        last = min(self.before.current, self.after.current)
        if (
            self.system.pairs_by_score
            and subject.round < last
            and Subject(About.PAIRING, round=last) not in self.changes
        ):
            yield Ruling(subject, f"round {last} is paired, and a past round is never paired again (C.04.2 4.3)")

    def _once_play_has_begun(self, subject: Subject, change: Difference) -> Iterator[Ruling]:
        if subject.about == About.SETTING:
            yield from self._setting(subject, change)
        elif subject.about in (About.PLAYER, About.BYE):
            yield from self._attendance(subject, change)
            yield from self._entry(subject, change)
        elif subject == NUMBERS:
            yield from self._numbers()
        elif subject.field == "scoring":
            yield from self._scoring(subject)
        elif subject.field == "accelerations":
            yield Ruling(subject, FIXED_AT_ROUND_1["baku"])
        elif subject.field == "forbidden":
            yield from self._forbidden(subject)

    def _setting(self, subject: Subject, change: Difference) -> Iterator[Ruling]:
        name = subject.field
        is_late_draw = name == "first_colour" and change.old is None  # an imported report may not state it
        if name in FIXED_AT_ROUND_1 and not is_late_draw:
            yield Ruling(subject, FIXED_AT_ROUND_1[name])
        elif name in ANNOUNCED_BEFOREHAND:
            if name != "tiebreaks" or order_of(self.before.event) != order_of(self.after.event):
                yield self._unless_rated(subject, ANNOUNCED_BEFOREHAND[name])
        elif name == "fide_rated" and change.old:
            yield Ruling(subject, "play has begun under FIDE's rules", refused=False)

    def _scoring(self, subject: Subject) -> Iterator[Ruling]:
        """Round 1 is paired alike under any scoring, unless it is accelerated."""
        yield self._unless_rated(subject, "the scoring is fixed once play has begun")
        if self.system.pairs_by_score and (self.standing > 1 or self.before.accelerations):
            yield Ruling(subject, f"round {self.standing} was paired with this scoring, so it is fixed")

    def _attendance(self, subject: Subject, change: Difference) -> Iterator[Ruling]:
        if change.new is None or self.system.gives_walkovers:
            return
        rounds = range(0)
        if subject.about == About.BYE:
            rounds = range(subject.round, min(subject.round, self.standing) + 1)
        elif subject.field == "withdrawn_from":
            rounds = range(change.new, self.standing + 1)
        for round in rounds:
            if subject.player in self.after.round(round).players:
                name = self.after.name(subject.player)
                yield Ruling(
                    subject, f"{name} is paired in round {round}; enter a forfeit, or change the pairing by hand"
                )

    def _entry(self, subject: Subject, change: Difference) -> Iterator[Ruling]:
        key, reason = subject.player, ""
        if key not in self.after.players:
            return
        if key not in self.before.players:
            reason = self.system.why_not(Action.ENTER_LATE) if subject.field == "name" else ""
        elif subject.field == "checked_in":
            reason = self.system.why_not(Action.CHECK_IN)
        elif subject.field == "withdrawn_from" and not change.new and not self.system.allows(Action.ENTER_LATE):
            is_in_the_draw = key in self.after.round(1).players
            if not is_in_the_draw:
                reason = tr("{name} is not in the draw; unpair round 1 to bring a player in", name=self.after.name(key))
        if reason:
            yield Ruling(subject, reason)

    def _numbers(self) -> Iterator[Ruling]:
        old, new = numbers(self.before), numbers(self.after)
        if [key for key in old if key in new] == [key for key in new if key in old]:
            return
        if reason := self.system.why_not(Action.RENUMBER):
            yield Ruling(NUMBERS, reason)
        elif self.standing > LAST_ROUND_TO_RENUMBER:
            yield self._unless_rated(NUMBERS, NUMBERS_ARE_FIXED)
        else:
            yield Ruling(NUMBERS, "play has begun with the old numbers", refused=False)

    def _forbidden(self, subject: Subject) -> Iterator[Ruling]:
        for round in range(1, self.standing + 1):
            if self._kept_apart(self.before, round) != self._kept_apart(self.after, round):
                yield Ruling(subject, f"round {round} was paired with other players kept apart")
        following = self.standing + 1
        if self.rated and self._kept_apart(self.after, following) - self._kept_apart(self.before, following):
            yield Ruling(subject, not_if_rated("forbidden pairs are announced before round 1"))

    def _kept_apart(self, tournament: Tournament, round: int) -> set[object]:
        """Without those whom the step removes, who were never paired."""
        groups: set[object] = set()
        for rule in tournament.forbidden:
            players = frozenset(key for key in rule.players if key in self.after.players)
            if rule.first_round <= round <= rule.last_round and (len(players) > 1 or rule.club or rule.federation):
                groups.add((players, rule.club, rule.federation))
        return groups


def _settings_at_odds(tournament: Tournament) -> Iterator[Ruling]:
    event, scoring = tournament.event, tournament.scoring
    for code in order_of(event):
        if objection := objection_to(event, read_code(code)):
            yield Ruling(Subject(About.SETTING, "tiebreaks"), f"{objection}; change the tie-breaks first")
    if (event.start or date.min) > (event.end or date.max):
        reason = f"the event would end on {event.end}, before it starts on {event.start}"
        yield Ruling(Subject(About.SETTING, "end"), reason)
    if event.baku and not tournament.rounds and (scoring.win != 2 * scoring.draw or scoring.loss):
        reason = "Baku acceleration needs a win worth two draws and a loss worth nothing (C.04.7 1.1)"
        yield Ruling(Subject(About.SETTING, "baku"), reason)
