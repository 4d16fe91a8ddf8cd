"""The calculator's formats: a crosstable that was played elsewhere, and is typed in. Nothing is paired."""

from touchmove.core.language.messages import mark, tr, trn
from touchmove.core.model.errors import NoAnswer, Refused
from touchmove.core.model.progress import Progress
from touchmove.core.model.records import PlayerKey, Round, Tournament
from touchmove.core.pairing.square import in_a_square
from touchmove.core.systems.round_robin import RoundRobin
from touchmove.core.systems.swiss import Swiss
from touchmove.core.systems.system import TIEBREAK_SETTINGS, Action, Proposal, Reported, System, View

_NEVER_PAIRED = mark("a crosstable that is typed in is never paired")
_NOT_PLAYED_HERE = Action.CHECK_IN, Action.PAIR_BY_HAND, Action.KEEP_APART, Action.SET_THE_ROUNDS, Action.NUMBER_BY_LOT


class TypedTable(System):
    since = 5
    refuses = dict.fromkeys((*_NOT_PLAYED_HERE, Action.SCORE_MISSED_ROUNDS), _NEVER_PAIRED)
    refuses_once_paired = {}
    is_typed = True
    pairings_follow_from = mark("It was typed in.")
    unconfirmed_reminder = ""
    trf_pattern = "(?!)"  # no report is read as one

    @property
    def round_count(self) -> int:
        return len(self.tournament.rounds) or 1

    @property
    def round_in_play(self) -> int:
        return self.tournament.current

    def progress_text(self) -> str:
        empty = self.empty_cells
        return trn("{count} cell empty", "{count} cells empty", empty) if empty else tr("complete")

    def _rounds_advice(self, players: int) -> str:
        return tr("The rounds follow from the cells that are typed.")

    def propose(self, progress: Progress | None = None, may_bend: bool = True) -> Proposal:
        return self._propose(0, progress, may_bend)

    def _propose(self, number: int, progress: Progress | None, may_bend: bool) -> Proposal:
        raise NoAnswer(tr(_NEVER_PAIRED))

    def rounds_once_unpaired(self) -> tuple[Round, ...]:
        raise Refused(tr(_NEVER_PAIRED))

    def carried_on(self, reported: Reported, notes: list[str]) -> Tournament:
        return self.tournament


class SwissTable(TypedTable):
    code = "swiss-table"
    label = mark("Swiss crosstable")
    not_its_setting = mark("'{setting}' is not a setting of a crosstable")
    settings = TIEBREAK_SETTINGS | {"bye"}
    odd_one_out_label = Swiss.odd_one_out_label
    tiebreak_preset = Swiss.tiebreak_preset
    trf_words, trf_code = Swiss.trf_words, "CUSTOM_SWISS"

    @property
    def empty_cells(self) -> int:
        players, seated = self.tournament.players, [set(round.players) for round in self.tournament.rounds]
        unseated = ((number, players[key]) for number, keys in enumerate(seated, 1) for key in players.keys() - keys)
        return sum(not player.bye_in(number) for number, player in unseated)

    def remarks(self) -> list[str]:
        if not (empty := self.empty_cells):
            return []
        return [
            trn(
                "{count} cell is empty, and counts as an absence.",
                "{count} cells are empty, and count as absences.",
                empty,
            )
        ]


class RoundRobinTable(TypedTable, RoundRobin):
    """A square does not say in which round a game was played. They are kept in the order of the Berger tables."""

    code = "round-robin-table"
    label = mark("Round-robin square")
    not_its_setting = SwissTable.not_its_setting
    refuses = RoundRobin.refuses | TypedTable.refuses
    knows_its_rounds = gives_walkovers = False
    round_views = (View.PAIRINGS,)

    @property
    def empty_cells(self) -> int:
        return 2 * sum(len(round.open_games) for round in self.tournament.rounds)

    def withdrawal_rule(self, key: PlayerKey) -> str:
        return ""

    def with_consequences(self) -> Tournament:
        """A new player's games need their places."""
        rounds = self.tournament.rounds
        if not rounds or set(rounds[0].players) == self.tournament.players.keys():
            return self.tournament
        return in_a_square(self.tournament, [game for round in rounds for game in round.games if game.result])
