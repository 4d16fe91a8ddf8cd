import difflib
import re
from pathlib import Path

import pytest

from tests.helpers import SAMPLES, do, enter, event, pair, play, text_of
from touchmove.core.edits import entries, rounds
from touchmove.core.formats.toml import schema
from touchmove.core.formats.toml.reader import read_toml
from touchmove.core.formats.toml.writer import write_toml
from touchmove.core.model.errors import Refused
from touchmove.core.model.records import Game, Player, Round

EVERY_KEY = Path(__file__).with_name("version-1.toml")
PAIRED = text_of(enter(pair(event(4)), "1/2"))


def read(text):
    return read_toml(text.encode())


def problems(text):
    with pytest.raises(Refused) as refusal:
        read(text)
    return str(refusal.value).splitlines()


def line_of(text, part):
    return text[: text.index(part)].count("\n") + 1


@pytest.mark.parametrize("path", [EVERY_KEY, *sorted(SAMPLES.glob("*.toml"))], ids=lambda path: path.name)
def test_a_file_of_version_1_is_read_whole_and_written_back_the_same(path):
    data = path.read_text("utf-8").encode()
    assert write_toml(read_toml(data)) == data


def test_every_field_of_the_model_has_a_spelling():
    apart = {Player: {"byes", *schema.BYE_KEYS}, Round: {"games", "paired_knowing"}}
    apart[Game] = {"stated", "boards", "score"}  # of a team match, which has lines of its own
    for kind, spellings in schema.SPELLINGS.items():
        assert set(kind._fields) ^ set(spellings) == apart.get(kind, set())


def test_one_result_changes_one_line():
    before = pair(play(event(9), 1))
    changed = [
        line
        for line in difflib.ndiff(*(text_of(t).splitlines() for t in (before, enter(before, "1-0"))))
        if line[0] in "+-"
    ]
    assert [line[0] for line in changed] == ["-", "+"]


def test_a_long_name_keeps_each_game_on_its_line():
    tournament = event(0)
    for letter in "ab":
        tournament = do(tournament, entries.add_player, Player(f'{letter * 90} "#" [x]'))
    assert re.search(r"^    \{ board = 1, .* \},$", text_of(pair(tournament)), re.MULTILINE)
    assert read(text_of(pair(tournament))).tournament == pair(tournament)


def test_comments_stay_with_their_entries():
    commented = "# top\n" + PAIRED.replace('name = "Test"', 'name = "Test"  # beside\ncheck_in = false  # for now')
    commented = commented.replace("[players.p2]", "# paid\n[players.p2]  # in cash").replace(
        "rating = 2470", "# estimated\nrating = 2470"
    )
    commented = commented.replace(
        '    { board = 2, white = "p4", black = "p2" },',
        '    # by the window\n    { board = 2, white = "p4", black = "p2" },  # late # start',
    )
    document = read(commented + "\n# the end\n")
    later = do(pair(enter(document.tournament, "1-0")), entries.add_player, Player("Aaron"))
    text = write_toml(document._replace(tournament=later)).decode()
    for part in (
        "# top\nversion",
        '"Test"  # beside',
        "false  # for now",
        "# paid\n[players.p2]  # in cash",
        "# estimated\nrating = 2470",
    ):
        assert part in text
    assert '    # by the window\n    { board = 2, white = "p4", black = "p2", result = "1-0" },  # late # start' in text
    assert text.endswith("# the end\n") and write_toml(read(text)).decode() == text
    assert (
        "# by the window" in write_toml(document._replace(tournament=do(document.tournament, rounds.unpair))).decode()
    )


def test_comments_in_another_layout_survive():
    text = (
        'version = 1\ntiebreaks = [\n  "BH", # first\n  # then\n  "SB",\n]\n[players]\na = { name = "A # 1" } # one\n'
    )
    text += 'b.name = "B" # two\n[[rounds]]\n[[rounds.games]] # top board\nwhite = "a" # late\nblack = "b"\n'
    written = write_toml(read(text)).decode()
    assert all(comment in written for comment in ("# first", "# then", "# one", "# two", "# top board", "# late"))
    assert read(written).tournament == read(text).tournament


@pytest.mark.parametrize(
    "edit",
    [
        lambda text: text.replace("\n", "\r\n"),
        lambda text: "\ufeff" + text,
        lambda text: text.replace('"1/2"', '"½"'),
        lambda text: text.replace('"1/2"', '"="'),
        lambda text: text.replace('"1/2"', '"½ – ½"'),
        lambda text: text.replace('"1/2"', '"0.5-0.5"'),
        lambda text: text.replace('"swiss"', '"Swiss"').replace("result", "Result").replace('"p1"', '"P1"'),
        lambda text: (
            text.replace("[players.", "[Players.")
            .replace("[[rounds]]", "[[ROUNDS]]")
            .replace("first_colour", "First-Colour")
        ),
        lambda text: re.sub(r"board = \d, ", "", text).replace("2490", '"2490"').replace("2480", "2480.0"),
    ],
)
def test_a_file_edited_by_hand_loads_alike(edit):
    assert read(edit(PAIRED)).tournament == read(PAIRED).tournament


def test_an_unknown_key_is_named_with_the_nearest_known_one():
    text = PAIRED.replace("rating = 2480", "ratng = 2480")
    assert problems(text) == [f"line {line_of(text, 'ratng')}: p2: unknown key 'ratng'; did you mean rating?"]


def test_every_contradiction_is_listed_with_its_place():
    text = text_of(enter(pair(event(6)), "1-0")).replace('"1-0"', '"1-1"').replace('white = "p5"', 'white = "p1"')
    text = text.replace('black = "p6"', 'black = "p66"')
    found = problems(text)
    first = line_of(text, "board = 1")
    assert found[0].startswith(f"line {first}: round 1, board 1: result: '1-1' is not a result")
    assert found[1:] == [
        f"line {first + 1}: round 1, board 2: p1 is also on board 1",
        f"line {first + 2}: round 1, board 3: there is no player 'p66'; did you mean p6?",
    ]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (PAIRED.replace("version = 1", "version = 7"), "newer touchmove"),
        ('[project]\nname = "x"', "not a tournament file"),
        (PAIRED.replace('"Test"', "Test"), "line 2, column 8: this is not valid TOML"),
        (PAIRED.replace("format", "<<<<<<< HEAD\nformat"), "line 3: git left a conflict marker"),
        (PAIRED.replace("Player 01", r"\u001b[2J"), "control character U\\+001B"),
        (PAIRED.replace("format", 'tiebreaks = ["XYZ"]\nformat'), "line 3: tiebreaks: 'XYZ' is not a tie-break"),
        (PAIRED.replace("format", "round_count = 100\nformat"), "from 1 to 99"),
        ("version = 1\n" + "".join(f'[players.p{n}]\nname = "x"\n' for n in range(10_000)), "limit of 9999"),
        ("version = 1\nx = " + "[" * 5000, "not valid TOML"),
    ],
    ids=range(9),
)
def test_a_bad_file_is_refused_with_the_cause(text, message):
    assert re.search(message, problems(text)[0])
