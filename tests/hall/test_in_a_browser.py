import re

import pytest
from playwright.sync_api import expect

from tests.hall.hall import HOSTILE, LONG, serving
from tests.helpers import SAMPLES, do, enter, event, finish_round, loaded, pair, play, result_edit, saved, with_player
from touchmove.core.edits import rounds
from touchmove.core.model.results import read_result
from touchmove.core.storage.open_event import OpenEvent
from touchmove.core.storage.private import PrivateFolder

WORST_CONTRAST = """() => {
  const light = (colour) => colour.match(/[\\d.]+/g).slice(0, 3).map((c) => c / 255)
    .map((c) => c <= 0.04045 ? c / 12.92 : ((c + 0.055) / 1.055) ** 2.4)
    .reduce((sum, c, n) => sum + c * [0.2126, 0.7152, 0.0722][n], 0.05);
  const ground = (e) => (c => c.endsWith(", 0)") ? ground(e.parentElement) : c)(getComputedStyle(e).backgroundColor);
  return Math.min(...[...document.body.querySelectorAll("*")].filter((e) => e.innerText).map((e) => {
    const [ink, paper] = [light(getComputedStyle(e).color), light(ground(e))];
    return Math.max(ink, paper) / Math.min(ink, paper);
  }));
}"""  # WCAG 2.2, 1.4.3
BOARDS_IN_VIEW = """() => [...document.querySelectorAll(".boards div")].filter((line) => {
  const box = line.getBoundingClientRect();
  return box.left >= 0 && box.right <= innerWidth && box.bottom <= innerHeight;
}).map((line) => Number(line.firstChild.textContent))"""


@pytest.fixture(scope="module")
def open_event():
    """Round 6 of 60 players, with three awkward names."""
    tournament = event(60, round_count=9)
    for key, name in ("p7", "Żółć, Łukasz"), ("p2", LONG), ("p3", HOSTILE):
        tournament = with_player(tournament, key, name=name, club=name)
    return pair(play(tournament, 5))


def after_a_while(page, selector, text):
    """A page of a plain host looks for changes every few seconds."""
    for _ in range(100):
        if text in page.text_content(selector):
            return
        page.clock.fast_forward(6000)
        page.wait_for_timeout(50)
    raise AssertionError(page.text_content(selector))


def overflow(page):
    return page.evaluate("document.documentElement.scrollWidth - innerWidth")


def test_a_phone_finds_a_name_and_remembers_it(open_event, publish, phone):
    page = phone(address := publish(open_event))
    page.fill("#find", "luk zol")
    page.click("#found a")
    game = next(game for game in open_event.round(6).games if "p7" in game.players)
    colour, opponent = ("White", game.black) if game.white == "p7" else ("Black", game.white)
    expect(page.locator("main .now")).to_contain_text(
        f"Board {game.board} · {colour}against {open_event.name(opponent)}"
    )
    for before in open_event.rounds[:5]:
        (met,) = next(set(game.players) - {"p7"} for game in before.games if "p7" in game.players)
        expect(page.locator(f'main table a[href="player-{met}.html"]').first).to_have_text(open_event.name(met))
    page.goto(address)
    expect(page.locator("#my-seat")).to_contain_text(f"Board {game.board}")
    expect(page.locator("tr.mine")).to_contain_text("Żółć")
    page.click("#forget")
    expect(page.locator("tr.mine")).to_have_count(0)


def test_a_player_s_page_says_what_explain_says(run, open_event, publish, phone):
    page = phone(publish(open_event) + "player-p9.html")
    explained = run("explain", "event.toml", "Player 09", "--round", 5)[1]
    reasons = re.findall(r"(?m)^(?:Below|Above) .{30}", explained)
    assert reasons and all(reason in page.text_content("main") for reason in reasons), explained


def test_a_folder_opened_as_files_finds_names_too(open_event, publish, phone, tmp_path):
    publish(open_event)
    page = phone((tmp_path / "site/index.html").as_uri())
    page.fill("#find", "wolf")
    page.click("#found a")
    expect(page.locator("h2").first).to_have_text(LONG)


def test_every_round_is_reached_by_links(open_event, publish, phone):
    page = phone(publish(open_event))
    page.get_by_role("link", name="2", exact=True).click()
    expect(page).to_have_title(re.compile("ound 2"))
    page.get_by_role("link", name="Standings").click()
    expect(page).to_have_title(re.compile("after round 5"))
    page.get_by_role("link", name="1", exact=True).click()
    expect(page).to_have_title(re.compile("after round 1"))


def test_the_big_screen_goes_through_every_board_in_large_type(publish, phone):
    page, seen = phone(publish(pair(event(301))) + "screen.html", {"width": 1920, "height": 1080}), []
    assert page.evaluate("parseFloat(getComputedStyle(document.querySelector('.boards span')).fontSize)") > 32
    while (boards := page.evaluate(BOARDS_IN_VIEW))[0] not in seen:
        assert len(boards) < 50
        seen += boards
        page.clock.fast_forward(10_000)
    assert set(seen) >= set(range(1, 151))


def test_an_update_keeps_the_place_in_both_directions(open_event, publish, phone):
    page = phone(publish(open_event) + "crosstable.html")
    page.evaluate("document.querySelector('.scroll').scrollTo(60, 300); scrollTo(0, 90)")
    publish(finish_round(open_event))
    after_a_while(page, "thead", "R6")
    assert page.evaluate("(each => [each.scrollLeft, each.scrollTop, scrollY])(all('.scroll')[0])") == [60, 300, 90]
    expect(page.locator("#written")).to_have_text(re.compile(r"Written 20\d\d-\d\d-\d\d at \d\d:\d\d"))


def test_a_page_survives_a_dropped_network_and_a_round_taken_back(open_event, publish, phone):
    page = phone(publish(open_event) + "pairings-6.html")
    page.context.set_offline(True)
    page.clock.fast_forward(6000)
    expect(page.locator("#offline")).to_be_visible(timeout=10_000)
    assert "Player 01" in page.text_content("main")
    publish(do(open_event, rounds.unpair))
    page.context.set_offline(False)
    after_a_while(page, "h1", "Nothing is here now")
    publish(open_event)
    after_a_while(page, "main", "Player 01")
    expect(page.locator("#offline")).to_be_hidden()


def test_a_page_from_the_cache_catches_up_at_once(open_event, publish, phone):
    page = phone((address := publish(open_event)) + "pairings.html")
    page.goto(address + "standings.html")
    publish(pair(finish_round(open_event)))
    page.get_by_role("link", name="Pairings").click()
    expect(page).to_have_title(re.compile("ound 7"), timeout=2500)


@pytest.mark.parametrize("scheme", ["light", "dark"])
@pytest.mark.parametrize("sample", ["harbour-open", "river-league", "winter-cup", "club-championship"])
def test_every_tab_fits_a_phone_and_can_be_read(sample, scheme, publish, phone):
    tournament = loaded(SAMPLES / f"{sample}.toml")
    first, second, *_ = tournament.people
    tournament = with_player(with_player(tournament, first, name=LONG), second, name=HOSTILE)
    page = phone(address := publish(tournament), color_scheme=scheme)
    tabs = page.eval_on_selector_all("nav:first-child a", "links => links.map((link) => link.href)")
    for each in *tabs, f"{address}player-{first}.html", f"{address}player-{second}.html":
        page.goto(each)
        assert overflow(page) <= 0 and page.evaluate(WORST_CONTRAST) >= 4.5, each
        assert page.evaluate("[window.hacked, document.images.length]") == [None, 0]
    assert page.text_content("h2").endswith(HOSTILE)


def test_names_and_headings_stay_in_view_in_a_wide_table(open_event, publish, phone):
    page = phone(publish(open_event) + "crosstable.html")
    page.evaluate("(box => { box.scrollIntoView(); box.scrollTo(9999, 9999); })(document.querySelector('.scroll'))")
    expect(page.locator("td.fixed").last).to_be_in_viewport(ratio=0.95)
    expect(page.locator("th").last).to_be_in_viewport(ratio=0.9)


def test_the_bracket_opens_on_the_live_stage(publish, phone):
    page = phone(publish(pair(play(event(32, "knockout"), 2))) + "bracket.html")
    expect(page.locator(".live h3")).to_have_text(re.compile("Quarter"))
    expect(page.locator(".live h3")).to_be_in_viewport(ratio=0.95)


def test_a_long_name_wraps_on_a_slip(run, open_event, phone, tmp_path):
    run("export", saved(open_event, tmp_path / "event.toml"), "--to", "html", "--report", "slips", "-o", "slips.html")
    page = phone((tmp_path / "slips.html").as_uri())
    assert LONG in page.text_content("body") and overflow(page) <= 0


def test_the_live_site_brings_a_change_to_an_open_page(open_event, phone, tmp_path):
    with serving(path := saved(open_event, tmp_path / "event.toml")) as hall:
        page = phone(hall.address)
        OpenEvent(path).apply(result_edit(1, "0-1", round=6))
        expect(page.locator("tbody tr").first).to_contain_text("0-1")
        port = hall.socket.getsockname()[1]
    expect(page.locator("#offline")).to_be_visible()
    with serving(saved(enter(loaded(path), "1-0"), path), port=port):
        after_a_while(page, "tbody", "1-0")


def test_two_players_report_from_their_badges(phone, tmp_path):
    path = saved(pair(with_player(event(4), "p3", name=HOSTILE)), tmp_path / "event.toml")
    with serving(path, reports=True) as hall:
        secrets = PrivateFolder(path).secrets_for(["p1", "p3"])
        white, black = (phone(f"{hall.address}report.html#{secret}") for secret in secrets.values())
        expect(white.locator(".claim")).to_contain_text(f"Board 1 · Whiteagainst {HOSTILE}")
        assert "#" not in white.url
        white.get_by_role("button", name="I lost").click()
        expect(white.locator(".claim")).to_contain_text("once your opponent reports the same")
        black.get_by_role("button", name="I won").click()
        expect(black.locator(".claim button")).to_have_count(0)
        assert loaded(path).game(1, 1).result == read_result("0-1")
        PrivateFolder(path).revoke(["p1"])
        after_a_while(white, "#problem", "not valid")
