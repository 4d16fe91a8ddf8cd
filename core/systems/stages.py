"""A knockout's stages by name, and how far a competitor has come in them."""

from enum import Enum, auto
from typing import NamedTuple

from touchmove.core.language.messages import mark, tr

_LAST_STAGES = mark("final"), mark("semi-finals"), mark("quarter-finals"), mark("round of 16")


def stage_name(stage: int, stages: int) -> str:
    left = stages - stage
    return tr(_LAST_STAGES[left]) if left < len(_LAST_STAGES) else tr("round of {players}", players=2 << left)


class Fate(Enum):
    OUT = auto()
    STILL_IN = auto()
    FOURTH = auto()
    THIRD = auto()
    FINALIST = auto()
    CHAMPION = auto()


_PLACES = {
    Fate.FOURTH: mark("fourth"),
    Fate.THIRD: mark("third"),
    Fate.FINALIST: mark("finalist"),
    Fate.CHAMPION: mark("champion"),
}
_WITHIN_A_STAGE = {Fate.THIRD: 1, Fate.CHAMPION: 1, Fate.STILL_IN: 2}


class Run(NamedTuple):
    stage: int
    stages: int
    fate: Fate

    @property
    def merit(self) -> tuple[int, int, bool]:
        """Higher is better. Whoever lost a semi-final and played no further ranks above the one who came fourth."""
        return self.stage, _WITHIN_A_STAGE.get(self.fate, 0), self.fate != Fate.FOURTH

    def __str__(self) -> str:
        name = stage_name(self.stage, self.stages)
        if self.fate == Fate.STILL_IN:
            return tr("in the {stage}", stage=name)
        return name if self.fate == Fate.OUT else tr(_PLACES[self.fate])
