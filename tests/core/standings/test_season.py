"""Seasons of events so small that each figure can be worked out by hand."""

import json
import re
from datetime import date
from pathlib import Path
from random import Random

import pytest

from tests.helpers import by_chance, do, event, loaded, play, saved, with_player
from touchmove.core.edits import attendance
from touchmove.core.edits import season as edits
from touchmove.core.edits.event import change_setting
from touchmove.core.edits.next_event import next_event
from touchmove.core.edits.settings import change_by_name
from touchmove.core.formats.toml.season import read_season, write_season
from touchmove.core.language.text import slug
from touchmove.core.model.errors import Refused
from touchmove.core.model.event import Event
from touchmove.core.model.records import Game, Player, Round, Tournament
from touchmove.core.model.results import Result
from touchmove.core.model.season import Appearance, Season, Stage, Year
from touchmove.core.players.members import membership
from touchmove.core.players.numbering import numbered
from touchmove.core.reports.season import grand_prix
from touchmove.core.simulation.events import Ratings, random_field
from touchmove.core.standings.club_ratings import club_ratings


def evening(*games, **details):
    """Each game is a round of its own, such as 'Ash 1-0 Bay'. Details go by name."""
    parts = [re.fullmatch(r"(.+) (1-0|1/2|0-1) (.+)", game).groups() for game in games]
    names = dict.fromkeys(name for white, _, black in parts for name in (white, black))
    players = {slug(name): Player(name, **details.get(name, {})) for name in names}
    rounds = (Round((Game(1, slug(white), slug(black), Result(result)),)) for white, result, black in parts)
    return numbered(
        Tournament(Event("Blitz", round_count=len(games), tiebreaks=()), players=players, rounds=tuple(rounds))
    )


def year_of(*events, **rules):
    return Year(Season(events=tuple(Stage(f"{n}.toml") for n in range(1, len(events) + 1)), **rules), events)


def totals(year, category=""):
    return [(row["rank"], row["name"], row["points"]) for row in grand_prix(year, category).data()]


# Game points: Ash 2, 0 and ½; Bay 1, 1½ and -; Cox 0, 1½ and ½.
EVENINGS = (
    evening("Ash 1-0 Bay", "Ash 1-0 Cox", "Bay 1-0 Cox", Ash={"rating": 1900}, Bay={"rating": 1700}),
    evening("Ash 0-1 Bay", "Ash 0-1 Cox", "Bay 1/2 Cox", Ash={"rating": 1700}),
    evening("Ash 1/2 Cox"),
)


@pytest.mark.parametrize(
    ("rules", "expected"),
    [
        ({}, [(1, "Ash", 2.5), (1, "Bay", 2.5), (3, "Cox", 2)]),
        ({"best": "1"}, [(1, "Ash", 2), (2, "Bay", 1.5), (2, "Cox", 1.5)]),
        ({"best": "1", "tiebreaks": "dropped"}, [(1, "Ash", 2), (2, "Bay", 1.5), (3, "Cox", 1.5)]),
        ({"best": "1", "tiebreaks": "wins, played"}, [(1, "Ash", 2), (2, "Cox", 1.5), (3, "Bay", 1.5)]),
        ({"taking-part": "1"}, [(1, "Ash", 5.5), (2, "Cox", 5), (3, "Bay", 4.5)]),
        ({"points": "10,6,3"}, [(1, "Ash", 10 + 3 + 8), (2, "Cox", 3 + 8 + 8), (3, "Bay", 6 + 8)]),
        ({"points": "Field size"}, [(1, "Ash", 3 + 1 + 1.5), (2, "Cox", 1 + 2.5 + 1.5), (3, "Bay", 2 + 2.5)]),
    ],
)
def test_the_table(rules, expected):
    year = year_of(*EVENINGS)
    for name, text in rules.items():
        year = year._replace(season=edits.change_season(year.season, name, text).season)
    assert totals(year) == expected
    assert read_season(write_season(year.season)) == year.season


def test_weights_and_categories_by_the_first_rating():
    year = year_of(*EVENINGS)
    season = edits.weigh(edits.weigh(year.season, "2.toml", "2").season, "3.toml", "0").season
    year = year._replace(season=edits.change_season(season, "category", "U1800").season)
    assert totals(year) == [(1, "Bay", 4), (2, "Cox", 3), (3, "Ash", 2)]
    assert totals(year, "u1800") == [(1, "Bay", 4), (2, "Cox", 3)]


def rated(year):
    return {member.player.name: own.rating for member, own in club_ratings(year).items()}


def test_ratings_run_on_from_event_to_event():
    """At 200 ahead 0.76 is expected, and at 210 0.77 (B.02 8.1.2). K is 20: 4.8 is won, then 15.4 lost."""
    assert rated(year_of(EVENINGS[0])) == {"Ash": 1905, "Bay": 1695, "Cox": None}
    assert rated(year_of(*EVENINGS)) == {"Ash": 1890, "Bay": 1710, "Cox": None}


@pytest.mark.parametrize(("opponent", "first"), [(1600, 1657 + 50), (1000, 1000 + 50)])
def test_a_first_rating_comes_with_the_fifth_game(opponent, first):
    """3 of 5 and two draws are 4 of 7, or 57%, which is worth 50 (B.02 8.1.1). (8000 + 3600) / 7 is 1657."""
    results = zip("ABCDE", ["1-0", "1-0", "0-1", "1/2", "1/2"])
    events = [evening(f"New {result} {name}", **{name: {"rating": opponent}}) for name, result in results]
    assert rated(year_of(*events[:4]))["New"] is None
    assert rated(year_of(*events))["New"] == first
    assert rated(year_of(events[0], newcomer_rating=opponent))["New"] == opponent + 10


def two_entries(one, other):
    def alone(player):
        played = evening("Someone 1-0 Zed")
        return played.with_players({"someone": player._replace(number=1)})

    return year_of(alone(one), alone(other))


@pytest.mark.parametrize(
    ("one", "other", "people", "doubts"),
    [
        (Player("Silva, João"), Player("JOAO SILVA"), 1, 0),
        (Player("Silva, João", fide_id=1), Player("Silva, J.", fide_id=1), 1, 0),
        (Player("Silva, João", born="2001", club="A"), Player("Silva, João", born="2001-02-03", club="B"), 1, 0),
        (Player("Silva, João", fide_id=1), Player("Silva, João", fide_id=2), 2, 0),
        (Player("Silva, João"), Player("Silva, Maria"), 2, 0),
        (Player("Silva, João"), Player("Silva, J."), 2, 1),
        (Player("Silva, João"), Player("Sylva, João"), 2, 1),
        (Player("Li Wei"), Player("Wei Li"), 2, 1),
        (Player("Silva, João", born="1970"), Player("Silva, João", born="2001"), 2, 1),
        (Player("Silva, João", club="North"), Player("Silva, João", club="South"), 2, 1),
        (Player("Silva, Ana", fide_id=1), Player("Costa, Rita", fide_id=1), 2, 1),
    ],
)
def test_who_is_who(one, other, people, doubts):
    year = two_entries(one, other)
    assert (len(membership(year).members) - 1, len(membership(year).doubts)) == (people, doubts)
    for are_the_same in True, False, True:
        seats = Appearance("1.toml", "someone"), Appearance("2.toml", "someone")
        year = year._replace(season=edits.settle(year.season, year, *seats, are_the_same).season)
        assert (len(membership(year).members) - 1, membership(year).doubts) == (1 if are_the_same else 2, [])


def test_one_of_two_namesakes_is_not_guessed():
    both = evening("Ash 1-0 Bay").with_players({key: Player("Silva, J", n) for n, key in enumerate(["ash", "bay"], 1)})
    year = year_of(both, evening("Silva, J 1-0 Cox"))
    assert len(membership(year).members) == 4 and len(membership(year).doubts) == 2
    with pytest.raises(Refused, match=r"both in 1\.toml"):
        edits.settle(year.season, year, Appearance("1.toml", "ash"), Appearance("1.toml", "bay"), True)


def test_every_game_point_is_in_the_table_and_rating_points_are_only_passed_on(how_many):
    for seed in range(how_many(5, 100)):
        random = Random(seed)
        club, events = random_field(20, random, Ratings((1500, 2000))), []
        for _ in range(4):
            present = dict(random.sample(sorted(club.items()), 12))
            events.append(play(event(0, round_count=3)._replace(players=present), 3, by_chance(random)))
        year = year_of(*events)
        assert sum(points for *_, points in totals(year)) == 4 * 3 * 6
        assert abs(sum(own.rating - own.first for own in club_ratings(year).values())) <= 4 * 12 / 2


@pytest.fixture
def season(run):
    for number, each in enumerate(EVENINGS, 1):
        saved(each, Path(f"{number}.toml"))
    assert run("season", "s.toml", "1.toml", "2.toml", "--best", 2)[:2] == (0, "Created s.toml: 2 events\n")
    assert "Added 1 event. In the season already: 2.toml" in run("season", "s.toml", "./2.toml", "3.toml", "s.toml")[1]
    return Path("s.toml")


def test_a_corrected_result_flows_through(run, season):
    run("result", "1.toml", 1, "0-1", "--round", 1, "--yes")
    rows = json.loads(run("standings", season, "--format", "json")[1])
    assert [(row["rank"], row["name"], row["points"]) for row in rows] == [
        (1, "Bay", 3.5),
        (2, "Cox", 2),
        (3, "Ash", 1.5),
    ]
    assert "Ash: 3rd on 1½" in run("explain", season, "ash")[1]
    for name in run("report", season)[1].split():
        assert all(
            run("export", season, "--to", kind, "--report", name, "-o", f"{name}.{kind}")[0] == 0
            for kind in ("csv", "html")
        )


def test_a_missing_event_is_named_and_can_be_taken_out(run, season):
    Path("2.toml").unlink()
    status, out, errors = run("standings", season)
    assert (status, out) == (2, "") and "2.toml: No such file" in errors
    assert run("season", season, "2.toml", "--remove")[0] == run("standings", season)[0] == 0
    assert run("season", "other.toml", "2.toml")[0] == 2 and not Path("other.toml").exists()
    assert "this is a season" in run("pair", season)[2] and "not a season" in run("season", "1.toml", "3.toml")[2]


def test_comments_in_the_file_stay_and_a_fault_has_its_line(run, season):
    season.write_text("# ours\n" + season.read_text().replace('"2.toml"', '"2.toml"  # snow'))
    assert (
        run("season", season, "3.toml", "--place", 1)[0]
        == run("set", season, "best=", "name=Winter", "category=U12")[0]
        == 0
    )
    text = season.read_text()
    assert "# ours" in text and '"2.toml"  # snow' in text and "best" not in text
    assert [stage.file for stage in read_season(text.encode()).events] == ["3.toml", "1.toml", "2.toml"]
    season.write_text('season_version = 1\n\n[[events]]\nfile = "1.toml"\nwieght = 2\n')
    assert "s.toml: line 5: unknown key 'wieght'; did you mean weight?" in run("standings", season)[2]


def test_the_next_event_has_every_member_at_today_s_rating(run, season):
    for name, source in ("a.toml", season), ("b.toml", "2.toml"):
        assert run("new", name, "--players", source)[0] == 0
        assert {own.name: own.rating for own in loaded(Path(name)).players.values()} == {
            "Ash": 1890,
            "Bay": 1710,
            "Cox": None,
        }


def test_the_next_event_keeps_settings_and_details_but_nothing_that_happened(run):
    details = {"born": "2001-02-03", "tags": ("A",), "club": "North", "fee": 500, "national_id": "7", "fixed_board": 2}
    last = with_player(
        event(6, round_count=3, games_a_round=2, city="Porto", site="pages", start=date(2027, 1, 5)),
        "p1",
        paid=500,
        **details,
    )
    last = do(play(do(last, change_by_name("apart"), "club"), 1), attendance.withdraw, ["p1"])
    assert run("new", "next.toml", "--players", saved(last, Path("last.toml")), "--rounds", 5)[0] == 0
    new = loaded(Path("next.toml"))
    assert new.players["p1"] == Player("Player 01", rating=2490, **details) and new.forbidden == last.forbidden
    assert (new.rounds, new.event.round_count, new.event.games_a_round, new.event.city) == ((), 5, 2, "Porto")
    assert (new.event.name, new.event.start, new.event.site) == ("Next", None, "")
    run("export", "last.toml", "--to", "trf", "-o", "last.trf")
    assert run("new", "third.toml", "--players", "last.trf", "--system", "keizer")[0] == 0
    assert len(loaded(Path("third.toml")).players) == 6


def test_an_updated_list_offers_its_new_ratings(run):
    path = saved(event(2), Path("e.toml"))
    Path("list.csv").write_text("Name,Rating\nPlayer 01,2500\nPlayer 02,\nNew,1500\n")
    status, _, errors = run("add", path, "--players", "list.csv")
    assert status == 0 and "Club rating 2500 (was 2490)" in errors and "--yes takes them" in errors
    assert [own.rating for own in loaded(path).players.values()] == [1500, 2490, 2480]
    run("add", path, "--players", "list.csv", "--yes")
    assert [own.rating for own in loaded(path).players.values()] == [1500, 2500, 2480]


def test_the_next_event_has_the_rounds_that_were_announced():
    for format, announced in ("swiss", 5), ("swiss", None), ("keizer", None):
        ended = do(play(event(12, format, round_count=announced), 2), change_setting, "round_count", 2)
        assert next_event(ended, "Next").event.round_count == announced


def test_a_keizer_counts_with_the_score_of_its_games():
    assert [points for *_, points in totals(year_of(play(event(3, "keizer"), 1)))] == [1, 0, 0]
