"""The Berger tables, the tie-breaks and the bracket serve teams, with no tournament and no player in sight."""

import pytest

from touchmove.core.model.records import Scoring
from touchmove.core.model.results import Outcome
from touchmove.core.pairing.berger import schedule
from touchmove.core.pairing.bracket import drawn
from touchmove.core.scoring.competitors import Competitor
from touchmove.core.scoring.matches import Match, OwnGame, joined
from touchmove.core.tiebreaks.field import Field, TieRules
from touchmove.core.tiebreaks.order import read_code
from touchmove.core.tiebreaks.ranking import Ranking
from touchmove.core.tiebreaks.registry import TIEBREAKS

WORTH = Scoring().worth()
FOR_THE_OPPONENT = str.maketrans("10+-", "01-+")
TEAMS = "ABCD"
# For the team named first, which has White on board 1 and Black on board 2.
RESULTS = {"AD": "11", "BC": "1=", "DC": "==", "AB": "0=", "BD": "0=", "CA": "10"}


def match(home, away, results):
    def boards(letters, opponent, colours):
        games = [OwnGame(Outcome(letter), colour) for letter, colour in zip(letters, colours)]
        return [Match(game.outcome, WORTH[game.outcome], opponent, game.colour, (game,)) for game in games]

    return joined(boards(results, away, "wb"), boards(results.translate(FOR_THE_OPPONENT), home, "bw"))


def league(match_points=None):
    matches = {team: [] for team in TEAMS}
    for fixtures in schedule(TEAMS, cycles=1):
        for home, away in fixtures.pairs:
            for team, side in zip((home, away), match(home, away, RESULTS[home + away])):
                matches[team].append(side._replace(points=match_points[side.outcome]) if match_points else side)
    teams = {team: Competitor(number) for number, team in enumerate(TEAMS, 1)}
    return Field(teams, matches, TieRules(win=200, draw=100, is_predetermined=True))


@pytest.mark.parametrize(
    ("results", "outcomes", "points"),
    [
        ("1=", "10", (150, 50)),
        ("10", "==", (100, 100)),
        ("+0", "==", (100, 100)),
        ("+=", "10", (150, 50)),
        ("++", "+-", (200, 0)),
    ],
)
def test_the_higher_total_wins_a_match_and_only_an_unplayed_one_is_forfeited(results, outcomes, points):
    sides = match("A", "B", results)
    assert [(side.outcome, side.points) for side in sides] == list(zip(map(Outcome, outcomes), points))


@pytest.mark.parametrize(
    ("code", "expected"),
    [
        ("SB", [2 * 2.5 + 0.5 * 3.5 + 2.5, 1.5 * 2.5 + 1.5 * 3.5 + 0.5 * 2.5, 0.5 * 3.5 + 2.5 + 3.5, 2.5 + 1.5 * 3.5]),
        ("PS", [2 + 2.5 + 3.5, 1.5 + 3 + 3.5, 0.5 + 1.5 + 2.5, 0 + 1 + 2.5]),
        ("WON", [3, 2, 1, 1]),
        ("BWG", [1, 1, 0, 1]),
    ],
)
def test_tiebreaks_count_matches_or_games_as_each_is_defined(code, expected):
    (values,) = Ranking(league(), [read_code(code)]).values
    assert [values[team] / TIEBREAKS[code].unit for team in TEAMS] == expected


def test_teams_are_ranked_by_score_and_then_by_each_tiebreak():
    field = league()
    assert field.score == {"A": 350, "B": 350, "C": 250, "D": 250}
    assert Ranking(field, list(map(read_code, ["DE", "SB"]))).ranks == {"B": 1, "A": 2, "C": 3, "D": 3}
    assert Ranking(field, list(map(read_code, ["DE", "SB", "BWG"]))).ranks == {"B": 1, "A": 2, "D": 3, "C": 4}


def test_teams_can_be_ranked_by_match_points():
    field = league({Outcome.WIN: 200, Outcome.DRAW: 100, Outcome.LOSS: 0})
    ranking = Ranking(field, [read_code("WIN"), read_code("DE"), read_code("WON")])
    assert field.score == {"A": 300, "B": 400, "C": 200, "D": 300}
    assert (ranking.values[0], ranking.ranks) == ({"A": 1, "B": 2, "C": 0, "D": 1}, {"B": 1, "A": 2, "D": 3, "C": 4})


def test_a_bracket_takes_any_competitors_and_any_way_to_decide_a_match():
    def lower_seed_wins(pairing, slot):
        return pairing._replace(decided=True, winner=max(pairing.sides))

    stages = drawn("ABCDE", third_place=True, contest=lower_seed_wins)
    assert [[each.sides for each in stage] for stage in stages] == [
        [("A", None), ("D", "E"), ("B", None), ("C", None)],
        [("A", "E"), ("B", "C")],
        [("E", "C"), ("A", "B")],
    ]
