import sqlite3
from contextlib import closing
from functools import partial
from http.server import HTTPServer, SimpleHTTPRequestHandler
from threading import Thread

import pytest

from tests.core.storage.rating_lists import HEADER, write_list
from tests.helpers import event, loaded
from touchmove.core.edits.refresh import updates
from touchmove.core.model.errors import Refused
from touchmove.core.model.event import RatingKind
from touchmove.core.model.records import Player
from touchmove.core.storage.rating_index import RatingList, build_index, index_path

RITA = Player(
    "Almeida, Rita", title="WGM", fide_rating=2310, fide_id=90000011, k=20, federation="POR", sex="w", born="1994"
)


def index(source):
    steps = []
    indexed = build_index(str(source), lambda done, total: steps.append(done / total))
    assert steps[-1] == 1
    return indexed


@pytest.mark.parametrize("name", ["list.txt", "list.xml", "list.txt.zip", "list.xml.zip"])
def test_each_layout_is_indexed_and_its_oddities_counted(tmp_path, name):
    assert index(write_list(tmp_path / name, 500))[:3] == (503, 1, 1)
    search = RatingList().search
    assert search("rita alm") == search("90000011") == [RITA]
    assert [player.name for player in search("almeida r")] == ["Almeida, Rita", "Almeida, Rui"]
    assert search("MULLER jo")[0].name == search("müll jö")[0].name == "Müller, Jörg"
    assert search('" OR * NEAR(') == []
    assert [player.fide_rating for player in RatingList(RatingKind.RAPID).search("almeida")] == [2250, 1800]


def test_a_list_of_one_rating(tmp_path):
    row = f"{90000011:<15}{'Almeida, Rita':61}POR F   wg{'':27}2310  0   20 1994"
    (path := tmp_path / "list.txt").write_text(f"{HEADER[:113]}NOV26 Gms K  B-day Flag\n{row}\n")
    index(path)
    assert RatingList().search("alm") == [RITA]


def test_downloading_from_a_server_and_a_failure_keeps_the_old_index(tmp_path, monkeypatch):
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    write_list(tmp_path / "list.txt.zip", 50)
    (tmp_path / "page.html").write_text("Not found")
    with HTTPServer(("127.0.0.1", 0), partial(SimpleHTTPRequestHandler, directory=tmp_path)) as server:
        Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        address = f"http://127.0.0.1:{server.server_port}"
        assert index(f"{address}/list.txt.zip").players == 53
        for name, message in ("missing.zip", "download failed"), ("page.html", "not FIDE's rating list"):
            with pytest.raises(Refused, match=message):
                index(f"{address}/{name}")
        server.shutdown()
    assert RatingList().search("90000011") == [RITA]


def test_a_refresh_shows_differences_and_never_changes_a_known_birth_year(tmp_path):
    index(write_list(tmp_path / "list.txt", 0))
    tournament = event(0).with_players(
        {"p1": RITA._replace(name="Rita M. Almeida", title="", fide_rating=2290, born="1995")}
    )
    found, doubts = updates(tournament, RatingList().by_id([90000011]))
    assert found == [("p1", "fide_rating", 2310, False), ("p1", "title", "WGM", False)]
    assert "born 1995 here, 1994 in the list" in doubts[0]


def test_ids_alone_suffice_and_a_refresh_holds_back_another_name(run, tmp_path):
    (tmp_path / "ids.csv").write_text("FIDE ID;Club\n90000011;Elm\n")
    (tmp_path / "wrong.csv").write_text("Name;FIDE ID\nLind, Per;90000022\n")
    assert "has not been loaded" in run("new", "e.toml", "--players", "ids.csv")[2]
    run("fide-list", write_list(tmp_path / "list.txt", 0))
    run("new", "e.toml", "--players", "ids.csv")
    run("add", "e.toml", "90000033", "--players", "wrong.csv")
    assert "no ID 90000099" in run("add", "e.toml", "90000099")[2]
    assert "Lind, Per is held back: in the list, ID 90000022 is Almeida, Rui" in run("refresh", "e.toml", "--yes")[2]
    rita, lind, muller = loaded(tmp_path / "e.toml").players.values()
    assert (rita, lind.fide_rating, muller.name) == (RITA._replace(club="Elm"), None, "Müller, Jörg")
    run("refresh", "e.toml", "lind", "--yes")
    assert loaded(tmp_path / "e.toml").players["lind-per"].fide_rating == 1800


@pytest.mark.parametrize("name", ["rapid_rating_list.txt", "rapid_nov26frl.txt"])
def test_a_rapid_list_is_never_served_as_the_standard_one(tmp_path, name):
    row = f"{90000011:<15}{'Almeida, Rita':61}POR F   wg{'':27}2310  0   20 1994"
    (path := tmp_path / name).write_text(f"{HEADER[:113]}NOV26 Gms K  B-day Flag\n{row}\n")
    assert "FIDE's rapid list of 2026-11" in str(index(path))
    assert RatingList(RatingKind.RAPID).search("alm") == [RITA]
    with pytest.raises(Refused, match="takes standard ratings"):
        RatingList()


def test_an_index_made_by_1_0_0_still_opens(tmp_path):
    index(write_list(tmp_path / "list.txt", 0))
    with closing(sqlite3.connect(index_path())) as database:
        database.execute("DROP TABLE edition")
    assert RatingList(RatingKind.RAPID).search("rita")[0].fide_rating == 2250
