import pytest

from tests.oracles import gacrux
from touchmove.core.storage.opening import read_tournament


@pytest.mark.parametrize(
    "pattern",
    ["swiss/absences*", "swiss/baku*", "swiss/club*", "swiss/open*", "swiss/scoring*", "swiss/tiny*", "large/*"],
)
def test_every_round_pairs_the_same(cases, run, pattern):
    files = sorted(cases.glob(pattern))
    status, out, _ = run("check", *files)
    assert (status, out.count(": ok")) == (0, len(files)), out


def test_positions(cases, run):
    positions = list(cases.glob("positions/*.trf"))
    assert positions
    for path in positions:
        assert run("pair", path)[1].split() == path.with_suffix(".expected").read_text().split()


@pytest.mark.parametrize("share", range(4))
def test_values_and_ranks_equal_gacrux(cases, share):
    for path in sorted(cases.glob("swiss/*.trf"))[share::4]:
        tournament = read_tournament(path)
        for codes in gacrux.CODES, gacrux.FORE_CODES, ["DE", "WIN", "DE/P"]:
            gacrux.assert_same_standings(path, tournament, codes)
