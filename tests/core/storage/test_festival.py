"""A folder of sections, through the commands."""

import json
from pathlib import Path
from random import Random

import pytest

from tests.helpers import loaded
from touchmove.core.model.errors import Refused
from touchmove.core.model.results import Outcome
from touchmove.core.storage import festival
from touchmove.core.storage.open_event import OpenEvent

ENTRIES = """\
Name,Section,Rating,Fee,Paid,Bye round,E-mail
"Eve, Ed",U1800,1700,€20,yes,,ed@example.org
"Ash, Ann",Open,2300,35,no,3,
"Bay, Ben",Open,2200,35,10,,
"Fox, Flo",u 1800,1600,20,x,"2, 3",
"Cox, Cy",Open,2100,35,YES,,
"Day, Di",Open,2000,free,,,
"Guy, Gil",U1800,1500,20,,,
"Hay, Hal",U1800,1400,20,,,
"""
OPEN, MINOR = Path("weekend/open.toml"), Path("weekend/u1800.toml")


def names(path):
    return sorted(player.name[:3] for player in loaded(path).players.values())


def boards(run, path):
    return [game["board"] for game in json.loads(run("pair", path, "--format", "json")[1]) if game["black"]]


@pytest.fixture
def enter(run):
    def enter(text=ENTRIES, *options):
        Path("entries.csv").write_text(text, "utf-8")
        return run("festival", "weekend", "--players", "entries.csv", *options)

    assert enter(ENTRIES, "--rounds", 3, "city=Porto")[0] == 0
    return enter


def test_one_list_becomes_a_file_for_each_section(enter):
    assert (names(OPEN), names(MINOR)) == ("Ash Bay Cox Day".split(), "Eve Fox Guy Hay".split())
    event = loaded(MINOR).event
    assert (event.name, event.city, event.round_count, event.first_board) == ("Weekend, U1800", "Porto", 3, 3)
    assert [(player.fee, player.paid) for player in loaded(OPEN).players.values()] == [
        *((3500, 0), (3500, 1000), (3500, 3500), (0, 0))
    ]
    assert loaded(MINOR).player("fox-flo").byes == ((2, Outcome.HALF_BYE), (3, Outcome.HALF_BYE))
    assert "example.org" not in MINOR.read_text()


def test_the_sheets_of_a_workbook_can_be_the_sections(run):
    from openpyxl import Workbook

    book = Workbook()
    book.active.title = "Notes"
    for sheet, rating in ("Minor", 1400), ("Major", 2000):
        for row in ("Name", "Rating"), (f"{sheet} One", rating), (f"{sheet} Two", rating):
            (book[sheet] if sheet in book else book.create_sheet(sheet)).append(row)
    book.save("entries.xlsx")
    assert run("festival", "weekend", "--players", "entries.xlsx")[0] == 0
    assert [loaded(Path(f"weekend/{name}.toml")).event.first_board for name in ("major", "minor")] == [1, 2]


@pytest.mark.parametrize(
    ("text", "cause"),
    [("Name,Rating\nAnn Ash,1500\n", "no column is headed Section"), ("Name,Section\nAnn Ash,A\nBen Bay,\n", "line 3")],
)
def test_a_list_without_its_sections_makes_nothing(run, text, cause):
    Path("entries.csv").write_text(text)
    status, _, error = run("festival", "weekend", "--players", "entries.csv")
    assert status == 2 and cause in error and not Path("weekend").exists()


def test_what_the_desk_columns_do_not_say_plainly_is_named(run):
    Path("list.csv").write_text(
        "Name;Entry fee;Paid?;Bye R2;Zero-point bye\nAnn Ash;soon;yes;x;1\nBen Bay;12,50;1;no;last\nTotal;€12,50;;;\n",
        "utf-8",
    )
    _, _, said = run("new", "open.toml", "--players", "list.csv")
    ann, ben = loaded(Path("open.toml")).players.values()
    assert (ann.byes, ann.fee, ben.byes, ben.paid) == (((1, Outcome.ZERO_BYE), (2, Outcome.HALF_BYE)), 0, (), 1250)
    assert all(words in said for words in ("'soon' in line 2", "no fee says how much", "'last' in line 3"))
    assert "No bye is booked" in "".join(run("new", "cup.toml", "--system", "knockout", "--players", "list.csv")[1:])


def test_a_longer_list_adds_only_newcomers(run, enter):
    run("move", OPEN, "day", MINOR), run("player", MINOR, "hay", "remove")
    longer = ENTRIES.replace('Cy",Open', 'Cy",U1800') + '"Ivy, Ida",Open,1900,,,,\n"Jay, Jo",Junior,900,,,,\n'
    status, account, _ = enter(longer)
    assert (names(OPEN), names(MINOR)) == ("Ash Bay Cox Ivy".split(), "Day Eve Fox Guy".split())
    assert status == 0 and all(name in account for name in ("back: Day", "back: Hay", "another section: Cox"))
    assert loaded(Path("weekend/junior.toml")).event.city == "Porto"
    files = {path: path.read_bytes() for path in Path("weekend").iterdir()}
    assert enter(longer)[0] == 0 and files == {path: path.read_bytes() for path in Path("weekend").iterdir()}


def test_a_move_takes_every_detail_along(run, enter):
    before = loaded(OPEN).player("ash-ann")
    assert run("move", OPEN, "ash", MINOR)[1] == "Ash, Ann moved to U1800\n"
    assert loaded(MINOR).player("ash-ann") == before and "Ash" not in names(OPEN)
    assert run("move", OPEN, "bay", OPEN)[0] == 2 and "Bay" in names(OPEN)


def test_only_who_has_not_played_moves(run, enter):
    run("pair", OPEN)
    assert "is paired in round 1" in run("move", OPEN, "ash", MINOR)[2]
    run("result", OPEN, 1, "1-0"), run("result", OPEN, 2, "0F-0F")
    assert "has played" in run("move", OPEN, "ash", MINOR)[2] and "Ash" not in names(MINOR)
    assert run("move", OPEN, "bay", MINOR)[0] == 0
    assert (loaded(OPEN).player("bay-ben").withdrawn_from, loaded(MINOR).player("bay-ben").paid) == (2, 1000)
    assert "185.00 due" in run("report", "weekend")[1]


def test_a_crash_in_the_middle_of_any_move_loses_nobody(run, enter, monkeypatch):
    random, save = Random(1), festival._save
    for _ in range(20):
        source, target = random.sample([OPEN, MINOR], 2)
        key, saves = random.choice([*loaded(source).players] or [None]), iter([save] * random.randrange(2))
        if key:
            monkeypatch.setattr(festival, "_save", lambda *step, saves=saves: next(saves)(*step))
            with pytest.raises(StopIteration):
                festival.move(OpenEvent(source), key, OpenEvent(target))
            assert len({*names(OPEN), *names(MINOR)}) == 8
            assert ("more than one section" in run("report", "weekend")[1]) == (len(names(OPEN) + names(MINOR)) > 8)
            monkeypatch.setattr(festival, "_save", save)
            festival.move(OpenEvent(source), key, OpenEvent(target))
            assert len(names(OPEN) + names(MINOR)) == 8 and key in loaded(target).players


def test_undo_never_takes_back_half_a_move(enter):
    source, target = OpenEvent(OPEN), OpenEvent(MINOR)
    festival.move(source, "ash-ann", target)
    for section in source, target:
        with pytest.raises(Refused, match="moving the player back"):
            section.undo()
    assert "Ash" in names(MINOR)


def test_boards_run_on_and_a_board_finds_its_section(run, enter):
    run("add", OPEN, "Ivy, Ida 1900", "Jay, Jo 1800")
    assert (boards(run, OPEN), boards(run, MINOR)) == ([1, 2, 3], [4, 5])
    assert run("result", "weekend", 5, "1-0")[1].startswith("Weekend, U1800: Board 5")
    assert run("result", "weekend", 6, "1-0")[0] == 2
    listed = json.loads(run("pairings", "weekend", "--format", "json")[1])
    assert [(game["event"][9:], game["board"]) for game in listed][2:4] == [("Open", 3), ("U1800", 4)]
    assert run("export", "weekend", "--to", "html", "--report", "pairings", "-o", "all.html")[0] == 0
    assert Path("all.html").read_text("utf-8").count("<article") == 2


def test_a_section_that_grows_into_boards_in_play_is_warned(run, enter):
    run("pair", MINOR), run("add", OPEN, "Ivy, Ida 1900", "Jay, Jo 1800")
    assert "U1800 is playing on these boards too: 3" in run("pair", OPEN)[2]
    assert "several sections" in run("result", "weekend", 3, "1-0")[2]


def test_a_setting_changes_in_every_section_or_in_none(run, enter):
    assert run("set", "weekend", "venue=Town Hall")[0] == 0 and loaded(MINOR).event.venue == "Town Hall"
    run("pair", MINOR)
    assert run("set", "weekend", "rounds=2")[0] == 2 and loaded(OPEN).event.round_count == 3
    assert "its own" in run("set", "weekend", "site=pages")[2]


def test_sections_are_told_apart_by_their_signs_and_named_as_most_rows_have_it(run):
    sections = ["OPEN.", "Open", "Open", "<1800", "1800+", "Юниоры"]
    Path("list.csv").write_text(
        "Name,Section\n" + "".join(f"Ann {n},{own}\n" for n, own in zip("ABCDEF", sections)), "utf-8"
    )
    assert run("festival", "weekend", "--players", "list.csv")[0] == 0
    assert {loaded(path).event.section for path in Path("weekend").iterdir()} == set(sections[1:])


@pytest.mark.parametrize("fee", [20, 30])
def test_a_move_never_makes_one_of_two_namesakes_unasked(run, fee):
    Path("list.csv").write_text(f"Name,Section,Fee\nJo Smith,Open,30\nJo Smith,U1800,{fee}\n")
    run("festival", "weekend", "--players", "list.csv")
    status, _, error = run("move", OPEN, "smith", MINOR)
    assert (
        len(names(OPEN) + names(MINOR)) == 2 and (status, "one person?" in error) == [(0, False), (2, True)][fee == 30]
    )


def test_a_knockout_s_slips_are_nobody_else_s(run, enter):
    run("player", OPEN, "ash", "no-bye", "--round", 3), run("set", OPEN, "format=knockout", "match-games=2")
    assert (boards(run, OPEN), boards(run, MINOR)) == ([1, 2, 3, 4], [7, 8])  # 5 and 6 are for Armageddon


def test_another_section_in_the_list_brings_nobody_back_and_makes_no_empty_file(run, enter):
    run("player", MINOR, "hay", "remove")
    assert "Hay, Hal" in enter(ENTRIES.replace('Hal",U1800', 'Hal",Open').replace(",U1800", ",Minor"))[1]
    assert "Hay" not in names(OPEN) + names(MINOR) and len(list(Path("weekend").iterdir())) == 2


def test_a_late_entry_s_bye_for_a_paired_round_is_named(run, enter):
    run("pair", OPEN)
    assert "already paired counts: Ivy, Ida" in enter(ENTRIES + '"Ivy, Ida",Open,1900,,,1,\n')[1]


@pytest.mark.parametrize("is_emptied", [False, True])
def test_a_broken_file_is_named_and_stops_no_other_section(run, enter, is_emptied):
    run("pair", OPEN)
    MINOR.write_text("" if is_emptied else MINOR.read_text() + "garbage [")
    status, _, error = run("result", "weekend", 1, "1-0")
    assert status == 0 and "Left out" in error and "u1800.toml" in error
    status, _, error = run("export", "weekend", "--report", "pairings", "--to", "text", "-o", "pairings.txt")
    assert status == 0 and "u1800.toml" in error and "Round 1" in Path("pairings.txt").read_text("utf-8")
    assert run("set", "weekend", "city=Braga")[0] == enter()[0] == 2
