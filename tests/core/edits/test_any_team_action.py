"""Random histories of team events: merged, read again, and sent through a FIDE report."""

from contextlib import suppress
from random import Random

from tests.helpers import do, table
from tests.teams import random_league, random_team_edit
from touchmove.core.edits.facts import assembled, facts
from touchmove.core.edits.merge import merge
from touchmove.core.formats.toml.reader import Document, read_toml
from touchmove.core.formats.toml.rereading import reread_toml
from touchmove.core.formats.toml.writer import write_toml
from touchmove.core.formats.trf.reader import read_trf
from touchmove.core.formats.trf.writer import write_trf
from touchmove.core.model.errors import Refused
from touchmove.core.reports.check import pairing_differences
from touchmove.core.scoring.team_matches import board_colours, entered
from touchmove.core.standings.ranks import latest_round


def worked_on(tournament, random, steps):
    for _ in range(steps):
        with suppress(Refused):
            tournament = do(tournament, random_team_edit(random, tournament))
    return tournament


def results_by_name(tournament):
    found, colours = {}, board_colours(tournament.event)
    for number, round in enumerate(tournament.rounds, 1):
        for match in round.games:
            teams = number, match.board, *map(tournament.name, match.players)
            found |= {teams: match.stated} if match.stated else {}
            found |= {(*teams, *map(tournament.name, board.players)): board.result for board in entered(match, colours)}
    return found


def test_a_merge_keeps_every_result_with_its_players_or_clashes(how_many):
    clean = 0
    for seed in range(how_many(250, 10_000)):
        random = Random(seed)
        base = worked_on(random_league(random), random, 3)
        ours, theirs = (worked_on(base, random, random.randint(1, 4)) for _ in range(2))
        merged = merge(base, ours, theirs)
        data = write_toml(Document(merged.tournament))
        assert read_toml(data).tournament == reread_toml(data, Document(ours)).tournament == merged.tournament, seed
        assert assembled(facts(ours)) == (ours, []), seed
        if not merged.clashes:
            clean += 1
            old, now = results_by_name(base), results_by_name(merged.tournament)
            for side in map(results_by_name, (ours, theirs)):
                assert all(now.get(game) == result for game, result in side.items() if old.get(game) != result), seed
            assert all("by hand" in line for line in pairing_differences(merged.tournament)), seed
    assert clean > 100


def test_a_report_imports_to_the_same_matches_and_standings(how_many):
    forfeits_with_a_board_nobody_won = [1129, 2094, 4912]
    for seed in [*forfeits_with_a_board_nobody_won, *range(how_many(150, 5000))]:
        random = Random(seed)
        tournament = worked_on(random_league(random), random, 14)
        again = read_trf(write_trf(tournament, random.choice([2016, 2026]))).tournament
        assert table(again) == table(tournament), seed
        for ours, theirs in zip(tournament.rounds[: latest_round(tournament)], again.rounds):
            scores = [
                sorted((*map(each.name, match.players), match.result or "") for match in round.games)
                for each, round in ((tournament, ours), (again, theirs))
            ]
            assert scores[0] == scores[1], seed
