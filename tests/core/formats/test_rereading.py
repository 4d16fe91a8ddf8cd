"""Reading a changed file with the help of the last one gives what reading it afresh gives."""

from contextlib import suppress
from random import Random

import pytest

from tests.desk_actions import agreeing, random_edit, random_event
from tests.helpers import enter, event, loaded, pair, play, saved, text_of
from touchmove.core.formats.toml.reader import read_toml
from touchmove.core.formats.toml.rereading import reread_toml
from touchmove.core.model.errors import Refused
from touchmove.core.storage.open_event import OpenEvent


def outcome(read, *arguments):
    try:
        return read(*arguments)
    except Refused as error:
        return str(error)


def by_hand(random, data):
    lines = data.split(b"\n")
    here, there = random.randrange(len(lines)), random.randrange(len(lines))
    lines[here : here + random.randint(0, 1)] = random.choice(
        [[], [lines[there]], [b"# a note"], [b""], [lines[here].replace(b"1", b"2")], [lines[here].replace(b'"', b"")]]
    )
    return b"\n".join(lines)


def test_after_any_edit_in_a_console_or_by_hand(tmp_path, how_many):
    for seed in range(how_many(12, 600)):
        random = Random(seed)
        arbiter = OpenEvent(path := saved(random_event(random), tmp_path / "event.toml"))
        for _ in range(25):
            known = read_toml(path.read_bytes())
            with suppress(Refused):
                agreeing(arbiter, random_edit(random, loaded(path)))
            for data in path.read_bytes(), by_hand(random, path.read_bytes()):
                assert outcome(reread_toml, data, known) == outcome(read_toml, data), seed


def test_what_has_not_changed_is_not_read_again():
    before = pair(play(event(8), 1))
    known = read_toml(text_of(before).encode())
    after = reread_toml(text_of(enter(before, "1-0")).encode(), known).tournament
    assert after.players is known.tournament.players and after.rounds[0] is known.tournament.rounds[0]
    assert after.game(2, 2) is known.tournament.game(2, 2) and after.game(2, 1).result == "1-0"


@pytest.mark.parametrize("comment", ["", "# late\n"])
def test_a_game_may_be_typed_over_several_lines_as_toml_1_1_allows(comment):
    text = text_of(tournament := pair(event(4))).replace("{ board = 2,", f"{{\n{comment}board = 2,\n")
    assert read_toml(text.encode()).tournament == tournament
