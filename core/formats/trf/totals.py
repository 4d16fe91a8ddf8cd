"""Holding the games against the points that a report states."""

from itertools import accumulate

from touchmove.core.formats.trf.players import Row
from touchmove.core.language.lists import listed
from touchmove.core.language.messages import tr
from touchmove.core.model.errors import Refused
from touchmove.core.model.points import HALF, POINT, Points, amount_text
from touchmove.core.model.records import PlayerKey, Scoring, Tournament
from touchmove.core.model.results import Outcome
from touchmove.core.scoring.matches import Match, running_scores
from touchmove.core.systems.registry import system_of

_COMMON_SCORINGS = [
    Scoring(win, draw, bye=None if bye == win else bye)
    for win, draw in ((POINT, HALF), (3 * POINT, POINT), (2 * POINT, POINT))
    for bye in (win, draw, 0)
]


def reconciled(
    tournament: Tournament,
    rows: list[Row],
    uncoded: dict[PlayerKey, list[int]],
    scoring_stated: bool,
    notes: list[str],
    repairs: list[str] | None = None,
) -> Tournament:
    """Work out byes with no code, and a scoring that is not declared, from the totals.

    A few wrong totals can be repaired. Many mean that the scoring is not known, or that the file is cut short.
    """
    gaps = _gaps(tournament, rows)
    if not gaps:
        return tournament
    for scoring in () if scoring_stated else _COMMON_SCORINGS:
        if not _gaps(rescored := tournament._replace(scoring=scoring), rows):
            notes.append(_scoring_note(scoring))
            return rescored
    granted, changed = [], {}
    for row, gap in gaps:
        rounds = [index + 1 for index in uncoded.get(row.key, []) if index < len(tournament.rounds)]
        byes = _byes_worth(gap, rounds, tournament.scoring)
        if byes is None:
            problem = tr(
                "line {line}: columns 81-84 state {stated} points for {player}, but the results add up to {total}",
                line=row.line.number,
                stated=amount_text(row.points or 0),
                player=row.player.name,
                total=amount_text((row.points or 0) - gap),
            )
            if repairs is None or len(gaps) > max(2, len(rows) // 4):
                raise Refused(problem)
            repairs.append(tr("Repaired {problem}. The results are taken.", problem=problem))
            continue
        player = tournament.players[row.key]
        changed[row.key] = player._replace(byes=tuple(sorted({**dict(player.byes), **dict(byes)}.items())))
        granted += [_bye_text(player.name, round, bye) for round, bye in byes]
    if byes_found := listed(granted, most=40):
        notes.append(tr("Byes with no code, valued from the totals, earliest round first: {byes}.", byes=byes_found))
    return tournament.with_players(changed)


def _scoring_note(scoring: Scoring) -> str:
    worth = scoring.worth()
    return tr(
        "The totals show the scoring: {win} for a win, {draw} for a draw, {bye} for the bye.",
        win=amount_text(worth[Outcome.WIN]),
        draw=amount_text(worth[Outcome.DRAW]),
        bye=amount_text(worth[Outcome.PAIRING_BYE]),
    )


def _bye_text(player: str, round: int, bye: Outcome) -> str:
    points = "½" if bye == Outcome.HALF_BYE else "1"
    return tr("{player} {points} in round {round}", player=player, points=points, round=round)


def _gaps(tournament: Tournament, rows: list[Row]) -> list[tuple[Row, Points]]:
    paired = len(tournament.rounds)
    matches = system_of(tournament).history(paired)
    totals = running_scores(matches, tournament.adjustments)
    in_progress = bool(paired and tournament.rounds[-1].open_games)
    gaps = []
    for row in rows:
        total = totals[row.key][-1]
        if row.points is None or row.points == total:
            continue
        accepted = _possible_totals(tournament, row.key, matches[row.key], total)
        if in_progress:
            accepted |= _possible_totals(tournament, row.key, matches[row.key][:-1], totals[row.key][-2])
        if row.points not in accepted:
            gaps.append((row, row.points - total))
    return gaps


def _possible_totals(tournament: Tournament, key: PlayerKey, own: list[Match], score: Points) -> set[Points]:
    """Programs differ on each of these: adjustments, adjourned games, a round robin's rests, and byes booked ahead."""
    scoring, outcomes = tournament.scoring, [match.outcome for match in own]
    totals = {score, sum(match.points for match in own)}
    totals |= {total - outcomes.count(Outcome.ADJOURNED) * scoring.draw for total in totals}
    totals |= {total + outcomes.count(Outcome.REST) * scoring.absence for total in totals}
    ahead = [bye for round, bye in tournament.players[key].byes if round > len(tournament.rounds)]
    worth = scoring.worth()
    booked = {
        0,
        *accumulate(worth[bye] for bye in ahead),
        ahead.count(Outcome.PAIRING_BYE) * worth[Outcome.PAIRING_BYE],
    }
    return {total + points for total in totals for points in booked}


def _byes_worth(points: Points, rounds: list[int], scoring: Scoring) -> list[tuple[int, Outcome]] | None:
    """As many half-point byes, and as few full ones, as make up the points."""
    for full in range(len(rounds) + 1):
        rest = points - full * scoring.win
        half = rest // scoring.draw if scoring.draw else 0
        if half * scoring.draw == rest and 0 <= half <= len(rounds) - full:
            return list(zip(rounds, [Outcome.FULL_BYE] * full + [Outcome.HALF_BYE] * half))
    return None
