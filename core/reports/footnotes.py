"""The mark on points that hold a penalty or bonus, and its footnotes."""

from collections.abc import Container

from touchmove.core.language.messages import trn
from touchmove.core.model.points import Points, decimal, spoken
from touchmove.core.model.records import PlayerKey, Tournament
from touchmove.core.reports.table import cell, points_cell
from touchmove.core.standings.adjustments import in_words

_MARK = "†"
_MOST_NOTES = 30


def total_cell(tournament: Tournament, key: PlayerKey, points: Points, after_round: int) -> str:
    if tournament.adjustments and any(e.player == key and e.round <= after_round for e in tournament.adjustments):
        return cell(_MARK + spoken(points), "notice", decimal(points))
    return points_cell(points)


def footnotes(tournament: Tournament, after_round: int, shown: Container[PlayerKey | None]) -> list[str]:
    entries = [entry for entry in tournament.adjustments if entry.round <= after_round and entry.player in shown]
    notes = [f"{_MARK} {in_words(tournament, entry)}." for entry in entries[:_MOST_NOTES]]
    if rest := len(entries[_MOST_NOTES:]):
        notes.append(trn("{mark} And {count} more.", "{mark} And {count} more.", rest, mark=_MARK))
    return notes
