"""What every format answers. Nothing outside this folder asks which format a tournament has."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Mapping, Sequence
from enum import Enum, StrEnum, auto
from typing import TYPE_CHECKING, ClassVar, NamedTuple, TypeVar

from touchmove.core.language.lists import listed
from touchmove.core.language.messages import capitalised, tr, trn
from touchmove.core.model.errors import NoAnswer, Problem, Refused
from touchmove.core.model.event import MOST_ROUNDS, Event, TeamScore
from touchmove.core.model.memo import by_identity
from touchmove.core.model.points import Points
from touchmove.core.model.progress import Progress
from touchmove.core.model.records import Game, PlayerKey, Round, Tournament
from touchmove.core.model.results import UNFINISHED, UNPLAYED_NAMES, Outcome, Result
from touchmove.core.players.attendance import field_size, to_pair, unconfirmed
from touchmove.core.scoring.keizer import ValueTable
from touchmove.core.scoring.matches import History, history, running_scores
from touchmove.core.scoring.team_scores import adjustments_to
from touchmove.core.systems.fide_mode import insist_on_fide_scoring

if TYPE_CHECKING:
    from touchmove.core.tiebreaks.code import Code
    from touchmove.core.tiebreaks.ranking import Ranking


TIEBREAK_SETTINGS = frozenset({"tiebreaks", "scoring", "unrated_rating", "tiebreak_edition"})


class Action(Enum):
    """What some systems never allow, or not once play has begun."""

    REQUEST_A_BYE = auto()
    ENTER_LATE = auto()
    SCORE_MISSED_ROUNDS = auto()
    CHECK_IN = auto()
    RENUMBER = auto()
    NUMBER_BY_LOT = auto()
    PAIR_BY_HAND = auto()
    KEEP_APART = auto()
    SET_THE_ROUNDS = auto()
    SET_THE_BYE = auto()
    BREAK_TIES = auto()
    ADJUST_POINTS = auto()
    MOVE_THE_BOARDS = auto()


class View(StrEnum):
    """The reports that differ by system, under their names."""

    PAIRINGS = "pairings"
    PAIRINGS_BY_NAME = "pairings-by-name"
    MATCHES = "matches"
    SCHEDULE = "schedule"
    BRACKET = "bracket"
    STANDINGS = "standings"
    CROSSTABLE = "crosstable"
    BOARD_PRIZES = "board-prizes"


class Proposal(NamedTuple):
    """The next round, worked out but not yet published."""

    basis: Tournament
    paired: Tournament
    blocked: str = ""  # why no legal pairing exists; the round is then the one that bends least
    remarks: tuple[str, ...] = ()  # what the arbiter should know of a round that is legal

    @property
    def number(self) -> int:
        return self.paired.current


class Ranked(NamedTuple):
    ranks: dict[PlayerKey, int]  # in the order of the table
    points: dict[PlayerKey, Points]
    ranking: "Ranking | None" = None  # where tie-breaks decide
    runs: Mapping[PlayerKey, object] = {}  # where they do not: how far each came, to be shown with `str`
    by_value: ValueTable | None = None  # where the points are the values of those beaten


class Reported(NamedTuple):
    """What a FIDE report says besides its players and games."""

    is_foreign: bool  # another program wrote it
    round_count: int | None  # as the arbiter states it
    opened: int | None  # the rounds or stages
    passing: tuple[PlayerKey, ...] | None  # who rests in round 1, or passes the first stage
    playoffs: Mapping[int, list[Game]]  # by stage


class System(ABC):
    """One tournament under its format's rules. Its texts are marked, and translated where they are shown."""

    code: ClassVar[str]  # in the file and on the command line
    since: ClassVar[int] = 1  # the first version of the file that has it
    label: ClassVar[str]
    not_its_setting: ClassVar[str]  # the refusal of a {setting} of another system
    settings: ClassVar[frozenset[str]]  # of those that not every system has
    refuses: ClassVar[dict[Action, str]] = {}
    refuses_once_paired: ClassVar[dict[Action, str]] = {}

    pairs_by_score: ClassVar[bool] = False  # so a paired round stands on the results and points before it
    replays: ClassVar[bool] = False  # its rounds can be paired again, to check them
    lays_out_every_round: ClassVar[bool] = False  # at round 1; pairing then only opens the next
    has_a_square: ClassVar[bool] = False  # for its crosstable
    gives_walkovers: ClassVar[bool] = False  # whoever withdraws stays in the pairings, and forfeits
    is_typed: ClassVar[bool] = False  # played elsewhere, so nothing here stands on an earlier round
    knows_its_rounds: ClassVar[bool] = True  # which game was played in which
    has_playoffs: ClassVar[bool] = False
    eliminates: ClassVar[bool] = False  # those who are out have no line in a round, and seeds stand for points

    odd_one_out: ClassVar[Outcome] = Outcome.PAIRING_BYE
    odd_one_out_label: ClassVar[str]
    requested_byes: ClassVar[Mapping[Outcome, str]] = {}  # its own kinds and their names, in place of FIDE's three
    pairings_follow_from: ClassVar[str] = ""  # all that there is to say of a pairing, unless an engine explains it
    round_note: ClassVar[str] = ""  # under the pairings
    field_is_closed: ClassVar[str] = ""  # why nobody enters late, without the remedy
    unconfirmed_reminder: ClassVar[str]  # of the {names} who have not checked in
    tiebreak_preset: ClassVar[str] = ""
    round_views: ClassVar[tuple[View, ...]] = View.PAIRINGS, View.PAIRINGS_BY_NAME
    standings_views: ClassVar[tuple[View, ...]] = View.STANDINGS, View.CROSSTABLE

    trf_words: ClassVar[str]
    trf_code: ClassVar[str]
    trf_pattern: ClassVar[str]  # found in the words or the code of other programs' reports

    def __init__(self, tournament: Tournament) -> None:
        self.tournament = tournament

    # What it allows

    def why_not(self, action: Action) -> str:
        """Empty if the system allows it now."""
        once_paired = self.refuses_once_paired if self.tournament.rounds else {}
        return tr(self.refuses.get(action) or once_paired.get(action, ""))

    def unplayed_name(self, outcome: Outcome) -> str:
        return tr(self.requested_byes.get(outcome) or UNPLAYED_NAMES[outcome])

    def allows(self, action: Action) -> bool:
        return not self.why_not(action)

    @classmethod
    def objection_to(cls, event: Event, code: "Code") -> str:
        """Why an event cannot use a tie-break; empty if it can."""
        return ""

    @classmethod
    def code_in_reports(cls, event: Event) -> str:
        return cls.trf_code

    def contradictions(self) -> Iterator[Problem]:
        """With its own rules, in a tournament that is otherwise sound."""
        return iter(())

    # Its rounds, and their names

    @property
    @abstractmethod
    def round_count(self) -> int:
        """Before round 1, what it would be with today's field."""

    @property
    def last_round(self) -> int:
        """That can come, even if the number of rounds is still open."""
        is_known = (self.tournament.rounds or self.tournament.event.round_count) and not self.is_open_ended
        return self.round_count if is_known else MOST_ROUNDS

    @property
    def is_open_ended(self) -> bool:
        """It goes on until the arbiter ends it."""
        return False

    @property
    def last_round_begun(self) -> int:
        return self.tournament.current

    @property
    def may_stop_any_time(self) -> bool:
        """So that no number of rounds was announced."""
        return self.is_open_ended

    @property
    def games_a_match(self) -> int:
        return 1

    @property
    def round_in_play(self) -> int:
        return self.tournament.current

    @property
    def has_begun(self) -> bool:
        """So that a change to its rules is an intervention."""
        return bool(self.tournament.rounds) and not self.is_typed

    @property
    def empty_cells(self) -> int:
        """Of a crosstable that is typed in."""
        return 0

    @property
    def is_over(self) -> bool:
        rounds = self.tournament.rounds
        return len(rounds) == self.round_count and not unfinished_games(rounds)

    def round_title(self, number: int) -> str:
        return capitalised(self.round_name(number))

    def round_name(self, number: int) -> str:
        """As it stands within a sentence."""
        return tr("round {round}", round=number)

    def progress_text(self) -> str:
        return tr("round {round} of {rounds}", round=self.round_in_play, rounds=self.round_count)

    def standings_title(self, number: int, is_provisional: bool) -> str:
        if is_provisional:
            return tr("Provisional standings in round {round}", round=number)
        return tr("Standings after round {round}", round=number)

    def length_text(self) -> str:
        return trn("{count} round", "{count} rounds", self.round_count)

    def rounds_setting_text(self) -> str:
        tournament = self.tournament
        if field_size(tournament) < 2 and not (tournament.rounds or tournament.event.round_count):
            return tr("automatic")
        return self._rounds_setting_text()

    def _rounds_setting_text(self) -> str:
        return self.length_text()

    def rounds_advice(self) -> str:
        """What today's field means for the length of the event."""
        tournament = self.tournament
        if not self.allows(Action.CHECK_IN):
            tournament = tournament.with_event(tournament.event._replace(check_in=False))
        players = field_size(tournament)
        return self._rounds_advice(players) if players > 1 else tr("The rounds follow from the number of players.")

    @abstractmethod
    def _rounds_advice(self, players: int) -> str: ...

    def round_count_warning(self) -> str:
        """What is unwise about the number of rounds with today's field."""
        return ""

    def game_kinds(self, number: int) -> dict[int, str]:
        """By board: which game of its match each is, where a match may have several."""
        return {}

    @property
    def board_numbers_needed(self) -> int:
        """In any round to come, by everybody who may still be paired."""
        tournament = self.tournament
        if tournament.rounds and not self.pairs_by_score:
            return len(set(tournament.rounds[0].players)) // 2
        return sum(not player.withdrawn_from for player in tournament.players.values()) // 2

    def tables(self, number: int) -> dict[int, int]:
        """By board: where each game is played, if that is not its own number."""
        return {}

    def listing_order(self, number: int) -> Callable[[int], tuple[int, int]]:
        """Sorts the boards of a round as their results come in."""
        return lambda board: (board, board)

    # Pairing, and what follows from a change

    def with_whole_matches(self, round: Round) -> Round:
        """A round of pairs, with every game that they are to play."""
        return round

    def own_round(self, number: int) -> Round | None:
        """How it pairs the players of a round, to compare with one made by hand. None: no legal pairing exists."""
        return None

    def faults(self, number: int, absolute_only: bool = False) -> list[str]:
        """The rules that a round breaks."""
        return []

    def pairing_reasons(self, number: int, key: PlayerKey, instead: PlayerKey | None) -> list[str]:
        """For one player's game. Empty where one of FIDE's engines explains it."""
        return [tr(self.pairings_follow_from)] if self.pairings_follow_from else []

    def unconfirmed(self, round: int) -> list[PlayerKey]:
        return unconfirmed(self.tournament, round) if self.allows(Action.CHECK_IN) else []

    def propose(self, progress: Progress | None = None, may_bend: bool = True) -> Proposal:
        """Unless it `may_bend`, a proposal that is blocked need have no round, as finding one can take long."""
        insist_on_fide_scoring(self.tournament)
        number = self.tournament.current + 1
        if self.tournament.rounds and number > self.round_count:
            self._insist_on_results()
            raise NoAnswer(tr("nothing is left to pair: round {round} is the last", round=number - 1))
        return self._propose(number, progress, may_bend)

    @abstractmethod
    def _propose(self, number: int, progress: Progress | None, may_bend: bool) -> Proposal: ...

    def _insist_on_results(self) -> None:
        for number, round in enumerate(self.tournament.rounds, 1):
            if missing := round.open_boards:
                raise Refused(
                    trn(
                        "round {round} has {count} result missing: board {boards}",
                        "round {round} has {count} results missing: boards {boards}",
                        len(missing),
                        round=number,
                        boards=listed((game.board for game in missing), between=", "),
                    )
                )

    def _insist_on_players(self, number: int) -> None:
        if len(to_pair(self.tournament, number)) > 1:
            return
        if waiting := len(self.unconfirmed(number)):
            raise NoAnswer(
                trn(
                    "fewer than two players are there to pair in round {round}; {count} player still to check in",
                    "fewer than two players are there to pair in round {round}; {count} players still to check in",
                    waiting,
                    round=number,
                )
            )
        raise NoAnswer(tr("fewer than two players are there to pair in round {round}", round=number))

    def rounds_once_unpaired(self) -> tuple[Round, ...]:
        return self.tournament.rounds[: self.tournament.current - 1]

    def with_consequences(self) -> Tournament:
        """What the rules add to a change of results or players, such as walkovers and play-off games."""
        return self.tournament

    def with_basis_noted(self, before: Tournament) -> Tournament:
        """With whatever its paired rounds must remember of the state before a change."""
        return self.tournament

    def undone_games(self, intended: Tournament) -> list[tuple[int, Game]]:
        """The finished games, with their rounds, that the consequences of a change have taken away."""
        return []

    def first_round_missed(self, key: PlayerKey) -> int:
        """By a player who withdraws now."""
        return self.tournament.current + 1

    def withdrawal_rule(self, key: PlayerKey) -> str:
        """What becomes of the games of a player who has just withdrawn, where the rules have more than one answer."""
        return ""

    def adjourned_reminder(self) -> str:
        """Before pairing: the games that count as draws for it, the oldest first (C.04.2 3.1)."""
        games = [
            tr("round {round}, board {board}", round=number, board=game.board)
            for number, round in enumerate(self.tournament.rounds if self.pairs_by_score else (), 1)
            for game in round.boards
            if game.result == Result.ADJOURNED
        ]
        return tr("Still adjourned, and paired as a draw: {games}.", games=listed(games, most=4)) if games else ""

    def no_shows(self) -> list[PlayerKey]:
        """Those whom the arbiter may want to withdraw before pairing."""
        return []

    def pairing_differences(self, starting_ranks: Mapping[PlayerKey, int] | None = None) -> Iterator[str]:
        """Where the rounds are not those that the rules give."""
        return iter(())

    def irregular_rounds(self) -> list[int]:
        return []

    # Scores and ranks

    def history(self, rounds: int, by: TeamScore | None = None) -> History:
        return history(self.tournament, rounds, self.odd_one_out, by)

    def scores(self, by: TeamScore | None = None) -> dict[PlayerKey, Points]:
        adjustments = adjustments_to(self.tournament, by or self.tournament.event.primary_score)
        totals = running_scores(self.history(len(self.tournament.rounds), by), adjustments)
        return {key: running[-1] for key, running in totals.items()}

    def ranked(self, round: int, codes: Sequence["Code"]) -> Ranked:
        from touchmove.core.systems.by_tiebreaks import ranked  # a command that only pairs does without

        return ranked(self, round, codes)

    def remarks(self) -> list[str]:
        """On its standings."""
        return []

    def counted_matches(self, planned_rounds: int, by: TeamScore) -> tuple[History, list[PlayerKey]]:
        """The matches that the standings count, and those who are struck from them."""
        return self.history(len(self.tournament.rounds), by), []

    # FIDE's report

    def as_reported(self) -> Tournament:
        """The event as its report has to tell it."""
        return self.tournament

    def rounds_to_report(self, count: int) -> tuple[Round, ...]:
        """The first ones, with one game for each player in each."""
        return self.tournament.rounds[:count]

    @classmethod
    def why_evident(cls, players: int, games: Sequence[Game]) -> str:
        """If the games of a report that names no system show it to be this one."""
        return ""

    @classmethod
    def note_on_code(cls, trf_code: str) -> str:
        """What the arbiter should know before carrying on an event of that code."""
        return ""

    def with_reported_byes(self) -> Tournament:
        """With each round's odd one out, whom a report may show as merely absent."""
        return self.tournament

    @abstractmethod
    def carried_on(self, reported: Reported, notes: list[str]) -> Tournament:
        """A report's players and games as an event that can go on. What has to be assumed goes into the notes."""


Kind = TypeVar("Kind", bound=System)
Answer = TypeVar("Answer")


def for_each_round(method: Callable[[Kind, int], Answer]) -> Callable[[Kind, int], Answer]:
    """Remembers the answer, which every player's page asks for."""

    def derive(kind: type[Kind], tournament: Tournament, number: int) -> Answer:
        return method(kind(tournament), number)

    remembered = by_identity(derive, calls=32)
    return lambda system, number: remembered(type(system), system.tournament, number)


def unfinished_games(rounds: Sequence[Round]) -> int:
    return sum(game.result in UNFINISHED for round in rounds for game in round.games)
