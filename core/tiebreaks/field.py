"""The competitors' rounds as the tie-breaks see them. Teams have a field for each of their two scores."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from datetime import date
from functools import cached_property
from typing import NamedTuple

from touchmove.core.model.event import Event, TeamScore
from touchmove.core.model.points import HALF, POINT, Points
from touchmove.core.model.records import Adjustment
from touchmove.core.model.results import PLAYED, Outcome
from touchmove.core.scoring.competitors import CompetitorKey, Competitors
from touchmove.core.scoring.matches import History, Match, OwnGame, running_scores

# A requested bye, which includes the rounds before a late entry and after a withdrawal (16.1.1).
REQUESTED = frozenset({Outcome.HALF_BYE, Outcome.ZERO_BYE})
VOLUNTARY = REQUESTED | {Outcome.FORFEIT_LOSS}  # 16.1.2

SUFFIXES = {TeamScore.MATCH_POINTS: "MP", TeamScore.GAME_POINTS: "GP"}  # of a code (Art. 13)

FIELDS_KEPT = 8
"""How many fields a cache of what is worked out for a whole field remembers."""


def edition(event: Event) -> int:
    """The text of March 2026, or for an event that started earlier that of August 2024."""
    return event.tiebreak_edition or (2024 if event.start and event.start < date(2026, 3, 1) else 2026)


class TieRules(NamedTuple):
    edition: int = 2026
    win: Points = POINT  # of a match
    draw: Points = HALF
    unrated_rating: int | None = None
    is_predetermined: bool = False  # the pairings were fixed before play (15.2)
    knows_its_rounds: bool = True


class Field:
    """An event as if it ended after its last round given here (C.07 defines final standings only)."""

    def __init__(
        self,
        competitors: Competitors,
        matches: History,
        rules: TieRules,
        adjustments: Iterable[Adjustment] = (),
        struck_out: Sequence[CompetitorKey] = (),
        with_last_round_drawn: "Callable[[], Field] | None" = None,  # given once the event's last round is paired
    ) -> None:
        self.competitors, self.matches, self.rules, self.struck_out = competitors, matches, rules, struck_out
        self.rounds = len(next(iter(matches.values()), ()))
        self.running = running_scores(matches, adjustments)
        self.score = {key: running[-1] for key, running in self.running.items()}
        self.rating = {key: own.rating or rules.unrated_rating or 0 for key, own in competitors.items()}
        self._with_last_round_drawn = with_last_round_drawn
        self.scores: dict[str, Field] = {}  # of teams: the same rounds in MP and in GP, this field among them
        self.boards: Mapping[CompetitorKey, Sequence[Sequence[Points]]] = {}  # of teams: by round, then by board

    def on(self, score: str) -> "Field":
        return self.scores.get(score, self)

    @property
    def secondary(self) -> "Field":
        return next(field for field in self.scores.values() if field is not self)

    @cached_property
    def unrated(self) -> list[CompetitorKey]:
        """Art. 10 counts played games, so an unrated entrant matters only with a game played or under way."""
        return [
            key
            for key, own in self.matches.items()
            if not self.rating[key] and any(match.outcome in PLAYED or match.outcome == Outcome.OPEN for match in own)
        ]

    @cached_property
    def lacks_colours(self) -> bool:
        return any(not match.colour and match.outcome in PLAYED for own in self.matches.values() for match in own)

    @cached_property
    def fore(self) -> "Field":
        """The field with every pairing of the event's last round drawn (8.3)."""
        return self._with_last_round_drawn() if self._with_last_round_drawn else self

    @cached_property
    def played(self) -> dict[CompetitorKey, list[tuple[int, Match]]]:
        """Each competitor's matches over the board, with their rounds."""
        return {
            key: [(number, match) for number, match in enumerate(own, 1) if match.outcome in PLAYED]
            for key, own in self.matches.items()
        }

    @cached_property
    def games(self) -> dict[CompetitorKey, list[tuple[int, CompetitorKey, OwnGame]]]:
        """Each competitor's games over the board, with their rounds and opponents."""
        return {
            key: [(n, match.opponent, game) for n, match in own for game in match.games if game.outcome in PLAYED]
            for key, own in self.played.items()
        }
