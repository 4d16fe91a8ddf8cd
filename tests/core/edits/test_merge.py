from contextlib import suppress
from functools import partial
from random import Random

import pytest

from tests.desk_actions import assert_all_survives, assert_obeys_the_rules, random_edit, random_event
from tests.helpers import boards, do, enter, event, finish_round, pair, play, with_player
from touchmove.core.edits import attendance, entries, results, rounds, ties
from touchmove.core.edits.apart import forbid
from touchmove.core.edits.event import change_setting, read_scoring, set_scoring
from touchmove.core.edits.merge import merge
from touchmove.core.model.errors import Refused
from touchmove.core.model.records import Adjustment, Player
from touchmove.core.model.results import Outcome, Result
from touchmove.core.players.keys import new_key

START = play(event(8, round_count=5), 1)


def both_ways(base, ours, theirs):
    """The outcome if ours is preferred and if theirs is, and the one clash."""
    ours_first, theirs_first = merge(base, ours, theirs), merge(base, ours, theirs, lambda topic: True)
    assert len(ours_first.clashes) == 1
    return ours_first.tournament, theirs_first.tournament, ours_first.clashes[0]


def test_a_round_paired_on_each_side_without_its_bye_on_one_is_a_clash():
    base = play(event(9, round_count=5), 1)
    ours = pair(base)
    (rests,) = ours.round(2).byes
    theirs = pair(do(base, attendance.withdraw, [rests]))
    assert ours.round(2).games == theirs.round(2).games
    kept, taken, clash = both_ways(base, ours, theirs)
    assert "Round 2" in str(clash) and taken == theirs
    assert (kept.round(2).byes, kept.players[rests].withdrawn_from) == ((rests,), 3)


def test_a_player_withdrawn_on_one_side_and_paired_on_the_other_is_a_clash():
    paired = enter(pair(START), "1-0")
    kept, taken, clash = both_ways(START, paired, do(START, attendance.withdraw, ["p3"]))
    assert "Player 03 is paired in round 2" in str(clash) and "withdrawn from round 3" in clash.ours
    assert (kept.rounds, kept.players["p3"].withdrawn_from) == (paired.rounds, 3)
    assert (taken.current, taken.players["p3"].withdrawn_from) == (1, 2) and "Round 2: paired" in clash.theirs


@pytest.mark.parametrize(
    ("edit", "reason"),
    [
        (partial(change_setting, name="format", value="round-robin"), "format is fixed"),
        (partial(set_scoring, scoring=read_scoring("3-1-0")), "scoring is fixed"),
        (partial(ties.set_tiebreaks, codes=["SB"]), "published before the start"),
        (partial(forbid, text="1 5"), "kept apart"),
        (partial(attendance.book_bye, key="p1", rounds=[1], bye=Outcome.ZERO_BYE), "paired in round 1"),
    ],
)
def test_a_rule_changed_before_round_1_does_not_merge_into_paired_rounds(edit, reason):
    base = event(8)
    ours, theirs = play(base, 1), do(do(base, edit), change_setting, "city", "Porto")
    kept, taken, clash = both_ways(base, ours, theirs)
    assert reason in str(clash)
    assert (kept, taken) == (do(ours, change_setting, "city", "Porto"), theirs)


def test_an_order_adopted_during_play_merges_with_the_next_round():
    merged = merge(START, pair(START), do(START, ties.set_tiebreaks, ["SB"]))
    assert (merged.clashes, merged.tournament.event.tiebreaks, merged.tournament.current) == ((), ("SB",), 2)


@pytest.mark.parametrize(("ours", "theirs"), [((1, -100), (1, -150)), ((2, -50), (3, -50)), ((2, -50), None)])
def test_one_penalty_edited_on_both_sides_never_counts_twice(ours, theirs):
    base, one, other = (
        START._replace(adjustments=(Adjustment("p1", *entry),) if entry else ()) for entry in ((1, -50), ours, theirs)
    )
    assert both_ways(base, one, other)[:2] == (one, other)


def test_a_cleared_result_against_a_pairing_keeps_the_other_results_either_way():
    cleared = with_player(do(START, results.record, 1, 2, None), "p4", club="Porto")
    kept, taken, clash = both_ways(START, cleared, pair(START))
    assert "Round 1, board 2" in str(clash) and kept == cleared
    assert (taken.rounds, taken.players["p4"].club) == (pair(START).rounds, "Porto")


def test_what_a_round_was_paired_without_is_said():
    theirs = do(do(START, results.record, 1, 1, Result.DRAW), entries.add_player, Player("Late"))
    merged = merge(START, pair(START), theirs)
    assert merged.paired_without == (
        "Round 2 was paired without this change: Round 1, board 1: Player 01 ½-½ Player 05; Late: entered as Late",
    )
    assert boards(merged.tournament) == boards(pair(START))


def test_a_withdrawal_holds_when_the_other_side_unpairs():
    base = pair(START)
    merged = merge(base, do(base, rounds.unpair), do(base, attendance.withdraw, ["p3"])).tournament
    assert "p3" not in pair(merged).round(2).players


def test_one_player_entered_on_each_side_in_another_order_of_words_is_a_clash():
    ours, theirs = (do(event(4), entries.add_player, Player(name)) for name in ("Silva, Ana", "Ana Silva"))
    assert both_ways(event(4), ours, theirs)[:2] == (ours, theirs)


def test_namesakes_with_different_ids_stay_two_people():
    ours, theirs = (do(event(4), entries.add_player, Player("Silva, Ana", fide_id=id)) for id in (11, 22))
    theirs = do(theirs, attendance.withdraw, ["silva-ana"])
    merged = merge(event(4), ours, theirs).tournament
    assert {p.fide_id: p.withdrawn_from for p in merged.players.values() if p.fide_id} == {11: None, 22: 1}


def test_different_names_never_get_one_key():
    long = "Albuquerque de Vasconcelos e Figueiredo Bettencourt, "
    names = ["Silva, Abel", "Silva, Ana", f"{long}Ana", f"{long}Abel", "Li, 明", "Li, 娜", "李明", "李娜"]
    assert len({new_key(name, ()) for name in names}) == len(names)


def test_two_round_robins_of_different_fields_are_not_spliced():
    base = event(6, "round-robin")
    ours, theirs = finish_round(pair(do(base, attendance.withdraw, ["p5", "p6"]))), pair(base)
    kept, taken, _ = both_ways(base, ours, theirs)
    assert (kept.rounds, len(taken.rounds)) == (ours.rounds, 5)


def test_any_two_histories_merge_whole_or_clash_and_every_outcome_obeys_the_rules(tmp_path, how_many):
    clean = 0
    for seed in range(count := how_many(400, 20_000)):
        random = Random(seed)
        base = worked_on(random_event(random), random, 3)
        ours, theirs = (worked_on(base, random, 6) for _ in range(2))
        for prefers in lambda _: False, lambda _: True, lambda topic: len(str(topic.field)) % 2 == 0:
            merged = merge(base, ours, theirs, prefers)
            try:
                assert_obeys_the_rules(merged.tournament, tmp_path)
                if not merged.clashes:
                    assert_all_survives(base, ours, theirs, merged.tournament)
                    clean += 1
                    break
            except (AssertionError, Refused) as error:
                raise AssertionError(f"seed {seed}") from error
    assert count / 2 < clean < count


def worked_on(tournament, random, most):
    for _ in range(random.randint(1, most)):
        with suppress(Refused):
            tournament = do(tournament, random_edit(random, tournament))
    return tournament
