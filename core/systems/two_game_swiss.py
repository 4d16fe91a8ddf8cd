"""The Swiss of a blitz evening: two games a round, paired by the Dutch system on game points. It is not C.04.5."""

from collections import Counter
from collections.abc import Callable, Iterator

from touchmove.core.language.messages import mark, tr
from touchmove.core.model.errors import Problem
from touchmove.core.model.records import Round, Tournament
from touchmove.core.pairing.two_games import tables_of, with_second_games
from touchmove.core.systems.swiss import Swiss
from touchmove.core.systems.system import Reported, for_each_round


class TwoGameSwiss(Swiss):
    label = mark("Two-game Swiss")
    not_its_setting = mark("'{setting}' is not a setting of a Swiss with two games a round")
    settings = Swiss.settings - {"baku"}
    trf_code, trf_pattern = "CUSTOM_DOUBLESWISS", "DOUBLE.?SWISS"

    def contradictions(self) -> Iterator[Problem]:
        for number, round in enumerate(self.tournament.rounds, 1):
            games = Counter(frozenset(game.players) for game in round.games)
            for game in round.first_games:
                if games[frozenset(game.players)] != 2:
                    what = tr("round {round}, board {board}: the pair needs two games", round=number, board=game.board)
                    yield Problem(("rounds", number - 1, "games", game.board), what)

    @property
    def games_a_match(self) -> int:
        return 2

    @for_each_round
    def game_kinds(self, number: int) -> dict[int, str]:
        seconds, first, second = self.tables(number), tr("game {game}", game=1), tr("game {game}", game=2)
        return {game.board: second if game.board in seconds else first for game in self.tournament.round(number).games}

    @for_each_round
    def tables(self, number: int) -> dict[int, int]:
        return tables_of(self.tournament.round(number))

    def listing_order(self, number: int) -> Callable[[int], tuple[int, int]]:
        tables = self.tables(number)
        return lambda board: (tables.get(board, board), board)

    def with_whole_matches(self, round: Round) -> Round:
        return with_second_games(round)

    def as_reported(self) -> Tournament:
        from touchmove.core.systems.two_games_reported import unfolded

        return unfolded(self.tournament, self.round_count, self.tournament.event.system_code or self.trf_code)

    def carried_on(self, reported: Reported, notes: list[str]) -> Tournament:
        from touchmove.core.systems.two_games_reported import folded_up

        doubled = reported.round_count and 2 * reported.round_count
        single = Swiss(self.tournament).carried_on(reported._replace(round_count=doubled), notes)
        if (double := folded_up(single)) is None:
            notes.append(tr("The rounds do not come in twos, so it is read as a Swiss of one game a round."))
            return single
        code = "" if double.event.system_code == self.trf_code else double.event.system_code
        return double.with_event(double.event._replace(system_code=code))

    @classmethod
    def note_on_code(cls, trf_code: str) -> str:
        return "" if trf_code == cls.trf_code else super().note_on_code(trf_code)
