"""The figures are those of B.01's tables, worked out by hand."""

import json
from itertools import combinations
from random import Random

import pytest

from tests.helpers import saved, with_player
from tests.norms import applicant, fails, verdict_of
from touchmove.core.model.event import Event, RatingKind
from touchmove.core.model.records import Game, Player, Round, Tournament
from touchmove.core.model.results import Result
from touchmove.core.reports.catalogue import REPORTS
from touchmove.core.reports.render import as_text
from touchmove.core.standings.norm_records import candidates, foreigners
from touchmove.core.standings.norms import NORMS, NormGame, Record, judged

TITLES = ["GM", "GM", "GM", "IM", "IM", "", "", "", ""]
COUNTRIES = "ESP ESP FRA FRA GER POR POR POR POR".split()


def nine(rating, results):
    return [list(each) for each in zip([rating] * 9, TITLES, COUNTRIES, results)]


def text(tournament, report="norms"):
    return " ".join(as_text(REPORTS[report](tournament, None)).split())


@pytest.mark.parametrize("title", ["GM", "IM"])
@pytest.mark.parametrize(
    ("halves", "for_gm"), [(16, 2380), (14, 2380), (13, 2434), (12, 2475), (11, 2520), (10, 2557), (9, 2600), (7, 2680)]
)
def test_the_least_average_for_each_score(title, halves, for_gm):
    least, wins = for_gm - (150 if title == "IM" else 0), max(0, halves - 9)
    results = ("1" * wins + "=" * (halves - 2 * wins)).ljust(9, "0")
    assert verdict_of(applicant(nine(least, results)), title).is_made
    assert not verdict_of(applicant(nine(least - 1, results)), title).is_made


def test_only_the_lowest_rating_is_raised_and_the_unrated_count_1400():
    rounds = nine(2500, "====11111")
    rounds[7][0] = rounds[8][0] = 0
    assert verdict_of(applicant(rounds), "GM").average == 2344  # (7 x 2500 + 2200 + 1400) / 9


def test_a_federation_that_is_missing_or_fid_never_helps():
    for country in "", "FID":
        rounds = [
            [rating, title, "ESP" if own == "ESP" else country, result]
            for rating, title, own, result in nine(2600, "=" * 9)
        ]
        assert "federations" in fails(verdict_of(applicant(rounds), "GM"))
    russian = with_player(applicant(rounds), "p3", norm_federation="RUS")
    assert verdict_of(russian, "GM").is_made


def test_eight_games_do_beside_the_bye_but_not_beside_one_requested():
    rounds = nine(2600, "========U")
    assert verdict_of(applicant(rounds), "GM").is_made and "(1.4.1c). This rests on one source" in text(
        applicant(rounds)
    )
    assert fails(verdict_of(applicant(nine(2600, "========H")), "GM")) == ["games"]


def test_leaving_games_out_finds_whatever_trying_every_set_finds():
    made = 0
    for seed in range(150):
        random = Random(seed)
        games = tuple(
            NormGame(n, random.randint(2150, 2600), random.choice(["GM", "IM", ""]), random.choice(COUNTRIES), score)
            for n, score in enumerate(random.choices([100, 50, 0], [5, 3, 2], k=11), 1)
        )
        allowed = (
            kept
            for size in (9, 10, 11)
            for kept in combinations(games, size)
            if all(game.score == 100 or game.round > kept[-1].round for game in games if game not in kept)
        )
        sizes = [len(kept) for kept in allowed if judged(Record("POR", kept, len(kept)), NORMS["GM"]).is_made]
        verdict = judged(Record("POR", games), NORMS["GM"])
        assert (len(verdict.games) if verdict.is_made else None) == max(sizes, default=None), seed
        made += bool(verdict.dropped)
    assert made > 5


def test_what_the_last_round_must_bring():
    paired = text(applicant(nine(2434, "====1111?")))
    assert "A win makes the norm, with Rp 2654. A draw makes the norm, with Rp 2600. A loss gives Rp 2559" in paired
    # 6½ needs a sum of 9 x 2433.5, and 6 one of 9 x 2474.5.
    unpaired = text(applicant(nine(2434, "====1111"), round_count=9))
    assert "A draw makes the norm against 2430 or more. A loss makes the norm against 2799 or more." in unpaired


def test_a_swiss_with_twenty_foreigners_is_exempt():
    def swiss(titled):
        players = {
            f"p{n}": Player(f"P{n}", title="IM" if n < titled else "", fide_rating=2300, federation=COUNTRIES[n % 5])
            for n in range(20)
        }
        games = tuple(Game(n + 1, f"p{n}", f"p{n + 10}", Result.DRAW) for n in range(10))
        return Tournament(Event(federation="POR"), players=players, rounds=(Round(games),))

    assert foreigners(swiss(10)) == (20, 3, 10) and foreigners(swiss(10)).exempt_the_event
    assert not foreigners(swiss(9)).exempt_the_event


def test_nobody_is_offered_a_title_they_have_nor_a_norm_from_a_rapid_event():
    tournament = applicant(nine(2600, "=" * 9), sex="w")
    for title, open_to in ("", "GM IM WGM WIM"), ("WGM", "GM IM"), ("GM", ""):
        own = [each for each in candidates(with_player(tournament, "me", title=title)) if each.key == "me"]
        assert [each.verdict.norm.title for each in own] == open_to.split()
    assert not candidates(tournament.with_event(tournament.event._replace(rating_list=RatingKind.RAPID)))


def test_the_command_and_the_forms(run, tmp_path):
    tournament = applicant(nine(2380, "====11111"))
    path = saved(tournament, tmp_path / "open.toml")
    made = json.loads(run("norms", path, "--format", "json")[1])
    wanted = {"name": "Applicant", "norm": "GM", "made": True, "games": 9, "score": 7, "ra": 2380, "rp": 2600}
    assert [each["norm"] for each in made] == ["GM", "IM"] and made[0].items() >= wanted.items()
    assert {each["made"] for each in json.loads(run("norms", path, "--all", "--format", "json")[1])} == {True, False}
    assert "The claim is the arbiter's" in run("norms", path)[1]
    certificate = text(tournament, "it1")
    assert "4 federations, 5 not of the player's, 9 rated" in certificate and "5: 3 GM, 2 IM" in certificate
    assert "Score required 7, made 7, exceeded by 0" in certificate
    assert "Rated 10 4 5 5 Unrated 0" in text(tournament.with_event(tournament.event._replace(federation="POR")), "it3")
