"""What programs read stays English when the arbiter's language is not."""

from functools import partial
from random import Random

import pytest

from tests.helpers import change, enter, event, pair, play, propose, result_edit, with_player
from tests.pseudo_language import PseudoLanguage, spoken
from touchmove.core.edits import attendance, entries, losses, results, rounds, ties
from touchmove.core.edits.apart import forbid
from touchmove.core.edits.change import all_or_none
from touchmove.core.edits.details import SETTINGS
from touchmove.core.edits.event import change_setting
from touchmove.core.edits.merge import merge
from touchmove.core.edits.settings import change_by_name
from touchmove.core.language.messages import tr
from touchmove.core.model.errors import Refused
from touchmove.core.model.records import Player
from touchmove.core.model.results import Outcome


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
    with spoken(PseudoLanguage()):
        other = change(tournament, edit)
    assert "‹" in other.summary
    assert other.tournament.log[-1].what == english.summary


def test_settings_keep_their_english_names():
    start = change_by_name("start")
    with spoken(PseudoLanguage()):
        assert change_by_name("start-date") is start


def test_a_choice_is_typed_in_either_language():
    with spoken(PseudoLanguage()):
        assert SETTINGS["check_in"].typed("yes") is SETTINGS["check_in"].typed(tr("yes")) is True


def test_a_clash_leaves_out_the_advice_of_a_refusal():
    base = enter(pair(event(4, round_count=3)), "1-0", "1-0")
    ours, theirs = pair(base), with_player(base, "p1", withdrawn_from=2)
    with spoken(PseudoLanguage()):
        (clash,) = merge(base, ours, theirs).clashes
        with pytest.raises(Refused) as refusal:
            change(ours, attendance.book_bye, "p1", [2], Outcome.HALF_BYE)
        reason = tr("{player} is paired in round {round}", player="Player 01", round=2)
    assert str(refusal.value) not in clash.heading and reason in clash.heading
