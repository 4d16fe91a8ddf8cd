"""Teams in FIDE's report, in the tournament file, and in lists."""

import json
import re
from pathlib import Path

import pytest

from tests.helpers import boards, loaded, propose, table, text_of
from tests.oracles import gacrux
from touchmove.core.formats.toml.reader import read_toml
from touchmove.core.formats.toml.writer import write_toml
from touchmove.core.formats.trf.reader import read_trf
from touchmove.core.formats.trf.writer import write_trf
from touchmove.core.model.errors import Refused
from touchmove.core.model.event import Event
from touchmove.core.model.records import MATCH_POINTS
from touchmove.core.simulation.events import simulate

VERSION_3 = Path(__file__).with_name("version-3.toml").read_text()
# North beat South, whose board 1 was empty, and West had the bye.
BLOCKS = ["0000 - +", "   4 b =", "0000 - Z", "   2 w =", "0000 - Z", "0000 - Z"]
PLAYERS = "".join(
    f"001 {n:4}      {name:33} {2100 - 50 * n:4}{'':28}{points:4} {n:4}  {block}\n"
    for n, (name, points, block) in enumerate(
        zip("Ash Bay Cox Day Eve Fox".split(), [1.0, 0.5, 0.0, 0.5, 0.0, 0.0], BLOCKS), 1
    )
)
TEAMS = "".join(
    f"310 {n:3} {name:45} {mp:6} {gp:6} {rank:3}  {2 * n - 1:4} {2 * n:4}\n"
    for n, (name, mp, gp, rank) in enumerate([("North", 2.0, 1.5, 1), ("South", 0.0, 0.5, 3), ("West", 1.0, 1.0, 2)], 1)
)
OLDER_TEAMS = "".join(f"013 {name:32}{2 * n - 1:4} {2 * n:4}\n" for n, name in enumerate(["North", "South", "West"], 1))
LINE_UP, BYE = "300   1   2   1 0000    4\n", "320  1.0  1.0 003\n"
REPORT = f"142 3\n152 W\n192 FIDE_TEAM\n352 WB\n{PLAYERS}{TEAMS}{LINE_UP}{BYE}"


def totals(text):
    return [(row["match_points"], row["game_points"]) for row in table(read_trf(text).tournament)]


@pytest.mark.parametrize(
    "text",
    [
        REPORT,
        REPORT.replace(TEAMS, OLDER_TEAMS),
        REPORT.replace("352 WB\n", ""),
        REPORT.replace(LINE_UP, ""),
        REPORT.replace(BYE, "").replace("   5  0000 - Z", "   5  0000 - U"),
        REPORT.replace("0000 - Z", "0000 - -").lower(),
    ],
    ids=["310", "013", "no colours", "no line-up", "the bye as U", "lower case"],
)
def test_a_report_gives_its_matches_and_the_next_round(text):
    assert totals(text) == [(2, 1.5), (0, 0.5), (1, 1)]
    assert boards(propose(read_trf(text).tournament).paired) == "3-1 2"


def test_what_is_assumed_is_said():
    assert "taken to be WB" in " ".join(read_trf(REPORT.replace("352 WB\n", "")).notes)
    won = REPORT.replace(BYE, "").replace("   5  0000 - Z", "   5  0000 - U").replace("1.0    1.0", "2.0    2.0")
    assert "2 for the bye" in " ".join(read_trf(won).notes) and totals(won)[2] == (2, 2)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (REPORT.replace("2.0    1.5", "1.0    1.5") + "362 TW 2\n", "line 11: columns 55-60 state 1 points for North"),
        (REPORT + "330 +-   1   1   2\n", "line 16: round 1, South against North: record 330 has it forfeited"),
        (REPORT + "330 +-   1   1   3\n", "line 16: round 1: North meets West here, but another team on line"),
        (REPORT + "240 H 001    2\n", "line 16: round 1: South has a bye here, but a match on line"),
        (REPORT + "240 H 001    3\n", "line 16: round 1: West has two kinds of bye"),
        (REPORT.replace("0000    4", "   4 0000") + "300   1   1   2    1    2\n", "do not fit the players' games"),
        (REPORT.replace("0000    4", "   5    4"), "line 14: player 5 is not in South"),
        (REPORT.replace("     5    6", "     5    4"), "line 13: player 4 is in a roster twice"),
        (REPORT.replace("     3    4", "     3"), "round 1: Day plays, but is in no team"),
        (REPORT.replace("1.0 003", "1.0 007"), "line 15: no team has the number 7"),
        (REPORT.replace("352 WB", "352 W"), "more players than the 1 boards"),
        (REPORT + "802   1          2.0    1.5   2 w  2.0\n802   2          0.0    0.5   1 b  0.0\n", "record 802 has"),
    ],
    ids=range(12),
)
def test_contradictory_records(text, message):
    with pytest.raises(Refused, match=re.escape(message)):
        read_trf(text)


def test_a_penalty_has_both_scores():
    assert totals(REPORT.replace("2.0    1.5", "1.0    1.0") + "299    -1.0  -0.5    1    1\n")[0] == (1, 1)


def test_the_teams_of_an_individual_event_are_left_out():
    games = PLAYERS.replace("0000 - +", "0000 - U")
    imported = read_trf(f"092 Individual: Swiss-System\n{games}{OLDER_TEAMS}")
    assert len(imported.tournament.players) == 6 and "teams are left out" in " ".join(imported.notes)


def test_gacrux_ranks_our_round_robins_alike(tmp_path, how_many):
    for seed in range(how_many(4, 100)):
        event = Event("League", ["round-robin", "double-round-robin"][seed % 2], boards=4)
        tournament = simulate(event, 4 + seed % 5, seed, scoring=MATCH_POINTS)
        (path := tmp_path / "league.trf").write_text(write_trf(tournament))
        gacrux.assert_same_standings(path, tournament, ["MPvGP", "DE", "EMMSB", "EGGSB", "KS", "EDE"][::2])
        gacrux.assert_same_ranks(path, tournament, ["EDE", "EMGSB"])


def test_version_3_is_read_whole():
    document = read_toml(VERSION_3.encode())
    assert write_toml(document).decode() == VERSION_3
    assert [(row["match_points"], row["game_points"]) for row in table(document.tournament)] == [
        (6, 3),
        (2, 2),
        (3, 2.5),
    ]


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ('white = "bay", black = "day"', 'white = "eve", black = "day"', "this seat belongs to north, and eve is not"),
        ('white = "bay", black = "day"', 'white = "ash", black = "day"', "round 1, board 1.2: ash sits on two boards"),
        ('white = "bay", result = "1F-0F"', 'white = "bay", result = "1-0"', "a seat is empty"),
        ("score = [1.5, 0.5]", "score = [0, 2]", "round 2, match 1: its boards cannot add up to the score 0-2"),
        ('"1.2", white = "bay", result', '"1.3", white = "bay", result', "one game on each board from 1 to 2"),
        ('"1.2", white = "bay", result', '1.2, white = "bay", result', 'in quotes, such as "3.2"'),
        ('team = "west"', 'team = "east"', "eve: there is no team 'east'"),
        ('team = "west"\n', "", "eve: team is missing"),
        ("boards = 2\n", "", "a team event needs the number of its boards"),
    ],
)
def test_a_contradiction_in_the_file(old, new, message):
    with pytest.raises(Refused, match=rf"(?m)^line \d+: .*{re.escape(message)}"):
        read_toml(VERSION_3.replace(old, new).encode())


@pytest.mark.parametrize(
    "text",
    [
        "Team,Name,Elo\nNorth,Ash,1900\nNorth,Bay,1950\nSouth,Cox,1800\n",
        "Name;Club;Elo\nAsh;North;1900\nCox;South;1800\nBay;NORTH;1950\n",
        "Equipa,Tabuleiro,Nome,Elo\nNorth,R,Bay,1950\nNorth,1,Ash,1900\nSouth,1,Cox,1800\n",
        "Team name,Name,Elo\nNorth,Ash,1900\n,Bay,1950\nSouth,Cox,1800\n",
        "Team,Name,Elo\nNorth,,\n,Ash,1900\n,Bay,1950\n\nSouth,,\n,Cox,1800\n",
    ],
    ids=["plain", "clubs", "boards", "merged cells", "captions"],
)
def test_a_list_gives_the_teams_and_their_order(run, text):
    Path("list.csv").write_text(text)
    assert "fewer players than boards: South." in run("new", "e.toml", "--boards", 2, "--players", "list.csv")[2]
    members = loaded(Path("e.toml")).members.values()
    assert [(each.team, each.place, each.name) for each in members] == [
        ("north", 1, "Ash"),
        ("north", 2, "Bay"),
        ("south", 1, "Cox"),
    ]
    assert run("export", "e.toml", "--to", "csv", "--report", "start-list", "-o", "again.csv")[0] == 0
    assert "Added 0 players" in run("add", "e.toml", "--players", "again.csv")[1]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("Name,Elo\nAsh,1900\n", "no column is headed Team"),
        ("Team,Name\nN,Ash\nN,Bay\n,Cox\n", "line 4: Cox has no team"),
    ],
)
def test_a_list_that_leaves_a_team_in_doubt(run, text, message):
    Path("list.csv").write_text(text)
    status, _, error = run("new", "e.toml", "--boards", 2, "--players", "list.csv")
    assert (status, message in error) == (2, True), error


def test_a_league_by_commands(run):
    run("new", "e.toml", "--boards", 2, "--rounds", 3, "--scoring", "3-1-0")
    run("set", "e.toml", "first-colour=white")
    for team, rating in ("North", 2000), ("South", 1900), ("West", 1800):
        assert run("add", "e.toml", "--team", team, *(f"{team}{n} {rating - n}" for n in (1, 2, 3)))[0] == 0
    run("pair", "e.toml")
    assert run("line-up", "e.toml", "north", "--rest", 1)[1] == "North: North2; North3\n"
    assert run("result", "e.toml", "1.2", "0-1")[1] == "Board 1.2: South2 0-1 North3\n"
    assert "Match 1: North 1½-½ South" in run("result", "e.toml", "1.1", "1/2")[1]
    match, bye = json.loads(run("pairings", "e.toml", "--format", "json")[1])
    assert (match["match"], match["white"], match["black"], match["score"]) == (1, 1, 2, [1.5, 0.5])
    assert [(game["board"], game["white"], game["black"], game["result"]) for game in match["games"]] == [
        (1, 2, 4, "1/2"),
        (2, 5, 3, "0-1"),
    ]
    assert (bye["white"], bye["black"]) == (3, None)
    assert totals(write_trf(loaded(Path("e.toml")))) == [(3, 1.5), (0, 0.5), (1, 1)]
    run("export", "e.toml", "--to", "trf", "-o", "e.trf")
    assert run("pair", "e.trf")[1] == "2\n3 1\n2 0\n"
    assert "Place 3 in North" in run("explain", "e.toml", "north3")[1]
    before = text_of(loaded(Path("e.toml")))
    for wrong in ("1.3", "1-0"), ("2.1", "1-0"), ("1", "1/2-1/2"), ("x", "1-0"):
        assert run("result", "e.toml", *wrong)[0] == 2
    assert text_of(loaded(Path("e.toml"))) == before
