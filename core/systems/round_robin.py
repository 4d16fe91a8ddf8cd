"""Round robins by the Berger tables (C.05, Annex 1)."""

from collections import Counter
from collections.abc import Sequence
from typing import TYPE_CHECKING, ClassVar

from touchmove.core.language.messages import mark, tr
from touchmove.core.model.errors import Refused
from touchmove.core.model.event import Event, TeamScore
from touchmove.core.model.records import Game, PlayerKey, Round, Tournament
from touchmove.core.model.results import PLAYED, Outcome, is_played
from touchmove.core.pairing.berger import MOST_IN_ROUND_ROBIN, Fixtures, schedule
from touchmove.core.pairing.comparing import pairs_not_in
from touchmove.core.pairing.round_limits import most_rounds
from touchmove.core.pairing.walkovers import with_walkovers
from touchmove.core.players.attendance import field_size, to_pair
from touchmove.core.players.numbering import numbers
from touchmove.core.scoring.matches import History, Match
from touchmove.core.scoring.team_matches import has_results, without_result
from touchmove.core.systems.drawn import DrawnSystem
from touchmove.core.systems.system import TIEBREAK_SETTINGS, Action, Reported, View

if TYPE_CHECKING:
    from touchmove.core.tiebreaks.code import Code

_REST = Match(Outcome.REST, 0)


class RoundRobin(DrawnSystem):
    code = "round-robin"
    label = mark("Round robin")
    not_its_setting = mark("'{setting}' is not a setting of a round robin")
    settings = TIEBREAK_SETTINGS
    refuses_once_paired = DrawnSystem.refuses_once_paired | {
        Action.ENTER_LATE: mark("the table is drawn; unpair round 1 to add a player")
    }
    field_is_closed = mark("the table is drawn")
    lays_out_every_round = has_a_square = True
    odd_one_out, odd_one_out_label = Outcome.REST, mark("rests")
    pairings_follow_from = mark("It follows from the Berger tables (C.05 Annex 1).")
    tiebreak_preset = "round-robin"
    round_views: ClassVar[tuple[View, ...]] = View.SCHEDULE, View.PAIRINGS, View.PAIRINGS_BY_NAME
    standings_views: ClassVar[tuple[View, ...]] = View.CROSSTABLE, View.STANDINGS
    # not translated
    trf_words, trf_code, trf_pattern = "Individual: Round-Robin", "FIDE_ROUNDROBIN", "ROBIN"

    cycles = 1
    _advice_even = mark("{players} players meet once.")
    _advice_odd = mark("{players} players meet once; one rests each round.")

    @classmethod
    def objection_to(cls, event: Event, code: "Code") -> str:
        from touchmove.core.tiebreaks.field import edition  # a command that only pairs does without
        from touchmove.core.tiebreaks.registry import TIEBREAKS, Family, name_of

        is_buchholz = TIEBREAKS[code.system].family == Family.BUCHHOLZ or code.system == "SSSC"
        if not is_buchholz or edition(event) < 2026:
            return ""
        return tr(
            "{tiebreak} is forbidden in a round robin, where all meet the same opponents (C.07 Art. 8)",
            tiebreak=name_of(code),
        )

    @property
    def round_count(self) -> int:
        return len(self.tournament.rounds) or self.cycles * most_rounds(field_size(self.tournament))

    @property
    def round_in_play(self) -> int:
        """The last round opened, or the later one that the results have reached without opening it.

        A game played early does not move it on; most of a round does, or the first result after a finished round.
        """
        number, rounds = self.tournament.current, self.tournament.rounds
        for later in range(number + 1, len(rounds) + 1):
            games = rounds[later - 1].games
            entered = sum(game.result is not None for game in games)
            follows_a_finished_one = later == number + 1 and not rounds[number - 1].open_games
            if 2 * entered > len(games) or (entered and follows_a_finished_one):
                number = later
        return number

    def _rounds_advice(self, players: int) -> str:
        return tr(self._advice_odd if players % 2 else self._advice_even, players=players)

    def _table(self, field: Sequence[PlayerKey]) -> tuple[Round, ...]:
        return self._laid_out(schedule(field, self.cycles))

    def _laid_out(self, rounds: Sequence[Fixtures]) -> tuple[Round, ...]:
        """None of them opened."""
        first = self.tournament.event.first_board or 1
        return tuple(
            Round(tuple(Game(board, *pair) for board, pair in enumerate(pairs, first)), resting, opened=False)
            for pairs, resting in rounds
        )

    def _with_round_opened(self, number: int) -> Tournament:
        """Postponed games do not hold it up, since no result changes its pairings."""
        tournament = self.tournament
        if not tournament.rounds:
            field = to_pair(tournament, 1)
            if len(field) > MOST_IN_ROUND_ROBIN:
                raise Refused(
                    tr(
                        "a round robin takes {most} players at most, and this has {players}",
                        most=MOST_IN_ROUND_ROBIN,
                        players=len(field),
                    )
                )
            tournament = tournament._replace(rounds=self._table(field))
        elif not any(game.result or has_results(tournament, game) for game in tournament.round(number - 1).games):
            raise Refused(
                tr("round {round} has all its results missing; enter one, or mark a game adjourned", round=number - 1)
            )
        return with_walkovers(tournament.with_round(number, tournament.round(number)._replace(opened=True)))

    def rounds_once_unpaired(self) -> tuple[Round, ...]:
        """The table stays, unless it is round 1 that goes."""
        number = self.tournament.current
        if number == 1:
            return ()
        round = self.tournament.round(number)
        blank = tuple(map(without_result, round.games))
        return self.tournament.with_round(number, round._replace(games=blank, opened=False)).rounds

    def with_consequences(self) -> Tournament:
        return with_walkovers(self.tournament)

    def first_round_missed(self, key: PlayerKey) -> int:
        current = self.tournament.current
        game = self.tournament.round(current).game_of(key) if current else None
        return current if game and game.result is None else current + 1

    def withdrawal_rule(self, key: PlayerKey) -> str:
        tournament = self.tournament
        games = [game for round in tournament.rounds if (game := round.game_of(key))]
        if not games:
            return ""
        values = {"played": sum(is_played(game.result) for game in games), "games": len(games)}
        if key in self.counted_matches(self.round_count, tournament.event.primary_score)[1]:
            return tr("With {played} of {games} played, under half, no result of theirs counts (C.05 6.6)", **values)
        if tournament.event.fide_rated:
            return tr(
                "With {played} of {games} played, the results stand and the rest are forfeits (C.05 6.6)", **values
            )
        return tr("The results stand and the rest are forfeits, as the event is not FIDE-rated")

    def counted_matches(self, planned_rounds: int, by: TeamScore) -> tuple[History, list[PlayerKey]]:
        """Scheduled games only, and not those of a player who has left before half of them (C.05 6.6)."""
        tournament = self.tournament
        matches = self.history(len(tournament.rounds), by)
        seated = {key for round in tournament.rounds for key in round.players} or set(tournament.players)
        cycles = max(1, round(planned_rounds / max(1, len(seated) - 1 + len(seated) % 2)))
        struck_out = []
        for key, own in matches.items():
            has_left = key in seated and tournament.players[key].gone_by(len(tournament.rounds) + 1)
            played = sum(match.outcome in PLAYED for match in own) if has_left else 0
            if tournament.event.fide_rated and has_left and 2 * played < cycles * (len(seated) - 1):
                struck_out.append(key)
        seated.difference_update(struck_out)
        counted = {
            key: [match if match.opponent in seated and match.outcome != Outcome.OPEN else _REST for match in own]
            for key, own in matches.items()
            if key in seated
        }
        return counted, struck_out

    @classmethod
    def why_evident(cls, players: int, games: Sequence[Game]) -> str:
        meetings = Counter(frozenset(game.players) for game in games)
        times = {min(count, 2) for count in meetings.values()}
        all_met_alike = len(meetings) == players * (players - 1) // 2 and len(set(meetings.values())) == 1
        if players > 2 and all_met_alike and times == {cls.cycles}:
            return tr("The report names no system. Everybody meets everybody, so it is read as a round robin.")
        return ""

    def with_reported_byes(self) -> Tournament:
        tournament, rounds = self.tournament, []
        taking_part = {key for round in tournament.rounds for game in round.games for key in game.players}
        for round in tournament.rounds:
            playing = {key for game in round.games for key in game.players}
            idle = [key for key in tournament.players if key not in playing]
            # After one round, the one who rests has no game at all yet.
            resting = idle[:1] if len(tournament.rounds) == 1 else [key for key in idle if key in taking_part]
            rounds.append(Round(tuple(game._replace(board=n) for n, game in enumerate(round.games, 1)), tuple(resting)))
        return tournament._replace(rounds=tuple(rounds))

    def _rounds_from_report(self, reported: Reported, notes: list[str]) -> tuple[Round, ...]:
        """If the games so far follow the Berger tables, their boards and the rest of the schedule follow too."""
        rounds = self.tournament.rounds
        if not rounds:
            return rounds
        field = self._field_of(reported)
        table = self._table(field) if 1 < len(field) <= MOST_IN_ROUND_ROBIN else ()
        strays = (pairs_not_in(round._replace(byes=()), planned) for round, planned in zip(rounds, table))
        if len(table) < len(rounds) or any(strays):
            if len(rounds) != len(table):
                notes.append(tr("The games do not follow the Berger tables, so no further round can be laid out."))
            return rounds
        begun = max((n for n, round in enumerate(rounds, 1) if any(game.result for game in round.games)), default=0)
        opened = reported.opened or min(begun + 1, len(rounds))
        laid_out = []
        for index, planned in enumerate(table):
            stated = {frozenset(game.players): game for game in rounds[index].games} if index < len(rounds) else {}
            games = (stated.get(frozenset(game.players), game)._replace(board=game.board) for game in planned.games)
            laid_out.append(planned._replace(games=tuple(games), opened=index < opened))
        return tuple(laid_out)

    def _field_of(self, reported: Reported) -> list[PlayerKey]:
        first, players = self.tournament.rounds[0], self.tournament.players
        if reported.passing is None:
            seated = {*first.players, *(key for key, player in players.items() if not player.gone_by(1))}
        else:
            seated = set(first._replace(byes=reported.passing).players)
        return [key for key in numbers(self.tournament) if key in seated]


class DoubleRoundRobin(RoundRobin):
    code = "double-round-robin"
    label = mark("Double round robin")
    not_its_setting = mark("'{setting}' is not a setting of a double round robin")
    # not translated
    trf_words, trf_code = "Individual: Double Round-Robin", "FIDE_DOUBLEROUNDROBIN"
    trf_pattern = "DOUBLE.*ROBIN|ROBIN.*(DOUBLE|_G2$)"

    cycles = 2
    _advice_even = mark("{players} players meet twice.")
    _advice_odd = mark("{players} players meet twice; one rests each round.")
