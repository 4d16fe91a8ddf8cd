"""The rules that judge every step from one tournament to another: an edit, an undo, a merge, a reload, a restore."""

from collections.abc import Hashable, Iterator
from datetime import date
from functools import cached_property
from typing import NamedTuple

from touchmove.core.edits.facts import NUMBERS, About, Difference, Subject, differences
from touchmove.core.language.messages import mark, tr
from touchmove.core.language.notation import day_text
from touchmove.core.model.errors import Refused
from touchmove.core.model.event import KEIZER_SETTINGS, MOST_ROUNDS, TeamScore
from touchmove.core.model.records import Game, Tournament
from touchmove.core.model.results import Result
from touchmove.core.players.numbering import numbers
from touchmove.core.systems.fide_mode import scoring_fault
from touchmove.core.systems.registry import system_of
from touchmove.core.systems.system import Action
from touchmove.core.systems.tiebreak_order import objection_to, order_of
from touchmove.core.tiebreaks.order import read_code

LAST_ROUND_TO_RENUMBER = 3  # C.04.2 2.3
NUMBERS_ARE_FIXED = mark("pairing numbers are fixed once round 4 is paired (C.04.2 2.3)")
LEFT_FOR_GOOD = mark("FIDE mode was left during play, and that is for good")
ROUNDS_ARE_FIXED = mark("the number of rounds is announced beforehand, and fixed once round 1 is paired (C.04.1 1)")
FIXED_AT_ROUND_1 = {
    "format": mark("the format is fixed once round 1 is paired"),
    "match_games": mark("the length of a match is fixed once the bracket is drawn"),
    "games_a_round": mark("the number of games a round is fixed once round 1 is paired"),
    "playoff": mark("the play-off is fixed once the bracket is drawn"),
    "blitz_playoff": mark("the play-off is fixed once the bracket is drawn"),
    "first_colour": mark("the first colour is fixed once round 1 is paired (C.04.3 5.1)"),
    "baku": mark("acceleration is announced beforehand, and fixed once round 1 is paired (C.04.2 1.1)"),
    "boards": mark("the number of boards is fixed once round 1 is paired"),
    "board_colours": mark("the colours of the boards are fixed once round 1 is paired"),
    **dict.fromkeys(
        ("primary_score", "colour_rule", "secondary_for_colours"),
        mark("how teams are scored and coloured is announced beforehand, and fixed once round 1 is paired"),
    ),
}
ANNOUNCED_BEFOREHAND = {
    **dict.fromkeys(KEIZER_SETTINGS, mark("a Keizer's rules are published before the start")),
    "tiebreaks": mark("the order of tie-breaks is published before the start (C.07 4.1)"),
    **dict.fromkeys(
        ("rating_order", "unrated_rating", "tiebreak_edition"),
        mark("the rules for ratings and ties are published before the start (C.07 4.1)"),
    ),
}


class Ruling(NamedTuple):
    """What is not refused may be done only on purpose, by an arbiter who knows the reason, and is logged."""

    subject: Subject
    rule: Hashable  # tells it from any other ruling on the subject, in every language
    reason: str
    refused: bool = True
    bare_reason: str = ""  # if the reason ends in advice, the same without it

    @property
    def identity(self) -> Hashable:
        return self.subject, self.rule, self.refused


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
    return tr("not in a FIDE-rated event: {reason}", reason=reason)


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
        return min(self.before.current, self.after.current, *repaired) if self.system.has_begun else 0

    def rulings(self) -> Iterator[Ruling]:
        for subject, change in self.changes.items():
            if subject.about == About.GAME:
                yield from self._game(subject, change)
            elif subject.about == About.PAIRING:
                yield from self._pairing(subject)
            elif self.standing:
                yield from self._once_play_has_begun(subject, change)
        old, new = self.before.event, self.after.event
        if (
            new.round_count != old.round_count
            and (new.round_count or MOST_ROUNDS) < system_of(self.after).last_round_begun
        ):
            reason = tr("round {round} is paired, so the event cannot end before it", round=self.after.current)
            yield Ruling(Subject(About.SETTING, "round_count"), ("paired", self.after.current), reason)
        if old.left_fide_mode and (new.fide_rated or not new.left_fide_mode):
            yield Ruling(Subject(About.SETTING, "left_fide_mode"), "for_good", tr(LEFT_FOR_GOOD))
        if any(
            getattr(self.before, part) != getattr(self.after, part) for part in ("event", "scoring", "game_scoring")
        ):
            already = {ruling.identity for ruling in _settings_at_odds(self.before)}
            yield from (ruling for ruling in _settings_at_odds(self.after) if ruling.identity not in already)

    def _unless_rated(self, subject: Subject, reason: str) -> Ruling:
        return Ruling(subject, "announced", not_if_rated(reason) if self.rated else reason, refused=self.rated)

    def _game(self, subject: Subject, change: Difference) -> Iterator[Ruling]:
        round, (old, new) = subject.round, change
        if old is None or old.result is None:
            return
        if self.rated and self.after.current < self.before.current and self.after.current < round and new is None:
            reason = tr("round {round} has results, and is never paired again (C.04.2 4.3)", round=round)
            yield Ruling(subject, "has_results", not_if_rated(reason))
        if not self.system.pairs_by_score or round >= self.standing:
            return
        if self.after.has_teams:  # a board's result may pass to another player, and a match's score to its boards
            new = next((game for game in _every_game(self.after, round) if game.board == old.board), None)
        if new is None or new.result is None:
            reason = tr(
                "round {round} was paired with this result, so it can be corrected but not cleared", round=round + 1
            )
            yield Ruling(subject, "cleared", reason)
        elif self.rated and is_too_late(self.before, round, old) and _as_counted(old) != _as_counted(new):
            reason = tr(
                "round {round} has ended, so the recorded result and colours stand (C.04.2 4.3)", round=round + 1
            )
            yield Ruling(subject, "too_late", not_if_rated(reason))

    def _pairing(self, subject: Subject) -> Iterator[Ruling]:
        last = min(self.before.current, self.after.current)
        if (
            self.system.pairs_by_score
            and subject.round < last
            and Subject(About.PAIRING, round=last) not in self.changes
        ):
            reason = tr("round {round} is paired, and a past round is never paired again (C.04.2 4.3)", round=last)
            yield Ruling(subject, ("past", last), reason)

    def _once_play_has_begun(self, subject: Subject, change: Difference) -> Iterator[Ruling]:
        if subject.about == About.SETTING:
            yield from self._setting(subject, change)
        elif subject.about in (About.PLAYER, About.BYE):
            yield from self._attendance(subject, change)
            yield from self._entry(subject, change)
        elif subject == NUMBERS:
            yield from self._numbers()
        elif subject.field in ("scoring", "game_scoring"):
            yield from self._scoring(subject)
        elif subject.field == "accelerations":
            yield Ruling(subject, "fixed", tr(FIXED_AT_ROUND_1["baku"]))
        elif subject.field == "forbidden":
            yield from self._forbidden(subject)

    def _setting(self, subject: Subject, change: Difference) -> Iterator[Ruling]:
        name = subject.field
        is_late_draw = name == "first_colour" and change.old is None  # an imported report may not state it
        if name in FIXED_AT_ROUND_1 and not is_late_draw:
            yield Ruling(subject, "fixed", tr(FIXED_AT_ROUND_1[name]))
        elif name == "round_count" and self.system.may_stop_any_time:
            yield Ruling(subject, "begun", tr("play has begun with the number of rounds open"), refused=False)
        elif name == "round_count":
            yield self._unless_rated(subject, tr(ROUNDS_ARE_FIXED))
        elif name in ANNOUNCED_BEFOREHAND:
            if name != "tiebreaks" or order_of(self.before.event) != order_of(self.after.event):
                yield self._unless_rated(subject, tr(ANNOUNCED_BEFOREHAND[name]))
        elif name == "first_board" and (reason := self.system.why_not(Action.MOVE_THE_BOARDS)):
            yield Ruling(subject, Action.MOVE_THE_BOARDS, reason)
        elif name == "fide_rated" and change.old:
            yield Ruling(subject, "begun", tr("play has begun under FIDE's rules"), refused=False)

    def _scoring(self, subject: Subject) -> Iterator[Ruling]:
        """Round 1 is paired alike under any scoring, unless it is accelerated."""
        yield self._unless_rated(subject, tr("the scoring is fixed once play has begun"))
        if self.system.pairs_by_score and (self.standing > 1 or self.before.accelerations):
            reason = tr("round {round} was paired with this scoring, so it is fixed", round=self.standing)
            yield Ruling(subject, ("paired", self.standing), reason)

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
                values = {"player": self.after.name(subject.player), "round": round}
                reason = tr(
                    "{player} is paired in round {round}; enter a forfeit, or change the pairing by hand", **values
                )
                bare = tr("{player} is paired in round {round}", **values)
                yield Ruling(subject, ("paired", round), reason, bare_reason=bare)

    def _entry(self, subject: Subject, change: Difference) -> Iterator[Ruling]:
        key = subject.player
        if key not in self.after.players:
            return
        if key not in self.before.players:
            if subject.field == "name" and (reason := self.system.why_not(Action.ENTER_LATE)):
                yield Ruling(subject, Action.ENTER_LATE, reason, bare_reason=tr(self.system.field_is_closed))
        elif subject.field == "checked_in":
            if reason := self.system.why_not(Action.CHECK_IN):
                yield Ruling(subject, Action.CHECK_IN, reason)
        elif subject.field == "withdrawn_from" and not change.new and not self.system.allows(Action.ENTER_LATE):
            is_in_the_draw = key in self.after.round(1).players
            if not is_in_the_draw:
                name = self.after.name(key)
                reason = tr("{player} is not in the draw; unpair round 1 to bring a player in", player=name)
                yield Ruling(subject, "not_drawn", reason, bare_reason=tr("{player} is not in the draw", player=name))

    def _numbers(self) -> Iterator[Ruling]:
        old, new = numbers(self.before), numbers(self.after)
        if [key for key in old if key in new] == [key for key in new if key in old]:
            return
        if reason := self.system.why_not(Action.RENUMBER):
            yield Ruling(NUMBERS, Action.RENUMBER, reason)
        elif self.standing > LAST_ROUND_TO_RENUMBER:
            yield self._unless_rated(NUMBERS, tr(NUMBERS_ARE_FIXED))
        else:
            yield Ruling(NUMBERS, "begun", tr("play has begun with the old numbers"), refused=False)

    def _forbidden(self, subject: Subject) -> Iterator[Ruling]:
        for round in range(1, self.standing + 1):
            if self._kept_apart(self.before, round) != self._kept_apart(self.after, round):
                reason = tr("round {round} was paired with other players kept apart", round=round)
                yield Ruling(subject, ("paired", round), reason)
        following = self.standing + 1
        if self.rated and self._kept_apart(self.after, following) - self._kept_apart(self.before, following):
            yield Ruling(subject, "announced", not_if_rated(tr("forbidden pairs are announced before round 1")))

    def _kept_apart(self, tournament: Tournament, round: int) -> set[object]:
        """Without those whom the step removes, who were never paired."""
        groups: set[object] = set()
        for rule in tournament.forbidden:
            staying = rule._replace(players=tuple(key for key in rule.players if key in self.after.players))
            if rule.first_round <= round <= rule.last_round and staying.binds_anybody:
                groups.add((frozenset(staying.players), rule.club, rule.federation, rule.same))
        return groups


def _every_game(tournament: Tournament, round: int) -> list[Game]:
    return [*tournament.round(round).games, *tournament.round(round).boards]


def _as_counted(game: Game) -> object:
    return game.white, game.score or game.result


def _settings_at_odds(tournament: Tournament) -> Iterator[Ruling]:
    event, scoring = tournament.event, tournament.scoring
    for code in order_of(event):
        if objection := objection_to(event, read_code(code)):
            reason = tr("{objection}; change the tie-breaks first", objection=objection)
            yield Ruling(Subject(About.SETTING, "tiebreaks"), (event.format, code), reason, bare_reason=objection)
    if fault := scoring_fault(tournament):
        yield Ruling(Subject(About.PART, "scoring"), (scoring, tournament.game_scoring), not_if_rated(fault))
    if (event.start or date.min) > (event.end or date.max):
        reason = tr(
            "the event would end on {end}, before it starts on {start}",
            end=day_text(event.end),
            start=day_text(event.start),
        )
        yield Ruling(Subject(About.SETTING, "end"), (event.start, event.end), reason)
    if event.baku and not tournament.rounds and (scoring.win != 2 * scoring.draw or scoring.loss):
        reason = tr("Baku acceleration needs a win worth two draws and a loss worth nothing (C.04.7 1.1)")
        yield Ruling(Subject(About.SETTING, "baku"), "scoring", reason)
    if event.baku and event.primary_score == TeamScore.GAME_POINTS:
        reason = tr("Baku acceleration needs match points as the primary score (C.04.7 1.4.4)")
        yield Ruling(Subject(About.SETTING, "baku"), "primary_score", reason)
    if event.boards and len(event.board_colours) > event.boards:
        reason = tr(
            "the colours {colours} are for more than {boards} boards", colours=event.board_colours, boards=event.boards
        )
        yield Ruling(Subject(About.SETTING, "board_colours"), event.boards, reason)
