import csv
import json
import re

from tests.helpers import table
from touchmove.core.storage.opening import read_tournament


def test_published_tiebreaks(cases, run):
    published = list(cases.glob("published/*.tsv"))
    assert published
    for path in published:
        rows = list(csv.DictReader(path.open(), delimiter="\t"))
        codes = list(rows[0])[1:]
        options = ["--unrated", 1400] * ("arad" in path.name)
        out = run("standings", path.with_suffix(".trf"), "--tiebreaks", ",".join(codes), "--format", "json", *options)[
            1
        ]
        ours = {row["number"]: row["tiebreaks"] for row in json.loads(out)}
        for row in rows:
            for code in codes:
                assert (ours[int(row["number"])][code] or 0) == float(row[code] or 0), (path.name, row["number"], code)


def test_each_report_imports_with_the_points_that_it_states_and_survives_an_export(cases, run, tmp_path):
    for path in [*cases.glob("real/*.trf"), *cases.glob("published/*.trf"), *cases.glob("*.trf")]:
        status, notes, error = run("import", path, "-o", saved := tmp_path / f"{path.stem}.toml")
        if path.name == "team-event.trf":
            # Its records contradict each other, and Gacrux refuses it too.
            assert (status, "line 30" in error, saved.exists()) == (2, True, False)
            continue
        text = path.read_bytes().decode("utf-8" if "eight-bit" not in path.name else "cp1252")
        stated = {int(line[4:8]): float(line[80:84]) for line in re.findall(r"^001.*", text, re.MULTILINE)}
        imported = table(read_tournament(saved))
        if path.name == "javafo-sample-2010.trf":  # this total includes a half-point bye booked for the next round
            assert "Byes booked ahead" in notes
            stated[43] -= 0.5
        assert {row["number"]: row["points"] for row in imported} == stated, path.name
        assert run("export", saved, "--to", "trf", "-o", again := tmp_path / f"{path.stem}-again.trf")[0] == 0
        assert table(read_tournament(again)) == imported, path.name
