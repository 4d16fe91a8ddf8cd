"""Penalties and bonuses in words."""

from touchmove.core.language.messages import tr
from touchmove.core.model.points import spoken
from touchmove.core.model.records import Adjustment, Tournament


def in_words(tournament: Tournament, entry: Adjustment) -> str:
    points = entry.points or entry.secondary_points
    values = {"player": tournament.name(entry.player), "points": spoken(abs(points)), "round": entry.round}
    if entry.reason and points < 0:
        return tr("{player}: penalty of {points} in round {round} ({own_words})", own_words=entry.reason, **values)
    if entry.reason:
        return tr("{player}: bonus of {points} in round {round} ({own_words})", own_words=entry.reason, **values)
    if points < 0:
        return tr("{player}: penalty of {points} in round {round}", **values)
    return tr("{player}: bonus of {points} in round {round}", **values)
