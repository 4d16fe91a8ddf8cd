"""A report's matches, board by board. The standard gives the boards only where they do not follow the rosters."""

from collections.abc import Iterator

from touchmove.core.formats.trf.lines import Block
from touchmove.core.formats.trf.team_rounds import Meeting, Meetings
from touchmove.core.language.lists import listed
from touchmove.core.language.messages import tr
from touchmove.core.model.boards import MatchBoard
from touchmove.core.model.errors import Refused
from touchmove.core.model.points import score_text
from touchmove.core.model.records import NOBODY, Game, PlayerKey, Scoring
from touchmove.core.model.results import Outcome, Result
from touchmove.core.players.rosters import LineUp, filled, rosters
from touchmove.core.scoring.team_matches import board_points, can_reach_its_score, forfeited, summed_up, turned

_NO_BLOCK = Block(0, "", " ")


def boards_needed(meetings: Meetings) -> int:
    """For a report that does not say: the longest line-up of any match or, before round 1, the shortest roster."""
    sizes = [
        max(len(meeting.line_ups.get(team, ())), len(_seated(meetings, round, team)))
        for (round, team), meeting in meetings.by_team.items()
    ]
    return max(sizes, default=0) or min(map(len, rosters(meetings.members).values()), default=1)


def _block(meetings: Meetings, round: int, key: PlayerKey) -> Block:
    blocks = meetings.rows[meetings.members[key].number or 0].blocks if key else []
    return blocks[round - 1] if round <= len(blocks) else _NO_BLOCK


def _seated(meetings: Meetings, round: int, team: PlayerKey) -> list[PlayerKey]:
    """In the order of the roster: those with an opponent, and those who faced an empty board."""
    blocks = ((key, _block(meetings, round, key)) for key in rosters(meetings.members).get(team, ()))
    return [key for key, block in blocks if block.opponent or block.code == "+"]


def _expected(meeting: Meeting, whites: LineUp, blacks: LineUp) -> LineUp:
    """The players whose forfeit loss, with no winner opposite, means that nobody came to their board."""
    if meeting.forfeit:
        return {Result.WHITE_BY_FORFEIT: whites, Result.BLACK_BY_FORFEIT: blacks}.get(meeting.forfeit, ())
    return whites + blacks if any(whites) and any(blacks) else ()


class TeamRounds:
    """As `Rounds` has them for players, by round from 0."""

    def __init__(self, meetings: Meetings, colours: str, scoring: Scoring, is_foreign: bool, notes: list[str]) -> None:
        self.meetings, self.colours, self.scoring, self.is_foreign = meetings, colours, scoring, is_foreign
        self.rows, self.paired, self.nobody = meetings.teams, meetings.paired, set[int]()
        self._assumed: list[str] = []
        length = max([self.paired, *(round for round, _ in meetings.byes)])
        self.games = [list(self._matches(round)) for round in range(1, length + 1)]
        self.byes: list[dict[PlayerKey, Outcome]] = [{} for _ in range(length)]
        for (round, team), bye in meetings.byes.items():
            self.byes[round - 1][team] = bye
        if self._assumed:
            note = tr(
                "No record 300 gives these line-ups, so their board order is assumed: {matches}.",
                matches=listed(self._assumed),
            )
            notes.append(note)

    def _matches(self, round: int) -> Iterator[Game]:
        for meeting in self.meetings.in_round(round):
            one, other = (self.meetings.names[team] for team in meeting.teams)
            which = tr("round {round}, {team} against {opponent}", round=round, team=one, opponent=other)
            with meeting.line.naming_the_line():
                try:
                    yield self._match(round, meeting, which)
                except Refused as error:
                    raise Refused(f"{which}: {error}") from None

    def _match(self, round: int, meeting: Meeting, which: str) -> Game:
        seats = self._seats(round, meeting, which)
        games = {frozenset(game.players): game for game in meeting.games}
        pairs = list(zip(*(seats[team] for team in meeting.teams)))
        if games.keys() - set(map(frozenset, pairs)):
            raise Refused(tr("the line-ups do not fit the players' games"))
        white = meeting.white or self._white_team(round, meeting, pairs)
        black = next(team for team in meeting.teams if team != white)
        boards, expected = [], _expected(meeting, seats[white], seats[black])
        for place, (first, second, colour) in enumerate(zip(seats[white], seats[black], self.colours), 1):
            due = (first, second) if colour == "W" else (second, first)
            boards.append(
                self._board(round, due, games.get(frozenset(due)), expected)._replace(board=MatchBoard.of(0, place))
            )
        match = Game(0, white, black, boards=tuple(boards))
        if meeting.forfeit:
            match = self._less_boards_nobody_won(forfeited(match, meeting.forfeit, self.colours), meeting)
        match = summed_up(match, self.colours, self.scoring)
        if meeting.forfeit and match.result != meeting.forfeit:
            raise Refused(tr("record 330 has it forfeited, which the players' results contradict"))
        return self._with_stated_score(match, meeting)

    def _seats(self, round: int, meeting: Meeting, which: str) -> dict[PlayerKey, tuple[PlayerKey, ...]]:
        """A line-up that is given leads, or else the fuller one. The other team's players sit opposite theirs."""
        count, seated = len(self.colours), {team: _seated(self.meetings, round, team) for team in meeting.teams}
        leader, follower = sorted(meeting.teams, key=lambda team: (team not in meeting.line_ups, -len(seated[team])))
        given = meeting.line_ups.get(leader, seated[leader])
        facing = dict(pair for game in meeting.games for pair in (game.players, game.players[::-1]))
        alone = iter(key for key in seated[follower] if key not in facing)
        opposite = [facing.get(key, NOBODY) if key else next(alone, NOBODY) for key in filled(given, count)]
        if follower in meeting.line_ups:
            opposite = meeting.line_ups[follower]
        elif not meeting.line_ups and (0 < len(given) < count or list(filter(None, opposite)) != seated[follower]):
            self._assumed.append(which)
        if any(given[count:]) or any(opposite[count:]):
            raise Refused(tr("there are more players than the {boards} boards of a match", boards=count))
        if {*seated[leader], *seated[follower]} - {*given, *opposite}:
            raise Refused(tr("the line-ups do not fit the players' games"))
        return {leader: filled(given, count), follower: filled(opposite, count)}

    def _white_team(self, round: int, meeting: Meeting, pairs: list[tuple[PlayerKey, ...]]) -> PlayerKey:
        """By the first board that has colours (C.04.6 1.6.1)."""
        for (first, _), due in zip(pairs, self.colours):
            if (colour := _block(self.meetings, round, first).colour.upper()) in ("W", "B"):
                return meeting.teams[0 if colour == due else 1]
        return meeting.teams[0]

    def _board(self, round: int, due: tuple[PlayerKey, PlayerKey], game: Game | None, expected: LineUp) -> Game:
        white, black = (_block(self.meetings, round, key) for key in due)
        if game and game.players != due:
            has_colours = {white.colour, black.colour} & {"w", "b"}
            return game._replace(swapped=True) if has_colours else turned(game)
        if game:
            return game
        if all(due) and white.code == black.code == "+":
            raise Refused(tr("the line-ups do not fit the players' games"))
        if "+" in (white.code, black.code):
            return Game(0, *due, Result.WHITE_BY_FORFEIT if white.code == "+" else Result.BLACK_BY_FORFEIT)
        is_missed = any(block.code == "-" and key in expected for key, block in zip(due, (white, black)))
        return Game(0, *due, Result.DOUBLE_FORFEIT if is_missed else None)

    def _less_boards_nobody_won(self, match: Game, meeting: Meeting) -> Game:
        """Where the winner of a forfeited match gave no line-up, only record 802 says how many boards it won."""
        boards = list(match.boards)
        for index, board in enumerate(boards):
            points = board_points(match._replace(boards=tuple(boards)), self.colours, self.scoring)
            is_too_much = len(meeting.points) == 2 and sum(map(sum, points)) > sum(meeting.points.values())
            if is_too_much and (board.white if board.result == Result.WHITE_BY_FORFEIT else board.black) == NOBODY:
                boards[index] = board._replace(result=Result.DOUBLE_FORFEIT)
        return match._replace(boards=tuple(boards))

    def _with_stated_score(self, match: Game, meeting: Meeting) -> Game:
        """Record 802 stands in for boards that are not known. Another program may give the score so far there."""
        if len(meeting.points) < 2:
            return match
        score = meeting.points[match.white], meeting.points[match.black]
        if match.score == score and (match.result or self.is_foreign):
            return match
        if self.is_foreign and not match.result and not any(score):
            return match
        stated = match._replace(stated=score)
        if not can_reach_its_score(stated, self.colours, self.scoring):
            raise Refused(
                tr("record 802 has the score {score}, which the boards do not add up to", score=score_text(score))
            )
        return stated
