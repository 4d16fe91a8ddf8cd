"""Check-in for each round, lots, ending early, and keeping club-mates apart."""

from pathlib import Path
from random import Random

import pytest

from tests.helpers import change, do, event, loaded, pair, play, saved
from touchmove.core.edits import attendance, entries, rounds
from touchmove.core.edits.event import change_setting
from touchmove.core.edits.settings import change_by_name
from touchmove.core.formats.trf.reader import read_trf
from touchmove.core.formats.trf.writer import write_trf
from touchmove.core.model.errors import Refused
from touchmove.core.model.event import Event
from touchmove.core.players.numbering import numbers
from touchmove.core.reports.check import pairing_differences
from touchmove.core.simulation.events import Chances, simulate
from touchmove.core.standings.ranks import standings
from touchmove.core.systems.registry import system_of


def typed(tournament, **settings):
    for name, text in settings.items():
        tournament = do(tournament, change_by_name(name), text)
    return tournament


def present(tournament):
    return sorted(key for key, player in tournament.players.items() if player.checked_in)


def test_with_check_in_afresh_each_round_has_whoever_comes():
    night = do(typed(event(6, round_count=3), check_in_each_round="yes"), attendance.check_everybody_in)
    night = play(night, 1)
    assert present(night) == []
    night = pair(do(night, attendance.check_in, ["p1", "p2", "p3", "p5"]))
    assert sorted(night.round(2).players) == ["p1", "p2", "p3", "p5"]
    assert present(do(night, rounds.unpair)) == ["p1", "p2", "p3", "p5"]


def test_everybody_is_checked_out_at_once(run):
    path = saved(do(event(4, check_in=True), attendance.check_everybody_in), Path("night.toml"))
    assert run("players", path, "check-out")[:2] == (0, "4 players checked out\n")
    assert present(loaded(path)) == []


def test_in_a_swiss_only_the_unrated_are_numbered_by_lot():
    field = event(12)
    field = field.with_players({f"p{n}": field.players[f"p{n}"]._replace(rating=None) for n in range(3, 13)})
    orders = {tuple(numbers(do(field, entries.number_by_lot, Random(seed)))) for seed in range(5)}
    assert len(orders) == 5 and {order[:2] for order in orders} == {("p1", "p2")}
    with pytest.raises(Refused, match="lots are for the unrated"):
        do(event(4), entries.number_by_lot, Random(1))


def test_an_event_ends_early_after_a_question_and_it_is_logged():
    begun = play(event(10, round_count=5), 3)
    ended = change(begun, change_setting, "round_count", 3)
    assert "End the event after round 3" in ended.question
    assert ended.tournament.log[-1].what == "The event ends after round 3 (was 5 rounds)"
    assert standings(ended.tournament).final
    with pytest.raises(Refused, match="round 3 is paired"):
        do(begun, change_setting, "round_count", 2)
    with pytest.raises(Refused, match="not in a FIDE-rated event"):
        do(play(event(10, round_count=5, fide_rated=True), 1), change_setting, "round_count", 4)


def test_rounds_still_replay_after_the_last_one_has_moved(how_many):
    """The last round lets topscorers have any colour (C.04.3 C3), so each remembers how many there were to be."""
    mattered = 0
    for seed in range(how_many(25, 600)):
        played = simulate(Event("Blitz", round_count=7), 14, seed, Chances(0, 0, 0))
        longer = do(played, change_setting, "round_count", 8)
        mattered += bool(list(pairing_differences(played.with_event(longer.event))))
        longer = pair(longer)
        for each in longer, read_trf(write_trf(longer)).tournament:
            assert list(pairing_differences(each)) == []
    assert mattered


@pytest.mark.parametrize(
    ("players", "count", "jams"), [(6, 5, 1), (6, 4, 1), (6, 3, 0), (4, 3, 0), (9, 7, 0), (9, 8, 1)]
)
def test_a_field_that_is_likely_to_jam_is_warned_of(players, count, jams):
    assert ("run out of legal" in system_of(event(players, round_count=count)).round_count_warning()) == bool(jams)


def schools(size, count):
    field = event(size, round_count=5)
    spellings = "EB Sophia {}", "eb  sophia {}", "E.B. Sóphia {}"
    clubs = {f"p{n}": spellings[n % 3].format(n % count) for n in range(1, size + 1)}
    return field.with_players({key: field.players[key]._replace(club=club) for key, club in clubs.items()})


def mates_met(tournament):
    clubs = {key: player.club[-1] for key, player in tournament.players.items()}
    return [any(clubs[game.white] == clubs[game.black] for game in round.games) for round in tournament.rounds]


@pytest.mark.parametrize("text", ["club", "Schools", "club-mates"])
def test_one_switch_keeps_every_school_apart(text):
    assert mates_met(play(schools(24, 4), 1)) == [True]
    played = play(typed(schools(24, 4), apart=text), 5)
    assert mates_met(played) == [False] * 5
    assert list(pairing_differences(read_trf(write_trf(played)).tournament)) == []


@pytest.mark.parametrize("text", ["club until round 2", "schools for the first 2 rounds", "club rounds 1-2"])
def test_schools_are_kept_apart_for_the_first_rounds(text):
    (rule,) = typed(typed(schools(8, 4), apart="club"), apart=text).forbidden
    assert (rule.same, rule.first_round, rule.last_round) == ("club", 1, 2)


def test_a_school_with_most_of_the_field_is_named():
    assert "over half the field" in change(schools(8, 1), change_by_name("apart"), "club").summary
    assert typed(typed(schools(8, 2), apart="compatriots"), not_apart="federation").forbidden == ()
