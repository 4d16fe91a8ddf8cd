"""The Swiss, by FIDE's Dutch system (C.04.3). The engine is imported where it is used, as most commands do without."""

from collections.abc import Iterator, Mapping

from touchmove.core.language.messages import mark, tr, trn
from touchmove.core.model.progress import Progress
from touchmove.core.model.records import PlayerKey, Round, Tournament
from touchmove.core.model.results import Outcome
from touchmove.core.pairing.round_limits import announced_rounds, fewest_rounds, is_likely_to_jam, most_rounds
from touchmove.core.players.attendance import field_size
from touchmove.core.systems.system import TIEBREAK_SETTINGS, Action, Proposal, Reported, System


class Swiss(System):
    code = "swiss"
    label = mark("Swiss")
    not_its_setting = mark("'{setting}' is not a setting of a Swiss")
    settings = TIEBREAK_SETTINGS | {
        "first_colour",
        "baku",
        "bye",
        "apart",
        "fixed_board",
        "check_in_each_round",
        "games_a_round",
    }
    refuses_once_paired = {Action.NUMBER_BY_LOT: mark("lots for the numbers are drawn before round 1")}
    pairs_by_score = replays = True
    odd_one_out_label = mark("bye")
    unconfirmed_reminder = mark("Not checked in, so absent this round: {names}.")
    tiebreak_preset = "swiss-default"
    # not translated
    trf_words, trf_code, trf_pattern = "Individual: Swiss-System", "FIDE_DUTCH", "SWISS|DUTCH"

    @property
    def round_count(self) -> int:
        return announced_rounds(self.tournament)

    def _rounds_setting_text(self) -> str:
        if self.tournament.event.round_count:
            return tr("{rounds} (set by hand)", rounds=self.round_count)
        return tr("{rounds} (automatic)", rounds=self.round_count)

    def _rounds_advice(self, players: int) -> str:
        return tr(
            "For {players} players: at least {fewest}, or several may win every game; "
            "at most {most}, or a rematch is forced.",
            players=players,
            fewest=fewest_rounds(players),
            most=most_rounds(players),
        )

    def round_count_warning(self) -> str:
        players, rounds = field_size(self.tournament), self.round_count
        if players > 1 and rounds > most_rounds(players):
            return trn(
                "{players} players can play {count} round; {rounds} forces a rematch",
                "{players} players can play {count} rounds; {rounds} forces a rematch",
                most_rounds(players),
                players=players,
                rounds=rounds,
            )
        if is_likely_to_jam(players, rounds):
            return tr(
                "{players} players often run out of legal pairings in {rounds} rounds; "
                "{safe} rounds or a round robin are safe",
                players=players,
                rounds=rounds,
                safe=most_rounds(players) - 2,
            )
        if players > 1 and rounds < fewest_rounds(players):
            return trn(
                "{count} round can leave several of {players} players on a perfect score",
                "{count} rounds can leave several of {players} players on a perfect score",
                rounds,
                players=players,
            )
        return ""

    def _propose(self, number: int, progress: Progress | None, may_bend: bool) -> Proposal:
        from touchmove.core.pairing.swiss_round import with_next_round

        self._insist_on_results()
        self._insist_on_players(number)
        paired, blocked = with_next_round(self.tournament, progress, may_bend)
        if blocked and not may_bend:
            return Proposal(self.tournament, paired, blocked)
        return Proposal(
            self.tournament, paired.with_round(number, self.with_whole_matches(paired.round(number))), blocked
        )

    def own_round(self, number: int) -> Round | None:
        from touchmove.core.pairing.replay import engine_round

        return engine_round(self.tournament, number)

    def faults(self, number: int, absolute_only: bool = False) -> list[str]:
        from touchmove.core.pairing.faults import faults

        return faults(self.tournament, number, absolute_only)

    def with_basis_noted(self, before: Tournament) -> Tournament:
        from touchmove.core.pairing.basis import with_basis_noted

        return with_basis_noted(before, self.tournament)

    def no_shows(self) -> list[PlayerKey]:
        """Those who forfeited the last round and are still in (C.05 6.5)."""
        tournament = self.tournament
        last = self.history(tournament.current)
        return [
            key
            for round in tournament.rounds[-1:]
            for key in dict.fromkeys(round.players)
            if last[key][-1].outcome == Outcome.FORFEIT_LOSS and not tournament.players[key].withdrawn_from
        ]

    def pairing_differences(self, starting_ranks: Mapping[PlayerKey, int] | None = None) -> Iterator[str]:
        from touchmove.core.pairing.replay import pairing_differences

        return pairing_differences(self.tournament, starting_ranks)

    def irregular_rounds(self) -> list[int]:
        from touchmove.core.pairing.replay import irregular_rounds

        return irregular_rounds(self.tournament)

    @classmethod
    def note_on_code(cls, trf_code: str) -> str:
        from touchmove.core.pairing.swiss import is_this_system

        if is_this_system(trf_code):
            return ""
        return tr("The event was paired by {system}; further rounds use the Dutch system of 2026.", system=trf_code)

    def carried_on(self, reported: Reported, notes: list[str]) -> Tournament:
        from touchmove.core.systems.swiss_from_report import carried_on

        return carried_on(self.tournament, reported, notes)
