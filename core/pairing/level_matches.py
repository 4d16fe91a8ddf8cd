"""Which team has won a knockout tie: by match points, then game points, then the board tie-breaks (C.07 Art. 12)."""

from collections.abc import Sequence

from touchmove.core.model.event import TeamScore
from touchmove.core.model.points import Points
from touchmove.core.model.records import Game, PlayerKey, Tournament
from touchmove.core.scoring.team_matches import board_colours, board_points
from touchmove.core.scoring.team_scores import points_of
from touchmove.core.tiebreaks.boards import BOARD_MERITS, KNOCKOUT_ORDER


def lead_between_teams(tournament: Tournament, legs: Sequence[Game], team: PlayerKey) -> int | None:
    """Above 0 if the team has won, and 0 if it is still level. None while that hangs on boards not yet entered."""
    return decision(tournament, legs, team)[0]


def decision(tournament: Tournament, legs: Sequence[Game], team: PlayerKey) -> tuple[int | None, str]:
    """The lead, and the code of the board tie-break that gives it, if one does."""

    def own_first(leg: Game, points: tuple[Points, Points]) -> tuple[Points, Points]:
        return points if leg.white == team else (points[1], points[0])

    for score in TeamScore:
        each = [own_first(leg, points_of(tournament, leg, score)) for leg in legs]
        if lead := sum(ours - theirs for ours, theirs in each):
            return lead, ""
    event = tournament.event
    order = KNOCKOUT_ORDER.split() if event.tiebreaks is None else event.tiebreaks
    if order and any(board.result is None for leg in legs for board in leg.boards):
        return None, ""
    by_leg = [
        [own_first(leg, points) for points in board_points(leg, board_colours(event), tournament.game_scoring)]
        for leg in legs
    ]
    ours, theirs = ([sum(points[side] for points in board) for board in zip(*by_leg)] for side in (0, 1))
    for code in order:
        if (own := BOARD_MERITS[code](ours)) != (other := BOARD_MERITS[code](theirs)):
            return 1 if own > other else -1, code
    return 0, ""
