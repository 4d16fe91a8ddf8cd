"""Ranking by score, then by each tie-break in turn (Art. 4.2)."""

from collections.abc import Mapping, Sequence
from enum import Enum, auto
from functools import cached_property, lru_cache
from itertools import groupby

from touchmove.core.scoring.competitors import CompetitorKey
from touchmove.core.tiebreaks.code import Code
from touchmove.core.tiebreaks.encounter import Encounter
from touchmove.core.tiebreaks.field import FIELDS_KEPT, Field
from touchmove.core.tiebreaks.registry import TIEBREAKS, Family
from touchmove.core.tiebreaks.working import Value, Working


class Lack(Enum):
    RATINGS = auto()  # Art. 10: an unrated player who plays takes them all out, unless a substitute is announced
    COLOURS = auto()
    ROUNDS = auto()


def lack_for(field: Field, code: Code) -> Lack | None:
    """What a tie-break needs that is not known."""
    family = TIEBREAKS[code.system].family
    if family == Family.RATING and field.unrated:
        return Lack.RATINGS
    if code.system in ("BPG", "BWG") and field.lacks_colours:
        return Lack.COLOURS
    if (family == Family.PROGRESSIVE or code.system == "FB" or code.fore) and not field.rules.knows_its_rounds:
        return Lack.ROUNDS
    return None


def is_dropped(field: Field, code: Code) -> bool:
    return lack_for(field, code) is not None


def working(field: Field, key: CompetitorKey, code: Code) -> Working | None:
    work_out = TIEBREAKS[code.system].work_out
    return work_out(field.on(code.score), key, code) if work_out and not is_dropped(field, code) else None


@lru_cache(8 * FIELDS_KEPT)
def _values(field: Field, code: Code) -> dict[CompetitorKey, Value]:
    work_out = TIEBREAKS[code.system].work_out
    if not work_out or is_dropped(field, code):
        return dict.fromkeys(field.matches)
    field = field.on(code.score)
    return {key: work_out(field, key, code).value for key in field.matches}


class Ranking:
    """Stage 0 is the score, stage n the n-th tie-break, and the last two a play-off and lots."""

    def __init__(self, field: Field, codes: Sequence[Code]) -> None:
        self.field = field
        self.codes = codes
        self.values: list[Mapping[CompetitorKey, Value]] = []  # by tie-break
        self.encounters: list[dict[CompetitorKey, Encounter]] = []  # by tie-break
        competitors = field.competitors
        everybody = [key for key, own in competitors.items() if key in field.matches and not own.expelled]
        self.stages = [_split([everybody], field.score, lower_is_better=False)]
        for code in codes:
            self.encounters.append({})
            system = TIEBREAKS[code.system]
            self.values.append(_values(field, code) if system.work_out else self._places_by_encounter(code))
            deciding = self._where_game_points_are_level() if code.system == "BC" else self.values[-1]
            self.stages.append(_split(self.stages[-1], deciding, system.lower_is_better != code.reverse))
        for decider in (
            {key: own.playoff_place for key, own in competitors.items()},
            {key: own.lot for key, own in competitors.items()},
        ):
            # Only where all who are level took part.
            complete = {key for group in self.stages[-1] if all(decider[key] for key in group) for key in group}
            self.stages.append(
                _split(self.stages[-1], {k: decider[k] if k in complete else 0 for k in everybody}, True)
            )

    def _where_game_points_are_level(self) -> dict[CompetitorKey, Value]:
        """12.1: elsewhere the board count would favour the team that has scored less."""
        points, values = self.field.on("GP").score, dict(self.values[-1])
        for group in self.stages[-1]:
            if len({points[key] for key in group}) > 1:
                values |= dict.fromkeys(group)
        return values

    def _places_by_encounter(self, code: Code) -> dict[CompetitorKey, Value]:
        places: dict[CompetitorKey, Value] = dict.fromkeys(self.field.matches)
        for group in self.stages[-1]:
            if len(group) > 1:
                encounter = TIEBREAKS[code.system].order_group(self.field.on(code.score), group, code)
                self.encounters[-1] |= dict.fromkeys(group, encounter)
                if len(encounter.order) > 1:
                    places |= shared_places(encounter.order)
        return places

    @property
    def ranks(self) -> dict[CompetitorKey, int]:
        return shared_places(self.stages[-1])

    def separating_stage(self, one: CompetitorKey, other: CompetitorKey) -> int | None:
        """The first stage at which two players are no longer level."""
        return next((stage for stage, places in enumerate(self._places) if places[one] != places[other]), None)

    @cached_property
    def _places(self) -> list[dict[CompetitorKey, int]]:
        return list(map(shared_places, self.stages))


def shared_places(groups: Sequence[Sequence[CompetitorKey]]) -> dict[CompetitorKey, int]:
    """Those who are level share the best of their places: 1, 2, 2, 4."""
    places: dict[CompetitorKey, int] = {}
    for group in groups:
        places |= dict.fromkeys(group, len(places) + 1)
    return places


def _split(
    groups: list[list[CompetitorKey]], value: Mapping[CompetitorKey, Value], lower_is_better: bool
) -> list[list[CompetitorKey]]:
    split = []
    for group in groups:
        if len(group) == 1:
            split.append(group)
            continue
        valued = [key for key in group if value[key] is not None]
        valued.sort(key=lambda key: value[key] or 0, reverse=not lower_is_better)
        split += [list(level) for _, level in groupby(valued, key=value.__getitem__)]
        if len(valued) < len(group):
            split.append([key for key in group if value[key] is None])
    return split
