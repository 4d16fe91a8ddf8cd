"""Why a change is not possible now; empty if it is. Screens ask before offering a key, and edits before acting."""

from touchmove.core.language.messages import tr
from touchmove.core.model.errors import Refused
from touchmove.core.model.records import Tournament
from touchmove.core.systems.registry import system_of
from touchmove.core.systems.system import Action


def insist(objection: str) -> None:
    if objection:
        raise Refused(objection)


def why_not(tournament: Tournament, action: Action) -> str:
    return system_of(tournament).why_not(action)


def why_no_round(tournament: Tournament) -> str:
    return "" if tournament.rounds else tr("no round has been paired yet")


def why_no_check_in(tournament: Tournament) -> str:
    return why_not(tournament, Action.CHECK_IN) if tournament.event.check_in else tr("check-in is off")


def why_no_missed_rounds(tournament: Tournament) -> str:
    """To be scored for a late entry."""
    is_late = tournament.rounds and system_of(tournament).allows(Action.SCORE_MISSED_ROUNDS)
    return "" if is_late else tr("no round has been missed")


def why_no_change_by_hand(tournament: Tournament, round: int) -> str:
    if objection := why_no_round(tournament) or why_not(tournament, Action.PAIR_BY_HAND):
        return objection
    return "" if round == tournament.current else tr("a past round is never paired again (C.04.2 4.3)")


def why_no_explanation(tournament: Tournament) -> str:
    """Of a single pairing. One that the draw has fixed has no reasons of its own."""
    return why_no_round(tournament) or why_not(tournament, Action.PAIR_BY_HAND)


def why_no_tie_to_settle(tournament: Tournament) -> str:
    if tournament.rounds and not system_of(tournament).eliminates:
        return ""
    return tr("lots settle ties in the standings of a Swiss or round robin under way")
