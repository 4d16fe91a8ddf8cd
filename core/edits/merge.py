"""The three-way merge of tournaments. Git's merge driver, undo, and saving after a failure all use it.

Each side's changes are laid on the base, fact by fact, and the outcome goes through the gate as a step from either
side. Two values for one fact are a clash. So are changes that cannot stand together, such as a withdrawal and a round
paired without knowing of it: then one side leads, and keeps of the other's changes all that fit.
"""

from collections.abc import Callable, Hashable, Iterator
from contextlib import suppress
from typing import NamedTuple, TypeAlias

from touchmove.core.edits.attendance import after_unpairing
from touchmove.core.edits.entries import has_a_double
from touchmove.core.edits.facts import LISTS, About, Difference, Facts, Subject, assembled, differences, facts
from touchmove.core.edits.gate import rulings
from touchmove.core.edits.sides import Side, Topics, same_rounds, sides_of
from touchmove.core.edits.wording import Wording
from touchmove.core.language.messages import tr
from touchmove.core.model.records import Tournament
from touchmove.core.players.identity import keys_for_merging
from touchmove.core.players.keys import rekeyed
from touchmove.core.players.numbering import numbered
from touchmove.core.systems.consistency import contradictions
from touchmove.core.systems.registry import system_of

Obstacles: TypeAlias = dict[Hashable, str]
"""Why changes cannot stand together: each reason in words, under what tells it from the others."""

WHO_LEADS = Subject(About.PART, "rounds")
"""The topic of the one clash that holds all the changes that cannot stand together."""


class Clash(NamedTuple):
    topic: Subject
    heading: str
    ours: str  # what taking this side means
    theirs: str

    def __str__(self) -> str:
        if self.topic == WHO_LEADS:
            return self.heading
        return tr(
            "{topic}: {ours} on one side, {theirs} on the other", topic=self.heading, ours=self.ours, theirs=self.theirs
        )


class Merged(NamedTuple):
    tournament: Tournament  # always valid: in each clash it has the side preferred
    clashes: tuple[Clash, ...] = ()
    paired_without: tuple[str, ...] = ()  # each round that one side paired not knowing of the other's changes
    taken_as_one: tuple[str, ...] = ()  # the players whom both sides entered


def merge(
    base: Tournament,
    ours: Tournament,
    theirs: Tournament,
    prefers_theirs: Callable[[Subject], bool] = lambda topic: False,
) -> Merged:
    if theirs in (base, ours):
        return Merged(ours)
    if ours == base:
        return Merged(theirs)
    return _Merger(*map(rekeyed, (base, ours, theirs), keys_for_merging(base, ours, theirs))).merged(prefers_theirs)


class _Merger:
    def __init__(self, base: Tournament, ours: Tournament, theirs: Tournament) -> None:
        self.base = base
        self.base_facts = {subject: value for subject, value in facts(base).items() if subject.about != About.MEMORY}
        self.ours, self.theirs = sides_of(base, ours, theirs)
        self.topics = Topics(base, (self.ours, self.theirs))
        self.wording = Wording(ours, theirs, base)
        # What the gate says of a side's own steps, all taken as one, is not the merge's doing.
        self.excused = {ruling.identity for side in (ours, theirs) for ruling in rulings(base, side)}

    def merged(self, prefers_theirs: Callable[[Subject], bool]) -> Merged:
        ours, theirs = self._by_topic(self.ours), self._by_topic(self.theirs)
        clashes, reasons = [], []
        for topic in [topic for topic in ours if topic in theirs and self._differ(topic, ours[topic], theirs[topic])]:
            if topic.about == About.OPENED:
                reasons.append(tr("Round {round} is not the same on each side", round=topic.round))
            else:
                clashes.append(self._clash(topic, ours[topic], theirs[topic]))
                del (ours if prefers_theirs(topic) else theirs)[topic]
        changes = {each: value for side in (ours, theirs) for own in side.values() for each, value in own.items()}
        if not reasons:
            tournament, obstacles = self._attempt(changes, essential=changes)
            reasons = list(obstacles.values())
        if reasons:
            led_by_ours, ours_drops = self._led_by(self.ours, theirs)
            led_by_theirs, theirs_drops = self._led_by(self.theirs, ours)
            clashes.append(Clash(WHO_LEADS, reasons[0], ours_drops, theirs_drops))
            tournament = led_by_theirs if prefers_theirs(WHO_LEADS) else led_by_ours
        both = (
            self.ours.tournament.everybody.keys() & self.theirs.tournament.everybody.keys() - self.base.everybody.keys()
        )
        return Merged(
            self._finished(tournament),
            tuple(clashes),
            tuple(self._paired_without(tournament)),
            tuple(map(self.ours.tournament.name, sorted(both))),
        )

    def _by_topic(self, side: Side) -> dict[Subject, Facts]:
        grouped: dict[Subject, Facts] = {}
        for subject, value in side.changes.items():
            grouped.setdefault(self.topics.of(subject), {})[subject] = value
        return grouped

    def _differ(self, topic: Subject, ours: Facts, theirs: Facts) -> bool:
        if topic.about == About.PLAYER or topic.field in LISTS:
            return ours != theirs
        return any(ours[subject] != theirs[subject] for subject in ours.keys() & theirs.keys())

    def _clash(self, topic: Subject, ours: Facts, theirs: Facts) -> Clash:
        def told(own: Facts) -> str:
            if list(own) == [topic]:
                return self.wording.value(topic, own[topic])
            return self.wording.summary({each: value for each, value in own.items() if value is not None} or own)

        return Clash(topic, self.wording.heading(topic), told(ours), told(theirs))

    def _attempt(self, changes: Facts, essential: Facts) -> tuple[Tournament, Obstacles]:
        """The base with some changes, and all that is wrong with it. No `essential` fact may be left out."""
        tournament, homeless = assembled(self.base_facts | changes)
        if lost := [subject for subject in homeless if subject in essential]:
            fact = self.wording.fact(lost[0], changes[lost[0]])
            return tournament, {lost[0]: tr("{fact}, but the other side has no place for it", fact=fact)}
        if tournament.members and not tournament.has_teams:
            return tournament, {"teams": tr("One side has teams, and the other has made the event individual")}
        if problems := contradictions(tournament):
            return tournament, {problem: problem.what for problem in problems}
        return tournament, self._against_the_rules(tournament, changes) | self._entered_twice(tournament)

    def _against_the_rules(self, tournament: Tournament, changes: Facts) -> Obstacles:
        obstacles: Obstacles = {}
        for side in self.ours, self.theirs:
            for ruling in rulings(side.tournament, tournament):
                if ruling.identity not in self.excused:
                    value = changes.get(ruling.subject)
                    fact, reason = self.wording.fact(ruling.subject, value), ruling.bare_reason or ruling.reason
                    obstacles[ruling.identity, value] = tr("{fact}, but {reason}", fact=fact, reason=reason)
        return obstacles

    def _entered_twice(self, tournament: Tournament) -> Obstacles:
        ours, theirs = self.ours.tournament.everybody, self.theirs.tournament.everybody
        only_ours = [player for key, player in tournament.everybody.items() if key not in theirs]
        return {
            key: tr("{player} was entered on each side", player=player.name)
            for key, player in tournament.everybody.items()
            if key not in ours and has_a_double(player, only_ours)
        }

    def _led_by(self, lead: Side, others: dict[Subject, Facts]) -> tuple[Tournament, str]:
        """One side with all of the other's changes that fit it, and what that gives up."""
        own = self._by_topic(lead)
        changes = dict(lead.changes)
        tournament, inherent = self._attempt(changes, essential={})

        def took(more: Facts, replacing: Facts) -> bool:
            nonlocal tournament, changes
            kept = {subject: value for subject, value in changes.items() if subject not in replacing}
            trial, obstacles = self._attempt(kept | more, essential=kept)
            if fits := obstacles.keys() <= inherent.keys():
                tournament, changes = trial, kept | more
            return fits

        def unfit(topics: list[Subject]) -> list[Subject]:
            more = {subject: value for topic in topics for subject, value in others[topic].items()}
            lost = {s: v for topic in topics if topic.about != About.OPENED for s, v in own.get(topic, {}).items()}
            if not topics or took(more, replacing=lost):
                return []
            half = len(topics) // 2
            return unfit(topics[:half]) + unfit(topics[half:]) if half else topics

        rounds = [
            t.round for t in others if t.about == About.OPENED and t in own and self._differ(t, own[t], others[t])
        ]
        waiting = [t for t in others if t.about != About.OPENED or t.round < min(rounds, default=t.round + 1)]
        waiting.sort(key=lambda topic: (topic.round if topic.about != About.BYE else 0, topic.about == About.GAME))
        while len(left := unfit(waiting)) < len(waiting):
            waiting = left
        later = {}
        for topic in waiting:  # the player keeps the board, as after any withdrawal, and leaves next round
            leaves = topic.field == "withdrawn_from" and others[topic].get(topic)
            if leaves and took({topic: tournament.current + 1}, replacing={}):
                later[topic] = tournament.current + 1
        now = facts(system_of(tournament).with_consequences())
        dropped = {s: v for more in others.values() for s, v in more.items() if now.get(s) != v and s not in later}
        return tournament, self._given_up(dropped, later)

    def _given_up(self, dropped: Facts, put_off: Facts) -> str:
        sentences = []
        if dropped:
            sentences.append(tr("Drops the other side's change ({change})", change=self.wording.summary(dropped)))
        if put_off:
            sentences.append(tr("Puts off a withdrawal ({change})", change=self.wording.summary(put_off)))
        return ". ".join(sentences) or tr("Drops nothing")

    def _finished(self, merged: Tournament) -> Tournament:
        ours, theirs = self.ours.tournament, self.theirs.tournament
        for side in ours, theirs:
            if side.current > merged.current:
                merged = after_unpairing(merged, side.current)
        for name in LISTS:  # in the order of the one side that changed it
            for side, other in (ours, theirs), (theirs, ours):
                own = getattr(side, name)
                if getattr(other, name) == getattr(self.base, name) and set(own) == set(getattr(merged, name)):
                    merged = merged._replace(**{name: own})
        if merged.log not in (ours.log, theirs.log):
            merged = merged._replace(log=tuple(sorted(merged.log, key=lambda entry: entry.time)))
        merged = system_of(numbered(merged) if merged.rounds else merged).with_consequences()
        return self._with_basis_noted(merged) if system_of(merged).pairs_by_score else merged

    def _with_basis_noted(self, merged: Tournament) -> Tournament:
        """Each round remembers what it was paired with on the side that it comes from."""
        rounds = list(merged.rounds)
        for side in self.theirs.tournament, self.ours.tournament:
            count = same_rounds(side, merged)
            as_noted = tuple(
                new._replace(
                    paired_order=tuple(key for key in old.paired_order if key in merged.players),
                    paired_knowing=tuple(known for known in old.paired_knowing if known.player in merged.players),
                    paired_for_rounds=old.paired_for_rounds,
                )
                for old, new in zip(side.rounds[:count], merged.rounds)
            )
            as_paired = side._replace(rounds=side.rounds[:count])
            noted = system_of(merged._replace(rounds=as_noted)).with_basis_noted(as_paired)
            for index, round in enumerate(noted.rounds):
                is_news = _memory(side, index) != _memory(self.base, index)
                if is_news or rounds[index] is merged.rounds[index]:
                    rounds[index] = round
        return merged._replace(rounds=tuple(rounds))

    def _paired_without(self, merged: Tournament) -> Iterator[str]:
        for side, other in (self.ours, self.theirs), (self.theirs, self.ours):
            last = min(side.tournament.current, merged.current)
            paired = [
                subject.round
                for subject, value in side.changes.items()
                if subject.about in (About.PAIRING, About.OPENED)
                and value
                and Subject(About.PAIRING, round=subject.round) not in other.changes
                and subject not in other.changes
            ]
            if paired := [round for round in paired if round <= last]:
                unknown = {
                    subject: change.new
                    for subject, change in differences(side.tournament, merged).items()
                    if subject in other.changes and self._bears_on(side.tournament, subject, change, paired)
                }
                if unknown:
                    told = self.wording.summary(unknown)
                    yield tr("Round {round} was paired without this change: {change}", round=max(paired), change=told)

    def _bears_on(self, tournament: Tournament, subject: Subject, change: Difference, paired: list[int]) -> bool:
        last = max(paired)
        match subject.about:
            case About.GAME:
                return subject.round < last and not system_of(tournament).lays_out_every_round
            case About.BYE:
                return subject.round <= last
            case About.PLAYER if subject.field == "name":
                return 1 in paired or None in change
            case About.PLAYER if subject.field == "checked_in":
                return tournament.event.check_in
            case About.PLAYER if subject.field in ("rating", "fide_rating", "title"):
                return 1 in paired
        return subject.about == About.NUMBERS or subject.field in ("withdrawn_from", "check_in", "adjustments")


def _memory(tournament: Tournament, index: int) -> object:
    with suppress(IndexError):
        round = tournament.rounds[index]
        return round.paired_order, round.paired_knowing, round.paired_for_rounds
    return None
