"""Direct encounter (Art. 6). It orders one tied group; it has no value to compare across groups."""

from collections.abc import Iterator, Mapping, Sequence
from fractions import Fraction
from itertools import groupby
from typing import NamedTuple

from touchmove.core.model.points import Points
from touchmove.core.model.results import FORFEITS, PLAYED
from touchmove.core.scoring.competitors import CompetitorKey
from touchmove.core.tiebreaks.code import Code
from touchmove.core.tiebreaks.field import Field


class MiniTable(NamedTuple):
    """One pass over some tied players."""

    points: dict[CompetitorKey, dict[CompetitorKey, Points | Fraction]]  # the average against each member met (6.1.2)
    order: list[list[CompetitorKey]]  # how the pass splits them
    score: str = ""  # of teams: MP or GP

    @property
    def all_met(self) -> bool:
        return all(len(met) == len(self.points) - 1 for met in self.points.values())


class BoardTable(NamedTuple):
    """One pass of a board tie-break over some tied teams."""

    system: str
    points: Mapping[CompetitorKey, list[Points]]  # on each board
    order: list[list[CompetitorKey]]


class Encounter(NamedTuple):
    order: list[list[CompetitorKey]]
    passes: list[MiniTable | BoardTable]


def direct_encounter(field: Field, group: Sequence[CompetitorKey], code: Code) -> Encounter:
    """Whoever a pass leaves level gets a pass of their own."""
    found = Encounter([], [])
    pending = [list(group)]
    while pending:
        members = pending.pop()
        if len(members) > 1:
            found.passes.append(table := _mini_table(field, members, code))
            if len(table.order) > 1:
                pending += reversed(table.order)
                continue
        found.order.append(members)
    return found


def _mini_table(field: Field, group: list[CompetitorKey], code: Code) -> MiniTable:
    counted = PLAYED | FORFEITS if code.forfeits or field.rules.is_predetermined else PLAYED  # 6.1.1, 15.2
    members = set(group)
    table = MiniTable({}, [], next((name for name, own in field.scores.items() if own is field), ""))
    for key in group:
        games: dict[CompetitorKey, list[Points]] = {}
        for outcome, points, opponent, _, _ in field.matches[key]:
            if opponent in members and outcome in counted:
                games.setdefault(opponent, []).append(points)
        table.points[key] = {other: Fraction(sum(p), len(p)) if p[1:] else p[0] for other, p in games.items()}
    score = {key: sum(met.values()) for key, met in table.points.items()}
    ranked = sorted(group, key=lambda key: -score[key])
    if table.all_met:  # 6.2
        table.order.extend(list(level) for _, level in groupby(ranked, key=score.__getitem__))
    else:
        placed = [] if field.rules.is_predetermined else list(_uncatchable(ranked, table, field.rules.win))
        table.order.extend([*([key] for key in placed), [key for key in group if key not in placed]])
    return table


def _uncatchable(ranked: list[CompetitorKey], table: MiniTable, win: Points) -> Iterator[CompetitorKey]:
    """6.3: from the top, those who stay ahead however the missing games would have gone."""
    best_case = {key: sum(met.values()) + win * (len(ranked) - 1 - len(met)) for key, met in table.points.items()}
    for place, leader in enumerate(ranked[:-1], 1):
        if sum(table.points[leader].values()) <= max(best_case[key] for key in ranked[place:]):
            return
        yield leader
