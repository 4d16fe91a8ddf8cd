"""Each player's rounds, read off the games."""

from typing import Any, NamedTuple, TypeAlias

from touchmove.core.model.memo import by_identity
from touchmove.core.model.points import Points
from touchmove.core.model.records import PlayerKey, Tournament
from touchmove.core.model.results import OUTCOMES, Outcome


class Match(NamedTuple):
    """One player's round."""

    outcome: Outcome
    points: Points
    opponent: PlayerKey = ""
    colour: str = ""  # "w" or "b"


History: TypeAlias = dict[PlayerKey, list[Match]]


def up_to_round(tournament: Tournament, number: int) -> Tournament:
    """The very same object for as long as only later rounds change, so that what is derived from it is shared."""
    return _with_rounds(*tournament._replace(rounds=()), *tournament.rounds[:number])


@by_identity
def _with_rounds(*parts: Any) -> Tournament:
    count = len(Tournament._fields)
    return Tournament._make(parts[:count])._replace(rounds=parts[count:])


def history(tournament: Tournament, rounds: int) -> History:
    """One match for every player in each of the first rounds of a Swiss or round robin."""
    worth = tournament.scoring.worth()
    unpaired = {outcome: Match(outcome, points) for outcome, points in worth.items()}
    matches = {key: [unpaired[Outcome.ZERO_BYE]] * rounds for key in tournament.players}
    for key, player in tournament.players.items():
        for number, bye in player.byes:
            if number <= rounds:
                matches[key][number - 1] = unpaired[bye]
    bye_outing = unpaired[Outcome.REST if tournament.format.all_play_all else Outcome.PAIRING_BYE]
    for index, round in enumerate(tournament.rounds[:rounds]):
        for game in round.games:
            white, black = OUTCOMES[game.result]
            matches[game.white][index] = Match(white, worth[white], game.black, "w")
            matches[game.black][index] = Match(black, worth[black], game.white, "b")
        for key in round.byes:
            matches[key][index] = bye_outing
    return matches


def running_scores(tournament: Tournament, matches: History) -> dict[PlayerKey, list[Points]]:
    """Each player's score before round 1 and after every round, the arbiter's adjustments included."""
    totals = {}
    for key, rounds in matches.items():
        score = 0
        totals[key] = [0] + [score := score + match.points for match in rounds]
    for key, number, points in tournament.adjustments:
        totals[key][number:] = [total + points for total in totals[key][number:]]
    return totals


def scores(tournament: Tournament, rounds: int) -> dict[PlayerKey, Points]:
    """Each player's points after some rounds."""
    totals = running_scores(tournament, history(tournament, rounds))
    return {key: running[-1] for key, running in totals.items()}
