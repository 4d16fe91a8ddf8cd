"""Ranking by points and tie-breaks, which most systems do."""

from collections.abc import Sequence
from functools import partial

from touchmove.core.model.memo import by_identity
from touchmove.core.model.records import Tournament
from touchmove.core.model.results import Result
from touchmove.core.scoring.competitors import players_as_competitors
from touchmove.core.scoring.matches import up_to_round
from touchmove.core.systems.system import Ranked, System
from touchmove.core.tiebreaks.code import Code
from touchmove.core.tiebreaks.field import Field, TieRules, edition
from touchmove.core.tiebreaks.ranking import Ranking


def ranked(system: System, round: int, codes: Sequence[Code]) -> Ranked:
    field = _field(type(system), up_to_round(system.tournament, round), system.round_count)
    ranking = Ranking(field, codes)
    return Ranked(ranking.ranks, field.score, ranking)


@by_identity
def _field(kind: type[System], tournament: Tournament, planned_rounds: int) -> Field:
    event, scoring = tournament.event, tournament.scoring
    rules = TieRules(edition(event), scoring.win, scoring.draw, event.unrated_rating, kind.lays_out_every_round)
    matches, struck_out = kind(tournament).counted_matches(planned_rounds)
    has_last_round = len(tournament.rounds) >= planned_rounds
    fore = partial(_with_last_round_drawn, kind, tournament, planned_rounds) if has_last_round else None
    return Field(players_as_competitors(tournament), matches, rules, tournament.adjustments, struck_out, fore)


def _with_last_round_drawn(kind: type[System], tournament: Tournament, planned_rounds: int) -> Field:
    last = tournament.rounds[-1]
    drawn = last._replace(games=tuple(game._replace(result=Result.DRAW) for game in last.games))
    return _field(kind, tournament.with_round(len(tournament.rounds), drawn), planned_rounds)
