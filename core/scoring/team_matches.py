"""A team match: who sits where, and the score and the result that follow from its boards."""

from functools import lru_cache, partial
from itertools import cycle, islice

from touchmove.core.model.boards import MatchBoard
from touchmove.core.model.event import Event, Playoff
from touchmove.core.model.memo import by_identity
from touchmove.core.model.points import Points
from touchmove.core.model.records import NOBODY, Game, PlayerKey, Round, Score, Scoring, Tournament
from touchmove.core.model.results import OUTCOMES, RESULT_OF, Outcome, Result, is_played, mirrored
from touchmove.core.players.rosters import LineUp, usual_line_up

_FORFEIT_BY_WHO_CAME = {
    (True, False): Result.WHITE_BY_FORFEIT,
    (False, True): Result.BLACK_BY_FORFEIT,
    (False, False): Result.DOUBLE_FORFEIT,
}


@lru_cache
def _colours(sequence: str, boards: int) -> str:
    return "".join(islice(cycle(sequence or "WB"), boards))


def board_colours(event: Event) -> str:
    """The White team's. A sequence that is too short is repeated."""
    return _colours(event.board_colours, event.boards or 0)


def turned(game: Game) -> Game:
    """With each side in the other's place, and its own outcome."""
    return game._replace(
        white=game.black,
        black=game.white,
        result=mirrored(game.result),
        for_rating=game.for_rating and mirrored(game.for_rating),
        stated=game.stated and (game.stated[1], game.stated[0]),
        boards=tuple(map(turned, game.boards)),
        score=game.score and (game.score[1], game.score[0]),
    )


def _is_reversed(board: Game, colour_due: str) -> bool:
    """The White team has Black on it."""
    return (colour_due == "B") != board.swapped


def by_team(boards: tuple[Game, ...], colours: str) -> tuple[Game, ...]:
    """With the White team's player first on every board, as `white`. Done twice, it gives the boards as they were."""
    return tuple(turned(board) if _is_reversed(board, colour) else board for board, colour in zip(boards, colours))


def teams_on(match: Game, colours: str) -> list[tuple[Game, tuple[int, int]]]:
    """Each board, with the sides of the match that its White and its Black belong to: 0 is the White team."""
    return [(board, (1, 0) if _is_reversed(board, colour) else (0, 1)) for board, colour in zip(match.boards, colours)]


def line_ups(match: Game, colours: str) -> tuple[LineUp, LineUp]:
    seats = [
        (board.black, board.white) if _is_reversed(board, colour) else (board.white, board.black)
        for board, colour in zip(match.boards, colours)
    ]
    return tuple([first for first, _ in seats]), tuple([second for _, second in seats])


def unplayed_boards(match: Game, whites: LineUp, blacks: LineUp, colours: str) -> tuple[Game, ...]:
    seats = enumerate(zip(whites, blacks), 1)
    return by_team(tuple(Game(MatchBoard.of(match.board, place), *pair) for place, pair in seats), colours)


def defaults(match: Game, colours: str) -> list[Result | None]:
    """For each board, the forfeit that an empty seat brings."""
    if all(board.white and board.black for board in match.boards):
        return [None] * len(match.boards)
    boards = zip(by_team(match.boards, colours), _seats_taken(match, colours))
    forfeits = tuple(board._replace(result=_FORFEIT_BY_WHO_CAME.get(taken)) for board, taken in boards)
    return [board.result for board in by_team(forfeits, colours)]


def _seats_taken(match: Game, colours: str) -> list[tuple[bool, bool]]:
    """By each team, on each board. A team with nobody seated has yet to give its line-up, and has no empty seat."""
    first, second = ([key != NOBODY or not any(line_up) for key in line_up] for line_up in line_ups(match, colours))
    return list(zip(first, second))


def entered(match: Game, colours: str) -> list[Game]:
    """The boards with a result that does not merely follow from an empty seat."""
    return [
        board for board, default in zip(match.boards, defaults(match, colours)) if board.result not in (None, default)
    ]


def result_count(tournament: Tournament, game: Game) -> int:
    """The results that were entered: a game's one, or those of a match's boards, or else its score."""
    if not game.boards:
        return 1 if game.result else 0
    return len(entered(game, board_colours(tournament.event))) or (1 if game.stated else 0)


def has_results(tournament: Tournament, game: Game) -> bool:
    return result_count(tournament, game) > 0


@lru_cache
def _points_by_result(scoring: Scoring) -> dict[tuple[Result | None, bool], Score]:
    """The White team's first: where it has White, and where it has Black."""
    worth = scoring.worth()
    points: dict[tuple[Result | None, bool], Score] = {}
    for result, (white, black) in OUTCOMES.items():
        points |= {(result, False): (worth[white], worth[black]), (result, True): (worth[black], worth[white])}
    return points


def board_points(match: Game, colours: str, scoring: Scoring) -> list[Score]:
    points = _points_by_result(scoring)
    return [points[board.result, _is_reversed(board, colour)] for board, colour in zip(match.boards, colours)]


def _total(points: list[Score]) -> Score:
    first, second = zip((0, 0), *points)
    return sum(first), sum(second)


def can_reach_its_score(match: Game, colours: str, scoring: Scoring) -> bool:
    """Whether the boards that are still to come can bring the stated score."""
    if not match.stated:
        return True
    waiting = [board.result in (None, Result.ADJOURNED) for board in match.boards]
    reachable = {_total([own for own, waits in zip(board_points(match, colours, scoring), waiting) if not waits])}
    steps = {points for (result, _), points in _points_by_result(scoring).items() if result}
    for _ in range(sum(waiting)):
        onward = ((ours + first, theirs + second) for ours, theirs in reachable for first, second in steps)
        reachable = {score for score in onward if score[0] <= match.stated[0] and score[1] <= match.stated[1]}
    return match.stated in reachable


def outcome_by_score(own: Points, other: Points) -> Outcome:
    """Of a match that was played. 0-0 is a loss for both."""
    return Outcome.WIN if own > other else Outcome.DRAW if own == other > 0 else Outcome.LOSS


def _result(match: Game, score: Score, scoring: Scoring) -> Result | None:
    """A match is played if one game was, or if both teams scored. Otherwise it is forfeited."""
    results = [board.result for board in match.boards]
    if not match.stated and None in results:
        return None
    if not match.stated and Result.ADJOURNED in results:
        return Result.ADJOURNED
    came = [points > len(results) * scoring.absence for points in score]
    if None in results or any(map(is_played, results)) or all(came):
        return RESULT_OF[outcome_by_score(*score), outcome_by_score(*score[::-1])]
    return _FORFEIT_BY_WHO_CAME[came[0], came[1]]


@lru_cache(maxsize=32768)
def summed_up(match: Game, colours: str, scoring: Scoring) -> Game:
    boards = tuple(
        [
            Game(MatchBoard.of(match.board, place), board.white, board.black, board.result or default, *board[4:])
            for place, (board, default) in enumerate(zip(match.boards, defaults(match, colours)), 1)
        ]
    )
    match = match._replace(boards=boards)
    score = match.stated or _total(board_points(match, colours, scoring))
    has_begun = match.stated or any(board.result for board in boards)
    return match._replace(result=_result(match, score, scoring), score=score if has_begun else None)


def boards_in(event: Event, match: Game) -> int:
    return 1 if match.playoff == Playoff.ARMAGEDDON else event.boards or 0


def lined_up(tournament: Tournament, round: int, match: Game) -> Game:
    """A match that has no boards yet gets both rosters' usual line-ups."""
    if match.boards:
        return match
    count = boards_in(tournament.event, match)
    whites, blacks = (usual_line_up(tournament, team, round, count) for team in match.players)
    return match._replace(boards=unplayed_boards(match, whites, blacks, board_colours(tournament.event)))


@partial(by_identity, calls=64)
def _round_summed_up(round: Round, colours: str, scoring: Scoring) -> Round:
    matches = tuple(summed_up(match, colours, scoring) for match in round.games)
    return round if matches == round.games else round._replace(games=matches)


def with_matches_summed_up(tournament: Tournament) -> Tournament:
    """Every match with its boards, score and result. The very same object if all is up to date."""
    if not tournament.has_teams:
        return tournament
    colours = board_colours(tournament.event)
    for number, old in enumerate(tournament.rounds, 1):
        round = old
        if not all(match.boards for match in old.games):
            round = old._replace(games=tuple(lined_up(tournament, number, match) for match in old.games))
        if (round := _round_summed_up(round, colours, tournament.game_scoring)) is not old:
            tournament = tournament.with_round(number, round)
    return tournament


def with_line_up(match: Game, team: PlayerKey, line_up: LineUp, colours: str) -> Game:
    """A result stays with its board, unless a seat there becomes or stops being empty."""
    kept = {board.board for board in entered(match, colours)}
    seated = [
        board._replace(white=key) if team == match.white else board._replace(black=key)
        for board, key in zip(by_team(match.boards, colours), line_up)
    ]
    new = match._replace(boards=by_team(tuple(seated), colours))
    boards = (
        board if board.board in kept and (default is None or board in match.boards) else without_result(board)
        for board, default in zip(new.boards, defaults(new, colours))
    )
    return new._replace(boards=tuple(boards))


def without_result(game: Game) -> Game:
    boards = tuple(map(without_result, game.boards))
    return game._replace(result=None, unrated=False, for_rating=None, stated=None, boards=boards, score=None)


def forfeited(match: Game, forfeit: Result, colours: str) -> Game:
    """On every board that has no result of its own yet. Nobody wins a board on which they have no player."""
    kept = {board.board for board in entered(match, colours) if board.result != Result.ADJOURNED}
    first_came, second_came = (outcome == Outcome.FORFEIT_WIN for outcome in OUTCOMES[forfeit])
    boards = tuple(
        board
        if board.board in kept
        else board._replace(result=_FORFEIT_BY_WHO_CAME[first and first_came, second and second_came])
        for board, (first, second) in zip(by_team(match.boards, colours), _seats_taken(match, colours))
    )
    return match._replace(stated=None, boards=by_team(boards, colours))
