"""A knockout's bracket, of any competitors. How one match is played and decided is the caller's."""

from collections.abc import Callable, Sequence
from typing import NamedTuple, TypeAlias

from touchmove.core.model.records import Game
from touchmove.core.pairing.round_limits import fewest_rounds
from touchmove.core.scoring.competitors import CompetitorKey


class BracketMatch(NamedTuple):
    sides: tuple[CompetitorKey | None, CompetitorKey | None]  # upper then lower; None: nobody, or not yet known
    games: tuple[Game, ...] = ()
    decided: bool = False
    winner: CompetitorKey | None = None  # None in a decided match: nobody goes through
    for_third: bool = False

    @property
    def loser(self) -> CompetitorKey | None:
        return next((key for key in self.sides if key != self.winner), None) if self.winner else None


class Slot(NamedTuple):
    """Where a match stands. It follows from the bracket alone, so two laptops agree on it."""

    stage: int
    table: int
    tables: int  # in its stage


Contest: TypeAlias = Callable[[BracketMatch, Slot], BracketMatch]
"""Given a match whose two sides are known, returns it with its games so far and any winner."""


def draw_order(stages: int) -> list[int]:
    """Seeds down the bracket: 1 and 2 are in different halves, 1 to 4 in different quarters, and so on."""
    order = [1]
    for _ in range(stages):
        order = [seed for top in order for seed in (top, 2 * len(order) + 1 - top)]
    return order


def drawn(field: Sequence[CompetitorKey], third_place: bool, contest: Contest) -> list[list[BracketMatch]]:
    """Every stage, for competitors in the order of their seeds. The match for third place comes after the final."""
    stage_count = fewest_rounds(len(field))
    entries = [field[seed - 1] if seed <= len(field) else None for seed in draw_order(stage_count)]
    feeding = [BracketMatch((key, None), decided=True, winner=key) for key in entries]
    stages = []
    for stage in range(1, stage_count + 1):
        feeders = list(zip(feeding[::2], feeding[1::2]))
        matches = [BracketMatch((upper.winner, lower.winner)) for upper, lower in feeders]
        if stage == stage_count > 1 and third_place:
            matches.append(BracketMatch((feeding[0].loser, feeding[1].loser), for_third=True))
            feeders.append(feeders[0])
        ready = [upper.decided and lower.decided for upper, lower in feeders]
        stages.append(feeding := _played_out(stage, matches, ready, contest))
    return stages


def _played_out(stage: int, matches: list[BracketMatch], ready: list[bool], contest: Contest) -> list[BracketMatch]:
    seated = [index for index, match in enumerate(matches) if stage > 1 or all(match.sides)]
    table = {index: number for number, index in enumerate(seated, 1)}
    played = []
    for index, (match, can_start) in enumerate(zip(matches, ready)):
        upper, lower = match.sides
        if can_start and not (upper and lower):
            match = match._replace(decided=True, winner=upper or lower)
        elif can_start:
            match = contest(match, Slot(stage, table[index], len(seated)))
        played.append(match)
    return played
