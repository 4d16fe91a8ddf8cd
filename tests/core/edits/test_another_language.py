"""What programs read stays English when the arbiter's language is not."""

from contextlib import contextmanager
from functools import partial
from gettext import NullTranslations
from random import Random

import pytest

from tests.helpers import change, enter, event, pair, play, propose, result_edit, with_player
from touchmove.core.edits import attendance, entries, losses, results, rounds, ties
from touchmove.core.edits.change import all_or_none
from touchmove.core.edits.details import SETTINGS
from touchmove.core.edits.event import change_setting, forbid
from touchmove.core.edits.merge import merge
from touchmove.core.edits.settings import change_by_name
from touchmove.core.language.messages import speak
from touchmove.core.model.errors import Refused
from touchmove.core.model.records import Player
from touchmove.core.model.results import Outcome


class Bracketed(NullTranslations):
    def gettext(self, message):
        return f"«{message.replace(';', ' –')}»"

    def ngettext(self, singular, plural, count):
        return self.gettext(singular if count == 1 else plural)


@contextmanager
def another_language():
    speak(Bracketed())
    try:
        yield
    finally:
        speak(NullTranslations())


def put_back_a_round(tournament):
    longer = pair(tournament)._replace(log=tournament.log)
    return losses.put_back(tournament, [losses.loss_in(longer, tournament, ())])


LOGGED = {
    "correction": result_edit(1, "0-1"),
    "colours": partial(results.swap_colours, round=1, board=1),
    "late entry": partial(entries.add_player, player=Player("Late"), missed=Outcome.HALF_BYE),
    "number": partial(entries.move_to_number, key="p3", number=1),
    "bye": partial(attendance.book_bye, key="p1", rounds=[4], bye=Outcome.FULL_BYE),
    "expulsion": partial(attendance.withdraw, keys=["p1"], expelled=True),
    "unpairing": rounds.unpair,
    "blocked round": lambda tournament: rounds.publish(tournament, propose(tournament)),
    "lots": partial(ties.draw_lots, random=Random(1)),
    "tie-breaks": partial(ties.set_tiebreaks, codes=[]),
    "setting": partial(change_setting, name="tiebreak_edition", value=2024),
    "put back": put_back_a_round,
    "several": all_or_none([partial(change_setting, name="city", value=""), partial(forbid, text="1;2")]),
}


@pytest.mark.parametrize("edit", LOGGED.values(), ids=LOGGED)
def test_the_summary_is_translated_and_its_log_line_is_not(edit):
    tournament = play(event(4, round_count=4), 3)
    english = change(tournament, edit)
    with another_language():
        other = change(tournament, edit)
    assert "«" in other.summary
    assert other.tournament.log[-1].what == english.summary


def test_settings_keep_their_english_names():
    start = change_by_name("start")
    with another_language():
        assert change_by_name("start-date") is start


def test_a_choice_is_typed_in_either_language():
    with another_language():
        assert SETTINGS["check_in"].typed("yes") is SETTINGS["check_in"].typed("«yes»") is True


def test_a_clash_leaves_out_the_advice_of_a_refusal():
    base = enter(pair(event(4, round_count=3)), "1-0", "1-0")
    ours, theirs = pair(base), with_player(base, "p1", withdrawn_from=2)
    with another_language():
        (clash,) = merge(base, ours, theirs).clashes
        with pytest.raises(Refused, match="enter a forfeit"):
            change(ours, attendance.book_bye, "p1", [2], Outcome.HALF_BYE)
    assert "«Player 01 is paired in round 2»" in clash.heading
