from fractions import Fraction
from math import floor

import pytest

from touchmove.core.model.errors import Refused
from touchmove.core.model.event import Event
from touchmove.core.scoring.rating_tables import RATED_SCORE
from touchmove.core.simulation.events import Chances, simulate
from touchmove.core.standings.ranks import standings
from touchmove.core.systems.tiebreak_order import read_order
from touchmove.core.tiebreaks.order import PRESETS, catalogue, read_code
from touchmove.core.tiebreaks.ranking import working
from touchmove.core.tiebreaks.registry import name_of
from touchmove.core.tiebreaks.working import Method


@pytest.mark.parametrize(
    ("written", "code"),
    {
        "bh-c1": "BH/C1", "BH C1": "BH/C1", "AROC": "ARO/C1", "aroc2": "ARO/C2", "Solkoff": "BH", "GE": "REP",
        "Median Buchholz": "BH/M1", "Cumulative": "PS", "ks/l1": "KS/L+1", "KS/L-2": "KS/L-2", "KS-L1": "KS/L+1",
        "Sonneborn-Berger": "SB", "bh/p/c1": "BH/C1/P", "lots": "OTHER_LOTS", "tpn/r": "TPN/R", "APRO": "APRO",
    }.items(),
)  # fmt: skip
def test_codes_as_people_write_them(written, code):
    assert str(read_code(written)) == code


def test_every_code_reads_back_and_so_does_a_name_with_a_cut():
    assert all(read_code(str(code)) == code for code in catalogue(for_teams=True))
    assert all(read_code(name_of(code)) == code for code in catalogue() if code.low)
    assert all(read_order(Event(boards=4), [name]) == tuple(codes.split()) for name, codes in PRESETS.items())


@pytest.mark.parametrize(
    ("written", "message"), [("BHH/C1", "did you mean BH/C1"), ("WIN/C1", "does not take"), ("", "not a")]
)
def test_a_wrong_code(written, message):
    with pytest.raises(Refused, match=message):
        read_code(written)


@pytest.mark.parametrize("seed", range(8))
def test_every_working_adds_up_to_its_value(seed):
    format = ["swiss", "round-robin"][seed % 2]
    tournament = simulate(
        Event("Test", format, tiebreak_edition=2024 + seed // 4 * 2), 9 + seed, seed, Chances(12, 12, 3)
    )
    ranking = standings(tournament, order=[str(code) for code in catalogue()]).ranking
    for code, values in zip(ranking.codes, ranking.values):
        for key, value in values.items():
            if (found := working(ranking.field, key, code)) is None:
                continue
            kept = [term.amount for term in found.terms if term.round not in found.cuts]
            assert found.value == value
            if found.method == Method.SUM:
                assert value == sum(kept)
            elif found.method != Method.GIVEN and not kept:
                assert value is None
            elif found.method == Method.MEAN:
                assert value == floor(Fraction(sum(kept), len(kept)) + Fraction(1, 2)) + found.added
            elif found.method == Method.EXACT_MEAN:
                assert value == Fraction(sum(kept), len(kept))
            elif found.method == Method.SOLVED:
                made = sum(RATED_SCORE[game.outcome] for _, _, game in ranking.field.games[key])
                assert 0 <= sum(kept) - made <= len(kept)
