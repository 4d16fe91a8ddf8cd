"""The knockout: a seeded bracket of matches, with play-offs."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import TYPE_CHECKING, ClassVar

from touchmove.core.language.messages import mark, tr, trn
from touchmove.core.model.errors import Problem, Refused
from touchmove.core.model.event import Event, Playoff
from touchmove.core.model.records import Game, PlayerKey, Round, Tournament
from touchmove.core.pairing import knockout
from touchmove.core.pairing.bracket import BracketMatch
from touchmove.core.pairing.round_limits import fewest_rounds
from touchmove.core.players.attendance import field_size
from touchmove.core.scoring.matches import up_to_round
from touchmove.core.systems.drawn import DrawnSystem
from touchmove.core.systems.stages import Fate, Run, stage_name
from touchmove.core.systems.system import Action, Ranked, Reported, View, for_each_round

if TYPE_CHECKING:
    from touchmove.core.tiebreaks.code import Code


class Knockout(DrawnSystem):
    code = "knockout"
    label = mark("Knockout")
    not_its_setting = mark("'{setting}' is not a setting of a knockout")
    settings = frozenset({"match_games", "playoff", "blitz_playoff", "third_place"})
    refuses = DrawnSystem.refuses | {
        Action.BREAK_TIES: mark("a knockout is ranked by the stage reached, and has no tie-breaks"),
        Action.ADJUST_POINTS: mark("a knockout goes by its matches, so a penalty there is a changed result"),
    }
    refuses_once_paired = DrawnSystem.refuses_once_paired | {
        Action.ENTER_LATE: mark("the bracket is drawn; unpair round 1 to add a player")
    }
    has_playoffs = eliminates = True
    odd_one_out_label = mark("goes through")
    field_is_closed = mark("the bracket is drawn")
    pairings_follow_from = mark("It follows from the seeds and the results.")
    round_views: ClassVar[tuple[View, ...]] = View.BRACKET, View.PAIRINGS, View.PAIRINGS_BY_NAME
    standings_views: ClassVar[tuple[View, ...]] = (View.STANDINGS,)
    # not translated
    trf_words, trf_code, trf_pattern = "Individual: Knockout", "CUSTOM_KNOCKOUT", "KNOCK"

    _advice = mark("{players} players start at the {stage}.")

    @classmethod
    def objection_to(cls, event: Event, code: "Code") -> str:
        return tr(cls.refuses[Action.BREAK_TIES])

    def contradictions(self) -> Iterator[Problem]:
        tournament = self.tournament
        if not tournament.rounds:
            return
        if len(knockout.seeds(tournament)) < 2 or len(tournament.rounds) > len(knockout.bracket(tournament)):
            yield Problem(("rounds",), tr("the rounds do not fit a bracket of the players in round 1"))
            return
        for stage, game in knockout.lost_results(tournament, knockout.settled(tournament)):
            what = tr(
                "round {round}, board {board}: the seeds and earlier results lead to no such game",
                round=stage,
                board=game.board,
            )
            yield Problem(("rounds", stage - 1, "games", game.board), what)

    @property
    def round_count(self) -> int:
        rounds = self.tournament.rounds
        return fewest_rounds(len(set(rounds[0].players)) if rounds else field_size(self.tournament))

    @property
    def games_a_match(self) -> int:
        return self.tournament.event.match_games

    def round_name(self, number: int) -> str:
        return stage_name(number, self.round_count)

    def progress_text(self) -> str:
        return self.round_name(self.round_in_play)

    def standings_title(self, number: int, is_provisional: bool) -> str:
        if is_provisional:
            return tr("Provisional standings in the {stage}", stage=self.round_name(number))
        return tr("Standings after the {stage}", stage=self.round_name(number))

    def length_text(self) -> str:
        return trn("{count} stage", "{count} stages", self.round_count)

    def _rounds_advice(self, players: int) -> str:
        advice = [tr(self._advice, players=players, stage=self.round_name(1))]
        if passing := (1 << self.round_count) - players:
            advice.append(
                trn(
                    "The top {count} seed passes the first stage.",
                    "The top {count} seeds pass the first stage.",
                    passing,
                )
            )
        return " ".join(advice)

    @for_each_round
    def game_kinds(self, number: int) -> dict[int, str]:
        kinds = {}
        for match in knockout.bracket(self.tournament)[number - 1]:
            for game in match.games:
                kind = _kind_of(game, [other for other in match.games if other.playoff == game.playoff])
                if match.for_third:
                    kind = tr("3rd {game}", game=kind) if kind else tr("3rd")
                kinds[game.board] = kind
        return kinds

    @property
    def board_numbers_needed(self) -> int:
        """Every game that a match can come to has its own."""
        return super().board_numbers_needed * sum(games for _, games in knockout.legs_of(self.tournament.event))

    @for_each_round
    def tables(self, number: int) -> dict[int, int]:
        matches = knockout.bracket(self.tournament)[number - 1]
        return {game.board: match.games[0].board for match in matches for game in match.games[1:]}

    def _with_round_opened(self, number: int) -> Tournament:
        self._insist_on_results()
        tournament = self.tournament
        for matches in knockout.bracket(tournament)[: tournament.current]:
            for match in matches:
                if not match.decided:
                    raise Refused(tr("the match on board {board} has an adjourned game", board=match.games[0].board))
        return knockout.settled(tournament._replace(rounds=(*tournament.rounds, Round())), knockout.seeds(tournament))

    def with_consequences(self) -> Tournament:
        return knockout.settled(self.tournament) if self.tournament.rounds else self.tournament

    def undone_games(self, intended: Tournament) -> list[tuple[int, Game]]:
        return knockout.lost_results(intended, self.tournament)

    def first_round_missed(self, key: PlayerKey) -> int:
        current = self.tournament.current
        return current if current and self.tournament.round(current).game_of(key) else current + 1

    def ranked(self, round: int, codes: Sequence["Code"]) -> Ranked:
        """By the stage reached. Those level are listed by points in regular games, then by seed."""
        from touchmove.core.tiebreaks.ranking import shared_places  # a command that only pairs does without

        tournament = up_to_round(self.tournament, round)
        runs, matches = _runs(knockout.bracket(tournament)), self.history(round)
        points = {key: sum(own.points for own in matches[key] if own.opponent) for key in knockout.seeds(tournament)}
        order = [key for key in points if not tournament.players[key].expelled]
        order.sort(key=lambda key: (runs[key].merit, points[key]), reverse=True)
        ranks = shared_places([list(level) for _, level in groupby(order, key=lambda key: runs[key].merit)])
        return Ranked(ranks, points, runs=runs)

    def _rounds_from_report(self, reported: Reported, notes: list[str]) -> tuple[Round, ...]:
        """The report's rounds, folded back into stages."""
        rounds, length = self.tournament.rounds, self.games_a_match
        stages, opened = [], reported.opened or 0
        for stage, first in enumerate(range(0, max(len(rounds), opened * length), length), 1):
            games = [game for round in rounds[first : first + length] for game in round.games]
            games += reported.playoffs.get(stage, [])
            renumbered = tuple(game._replace(board=board) for board, game in enumerate(games, 1))
            stages.append(Round(renumbered, self._first_passing(reported, games) if stage == 1 else ()))
        return tuple(stages)

    def _first_passing(self, reported: Reported, games: list[Game]) -> tuple[PlayerKey, ...]:
        if reported.passing is not None:
            return reported.passing
        playing = {key for game in games for key in game.players}
        return tuple(key for key, own in self.tournament.players.items() if key not in playing and not own.gone_by(1))


def _kind_of(game: Game, leg: list[Game]) -> str:
    if game.playoff == Playoff.ARMAGEDDON:
        return tr("Armageddon")
    if len(leg) < 2:
        return ""
    number = leg.index(game) + 1
    if game.playoff == Playoff.BLITZ:
        return tr("blitz {game}", game=number)
    return tr("rapid {game}", game=number) if game.playoff else tr("game {game}", game=number)


def _runs(bracket: list[list[BracketMatch]]) -> dict[PlayerKey, Run]:
    runs, last = {}, len(bracket)
    for stage, matches in enumerate(bracket, 1):
        for match in matches:
            for key in filter(None, match.sides):
                has_won = key == match.winner
                if match.for_third:
                    if match.winner and match.games:
                        runs[key] = Run(stage - 1, last, Fate.THIRD if has_won else Fate.FOURTH)
                elif not match.decided:
                    runs[key] = Run(stage, last, Fate.STILL_IN)
                elif stage == last:
                    runs[key] = Run(stage, last, Fate.CHAMPION if has_won else Fate.FINALIST)
                else:
                    runs[key] = Run(stage, last, Fate.OUT)
    return runs
