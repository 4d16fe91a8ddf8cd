"""FIDE's Swiss Team Pairing System (C.04.6)."""

from random import Random

import pytest

from tests.helpers import boards, change, do, pair, propose
from tests.oracles import brute_force_teams, gacrux
from tests.teams import league, sheets
from touchmove.core.edits import attendance, rounds
from touchmove.core.edits.apart import forbid
from touchmove.core.edits.event import change_setting
from touchmove.core.formats.trf.writer import write_trf
from touchmove.core.model.errors import Refused
from touchmove.core.model.event import ColourRule, Event, TeamScore
from touchmove.core.model.records import MATCH_POINTS, Forbidden, Game, Round
from touchmove.core.model.results import Outcome, Result, is_forfeit
from touchmove.core.pairing import by_hand
from touchmove.core.pairing.teams.pool import preference
from touchmove.core.reports.render import as_text
from touchmove.core.reports.why import why_paired
from touchmove.core.scoring.team_matches import forfeited, lined_up, with_matches_summed_up
from touchmove.core.simulation.events import Chances, simulate


def test_fresh_teams_pair_top_half_against_bottom_half():
    assert boards(pair(league(6))) == "1-4 5-2 3-6"
    assert boards(pair(do(league(6), forbid, "3 6"))) == "1-4 6-2 3-5"


def test_an_absent_team_keeps_its_number_for_the_colours():
    assert boards(pair(do(league(6), attendance.book_bye, "t1", [1], Outcome.ZERO_BYE))) == "4-2 3-5 6"


@pytest.mark.parametrize(
    ("colours", "type_a", "type_b", "type_b_in_the_last_round"),
    [
        ("", "", "", ""),
        ("b", "", "w", "w"),
        ("bb", "W", "W", "W"),
        ("wb", "", "w", ""),
        ("wbb", "W", "W", "W"),
        ("bbww", "B", "B", "B"),
        ("bbbww", "", "w", "w"),
        ("wwbw", "B", "B", "B"),
    ],
)
def test_colour_preferences_with_the_strong_ones_in_capitals(colours, type_a, type_b, type_b_in_the_last_round):
    def wish(rule, is_last=False):
        colour, strength, _ = preference(colours, rule, is_last)
        return colour.upper() if strength > 1 else colour

    assert (wish(ColourRule.TYPE_A), wish(ColourRule.TYPE_B)) == (type_a, type_b)
    assert (wish(ColourRule.TYPE_B, is_last=True), wish(ColourRule.NONE)) == (type_b_in_the_last_round, "")


def random_position(random):
    """Rounds paired at random, and the same as the brute force sees it."""
    size, played = random.randint(3, 11), random.randint(0, 6)
    rule, by, uses_secondary = random.choice(list(ColourRule)), random.choice(list(TeamScore)), random.random() < 0.7
    total = played + random.choice([1, 2, 3, 4])
    rules = {"colour_rule": rule, "primary_score": by, "secondary_for_colours": uses_secondary, "round_count": total}
    tournament, primary = league(size, boards=2, reserves=0, **rules), 0 if by == TeamScore.MATCH_POINTS else 1
    points = {n: [0, 0] for n in range(1, size + 1)}
    colours, met, barred, floaters = dict.fromkeys(points, ""), {n: set() for n in points}, set(), set()
    for number in range(1, played + 1):
        present, games, floaters = random.sample(sorted(points), size - random.choice([0, 0, 1])), [], set()
        for white, black in zip(present[::2], present[1::2]):
            game = Game(len(games) + 1, f"t{white}", f"t{black}")
            if random.random() < 0.1:
                games.append(forfeited(lined_up(tournament, number, game), Result.WHITE_BY_FORFEIT, "WB"))
                barred.add(white)
                halves = 4
            else:
                halves = random.choice([0, 1, 2, 2, 3, 4])
                games.append(game._replace(stated=(50 * halves, 200 - 50 * halves)))
                floaters |= {white, black} if points[white][primary] != points[black][primary] else set()
                for team, other, colour in (white, black, "w"), (black, white, "b"):
                    colours[team] += colour
                    met[team].add(other)
            for team, own in (white, halves), (black, 4 - halves):
                points[team] = [points[team][0] + (own > 2) + (own >= 2), points[team][1] + own / 2]
        for team in (bye := present[len(games) * 2 :]):
            barred.add(team)
            points[team] = [points[team][0] + 1, points[team][1] + 1]
        tournament = tournament.with_round(number, Round(tuple(games), tuple(f"t{team}" for team in bye)))
    apart = random.sample(sorted(points), random.choice([0, 0, 2, 3]))
    tournament = tournament._replace(forbidden=(Forbidden(tuple(f"t{team}" for team in apart)),))
    teams = [
        brute_force_teams.Team(
            n,
            points[n][primary],
            (points[n][primary], points[n][1 - primary] if uses_secondary else 0),
            colours[n],
            frozenset(met[n] | set(apart if n in apart else ())),
            n in floaters,
            n not in barred,
        )
        for n in points
    ]
    return with_matches_summed_up(tournament), brute_force_teams.pair(teams, rule, total - played - 1, "w")


def test_the_engine_equals_a_brute_force(how_many):
    blocked = 0
    for seed in range(how_many(600, 30_000)):
        tournament, expected = random_position(Random(seed))
        proposal = propose(tournament)
        round = proposal.paired.round(proposal.number)
        found = {(int(game.white[1:]), int(game.black[1:])) for game in round.games}
        assert (None if proposal.blocked else found | {(int(key[1:]), 0) for key in round.byes}) == expected, seed
        assert sorted(round.players) == sorted(tournament.players), seed
        blocked += bool(proposal.blocked)
    assert blocked


def test_gacrux_accepts_the_pairings_values_and_ranks_of_our_reports(tmp_path, how_many):
    for seed in range(how_many(20, 500)):
        random = Random(seed)
        size, by = random.randint(8, 26), random.choice(list(TeamScore))
        scoring = random.choice([MATCH_POINTS, MATCH_POINTS, MATCH_POINTS._replace(win=300)])
        event = Event(
            "Test",
            round_count=random.randint(4, min(9, size // 2 + 1)),
            boards=random.randint(2, 6),
            board_colours=random.choice(["", "", "WW"]),
            primary_score=by,
            colour_rule=random.choice(list(ColourRule)),
            secondary_for_colours=random.random() < 0.7,
            baku=by == TeamScore.MATCH_POINTS and scoring == MATCH_POINTS and random.random() < 0.3,
        )
        tournament = simulate(event, size, seed, Chances(6, 4, 1), scoring)
        (path := tmp_path / f"{seed}.trf").write_text(write_trf(tournament))
        assert gacrux.teams_pair_alike(path), seed
        gacrux.assert_same_standings(path, tournament, gacrux.TEAM_CODES)
        # Gacrux moves the wins of a forfeited match to the top boards, whichever of them the winner had empty.
        matches = [match for round in tournament.rounds for match in round.games]
        if any(is_forfeit(match.result) and 0 < max(match.score) < 100 * event.boards for match in matches):
            continue
        for order in ["DE", "MPvGP", "EDE", "BC"], ["EDEBT"], ["EDEBB", "BBE"], ["MPvGP", "TBR"], ["EDET", "EDEB"]:
            gacrux.assert_same_ranks(path, tournament, order)


def test_baku_needs_match_points():
    tournament = do(league(8, round_count=7), change_setting, "baku", True)
    assert boards(pair(tournament)) == "1-3 4-2 5-7 8-6"
    with pytest.raises(Refused, match="needs match points"):
        do(tournament, change_setting, "primary_score", TeamScore.GAME_POINTS)


def test_why_a_team_floats_up_has_its_colour_and_gets_no_other_opponent():
    tournament = pair(sheets(pair(league(6, round_count=5)), "1111", "0000", "1111"))
    assert boards(tournament) == "3-1 2-4 6-5"
    told = " ".join(as_text(why_paired(tournament, 2, "t2", instead="t6")).split())
    assert "Team 04 floats up from 0 to 2." in told and "(C.04.6 4.3.8)" in told
    assert "upfloaters as good, but later in FIDE's order" in told
    assert "already played" in as_text(why_paired(tournament, 2, "t1", instead="t4"))


def test_with_no_legal_pairing_the_round_that_bends_least_is_offered():
    tournament = sheets(pair(league(2, round_count=2)), "1111")
    proposal = propose(tournament)
    assert "Team 01" in proposal.blocked and boards(proposal.paired) == "2-1"


def test_a_match_made_by_hand_gets_its_line_ups_and_is_compared_with_the_engine():
    tournament = pair(league(4))
    seen = tournament.round(1)
    made = change(tournament, rounds.amend, 1, seen, by_hand.swap_players(seen, "t3", "t2"))
    assert "The engine would pair instead: Team 01 - Team 03" in made.question
    assert made.tournament.game(1, 1).boards[0].players == ("t1-1", "t2-1")
    played = sheets(tournament, "1").round(1)
    with pytest.raises(Refused, match=r"board 1\.1 has been played"):
        by_hand.swap_players(played, "t3", "t2")
