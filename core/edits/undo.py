"""Taking back one's own step, and keeping what others have done since."""

from typing import NamedTuple

from touchmove.core.model.errors import Refused
from touchmove.core.model.records import Tournament


class Step(NamedTuple):
    before: Tournament
    after: Tournament
    summary: str
    logged: bool = False
    why_no_undo: str = ""


def taken_back(now: Tournament, step: Step) -> tuple[Tournament, bool]:
    """The tournament without the step, and whether taking it back is to be logged.

    A line leaves the log only if nothing has happened since, and never in a FIDE-rated event.
    """
    if now == step.after and not (now.event.fide_rated or step.before.event.fide_rated):
        return step.before, False
    from touchmove.core.edits.merge import merge  # a command, which has no undo, does without

    back = merge(step.after._replace(log=now.log), now, step.before._replace(log=now.log))
    if obstacles := [*map(str, back.clashes), *back.paired_without]:
        raise Refused(obstacles[0])
    return back.tournament, step.logged
