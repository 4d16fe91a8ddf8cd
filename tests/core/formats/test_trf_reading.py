"""What other programs' reports hold beyond the games, and reports that are too large."""

import json
import time
from datetime import date
from pathlib import Path

import pytest

from tests.core.formats.test_trf import REPORT, read
from tests.helpers import boards, event, from_rows, loaded, pair, saved, table, text_of
from tests.oracles import gacrux
from tests.oracles.brute_force import Round
from touchmove.core.formats.toml.reader import read_toml
from touchmove.core.formats.toml.writer import write_toml
from touchmove.core.formats.trf.reader import read_trf
from touchmove.core.formats.trf.writer import write_trf
from touchmove.core.model.errors import Refused
from touchmove.core.model.records import Adjustment
from touchmove.core.storage.open_event import OpenEvent
from touchmove.core.storage.opening import read_report, tournament_files

BYE_FOR_3 = REPORT.replace("2 b =", "2 b =  0000 - U")


def notes(text):
    return " ".join(read_trf(text).notes)


def test_xxc_rank_pairs_by_the_order_of_the_lines_and_prints_starting_ranks(run):
    lines = [f"001 {number:4}      Player {number}" for number in (4, 2, 3, 1)]
    Path("event.trf").write_text("\n".join(["XXR 3", "XXC white1 rank", *lines]))
    assert run("pair", "event.trf") == (0, "2\n4 3\n1 2\n", "")  # first against third, fourth against second
    games = json.loads(run("pair", "event.trf", "--format", "json")[1])
    assert [(game["white"], game["black"]) for game in games] == [(4, 3), (1, 2)]
    assert "XXC rank" in run("standings", "event.trf")[2]


def test_under_xxc_rank_an_acceleration_stays_with_its_players():
    lines = [f"001 {number:4}      Player {number}" for number in (1, 3, 2, 4)]
    tournament = read("\n".join(["XXR 3", "XXC white1 rank", *lines, "250       1.0   1   1    1    2"]))
    assert {frozenset(game.players) for game in pair(tournament).round(1).games} == {
        frozenset({"player-1", "player-2"}),
        frozenset({"player-3", "player-4"}),
    }


def test_a_bye_set_beforehand_survives_an_import_and_an_export_and_is_given(run):
    Path("away.trf").write_text(REPORT + "240 Z 003    3")
    Path("event.trf").write_text(BYE_FOR_3)
    assert "Costa, Élio in round 3" in run("import", "event.trf", "-o", "event.toml")[1]
    assert run("export", "event.toml", "--to", "trf", "-o", "again.trf")[0] == 0
    printed = run("pair", "again.trf")[1].splitlines()[1:]
    assert {tuple(map(int, line.split())) for line in printed} == gacrux.next_round("away.trf") | {(3, 0)}
    assert run("pair", "event.toml")[0] == 0
    paired = loaded(Path("event.toml"))
    assert (paired.round(3).byes, table(paired)[2]["points"]) == (("costa-elio",), 2)
    assert text_of(paired).startswith("version = 1")


def test_a_bye_set_beforehand_never_makes_two():
    with pytest.raises(Refused, match="set beforehand for Costa, Élio, and with 5 others"):
        pair(read(BYE_FOR_3 + "XXZ 5"))


@pytest.mark.parametrize(
    ("start", "end", "expected"),
    [
        ("17.11.25", "18.02.03", "2017-11-25 2018-02-03"),
        ("24/03/05", "24/03/07", "2024-03-05 2024-03-07"),
        ("05.03.24", "07.03.24", "2024-03-05 2024-03-07"),
        ("98-12-27", "99-01-02", "1998-12-27 1999-01-02"),
        ("03/28/2024", "04/01/2024", "2024-03-28 2024-04-01"),
        ("28/03/2024", "01/04/2024", "2024-03-28 2024-04-01"),
    ],
)
def test_the_two_dates_show_their_order(start, end, expected):
    event = read(REPORT.replace("2027/03/05", f"{start}\n052 {end}")).event
    assert f"{event.start} {event.end}" == expected


def test_a_lone_date_goes_by_the_rounds_or_is_said_to_be_in_doubt():
    lone = REPORT.replace("2027/03/05", "19.03.12")
    assert "could also be 2019-03-12" in notes(lone)
    assert read(lone + "132".ljust(91) + "19/03/12  19/03/13").event.start == date(2019, 3, 12)
    assert "before it starts" in notes(REPORT + "052 2027/03/01")


@pytest.mark.parametrize(
    "spelled", [("94/03/17", "05/01/09"), ("17.03.1994", "09.01.2005"), ("03/17/1994", "01/09/2005")]
)
def test_birth_dates_show_their_order_and_the_reading_is_told(spelled):
    text = REPORT.replace("1994/03/17", spelled[0].ljust(10)).replace("2005/01/09", spelled[1].ljust(10))
    assert f"{spelled[1]} is read as 2005-01-09" in notes(text)


def test_nothing_is_dropped_without_a_word():
    assert notes(REPORT) == ""
    assert "left out: 13." in notes(REPORT + "XXQ 1 2")
    assert "counts 8 players" in notes(REPORT + "062 8")
    assert "'red' is not a first colour" in notes(REPORT + "XXC red")
    with pytest.raises(Refused, match="line 12: a player record must start in column 1"):
        read(REPORT.replace("001    7", " 001    7"))
    with pytest.raises(Refused, match="line 1: column 53 must be blank"):
        read("001    1      Aro, Ann".ljust(49) + "2310")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("name", ["event.dat", "event", "event.toml"])
def test_a_report_is_known_under_any_name(run, name, encoding):
    (path := Path(name)).write_bytes(data := REPORT.replace("\n", "\r").encode(encoding))
    assert run("pair", path)[1] == "4\n1 2\n4 3\n6 7\n5 0\n" and run("check", path)[0] == 0
    assert OpenEvent(path).read_only and tournament_files(Path()) == [(path, "Harbour Open")]
    assert run("result", path, 1, "0-1", "--yes")[0] == 2 and path.read_bytes() == data


def test_a_tournament_file_is_known_under_a_report_s_name(run):
    path = saved(event(4), Path("event.txt"))
    assert run("pair", path)[0] == 0 and loaded(path).current == 1


def test_an_assumed_code_page_is_told(run):
    Path("event.trf").write_bytes(REPORT.encode("cp1252"))
    assert "Windows-1252 is assumed, which gives Élio" in run("import", "event.trf", "-o", "event.toml")[1]
    assert "Windows-1252 is assumed" in run("standings", "event.trf")[2]


@pytest.mark.parametrize("edition", [2016, 2026])
@pytest.mark.parametrize("code", ["FIDE_DUBOV", "FIDE_DUTCH_2017", "FIDE_DUTCH_2026_BAKU"])
def test_the_codes_of_the_system_and_the_time_control_are_kept(tmp_path, code, edition):
    path = saved(read(REPORT + f"192 {code}\n122 An hour and a half\n222 5400+30"), tmp_path / "event.toml")
    assert {f"192 {code}", "122 An hour and a half", "222 5400+30"} <= set(
        write_trf(loaded(path), edition).splitlines()
    )


def test_an_event_carried_on_by_another_system_says_so():
    assert "192 CUSTOM_SWISS\r" in write_trf(pair(read(REPORT + "192 FIDE_DUBOV")))
    assert "192 FIDE_DUTCH_2026\r" in write_trf(pair(read(REPORT + "192 FIDE_DUTCH_2026")))


def test_version_2_is_written_only_for_its_keys():
    data = Path(__file__).with_name("version-2.toml").read_bytes()
    assert write_toml(read_toml(data)) == data
    assert text_of(read(REPORT + "192 FIDE_DUTCH")).startswith("version = 1\n")
    assert text_of(read(REPORT + "222 300")).startswith("version = 2\n")


@pytest.mark.parametrize("lucky", range(1, 9))
def test_a_bonus_counts_for_scores_and_floats_as_in_the_brute_force(lucky):
    rows = ["5w1 2b=", "6b1 1w=", "7w= 8b1", "8b= 7w=", "1b0 6w1", "2w0 5b0", "3b= 4b=", "4w= 3w0"]
    worth = {"1": 1, "=": 0.5, "0": 0}
    everybody = {n: [[int(t[0]), t[1], t[2], worth[t[2]]] for t in row.split()] for n, row in enumerate(rows, 1)}
    everybody[lucky][0][3] += 0.5
    rules = {"last_round": False, "win": 1, "first_colour": "w", "forbidden": []}
    expected = {f"{white}-{black}" for white, black in Round(everybody, list(everybody), rules).pairing()}
    tournament = from_rows(rows, round_count=5)._replace(adjustments=(Adjustment(f"p{lucky}", 1, 50),))
    assert set(boards(pair(read(write_trf(tournament)))).split()) == expected


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (lambda: "001 " + "x" * 11_000_000, "larger than 10 MB"),
        (lambda: "012 " + "x" * 9_000_000, "line 1: it is longer than the limit"),
        (lambda: "012 x" + "\r" * 9_000_000, "over 200,000 lines"),
        (lambda: "\r".join(f"001 {n:4}".ljust(91) + "0000 - Z  " * 50 for n in range(1, 4000)), "150,000 entries"),
        (lambda: REPORT + "XXP 1 2\n" * 100_000, "the XXP records exceed their limit"),
        (lambda: REPORT + "299          -0.5    2 " + "1 " * 20_000, "more bonuses and penalties than the limit"),
        (lambda: REPORT + "250       1.0   1   2    1    7\n" * 9000, "the accelerations name more than the limit"),
    ],
    ids=range(7),
)
def test_a_huge_report_is_refused_at_once_with_its_cause(tmp_path, text, message):
    (path := tmp_path / "huge.trf").write_text(text(), newline="")
    began = time.process_time()
    with pytest.raises(Refused, match=message):
        read_report(path)
    assert time.process_time() - began < 2


def test_thousands_of_namesakes_are_read_at_once():
    began = time.process_time()
    assert len(read("\n".join(f"001 {n:4}      Lee" for n in range(1, 10_000))).players) == 9999
    assert time.process_time() - began < 2
