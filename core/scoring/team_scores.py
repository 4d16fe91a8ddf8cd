"""Match points and game points (C.04.6 1.2, 1.4), and the members as players of an event of their own."""

from touchmove.core.model.event import Event, TeamScore
from touchmove.core.model.memo import by_identity
from touchmove.core.model.points import Points
from touchmove.core.model.records import Adjustment, Game, PlayerKey, Round, Scoring, Tournament
from touchmove.core.model.results import OUTCOMES, Outcome, Result, is_forfeit
from touchmove.core.scoring.team_matches import outcome_by_score


def secondary_score(tournament: Tournament) -> TeamScore:
    return next(score for score in TeamScore if score != tournament.event.primary_score)


def round_scoring(tournament: Tournament, by: TeamScore | None = None) -> Scoring:
    """What a whole round is worth: to a player, or to a team in one of its scores, by default the primary one."""
    boards, games = tournament.event.boards, tournament.game_scoring
    if (count := tournament.event.games_a_round) > 1:
        win, draw, loss, bye, absence = tournament.scoring
        return Scoring(count * win, count * draw, count * loss, bye and count * bye, count * absence)
    if not boards or (by or tournament.event.primary_score) == TeamScore.MATCH_POINTS:
        return tournament.scoring
    bye = boards * games.draw if games.bye is None else games.bye
    return Scoring(boards * games.win, boards * games.draw, boards * games.loss, bye)


def match_points(match: Game, scoring: Scoring) -> tuple[Points, Points]:
    """An adjourned game counts as a draw until it is finished (C.04.2 3.1), and the match as it then stands."""
    first, second = OUTCOMES[match.result]
    if match.result == Result.ADJOURNED and match.score:
        first, second = outcome_by_score(*match.score), outcome_by_score(*match.score[::-1])
    worth = scoring.worth()
    return worth[first], worth[second]


def points_of(tournament: Tournament, match: Game, by: TeamScore) -> tuple[Points, Points]:
    """A match counts once it is over."""
    if by == TeamScore.MATCH_POINTS:
        return match_points(match, tournament.scoring)
    return match.score if match.result and match.score else (0, 0)


def adjustments_to(tournament: Tournament, by: TeamScore) -> list[Adjustment]:
    if by == tournament.event.primary_score:
        return list(tournament.adjustments)
    return [entry._replace(points=entry.secondary_points) for entry in tournament.adjustments]


@by_identity
def individuals(tournament: Tournament) -> Tournament:
    """For ratings and FIDE's report. A forfeit with nobody on the other side is kept like a bye of that outcome."""
    if not tournament.has_teams:
        return tournament
    alone: dict[PlayerKey, list[tuple[int, Outcome]]] = {}
    rounds = []
    for number, round in enumerate(tournament.rounds, 1):
        games = []
        for match in round.games:
            for board in match.boards:
                if board.white and board.black:
                    games.append(board._replace(playoff=match.playoff))
                elif is_forfeit(board.result) and not match.playoff:
                    for key, outcome in zip(board.players, OUTCOMES[board.result]):
                        alone.setdefault(key, []).append((number, outcome))
        rounds.append(Round(tuple(games), opened=round.opened))
    players = {
        key: member._replace(team="", byes=tuple(alone.get(key, ()))) for key, member in tournament.members.items()
    }
    event = tournament.event._replace(boards=None, format=Event().format, tiebreaks=())
    return Tournament(event, tournament.game_scoring._replace(bye=None), players, tuple(rounds))
