"""Holding the matches against the match points and game points that a report states."""

from itertools import product

from touchmove.core.formats.trf.lines import Records
from touchmove.core.formats.trf.players import Row
from touchmove.core.language.messages import tr
from touchmove.core.model.errors import Refused
from touchmove.core.model.event import TeamScore
from touchmove.core.model.points import POINT, Points, amount_text
from touchmove.core.model.records import PlayerKey, Scoring, Tournament
from touchmove.core.model.results import Outcome
from touchmove.core.scoring.matches import running_scores
from touchmove.core.scoring.team_scores import adjustments_to, round_scoring
from touchmove.core.systems.registry import system_of

_COLUMNS = {TeamScore.MATCH_POINTS: (55, 60), TeamScore.GAME_POINTS: (62, 67)}


def with_totals_met(tournament: Tournament, records: Records, teams: dict[int, Row], notes: list[str]) -> Tournament:
    """What the report leaves unsaid of its scoring is worked out from the totals."""
    if not records["310"] or not (problem := _first_gap(tournament, teams)):
        return tournament
    usual = tournament.scoring
    wins = [usual.win] if records["362"] else [usual.win, 3 * POINT]
    for win, is_won in product(wins, [False] if records["320"] else [False, True]):
        scoring = usual._replace(win=win, bye=win if is_won else usual.bye)
        games = tournament.game_scoring
        games = games._replace(bye=round_scoring(tournament, TeamScore.GAME_POINTS).win) if is_won else games
        if not _first_gap(rescored := tournament._replace(scoring=scoring, game_scoring=games), teams):
            notes.append(_scoring_note(scoring))
            return rescored
    raise Refused(problem)


def _scoring_note(scoring: Scoring) -> str:
    return tr(
        "The totals show the match points: {win} for a win, {draw} for a draw, {bye} for the bye.",
        win=amount_text(scoring.win),
        draw=amount_text(scoring.draw),
        bye=amount_text(scoring.worth()[Outcome.PAIRING_BYE]),
    )


def _first_gap(tournament: Tournament, teams: dict[int, Row]) -> str:
    for by, columns in _COLUMNS.items():
        matches = system_of(tournament).history(len(tournament.rounds), by)
        totals = running_scores(matches, adjustments_to(tournament, by))
        for line, key, team, *_ in teams.values():
            with line.naming_the_line():
                stated = line.points(*columns) if line.field(*columns) else totals[key][-1]
            if stated != totals[key][-1] and stated not in _other_totals(tournament, key, by, totals[key]):
                return tr(
                    "line {line}: columns {columns} state {stated} points for {team}, "
                    "but its matches add up to {total}",
                    line=line.number,
                    columns="-".join(map(str, columns)),
                    stated=amount_text(stated),
                    team=team.name,
                    total=amount_text(totals[key][-1]),
                )
    return ""


def _other_totals(tournament: Tournament, key: PlayerKey, by: TeamScore, running: list[Points]) -> set[Points]:
    """Programs differ on a round in progress, and on byes booked ahead."""
    totals = {running[-1]}
    if tournament.rounds and (last := tournament.rounds[-1]).open_games:
        totals.add(running[-2])
        if (match := last.game_of(key)) and match.score and not match.result and by == TeamScore.GAME_POINTS:
            totals.add(running[-1] + match.score[match.players.index(key)])
    worth = round_scoring(tournament, by).worth()
    ahead = sum(worth[bye] for round, bye in tournament.players[key].byes if round > len(tournament.rounds))
    return totals | {total + ahead for total in totals}
