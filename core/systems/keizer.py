"""Keizer, for club nights: whoever comes is paired, for as many rounds as the club likes."""

from collections.abc import Iterable, Sequence
from fractions import Fraction
from typing import TYPE_CHECKING

from touchmove.core.language.lists import place_name
from touchmove.core.language.messages import mark, tr
from touchmove.core.model.event import KEIZER_SETTINGS, MOST_ROUNDS, Event, TeamScore
from touchmove.core.model.points import Points, to_hundredths
from touchmove.core.model.progress import Progress
from touchmove.core.model.records import PlayerKey, Round, Tournament
from touchmove.core.model.results import Outcome
from touchmove.core.pairing.comparing import pairs_not_in
from touchmove.core.players.attendance import to_pair
from touchmove.core.players.numbering import numbered
from touchmove.core.scoring.keizer import value_table
from touchmove.core.systems.swiss import Swiss
from touchmove.core.systems.system import Action, Proposal, Ranked, Reported, System

if TYPE_CHECKING:
    from touchmove.core.pairing.keizer import Ladder
    from touchmove.core.tiebreaks.code import Code


class Keizer(System):
    code, since = "keizer", 5
    label = mark("Keizer")
    not_its_setting = mark("'{setting}' is not a setting of a Keizer")
    settings = frozenset({*KEIZER_SETTINGS, "apart", "fixed_board", "check_in_each_round", "joined_in"})
    refuses = {
        Action.BREAK_TIES: mark("in a Keizer ties go by rating"),
        Action.SET_THE_BYE: mark("a Keizer's bye is a share of the player's own value; set keizer-bye"),
        Action.SCORE_MISSED_ROUNDS: mark("in a Keizer the rounds missed count as absences"),
    }
    refuses_once_paired = Swiss.refuses_once_paired
    pairs_by_score = True
    odd_one_out_label = mark("bye")
    requested_byes = {Outcome.HALF_BYE: mark("away for the club"), Outcome.ZERO_BYE: mark("absent")}
    unconfirmed_reminder = Swiss.unconfirmed_reminder
    trf_words, trf_code, trf_pattern = "Individual: Keizer", "CUSTOM_KEIZER", "KEIZER"  # not translated

    @classmethod
    def objection_to(cls, event: Event, code: "Code") -> str:
        return tr(cls.refuses[Action.BREAK_TIES])

    @property
    def is_open_ended(self) -> bool:
        return not self.tournament.event.round_count

    @property
    def round_count(self) -> int:
        """While it is open, there is always one more."""
        current = self.tournament.current
        return min(max(self.tournament.event.round_count or current + 1, current), MOST_ROUNDS)

    def progress_text(self) -> str:
        return self.round_name(self.round_in_play) if self.is_open_ended else super().progress_text()

    def length_text(self) -> str:
        return tr("any number of rounds") if self.is_open_ended else super().length_text()

    def rounds_setting_text(self) -> str:
        return tr("open") if self.is_open_ended else self.length_text()

    def _rounds_advice(self, players: int) -> str:
        return tr("Any number. Left open, the event goes on until you end it.")

    def _ladder(self, number: int, present: Iterable[PlayerKey]) -> "Ladder":
        from touchmove.core.pairing.keizer import Ladder  # most commands do without the engine

        return Ladder(self.tournament, number, set(present))

    def _propose(self, number: int, progress: Progress | None, may_bend: bool) -> Proposal:
        self._insist_on_results()
        self._insist_on_players(number)
        entered = numbered(self.tournament)
        paired = entered.with_round(number, Keizer(entered)._ladder(number, to_pair(entered, number)).paired())
        system = Keizer(paired)
        if system.faults(number, absolute_only=True):
            by_hand = paired.with_round(number, paired.round(number)._replace(by_hand=True))
            return Proposal(self.tournament, by_hand, tr("some who are kept apart have nobody else to meet"))
        forced = (
            tr("{fault}, but no round is possible without a rematch.", fault=each) for each in system.faults(number)
        )
        return Proposal(self.tournament, paired, remarks=tuple(forced))

    def own_round(self, number: int) -> Round:
        return self._ladder(number, self.tournament.round(number).players).paired()

    def faults(self, number: int, absolute_only: bool = False) -> list[str]:
        ladder, found = self._ladder(number, ()), []
        for game in self.tournament.round(number).games:
            if (not absolute_only or ladder.are_kept_apart(*game.players)) and (
                bar := self._bar(ladder, *game.players)
            ):
                found.append(tr("Board {board}: {fault}", board=game.board, fault=bar))
        return found

    def _bar(self, ladder: "Ladder", one: PlayerKey, other: PlayerKey) -> str:
        names = {"one": self.tournament.name(one), "other": self.tournament.name(other)}
        if ladder.are_kept_apart(one, other):
            return tr("{one} and {other} are kept apart", **names)
        if round := ladder.met_lately[one].get(other):
            return tr("{one} and {other} met in round {round}", round=round, **names)
        return ""

    def pairing_reasons(self, number: int, key: PlayerKey, instead: PlayerKey | None) -> list[str]:
        round, name = self.tournament.round(number), self.tournament.name
        ladder = self._ladder(number, round.players)
        reasons = [
            tr("The lowest in the table takes the bye. From the top, each meets the nearest allowed player below.")
        ]
        if game := round.game_of(key):
            higher, lower = sorted(game.players, key=ladder.rank.__getitem__)
            passed = ladder.keys[ladder.keys.index(higher) + 1 : ladder.keys.index(lower)]
            reasons += (
                tr(
                    "{player} was {place}. Games with White before: {count}.",
                    player=name(own),
                    place=place_name(ladder.rank[own]),
                    count=ladder.whites[own],
                )
                for own in (higher, lower)
            )
            reasons += (f"{bar}." for other in passed if (bar := self._bar(ladder, higher, other)))
            reasons.append(tr("White goes to the one with fewer Whites, then to the lower in the table."))
        if instead:
            allowed = tr(
                "{one} and {other} could meet, but that order gives others", one=name(key), other=name(instead)
            )
            reasons.insert(0, f"{self._bar(ladder, key, instead) or allowed}.")
        if round.by_hand:
            reasons.append(tr("This round was paired by hand."))
        elif pairs_not_in(round, ladder.paired()):
            reasons.append(
                tr("Results or settings have changed since, and this is the table as it would now have been.")
            )
        return reasons

    def scores(self, by: TeamScore | None = None) -> dict[PlayerKey, Points]:
        table = value_table(self.tournament, len(self.tournament.rounds))
        return {key: to_hundredths(table.points.get(key, Fraction(0))) for key in self.tournament.players}

    def ranked(self, round: int, codes: Sequence["Code"]) -> Ranked:
        table, players = value_table(self.tournament, round), self.tournament.players
        ranks = {key: rank for rank, key in enumerate((key for key in table.points if not players[key].expelled), 1)}
        return Ranked(ranks, {key: to_hundredths(points) for key, points in table.points.items()}, by_value=table)

    def carried_on(self, reported: Reported, notes: list[str]) -> Tournament:
        from touchmove.core.systems.swiss_from_report import carried_on

        if reported.is_foreign:
            notes.append(tr("The report cannot state a Keizer's settings, so the usual ones are used."))
        tournament = carried_on(self.tournament, reported, notes)
        for number, round in enumerate(tournament.rounds, 1):
            games = Keizer(tournament)._ladder(number, ()).on_boards(round.games)
            tournament = tournament.with_round(number, round._replace(games=games))
        if tournament.event.round_count == tournament.current + 1 and not reported.round_count:
            notes.append(tr("The number of rounds is left open."))
            return tournament.with_event(tournament.event._replace(round_count=None))
        return tournament
