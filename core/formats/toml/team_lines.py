"""A round of team matches as the file has it: a line for each match, and a line for each of their boards."""

from collections.abc import Iterable
from typing import NamedTuple

from touchmove.core.model.boards import MatchBoard
from touchmove.core.model.event import Playoff
from touchmove.core.model.records import NOBODY, Game, PlayerKey, Score
from touchmove.core.model.results import Result


class MatchLine(NamedTuple):
    match: int
    white: PlayerKey
    black: PlayerKey
    score: Score | None = None
    swapped: bool = False
    playoff: Playoff | None = None


class BoardLine(NamedTuple):
    board: MatchBoard
    white: PlayerKey = NOBODY
    black: PlayerKey = NOBODY
    result: Result | None = None
    unrated: bool = False
    swapped: bool = False
    for_rating: Result | None = None


def match_lines(matches: Iterable[Game]) -> list[MatchLine]:
    return [MatchLine(each.board, *each.players, each.stated, each.swapped, each.playoff) for each in matches]


def board_lines(matches: Iterable[Game]) -> list[BoardLine]:
    return [
        BoardLine._make(getattr(game, name) for name in BoardLine._fields) for each in matches for game in each.boards
    ]


def match_of(line: MatchLine, boards: Iterable[BoardLine]) -> Game:
    games = tuple(Game(**board._asdict()) for board in boards)
    return Game(
        line.match, line.white, line.black, swapped=line.swapped, playoff=line.playoff, stated=line.score, boards=games
    )
