"""The mark on points that hold a penalty or bonus, and its footnotes."""

from collections import Counter
from collections.abc import Container, Iterable

from touchmove.core.language.messages import trn
from touchmove.core.model.points import Points, decimal, spoken
from touchmove.core.model.records import PlayerKey, Tournament
from touchmove.core.reports.table import Sheet, cell, points_cell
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


def with_adjustments(tournament: Tournament, sheet: Sheet, keys: Iterable[PlayerKey], after_round: int) -> Sheet:
    """CSV has no footnotes. It gets a last column, with what each one's points hold of penalties and bonuses."""
    sums: Counter[PlayerKey] = Counter()
    for entry in tournament.adjustments:
        sums[entry.player] += entry.points if entry.round <= after_round else 0
    rows = [[*cells, points_cell(sums[key]) if sums[key] else ""] for key, cells in zip(keys, sheet.rows)]
    return Sheet([*sheet.headings, "Adjustment"], rows) if any(sums.values()) else sheet  # not translated: CSV
