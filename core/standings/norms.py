"""Title norms (B.01 1.4, of 1 January 2024): one player's games, judged for one title."""

from collections import Counter
from collections.abc import Iterator, Sequence
from enum import StrEnum
from itertools import combinations, islice
from typing import NamedTuple

from touchmove.core.model.points import HALF, POINT, Points, half_up
from touchmove.core.model.records import PlayerKey
from touchmove.core.scoring.rating_tables import difference_for

LEAST_GAMES = 9  # 1.4.1
UNRATED = 1400  # 1.4.6
NO_FEDERATION = "FID"  # 1.4.2a
TITLED = ("GM", "IM", "WGM", "WIM", "FM", "WFM")  # 1.4.5a
MOST_TRIES = 5000  # of leaving games out; 13 games have fewer ways


class Norm(NamedTuple):
    title: str
    performance: int  # 1.4.8
    average: int  # 1.4.8a
    floor: int  # 1.4.6b
    required_titles: tuple[str, ...]  # 1.4.5b-e


NORMS = {
    "GM": Norm("GM", 2600, 2380, 2200, ("GM",)),
    "IM": Norm("IM", 2450, 2230, 2050, ("GM", "IM")),
    "WGM": Norm("WGM", 2400, 2180, 2000, ("GM", "IM", "WGM")),
    "WIM": Norm("WIM", 2250, 2030, 1850, ("GM", "IM", "WGM", "WIM")),
}


class NormGame(NamedTuple):
    round: int
    rating: int  # the opponent's, as are the title and the federation
    title: str
    federation: str
    score: Points
    opponent: PlayerKey = ""


class Record(NamedTuple):
    """All that a norm depends on."""

    federation: str
    games: tuple[NormGame, ...]
    least_games: int = LEAST_GAMES
    last_forfeit: NormGame | None = None  # the last round's, as a loss
    is_exempt: bool = False  # 1.4.3a-d
    is_round_robin: bool = False
    meets_twice: bool = False


class Rule(StrEnum):
    GAMES = "games"
    FEDERATIONS = "federations"
    OWN_FEDERATION = "own-federation"
    ONE_FEDERATION = "one-federation"
    TITLED = "titled"
    REQUIRED_TITLES = "required-titles"
    AVERAGE = "average"
    PERFORMANCE = "performance"
    SCORE = "score"


ON_FEDERATIONS = Rule.FEDERATIONS, Rule.OWN_FEDERATION, Rule.ONE_FEDERATION
ON_OPPONENTS = *ON_FEDERATIONS, Rule.TITLED, Rule.REQUIRED_TITLES


class Condition(NamedTuple):
    figure: int
    limit: int
    is_most: bool = False
    can_be_waived: bool = False

    @property
    def is_reached(self) -> bool:
        return self.figure <= self.limit if self.is_most else self.figure >= self.limit

    @property
    def is_met(self) -> bool:
        return self.is_reached or self.can_be_waived


class Verdict(NamedTuple):
    norm: Norm
    games: Sequence[NormGame]  # those that count
    conditions: dict[Rule, Condition]
    dropped: tuple[int, ...] = ()  # rounds
    is_search_cut_short: bool = False

    @property
    def is_made(self) -> bool:
        return all(condition.is_met for condition in self.conditions.values())

    @property
    def score(self) -> Points:
        return self.conditions[Rule.SCORE].figure

    @property
    def average(self) -> int:
        return self.conditions[Rule.AVERAGE].figure

    @property
    def performance(self) -> int:
        return self.conditions[Rule.PERFORMANCE].figure

    @property
    def score_required(self) -> Points | None:
        """Against these opponents; None if no score would do."""
        count = len(self.games)
        for score in range(self.conditions[Rule.SCORE].limit, count * POINT + 1, HALF):
            if count and self.average + difference_for(score, count) >= self.norm.performance:
                return score
        return None


def counted_ratings(games: Sequence[NormGame], norm: Norm) -> list[int]:
    """The lowest, and only that one, is raised to the floor (1.4.6b)."""
    ratings = [game.rating or UNRATED for game in games]
    if ratings:
        ratings[ratings.index(min(ratings))] = max(min(ratings), norm.floor)
    return ratings


def usual_required_titles(games: int) -> int:
    return max(3, _rounded_up(games, 3))


def _rounded_up(total: int, parts: int) -> int:
    return -(-total // parts)


def _tested(record: Record, norm: Norm, games: Sequence[NormGame], least_games: int) -> Verdict:
    count, score = len(games), sum(game.score for game in games)
    average = half_up(sum(counted_ratings(games, norm)), count) if count else 0
    # A federation that is not known is taken to be the player's own, which never helps.
    federations = Counter(record.federation and (game.federation or record.federation) for game in games)
    del federations[NO_FEDERATION]
    required = usual_required_titles(count)
    if record.meets_twice:  # 1.4.5f: half of the opponents
        required = max(required, 2 * _rounded_up(count, 4))
    exempt = record.is_exempt
    conditions = {
        Rule.GAMES: Condition(count, least_games),
        Rule.FEDERATIONS: Condition(len(federations.keys() - {record.federation}), 2, False, exempt),  # 1.4.3
        Rule.OWN_FEDERATION: Condition(federations[record.federation], 3 * count // 5, True, exempt),  # 1.4.4
        Rule.ONE_FEDERATION: Condition(max(federations.values(), default=0), 2 * count // 3, True, exempt),
        Rule.TITLED: Condition(sum(game.title in TITLED for game in games), _rounded_up(count, 2)),
        Rule.REQUIRED_TITLES: Condition(sum(game.title in norm.required_titles for game in games), required),
        Rule.AVERAGE: Condition(average, norm.average),
        Rule.PERFORMANCE: Condition(average + difference_for(score, count) if count else 0, norm.performance),
        Rule.SCORE: Condition(score, HALF * _rounded_up(35 * count, HALF)),  # 1.4.8b
    }
    return Verdict(norm, games, conditions)


def judged(record: Record, norm: Norm) -> Verdict:
    """On all the games; or, if they fall short, on those that make the norm with the fewest left out."""
    whole = _tested(record, norm, record.games, record.least_games)
    if whole.is_made:
        return whole
    least_games = max(record.least_games, LEAST_GAMES)
    if record.last_forfeit:  # 1.4.2c
        with_forfeit = _tested(record, norm, [*record.games, record.last_forfeit], least_games)
        if with_forfeit.is_made:
            return with_forfeit
    if not _may_drop_games(record, whole):
        return whole
    tries = 0
    for count in range(1, len(record.games) - least_games + 1):
        ways = list(islice(_ways_to_drop(record, count), MOST_TRIES + 1))
        if (tries := tries + len(ways)) > MOST_TRIES:
            return whole._replace(is_search_cut_short=True)
        made = []
        for dropped in ways:
            verdict = _tested(record, norm, [game for game in record.games if game not in dropped], least_games)
            if verdict.is_made:
                made.append(verdict._replace(dropped=tuple(game.round for game in dropped)))
        if made:
            return max(made, key=lambda verdict: verdict.performance)
    return whole


def _may_drop_games(record: Record, whole: Verdict) -> bool:
    """Not if even the strongest opponents are too weak, nor in a round robin whose field allows no norm (1.4.1f)."""
    strongest = sorted(record.games, key=lambda game: -game.rating)[:LEAST_GAMES]
    at_best = _tested(record, whole.norm, strongest, LEAST_GAMES)
    if at_best.average < whole.norm.average or whole.conditions[Rule.REQUIRED_TITLES].figure < 3:
        return False
    return not record.is_round_robin or all(whole.conditions[rule].is_met for rule in ON_OPPONENTS)


def _ways_to_drop(record: Record, count: int) -> Iterator[tuple[NormGame, ...]]:
    """Wins (1.4.1f) and, unless the pairings are fixed in advance, all the games after some round (1.4.1e)."""
    games = record.games
    for last_ones in range(1 if record.is_round_robin else count + 1):
        kept = len(games) - last_ones
        wins = [game for game in games[:kept] if game.score == POINT]
        for earlier in combinations(wins, count - last_ones):
            yield *earlier, *games[kept:]
