"""A tournament as immutable values: facts only. Scores, floats and ranks are derived elsewhere.

Field names are the keys of the tournament file, so a released name stays.
"""

from collections.abc import Mapping
from typing import NamedTuple, TypeAlias

from touchmove.core.language.messages import tr
from touchmove.core.model.boards import MatchBoard
from touchmove.core.model.errors import Refused
from touchmove.core.model.event import MOST_ROUNDS, Affiliation, Event, Playoff
from touchmove.core.model.points import HALF, POINT, Points
from touchmove.core.model.results import Outcome, Result, mirrored

MOST_PLAYERS = 9999
TITLES = ("GM", "IM", "WGM", "FM", "WIM", "CM", "WFM", "WCM")  # in the order of C.04.2 2.2

PlayerKey: TypeAlias = str
"""A player's or a team's identity, such as `almeida-r`. It never changes; the pairing number may."""
NOBODY: PlayerKey = ""
"""On a board of a team match: the seat is empty, or the team's line-up is not known."""
Score: TypeAlias = tuple[Points, Points]
"""The game points of a team match, the White team's first."""


class Scoring(NamedTuple):
    win: Points = POINT
    draw: Points = HALF
    loss: Points = 0
    bye: Points | None = None  # the pairing-allocated bye; None: as a win (C.04.1 3)
    absence: Points = 0  # a forfeit loss or a zero-point bye

    def worth(self) -> dict[Outcome, Points]:
        return {
            Outcome.WIN: self.win,
            Outcome.DRAW: self.draw,
            Outcome.LOSS: self.loss,
            Outcome.FORFEIT_WIN: self.win,
            Outcome.FORFEIT_LOSS: self.absence,
            Outcome.PAIRING_BYE: self.win if self.bye is None else self.bye,
            Outcome.FULL_BYE: self.win,
            Outcome.HALF_BYE: self.draw,
            Outcome.ZERO_BYE: self.absence,
            Outcome.ADJOURNED: self.draw,
            Outcome.OPEN: 0,
            Outcome.REST: 0,
        }


MATCH_POINTS = Scoring(2 * POINT, POINT, bye=POINT)  # the bye is a drawn match (C.04.6 1.4)


class Player(NamedTuple):
    """A team is entered, numbered, absent and withdrawn as a player is, and has the same record."""

    name: str
    number: int | None = None  # None until round 1: the initial order gives it
    title: str = ""
    rating: int | None = None  # club or national
    fide_rating: int | None = None
    fide_id: int | None = None
    national_id: str = ""
    k: int | None = None
    federation: str = ""
    club: str = ""
    sex: str = ""  # "m" or "w"
    born: str = ""  # "1994-03-17" or "1994"
    tags: tuple[str, ...] = ()
    checked_in: bool = False
    fixed_board: int | None = None
    byes: tuple[tuple[int, Outcome], ...] = ()  # by round: requested, or the pairing's bye set beforehand
    withdrawn_from: int | None = None  # the first round missed
    expelled: bool = False
    playoff_place: int | None = None
    lot: int | None = None
    team: PlayerKey = ""
    place: int | None = None  # in the team's roster
    fee: int = 0  # in hundredths
    paid: int = 0
    norm_federation: str = ""  # what a player listed as FID counts as (B.01 1.4.2a)
    joined_in: int | None = None  # a late entry's first round, where earlier tables must stay without the player

    @property
    def owes(self) -> int:
        return max(0, self.fee - self.paid)

    @property
    def titled_name(self) -> str:
        return f"{self.title} {self.name}" if self.title else self.name

    @property
    def birth_year(self) -> int | None:
        return int(self.born[:4]) if self.born else None

    def bye_in(self, round: int) -> Outcome | None:
        return dict(self.byes).get(round) if self.byes else None

    def gone_by(self, round: int) -> bool:
        return self.withdrawn_from is not None and self.withdrawn_from <= round


class Game(NamedTuple):
    """Between two teams it is their match, with a game of its own on each of its boards."""

    board: int
    white: PlayerKey
    black: PlayerKey
    result: Result | None = None
    unrated: bool = False
    swapped: bool = False  # played with the colours opposite to those paired
    playoff: Playoff | None = None
    for_rating: Result | None = None  # the true result, found too late to count (C.04.2 4.3)
    stated: Score | None = None  # a match's score, entered before its boards are known
    boards: tuple["Game", ...] = ()
    score: Score | None = None  # so far. This and a match's result are kept up to date by `scoring.team_matches`
    uncoloured: bool = False  # typed in from a crosstable that does not say who had White

    @property
    def players(self) -> tuple[PlayerKey, PlayerKey]:
        return self.white, self.black


def game_for(player: PlayerKey, opponent: PlayerKey, result: Result | None, colour: str) -> Game:
    """From one player's side: the result as if with White, and "w", "b" or no colour. It has no board yet."""
    if colour == "b":
        return Game(0, opponent, player, mirrored(result))
    return Game(0, player, opponent, result, uncoloured=not colour)


class EarlierFact(NamedTuple):
    """An earlier game (by its White) or requested bye, as it stood when a later round was paired."""

    round: int
    player: PlayerKey
    result: Result | None = None
    bye: Outcome | None = None
    score: Score | None = None
    second_game: bool = False  # of the two that the pair played in that round


class Round(NamedTuple):
    games: tuple[Game, ...] = ()
    byes: tuple[PlayerKey, ...] = ()  # the pairing-allocated bye, a round robin's rest, a knockout's free pass
    opened: bool = True  # a round robin lays out its rounds before they are opened
    by_hand: bool = False
    paired_order: tuple[PlayerKey, ...] = ()  # the order of the pairing numbers then, if it has changed
    paired_knowing: tuple[EarlierFact, ...] = ()
    paired_for_rounds: int | None = None  # the number of rounds then, if it has changed

    @property
    def players(self) -> list[PlayerKey]:
        return [key for game in self.games for key in (game.white, game.black)] + list(self.byes)

    @property
    def first_games(self) -> list[Game]:
        """One for each pair, who may play several."""
        games: dict[frozenset[PlayerKey], Game] = {}
        for game in self.games:
            games.setdefault(frozenset(game.players), game)
        return list(games.values())

    @property
    def open_games(self) -> list[Game]:
        return [game for game in self.games if game.result is None]

    @property
    def boards(self) -> list[Game]:
        """The single games, which teams play within their matches."""
        return [board for game in self.games for board in game.boards or (game,)]

    @property
    def open_boards(self) -> list[Game]:
        """Those that the round waits for."""
        return [board for game in self.open_games for board in game.boards or (game,) if board.result is None]

    def game_of(self, key: PlayerKey) -> Game | None:
        return next((game for game in self.games if key in game.players), None)


class Acceleration(NamedTuple):
    """Virtual points for a run of pairing numbers. A late entry inside the run joins it (C.04.7 1.3)."""

    points: Points
    first_round: int
    last_round: int
    last_player: PlayerKey
    first_player: PlayerKey | None = None  # None: from the top


class Forbidden(NamedTuple):
    """No two of these players, of this club, or of this federation are paired; or no two who have the same one."""

    players: tuple[PlayerKey, ...] = ()
    club: str = ""
    federation: str = ""
    first_round: int = 1
    last_round: int = MOST_ROUNDS
    same: Affiliation | None = None

    @property
    def binds_anybody(self) -> bool:
        return len(self.players) > 1 or bool(self.club or self.federation or self.same)


class Adjustment(NamedTuple):
    """Points that the arbiter adds or takes away."""

    player: PlayerKey
    round: int
    points: Points
    secondary_points: Points = 0  # of a team
    reason: str = ""


class Departed(NamedTuple):
    """Somebody moved, removed or renamed, whom the festival's list of entries must not bring back."""

    name: str
    fide_id: int | None = None
    born: str = ""


class Category(NamedTuple):
    name: str
    born_from: int | None = None
    born_until: int | None = None
    sex: str = ""
    rating_from: int | None = None
    rating_until: int | None = None
    club: str = ""
    federation: str = ""
    tag: str = ""


class Prize(NamedTuple):
    place: int
    amount: int = 0  # in hundredths
    trophy: str = ""
    category: str = ""  # empty: the whole field


class LogEntry(NamedTuple):
    time: str
    author: str
    round: int
    what: str


class Tournament(NamedTuple):
    """In a team event the teams are the `players`, whom every system pairs and ranks, and `scoring` is of matches."""

    event: Event = Event()
    scoring: Scoring = Scoring()
    players: Mapping[PlayerKey, Player] = {}
    rounds: tuple[Round, ...] = ()
    accelerations: tuple[Acceleration, ...] = ()
    forbidden: tuple[Forbidden, ...] = ()
    adjustments: tuple[Adjustment, ...] = ()
    categories: tuple[Category, ...] = ()
    prizes: tuple[Prize, ...] = ()
    log: tuple[LogEntry, ...] = ()
    members: Mapping[PlayerKey, Player] = {}  # of the teams
    game_scoring: Scoring = Scoring()  # of a team match's boards. Its bye is the whole team's; None: all drawn
    departed: tuple[Departed, ...] = ()
    club_prizes: tuple[Prize, ...] = ()

    @property
    def has_teams(self) -> bool:
        return bool(self.event.boards)

    @property
    def people(self) -> Mapping[PlayerKey, Player]:
        """Those who sit at the boards."""
        return self.members if self.has_teams else self.players

    @property
    def everybody(self) -> Mapping[PlayerKey, Player]:
        """The players, or the teams and their members. No two share a key."""
        return {**self.players, **self.members} if self.members else self.players

    @property
    def current(self) -> int:
        """The last round opened; 0 before the first."""
        return sum(round.opened for round in self.rounds)

    def round(self, number: int) -> Round:
        if not self.rounds:
            raise Refused(tr("no round has been paired yet"))
        if not 1 <= number <= len(self.rounds):
            raise Refused(
                tr("there is no round {round}; the last one is round {last}", round=number, last=len(self.rounds))
            )
        return self.rounds[number - 1]

    def game(self, round: int, board: int) -> Game:
        if isinstance(board, MatchBoard):
            return self._board_of_a_match(round, board)
        games = self.round(round).games
        if 0 < board <= len(games) and games[board - 1].board == board:
            return games[board - 1]
        for game in games:
            if game.board == board:
                return game
        if self.has_teams:
            raise Refused(tr("round {round} has no match {match}", round=round, match=board))
        if not games:
            raise Refused(tr("round {round} has no game on board {board}", round=round, board=board))
        raise Refused(
            tr(
                "round {round} has no game on board {board}; the last is board {last}",
                round=round,
                board=board,
                last=games[-1].board,
            )
        )

    def _board_of_a_match(self, round: int, board: MatchBoard) -> Game:
        if not self.has_teams:
            raise Refused(tr("a board such as {board} exists only in a team event", board=board))
        boards = self.game(round, board.match).boards
        if board.place > len(boards):
            raise Refused(tr("there is no board {board}; the last is {last}", board=board, last=boards[-1].board))
        return boards[board.place - 1]

    def player(self, key: PlayerKey) -> Player:
        if found := self.players.get(key) or self.members.get(key):
            return found
        raise Refused(tr("the player {player} is no longer in the tournament", player=key))

    def name(self, key: PlayerKey) -> str:
        return tr("(nobody)") if key == NOBODY else self.player(key).name

    def with_event(self, event: Event) -> "Tournament":
        return self._replace(event=event)

    def with_players(self, changed: Mapping[PlayerKey, Player]) -> "Tournament":
        if not any(player.team for player in changed.values()):
            return self._replace(players={**self.players, **changed})
        members = {key: player for key, player in changed.items() if player.team}
        teams = {key: team for key, team in changed.items() if not team.team}
        return self._replace(members={**self.members, **members}).with_players(teams)

    def with_round(self, number: int, round: Round) -> "Tournament":
        return self._replace(rounds=(*self.rounds[: number - 1], round, *self.rounds[number:]))

    def with_game(self, number: int, game: Game) -> "Tournament":
        round = self.round(number)
        if isinstance(game.board, MatchBoard):
            match = self.game(number, game.board.match)
            game = match._replace(boards=tuple(game if old.board == game.board else old for old in match.boards))
        games = tuple(game if old.board == game.board else old for old in round.games)
        return self.with_round(number, round._replace(games=games))
