"""A damaged file is read or refused. It never gives a traceback, and what is read can be used and saved."""

from contextlib import suppress
from pathlib import Path
from random import Random

import pytest

from tests.core.formats.test_toml import EVERY_KEY
from tests.core.formats.test_trf import REPORT
from tests.helpers import enter, event, loaded, pair, play, propose, text_of
from tests.teams import league, sheets
from touchmove.core.formats.files import decoded
from touchmove.core.formats.toml.outline import entries
from touchmove.core.formats.toml.reader import Document, read_toml
from touchmove.core.formats.toml.writer import write_toml
from touchmove.core.formats.trf.reader import read_trf
from touchmove.core.formats.trf.writer import write_trf
from touchmove.core.model.errors import Refused
from touchmove.core.reports.catalogue import REPORTS
from touchmove.core.reports.check import pairing_differences

EVENTS = [
    pair(play(event(5, "round-robin"), 2)),
    enter(pair(play(event(6, "knockout", third_place=True), 1)), "1/2", "1-0", "0-1"),
    loaded(Path(__file__).with_name("version-3.toml")),
    sheets(pair(league(3, "knockout", boards=2)), "==", "1"),
]
EXTRA = "240 H 003    6\n250       1.0   1   2    1    4\n260 001 003    1    2\n299          -0.5    2    2\nXXA    1  1.0\n"
EXTRA += "162  W 1.0    D 0.5\n212 PTS,BH/C1,ARO\n172 IRL FIDON\nIRL    7\nXXC rank\nXXS W=1\nXXZ 3\n132 27/03/05\n"
ORIGINALS = {
    "toml": [EVERY_KEY.read_bytes(), *(text_of(tournament).encode() for tournament in EVENTS)],
    "trf": [REPORT.encode(), (REPORT + EXTRA).encode(), *(write_trf(tournament).encode() for tournament in EVENTS)],
}
PIECES = [*b'0 1 2 3 9 -1 99999 0.5 nan true "" " [ ] { } [] {} = , . # w b + - U Z \\u001b "knockout" "p1"'.split()]
PIECES += [b" ", b"\n", b"\r", b"\0", b"\xff", "½²٣ß".encode(), "²".encode()]


def mutated(data, random):
    for _ in range(random.choice([1, 1, 1, 2, 4])):
        lines = data.split(b"\n")
        at, line, other = random.randrange(len(data) + 1), random.randrange(len(lines)), random.choice(lines)
        piece, way = random.choice(PIECES), random.randrange(7)
        if way < 3:
            data = data[:at] + piece * (way > 0) + data[at + [random.randint(1, 30), 0, len(piece)][way] :]
        else:
            start = lines[line].partition(b"=")[0] + b"="
            lines[line : line + 1] = [[], [other, lines[line]], [start + piece], [start + other.partition(b"=")[2]]][
                way - 3
            ]
            data = b"\n".join(lines)
    return data


@pytest.mark.parametrize("kind", ORIGINALS)
def test_no_mutation_gives_a_traceback(kind, how_many):
    accepted = 0
    for seed in range(how_many(1500, 100_000)):
        random = Random(seed)
        data = mutated(random.choice(ORIGINALS[kind]), random)
        try:
            document = read_toml(data) if kind == "toml" else Document(read_trf(decoded(data).text).tournament)
        except Refused as refusal:
            assert str(refusal), seed
            continue
        accepted += 1
        tournament = document.tournament
        assert read_toml(write_toml(document)).tournament == tournament, seed
        if kind == "toml":
            comments = [comment for entry in entries(data.decode()) for comment in entry.above + entry.beside]
            assert all(comment.encode() in write_toml(document) for comment in comments), seed
        for use in propose, write_trf, lambda t: list(pairing_differences(t)):
            with suppress(Refused):
                use(tournament)
        with suppress(Refused):
            random.choice(list(REPORTS.values()))(tournament, None)
    assert accepted > 100
