import tomllib

from tests.norms import applicant, fails, verdict_of


def test_every_norm_has_its_verdict_and_figures(cases):
    records = tomllib.loads((cases / "norms.toml").read_text("utf-8"))["case"]
    assert records
    for case in records:
        tournament = applicant(case["rounds"], case["system"], case["federation"], case["sex"], case.get("exempt"))
        verdict = verdict_of(tournament, case["norm"])
        ours = verdict.is_made, len(verdict.games), verdict.score / 100, verdict.average, verdict.performance
        assert ours == tuple(case[name] for name in ("verdict", "counted", "score", "ra", "rp")), case["id"]
        assert (list(verdict.dropped), fails(verdict)) == (case.get("dropped", []), case.get("fails", [])), case["id"]
