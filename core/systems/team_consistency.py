"""Contradictions that only a team event can have."""

from collections.abc import Iterator

from touchmove.core.language.messages import tr
from touchmove.core.model.errors import Problem
from touchmove.core.model.points import score_text
from touchmove.core.model.records import MOST_PLAYERS, Game, PlayerKey, Tournament
from touchmove.core.model.results import Result
from touchmove.core.scoring.team_matches import board_colours, boards_in, can_reach_its_score, defaults, line_ups


def contradictions_in_teams(tournament: Tournament) -> Iterator[Problem]:
    if len(tournament.members) > MOST_PLAYERS:
        yield Problem(("players",), tr("there are more players than the limit of {limit}", limit=MOST_PLAYERS))
    for key, member in tournament.members.items():
        if key in tournament.players:
            yield Problem(("players", key), tr("{player} is the key of a team too", player=key))
        if member.team not in tournament.players:
            yield Problem(
                ("players", key, "team"), tr("{player}: there is no team '{team}'", player=key, team=member.team)
            )
        if member.byes or member.expelled:
            yield Problem(("players", key), tr("{player}: only a whole team has byes or is expelled", player=key))
    for number, round in enumerate(tournament.rounds, 1):
        for match in round.games:
            for board, problem in _in_match(tournament, match):
                if board == match.board:
                    what = tr("round {round}, match {match}: {problem}", round=number, match=board, problem=problem)
                else:
                    what = tr("round {round}, board {board}: {problem}", round=number, board=board, problem=problem)
                yield Problem(("rounds", number - 1, "matches" if board == match.board else "games", board), what)


def _in_match(tournament: Tournament, match: Game) -> Iterator[tuple[int, str]]:
    colours, boards = board_colours(tournament.event), boards_in(tournament.event, match)
    if len(match.boards) != boards:
        yield match.board, tr("it has {given} games in place of {boards}", given=len(match.boards), boards=boards)
        return
    for team, line_up in zip(match.players, line_ups(match, colours)):
        for index, (board, key) in enumerate(zip(match.boards, line_up)):
            if key and (problem := _why_not_seated(tournament, team, key, line_up[:index])):
                yield board.board, problem
    for board, default in zip(match.boards, defaults(match, colours)):
        if default and board.result not in (None, default, Result.DOUBLE_FORFEIT):
            yield board.board, tr("a seat is empty, so the result cannot be {result}", result=board.result)
    if match.stated and not can_reach_its_score(match, colours, tournament.game_scoring):
        yield match.board, tr("its boards cannot add up to the score {score}", score=score_text(match.stated))


def _why_not_seated(tournament: Tournament, team: PlayerKey, key: PlayerKey, above: tuple[PlayerKey, ...]) -> str:
    if key not in tournament.members:
        return tr("there is no player '{player}'", player=key)
    if tournament.members[key].team != team:
        return tr("this seat belongs to {team}, and {player} is not in that team", team=team, player=key)
    return tr("{player} sits on two boards", player=key) if key in above else ""
