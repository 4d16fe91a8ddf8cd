"""Each system for teams. They pair and rank teams as they do players; here is only what differs."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from touchmove.core.language.messages import mark, tr, trn
from touchmove.core.model.errors import NoAnswer, Problem, Refused
from touchmove.core.model.event import ColourRule, Event, TeamScore
from touchmove.core.model.progress import Progress
from touchmove.core.model.records import Tournament
from touchmove.core.pairing import knockout
from touchmove.core.pairing.round_limits import fewest_rounds, most_rounds
from touchmove.core.players.attendance import field_size, to_pair
from touchmove.core.scoring.team_matches import with_matches_summed_up
from touchmove.core.systems.drawn import DrawnSystem
from touchmove.core.systems.knockout import Knockout
from touchmove.core.systems.round_robin import DoubleRoundRobin, RoundRobin
from touchmove.core.systems.swiss import Swiss
from touchmove.core.systems.system import Action, Proposal, System, View
from touchmove.core.systems.team_consistency import contradictions_in_teams
from touchmove.core.tiebreaks.boards import BOARD_MERITS

if TYPE_CHECKING:
    from touchmove.core.tiebreaks.code import Code

_SETTINGS = frozenset({"boards", "board_colours", "game_scoring", "board_prizes_by", "least_games", "unrated_rating"})
_TYPES = {ColourRule.TYPE_A: "_TYPEA", ColourRule.TYPE_B: "_TYPEB", ColourRule.NONE: ""}


class ForTeams(System):
    def contradictions(self) -> Iterator[Problem]:
        return iter(list(contradictions_in_teams(self.tournament)) or super().contradictions())

    def propose(self, progress: Progress | None = None, may_bend: bool = True) -> Proposal:
        proposal = super().propose(progress, may_bend)
        return proposal._replace(paired=with_matches_summed_up(proposal.paired))

    def _insist_on_players(self, number: int) -> None:
        if len(to_pair(self.tournament, number)) > 1:
            return
        if self.unconfirmed(number):
            raise NoAnswer(tr("fewer than two teams have checked in for round {round}", round=number))
        raise NoAnswer(tr("fewer than two teams are there to pair in round {round}", round=number))

    def with_consequences(self) -> Tournament:
        """A system's own consequences follow from the matches' results, and may bring new matches."""
        summed_up = type(self)(with_matches_summed_up(self.tournament))
        return with_matches_summed_up(super(ForTeams, summed_up).with_consequences())

    def rounds_advice(self) -> str:
        teams = field_size(self.tournament)
        return self._rounds_advice(teams) if teams > 1 else tr("The rounds follow from the number of teams.")


class TeamSwiss(ForTeams, Swiss):
    """By FIDE's Swiss Team Pairing System (C.04.6)."""

    label = mark("Team Swiss")
    settings = (Swiss.settings - {"games_a_round"}) | _SETTINGS
    settings |= {"primary_score", "colour_rule", "secondary_for_colours", "bye_game_points"}
    tiebreak_preset = "team-swiss"
    round_views = View.MATCHES, *Swiss.round_views
    standings_views = *Swiss.standings_views, View.BOARD_PRIZES
    trf_words = "Team: Swiss-System"  # not translated

    @classmethod
    def code_in_reports(cls, event: Event) -> str:
        primary, secondary = ("_MP", "_GP") if event.primary_score == TeamScore.MATCH_POINTS else ("_GP", "_MP")
        return f"FIDE_TEAM{_TYPES[event.colour_rule]}{primary}{secondary if event.secondary_for_colours else ''}"

    @classmethod
    def note_on_code(cls, trf_code: str) -> str:
        if not super().note_on_code(trf_code):
            return ""
        return tr("The event was paired by {system}; further rounds use FIDE's team system of 2026.", system=trf_code)

    def _rounds_advice(self, players: int) -> str:
        return tr(
            "For {teams} teams: at least {fewest}, or several may win every match; "
            "at most {most}, or a rematch is forced.",
            teams=players,
            fewest=fewest_rounds(players),
            most=most_rounds(players),
        )

    def round_count_warning(self) -> str:
        teams = field_size(self.tournament)
        if not super().round_count_warning():
            return ""
        if self.round_count > most_rounds(teams):
            return tr("{rounds} rounds force a rematch among {teams} teams", rounds=self.round_count, teams=teams)
        return trn(
            "{count} round can leave several of {teams} teams on a perfect score",
            "{count} rounds can leave several of {teams} teams on a perfect score",
            self.round_count,
            teams=teams,
        )


class TeamRoundRobin(ForTeams, RoundRobin):
    label = mark("Team round robin")
    settings = RoundRobin.settings | _SETTINGS | {"primary_score"}
    tiebreak_preset = "team-round-robin"
    round_views = *RoundRobin.round_views[:1], View.MATCHES, *RoundRobin.round_views[1:]
    standings_views = *RoundRobin.standings_views, View.BOARD_PRIZES
    trf_words, trf_code = "Team: Round-Robin", "FIDE_TEAM_ROUNDROBIN"  # not translated

    _advice_even = mark("{players} teams meet once.")
    _advice_odd = mark("{players} teams meet once; one rests each round.")


class TeamDoubleRoundRobin(DoubleRoundRobin, TeamRoundRobin):
    label = mark("Team double round robin")
    trf_words, trf_code = "Team: Double Round-Robin", "FIDE_TEAM_DOUBLEROUNDROBIN"  # not translated

    _advice_even = mark("{players} teams meet twice.")
    _advice_odd = mark("{players} teams meet twice; one rests each round.")


class TeamKnockout(ForTeams, Knockout):
    """Its tie-breaks decide a level match, and no rank."""

    label = mark("Team knockout")
    settings = Knockout.settings | _SETTINGS | {"tiebreaks"}
    refuses = DrawnSystem.refuses | {Action.ADJUST_POINTS: Knockout.refuses[Action.ADJUST_POINTS]}
    tiebreak_preset = "team-knockout"
    round_views = *Knockout.round_views[:1], View.MATCHES, *Knockout.round_views[1:]
    standings_views = *Knockout.standings_views, View.BOARD_PRIZES
    trf_words, trf_code = "Team: Knockout", "CUSTOM_TEAM_KNOCKOUT"  # not translated

    _advice = mark("{players} teams start at the {stage}.")

    @classmethod
    def objection_to(cls, event: Event, code: "Code") -> str:
        return "" if str(code) in BOARD_MERITS else tr("a level knockout match goes by BC, TBR or BBE (C.07 Art. 12)")

    def _insist_on_results(self) -> None:
        super()._insist_on_results()
        for matches in knockout.bracket(self.tournament)[: self.tournament.current]:
            for match in matches:
                if not match.decided and match.games and match.games[-1].stated:
                    raise Refused(
                        tr("match {match} is level, and its boards decide it; enter them", match=match.games[-1].board)
                    )
