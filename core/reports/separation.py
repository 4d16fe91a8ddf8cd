"""In words, what ranks a player above or below another."""

from typing import NamedTuple

from touchmove.core.language.lists import place_name
from touchmove.core.language.messages import mark, tr
from touchmove.core.model.points import spoken
from touchmove.core.model.records import PlayerKey, Tournament
from touchmove.core.reports.standings import tiebreak_name, value_cell
from touchmove.core.standings.ranks import Standings
from touchmove.core.tiebreaks.ranking import Ranking, is_dropped
from touchmove.core.tiebreaks.registry import TIEBREAKS


class _Wording(NamedTuple):
    run: str
    points: str
    tiebreak: str
    encounter: str
    playoff: str
    lot: str
    rating: str


_ABOVE = _Wording(
    run=mark("Above {rival} on the run: {ours} against {theirs}."),
    points=mark("Above {rival} on points: {ours} against {theirs}."),
    tiebreak=mark("Above {rival} on {tiebreak}: {ours} against {theirs}."),
    encounter=mark("Above {rival} on {tiebreak}: {ours} among the tied against {theirs}."),
    playoff=mark("Above {rival} by the play-off, being level on every tie-break."),
    lot=mark("Above {rival} by lot, being level on every tie-break."),
    rating=mark("Above {rival} by the initial order, which goes by rating, being level on points."),
)
_BELOW = _Wording(
    run=mark("Below {rival} on the run: {ours} against {theirs}."),
    points=mark("Below {rival} on points: {ours} against {theirs}."),
    tiebreak=mark("Below {rival} on {tiebreak}: {ours} against {theirs}."),
    encounter=mark("Below {rival} on {tiebreak}: {ours} among the tied against {theirs}."),
    playoff=mark("Below {rival} by the play-off, being level on every tie-break."),
    lot=mark("Below {rival} by lot, being level on every tie-break."),
    rating=mark("Below {rival} by the initial order, which goes by rating, being level on points."),
)


def separation(tournament: Tournament, table: Standings, key: PlayerKey, other: PlayerKey) -> str:
    rival, ranking = tournament.name(other), table.ranking
    if other not in table.ranks:
        return tr("{rival} is not in the standings.", rival=rival)
    if table.ranks[key] == table.ranks[other]:
        if ranking:
            return tr("Level with {rival}: nothing in the order separates them.", rival=rival)
        return tr("Level with {rival}, at the same stage.", rival=rival)
    wording = _ABOVE if table.ranks[key] < table.ranks[other] else _BELOW
    if table.by_value:
        if table.by_value.points[key] == table.by_value.points[other]:
            return tr(wording.rating, rival=rival)
        return tr(wording.points, rival=rival, ours=spoken(table.points[key]), theirs=spoken(table.points[other]))
    if not ranking:
        return tr(wording.run, rival=rival, ours=str(table.runs[key]), theirs=str(table.runs[other]))
    stage = ranking.separating_stage(key, other)
    if not stage:
        return tr(wording.points, rival=rival, ours=spoken(table.points[key]), theirs=spoken(table.points[other]))
    if stage > len(table.codes):
        return tr(wording.playoff if stage == len(table.codes) + 1 else wording.lot, rival=rival)
    code, values = table.codes[stage - 1], ranking.values[stage - 1]
    if not TIEBREAKS[code.system].work_out:
        message = wording.encounter
        ours, theirs = (place_name(int(values[player] or 0)) for player in (key, other))
    else:
        message = wording.tiebreak
        ours, theirs = (value_cell(values[player], code.system) or tr("no value") for player in (key, other))
    verdict = tr(message, rival=rival, tiebreak=tiebreak_name(tournament, code), ours=ours, theirs=theirs)
    return f"{verdict} {_level_before(ranking, stage)}"


def _level_before(ranking: Ranking, stage: int) -> str:
    if level := [str(code) for code in ranking.codes[: stage - 1] if not is_dropped(ranking.field, code)]:
        return tr("Level on points, {tiebreaks}.", tiebreaks=", ".join(level))
    return tr("Level on points.")
