import json
from fractions import Fraction
from pathlib import Path
from random import Random

import pytest

from tests.helpers import boards, by_chance, change, do, enter, event, pair, play, propose, saved, table, values
from touchmove.core.edits import attendance, entries, results
from touchmove.core.edits.settings import change_by_name
from touchmove.core.formats.trf.reader import read_trf
from touchmove.core.formats.trf.writer import write_trf
from touchmove.core.model.records import Player
from touchmove.core.model.results import Outcome, Result
from touchmove.core.reports.card import card
from touchmove.core.reports.render import as_text
from touchmove.core.reports.why import why_paired
from touchmove.core.standings.ranks import standings


def exact(tournament, round=None):
    return [(key, points) for key, points in standings(tournament, round).by_value.points.items()]


def first_round(**settings):
    """The example of Keizer's rules: A to E are p1 to p5. B beats A, C draws with D, and E has the bye."""
    paired = pair(event(5, "keizer", **settings))
    assert boards(paired) == "2-1 4-3 5"
    return enter(paired, "1-0", "1/2")


def test_the_worked_example():
    played = first_round()
    assert exact(played) == [("p2", 11), ("p1", 6), ("p3", 5.5), ("p4", 5), ("p5", Fraction(10, 3))]
    played = pair(do(played, attendance.book_bye, "p4", [2], Outcome.ZERO_BYE))
    assert boards(played) == "3-2 5-1"
    played = enter(played, "0-1", "0-1")
    assert exact(played) == [("p2", 15), ("p1", 7), ("p4", 6), ("p3", 5.5), ("p5", Fraction(10, 3))]
    assert values(played, "PTS") == [7, 15, 5.5, 6, 3.33]
    working = " ".join(as_text(card(played, standings(played), "p4")).split())
    assert "Own value 3 1 drew, Player 03 1/2 × 4 2 2 absent 1/3 × 3 1 Sum 6" in working


def test_repeating_until_stable():
    assert exact(first_round(keizer_until_stable=True)) == [("p2", 8), ("p3", 7), ("p4", 6.5), ("p5", 5), ("p1", 2)]


@pytest.mark.parametrize(
    ("setting", "text", "points"),
    [
        ("keizer-top-value", "10", [10, 19, 11.5, 11, 10]),
        ("keizer-own-value", "no", [0, 6, 1.5, 2, 1.33]),
        ("keizer-bye", "50%", [6, 11, 5.5, 5, 3]),
        ("keizer-bye", "0", [6, 11, 5.5, 5, 2]),
    ],
)
def test_a_setting_scores_the_rounds_again_after_a_question(setting, text, points):
    changed = change(first_round(), change_by_name(setting), text)
    assert changed.question and values(changed.tournament, "PTS") == points
    assert table(read_trf(write_trf(changed.tournament)).tournament) == table(changed.tournament)


def test_absences_being_away_and_forfeits():
    night = event(4, "keizer", keizer_most_absences=1, keizer_forfeit_as_bye=True)
    night = do(
        do(night, attendance.book_bye, "p3", [1, 2], Outcome.HALF_BYE),
        attendance.book_bye,
        "p4",
        [1, 2],
        Outcome.ZERO_BYE,
    )
    gains = standings(play(night, 2, lambda *_: "1F-0F")).by_value.gains
    shares = {key: [(str(gain.share), gain.of) for gain in own] for key, own in gains.items()}
    assert shares["p3"] == [("2/3", "p3")] * 2 and shares["p4"] == [("1/3", "p4"), ("0", "p4")]
    assert shares["p2"][0] == ("2/3", "p2") and shares["p1"][0] == ("0", "p2")


def test_a_late_entry_leaves_the_earlier_tables_as_they_were():
    played = play(event(6, "keizer"), 2)
    joined = do(played, entries.add_player, Player("Late", rating=2475))
    assert [exact(joined, round) for round in (1, 2)] == [exact(played, round) for round in (1, 2)]
    assert "Late was 3rd" in as_text(why_paired(pair(joined), 3, "late"))


def backtracked(order, barred):
    if not order:
        return []
    for other in order[1:]:
        rest = (
            None
            if frozenset((order[0], other)) in barred
            else backtracked([k for k in order[1:] if k != other], barred)
        )
        if rest is not None:
            return [{order[0], other}, *rest]
    return None


def test_the_pairs_are_those_that_backtracking_from_the_top_finds(how_many):
    for seed in range(how_many(30, 1000)):
        random = Random(seed)
        gap = random.choice([0, 3, 5, 99])
        played = event(random.randint(4, 11), "keizer", keizer_rematch_after=gap, check_in=True)
        for _ in range(7):
            came = random.sample(sorted(played.players), random.randint(3, len(played.players)))
            played = do(do(played, attendance.check_everybody_in, False), attendance.check_in, came)
            order = [key for key in standings(played).ranks if key in came]
            recent = played.rounds[max(0, played.current - gap) :] if gap else ()
            barred = {frozenset(game.players) for round in recent for game in round.games}
            options = [[key for key in order if key != bye] for bye in reversed(order)] if len(order) % 2 else [order]
            expected = next(filter(None, (backtracked(rest, barred) for rest in options)), None)
            proposal = propose(played)
            assert bool(proposal.remarks) == (expected is None)
            if expected:
                assert [set(game.players) for game in proposal.paired.rounds[-1].games] == expected
            played = play(played, 1, by_chance(random))


def test_a_forced_rematch_is_the_oldest_and_is_named():
    played = play(event(4, "keizer"), 3)
    proposal = propose(played)
    assert not proposal.blocked and all("met in round 1" in remark for remark in proposal.remarks)
    assert len(proposal.remarks) == 2


def test_it_goes_on_until_it_is_ended(run):
    path = saved(play(event(8, "keizer", fide_rated=True), 9), Path("club.toml"))
    assert "Standings after round 9" in run("standings", path)[1]
    assert run("player", path, "1", "away", "--round", 15)[1] == "Player 01 in round 15: away for the club\n"
    assert run("set", path, "rounds=9", "--yes")[0] == 0 and "Final standings" in run("standings", path)[1]
    assert run("pair", path)[0] == 1 and json.loads(run("standings", path, "--format", "json")[1])[0]["value"] == 11


def test_a_pairing_is_explained_from_the_table():
    played = pair(do(first_round(), attendance.book_bye, "p4", [2], Outcome.ZERO_BYE))
    why = as_text(why_paired(played, 2, "p2"))
    assert "Player 02 was 1st" in why and "Player 02 and Player 01 met in round 1" in why and "changed" not in why
    assert "have changed since" in as_text(why_paired(do(played, results.record, 1, 1, Result.BLACK_WINS), 2, "p2"))
