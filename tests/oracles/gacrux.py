"""FIDE's checker, Gacrux, as an oracle. It runs in this process, which is many times quicker."""

import io
import sys
from contextlib import redirect_stdout
from unittest.mock import patch

from gacrux.pairingchecker import pairingchecker
from gacrux.tiebreakchecker import tiebreakchecker

from tests.helpers import table

# Every code that Gacrux computes by the rules. It spoils later values after Fore Buchholz, so those go apart.
CODES = (
    "BH/C1 BH BH/C2 BH/M1 BH/M2 SB SB/C1 SB/C2 DE DE/P WIN WON BWG PS PS/C1 PS/C2 ARO ARO/C1 ARO/C2 ARO/M1 ARO/M2 "
    "TPR PTP BPG REP KS AOB APRO APPO STD RTNG RTNG/R KS/L+1 KS/L-1 BH/P SB/P BH/C1/P TPN"
).split()
FORE_CODES = ["FB", "FB/C1", "FB/M1", "AOB/F", "TPN/R"]
ROUND_ROBIN_CODES = [code for code in CODES if not code.startswith(("BH", "AOB"))]
TEAM_CODES = (
    "MPvGP BH BH:MP/C1 BH:GP BH:GP/C2 BH:MP/M1 SB:GP PS:MP PS:GP EMMSB EMGSB EGMSB EGGSB EMMSB/C1 EMGSB/C1 EGMSB/C1 "
    "EGGSB/C2 SSSC WIN:MP WON:MP"
).split()


def _output(checker, *arguments):
    with patch.object(sys, "argv", ["gacrux", *map(str, arguments)]), redirect_stdout(io.StringIO()) as out:
        checker().common_main()
    return out.getvalue()


def pairs_alike(path):
    return _output(pairingchecker, "-i", path, "-b", "utf-8", "-m", "dutch", "-c", "-dT").split()[-1] == "True"


def teams_pair_alike(path):
    return _output(pairingchecker, "-i", path, "-b", "utf-8", "-c", "-dT").split()[-1] == "True"


def next_round(path, *options):
    """By the system that the file names."""
    lines = _output(pairingchecker, "-i", path, "-b", "utf-8", "-p", "-dT", *options).strip().splitlines()
    return {tuple(map(int, line.split())) for line in lines[1:]}


def ranks_alike(path, tournament):
    """Against the ranks and the tie-break order that the file states."""
    kind = "-p" if tournament.event.format.endswith("robin") else "-s"
    return _output(tiebreakchecker, "-i", path, "-b", "utf-8", kind, "-c", "-d", "T").split()[-1] == "True"


def assert_same_standings(path, tournament, codes, round=None):
    kind = "-p" if tournament.event.format.endswith("robin") else "-s"
    round = round or tournament.current
    lines = _output(tiebreakchecker, "-i", path, "-b", "utf-8", kind, "-n", round, "-d", "T", "-t", "PTS", *codes)
    theirs = [line.split("\t") for line in lines.strip().splitlines()[1:]]
    ours = table(tournament, codes, round)
    assert len(theirs) == len(ours), lines
    for row, (_, rank, points, *figures) in zip(ours, theirs):
        assert row["points"] == float(points), (path, row["number"])
        for code, figure in zip(codes, figures):
            value = row["tiebreaks"][code] or 0
            tolerance = 0.0051 if code.startswith(("AOB", "SSSC")) else 0
            assert abs(value - float(figure)) <= tolerance, (path, round, row["number"], code, value, figure)
        assert row["rank"] == int(rank), (path, round, row["number"])


def assert_same_ranks(path, tournament, codes):
    kind = "-p" if tournament.event.format.endswith("robin") else "-s"
    lines = _output(
        tiebreakchecker, "-i", path, "-b", "utf-8", kind, "-n", tournament.current, "-d", "T", "-t", "PTS", *codes
    )
    theirs = [int(line.split("\t")[1]) for line in lines.strip().splitlines()[1:]]
    assert [row["rank"] for row in table(tournament, codes)] == theirs, (path, codes)
