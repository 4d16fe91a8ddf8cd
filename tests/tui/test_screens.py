import asyncio
import re
import subprocess
import time
from pathlib import Path

import pytest
from textual import events

from tests.core.formats.test_trf import REPORT
from tests.core.storage.rating_lists import write_list
from tests.helpers import SAMPLES, boards, enter, event, loaded, pair, play, text_of, with_player
from tests.tui.driver import Driver, key_event
from touchmove.core.players.numbering import numbers

HARBOUR = loaded(SAMPLES / "harbour-open.toml")


def test_from_an_empty_folder_to_round_1_in_five_keys_besides_the_names(console):
    desk = console()
    desk.press("n")
    desk.type("Club Blitz", "Ann 1900", "", "Bob 1800", "Quincy Up")
    desk.press("escape p enter")
    assert desk.app.open_event.path == Path("club-blitz.toml") and len(desk.saved.round(1).players) == 3


def test_the_start_screen_lists_tournaments_and_imports_a_report(console, tmp_path):
    (tmp_path / "harbour.trf").write_text(REPORT)
    (tmp_path / "pyproject.toml").write_text('[project]\nname = "other"\nversion = "1"')
    desk = console()
    assert "Harbour Open" in desk.screen() and "other" not in desk.screen()
    assert "states no tie-breaks" in desk.press("i enter") and desk.saved.current == 2


def test_a_pasted_list_is_added_and_a_pasted_table_is_previewed(console):
    desk = console(event(0))
    desk.paste("Almeida, Rita 2310\r\n\r\nBrandt, Jonas\t2255\r\n")
    assert "1 new of 2" in desk.paste("Surname\tGiven\tElo\nAlmeida\tRita\t2310\nCosta\tElio\t2140")
    desk.press("enter")
    assert [player.rating for player in desk.saved.players.values()] == [2310, 2255, 2140]


def test_the_arbiter_changes_the_mapping_of_a_list(console, tmp_path):
    (tmp_path / "list.csv").write_text("Name,Strength,Born\nAnn,1900,01/02/2010")
    desk = console(event(0))
    assert "day or the month first" in desk.press("i enter")
    desk.press("d down c")
    desk.type("rating")
    desk.press("enter")
    assert (desk.saved.players["ann"].rating, desk.saved.players["ann"].born) == (1900, "2010-02-01")


def test_a_player_is_picked_from_fide_s_list(console, tmp_path):
    write_list(tmp_path / "fide.zip", 20)
    desk = console(event(0))
    assert "Indexed 23 players" in desk.press("F l enter")
    assert "2310  POR" in desk.press("a a l m e i")
    desk.press("down enter")
    desk.type("90000022")
    assert [player.fide_id for player in desk.saved.players.values()] == [90000011, 90000022]


def test_check_in_counts_and_the_preview_settles_the_rest(console):
    desk = console(event(6, check_in=True))
    assert "3 of 6 checked in" in desk.press("space space / 5 enter c")
    assert "Not checked in, so absent this round: Player 03; Player 04; Player 06" in desk.press("p")
    desk.press("c w enter enter")
    assert boards(desk.saved) == "1-2 5" and desk.saved.players["p3"].withdrawn_from == 1


def test_setup_explains_the_round_count_and_why_it_is_locked(console):
    desk = console(event(9))
    assert "4 (automatic)" in desk.screen() and "at most 9" in desk.press("r")
    assert "6 (set by hand)" in desk.type("6")
    assert "Add round 7" in desk.press("p enter f2 r")
    assert "fixed once round 1 is paired" in " ".join(desk.press("e").replace("│", "").split())
    assert "round 1 of 1" in desk.press("y")


def test_p_then_enter_pairs_and_withdraws_nobody(console):
    desk = console(enter(pair(event(4)), "1F-0F", "1-0"))
    assert "Forfeited round 1: Player 03. w withdraws" in desk.press("p")
    desk.press("enter")
    assert "p3" in desk.saved.round(2).players
    desk.press("u p w enter")
    assert "p3" not in desk.saved.round(2).players


def test_a_late_entry_a_bye_and_a_corrected_rating(console):
    desk = console(play(event(8, round_count=5), 1))
    desk.press("f2 a tab")
    assert "as number 1" in desk.type("Late 2600")
    desk.press("escape b h enter enter down enter")
    assert "Change the numbers?" in desk.type("1000")
    desk.press("y")
    assert (numbers(desk.saved)["late"], desk.saved.players["late"].byes) == (9, ((1, "H"), (2, "H")))


def test_a_swap_by_hand_says_at_once_what_it_breaks_and_is_logged(console):
    desk = console(pair(play(event(8), 1)))
    desk.press("f3 m s")
    assert "already played each other" in desk.type("5")
    assert "The engine would pair instead" in desk.press("enter")
    assert "changed by hand" in desk.press("y L")


def test_no_legal_pairing_is_no_dead_end(console):
    desk = console(play(event(4, round_count=4), 3))
    assert "No legal pairing exists" in desk.press("p")
    desk.press("enter y")
    assert desk.saved.round(4).by_hand


def test_why_this_pairing_and_why_not_another(console):
    desk = console(pair(play(event(8, round_count=5), 1)))
    assert "Preference" in desk.press("f3 enter")
    desk.press("b")
    assert "worsen C12" in desk.type("3")


def test_before_round_1_the_order_is_simply_saved(console):
    desk = console(event(4, tiebreaks=("BH", "SB")))
    desk.press("t J a")
    desk.type("koya")
    assert desk.saved.event.tiebreaks == ("SB", "BH", "KS")
    desk.press("delete p")
    desk.type("scholastic")
    assert desk.saved.event.tiebreaks[0] == "WIN"


def test_after_round_1_the_panel_is_a_what_if(console):
    desk = console(HARBOUR)
    screen = desk.press("f5 t J")
    assert "▲1  Jensen" in screen and "▼1  CM Kowalski" in screen
    assert "As announced" in desk.press("v")
    desk.press("escape")
    assert desk.path.read_text("utf-8") == text_of(HARBOUR)
    desk.press("t shift+down enter y")
    assert desk.saved.event.tiebreaks[:2] == ("BH", "BH/C1") and "was BH/C1" in desk.saved.log[0].what


def test_a_report_opens_read_only_as_a_calculator(tmp_path):
    (path := tmp_path / "event.trf").write_text(REPORT)
    desk = Driver(path=path)
    assert "what if" in desk.press("t J") and "read-only" in desk.press("enter").splitlines()[-2]
    assert "read-only" in desk.press("f4 1").splitlines()[-2] and path.read_text() == REPORT


def test_why_am_i_second_in_two_keys(console):
    assert "Above Okafor, Chidi on Buchholz Cut-1: 15.5 against 12.5" in console(HARBOUR).press("f5 down enter")


def test_names_stay_in_view_while_the_columns_scroll(console):
    many = tuple("BH/C1 BH SB PS WIN WON BWG ARO TPR PTP APRO APPO AOB KS".split())
    desk = console(HARBOUR.with_event(HARBOUR.event._replace(tiebreaks=many)))
    assert "APPO" not in desk.press("f5")
    screen = desk.press("l l l l l l")
    assert "APPO" in screen and "WGM Almeida, Rita" in screen


def test_categories_and_prizes_are_set_and_shown(console):
    desk = console(play(event(4), 2))
    desk.press("f2 ctrl+p")
    desk.type("setting prizes", "")
    desk.type("100 50", "add", "U2475")
    assert "100.00" in desk.press("f5 v v") and "Player 01" not in desk.press("c")


def test_one_key_exports_the_view_and_the_fide_report_says_what_is_missing(console, tmp_path):
    desk = console(HARBOUR)
    desk.press("f5 e h e c f3 v e t e s h e g")
    assert "No FIDE ID for 23 players" in desk.press("e f")
    desk.press("y")
    assert len(list(tmp_path.iterdir())) == 7 and "001    1" in (tmp_path / "event.trf").read_text("utf-8")


def test_printing_goes_through_lp(console, tmp_path, monkeypatch):
    (lp := tmp_path / "lp").write_text("#!/bin/sh\n/bin/cat > printed\necho job 1")
    lp.chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path))
    assert "job 1" in console(HARBOUR).press("f3 e p") and "Round 5: pairings" in (tmp_path / "printed").read_text(
        "utf-8"
    )


def test_one_key_commits_and_the_history_restores(console):
    desk = console(pair(event(4)))
    subprocess.run(["git", "init", "-q"], check=True)
    assert "Committed: Round 1: results complete" in desk.press("g 1 0 g")
    desk.press("H")
    assert "2 results cleared" in desk.type("4 players")
    desk.press("y")
    assert desk.results() == [None, None]


def test_help_and_a_key_that_is_not_available_says_why(console):
    desk = console(event(4))
    assert "Add players" in desk.press("?")
    assert "Check-in is off" in desk.press("escape c")
    assert "Press p to preview round 1" in desk.press("f4")


def test_differences_from_fide_s_list_are_accepted_singly(console, tmp_path):
    write_list(tmp_path / "fide.zip", 0)
    tournament = with_player(event(2), "p1", name="Almeida, Rita", fide_id=90000011)
    desk = console(with_player(tournament, "p2", fide_id=90000022))
    assert "Player 02 is held back" in desk.press("F l enter F r")
    desk.press("a space enter")
    assert [player.fide_rating for player in desk.saved.players.values()] == [2310, None]
    assert not desk.saved.players["p1"].title


def test_finding_while_pairing_by_hand_picks_that_player(console):
    desk = console(pair(event(8)))
    desk.press("f3 m")
    desk.type("/player 07")
    assert "Swap Player 07 with" in desk.press("s")


def test_a_rating_is_whole_or_out_of_view(console):
    tournament = with_player(event(30, check_in=True), "p1", name="Fernandes de Souza, Maria Eduarda", title="WGM")
    desk = console(with_player(tournament, "p2", withdrawn_from=1))
    assert "2490" in desk.screen() and "2490" in desk.press("tab")
    for width in range(40, 80, 4):
        assert not re.search(r"\b(2|24|249)\b", desk.resize(width, 24).splitlines()[4].rpartition("WGM")[2]), width


@pytest.mark.parametrize("screen", ["f2", "f3", "f4", "f5"])
def test_160_columns_show_the_clubs(console, screen):
    tournament = with_player(HARBOUR, "dahl-m", club="Oslo SS", name="Dahl-Kristiansen, Mia Charlotte")
    assert "Oslo SS" in console(tournament, size=(160, 45)).press(screen)


def test_the_settings_start_with_the_five_that_matter(console):
    labels = [line[3:].split("  ")[0].split(" BH")[0] for line in console(event(4)).screen().splitlines()[3:11]]
    assert labels == ["The basics", "Name", "Format", "Rounds", "Tie-breaks", "Check-in", "", "Pairing"]


def test_in_the_settings_no_key_acts_on_a_player(console):
    desk = console(event(4))
    assert "does nothing here" in desk.press("tab w")
    desk.press("delete shift+down")
    assert desk.saved == event(4)


def test_help_leads_to_the_manual_at_this_screen_s_page(console):
    desk = console(HARBOUR)
    assert "Tie-breaks" in desk.press("f5 ? m enter").splitlines()[3] and "Keys" in desk.press("escape")


def test_a_word_is_deleted_and_a_refused_text_is_replaced_by_typing(console):
    desk = console(event(0))
    desk.press("a A n n space X y z ctrl+w 1 9 0 0 enter escape r")
    assert "must be a whole number" in desk.type("x")
    desk.type("1")
    assert [player.rating for player in desk.saved.players.values()] == [1900] and desk.saved.event.round_count == 1


def test_the_mouse_works_too(console):
    desk = console(pair(event(60)))
    desk.click("Player 05")
    desk.click("= Draw")
    assert desk.results().index("1/2") == 4
    assert "Player 01" not in desk.mouse(*[events.MouseScrollDown] * 3) and desk.selected == 10
    assert "Rk" in desk.click("F5 Standings") and "No. 7" in desk.click("Player 07", times=2)
    desk.press("f4 o")
    desk.click("Adjourned")
    assert desk.results()[0] == "adjourned"


def test_a_theme_is_kept_and_reaches_the_screens_already_visited(console):
    desk = console(HARBOUR)
    desk.press("f5 f4 ctrl+p")
    desk.type("theme", "nord")
    desk.press("f5")
    assert desk.app.screen.styles.background.hex == "#2E3440" and console(HARBOUR).app.theme == "nord"


def test_long_work_shows_its_progress_and_esc_stops_it_and_the_keys_behind_it(console, monkeypatch):
    def endless(system, progress):
        while True:
            progress(1, 3)
            time.sleep(0.005)

    monkeypatch.setattr("touchmove.core.systems.system.System.propose", endless)
    desk, seen = console(event(4)), []

    async def cancel():
        for key in "p", "enter":
            desk.app.receive(key_event(key))
        await asyncio.sleep(0.4)
        seen.append(await desk.picture())
        desk.app.receive(key_event("escape"))

    assert "The key typed after it did nothing" in desk.do(cancel) and not desk.saved.rounds
    assert re.search("Pairing round 1 █{10}░{20} +Esc cancels", seen[0])
