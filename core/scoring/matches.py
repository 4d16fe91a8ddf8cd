"""Each competitor's rounds. A round is a match of one or more games, or a round without an opponent."""

from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple, TypeAlias

from touchmove.core.language.messages import tr
from touchmove.core.model.errors import Refused
from touchmove.core.model.event import TeamScore
from touchmove.core.model.memo import by_identity
from touchmove.core.model.points import Points
from touchmove.core.model.records import Adjustment, Game, Tournament
from touchmove.core.model.results import FORFEITS, OUTCOMES, Outcome, is_played
from touchmove.core.scoring.competitors import CompetitorKey
from touchmove.core.scoring.team_scores import points_of, round_scoring


class OwnGame(NamedTuple):
    outcome: Outcome
    colour: str  # "w" or "b"; empty if it is not known


class Match(NamedTuple):
    """One competitor's side of a round."""

    outcome: Outcome
    points: Points
    opponent: CompetitorKey = ""
    colour: str = ""  # in the first game
    games: tuple[OwnGame, ...] = ()


History: TypeAlias = dict[CompetitorKey, list[Match]]

_ONE_GAME = {result: ((OwnGame(white, "w"),), (OwnGame(black, "b"),)) for result, (white, black) in OUTCOMES.items()}


def history(
    tournament: Tournament, rounds: int, odd_one_out: Outcome = Outcome.PAIRING_BYE, by: TeamScore | None = None
) -> History:
    """One match for every player or team in each of the first rounds. A play-off is no part of it.

    Teams get the points of their primary score, unless `by` names the other. Their match counts as one game (C.07 13).
    """
    by, has_teams = by or tournament.event.primary_score, tournament.has_teams
    worth = tournament.scoring.worth()
    unpaired = {outcome: Match(outcome, points) for outcome, points in round_scoring(tournament, by).worth().items()}
    matches = {key: [unpaired[Outcome.ZERO_BYE]] * rounds for key in tournament.players}
    for key, player in tournament.players.items():
        for number, bye in player.byes:
            if number <= rounds:
                matches[key][number - 1] = unpaired[bye]
    for index, round in enumerate(tournament.rounds[:rounds]):
        for game in round.games:
            if game.playoff:
                continue
            (white, black), (as_white, as_black) = OUTCOMES[game.result], _ONE_GAME[game.result]
            ours, theirs = points_of(tournament, game, by) if has_teams else (worth[white], worth[black])
            one = Match(white, ours, game.black, "w", as_white)
            other = Match(black, theirs, game.white, "b", as_black)
            if game.uncoloured:
                one, other = (side._replace(colour="", games=(OwnGame(side.outcome, ""),)) for side in (one, other))
            whites, blacks = matches[game.white], matches[game.black]
            if whites[index].opponent:
                one, other = joined([whites[index], one], [blacks[index], other])
            whites[index], blacks[index] = one, other
        for key in round.byes:
            matches[key][index] = unpaired[odd_one_out]
    return matches


def joined(ours: Sequence[Match], theirs: Sequence[Match]) -> tuple[Match, Match]:
    """Several meetings of two competitors in one round as one match, which the higher total wins."""

    def side(own: Sequence[Match], other: Sequence[Match]) -> Match:
        games = tuple(game for part in own for game in part.games)
        points, against = (sum(part.points for part in parts) for parts in (own, other))
        return Match(_outcome_of(games, points - against), points, own[0].opponent, own[0].colour, games)

    return side(ours, theirs), side(theirs, ours)


def _outcome_of(games: Sequence[OwnGame], lead: Points) -> Outcome:
    """A match is forfeited only if none of its games was played."""
    outcomes = {game.outcome for game in games}
    for unfinished in Outcome.OPEN, Outcome.ADJOURNED:
        if unfinished in outcomes:
            return unfinished
    if outcomes <= FORFEITS and (lead or Outcome.FORFEIT_WIN not in outcomes):
        return Outcome.FORFEIT_WIN if lead > 0 else Outcome.FORFEIT_LOSS
    if lead:
        return Outcome.WIN if lead > 0 else Outcome.LOSS
    return Outcome.DRAW


@by_identity
def seats_by_player(tournament: Tournament) -> dict[CompetitorKey, list[tuple[int, Game | None]]]:
    """Each one's games with their rounds, play-offs too. None is being the odd one out."""
    seats: dict[CompetitorKey, list[tuple[int, Game | None]]] = {key: [] for key in tournament.players}
    for number, round in enumerate(tournament.rounds, 1):
        for game in round.games:
            seats[game.white].append((number, game))
            seats[game.black].append((number, game))
        for key in round.byes:
            seats[key].append((number, None))
    return seats


def has_unknown_colours(tournament: Tournament) -> bool:
    return any(game.uncoloured and is_played(game.result) for round in tournament.rounds for game in round.games)


def insist_on_colours(tournament: Tournament) -> None:
    if has_unknown_colours(tournament):
        raise Refused(tr("this export must say who had White, and the crosstable does not"))


def running_scores(matches: History, adjustments: Iterable[Adjustment] = ()) -> dict[CompetitorKey, list[Points]]:
    """Each competitor's score before round 1 and after every round, the arbiter's adjustments included."""
    totals = {}
    for key, rounds in matches.items():
        score = 0
        totals[key] = [0] + [score := score + match.points for match in rounds]
    for key, number, points, *_ in adjustments:
        if key in totals:
            totals[key][number:] = [total + points for total in totals[key][number:]]
    return totals


def up_to_round(tournament: Tournament, number: int) -> Tournament:
    """The very same object for as long as only later rounds change, so that what is derived from it is shared."""
    return _with_rounds(*tournament._replace(rounds=()), *tournament.rounds[:number])


@by_identity
def _with_rounds(*parts: Any) -> Tournament:
    count = len(Tournament._fields)
    return Tournament._make(parts[:count])._replace(rounds=parts[count:])
