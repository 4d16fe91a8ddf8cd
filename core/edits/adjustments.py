"""Penalties and bonuses: points that the arbiter takes away or adds (Laws 12.9)."""

from touchmove.core.edits.change import Change
from touchmove.core.edits.possible import insist, why_not
from touchmove.core.edits.summary import bilingual
from touchmove.core.language.lists import listed
from touchmove.core.language.messages import tr
from touchmove.core.model.errors import Refused
from touchmove.core.model.points import POINT, Points, hundredths, spoken
from touchmove.core.model.records import Adjustment, PlayerKey, Tournament
from touchmove.core.model.typed import tidy
from touchmove.core.standings.adjustments import in_words
from touchmove.core.systems.registry import system_of
from touchmove.core.systems.system import Action

_MOST = 100 * POINT
_LONGEST_REASON = 200


def read_size(text: str) -> Points:
    """Without a sign, since the words penalty and bonus give it."""
    if not 0 < (points := hundredths(text)) <= _MOST:
        raise Refused(tr("give the points without a sign, above 0 and up to {most}", most=spoken(_MOST)))
    return points


def adjust(tournament: Tournament, key: PlayerKey, points: Points, reason: str, round: int | None = None) -> Change:
    """It counts from the end of its round, by default the one in play."""
    insist(why_not(tournament, Action.ADJUST_POINTS))
    if key in tournament.members:
        raise Refused(tr("only a whole team can have a penalty or bonus"))
    system = system_of(tournament)
    latest = max(1, system.round_in_play)
    round = latest if round is None else round
    if not 1 <= round <= latest:
        raise Refused(tr("round {round} has not begun; the latest is round {latest}", round=round, latest=latest))
    if len(reason := tidy(reason)) > _LONGEST_REASON:
        raise Refused(tr("the reason is longer than {most} characters", most=_LONGEST_REASON))
    entry = Adjustment(key, round, points, reason=reason)
    changed = tournament._replace(adjustments=(*tournament.adjustments, entry))
    summary = bilingual(lambda: in_words(tournament, entry))
    return Change(changed, summary, _question(tournament, summary, round), logged=True)


def cancel(tournament: Tournament, key: PlayerKey, are_bonuses: bool, round: int | None = None) -> Change:
    own = [each for each in tournament.adjustments if each.player == key and round in (None, each.round)]
    if not (cancelled := [each for each in own if (each.points > 0) == are_bonuses]):
        problem = tr("there is no such bonus") if are_bonuses else tr("there is no such penalty")
        raise Refused(f"{tournament.name(key)}: {problem}")
    changed = tournament._replace(adjustments=tuple(each for each in tournament.adjustments if each not in cancelled))
    summary = bilingual(
        lambda: tr("Cancelled: {changes}", changes=listed(in_words(tournament, each) for each in cancelled))
    )
    return Change(changed, summary, _question(tournament, summary, min(each.round for each in cancelled)), logged=True)


def _question(tournament: Tournament, summary: str, round: int) -> str:
    if round >= tournament.current or not system_of(tournament).pairs_by_score:
        return ""
    return tr("{change}.\nThe rounds paired since stay as they are. Change the points?", change=summary)
