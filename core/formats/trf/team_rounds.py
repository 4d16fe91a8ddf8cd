"""Which teams met in each round. The players' games and five records may each say so, and must agree."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from touchmove.core.formats.trf.conditions import booked_byes
from touchmove.core.formats.trf.games import Rounds
from touchmove.core.formats.trf.lines import ROUND, Line, Records
from touchmove.core.formats.trf.players import Row, key_of
from touchmove.core.formats.trf.team_records import TEAM_NUMBER, team_key
from touchmove.core.language.messages import tr
from touchmove.core.model.errors import Refused
from touchmove.core.model.points import Points
from touchmove.core.model.records import NOBODY, Game, Player, PlayerKey
from touchmove.core.model.results import Outcome, Result

FORFEIT_CODES = {"+-": Result.WHITE_BY_FORFEIT, "-+": Result.BLACK_BY_FORFEIT, "--": Result.DOUBLE_FORFEIT}
BYE_CODES = {"PAB": Outcome.PAIRING_BYE, "FPB": Outcome.FULL_BYE, "HPB": Outcome.HALF_BYE, "ZPB": Outcome.ZERO_BYE}
_MOST_ROUNDS = 400


@dataclass
class Meeting:
    """All that the report says of one match."""

    teams: tuple[PlayerKey, PlayerKey]
    line: Line  # the one that says most of it
    white: PlayerKey = ""
    games: list[Game] = field(default_factory=list)
    forfeit: Result | None = None
    line_ups: dict[PlayerKey, list[PlayerKey]] = field(default_factory=dict)
    points: dict[PlayerKey, Points] = field(default_factory=dict)


class Meetings:
    def __init__(
        self, records: Records, teams: dict[int, Row], members: Mapping[PlayerKey, Player], rows: dict[int, Row]
    ) -> None:
        self.teams, self.members, self.rows = teams, members, rows
        self.names = {row.key: row.player.name for row in teams.values()}
        self.by_team: dict[tuple[int, PlayerKey], Meeting] = {}  # with the round
        self.byes: dict[tuple[int, PlayerKey], Outcome] = {}
        if rows:
            self._read_games(Rounds(rows, [], may_have_dummy=False))
        for code, read in ("330", self._read_forfeit), ("300", self._read_line_up), ("802", self._read_summary):
            for line in records[code]:
                with line.naming_the_line():
                    read(line)
        self._read_byes(records)

    def in_round(self, round: int) -> list[Meeting]:
        own = (self.by_team.get((round, team)) for team in self.names)
        return list({id(meeting): meeting for meeting in own if meeting}.values())

    def _meeting(self, round: int, one: PlayerKey, other: PlayerKey, line: Line) -> Meeting:
        if one == other:
            raise Refused(tr("round {round}: {team} would play itself", round=round, team=self.names[one]))
        for team, opponent in (one, other), (other, one):
            if (known := self.by_team.get((round, team))) and opponent not in known.teams:
                raise Refused(
                    tr(
                        "round {round}: {team} meets {opponent} here, but another team on line {line}",
                        round=round,
                        team=self.names[team],
                        opponent=self.names[opponent],
                        line=known.line.number,
                    )
                )
        meeting = self.by_team.setdefault((round, one), Meeting((one, other), line))
        return self.by_team.setdefault((round, other), meeting)

    def _give_white(self, round: int, meeting: Meeting, team: PlayerKey) -> None:
        if meeting.white not in ("", team):
            raise Refused(
                tr("round {round}: another record gives White to {team}", round=round, team=self.names[meeting.white])
            )
        meeting.white = team

    def _read_games(self, rounds: Rounds) -> None:
        by_key = {row.key: row for row in self.rows.values()}
        for round, games in enumerate(rounds.games, 1):
            for game in games:
                with (line := by_key[game.white].line).naming_the_line():
                    if stray := [by_key[key].player.name for key in game.players if key not in self.members]:
                        raise Refused(
                            tr("round {round}: {player} plays, but is in no team", round=round, player=stray[0])
                        )
                    white, black = (self.members[key].team for key in game.players)
                    self._meeting(round, white, black, line).games.append(game)

    def _team(self, line: Line, first: int) -> PlayerKey:
        return team_key(self.teams, line.whole(first, first + 2, TEAM_NUMBER))

    def _read_forfeit(self, line: Line) -> None:
        if line.field(5, 6) not in FORFEIT_CODES:
            raise Refused(tr("columns 5-6 must hold +-, -+ or --, not '{text}'", text=line.field(5, 6)))
        round, white = line.whole(8, 10, ROUND, 1, _MOST_ROUNDS), self._team(line, 12)
        meeting = self._meeting(round, white, self._team(line, 16), line)
        self._give_white(round, meeting, white)
        meeting.forfeit, meeting.line = FORFEIT_CODES[line.field(5, 6)], line

    def _read_line_up(self, line: Line) -> None:
        round, team = line.whole(5, 7, ROUND, 1, _MOST_ROUNDS), self._team(line, 9)
        seats = [key_of(self.rows, number) if number else NOBODY for number in line.numbers_from(16)]
        for key, number in zip(seats, line.numbers_from(16)):
            if key and (key not in self.members or self.members[key].team != team or seats.count(key) > 1):
                raise Refused(
                    tr("player {rank} is not in {team}, or is seated twice", rank=number, team=self.names[team])
                )
        meeting = self._meeting(round, team, self._team(line, 13), line)
        if meeting.line_ups.setdefault(team, seats) != seats:
            raise Refused(tr("round {round}: {team} has another line-up already", round=round, team=self.names[team]))
        meeting.line = meeting.line if meeting.forfeit else line

    def _read_summary(self, line: Line) -> None:
        team = self._team(line, 5)
        for round, first in enumerate(range(29, min(len(line.text.rstrip()) + 1, 13 * _MOST_ROUNDS), 13), 1):
            opponent, colour = line.field(first, first + 2).upper(), line.field(first + 4, first + 4).lower()
            if opponent in BYE_CODES:
                self._give_bye(round, team, BYE_CODES[opponent])
            elif opponent.strip("0"):
                meeting = self._meeting(round, team, other := self._team(line, first), line)
                if colour in ("w", "b"):
                    self._give_white(round, meeting, team if colour == "w" else other)
                if line.field(first + 6, first + 9):
                    meeting.points[team] = line.points(first + 6, first + 9)

    def _give_bye(self, round: int, team: PlayerKey, bye: Outcome) -> None:
        values = {"round": round, "team": self.names[team]}
        if meeting := self.by_team.get((round, team)):
            raise Refused(
                tr(
                    "round {round}: {team} has a bye here, but a match on line {line}",
                    line=meeting.line.number,
                    **values,
                )
            )
        if self.byes.setdefault((round, team), bye) != bye:
            raise Refused(tr("round {round}: {team} has two kinds of bye", **values))

    def _read_byes(self, records: Records) -> None:
        for line in records["320"]:
            with line.naming_the_line():
                for round, first in enumerate(range(15, min(len(line.text.rstrip()) + 1, 4 * _MOST_ROUNDS), 4), 1):
                    if line.whole(first, first + 2, TEAM_NUMBER):
                        self._give_bye(round, self._team(line, first), Outcome.PAIRING_BYE)
        for line, team, round, bye in booked_byes(records, self.teams, self.paired):
            with line.naming_the_line():
                self._give_bye(round, team, bye)
        shown_by_players = dict.fromkeys("U+", Outcome.PAIRING_BYE) | {"F": Outcome.FULL_BYE, "H": Outcome.HALF_BYE}
        for row in self.rows.values():
            for round, block in enumerate(row.blocks, 1) if row.key in self.members else ():
                if block.code in shown_by_players and (round, team := self.members[row.key].team) not in self.by_team:
                    self.byes.setdefault((round, team), shown_by_players[block.code])

    @property
    def paired(self) -> int:
        return max((round for round, _ in self.by_team), default=0)
