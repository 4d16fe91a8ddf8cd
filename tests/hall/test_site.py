import re
from random import Random

import pytest

from tests.desk_actions import act, random_event
from tests.hall.hall import HOSTILE
from tests.helpers import PAIRED_FORMATS, SAMPLES, enter, event, loaded, pair, play, saved, with_player
from tests.teams import league
from touchmove.core.edits.change import Question
from touchmove.core.model.errors import Refused
from touchmove.core.reports.site.whole import event_site
from touchmove.core.storage.following import Publication
from touchmove.core.storage.open_event import OpenEvent
from touchmove.core.storage.site import refreshed, write_site


def written(tournament, folder, name="event.toml"):
    return write_site(Publication(saved(tournament, folder / name)), folder / "site")


def pages_in(folder):
    files = (path for path in folder.rglob("*.*") if path.is_file() and ".touchmove" not in path.parts)
    return {path: path.read_text("utf-8") for path in files}


def assert_whole(folder):
    """Every link leads to a file in the folder, and nothing speaks to the arbiter."""
    for path, page in pages_in(folder).items():
        if path.suffix == ".html":
            for link in re.findall(r'<(?:a|link|script)\b[^>]* (?:href|src)="(?!data:)([^"?]*)', page):
                assert (path.parent / link).is_file(), (path, link)
            assert not re.search(r"<img|\bF[2-6]\b|\bSetup\b|`|touchmove \w", page), path


def everybody_hostile(tournament):
    for key in tournament.everybody:
        tournament = with_player(tournament, key, name=f"{HOSTILE} {key}", club=HOSTILE)
    return tournament.with_event(tournament.event._replace(name=HOSTILE))


@pytest.mark.parametrize("format", PAIRED_FORMATS)
def test_every_format_has_a_whole_site_at_every_stage(format, tmp_path):
    start = everybody_hostile(event(7, format))
    for tournament in start, pair(start), pair(play(start, 1)):
        written(tournament, tmp_path)
        assert_whole(tmp_path / "site")
    assert len(list((tmp_path / "site").glob("player-*"))) == 7


@pytest.mark.parametrize("format", ["swiss", "round-robin", "knockout"])
def test_teams_and_their_members_have_pages(format, tmp_path):
    written(pair(everybody_hostile(league(5, format))), tmp_path)
    assert_whole(tmp_path / "site")
    assert len(list((tmp_path / "site").glob("player-*"))) == 5 + 5 * 5


@pytest.mark.parametrize("sample", SAMPLES.glob("*.toml"), ids=lambda path: path.stem)
def test_the_samples_sites_are_whole(sample, tmp_path):
    written(loaded(sample), tmp_path)
    assert_whole(tmp_path / "site")


def test_a_festival_and_a_season_are_one_site_each(run, tmp_path):
    (tmp_path / "weekend").mkdir()
    for name, size in ("open", 6), ("minor", 4):
        saved(play(event(size, "round-robin"), size - 1), tmp_path / "weekend" / f"{name}.toml")
    assert run("season", "year.toml", "weekend/open.toml", "weekend/minor.toml")[0] == 0
    for source in "weekend", "year.toml":
        assert run("export", source, "--to", "html", "-o", f"{source}-pages")[0] == 0
        assert_whole(folder := tmp_path / f"{source}-pages")
        assert (folder / "open/player-p6.html").exists() and (folder / "minor/standings-3.html").exists()
    assert "minor/player-p4.html" in (tmp_path / "weekend-pages/players.js").read_text()


def test_no_page_holds_a_birth_date_or_a_fee(tmp_path):
    written(pair(play(with_player(event(6), "p1", born="1994-03-17", fee=73100, paid=61900), 1)), tmp_path)
    assert not [path for path, page in pages_in(tmp_path / "site").items() if re.search(r"\b(1994|731|619)\b", page)]


def test_standings_are_those_of_the_last_finished_round_or_of_the_one_asked_for(run, tmp_path):
    saved(enter(pair(play(event(8, round_count=5), 2)), "1-0"), tmp_path / "event.toml")
    for options, pairings, standings in ([], 3, 2), (["--round", 1], 1, 1):
        assert run("export", "event.toml", "--to", "html", "-o", "site", *options)[0] == 0
        titles = {path.name: re.findall("<title>(.*)<", page) for path, page in pages_in(tmp_path / "site").items()}
        assert f"round {pairings}" in titles["index.html"][0].lower()
        assert f"after round {standings}" in titles["standings.html"][0]
        assert {f"{name}-{n}.html" for name in ("pairings", "standings") for n in (1, 2, 3)} <= titles.keys()
    assert run("export", "event.toml", "--to", "html", "-o", "site", "--round", 4)[0] != 0


def test_a_result_rewrites_only_the_pages_that_show_it(tmp_path):
    written(before := pair(play(event(20), 2)), tmp_path)
    white, black = before.game(3, 1).players
    assert set(written(enter(before, "1-0"), tmp_path)) - {"pairings-by-name.html"} == {
        *("index.html", "pairings.html", "pairings-3.html", "standings-3.html", "screen.html"),
        *(f"player-{key}.html" for key in (white, black)),
    }
    assert written(enter(before, "1-0"), tmp_path) == []


def test_a_page_that_is_not_rendered_again_would_not_have_changed(tmp_path, how_many):
    for seed in range(how_many(8, 150)):
        random, known = Random(seed), {}
        desk = OpenEvent(saved(random_event(random), tmp_path / f"{seed}.toml"))
        for _ in range(25):
            act(desk, random)
            for path, page in event_site(desk.tournament).items():
                assert known.setdefault((path, page.basis), text := page.render()) == text, (seed, path)


def test_a_deleted_page_is_written_again(tmp_path):
    written(pair(event(4)), tmp_path)
    (tmp_path / "site/player-p2.html").unlink()
    assert written(pair(event(4)), tmp_path) == ["player-p2.html"]


def test_one_event_never_takes_another_s_folder_unasked(tmp_path):
    written(other := event(4, site="site"), tmp_path)
    before, other = pages_in(tmp_path / "site"), other.with_event(other.event._replace(name="Minor"))
    with pytest.raises(Question, match="another event, Test"):
        written(other, tmp_path, "minor.toml")
    assert "another event" in refreshed(Publication(tmp_path / "minor.toml"))
    assert pages_in(tmp_path / "site") == before
    write_site(Publication(tmp_path / "minor.toml"), tmp_path / "site", agreed=True)
    assert "Minor" in (tmp_path / "site/index.html").read_text()


def test_somebody_else_s_page_is_never_replaced(tmp_path):
    (tmp_path / "site").mkdir()
    (tmp_path / "site/index.html").write_text("The club's home page")
    with pytest.raises(Refused, match="not written by touchmove"):
        written(event(4), tmp_path)
    assert [path.read_text() for path in (tmp_path / "site").iterdir()] == ["The club's home page"]
