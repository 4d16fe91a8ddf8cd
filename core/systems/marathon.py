"""The blitz marathon: a round robin as a carousel, which may stop after any round."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from touchmove.core.language.messages import mark, tr
from touchmove.core.model.errors import Refused
from touchmove.core.model.event import MOST_ROUNDS, Event, TeamScore
from touchmove.core.model.points import Points
from touchmove.core.model.records import Game, PlayerKey, Round, Tournament
from touchmove.core.model.results import Outcome
from touchmove.core.pairing.carousel import carousel
from touchmove.core.pairing.round_limits import most_rounds
from touchmove.core.pairing.walkovers import with_walkovers
from touchmove.core.players.attendance import field_size
from touchmove.core.players.numbering import numbers
from touchmove.core.scoring.matches import History, Match, running_scores
from touchmove.core.systems.round_robin import RoundRobin
from touchmove.core.systems.system import Action, Reported, View

if TYPE_CHECKING:
    from touchmove.core.tiebreaks.code import Code


class Marathon(RoundRobin):
    code, since = "marathon", 5
    label = mark("Marathon")
    not_its_setting = mark("'{setting}' is not a setting of a marathon")
    settings = RoundRobin.settings | {"bye", "auto_open"}
    refuses = {
        action: why
        for action, why in RoundRobin.refuses.items()
        if action not in (Action.SET_THE_ROUNDS, Action.SET_THE_BYE)
    }
    has_a_square = False
    odd_one_out, odd_one_out_label = Outcome.PAIRING_BYE, mark("bye")
    pairings_follow_from = mark("It follows from the carousel: everybody moves one seat a round.")
    round_note = mark(
        "Side A has White on the odd boards. After each round side A moves one board up and side B one down, "
        "round the ends of the table. In an even field the last seed stays put."
    )
    tiebreak_preset = "marathon"
    round_views = View.PAIRINGS, View.PAIRINGS_BY_NAME
    standings_views = View.STANDINGS, View.CROSSTABLE
    trf_words, trf_code, trf_pattern = "Individual: Marathon", "CUSTOM_MARATHON", "MARATHON$"  # not translated

    @classmethod
    def objection_to(cls, event: Event, code: "Code") -> str:
        """One that stops early has use for Buchholz."""
        return ""

    @classmethod
    def why_evident(cls, players: int, games: Sequence[Game]) -> str:
        return ""

    @property
    def _field(self) -> list[PlayerKey]:
        seated = set(self.tournament.rounds[0].players)
        return [key for key in numbers(self.tournament) if key in seated]

    @property
    def _most_rounds(self) -> int:
        return min(
            MOST_ROUNDS, most_rounds(len(self._field) if self.tournament.rounds else field_size(self.tournament))
        )

    @property
    def round_count(self) -> int:
        return len(self.tournament.rounds) or self._wanted_rounds

    @property
    def _wanted_rounds(self) -> int:
        return min(self.tournament.event.round_count or MOST_ROUNDS, self._most_rounds)

    @property
    def may_stop_any_time(self) -> bool:
        return True

    def round_count_warning(self) -> str:
        if (self.tournament.event.round_count or 0) <= self._most_rounds or len(self.tournament.players) < 2:
            return ""
        return tr("all have met after round {round}, and there it ends", round=self._most_rounds)

    def _table(self, field: Sequence[PlayerKey]) -> tuple[Round, ...]:
        return self._laid_out(carousel(field)[: self.tournament.event.round_count or MOST_ROUNDS])

    def with_consequences(self) -> Tournament:
        """The rounds to come follow the number that is set, and each may open once the one before is complete."""
        tournament = self.tournament
        if not tournament.rounds:
            return tournament
        if len(tournament.rounds) != (wanted := max(self._wanted_rounds, self.last_round_begun)):
            rounds = *tournament.rounds, *self._table(self._field)[len(tournament.rounds) :]
            tournament = tournament._replace(rounds=rounds[:wanted])
        tournament = with_walkovers(tournament)
        while (
            tournament.event.auto_open
            and tournament.current < len(tournament.rounds)
            and not tournament.round(tournament.current).open_games
        ):
            tournament = Marathon(tournament)._with_round_opened(tournament.current + 1)
        return _without_byes_of_the_withdrawn(tournament)

    @property
    def last_round_begun(self) -> int:
        """A round that has only opened by itself does not stop the event from ending before it."""
        tournament, current = self.tournament, self.tournament.current
        if not (current and tournament.event.auto_open):
            return current
        gone = {key for key, player in tournament.players.items() if player.gone_by(current)}
        has_a_result = any(game.result and gone.isdisjoint(game.players) for game in tournament.round(current).games)
        return current if has_a_result else current - 1

    def undone_games(self, intended: Tournament) -> list[tuple[int, Game]]:
        dropped = list(enumerate(intended.rounds, 1))[len(self.tournament.rounds) :]
        return [(number, game) for number, round in dropped for game in round.games if game.result]

    def rounds_once_unpaired(self) -> tuple[Round, ...]:
        if self.tournament.event.auto_open and self.tournament.current > 1:
            raise Refused(tr("the round would open again by itself; turn off 'Open rounds by itself' first"))
        rounds, table = super().rounds_once_unpaired(), self._table(self._field)
        return tuple(own if own.opened else own._replace(byes=planned.byes) for own, planned in zip(rounds, table))

    def counted_matches(self, planned_rounds: int, by: TeamScore) -> tuple[History, list[PlayerKey]]:
        """The bye is a rest with points. It has no opponent for any tie-break."""
        matches, struck_out = super().counted_matches(self._most_rounds if self.tournament.rounds else 1, by)
        bye = Match(Outcome.REST, self.tournament.scoring.worth()[Outcome.PAIRING_BYE])
        for index, round in enumerate(self.tournament.rounds):
            for key in matches.keys() & round.byes if round.opened else ():
                matches[key][index] = bye
        return matches, struck_out

    def scores(self, by: TeamScore | None = None) -> dict[PlayerKey, Points]:
        matches, _ = self.counted_matches(self.round_count, self.tournament.event.primary_score)
        totals = running_scores(matches, self.tournament.adjustments)
        return {key: totals[key][-1] if key in totals else 0 for key in self.tournament.players}

    def rounds_to_report(self, count: int) -> tuple[Round, ...]:
        return tuple(Round(round.games, round.byes if round.opened else ()) for round in self.tournament.rounds[:count])

    def with_reported_byes(self) -> Tournament:
        """A report states them."""
        return self.tournament

    def _rounds_from_report(self, reported: Reported, notes: list[str]) -> tuple[Round, ...]:
        rounds, stated = super()._rounds_from_report(reported, notes), self.tournament.rounds
        with_byes = (own._replace(byes=said.byes) if own.opened else own for own, said in zip(rounds, stated))
        return *with_byes, *rounds[len(stated) :]

    def carried_on(self, reported: Reported, notes: list[str]) -> Tournament:
        stated = reported.round_count or self.tournament.event.round_count
        whole = super().carried_on(reported, notes)
        is_short = stated and (not whole.rounds or stated < Marathon(whole)._most_rounds)
        return whole.with_event(whole.event._replace(round_count=stated)) if is_short else whole


def _without_byes_of_the_withdrawn(tournament: Tournament) -> Tournament:
    """For good, so that whoever comes back gets no point for a round missed. Round 1 tells who has a seat."""
    for number, round in enumerate(tournament.rounds[1:], 2):
        if round.opened and any(tournament.players[key].gone_by(number) for key in round.byes):
            tournament = tournament.with_round(number, round._replace(byes=()))
    return tournament
