from datetime import date
from random import Random

import pytest

from tests.helpers import PAIRED_FORMATS, boards, do, enter, event, pair, play, table, with_player
from tests.oracles import gacrux
from touchmove.core.edits import attendance, ties
from touchmove.core.edits.apart import forbid
from touchmove.core.formats.files import decoded
from touchmove.core.formats.trf.reader import read_trf
from touchmove.core.formats.trf.writer import write_trf
from touchmove.core.model.errors import Refused
from touchmove.core.model.event import Event, Playoff
from touchmove.core.model.records import Scoring
from touchmove.core.model.results import Outcome
from touchmove.core.players.numbering import numbers
from touchmove.core.simulation.events import Chances, simulate

REPORT = """012 Harbour Open
042 2027/03/05
092 Individual: Swiss-System
142 5
152 W
001    1 wWGM Almeida, Rita                     2310 POR    90000011 1994/03/17  2.0    1     4 w 1     7 b 1
001    2 m FM Brandt, Jonas                     2255 GER    90000022 1988/11/02  1.5    2     5 b 1     3 w =
001    3 m    Costa, Élio                       2140 ITA    90000033 2001/06/25  1.0    4     6 w =     2 b =
001    4 w    Dahl, Mia                         2010 NOR    90000044 2005/01/09  1.0    5     1 b 0     5 w +
001    5 m    Evans, Tom                        1875 WLS    90000055 1970/08/30  0.0    7     2 w 0     4 b -
001    6 m    Farkas, Imre                      1720 HUN    90000066 1999/12/12  1.0    6     3 b =  0000 - H
001    7 w    Gray, Una                              IRL    90000077 2012/04/04  1.0    3  0000 - U     1 w 0
"""


def read(text):
    return read_trf(text).tournament


@pytest.mark.parametrize(
    ("extra", "expected"),
    [
        ("", "1-2 4-3 6-7 5"),
        ("240 H 003    6", "1-2 4-7 3-5"),
        ("XXZ 6", "1-2 4-7 3-5"),
        ("260 001 003    1    2", "6-1 4-2 3-7 5"),
        ("XXP 1 2", "6-1 4-2 3-7 5"),
    ],
)
def test_the_records_that_steer_the_next_round(extra, expected):
    assert boards(pair(read(REPORT + extra))) == expected


@pytest.mark.parametrize(
    "quirk",
    [
        lambda text: text.replace("\n", "\r"),
        lambda text: text.replace("\n", "  \r\n\r\n"),
        lambda text: text.replace("Élio ", "Élio"),  # padded by bytes
        lambda text: text.replace("2027/03/05", "05. 03. 2027"),
        lambda text: text.replace("2027/03/05", "Mar 5, 2027"),
        lambda text: text.replace("1994/03/17", "1994.03.17").replace("wWGM", "F wg").replace("m FM", "M  f"),
        lambda text: text.replace("142 5\n152 W", "XXR 005\nXXC white1\n112\n132\nDDD SSSS\n1234567890\n### note"),
        lambda text: text.replace("152 W\n", ""),
        lambda text: text.replace("0000 - H", "0000 - =").replace("0000 - U", "0000 - +"),
        lambda text: text.replace("0000 - H", "     -  ").replace("0000 - U", "       u"),
        lambda text: (
            text.replace("5 w +", "5 - +").replace("4 b -", "4 - -").replace(" 1.5 ", " 1,5 ").replace("4 w 1", "4 W 1")
        ),
        lambda text: text.replace(
            "Una                              IRL", "Una                            0 IRL"
        ).replace("   90000011", "90000011   "),
    ],
)
def test_what_real_files_contain_reads_like_a_clean_one(quirk):
    assert read(quirk(REPORT)) == read(REPORT)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "cp1252", "utf-16"])
def test_encodings(encoding):
    assert read(decoded(REPORT.encode(encoding)).text).name("costa-elio") == "Costa, Élio"


@pytest.mark.parametrize("scoring", ["162  W 3.0    D 1.0    P 3.0", "XXS W=3 D=1 PAB=3", "BBW  3.0\nBBD  1.0", ""])
def test_scoring_declared_or_seen_in_the_totals(scoring):
    lines = REPORT.splitlines()
    lines[5:] = [f"{line[:80]}{points:4.1f}{line[84:]}" for line, points in zip(lines[5:], [6, 4, 2, 3, 0, 2, 3])]
    assert read("\n".join([*lines, scoring])).scoring == Scoring(300, 100)


def test_acceleration_in_each_spelling():
    by_player = "".join(f"XXA {number:4}  1.0  1.0  0.5\n" for number in range(1, 5))
    ranges = read(REPORT + "250       1.0   1   2    1    4\n250       0.5   3   3    1    4").accelerations
    assert ranges == read(REPORT + by_player).accelerations == read(REPORT + "192 FIDE_DUTCH_BAKU").accelerations != ()


@pytest.mark.parametrize("total", [" 0.0", " 0.5"])
def test_a_total_may_include_or_omit_a_coming_bye(total):
    tournament = read(REPORT.replace(" 0.0    7     2 w 0     4 b -", f"{total}    7     2 w 0     4 b -  0000 - H"))
    assert (tournament.current, table(tournament)[4]["points"], table(pair(tournament))[4]["points"]) == (2, 0, 0.5)


def test_national_ratings_a_penalty_and_a_dummy_player():
    extra = "172 IRL FIDON\nIRL    7 w    Gray, Una                         1432 LEI       20417\n299          -0.5    2    2\n"
    dummy = "001    8      bye".ljust(80) + " 0.0    0     7 b -"
    tournament = read(REPORT.replace("0000 - U", "   8 w +") + extra + dummy)
    assert (tournament.players["gray-una"].rating, table(tournament)[1]["points"]) == (1432, 1)
    assert tournament.round(1).byes == ("gray-una",) and "bye" not in pair(tournament).round(3).players


def test_rounds_to_come_are_known_from_their_dates_or_from_the_arbiter():
    unstated = REPORT.replace("142 5\n", "")
    dated = unstated + "132".ljust(91) + "27/03/05  27/03/06  27/03/06  27/03/07"
    counts = [read_trf(*source).tournament.event.round_count for source in ([unstated], [dated], [unstated, 7])]
    assert counts == [2, 4, 7]


def test_direct_encounter_may_stand_twice_in_the_order():
    assert read(REPORT + "202 DE,bh-c1,DE").event.tiebreaks == ("DE", "BH/C1", "DE")


def test_a_round_in_progress_is_carried_on():
    started = enter(pair(play(event(8), 1)), "1-0")
    assert table(pair(enter(read(write_trf(started)), "0-1", "1/2", "1-0"))) == table(
        pair(enter(started, "0-1", "1/2", "1-0"))
    )


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (REPORT.replace("7 b 1", "7 b Q"), "line 6: round 2, from column 102: the result must be"),
        (REPORT.replace("7 b 1", "6 b 1"), "line 6: round 2: the opponent is 6, but line 11"),
        (REPORT.replace("1 b 0", "1 b 1"), "line 6: round 1: '1' against '1' is not a possible result"),
        (
            REPORT.replace(" 2.0 ", " 4.0 "),
            "line 6: columns 81-84 state 4 points for Almeida, Rita, but the results add up to 2",
        ),
        (REPORT.replace("2310", "23x0"), "line 6: '23x0' is not a rating"),
        (REPORT.replace("001    2", "001    1"), "line 7: starting rank 1 is also on line 6"),
        (REPORT.replace("Tom", "\x1b[m"), "line 10: .* control character"),
        (REPORT.replace("Individual", "Team") + "192 FIDE_TEAM", "no team record"),
        ("Name,Rating", "not a FIDE report"),
        ("\n" * 300_000, "over 200,000 lines"),
    ],
    ids=range(10),
)
def test_a_broken_report_names_the_line_and_the_cause(text, message):
    with pytest.raises(Refused, match=message):
        read(text)


@pytest.mark.parametrize("edition", [2016, 2026])
@pytest.mark.parametrize("format", PAIRED_FORMATS)
def test_export_and_import_give_the_same_pairings_results_and_standings(format, edition):
    for seed in range(12):
        random = Random(seed)
        rules = Event(
            "Test", format, start=date(2027, 3, 5), fide_rated=seed % 3 == 0, baku=format == "swiss" and seed % 2
        )
        rules = rules._replace(
            match_games=1 + seed % 2,
            playoff=random.choice([Playoff.RAPID, Playoff.ARMAGEDDON]),
            third_place=seed < 6,
            blitz_playoff=seed % 3 == 0,
        )
        scoring = Scoring(200, 100, bye=100) if seed % 4 == 1 else Scoring()
        tournament = simulate(rules, random.randint(4, 17), seed, Chances(8, 8, 3), scoring)
        if format not in ("knockout", "keizer"):
            tournament = do(tournament, ties.draw_lots, random)
        again = read(write_trf(tournament, edition))
        assert table(again) == table(tournament), seed
        for number, (old, new) in enumerate(zip(tournament.rounds, again.rounds, strict=True), 1):
            assert (boards(again, number), [g.result for g in new.games]) == (
                boards(tournament, number),
                [g.result for g in old.games],
            )


@pytest.mark.parametrize("edition", [2016, 2026])
def test_an_interim_report_pairs_on_alike(tmp_path, edition):
    tournament = play(do(event(13, baku=True, round_count=6), forbid, "1 2 3"), 2)
    tournament = do(do(tournament, attendance.withdraw, ["p4"]), attendance.book_bye, "p5", [3], Outcome.HALF_BYE)
    (path := tmp_path / "event.trf").write_text(write_trf(tournament, edition))
    paired, number = pair(tournament), numbers(tournament)
    assert (boards(pair(read(path.read_text()))), table(pair(read(path.read_text())))) == (
        boards(paired),
        table(paired),
    )
    if edition == 2026:
        ours = {(number[game.white], number[game.black]) for game in paired.round(3).games}
        assert gacrux.next_round(path) == ours | {(number[key], 0) for key in paired.round(3).byes}


@pytest.mark.parametrize("size", [4, 5, 8])
@pytest.mark.parametrize("format", ["round-robin", "double-round-robin"])
def test_gacrux_pairs_an_exported_round_robin_alike(tmp_path, format, size):
    tournament = simulate(Event("Test", format), size, seed=size)
    (path := tmp_path / "event.trf").write_text(write_trf(tournament))
    for number in range(1, tournament.current + 1):
        theirs = {f"{white}-{black}".removesuffix("-0") for white, black in gacrux.next_round(path, "-n", number)}
        assert theirs == set(boards(tournament, number).split())


def test_a_round_robin_in_progress_keeps_its_schedule():
    started = pair(play(event(5, "double-round-robin"), 2))
    assert table(play(enter(read(write_trf(started)), "1-0", "0-1"), 7)) == table(play(enter(started, "1-0", "0-1"), 7))


def test_any_name_keeps_to_its_columns():
    tournament = play(with_player(event(2), "p1", name="李明 🙂 " + "Long" * 20, federation="Portugal"), 1)
    assert [len(line) for line in write_trf(tournament).splitlines() if line.startswith("001")] == [99, 99]


def test_a_rated_event_never_passes_a_club_rating_off_as_fide_s():
    tournament = with_player(event(2, fide_rated=True, federation="POR"), "p1", fide_rating=1800)
    players = read(write_trf(tournament)).players.values()
    assert [(player.rating, player.fide_rating) for player in players] == [(2490, 1800), (2480, None)]
