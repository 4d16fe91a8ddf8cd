"""Crosstables in every notation, and touchmove's own."""

from pathlib import Path
from random import Random

import pytest

from tests.helpers import loaded, table, values
from touchmove.core.formats.crosstable.reader import pasted_sheet, read_crosstable
from touchmove.core.model.errors import Refused
from touchmove.core.model.event import Event
from touchmove.core.model.records import Scoring
from touchmove.core.reports.catalogue import REPORTS
from touchmove.core.reports.check import rank_differences
from touchmove.core.reports.render import as_csv, as_text
from touchmove.core.reports.standings import standings_list
from touchmove.core.simulation.events import Chances, simulate
from touchmove.core.standings.ranks import standings

# Ash beats Cox and draws with Bay. Bay beats Dee. Cox wins against Dee by forfeit. Eve has the bye, then is absent.
COLOURED = "No;Name;Rating;R1;R2;Pts\n1;Ash;2000;3w1;2b½;1.5\n2;Bay;1900;4b1;1w½;1.5\n3;Cox;1800;1b0;4w+;1\n4;Dee;1700;2w0;3b-;0\n5;Eve;1600;bye;-;1\n"
SPELLINGS = [
    COLOURED,
    "Club night\n\n" + COLOURED.replace(";", "\t").replace("½", "0,5").replace("1.5", "1,5").upper(),
    COLOURED.replace("½", "=").replace("bye", "-1").replace(";-;", ";-0;").replace("R1;R2", "1.Rd;2.Rd"),
    COLOURED.replace("b", "n").replace("w", "b").replace("nye", "(1)").replace("R1;R2", "Turno 1;Turno 2"),
    COLOURED.replace(";", " "),
    "\n".join("".join(f"{cell:8}" for cell in line.split(";")) for line in COLOURED.splitlines()),
    "Name\t1.Rd\t\t\t2.Rd\t\t\nAsh\t3\tw\t1\t2\tb\t½\nBay\t4\tb\t1\t\t\t\nCox\t\t\t\t4\tw\t+\nDee\nEve\t-\t-\t1\t-\n",
    COLOURED.replace(";", "  ").replace("Pts\n", "Pts\n-----------------\n"),
    "Name,R1,R2\nAsh,+3,=2\nBay,+4,=1\nCox,-1,+4F\nDee,-2,-3F\nEve,+BYE,--\n",
    "Name,R1,R2\nAsh,'+W3,'=B2\nBay,'+B4,\nCox,,'+4wf\nDee,,\nEve,1 bye,0\n",
    "Name,1,2\nAsh,W3,D2\nBay,W4,D1\nCox,L1,X4\nDee,L2,F3\nEve,B---,Z\n",
    "Player,Round 1,Round 2\nAsh,1 vs Cox,1/2 vs bay\nBay,1 v. Dee,0.5 vs Ash\nCox,0 vs Ash,+ vs Dee\nDee,0 vs 2,\nEve,bye,absent\n",
    "Rk;SNo;Name;R1;R2\n1;2;Bay;4b1;1w½\n2;1;Ash;3w1;2b½\n3;3;Cox;1b0;4w+\n4;5;Eve;U;Z\n5;4;Dee;2w0;3b-\n",
]
SQUARE = "No,Name,1,2,3,Total\n1,Ash,X,1,½,1.5\n2,Bay,0,X,+,1\n3,Cox,½,-,X,0.5\n"


def read(text):
    return read_crosstable(pasted_sheet(text), "Test")


def by_name(tournament, *codes):
    rows = table(tournament, list(codes))
    return {row["name"].title(): (row["points"], *row["tiebreaks"].values()) for row in rows}


@pytest.mark.parametrize("text", SPELLINGS)
def test_every_notation_gives_the_same_games(text):
    expected = {"Ash": (1.5, 1, 2.5), "Bay": (1.5, 1, 2.5), "Cox": (1, 0, 1), "Dee": (0, 0, 0), "Eve": (1, 0, 2)}
    assert by_name(read(text).tournament, "WON", "PS") == expected


def test_without_colours_the_tiebreaks_on_them_are_dropped_with_the_reason(run):
    assert values(read(COLOURED).tournament, "BPG") == [1, 1, 1, 0, 0]
    Path("t.csv").write_text(SPELLINGS[8])
    assert "colours are not given" in run("import", "t.csv", "-o", "t.toml")[1]
    assert values(loaded(Path("t.toml")), "BPG") == [None] * 5
    assert "BWG dropped: the colours are not known" in run("standings", "t.toml", "--tiebreaks", "BWG")[1]
    assert "BWG dropped" in run("standings", "t.toml", "--tiebreaks", "BWG", "--format", "json")[2]
    assert all("who had White" in run("export", "t.toml", "--to", kind, "-o", "out")[2] for kind in ("trf", "pgn"))
    assert run("pair", "t.toml")[0] == 1


@pytest.mark.parametrize(
    "text",
    [
        SQUARE,
        "Name,Ash,Bay,Cox\nAsh,,1,0.5\nBay,,,+\nCox,,,\n",
        SQUARE.replace("X", "*").replace(",", "  "),
        SQUARE.replace("X", "0"),
    ],
)
def test_a_square_is_a_round_robin_whose_rounds_are_not_known(text):
    square = read(text).tournament
    assert by_name(square, "SB", "PS") == {"Ash": (1.5, 1.25, None), "Bay": (1, 0.5, None), "Cox": (0.5, 0.75, None)}
    assert "does not show the order of the rounds" in as_text(standings_list(square, standings(square, order=["PS"])))


@pytest.mark.parametrize(
    ("text", "old", "new", "said"),
    [
        (COLOURED, "1b0", "1b1", ["line 2, column 'R1' (Ash) has '3w1', but line 4, column 'R1' (Cox) has '1b1'"]),
        (COLOURED, "3w1", "3w0", ["(Ash) has '3w0', but", "(Cox) has '1b0'"]),
        (COLOURED, "1b0", "1w0", ["(Ash) has '3w1', but", "(Cox) has '1w0'"]),
        (COLOURED, "1b0", "5b0", ["(Ash) has '3w1', but", "(Cox) has '5b0', but", "(Eve) has 'bye'"]),
        (COLOURED, "3w1", "9w1", ["line 2, column 'R1' (Ash): no row has the number 9"]),
        (COLOURED, "3w1", "1w1", ["own row"]),
        (COLOURED, "3w1", "won", ["(Ash): 'won' is not a game"]),
        (COLOURED, "3b-;0", "3b-;1", ["line 5, column 'Pts' (Dee) has '1', but the games give 0"]),
        (COLOURED, "R2", "R3", ["must run from 1"]),
        (SPELLINGS[8], "+3", "3", ["'3' has no result; write +3"]),
        (SPELLINGS[9], "'+B4", "'+B3", ["(Ash) has ''+W3', but", "(Bay) has ''+B3'"]),
        (SPELLINGS[11], "vs Cox", "vs Cocks", ["no player is called 'cocks'; did you mean Cox?"]),
        (SQUARE, "Bay,0", "Bay,1", ["column '2' (Ash) has '1', but line 3, column '1' (Bay) has '1'"]),
        (SQUARE, "X,1,", "X,2,", ["(Ash): '2' is not 1, ½, 0"]),
        (SQUARE, "0.5\n", "0.5\n4,Dee,0,0,0,0\n", ["a column for each of its players"]),
    ],
)
def test_a_fault_names_its_cells(text, old, new, said):
    with pytest.raises(Refused) as refusal:
        read(text.replace(old, new))
    assert all(words in str(refusal.value) for words in said), refusal.value


def test_numbers_that_could_go_by_two_columns_are_not_guessed():
    with pytest.raises(Refused, match="could go by 'No' or by the order of the rows"):
        read("No,Name,R1\n1,Ash,+3\n2,Bay,+4\n4,Dee,\n3,Cox,\n")


def random_event(random):
    format, games = random.choice(
        [("swiss", 1)] * 3 + [("swiss", 2), ("keizer", 1), ("round-robin", 1), ("double-round-robin", 1)]
    )
    rules = Event("Test", format, None if "robin" in format else 4, games_a_round=games)
    scoring = random.choice([Scoring(), Scoring(bye=50), Scoring(300, 100)])
    played = simulate(
        rules,
        random.randint(11, 14),
        random.randrange(10**6),
        Chances(8, 8, 2, odd_result=4),
        Scoring() if format == "keizer" else scoring,
    )
    if random.random() < 0.3:
        played = played.with_players(
            {(key := min(played.players)): played.players[key]._replace(expelled=True, withdrawn_from=99)}
        )
    return played


def test_an_exported_crosstable_imports_equal(how_many):
    for seed in range(how_many(60, 2000)):
        played = random_event(Random(seed))
        back, _, ranks = read(as_csv(REPORTS["crosstable"](played, None)))
        assert table(back) == table(played), seed
        assert list(rank_differences(back, ranks)) == []
        assert table(read(as_csv(REPORTS["crosstable"](back, None))).tournament) == table(played)


def test_a_crosstable_copied_from_the_terminal_imports_equal():
    for format in "swiss", "round-robin":
        played = simulate(Event("Test", format), 12, 3, Chances(5, 5, 0))
        back = read(as_text(REPORTS["crosstable"](played, None))).tournament
        assert by_name(back, "SB", "WIN") == by_name(played, "SB", "WIN")


def test_the_points_show_the_scoring_and_the_bye():
    assert values(read("Name,1,2,3\nAsh,x,3,1\nBay,0,x,1\nCox,1,1,x\n").tournament, "PTS") == [4, 1, 2]
    lesser = read(COLOURED.replace("bye;-;1", "bye;-;0.5"))
    assert values(lesser.tournament, "PTS")[4] == 0.5 and "The pairing's bye is worth ½." in lesser.notes


def test_ranks_that_differ_from_the_table_s_are_listed(run):
    Path("t.csv").write_text("Rk.,Name,Rtg,1.Rd,TB1\n1,Ben,1800,2b½,9\n2,Ana,1900,1w½,8\n")
    assert "Ana: 2nd to 1st; Ben: 1st to 2nd" in run("import", "t.csv", "-o", "t.toml")[1]
