import tomllib
from datetime import date

import pytest

from tests.core.tiebreaks.fragments import encounter_order, value_from
from tests.helpers import from_rows, ranks, values
from touchmove.core.storage.creating import import_crosstable
from touchmove.core.storage.opening import read_tournament


@pytest.fixture
def examples(cases):
    return tomllib.loads((cases / "worked-examples.toml").read_text())


def in_edition(tournament, year):
    return tournament.with_event(tournament.event._replace(start=date(year, 10, 5), end=None))


def assert_values(tournament, expected, round=None):
    for code, figures in expected.items():
        assert values(tournament, code, round) == [None if f == "none" else f for f in figures], code


def test_single_examples(examples):
    for example in examples["example"]:
        assert value_from(**example) == example["expected"], example["id"]


def test_direct_encounter(examples):
    for example in examples["direct_encounter"]:
        assert encounter_order(**example) == example["expected"], example["id"]


def test_whole_events(examples, cases):
    for name in "eight_players", "fide_swiss", "fide_round_robin":
        tournament = read_tournament(cases / examples[name]["file"])
        for part, expected in examples[name].items():
            if part.startswith(("values", "published", "computed")):
                for year in [year for year in (2024, 2026) if str(year) in part] or (2024, 2026):
                    assert_values(in_edition(tournament, year), expected, 4 if "round_4" in part else None)
        for ranking in examples[name]["ranking"]:
            assert ranks(in_edition(tournament, ranking["edition"]), ranking["order"][1:]) == ranking["ranks"]


def test_small_crosstables(examples):
    for name in "bye_then_forfeit", "odd_round_robin":
        example = examples[name]
        assert_values(from_rows(example["rows"], example["format"], round_count=3), example["values"])


def test_the_typed_crosstable_gives_every_value_that_needs_no_colours(examples, cases, tmp_path):
    typed, _ = import_crosstable(cases / "eight-players.csv", tmp_path / "eight.toml")
    example = examples["eight_players"]
    assert_values(typed, example["values"] | {code: ["none"] * 8 for code in ("BPG", "BWG")})
    for ranking in example["ranking"]:
        assert ranks(typed, ranking["order"][1:]) == ranking["ranks"]
