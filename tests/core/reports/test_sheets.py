import csv
import io

import pytest

from tests.helpers import SAMPLES, do, event, from_rows, loaded, play, with_player
from touchmove.core.edits.prizes import add_category, set_prizes
from touchmove.core.reports.card import card
from touchmove.core.reports.catalogue import REPORTS, report_names
from touchmove.core.reports.prizes import comparison
from touchmove.core.reports.render import as_csv
from touchmove.core.reports.why import why_paired
from touchmove.core.standings.ranks import standings

RITA = {
    "No": "1",
    "Title": "WIM",
    "Name": "Almeida, Rita",
    "Club rating": "2490",
    "FIDE rating": "2310",
    "FIDE ID": "1900001",
    "National ID": "N7",
    "Federation": "POR",
    "Club": "CX Porto",
    "Status": "withdrawn",
}


def records(report):
    return list(csv.DictReader(io.StringIO(as_csv(report))))


@pytest.fixture
def tournament():
    tournament = from_rows(["3w1", "4w1", "1b0", "2b0", "U"], tiebreaks=("DE", "WON", "DE"))
    details = {"title": "WIM", "fide_rating": 2310, "fide_id": 1900001, "national_id": "N7", "federation": "POR"}
    details |= {"club": "CX Porto", "sex": "w", "born": "1994-03-17", "tags": ("local", "senior"), "withdrawn_from": 2}
    tournament = with_player(tournament, "p1", name="Almeida, Rita", **details)
    return do(do(tournament, add_category, "Women"), set_prizes, "Women", "12.5")


@pytest.mark.parametrize("sample", ["harbour-open", "club-championship", "winter-cup", "river-league"])
def test_every_csv_is_one_table_with_every_column_headed(sample):
    tournament = loaded(SAMPLES / f"{sample}.toml")
    table, key = standings(tournament), tournament.round(tournament.current).players[0]
    lacking = {"winners-certificates", "" if "cup" in sample else "bracket"}
    reports = [REPORTS[name](tournament, None) for name in report_names(tournament) if name not in lacking]
    reports += card(tournament, table, key), why_paired(tournament, tournament.current, key)
    for report in *reports, comparison(tournament, table, table):
        headings, *rows = csv.reader(io.StringIO(as_csv(report)))
        assert all(headings) and len(set(headings)) == len(headings), report.title
        assert all(len(row) == len(headings) for row in rows), report.title
        assert not [heading for heading in headings if heading.startswith("Column")], report.title


def test_the_start_list_holds_all_that_a_list_can_import(tournament):
    report = REPORTS["start-list"](tournament, None)
    assert as_csv(report).partition("\n")[0] == (
        "No,Title,Name,Club rating,FIDE rating,FIDE ID,National ID,Federation,Club,Sex,Born,Tags,Status"
    )
    assert records(report)[0] == RITA | {"Sex": "w", "Born": "1994-03-17", "Tags": "local, senior"}


@pytest.mark.parametrize(
    ("name", "side"),
    [
        *((name, "") for name in ("standings", "crosstable", "ratings", "prizes", "pairings-by-name")),
        *((name, "White ") for name in ("pairings", "schedule", "slips")),
    ],
)
def test_a_player_has_the_same_headings_everywhere_and_no_birth_date(tournament, name, side):
    report = REPORTS[name](tournament, None)
    assert {heading: records(report)[0][side + heading] for heading in RITA} == RITA
    assert "1994" not in as_csv(report)


def test_ranks_are_numbers_and_a_category_is_a_column(tournament):
    rows = records(REPORTS["standings"](tournament, None))
    assert [(row["Rk"], row["Rk Women"]) for row in rows] == [("1", "1"), ("1", ""), ("3", ""), ("4", ""), ("4", "")]


def test_a_bye_is_no_player_s_name(tournament):
    bye = records(REPORTS["pairings"](tournament, None))[-1]
    assert (bye["White No"], bye["Black Name"], bye["Result"], bye["Note"]) == ("5", "", "1", "bye")


def test_two_games_in_a_square_are_not_one_number():
    rows = records(REPORTS["crosstable"](play(event(2, "double-round-robin"), 2), None))
    assert [(row["1"], row["2"]) for row in rows] == [("", "1 1"), ("0 0", "")]


def test_no_detail_runs_as_a_formula(tournament):
    tournament = with_player(tournament, "p1", club="=1+1", national_id="@x", tags=("-a",))
    row = records(REPORTS["start-list"](tournament, None))[0]
    assert (row["Club"], row["National ID"], row["Tags"]) == ("'=1+1", "'@x", "'-a")


def test_pairings_by_name_give_each_player_s_own_outcome():
    tournament = from_rows(["2w1", "1b0", "4w-", "3b+", "6w=", "5b=", "8w=", "7b0", "U"])
    report = REPORTS["pairings-by-name"](tournament, None)
    outcomes = ["won", "lost", "lost by forfeit", "won by forfeit", "drew", "drew", "drew", "lost", ""]
    assert [row.cells[-1] for row in report.tables[0].rows] == [row["Result"] for row in records(report)] == outcomes
