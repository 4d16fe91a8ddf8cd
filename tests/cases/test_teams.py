import csv
import json

import pytest

from tests.helpers import table, text_of
from touchmove.core.storage.opening import read_tournament

KINDS = ["absences", "baku", "club", "large", "open", "scoring", "tiny"]


@pytest.mark.parametrize("kind", KINDS)
def test_every_round_pairs_the_same(cases, run, kind):
    files = sorted(cases.glob(f"teams/{kind}*.trf"))
    status, out, error = run("check", *files)
    assert (status, out.count("and the ranks")) == (0, len(files)), out + error


@pytest.mark.parametrize("kind", [*KINDS, "published/"])
def test_values_and_ranks(cases, run, kind):
    paths = list(cases.glob(f"teams/{kind}*.tsv"))
    assert paths
    for path in paths:
        rows = list(csv.DictReader(path.open(), delimiter="\t"))
        report, codes = path.with_suffix(".trf"), list(rows[0])[2:]
        _, out, error = run("standings", report, "--tiebreaks", ",".join(codes), "--format", "json")
        ours = {row["number"]: row for row in json.loads(out or pytest.fail(error))}
        ranks = {row["number"]: row["rank"] for row in table(read_tournament(report))}
        for row in rows:
            own, where = ours[int(row["number"])], (path.name, row["number"])
            assert own["tiebreaks"] == {code: float(row[code]) for code in codes}, where
            assert (own["match_points"], own["game_points"]) == (float(row["MPTS"]), float(row["GPTS"])), where
            assert ranks[own["number"]] == int(row["rank"]), where


@pytest.mark.parametrize("kind", [*KINDS, "published/"])
def test_each_survives_the_file_and_an_export(cases, run, tmp_path, kind):
    for path in cases.glob(f"teams/{kind}*.trf"):
        saved, again = tmp_path / f"{path.stem}.toml", tmp_path / f"{path.stem}.trf"
        assert run("import", path, "-o", saved)[0] == run("export", saved, "--to", "trf", "-o", again)[0] == 0
        assert len({text_of(read_tournament(each)._replace(log=())) for each in (path, saved, again)}) == 1
