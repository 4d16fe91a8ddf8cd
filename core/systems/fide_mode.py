"""FIDE's limits on the scoring (C.02 check-list, 70-88)."""

from touchmove.core.language.messages import tr
from touchmove.core.model.errors import Refused
from touchmove.core.model.points import HALF, POINT
from touchmove.core.model.records import Scoring, Tournament
from touchmove.core.model.results import Outcome


def scoring_fault(tournament: Tournament) -> str:
    """Empty unless the event is FIDE-rated and its scoring breaks a limit."""
    if not tournament.event.fide_rated:
        return ""
    rounds = tournament.scoring
    games = tournament.game_scoring if tournament.has_teams else rounds
    bye = rounds.worth()[Outcome.PAIRING_BYE]
    if not all(each.absence <= each.loss <= each.draw < each.win for each in (rounds, games)):
        return tr("a win must be worth more than a draw, a draw at least a loss, and a loss at least an absence")
    if 2 * games.draw > games.win + games.loss:
        return tr("two draws must not be worth more than a win and a loss")
    if bye > rounds.win:
        return tr("the bye must be worth between nothing and a win")
    if rounds[:3] == Scoring()[:3] and bye not in (0, HALF, POINT):
        return tr("the bye is worth 1, ½ or 0")
    return ""


def insist_on_fide_scoring(tournament: Tournament) -> None:
    """Such a file still opens, so that it can be mended; nothing is paired, ranked or reported from it."""
    if fault := scoring_fault(tournament):
        raise Refused(
            tr("in a FIDE-rated event {rule}; correct [scoring] in the file, or turn FIDE-rated off", rule=fault)
        )
