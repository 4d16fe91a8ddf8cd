"""Holding the games against the points that a report states."""

from touchmove.core.errors import Refused
from touchmove.core.formats.trf.players import Row
from touchmove.core.history import history, running_scores
from touchmove.core.model import Key, Scoring, Tournament
from touchmove.core.points import HALF, POINT, Points, decimal
from touchmove.core.results import Outcome
from touchmove.core.text import listed

_COMMON_SCORINGS = [
    Scoring(win, draw, bye=None if bye == win else bye)
    for win, draw in ((POINT, HALF), (3 * POINT, POINT), (2 * POINT, POINT))
    for bye in (win, draw, 0)
]


def reconciled(
    tournament: Tournament,
    rows: list[Row],
    uncoded: dict[Key, list[int]],
    scoring_stated: bool,
    notes: list[str],
) -> Tournament:
    """Work out byes with no code, and a scoring that is not declared, from the totals."""
    gaps = _gaps(tournament, rows)
    if not gaps:
        return tournament
    for scoring in () if scoring_stated else _COMMON_SCORINGS:
        if not _gaps(rescored := tournament._replace(scoring=scoring), rows):
            values = (decimal(scoring.worth()[outcome]) for outcome in (Outcome.WIN, Outcome.DRAW, Outcome.PAIRING_BYE))
            notes.append("The totals show the scoring: {} for a win, {} for a draw, {} for the bye.".format(*values))
            return rescored
    granted = []
    for row, gap in gaps:
        rounds = [index + 1 for index in uncoded.get(row.key, []) if index < len(tournament.rounds)]
        byes = _byes_worth(gap, rounds, tournament.scoring)
        if byes is None:
            stated = row.points or 0
            raise Refused(
                f"line {row.line.number}: columns 81-84 state {decimal(stated)} points "
                f"for {row.player.name}, but the results add up to {decimal(stated - gap)}"
            )
        player = tournament.players[row.key]
        tournament = tournament.with_players({row.key: player._replace(byes=tuple(sorted([*player.byes, *byes])))})
        granted += [f"{player.name} {'½' if bye == Outcome.HALF_BYE else '1'} in round {round}" for round, bye in byes]
    notes.append(f"Byes with no code, valued from the totals, earliest round first: {listed(granted, most=40)}.")
    return tournament


def _gaps(tournament: Tournament, rows: list[Row]) -> list[tuple[Row, Points]]:
    """A total may or may not include booked byes, adjustments, an adjourned game or the round in progress."""
    paired, worth = len(tournament.rounds), tournament.scoring.worth()
    outings = history(tournament, paired)
    totals = running_scores(tournament, outings)
    in_progress = bool(paired and tournament.rounds[-1].open_games)
    gaps = []
    for row in rows:
        total = totals[row.key][-1]
        if row.points is None or row.points == total:
            continue
        own = outings[row.key]
        accepted = [total, sum(outing.points for outing in own if outing.outcome != Outcome.ADJOURNED)]
        accepted += totals[row.key][-2:-1] if in_progress else ()
        for round, bye in tournament.players[row.key].byes:
            if round > paired:
                accepted.append(total := total + worth[bye])
        if row.points not in accepted:
            gaps.append((row, row.points - accepted[0]))
    return gaps


def _byes_worth(points: Points, rounds: list[int], scoring: Scoring) -> list[tuple[int, Outcome]] | None:
    """As many half-point byes, and as few full ones, as make up the points."""
    for full in range(len(rounds) + 1):
        for half in range(len(rounds) - full + 1):
            if full * scoring.win + half * scoring.draw == points:
                return list(zip(rounds, [Outcome.FULL_BYE] * full + [Outcome.HALF_BYE] * half))
    return None
