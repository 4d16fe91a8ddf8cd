"""Writing the records of a team event."""

from collections.abc import Iterator, Mapping, Sequence

from touchmove.core.formats.trf.lines import points_field
from touchmove.core.formats.trf.team_records import MATCH_POINT_CODES, MOST_TEAMS
from touchmove.core.formats.trf.team_rounds import BYE_CODES, FORFEIT_CODES
from touchmove.core.language.messages import tr
from touchmove.core.model.errors import Refused
from touchmove.core.model.event import TeamScore
from touchmove.core.model.points import Points
from touchmove.core.model.records import PlayerKey, Round, Tournament
from touchmove.core.model.results import FORFEITS, Outcome
from touchmove.core.players.numbering import numbers, ratings
from touchmove.core.players.rosters import order_faults, roster
from touchmove.core.scoring.matches import History, history, running_scores
from touchmove.core.scoring.team_matches import board_colours, line_ups
from touchmove.core.scoring.team_scores import adjustments_to, round_scoring
from touchmove.core.systems.registry import system_of
from touchmove.core.systems.system import Action

_CODE_OF_BYE = {bye: code for code, bye in BYE_CODES.items()}
_CODE_OF_FORFEIT = {forfeit: code for code, forfeit in FORFEIT_CODES.items()}


def team_rules(tournament: Tournament) -> Iterator[str]:
    yield f"352 {board_colours(tournament.event)}"
    values = (f"{code}{points_field(getattr(tournament.scoring, name))}" for code, name in MATCH_POINT_CODES.items())
    yield f"362 {'   '.join(values)}"


def team_adjustment_records(tournament: Tournament) -> Iterator[str]:
    for matches, games in zip(*(adjustments_to(tournament, by) for by in TeamScore)):
        points = f"{points_field(matches.points)}  {points_field(games.points)}"
        yield f"299{'':4}{points}  {matches.round:03} {numbers(tournament)[matches.player]:4}"


class TeamRecords:
    """`rounds` are as the report counts them, and `players` has the members' starting ranks."""

    def __init__(self, tournament: Tournament, rounds: Sequence[Round], players: Mapping[PlayerKey, int]) -> None:
        if len(tournament.players) > MOST_TEAMS:
            raise Refused(tr("there are more teams than the limit of {limit}", limit=MOST_TEAMS))
        self.tournament, self.rounds, self.players = tournament, rounds, players
        self.number = numbers(tournament)
        reported = tournament._replace(rounds=tuple(rounds))
        self.matches: dict[TeamScore, History] = {by: history(reported, len(rounds), by=by) for by in TeamScore}
        self.totals = [running_scores(self.matches[by], adjustments_to(tournament, by)) for by in TeamScore]

    def _ranks_of(self, keys: Sequence[PlayerKey]) -> str:
        return " ".join(f"{self.players[key]:4}" if key else "0000" for key in keys)

    def _totals_of(self, key: PlayerKey) -> str:
        return " ".join(f"{_plain(totals[key][-1]):>6}" for totals in self.totals)

    def teams(self, ranks: Mapping[PlayerKey, int]) -> Iterator[str]:
        rating = ratings(self.tournament)
        for key, number in self.number.items():
            team = f"{number:3} {self.tournament.name(key):32.32} {'':5} {rating[key] or '':6}"
            yield f"310 {team} {self._totals_of(key)} {ranks[key]:3}  {self._ranks_of(roster(self.tournament, key))}"

    def older_teams(self) -> Iterator[str]:
        for key in self.number:
            yield f"013 {self.tournament.name(key):32.32}{self._ranks_of(roster(self.tournament, key))}"

    def byes(self) -> Iterator[str]:
        """Those of the rounds so far."""
        if not system_of(self.tournament).allows(Action.SET_THE_BYE):
            return
        own = self.matches[TeamScore.MATCH_POINTS]
        for index in range(len(self.rounds)):
            for bye in Outcome.FULL_BYE, Outcome.HALF_BYE, Outcome.ZERO_BYE:
                if teams := [f"{number:4}" for key, number in self.number.items() if own[key][index].outcome == bye]:
                    yield f"240 {bye} {index + 1:03} {' '.join(teams)}"
        worth = (round_scoring(self.tournament, by).worth()[Outcome.PAIRING_BYE] for by in TeamScore)
        given = {
            round: key
            for key, team in self.tournament.players.items()
            for round, bye in team.byes
            if bye == Outcome.PAIRING_BYE
        }
        given |= {number: round.byes[0] for number, round in enumerate(self.rounds, 1) if round.byes}
        holders = (f"{self.number[given[n]] if n in given else 0:03}" for n in range(1, max(given, default=0) + 1))
        yield f"320 {' '.join([*map(points_field, worth), *holders])}"

    def matches_of_note(self) -> Iterator[str]:
        """The forfeited ones, and the line-ups that a reader could not tell from the games."""
        for number, round in enumerate(self.rounds, 1):
            for match in round.games:
                white, black = (self.number[team] for team in match.players)
                if match.result in _CODE_OF_FORFEIT:
                    yield f"330 {_CODE_OF_FORFEIT[match.result]} {number:3} {white:3} {black:3}"
                both = line_ups(match, board_colours(self.tournament.event))
                if any(not all(each) or order_faults(self.tournament, each) for each in both):
                    for line_up, team, opponent in zip(both, (white, black), (black, white)):
                        if any(line_up):
                            yield f"300 {number:3} {team:3} {opponent:3} {self._ranks_of(line_up)}"

    def summaries(self) -> Iterator[str]:
        for key, number in self.number.items():
            blocks = []
            for outcome, points, opponent, colour, _ in self.matches[TeamScore.GAME_POINTS][key]:
                against = f"{self.number[opponent]:3} {colour}" if opponent else _CODE_OF_BYE[outcome]
                scored = "" if outcome == Outcome.OPEN else points_field(points)
                blocks.append(f"{against:5} {scored:4}{'f' if outcome in FORFEITS else ' '}")
            yield f"802 {number:3} {'':5} {self._totals_of(key)} {'  '.join(blocks)}"


def _plain(points: Points) -> str:
    return f"{points / 100:.2f}".removesuffix("0")
