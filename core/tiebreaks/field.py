"""The players' rounds as the tie-breaks see them."""

from collections.abc import Callable, Hashable
from datetime import date
from functools import cached_property, wraps
from typing import Any, TypeVar, TypeVarTuple

from touchmove.core.model.memo import by_identity
from touchmove.core.model.records import Event, PlayerKey, Tournament
from touchmove.core.model.results import PLAYED, Outcome, Result
from touchmove.core.players.numbering import ratings
from touchmove.core.scoring.matches import History, Match, history, running_scores, up_to_round
from touchmove.core.systems.length import round_count

# A requested bye, which includes the rounds before a late entry and after a withdrawal (16.1.1).
REQUESTED = frozenset({Outcome.HALF_BYE, Outcome.ZERO_BYE})
VOLUNTARY = REQUESTED | {Outcome.FORFEIT_LOSS}  # 16.1.2

_REST = Match(Outcome.REST, 0)


def edition(event: Event) -> int:
    """The text of March 2026, or for an event that started earlier that of August 2024."""
    return event.tiebreak_edition or (2024 if event.start and event.start < date(2026, 3, 1) else 2026)


class Field:
    """An event as if it ended after its last round given here (C.07 defines final standings only)."""

    def __init__(self, tournament: Tournament, planned_rounds: int) -> None:
        self.tournament = tournament
        self.rounds = len(tournament.rounds)
        self.planned_rounds = planned_rounds
        self.scoring = tournament.scoring
        self.edition = edition(tournament.event)
        self.all_play_all = tournament.format.all_play_all
        self.matches = history(tournament, self.rounds)
        self.struck_out: list[PlayerKey] = []
        if self.all_play_all:
            self.matches = self._in_the_table(self.matches)
        adjustments = tuple(entry for entry in tournament.adjustments if entry.player in self.matches)
        self.running = running_scores(tournament._replace(adjustments=adjustments), self.matches)
        self.score = {key: running[-1] for key, running in self.running.items()}
        substitute = tournament.event.unrated_rating
        self.rating = {key: rating or substitute or 0 for key, rating in ratings(tournament).items()}
        self.known: dict[Hashable, Any] = {}

    def _in_the_table(self, matches: History) -> History:
        """A round robin counts scheduled games only, and not those of a player struck out by C.05 6.6."""
        players = self.tournament.players
        seated = {key for round in self.tournament.rounds for key in round.players} or set(players)
        cycles = max(1, round(self.planned_rounds / max(1, len(seated) - 1 + len(seated) % 2)))
        for key, own in matches.items():
            left = self.tournament.event.fide_rated and key in seated and players[key].gone_by(self.rounds + 1)
            if left and 2 * sum(match.outcome in PLAYED for match in own) < cycles * (len(seated) - 1):
                self.struck_out.append(key)
        seated.difference_update(self.struck_out)
        return {
            key: [o if o.opponent in seated and o.outcome != Outcome.OPEN else _REST for o in own]
            for key, own in matches.items()
            if key in seated
        }

    @cached_property
    def unrated(self) -> list[PlayerKey]:
        """Art. 10 counts played games, so an unrated entrant matters only with a game played or under way."""
        return [
            key
            for key, own in self.matches.items()
            if not self.rating[key] and any(o.outcome in PLAYED or o.outcome == Outcome.OPEN for o in own)
        ]

    @cached_property
    def fore(self) -> "Field":
        """The field with every pairing of the event's last round drawn (8.3)."""
        if self.rounds < self.planned_rounds or not self.rounds:
            return self
        last = self.tournament.rounds[-1]
        drawn = last._replace(games=tuple(game._replace(result=Result.DRAW) for game in last.games))
        return Field(self.tournament.with_round(self.rounds, drawn), self.planned_rounds)

    @cached_property
    def games(self) -> dict[PlayerKey, list[tuple[int, Match]]]:
        """Each player's games over the board, with their rounds."""
        return {
            key: [(number, match) for number, match in enumerate(own, 1) if match.outcome in PLAYED]
            for key, own in self.matches.items()
        }


def field_after(tournament: Tournament, rounds: int) -> Field:
    return _field(up_to_round(tournament, rounds), round_count(tournament))


_field = by_identity(Field)


Arguments = TypeVarTuple("Arguments")
Known = TypeVar("Known")


def once(work_out: Callable[[Field, *Arguments], Known]) -> Callable[[Field, *Arguments], Known]:
    """Keep a function's answers with the field."""

    @wraps(work_out)
    def remembered(field: Field, *arguments: *Arguments) -> Known:
        if (question := (work_out, arguments)) not in field.known:
            field.known[question] = work_out(field, *arguments)
        answer: Known = field.known[question]
        return answer

    return remembered
