"""Random desk histories go through export and import, and come out as they went in."""

from contextlib import suppress
from functools import partial
from random import Random

import pytest

from tests.desk_actions import USUAL, random_edit
from tests.helpers import PAIRED_FORMATS, boards, do, event, finish_round, loaded, pair, saved, table
from touchmove.core.edits import attendance, results, ties
from touchmove.core.edits.change import Change
from touchmove.core.formats.trf.reader import read_trf
from touchmove.core.formats.trf.writer import write_trf
from touchmove.core.model.errors import Refused
from touchmove.core.model.event import Colour, Playoff, RatingOrder
from touchmove.core.model.records import Adjustment, Scoring
from touchmove.core.model.results import Result
from touchmove.core.players.numbering import numbers
from touchmove.core.reports.check import pairing_differences, rank_differences
from touchmove.core.standings.ranks import latest_round

SCORINGS = [Scoring(), Scoring(), Scoring(300, 100), Scoring(bye=50), Scoring(300, 200, 100, absence=50)]


def random_start(random):
    format = random.choice([*PAIRED_FORMATS, "swiss", "swiss", "swiss"])
    rules = {name: random.random() < 0.4 for name in ("fide_rated", "check_in")}
    rules |= {"rating_order": random.choice(list(RatingOrder)), "first_colour": random.choice(list(Colour))}
    if format == "swiss":
        rules |= {"round_count": random.choice([None, 5, 6]), "baku": random.random() < 0.4}
        rules |= {} if rules["baku"] else {"games_a_round": random.randint(1, 2)}
    if format == "knockout":
        rules |= {"match_games": random.randint(1, 2), "playoff": random.choice([Playoff.RAPID, Playoff.ARMAGEDDON])}
        rules |= {"third_place": random.random() < 0.5}
    start = event(random.randint(4, 12), format, **rules)
    has_fide_ratings = random.random() < 0.5
    players = {
        key: player._replace(
            checked_in=random.random() < 0.85,
            fide_id=random.choice([None, 9000 + player.rating]),
            fide_rating=random.choice([None, random.randint(1400, 2400)]) if has_fide_ratings else None,
        )
        for key, player in start.players.items()
    }
    return start._replace(players=players, scoring=random.choice(SCORINGS))


def random_step(random, tournament):
    key = random.choice(sorted(tournament.players))
    round, board = random.randint(1, max(1, len(tournament.rounds))), random.randint(1, 3)
    penalty = Adjustment(key, max(1, tournament.current), random.choice([-100, -50, 50]))
    if random.random() < 0.25:
        finished = (
            finish_round(tournament, lambda *_: random.choice(USUAL * 4 + list(Result))) if tournament.rounds else None
        )
        return pair(finished or tournament)
    edits = [
        *[random_edit(random, tournament)] * 8,
        partial(attendance.check_in, keys=[key], present=random.random() < 0.5),
        partial(attendance.withdraw, keys=[key], expelled=True),
        partial(results.record, round=round, board=board, result=Result.ADJOURNED),
        *[partial(results.record, round=round, board=board, result=random.choice(USUAL))] * 2,
        partial(results.record, round=round, board=board, result=Result.DRAW, unrated=True),
        lambda now: Change(now._replace(adjustments=(*now.adjustments, penalty)), "Penalty"),
        partial(ties.draw_lots, random=random),
    ]
    after = do(tournament, random.choice(edits))
    # A penalty that later rounds were paired with stays: without it they would not replay, even before an export.
    used = {entry for entry in tournament.adjustments if entry.round < tournament.current}
    return after if used <= set(after.adjustments) else tournament


def next_round(tournament):
    try:
        paired = pair(finish_round(tournament) if tournament.rounds else tournament)
    except Refused:
        return None
    return sorted(boards(paired).split()), points_and_ranks(paired)


def points_and_ranks(tournament):
    return [(row["number"], row["points"], row["rank"], row["tiebreaks"]) for row in table(tournament)]


def assert_survives(tournament, edition, folder):
    text = write_trf(tournament, edition)
    imported = read_trf(text)
    again = loaded(saved(imported.tournament, folder / "again.toml"))
    assert list(rank_differences(again, imported.stated_ranks)) == []
    by_hand = [f"round {n} (paired by hand)" for n, round in enumerate(tournament.rounds, 1) if round.by_hand]
    assert {line.partition(":")[0] for line in pairing_differences(again)} <= set(by_hand)
    assert (again.current, points_and_ranks(again)) == (tournament.current, points_and_ranks(tournament))
    unreported = tournament.rounds[latest_round(tournament) :]  # so colours that are swapped there do not travel
    if not any(game.swapped for round in unreported for game in round.games):
        assert next_round(again) == next_round(tournament)
    ranks = [line[85:89].strip() for line in text.splitlines() if line.startswith("001")]
    assert len(ranks) == len(numbers(tournament)) and all(ranks)


@pytest.mark.parametrize("edition", [2016, 2026])
def test_any_desk_history_checks_and_imports_to_the_same_points_ranks_and_next_round(edition, how_many, tmp_path):
    for seed in range(how_many(150, 5000)):
        random = Random(f"{edition} {seed}")
        tournament = random_start(random)
        for _ in range(random.choice([0, 3, 10, 20, 30, 40])):
            with suppress(Refused):
                tournament = random_step(random, tournament)
        try:
            assert_survives(tournament, edition, tmp_path)
        except (AssertionError, Refused) as error:
            error.add_note(f"seed {seed}\n{write_trf(tournament, edition)}")
            raise
