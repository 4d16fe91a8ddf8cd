"""A tournament as immutable values: facts only. Scores, floats and ranks are derived elsewhere.

Field names are the keys of the tournament file, so a released name stays.
"""

from collections.abc import Mapping
from typing import NamedTuple, TypeAlias

from touchmove.core.language.messages import tr
from touchmove.core.model.errors import Refused
from touchmove.core.model.event import MOST_ROUNDS, Event, Playoff
from touchmove.core.model.points import HALF, POINT, Points
from touchmove.core.model.results import Outcome, Result

MOST_PLAYERS = 9999
TITLES = ("GM", "IM", "WGM", "FM", "WIM", "CM", "WFM", "WCM")  # in the order of C.04.2 2.2

PlayerKey: TypeAlias = str
"""A player's identity, such as `almeida-r`. It never changes; the pairing number may."""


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


class Player(NamedTuple):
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
    board: int
    white: PlayerKey
    black: PlayerKey
    result: Result | None = None
    unrated: bool = False
    swapped: bool = False  # played with the colours opposite to those paired
    playoff: Playoff | None = None
    for_rating: Result | None = None  # the true result, found too late to count (C.04.2 4.3)

    @property
    def players(self) -> tuple[PlayerKey, PlayerKey]:
        return self.white, self.black


class EarlierFact(NamedTuple):
    """An earlier game (by its White) or requested bye, as it stood when a later round was paired."""

    round: int
    player: PlayerKey
    result: Result | None = None
    bye: Outcome | None = None


class Round(NamedTuple):
    games: tuple[Game, ...] = ()
    byes: tuple[PlayerKey, ...] = ()  # the pairing-allocated bye, a round robin's rest, a knockout's free pass
    opened: bool = True  # a round robin lays out its rounds before they are opened
    by_hand: bool = False
    paired_order: tuple[PlayerKey, ...] = ()  # the order of the pairing numbers then, if it has changed
    paired_knowing: tuple[EarlierFact, ...] = ()

    @property
    def players(self) -> list[PlayerKey]:
        return [key for game in self.games for key in (game.white, game.black)] + list(self.byes)

    @property
    def open_games(self) -> list[Game]:
        return [game for game in self.games if game.result is None]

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
    """No two of these players, of this club, or of this federation are paired."""

    players: tuple[PlayerKey, ...] = ()
    club: str = ""
    federation: str = ""
    first_round: int = 1
    last_round: int = MOST_ROUNDS


class Adjustment(NamedTuple):
    """Points that the arbiter adds or takes away."""

    player: PlayerKey
    round: int
    points: Points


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
        games = self.round(round).games
        if 0 < board <= len(games) and games[board - 1].board == board:
            return games[board - 1]
        for game in games:
            if game.board == board:
                return game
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

    def player(self, key: PlayerKey) -> Player:
        if key not in self.players:
            raise Refused(tr("the player {player} is no longer in the tournament", player=key))
        return self.players[key]

    def name(self, key: PlayerKey) -> str:
        return self.player(key).name

    def with_event(self, event: Event) -> "Tournament":
        return self._replace(event=event)

    def with_players(self, changed: Mapping[PlayerKey, Player]) -> "Tournament":
        return self._replace(players={**self.players, **changed})

    def with_round(self, number: int, round: Round) -> "Tournament":
        return self._replace(rounds=(*self.rounds[: number - 1], round, *self.rounds[number:]))

    def with_game(self, number: int, game: Game) -> "Tournament":
        round = self.round(number)
        games = tuple(game if old.board == game.board else old for old in round.games)
        return self.with_round(number, round._replace(games=games))
