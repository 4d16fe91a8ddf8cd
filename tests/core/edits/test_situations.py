"""What happens at the desk."""

from random import Random

import pytest

from tests.helpers import (
    boards,
    change,
    do,
    enter,
    event,
    finish_round,
    from_rows,
    pair,
    play,
    propose,
    ranks,
    table,
    values,
    with_player,
)
from touchmove.core.edits import attendance, entries, results, rounds, ties
from touchmove.core.edits.apart import allow, forbid
from touchmove.core.formats.trf.reader import read_trf
from touchmove.core.formats.trf.writer import missing_for_rating, write_trf
from touchmove.core.model.errors import NoAnswer, Refused
from touchmove.core.model.records import Player
from touchmove.core.model.results import Outcome, Result
from touchmove.core.pairing import by_hand
from touchmove.core.pairing.faults import faults
from touchmove.core.players.numbering import numbers
from touchmove.core.reports.card import card
from touchmove.core.reports.check import pairing_differences
from touchmove.core.reports.crosstable import crosstable
from touchmove.core.reports.pairings import by_name
from touchmove.core.reports.render import as_text
from touchmove.core.reports.standings import standings_list
from touchmove.core.reports.why import why_paired
from touchmove.core.standings.ranks import standings
from touchmove.core.systems.registry import system_of

LATE = Player("Late", rating=2475)


def amended(tournament, move, *players):
    round = tournament.round(tournament.current)
    return change(tournament, rounds.amend, tournament.current, round, move(round, *players))


def test_an_imported_full_point_bye_is_queried_and_kept_apart_from_the_pairing_s():
    tournament, notes, *_ = read_trf(write_trf(from_rows(["2w1", "1b0", "F", "U"])))
    assert any("Full-point byes" in note for note in notes)
    assert (len(tournament.round(1).byes), sum(bool(player.byes) for player in tournament.players.values())) == (1, 1)


def test_the_bye_is_exported_as_u_and_nobody_gets_two():
    tournament = play(event(5, round_count=3), 3)
    assert write_trf(tournament).count("0000 - U") == len({round.byes for round in tournament.rounds}) == 3


def test_a_bye_that_looks_wrong_is_explained():
    tournament = pair(from_rows(["3w1", "4w1", "1b0", "2b0", "U"], round_count=3))
    text = as_text(why_paired(tournament, 2, tournament.round(2).byes[0]))
    assert "2 players on 0 or less could take it" in text and "(C5)" in text


def test_a_bye_booked_before_pairing_leaves_the_others_paired():
    assert boards(pair(do(event(5), attendance.book_bye, "p2", [1], Outcome.FULL_BYE))) == "1-4 5-3"


def test_a_bye_cannot_be_booked_for_a_round_that_the_player_is_paired_in():
    with pytest.raises(Refused, match="is paired in round 1"):
        do(pair(event(4)), attendance.book_bye, "p1", [1], Outcome.HALF_BYE)


def test_late_and_early_leaving_players_are_exported_with_every_round():
    tournament = do(do(play(event(8), 1), entries.add_player, LATE), attendance.withdraw, ["p8"])
    lines = [line for line in write_trf(play(tournament, 2)).splitlines() if line.startswith("001")]
    assert {len(line) for line in lines} == {119}


def test_a_preview_of_a_changed_tournament_is_not_published():
    proposal = propose(start := event(4))
    with pytest.raises(Refused, match="just been paired elsewhere"):
        do(pair(start), rounds.publish, proposal)
    with pytest.raises(Refused, match="has changed"):
        do(do(start, attendance.withdraw, ["p1"]), rounds.publish, proposal)


def test_fewer_than_two_players_stop_the_pairing():
    with pytest.raises(NoAnswer, match="fewer than two"):
        pair(do(play(event(3), 1), attendance.withdraw, ["p1", "p2"]))


def test_those_left_out_by_hand_are_named_and_get_no_point():
    made = amended(pair(event(6)), by_hand.pair_together, "p1", "p2")
    assert "Left out, and absent this round: Player 04; Player 05" in made.question
    assert values(made.tournament, "PTS") == [0] * 6 and made.tournament.round(1).by_hand


def test_a_late_entry_gets_the_right_number_and_a_score_for_each_missed_round():
    before = play(event(16, round_count=7), 4)
    tournament = do(do(before, entries.add_player, LATE, Outcome.HALF_BYE), attendance.book_bye, "late", [2], None)
    assert (numbers(tournament)["late"], numbers(tournament)["p3"], values(tournament, "PTS")[2]) == (3, 4, 1.5)
    assert tournament.rounds == before.rounds
    assert not list(pairing_differences(pair(tournament)))


def test_a_late_entry_above_the_last_accelerated_player_is_accelerated():
    tournament = pair(do(play(event(8, baku=True, round_count=5), 1), entries.add_player, LATE))
    assert "250       1.0   1   2    1    5" in write_trf(tournament)


def test_withdrawal_return_and_expulsion():
    away = play(do(play(event(6, round_count=4), 1), attendance.withdraw, ["p1"]), 1)
    back = play(do(away, attendance.reinstate, "p1"), 1)
    assert ["p1" in round.players for round in back.rounds] == [True, False, True]
    expelled = do(back, attendance.withdraw, ["p1"], expelled=True)
    assert [row["tiebreaks"] for row in table(expelled, ["BH"])] == [row["tiebreaks"] for row in table(back, ["BH"])][
        1:
    ]


def test_those_who_forfeit_are_listed_and_still_paired():
    tournament = enter(pair(event(6)), "1F-0F", "0F-0F", "1-0")
    assert system_of(tournament).no_shows() == ["p4", "p5", "p2"]
    assert len(pair(tournament).round(2).players) == 6


@pytest.mark.parametrize("rule", ["1 5", "player 01; player 05", "club porto", "federation POR"])
def test_siblings_and_team_mates_are_kept_apart(rule):
    tournament = event(8)
    for key in "p1", "p5":
        tournament = with_player(tournament, key, club="Porto", federation="POR")
    assert boards(pair(do(tournament, forbid, rule))) == "1-6 5-2 3-7 8-4"


def test_a_rule_that_is_lifted_still_explains_the_rounds_that_obeyed_it():
    tournament = pair(do(event(8), forbid, "1 5"))
    assert not list(pairing_differences(do(tournament, allow, tournament.forbidden[0])))


def test_a_disputed_pairing_shows_groups_colours_floats_and_opponents():
    text = as_text(why_paired(pair(play(event(6, round_count=4), 2)), 3, "p1"))
    assert all(word in text for word in ("Number", "Score group", "Colours", "Preference", "Floats", "Has met", "5.2."))


def test_the_card_shows_each_round_s_part_with_the_dummy_and_the_cut():
    tournament = from_rows(["2w1 H", "1b0 3w1", "U 2b0"], tiebreaks=("BH/C1",))
    lines = [" ".join(line.split()) for line in as_text(card(tournament, standings(tournament), "p1")).splitlines()]
    assert lines[-4:-1] == [
        "1 Player 02 1.0",
        "2 half-point bye (1.0) dummy: all draws; cut: voluntarily unplayed (16.5)",
        "Sum 1.0",
    ]


def test_direct_encounter_shows_its_value_even_if_it_changes_nothing():
    tournament = from_rows(["2w1 3b0", "1b0 4w1", "4w1 1w1", "3b0 2b0"], tiebreaks=("DE",))
    assert "on Direct encounter: 1st among the tied against 2nd" in as_text(
        card(tournament, standings(tournament), "p1")
    )


def test_a_crosstable_s_opponents_are_its_own_rows():
    tournament = from_rows(["3w0", "4w=", "1b1", "2b="])
    rows = crosstable(tournament, standings(tournament)).tables[0].rows
    assert [(row.key, row.cells[4]) for row in rows] == [("p3", "4b1"), ("p2", "3w½"), ("p4", "2b½"), ("p1", "1w0")]


def test_pairings_by_name_include_the_unpaired():
    tournament = pair(do(event(4), attendance.book_bye, "p2", [1], Outcome.HALF_BYE))
    assert [row.cells[4] for row in by_name(tournament, 1).tables[0].rows] == [
        "Player 03",
        "half-point bye",
        "Player 01",
        "bye",
    ]


def test_a_correction_shows_who_would_move_and_pairs_nothing_again():
    before = pair(play(event(8, round_count=5), 2))
    made = change(before, results.record, 1, 1, Result.BLACK_WINS)
    assert "Player 01: 1st to" in made.question
    assert boards(made.tournament, 2) == boards(before, 2)
    assert "(was 1-0)" in made.tournament.log[-1].what and made.tournament.log[-1].author == "arbiter"
    again = do(do(made.tournament, results.swap_colours, 1, 1), results.record, 1, 1, Result.DRAW)
    assert not list(pairing_differences(again))


def test_when_rated_an_error_found_too_late_is_for_rating_alone():
    before = play(event(8, round_count=5, fide_rated=True), 2)
    after = do(before, results.record, 1, 1, Result.BLACK_WINS)
    assert table(after) == table(before)
    assert read_trf(write_trf(after)).tournament.game(1, 1).for_rating == Result.BLACK_WINS
    assert do(pair(before), results.record, 2, 1, Result.DRAW).game(2, 1).result == Result.DRAW


def test_when_rated_what_fide_forbids_is_stopped():
    tournament = pair(play(event(12, round_count=6, fide_rated=True), 3))
    first = tournament.game(1, 1)
    for edit, *arguments in (
        (ties.set_tiebreaks, ["SB"]),
        (forbid, "1 2"),
        (entries.move_to_number, "p3", 1),
        (rounds.amend, 4, tournament.round(4), by_hand.pair_together(tournament.round(4), *first.players)),
    ):
        with pytest.raises(Refused, match="not in a FIDE-rated event"):
            do(tournament, edit, *arguments)
    with pytest.raises(Refused, match="never paired again"):
        do(enter(tournament, "1-0"), rounds.unpair)


def test_a_rating_tiebreak_is_dropped_for_an_unrated_player_unless_a_rating_is_announced():
    tournament = play(with_player(event(4, tiebreaks=("ARO",)), "p4", rating=None), 1)
    assert values(tournament, "ARO") == [None] * 4
    assert "Unrated count as" in as_text(standings_list(tournament, standings(tournament)))
    assert values(tournament.with_event(tournament.event._replace(unrated_rating=1400)), "ARO")[1] == 1400


@pytest.mark.parametrize("format", ["swiss", "round-robin", "knockout"])
def test_unpairing_returns_to_the_earlier_state(format):
    start = event(5, format, baku=format == "swiss")
    for before in start, play(start, 1):
        assert do(enter(pair(before), "1-0"), rounds.unpair)._replace(log=()) == before


def test_a_corrected_rating_offers_renumbering_until_round_4_is_paired():
    tournament = play(event(12, round_count=6), 3)
    corrected = do(tournament, entries.correct_players, {"p9": {"rating": 2600}}, "Corrected")
    assert entries.may_renumber(corrected) and numbers(corrected) == numbers(tournament)
    renumbered = do(corrected, entries.renumber)
    assert numbers(renumbered)["p9"] == 1 and not list(pairing_differences(pair(renumbered)))
    assert not entries.may_renumber(pair(corrected))


def test_an_adjourned_game_pairs_as_a_draw_and_keeps_the_standings_provisional():
    start = pair(event(4, round_count=2))
    tournament = finish_round(pair(enter(start, "adjourned", "1-0")))
    assert boards(tournament) == boards(pair(enter(start, "1/2", "1-0")))
    assert "Provisional" in standings_list(tournament, standings(tournament)).title
    finished = do(tournament, results.record, 1, 1, Result.BLACK_WINS)
    assert standings(finished).final and not list(pairing_differences(finished))


def test_odd_results():
    assert values(enter(pair(event(6)), "1/2-0", "0-1/2", "0-0"), "PTS") == [0.5, 0.5, 0, 0, 0, 0]
    assert " w W" in write_trf(do(pair(event(2)), results.record, 1, 1, Result.WHITE_WINS, unrated=True))


def test_swapped_colours_keep_each_player_s_result():
    game = do(enter(pair(event(2)), "1-0"), results.swap_colours, 1, 1).game(1, 1)
    assert (game.players, game.result) == (("p2", "p1"), "0-1")


def test_a_change_by_hand_names_the_broken_rule_and_the_engine_s_pairing():
    tournament = pair(play(event(8), 1))
    made = amended(tournament, by_hand.swap_players, "p4", "p5")
    assert "already played each other (C.04.1 2)" in faults(made.tournament, 2)[0]
    assert "The engine would pair instead: Player 04 - Player 01" in made.question
    assert "paired by hand" in next(pairing_differences(made.tournament))


def test_a_played_game_cannot_be_changed_by_hand():
    with pytest.raises(Refused, match="has been played"):
        amended(enter(pair(event(4)), "1-0"), by_hand.swap_players, "p1", "p2")


def test_a_missing_fide_id_is_said_before_the_report():
    assert "No FIDE ID for 1 player: Player 02." in missing_for_rating(with_player(event(2), "p1", fide_id=1))


def test_remaining_ties_share_the_place_until_a_play_off_or_lots():
    level = from_rows(["2w=", "1b=", "4w=", "3b="], tiebreaks=("BH",))
    assert ranks(level) == [1, 1, 1, 1]
    played_off = do(level, ties.win_playoff, "p3")
    assert ranks(played_off) == [2, 2, 1, 2]
    drawn = do(played_off, ties.draw_lots, Random(1))
    assert (ranks(drawn)[2], sorted(ranks(drawn))) == (1, [1, 2, 3, 4])
    with pytest.raises(Refused, match="have been drawn"):
        do(drawn, ties.draw_lots, Random(2))
