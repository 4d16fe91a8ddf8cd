import csv
import io
import json

import pytest
from rich.cells import cell_len

from tests.helpers import SAMPLES, event, loaded, pair, play, with_player
from touchmove.core.formats.pgn import write_pgn
from touchmove.core.reports.bracket import bracket
from touchmove.core.reports.catalogue import REPORTS, report_names
from touchmove.core.reports.html import as_html
from touchmove.core.reports.render import as_csv, as_json, as_text


def named(*names):
    tournament = event(len(names))
    for number, name in enumerate(names, 1):
        tournament = with_player(tournament, f"p{number}", name=name, born="1994-03-17")
    return play(tournament, 1)


@pytest.mark.parametrize("name", REPORTS)
def test_every_report_renders_in_every_format(name):
    players, cup, teams = (loaded(SAMPLES / f"{each}.toml") for each in ("harbour-open", "winter-cup", "river-league"))
    players = play(event(4), 2) if name == "winners-certificates" else players
    report = REPORTS[name](cup if name == "bracket" else players if name in report_names(players) else teams, None)
    assert report.title in as_text(report) and report.event in as_html([report])
    assert (json.loads(as_json(report)) or name == "norms") and as_csv(report).strip()


def test_names_stay_text_in_html_a_spreadsheet_and_pgn():
    tournament = named("<script>alert(1)</script>", '=HYPERLINK("x")\\')
    report = REPORTS["standings"](tournament, None)
    assert "<script>" not in as_html([report]) and "&lt;script&gt;" in as_html([report])
    assert next(row for row in csv.DictReader(io.StringIO(as_csv(report))) if row["Pts"] == "0")["Name"].startswith(
        "'="
    )
    assert r'[Black "=HYPERLINK(\"x\")\\"]' in write_pgn(tournament, 1)


def test_columns_stay_aligned_in_any_script():
    lines = as_text(REPORTS["start-list"](named("李明", "Jones 🙂", "Zoë", "[b]x[/]"), None)).splitlines()[3:]
    assert len({cell_len(line) for line in lines}) == 1


def test_the_bracket_for_128_shows_everybody():
    text = as_text(bracket(pair(event(128, "knockout")), most=3))
    assert all(f"Player {number:02}" in text for number in range(1, 129))
    assert max(map(cell_len, text.splitlines())) <= 78
