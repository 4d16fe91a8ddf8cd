"""The product in Portuguese and Italian."""

import csv
import io
import json
import re
from contextlib import suppress
from datetime import date
from pathlib import Path
from random import Random

import pytest

from tests.catalogues import TRANSLATED
from tests.core.edits.test_another_language import LOGGED
from tests.desk_actions import random_edit, random_event
from tests.hall.hall import Phone, ask, serving
from tests.helpers import SAMPLES, change, event, loaded, pair, play, saved, with_player
from tests.test_languages import a_day
from tests.tui.driver import Driver
from touchmove.core.edits.summary import for_the_log
from touchmove.core.language.catalogues import language
from touchmove.core.language.messages import in_language, speak
from touchmove.core.language.notation import day_text, figure
from touchmove.core.language.retelling import retold
from touchmove.core.model.errors import Refused
from touchmove.core.storage.home import preferences
from touchmove.core.tiebreaks.order import catalogue, read_code
from touchmove.core.tiebreaks.registry import name_of
from touchmove.tui.cli.arguments import COMMANDS

LOCALES = {"pt": "pt_BR.UTF-8", "it": "it_IT.UTF-8"}
HARBOUR = loaded(SAMPLES / "harbour-open.toml")


def printed_in(code, tournament=HARBOUR):
    return tournament.with_event(tournament.event._replace(language=code))


@pytest.fixture
def harbour(run):
    return saved(HARBOUR, Path("open.toml"))


@pytest.mark.parametrize("code", TRANSLATED)
def test_what_programs_read_is_the_same_under_every_locale(run, tmp_path, monkeypatch, code):
    english, for_programs = a_day(run, "swiss", tmp_path / "english")
    monkeypatch.setenv("LC_ALL", LOCALES[code])
    said, for_programs_too = a_day(run, "swiss", tmp_path / code)
    assert for_programs_too == for_programs
    assert [each[:2] for each in said] == [each[:2] for each in english] and said != english


def test_the_option_comes_before_the_locale(run, harbour, monkeypatch):
    monkeypatch.setenv("LC_ALL", LOCALES["it"])
    assert "Classifica " in run("standings", harbour)[1]
    assert "Classificação" in run("standings", harbour, "--language", "pt-BR")[1]
    assert "standings" in run("--language=en", "standings", harbour)[1]
    assert run("standings", harbour, "--language", "xx")[0] == 2


@pytest.mark.parametrize("command", COMMANDS)
def test_every_command_takes_the_option_and_its_help_follows_it(run, command):
    status, help, _ = run(command, "--help", "--language", "pt")
    assert status == 0 and help.startswith(f"uso:   touchmove {command} ") and "--language" in help and "opções" in help


def test_argparse_and_the_operating_system_speak_it_too(run):
    assert "faltam estes argumentos: FILE" in run("pair", "--language", "pt")[2]
    assert "File o cartella inesistente" in run("pair", "none.toml", "--language", "it")[2]


def test_only_the_option_changes_the_headings_of_csv_and_nothing_else(run, harbour):
    english, asked = (
        list(csv.reader(io.StringIO(run("pairings", harbour, "--format", "csv", *more)[1])))
        for more in ([], ["--language", "pt"])
    )
    assert asked[1:] == english[1:] and asked[0][:2] == ["Rodada", "Mesa"] and "Nome (Brancas)" in asked[0]
    as_json = "standings", harbour, "--format", "json"
    assert json.loads(run(*as_json, "--language", "it")[1]) == json.loads(run(*as_json)[1])


@pytest.mark.parametrize("code", TRANSLATED)
def test_a_table_with_translated_headings_imports_as_the_english_one_does(run, harbour, code):
    run("player", harbour, "almeida", "expel", "--yes")
    run("player", harbour, "dahl", "penalty", "--points", "1", "--round", "2", "--reason", "Late", "--yes")
    saved(with_player(loaded(harbour), next(iter(HARBOUR.players)), tags=("Guest",), club="North"), harbour)
    for each in "en", code:
        export = "export", harbour, "--to", "csv", "--language", each, "--report"
        run(*export, "crosstable", "--round", 4, "-o", f"{each}.csv")
        run(*export, "start-list", "-o", f"{each}-list.csv")
        headings, rest = Path(f"{each}.csv").read_text("utf-8-sig").split("\n", 1)
        Path(f"{each}.csv").write_text(f"A title\n\n{headings.upper()}\n{rest}", "utf-8")
        assert run("import", f"{each}.csv", "-o", f"{each}.toml")[0] == 0
        assert run("new", f"{each}-list.toml", "--players", f"{each}-list.csv")[0] == 0
    english, other = loaded(Path("en.toml")), loaded(Path(f"{code}.toml"))
    assert (other.players, other.rounds, other.adjustments) == (english.players, english.rounds, english.adjustments)
    assert english.adjustments and any(player.expelled for player in english.players.values())
    assert loaded(Path(f"{code}-list.toml")).players == loaded(Path("en-list.toml")).players


@pytest.mark.parametrize("code", TRANSLATED)
def test_dates_and_decimals(run, harbour, code):
    with in_language(language(code)):
        assert (day_text(date(2027, 3, 25)), figure(1250.5, ",")) == ("25/03/2027", "1.250,5")
    table = run("standings", harbour, "--language", code)[1]
    assert re.search(r"\d,5", table) and not re.search(r"\d\.5", table)


def test_printouts_and_the_site_have_the_event_s_language(run):
    path = saved(printed_in("it"), Path("open.toml"))
    for more, word in ([], "Classifica "), (["--language", "pt"], "Classificação"):
        run("export", path, "--to", "text", "-o", "table.txt", *more)
        run("export", path, "--to", "html", "-o", "site", *more)
        assert word in Path("table.txt").read_text("utf-8") and word in Path("site/standings.html").read_text("utf-8")
    assert 'lang="pt"' in Path("site/index.html").read_text("utf-8") and "standings" in run("standings", path)[1]


def test_the_live_site_has_it(tmp_path):
    path = saved(printed_in("pt", pair(event(4))), tmp_path / "event.toml")
    with serving(path, reports=True) as hall:
        assert all(
            'lang="pt"' in ask(hall.address, page)[1] for page in ("/", "/poster.html", "/report.html", "/x.html")
        )
        secret = Phone(hall.address, path, "p1").secret
        assert "Empate" in ask(hall.address, "/report", json.dumps({"secret": secret}))[1]


def test_the_console_prints_a_card_in_the_event_s_language_and_csv_in_english(tmp_path):
    speak(language("pt"))
    driver = Driver(printed_in("it"), tmp_path / "open.toml")
    assert "Adversário" in driver.press("f5 enter e t e c")
    (text,), (sheet,) = tmp_path.glob("*.txt"), tmp_path.glob("*.csv")
    assert "Avversario" in text.read_text("utf-8") and "Opponent" in sheet.read_text("utf-8")


@pytest.mark.parametrize("keys", [None, "f2", "f3", "f4", "f5", "f5 enter"])
def test_the_palette_changes_all_that_is_on_the_screen(tmp_path, monkeypatch, keys):
    monkeypatch.chdir(tmp_path)

    def opened():
        (driver := Driver(keys and HARBOUR, keys and tmp_path / "open.toml")).press(keys or "home")
        return driver

    (driver := opened()).press("ctrl+p")
    driver.type("idioma")
    changed = driver.type("portug")
    driver.close()
    assert preferences()["language"] == "pt" and changed == opened().screen() and "Ajuda" in changed


@pytest.mark.parametrize(("code", "typed"), [("pt", "ausencia"), ("pt", "absent"), ("it", "bye")])
def test_the_palette_takes_the_language_s_words_and_english(tmp_path, code, typed):
    speak(language(code))
    (driver := Driver(HARBOUR, tmp_path / "open.toml")).press("f2 ctrl+p")
    assert re.search("ausência de meio|bye da mezzo", driver.press(" ".join(typed)))


def test_typed_words_are_taken_in_any_language(run, harbour):
    order = "tiebreaks=Confronto direto, scontro diretto/P, vitorias"
    assert run("set", harbour, order, "check-in=sim", "fide-rated=não", "auto-commit=NO", "--yes")[0] == 0
    changed = loaded(harbour).event
    assert (changed.tiebreaks, changed.check_in, changed.fide_rated) == (("DE", "DE/P", "WIN"), True, False)


@pytest.mark.parametrize("code", TRANSLATED)
def test_every_tiebreak_is_read_by_the_name_that_is_shown(code):
    with in_language(language(code)):
        assert [each for each in catalogue(for_teams=True) if read_code(name_of(each)) != each] == []


@pytest.mark.parametrize("code", TRANSLATED)
def test_a_log_line_is_retold_as_that_language_would_have_worded_it(code, how_many):
    def compare(tournament, edit):
        made = change(tournament, edit)
        names = [player.name for each in (tournament, made.tournament) for player in each.players.values()]
        if made.logged:
            told.append((retold(for_the_log(made.summary), names), str(made.summary)))
        return made.tournament

    told = []
    with in_language(language(code)):
        for edit in LOGGED.values():
            compare(play(event(4, round_count=4), 3), edit)
        for random in map(Random, range(how_many(60, 2000))):
            tournament = random_event(random)
            for _ in range(40):
                with suppress(Refused):
                    tournament = compare(tournament, random_edit(random, tournament))
    assert len(told) > 100 and not (wrong := {f"{ours}\n{theirs}" for ours, theirs in told if ours != theirs}), (
        "\n".join(wrong)
    )


def test_a_name_that_is_a_word_stays_a_name():
    with in_language(language("pt")):
        assert retold("Board 1: White, Black 1-0 Draw (was 0-1)", ["White, Black", "Draw"]).startswith(
            "Mesa 1: White, Black 1-0 Draw ("
        )
        assert retold("The clock was wrong, so we agreed") == "The clock was wrong, so we agreed"


def test_the_arbiter_s_own_words_stay_in_the_log(run, harbour):
    run("player", harbour, "evans", "bonus", "--points", "0,25", "--reason", "Black and White, round 3", "--yes")
    assert "0,25 na rodada 5 (Black and White, round 3)" in run("report", harbour, "log", "--language", "pt")[1]


def test_a_date_is_read_as_the_language_writes_it(run, harbour):
    assert run("set", harbour, "start=05/03/2027", "end=07/03/2027")[0] == 2
    assert "05/03/2027" in run("set", harbour, "start=05/03/2027", "end=07/03/2027", "--yes", "--language", "it")[1]
    assert loaded(harbour).event.start == date(2027, 3, 5)


@pytest.mark.parametrize(("code", "white"), [("en", "bia"), ("pt", "ana"), ("it", "ana")])
def test_a_table_with_only_the_letter_b_goes_by_the_language(run, code, white):
    Path("t.csv").write_text("Nome;R1;Pti\nAna;2b1;3\nBia;;0\n")
    assert run("import", "t.csv", "-o", "t.toml", "--language", code)[0] == 0
    assert (table := loaded(Path("t.toml"))).game(1, 1).white == white and table.scoring.win == 300


def test_a_long_log_line_is_retold_piece_by_piece_or_left_alone():
    corrections = ". ".join(f"Board {n}: Al, Bo 1-0 Ce, De (was 0-1)" for n in range(1, 50))
    rambling = " ".join(Random(1).choices("the and of in round to 1 is for with -".split(), k=500))
    with in_language(language("pt")):
        assert retold(corrections) == corrections.replace("Board", "Mesa").replace("was", "era")
        assert retold(rambling) == rambling


def test_a_figure_in_a_working_gets_its_comma_once(run):
    path = saved(loaded(SAMPLES / "river-league.toml"), Path("league.toml"))
    run("player", path, "1", "bonus", "--points", "0.25", "--round", "1", "--yes")
    cards = [run("explain", path, team, "--tiebreaks", "SSSC/K2", "--language", "pt")[1] for team in range(2, 10)]
    assert any(re.search(r"\+ Buchholz \d+,25 /", card) for card in cards)
