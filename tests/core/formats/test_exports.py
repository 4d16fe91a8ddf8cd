"""What the FIDE report and PGN hold, in which encoding, and which files an export replaces."""

import re
from datetime import date
from pathlib import Path

import pytest

from tests.core.formats.test_trf import REPORT, read
from tests.helpers import do, enter, event, pair, play, result_edit, saved, table, with_player
from tests.oracles import gacrux
from touchmove.core.edits import attendance
from touchmove.core.formats.pgn import write_pgn
from touchmove.core.formats.trf.writer import missing_for_rating, write_trf
from touchmove.core.model.records import Adjustment, Scoring
from touchmove.core.model.results import Result

KINDS = ["trf", "trf16", "text", "csv", "pgn"]


def column(tournament, first, last):
    return [line[first - 1 : last].strip() for line in write_trf(tournament).splitlines() if line.startswith("001")]


def warnings(tournament):
    return " ".join(missing_for_rating(tournament))


def test_club_ratings_stand_in_only_where_nobody_has_a_fide_rating():
    tournament = with_player(with_player(event(3, fide_rated=True), "p1", fide_id=11), "p2", fide_id=22)
    assert column(tournament, 49, 52) == ["2490", "2480", ""] and "Nobody has a FIDE rating" in warnings(tournament)
    tournament = with_player(tournament, "p1", fide_rating=2100)
    assert column(tournament, 49, 52) == ["2100", "", ""] and "go as unrated: Player 02." in warnings(tournament)


def test_the_expelled_and_the_struck_out_are_ranked_last():
    assert column(do(play(event(4), 1), attendance.withdraw, ["p1"], expelled=True), 86, 89)[0] == "4"
    left_early = do(play(event(6, "round-robin", fide_rated=True), 1), attendance.withdraw, ["p1"])
    assert column(play(left_early, 4), 86, 89) == ["6", "1", "2", "3", "4", "5"]


def test_a_federation_is_fide_s_code_or_blank():
    tournament = event(3, federation="Österreich")
    for key, federation in ("p1", "Austria"), ("p2", "ned"), ("p3", "Atlantis"):
        tournament = with_player(tournament, key, federation=federation)
    assert column(tournament, 54, 56) == ["AUT", "NED", ""] and "032 AUT\r" in write_trf(tournament)
    assert "left blank: Player 03 (Atlantis)." in warnings(tournament)


@pytest.mark.parametrize("city", ["https://lichess.org/swiss/x", "www.example.ch", "Chess.com", "Porto", "St.Gallen"])
def test_a_web_address_is_no_city(city):
    assert ("web address" in warnings(event(2, city=city))) == (city not in ("Porto", "St.Gallen"))


def test_a_player_who_never_came_needs_an_id_too():
    tournament = with_player(with_player(event(3), "p1", fide_id=11), "p2", fide_id=22)
    assert "No FIDE ID for 1 player: Player 03." in warnings(play(do(tournament, attendance.withdraw, ["p3"]), 1))


def test_baku_is_stated_before_round_1(tmp_path):
    tournament = event(8, baku=True, round_count=5)
    (path := tmp_path / "event.trf").write_text(write_trf(tournament))
    assert {frozenset(game) for game in gacrux.next_round(path)} == set(
        map(frozenset, [(1, 3), (2, 4), (5, 7), (6, 8)])
    )
    assert "XXA    4  1.0  1.0  0.5  0.0  0.0\r" in write_trf(tournament, 2016)


def test_trf16_states_the_scoring_for_javafo():
    line = re.search("XXS (.*)", write_trf(event(2)._replace(scoring=Scoring(300, 100, bye=100)), 2016))[1]
    assert {"WW=3.0", "BW=3.0", "FW=3.0", "WD=1.0", "HPB=1.0", "PAB=1.0", "ZPB=0.0"} <= set(line.split())


def test_a_correction_for_rating_is_reported_and_does_not_count():
    corrected = do(play(event(4, fide_rated=True, round_count=3), 2), result_edit(1, "0-1"))
    assert (column(corrected, 92, 99)[0], column(corrected, 81, 84)[0]) == ("3 w 0", "1.0")
    again = read(write_trf(corrected))
    assert (table(again)[0]["points"], again.game(1, 1).for_rating) == (2, Result.BLACK_WINS)


def test_an_adjourned_game_beside_a_penalty():
    tournament = enter(pair(event(2)), "adjourned")._replace(adjustments=(Adjustment("p1", 1, -100),))
    assert [row["points"] for row in table(read(write_trf(tournament)))] == [-0.5, 0.5]


def test_a_player_who_checks_in_after_the_import_is_paired():
    tournament = do(event(4, check_in=True, round_count=3), attendance.check_in, ["p1", "p2", "p3"])
    assert re.findall("^240.*(?=\r)", write_trf(tournament), re.MULTILINE) == ["240 Z 001    4"]
    again = read(write_trf(tournament))
    assert len(pair(again).round(1).players) == 3
    assert len(pair(do(again, attendance.check_in, ["player-04"])).round(1).players) == 4


def test_pgn_has_fide_ratings_and_marks_forfeits():
    tournament = enter(pair(with_player(event(4), "p1", fide_rating=2100)), "1-0", "0F-1F")
    played, forfeit = write_pgn(tournament, 1).split("[Event")[1:]
    assert re.findall(r'Elo "(.*)"', played + forfeit) == ["2100"]
    assert '[Termination "forfeit"]' in forfeit and "Termination" not in played


@pytest.mark.parametrize(
    ("end", "expected"),
    [
        (date(2027, 3, 5), "2027.03.05"),
        (date(2027, 3, 7), "2027.03.??"),
        (date(2027, 5, 1), "2027.??.??"),
        (None, "????.??.??"),
    ],
)
def test_pgn_gives_only_what_is_known_of_a_date(end, expected):
    assert f'[Date "{expected}"]' in write_pgn(play(event(4, start=date(2027, 3, 5), end=end), 2), 2)


@pytest.fixture
def export(run):
    saved(play(with_player(event(4), "p1", name="Dvořák, Jan"), 1, lambda *_: "1-0"), Path("event.toml"))
    return lambda kind, *more: run("export", "event.toml", "--to", kind, "-o", "out", *more)


@pytest.mark.parametrize("kind", KINDS)
def test_encoding_sets_that_of_the_export(export, kind):
    status, _, error = export(kind, "--encoding", "cp1252")
    assert (status, "cp1252 has no 'ř'" in error, Path("out").exists()) == (2, True, False)
    assert "not an encoding" in export(kind, "--encoding", "rot13")[2]
    assert export(kind, "--encoding", "cp1250")[0] == 0 and b"Dvo\xf8\xe1k" in Path("out").read_bytes()


def test_web_pages_are_utf_8(export):
    assert [export("html", "--encoding", name)[0] for name in ("cp1250", "UTF8")] == [2, 0]


def test_encoding_is_the_source_s_when_that_is_a_report(run):
    Path("old.trf").write_bytes(REPORT.replace("Élio", "Jiří").encode("cp1250"))
    assert "UTF-8" in run("export", "old.trf", "--encoding", "cp1250", "--to", "trf", "-o", "new.trf")[2]
    assert "Jiří" in Path("new.trf").read_text("utf-8")


@pytest.mark.parametrize("kind", KINDS)
def test_only_an_untouched_export_is_replaced_unasked(export, run, kind):
    Path("out").write_text("My notes")
    assert export(kind)[0] == 2 and Path("out").read_text() == "My notes"
    assert export(kind, "--yes")[0] == 0
    run("result", "event.toml", 1, "0-1", "--yes")
    assert export(kind)[0] == 0
    Path("out").write_bytes(Path("out").read_bytes() + b"An addition")
    assert export(kind)[0] == 2


def test_a_report_from_another_machine_is_known_by_its_mark(export):
    Path("out").write_text(write_trf(event(2)))
    assert export("trf")[0] == 0


def test_a_tournament_file_is_never_replaced_under_any_name(export):
    saved(event(0), Path("out"))
    assert "never takes the place of a tournament file" in export("csv", "--yes")[2]


def test_the_web_pages_leave_a_foreign_page_alone(export):
    Path("out").mkdir()
    Path("out/index.html").write_text("My page")
    assert export("html")[0] == 2 and Path("out/index.html").read_text() == "My page"
