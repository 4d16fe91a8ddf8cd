"""What players report of their own games. A report is a claim, and never takes the place of a result."""

from collections.abc import Mapping
from typing import TypeAlias, cast

from touchmove.core.edits.change import Change
from touchmove.core.edits.results import game_as_seen, record
from touchmove.core.language.lists import listed
from touchmove.core.language.messages import tr
from touchmove.core.model.errors import Refused
from touchmove.core.model.event import ReportsCount
from touchmove.core.model.records import Game, PlayerKey, Tournament
from touchmove.core.model.results import RESULT_OF, SHOWN, Outcome, Result, opposite
from touchmove.core.scoring.matches import seats_by_player
from touchmove.core.systems.registry import system_of

Claims: TypeAlias = Mapping[str, Mapping[PlayerKey, Result]]
"""By the name of a game, what each of its players says."""
Waiting: TypeAlias = dict[tuple[int, int], Mapping[PlayerKey, Result]]
"""The same by round and board, of the games that are still open."""


class NotOpen(Refused):
    """For the player to read."""


def game_name(round: int, game: Game) -> str:
    """It no longer fits once the board has other players, or the round is another."""
    return f"{round} {game.board} {game.white} {game.black}"


def own_games(tournament: Tournament, key: PlayerKey) -> dict[str, Game]:
    """Of the round in play, by name."""
    system = system_of(tournament)
    round, seats = system.round_in_play, seats_by_player(tournament)[tournament.player(key).team or key]
    boards = (board for number, game in seats if game and number == round for board in game.boards or (game,))
    return (
        {}
        if system.is_typed
        else {game_name(round, board): board for board in boards if key in board.players and all(board.players)}
    )


def claimed_result(tournament: Tournament, key: PlayerKey, name: str, outcome: Outcome) -> Result:
    game = own_games(tournament, key).get(name) if key in tournament.people else None
    if game is None:
        raise NotOpen(tr("That is not your game of this round. Look again."))
    if game.result:
        raise NotOpen(tr("That game has its result. If it is wrong, tell the arbiter."))
    outcomes = outcome, opposite(outcome)
    return cast(Result, RESULT_OF[outcomes if key == game.white else outcomes[::-1]])


def waiting(tournament: Tournament, claims: Claims) -> Waiting:
    claimed = {name.partition(" ")[0] for name in claims}
    rounds = [(number, round) for number, round in enumerate(tournament.rounds, 1) if str(number) in claimed]
    names = {game_name(n, game): (n, game.board) for n, round in rounds for game in round.boards if game.result is None}
    return {place: claims[name] for name, place in names.items() if claims.get(name)}


def still_open(tournament: Tournament, claims: Claims) -> Claims:
    return {
        game_name(round, tournament.game(round, board)): said
        for (round, board), said in waiting(tournament, claims).items()
    }


def undisputed(said: Mapping[PlayerKey, Result]) -> Result | None:
    result, *others = set(said.values())
    return None if others else result


def counts_by_itself(tournament: Tournament, said: Mapping[PlayerKey, Result]) -> bool:
    return tournament.event.reports_count == ReportsCount.AGREED and len(said) == 2 and undisputed(said) is not None


def in_words(tournament: Tournament, said: Mapping[PlayerKey, Result]) -> str:
    return listed(
        tr("{player} reports {result}", player=tournament.name(key), result=SHOWN[result])
        for key, result in said.items()
    )


def accept(tournament: Tournament, round: int, seen: Game, said: Mapping[PlayerKey, Result]) -> Change:
    if (result := undisputed(said)) is None:
        raise Refused(tr("{claims}. Ask them, and enter the result", claims=in_words(tournament, said)))
    if game_as_seen(tournament, round, seen.board, seen).result not in (None, result):
        raise Refused(tr("board {board} has another result by now, which stays", board=seen.board))
    return record(tournament, round, seen.board, result, seen=seen)
