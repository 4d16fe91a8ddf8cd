"""Penalties and bonuses in words."""

from touchmove.core.language.messages import tr
from touchmove.core.model.points import spoken
from touchmove.core.model.records import Adjustment, Tournament


def in_words(tournament: Tournament, entry: Adjustment) -> str:
    points = entry.points or entry.secondary_points
    values = {"player": tournament.name(entry.player), "points": spoken(abs(points)), "round": entry.round}
    if points < 0:
        text = tr("{player}: penalty of {points} in round {round}", **values)
    else:
        text = tr("{player}: bonus of {points} in round {round}", **values)
    return f"{text} ({entry.reason})" if entry.reason else text
