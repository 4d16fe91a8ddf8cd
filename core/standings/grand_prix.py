"""A season's table. No standard exists, so the season says what an event is worth."""

from fractions import Fraction
from itertools import groupby
from typing import NamedTuple

from touchmove.core.language.text import folded
from touchmove.core.model.event import RatingOrder
from touchmove.core.model.memo import by_identity
from touchmove.core.model.points import POINT, Points
from touchmove.core.model.records import Category, PlayerKey, Tournament
from touchmove.core.model.results import PLAYED, Outcome
from touchmove.core.model.season import Season, SeasonTiebreak, Stage, StageScore, Year
from touchmove.core.players.members import Member, membership
from touchmove.core.players.numbering import rating_of
from touchmove.core.scoring.keizer import score_over_the_board
from touchmove.core.standings.categories import belongs
from touchmove.core.standings.ranks import standings
from touchmove.core.systems.registry import system_of

_TAKING_PART = PLAYED | {Outcome.FORFEIT_WIN, Outcome.PAIRING_BYE, Outcome.OPEN}


class StageResult(NamedTuple):
    place: int  # among those who took part
    game_points: Points
    wins: int
    score: Fraction  # for the season, in hundredths
    counts: bool = True


class SeasonLine(NamedTuple):
    member: Member
    results: dict[int, StageResult]  # by the event's place in the season

    @property
    def total(self) -> Fraction:
        return sum((result.score for result in self.results.values() if result.counts), Fraction(0))

    def tiebreak(self, which: SeasonTiebreak) -> int | Fraction:
        """First places and wins are those of the events that count."""
        counted = [result for result in self.results.values() if result.counts]
        match which:
            case SeasonTiebreak.FIRSTS:
                return sum(result.place == 1 for result in counted)
            case SeasonTiebreak.WINS:
                return sum(result.wins for result in counted)
            case SeasonTiebreak.PLAYED:
                return len(self.results)
            case SeasonTiebreak.DROPPED:
                return sum(result.score for result in self.results.values() if not result.counts)


def counts_for_the_table(stage: Stage, event: Tournament) -> bool:
    return bool(stage.weight) and not event.has_teams


@by_identity
def season_table(year: Year, category: Category | None) -> list[tuple[int, SeasonLine]]:
    """With each one's rank. A category goes by the details with which a member first played."""

    def merit(line: SeasonLine) -> tuple[int | Fraction, ...]:
        return line.total, *map(line.tiebreak, year.season.tiebreaks)

    def is_eligible(member: Member) -> bool:
        index, key = next(iter(member.keys.items()))
        rating = rating_of(year.events[index].player(key), RatingOrder.CLUB_THEN_FIDE)
        return category is None or belongs(category, member.player, rating)

    lines = [line for line in _lines(year) if is_eligible(line.member)]
    lines.sort(key=lambda line: folded(line.member.player.name))
    ranked: list[tuple[int, SeasonLine]] = []
    for _, level in groupby(sorted(lines, key=merit, reverse=True), key=merit):
        ranked += [(len(ranked) + 1, line) for line in level]
    return ranked


@by_identity
def _lines(year: Year) -> list[SeasonLine]:
    season, lines = year.season, []
    stages = [
        _results(season, stage, event) if counts_for_the_table(stage, event) else {}
        for stage, event in zip(season.events, year.events)
    ]
    for member in membership(year).members:
        own = {index: stages[index][key] for index, key in member.keys.items() if key in stages[index]}
        best_first = sorted(own, key=lambda index: (own[index].score, -own[index].place, own[index].wins), reverse=True)
        own |= {index: own[index]._replace(counts=False) for index in best_first[season.best or len(own) :]}
        lines += [SeasonLine(member, own)] if own else []
    return lines


def _results(season: Season, stage: Stage, event: Tournament) -> dict[PlayerKey, StageResult]:
    """Those who share a place share its points."""
    table = standings(event)
    matches = system_of(event).history(table.round)
    points = {key: score_over_the_board(own) for key, own in matches.items()} if table.by_value else table.points
    field = [key for key in table.ranks if any(match.outcome in _TAKING_PART for match in matches[key])]
    results: dict[PlayerKey, StageResult] = {}
    for _, group in groupby(field, key=table.ranks.__getitem__):
        level = list(group)
        places = range(len(results) + 1, len(results) + len(level) + 1)
        for_the_place = Fraction(sum(_worth(season, place, len(field)) for place in places), len(level))
        for key in level:
            score = points[key] if season.points == StageScore.GAME_POINTS else for_the_place
            wins = sum(game.outcome == Outcome.WIN for match in matches[key] for game in match.games)
            results[key] = StageResult(
                places[0], points[key], wins, (score + season.taking_part) * Fraction(stage.weight, POINT)
            )
    return results


def _worth(season: Season, place: int, field: int) -> Points:
    if season.points == StageScore.FIELD_SIZE:
        return (field - place + 1) * POINT
    return season.places[place - 1] if place <= len(season.places) else 0
