from random import Random

import pytest

from tests.helpers import boards, by_chance, do, event, from_rows, pair, play, propose, with_player
from tests.oracles import brute_force, gacrux
from touchmove.core.edits.apart import forbid
from touchmove.core.formats.trf.writer import write_trf
from touchmove.core.model.event import Colour, Event
from touchmove.core.model.records import Forbidden, Scoring
from touchmove.core.model.results import Outcome
from touchmove.core.pairing.dutch.objection import objection
from touchmove.core.pairing.faults import faults
from touchmove.core.pairing.replay import pool_when_paired
from touchmove.core.simulation.events import Chances, simulate


def absent(tournament, round, *numbers):
    for number in numbers:
        byes = (*tournament.players[f"p{number}"].byes, (round, Outcome.ZERO_BYE))
        tournament = with_player(tournament, f"p{number}", byes=byes)
    return tournament


def test_round_1_is_top_half_against_bottom_half():
    assert boards(pair(event(10))) == "1-6 7-2 3-8 9-4 5-10"
    assert boards(pair(event(5, first_colour=Colour.BLACK))) == "3-1 2-4 5"


def test_players_never_yet_paired_hold_no_number_for_the_colours():
    assert boards(pair(absent(event(10), 1, 1, 3))) == "2-7 8-4 5-9 10-6"


def test_baku_round_1():
    assert boards(pair(event(10, baku=True, round_count=5))) == "1-4 5-2 3-6 7-9 10-8"


@pytest.mark.parametrize(
    ("rounds", "full", "half"), [(5, 2, 3), (6, 2, 3), (7, 2, 4), (8, 2, 4), (9, 3, 5), (10, 3, 5), (11, 3, 6)]
)
def test_baku_schedule(rounds, full, half):
    accelerations = pair(event(161, baku=True, round_count=rounds)).accelerations
    assert [entry[:4] for entry in accelerations] == [(100, 1, full, "p82"), (50, full + 1, half, "p82")]


POSITION_A = ["5w1 6b1 7w0 4b0 2b0", "6b0 7b0 U 8w0 1w1", "Z 5b1 8w= H 7w1", "7w= 8b1 H 1w1 5b1"]
POSITION_A += ["1b0 3w0 Z U 4w0", "2w1 1w0 Z 7b0 H", "4b= 2w1 1b1 6w1 3b0", "H 4w0 3b= 2b1 H"]
POSITION_B = ["2b1 3b0", "1w0 5b=", "4w= 1w1", "3b= U", "6b1 2w=", "5w0 7w0", "Z 6b1"]
POSITION_C = ["H U 2w0", "4w= 3w0 1b1", "Z 2b1 5w=", "2b= 5b= U", "H 4w= 3b=", "F Z Z", "F Z Z"]
POSITION_D = ["5w0 3b1", "3w1 4b=", "2b0 1w0", "U 2w=", "1b1 U"]


def test_the_bye_goes_only_to_an_eligible_player():
    assert boards(pair(absent(from_rows(POSITION_A, round_count=9), 6, 1))) == "4-2 7-5 6-3 8"


def test_looking_ahead_keeps_the_lowest_score_for_the_bye():
    assert boards(pair(from_rows(POSITION_B, round_count=5))) == "5-3 1-4 7-2 6"


def test_unplayed_games_count_for_the_bye_above_the_last_bracket():
    assert boards(pair(from_rows(POSITION_C, round_count=6))) == "4-3 5-1 7-6 2"


def test_a_bye_worth_nothing_is_still_a_downfloat():
    assert boards(pair(from_rows(POSITION_D, round_count=5)._replace(scoring=Scoring(bye=0)))) == "5-2 1-4 3"


def random_position(random):
    """Histories that no engine would have made: any opponents, any colours, every kind of unplayed round."""
    size, rounds = random.randint(3, 10), random.randint(0, 5)
    results = random.choice([["10", "01", "=="], ["=="], ["10", "01", "==", "==", "+-", "-+", "--", "00"]])
    rows = [[] for _ in range(size)]
    for _ in range(rounds):
        seats = random.sample(range(size), size)
        while seats:
            one = seats.pop()
            if not seats or random.random() < 0.08:
                rows[one].append(random.choice("HZF") if seats else "U")
                continue
            white, black = sorted([one, seats.pop()], key=lambda n: "".join(rows[n]).count("w") + 1.5 * random.random())
            letters = random.choice(results)
            rows[white].append(f"{black + 1}w{letters[0]}")
            rows[black].append(f"{white + 1}b{letters[1]}")
    scoring = random.choice([Scoring(), Scoring(), Scoring(300, 100), Scoring(bye=50), Scoring(bye=0)])
    forbidden = [random.sample(range(1, size + 1), 2) for _ in range(random.choice([0, 0, 2, 6]))]
    tournament = from_rows(
        [" ".join(row) for row in rows],
        round_count=rounds + random.randint(1, 2),
        first_colour=random.choice(list(Colour)),
    )._replace(scoring=scoring, forbidden=tuple(Forbidden((f"p{a}", f"p{b}")) for a, b in forbidden))
    away = [n for n in range(3, size + 1) if random.random() < 0.08]
    worth = {"1": scoring.win, "+": scoring.win, "F": scoring.win, "=": scoring.draw, "H": scoring.draw}
    worth["U"] = scoring.win if scoring.bye is None else scoring.bye
    everybody = {
        n: [(int(t[:-2]) if t[1:] else None, t[-2:-1], t[-1], worth.get(t[-1], 0)) for t in row]
        for n, row in enumerate(rows, 1)
    }
    rules = {"last_round": tournament.event.round_count == rounds + 1, "win": scoring.win}
    rules |= {"first_colour": tournament.event.first_colour[0], "forbidden": [set(pair) for pair in forbidden]}
    return absent(tournament, rounds + 1, *away), brute_force.Round(everybody, set(everybody) - set(away), rules)


def test_the_engine_equals_a_literal_reading_of_the_rules(how_many, monkeypatch):
    for seed in range(how_many(700, 30_000)):
        tournament, literal = random_position(Random(seed))
        expected = literal.pairing()
        for crowded in 0, 99:  # each bracket with the rest of the field, and first by itself
            monkeypatch.setattr("touchmove.core.pairing.dutch.engine._CROWDED", crowded)
            round = (proposal := propose(tournament)).paired.rounds[-1]
            games = {(int(game.white[1:]), int(game.black[1:])) for game in round.games}
            assert (None if proposal.blocked else games | {(int(k[1:]), None) for k in round.byes}) == expected, seed


def test_gacrux_pairs_simulated_events_alike(tmp_path, how_many):
    for seed in range(how_many(16, 1000)):
        random = Random(seed)
        size = random.randint(9, 70)
        baku = seed % 4 == 0
        settings = Event("Test", round_count=random.randint(3, min(9, size // 2)), baku=baku)
        scoring = Scoring() if baku else random.choice([Scoring(), Scoring(300, 100), Scoring(bye=50)])
        tournament = simulate(settings, size, seed, Chances(5, 5, 1), scoring)
        (path := tmp_path / "event.trf").write_text(write_trf(tournament))
        assert gacrux.pairs_alike(path), seed


def test_gacrux_agrees_when_large_groups_are_kept_apart(tmp_path, how_many):
    """These force exchanges far from the middle of a bracket, and many players who float more than once."""
    for seed in range(how_many(6, 300)):
        random = Random(seed)
        size = random.randint(24, 60)
        tournament = event(size, round_count=6)
        for _ in range(random.randint(1, 3)):
            start = random.randrange(size)
            group = random.sample(range(size), size // 3) if seed % 2 else range(start, start + size // 3)
            tournament = do(tournament, forbid, " ".join(str(n % size + 1) for n in group))
        tournament = play(tournament, 6, lambda *_, random=random: random.choice(["1-0", "0-1", "1/2"]))
        (path := tmp_path / "event.trf").write_text(write_trf(tournament))
        assert any(round.by_hand for round in tournament.rounds) or gacrux.pairs_alike(path), seed


def test_with_no_legal_pairing_the_colours_bend_before_any_rematch():
    rows = ["3w= 4w=", "4w= 3w=", "1b= 2b=", "2b= 1b="]
    proposal = propose(from_rows(rows, round_count=4))
    assert "Player 01 has no legal opponent" in proposal.blocked or "cannot all be paired" in proposal.blocked
    assert {frozenset(game.players) for game in proposal.paired.rounds[-1].games} == {
        frozenset({"p1", "p2"}),
        frozenset({"p3", "p4"}),
    }
    assert all("three times running" in fault for fault in faults(proposal.paired, 3))


def test_the_bent_round_has_the_fewest_rematches_and_then_the_fewest_forbidden_pairs(how_many):
    def pairings(keys):
        first, *rest = keys or [None]
        ways = ([{first, other}, *more] for other in rest for more in pairings([key for key in rest if key != other]))
        return ways if first else [[]]

    for seed in range(how_many(40, 2000)):
        random = Random(seed)
        tournament = play(event(8, round_count=7), random.randint(1, 4), by_chance(random))
        groups = [set(random.sample(sorted(tournament.players), size)) for size in (5, random.randint(2, 6))]
        apart = tuple(Forbidden(players=tuple(group)) for group in groups)
        met = [set(game.players) for round in tournament.rounds for game in round.games]

        def faults_in(pairs, met=met, groups=groups):
            return sum(two in met for two in pairs), sum(any(two <= group for group in groups) for two in pairs)

        bent = propose(tournament._replace(forbidden=apart)).paired.rounds[-1]
        assert faults_in([set(game.players) for game in bent.games]) == min(
            map(faults_in, pairings([*tournament.players]))
        )


def test_past_the_maximum_of_rounds_the_fewest_rematches_are_offered():
    proposal = propose(play(event(4, round_count=4), 3))
    assert proposal.blocked
    assert sum("already played" in fault for fault in faults(proposal.paired, 4)) == 2


def test_a_proposed_opponent_is_answered_with_the_first_criterion_that_it_worsens():
    tournament = pair(play(event(8, round_count=5), 1))
    assert boards(tournament) == "4-1 2-3 5-8 7-6"
    pool = pool_when_paired(tournament, 2)
    assert objection(pool, "p1", "p5").startswith("C1")
    assert "C6" in objection(pool, "p1", "p6")
    assert "C12" in objection(pool, "p1", "p3")
    assert "comes later in FIDE's order" in objection(pool, "p1", "p2")
    assert objection(pool, "p1", "p4") == ""
    assert objection(pool_when_paired(pair(from_rows(POSITION_B, round_count=5)), 3), "p6", "p2").startswith("C5")


def test_every_pair_that_the_engine_does_not_make_has_an_objection(how_many):
    for seed in range(how_many(60, 2000)):
        proposal = propose(random_position(Random(seed))[0])
        round, pool = proposal.paired.rounds[-1], pool_when_paired(proposal.paired, proposal.number)
        for other in () if proposal.blocked else round.players[1:]:
            assert bool(objection(pool, round.players[0], other)) == (other != round.players[1]), seed


def test_a_bent_round_keeps_the_order_of_the_rules_where_it_can():
    """Six of eight are kept apart, so two such pairs are needed. Top half against bottom half (3.3) has just two."""
    tournament = event(8, round_count=3)
    bent = propose(tournament._replace(forbidden=(Forbidden(players=tuple(tournament.players)[:6]),))).paired
    assert {frozenset(game.players) for game in bent.rounds[0].games} == {
        frozenset({f"p{n}", f"p{n + 4}"}) for n in range(1, 5)
    }
