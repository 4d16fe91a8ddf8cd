from pathlib import Path

import pytest

from tests.helpers import loaded

RIGHT = {
    "ratings-swiss-manager.csv": {"Zorn Kim": {"rating": 2290, "fide_rating": 2310}, "Abel Tom": {"rating": 1410}},
    "ratings-cbx.csv": {
        "Zeca Prado": {"rating": 2010, "national_id": "70011"},
        "Ana Lemos": {"rating": 1730, "national_id": "70022"},
    },
    "abbreviated-headings.csv": {
        "Caio Prado": {"born": "1994-03-17", "title": "FM", "national_id": "70011"},
        "Bia Lemos": {},
    },
    "full-name-and-parts.csv": {
        "Prado, Caio": {"rating": 1910, "fide_rating": 1855, "born": "1994-03-17", "club": "Aurora"},
        "Lemos, Bia": {},
    },
    "parent-and-child.csv": {"Ada Stone": {}, "Ben Marsh": {}},
    "school-form.csv": {"Ada Stone": {"club": "Elm"}, "Ben Marsh": {"club": "Oak"}},
    "swiss-manager-ranking.xlsx": {
        "Rao Kiran": {"title": "FM", "fide_rating": 2310, "federation": "IND", "club": "North", "fide_id": 90000011},
        "Das Mira": {"sex": "w", "fide_rating": 1720},
    },
    "rating-change-column.xlsx": {"Rao Kiran": {"rating": 2310}, "Das Mira": {"rating": 1720}},
    "provisional-ratings.csv": {"Ada Stone": {"rating": 1210}, "Ben Marsh": {"rating": 1399}},
    "hidden-sheet.xlsx": {"Aro, Ann": {}, "Bell, Bo": {}, "Cruz, Cy": {}},
    "two-scripts.csv": {"Müller, Jörg": {}, "Иванов, Иван": {}},
    "hombre-mujer.csv": {"Ana Ruiz": {"sex": "w"}, "Juan Gil": {"sex": "m"}},
    "clubs-with-numbers.csv": {"Aro, Ann": {"club": "Schach 2000 - 1860"}, "Bell, Bo": {"club": "SC 1920/2001 (2)"}},
    "shared-id.csv": {"Ada Stone": {}, "Tom Stone": {}, "Cy Frost": {"fide_id": 90000033}},
    "ids-only.csv": {"Norr, Alva": {"fide_rating": 2128}, "Sund, Olle": {"fide_rating": 1596}},
}


@pytest.fixture
def new(run, cases):
    run("fide-list", cases / "faults/rating-list.txt")
    return lambda name: run("new", "out.toml", "--players", cases / "faults" / name)


@pytest.mark.parametrize("name", RIGHT)
def test_a_list_gives_its_players(new, name):
    assert new(name)[0] == 0
    players = {player.name: player._asdict() for player in loaded(Path("out.toml")).players.values()}
    assert players.keys() == RIGHT[name].keys()
    assert all(details.items() <= players[name].items() for name, details in RIGHT[name].items())


@pytest.mark.parametrize(
    ("name", "cause"), [("error-cell.xlsx", "cell B2"), ("stray-quote.csv", "line 3"), ("far-cell.xlsx", "too far")]
)
def test_a_list_is_refused_with_its_cause(new, name, cause):
    status, _, error = new(name)
    assert status == 2 and cause in error


def test_elo_beside_a_fide_id_reaches_the_rated_report(new, run):
    new("elo-beside-fide-id.csv")
    run("set", "out.toml", "fide-rated=yes")
    run("export", "out.toml", "--to", "trf", "-o", "out.trf")
    ratings = [line[48:52] for line in Path("out.trf").read_text().splitlines() if line.startswith("001")]
    assert ratings == ["2300", "2200", "2100", "2000"]


def test_the_id_of_another_is_held_back(new, run):
    new("id-of-another.csv")
    assert "Lind, Per is held back" in run("refresh", "out.toml", "--yes")[2]
    assert [player.fide_rating for player in loaded(Path("out.toml")).players.values()] == [None, 1596]
