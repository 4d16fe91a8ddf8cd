"""Ranking by points and tie-breaks, which most systems do."""

from collections.abc import Sequence
from functools import partial

from touchmove.core.model.event import TeamScore
from touchmove.core.model.memo import by_identity
from touchmove.core.model.points import Points
from touchmove.core.model.records import Game, PlayerKey, Tournament
from touchmove.core.model.results import Outcome, Result
from touchmove.core.scoring.competitors import players_as_competitors
from touchmove.core.scoring.matches import History, up_to_round
from touchmove.core.scoring.team_matches import board_colours, board_points, with_matches_summed_up
from touchmove.core.scoring.team_scores import adjustments_to, round_scoring
from touchmove.core.systems.system import Ranked, System
from touchmove.core.tiebreaks.code import Code
from touchmove.core.tiebreaks.field import SUFFIXES, Field, TieRules, edition
from touchmove.core.tiebreaks.ranking import Ranking


def ranked(system: System, round: int, codes: Sequence[Code]) -> Ranked:
    field = _field(type(system), up_to_round(system.tournament, round), system.round_count)
    ranking = Ranking(field, codes)
    return Ranked(ranking.ranks, field.score, ranking)


@by_identity
def _field(kind: type[System], tournament: Tournament, planned_rounds: int) -> Field:
    primary = _field_by(kind, tournament, planned_rounds, tournament.event.primary_score)
    if tournament.has_teams:
        scores = {
            suffix: primary if by == tournament.event.primary_score else _field_by(kind, tournament, planned_rounds, by)
            for by, suffix in SUFFIXES.items()
        }
        boards = _boards(tournament, primary.matches)
        for field in scores.values():
            field.scores, field.boards = scores, boards
    return primary


def _field_by(kind: type[System], tournament: Tournament, planned_rounds: int, by: TeamScore) -> Field:
    event, scoring = tournament.event, round_scoring(tournament, by)
    rules = TieRules(
        edition(event),
        scoring.win,
        scoring.draw,
        event.unrated_rating,
        kind.lays_out_every_round,
        kind.knows_its_rounds,
    )
    matches, struck_out = kind(tournament).counted_matches(planned_rounds, by)
    has_last_round = len(tournament.rounds) >= planned_rounds
    fore = partial(_with_last_round_drawn, kind, tournament, planned_rounds, by) if has_last_round else None
    return Field(players_as_competitors(tournament), matches, rules, adjustments_to(tournament, by), struck_out, fore)


def _boards(tournament: Tournament, matches: History) -> dict[PlayerKey, list[list[Points]]]:
    """The pairing's bye is a win on every board (C.07 12). Other byes count at face value."""
    count, games, colours = tournament.event.boards or 0, tournament.game_scoring, board_colours(tournament.event)
    each = {Outcome.PAIRING_BYE: games.win, Outcome.FULL_BYE: games.win, Outcome.HALF_BYE: games.draw}
    boards = {key: [[each.get(match.outcome, 0)] * count for match in own] for key, own in matches.items()}
    for index, round in enumerate(tournament.rounds):
        for match in round.games:
            for side, key in enumerate(match.players):
                if match.result and key in matches and matches[key][index].opponent:
                    boards[key][index] = [points[side] for points in board_points(match, colours, games)]
    return boards


def _with_last_round_drawn(kind: type[System], tournament: Tournament, planned_rounds: int, by: TeamScore) -> Field:
    last = tournament.rounds[-1]
    drawn = tournament.with_round(len(tournament.rounds), last._replace(games=tuple(map(_drawn, last.games))))
    return _field(kind, with_matches_summed_up(drawn), planned_rounds).on(SUFFIXES[by])


def _drawn(game: Game) -> Game:
    return game._replace(result=Result.DRAW, stated=None, boards=tuple(map(_drawn, game.boards)))
