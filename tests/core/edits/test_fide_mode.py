"""What FIDE's check-list asks of a program's FIDE mode."""

from functools import partial

import pytest

from tests.helpers import do, enter, event, from_rows, loaded, pair, play, saved, table, text_of
from touchmove.core.edits import adjustments
from touchmove.core.edits.change import Change, Question
from touchmove.core.edits.event import change_setting
from touchmove.core.formats.trf.reader import read_trf
from touchmove.core.formats.trf.writer import write_trf
from touchmove.core.model.errors import Refused
from touchmove.core.model.records import Scoring
from touchmove.core.model.results import Outcome, Result
from touchmove.core.storage.open_event import OpenEvent

RATED = play(event(6, round_count=4, fide_rated=True), 1)


def test_leaving_is_confirmed_twice_for_good_and_reported(tmp_path):
    desk, agreed = OpenEvent(saved(RATED, tmp_path / "open.toml")), ""
    leave = partial(change_setting, name="fide_rated", value=False)
    for words in "Stop enforcing", "for good":
        with pytest.raises(Question, match=words) as asked:
            desk.apply(leave, agreed)
        agreed = str(asked.value)
        assert desk.tournament.event.fide_rated
    desk.apply(leave, agreed)
    for way_back in desk.undo, partial(desk.apply, partial(change_setting, name="fide_rated", value=True)):
        with pytest.raises(Refused, match="for good"):
            way_back()
    desk.apply(lambda now: Change(RATED, "Restored", verbatim=True))
    report = write_trf(loaded(desk.path))
    assert not desk.tournament.event.fide_rated and "### touchmove event left_fide_mode 1" in report
    assert read_trf(report).tournament.event.left_fide_mode == 1


def test_before_round_1_it_is_only_a_setting():
    assert do(event(4, fide_rated=True), change_setting, "fide_rated", False) == event(4)


def test_each_intervention_is_a_comment_of_the_report_and_comes_back():
    tournament = enter(pair(do(RATED, adjustments.adjust, "p1", -100, "Phone")), "adjourned")
    lines = [line for line in write_trf(tournament).splitlines() if line.startswith("### touchmove intervention")]
    assert len(lines) == 2 and "in round 1" in lines[0] and "(Phone)" in lines[0] and "adj" in lines[1]
    assert [entry.what for entry in read_trf(write_trf(tournament)).tournament.log] == [e.what for e in tournament.log]
    assert "intervention" not in write_trf(do(play(event(4), 1), adjustments.adjust, "p1", -100, "Phone"))


@pytest.mark.parametrize("scoring", [Scoring(draw=75), Scoring(bye=150), Scoring(bye=25), Scoring(loss=60)])
def test_scoring_outside_the_limits_is_refused_however_it_came(run, tmp_path, scoring):
    path = saved(RATED._replace(scoring=scoring), tmp_path / "open.toml")
    for command in ["pair"], ["standings"], ["check"], ["export", "--to", "trf", "-o", "open.trf"]:
        status, _, error = run(command[0], path, *command[1:])
        assert status == 2 and "in a FIDE-rated event" in error, command
    assert text_of(OpenEvent(path).tournament) == path.read_text()
    with pytest.raises(Refused, match="FIDE-rated"):
        do(event(4)._replace(scoring=scoring), change_setting, "fide_rated", True)


def test_pairing_names_the_games_still_adjourned(run, tmp_path):
    path = saved(
        play(enter(pair(event(8, round_count=4)), "adjourned", "1-0", "1-0", "1-0"), 1), tmp_path / "open.toml"
    )
    assert "Still adjourned, and paired as a draw: round 1, board 1" in run("pair", path)[2]


def test_an_import_checks_its_rounds(run, tmp_path):
    (tmp_path / "odd.trf").write_text(write_trf(from_rows(["2w1", "1b0", "4w1", "3b0"], fide_rated=True)))
    (tmp_path / "right.trf").write_text(write_trf(RATED))
    assert "Imported round 1 is not paired as" in run("import", "odd.trf", "-o", "odd.toml")[1]
    assert "Imported round 1" in write_trf(loaded(tmp_path / "odd.toml"))
    assert "not paired as" not in run("import", "right.trf", "-o", "right.toml")[1]


@pytest.mark.parametrize(
    ("sound", "defective"),
    [(" 1.0    1     4 w 1", " 3.0    1     4 w 1"), ("     1 b 0", ""), ("     1 b 0", "     1 b"),
     (" 1.0    1     4 w 1", "   -    1     4 w 1"), ("     4 w 1", "     4 w 1  0000 - *")],
)  # fmt: skip
def test_an_import_mends_what_has_one_reading_and_lists_it(run, tmp_path, sound, defective):
    report = write_trf(RATED)
    assert report.count(sound) == 1
    (tmp_path / "open.trf").write_text(report.replace(sound, defective))
    assert run("standings", "open.trf")[0] == 2
    status, notes, _ = run("import", "open.trf", "-o", "open.toml")
    assert status == 0 and notes.count("Repaired line") == 1 and table(loaded(tmp_path / "open.toml")) == table(RATED)
    assert "Repaired" in loaded(tmp_path / "open.toml").log[-1].what


def test_an_import_does_not_choose_between_two_results(run, tmp_path):
    (tmp_path / "open.trf").write_text(write_trf(RATED).replace("     1 b 0", "     1 b 1"))
    assert run("import", "open.trf", "-o", "open.toml")[0] == 2


def test_the_generator_sets_bye_kinds_odd_results_and_ratings(run, tmp_path):
    options = "--byes 10 --bye-kinds 0-0-1 --odd-results 30 --ratings 2100-2200 --unrated-players 20".split()
    assert run("simulate", "-o", "random.toml", "--players", 60, *options)[0] == 0
    tournament = loaded(tmp_path / "random.toml")
    players, games = tournament.players.values(), [game for round in tournament.rounds for game in round.games]
    assert {bye for player in players for _, bye in player.byes} == {Outcome.FULL_BYE}
    assert {player.fide_rating and 2100 <= player.fide_rating <= 2200 for player in players} == {None, True}
    assert {Result.HALF_ZERO, Result.ZERO_HALF, Result.ZERO_ZERO} < {game.result for game in games}
    assert any(game.unrated for game in games) and run("check", "random.toml")[0] == 0
    for wrong in ["--ratings", "2200-2100"], ["--bye-kinds", "1-2"], ["--bye-kinds", "0-0-0"], ["--odd-results", "101"]:
        assert run("simulate", "-o", "other.toml", *wrong)[0] == 2
