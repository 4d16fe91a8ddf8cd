"""Random desk actions on every format: the file always reloads equal, and undo restores it."""

from contextlib import suppress
from functools import partial
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

import pytest
from hypothesis import Phase, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, rule, run_state_machine_as_test

from tests.helpers import PAIRED_FORMATS, event, loaded, propose, saved
from tests.teams import finish, random_league, random_team_edit
from touchmove.core.edits import attendance, entries, prizes, results, rounds, ties, typing_in
from touchmove.core.edits.apart import forbid
from touchmove.core.edits.change import Change, Question
from touchmove.core.edits.event import change_setting
from touchmove.core.formats.toml.reader import read_toml
from touchmove.core.formats.trf.reader import read_trf
from touchmove.core.formats.trf.writer import write_trf
from touchmove.core.model.errors import Refused
from touchmove.core.model.event import Playoff
from touchmove.core.model.records import Player
from touchmove.core.model.results import REQUESTED_BYES, Result
from touchmove.core.pairing import by_hand
from touchmove.core.players.numbering import numbered
from touchmove.core.reports.card import card
from touchmove.core.reports.catalogue import REPORTS
from touchmove.core.reports.check import pairing_differences
from touchmove.core.reports.grid import typing_grid
from touchmove.core.reports.render import as_text
from touchmove.core.scoring.matches import has_unknown_colours
from touchmove.core.standings.ranks import standings
from touchmove.core.storage.open_event import OpenEvent
from touchmove.core.systems.registry import SQUARE_FORMAT, TABLE_FORMAT, system_of
from touchmove.core.systems.system import Action

ANY = st.integers(0, 1000)


class AtTheDesk(RuleBasedStateMachine):
    @initialize(
        format=st.sampled_from([*PAIRED_FORMATS, "swiss", "two-games"]), size=st.integers(2, 11), odd=st.booleans()
    )
    def begin(self, format, size, odd):
        self.folder = TemporaryDirectory()
        rules = {"round_count": 5, "baku": odd} if format == "swiss" else {}
        rules |= {"match_games": 1 + odd, "playoff": Playoff.RAPID, "third_place": True} if format == "knockout" else {}
        rules |= {"keizer_until_stable": odd} if format == "keizer" else {}
        if format == "two-games":
            format, rules = "swiss", {"round_count": 5, "games_a_round": 2}
        self.desk = OpenEvent(saved(event(size, format, **rules), Path(self.folder.name, "event.toml")))

    def teardown(self):
        if not hasattr(self, "desk"):
            return
        tournament = self.desk.tournament
        assert all("by hand" in line for line in pairing_differences(tournament))
        for name, build in REPORTS.items():
            with suppress(Refused):
                assert as_text(build(tournament, None)), name
        for key in tournament.everybody:
            assert as_text(card(tournament, standings(tournament), key))
        if tournament.players and not has_unknown_colours(tournament):
            assert len(read_trf(write_trf(tournament)).tournament.players) == len(tournament.players)
        self.folder.cleanup()

    def act(self, edit):
        before = self.desk.path.read_bytes()
        try:
            try:
                self.desk.apply(edit)
            except Question as question:
                assert self.desk.path.read_bytes() == before
                self.desk.apply(edit, str(question))
        except Refused:
            assert self.desk.path.read_bytes() == before
        after = self.desk.path.read_bytes()
        assert loaded(self.desk.path) == self.desk.tournament
        if after != before:
            log = self.desk.tournament.log if self.desk.tournament.event.fide_rated else None
            for travel, expected in (self.desk.undo, before), (self.desk.redo, after):
                travel()
                if log is None:
                    assert self.desk.path.read_bytes() == expected
                else:
                    assert loaded(self.desk.path)._replace(log=()) == read_toml(expected).tournament._replace(log=())
                    assert loaded(self.desk.path).log[: len(log)] == log

    def player(self, index):
        keys = sorted(self.desk.tournament.players) or ["nobody"]
        return keys[index % len(keys)]

    @rule(typed=st.lists(st.sampled_from(Result), min_size=1))
    def finish_and_pair(self, typed):
        for index in range(40):
            tournament = self.desk.tournament
            if tournament.rounds and (games := tournament.round(tournament.current).open_games):
                self.act(
                    partial(
                        results.record, round=tournament.current, board=games[0].board, result=typed[index % len(typed)]
                    )
                )
        self.pair()

    @rule()
    def pair(self):
        self.act(lambda tournament: rounds.publish(tournament, propose(tournament)))

    @rule(
        round=st.integers(1, 4), board=st.integers(1, 5), result=st.none() | st.sampled_from(Result), swap=st.booleans()
    )
    def correct(self, round, board, result, swap):
        self.act(
            partial(results.swap_colours, round=round, board=board)
            if swap
            else partial(results.record, round=round, board=board, result=result)
        )

    @rule(
        rating=st.integers(2300, 2600), name=st.text(st.characters(categories=["L", "P", "S"]), min_size=1, max_size=8)
    )
    def enter_late(self, rating, name):
        self.act(partial(entries.add_player, player=Player(name, rating=rating), missed=REQUESTED_BYES["half"]))

    @rule(who=ANY, round=st.integers(1, 5), bye=st.sampled_from([None, *REQUESTED_BYES.values()]))
    def book(self, who, round, bye):
        self.act(partial(attendance.book_bye, key=self.player(who), rounds=[round], bye=bye))

    @rule(who=ANY, what=st.integers(0, 5))
    def come_or_go(self, who, what):
        key = self.player(who)
        edits = [
            partial(attendance.withdraw, keys=[key]),
            partial(attendance.withdraw, keys=[key], expelled=True),
            partial(attendance.reinstate, key=key),
            partial(entries.remove_player, key=key),
            partial(entries.move_to_number, key=key, number=1),
            partial(ties.win_playoff, key=key),
        ]
        self.act(edits[what])

    @rule(one=ANY, other=ANY, move=st.sampled_from([by_hand.swap_players, by_hand.pair_together]))
    def pair_by_hand(self, one, other, move):
        def edit(tournament):
            if not system_of(tournament).allows(Action.PAIR_BY_HAND):
                return Change(tournament, "")
            round = tournament.round(tournament.current)
            return rounds.amend(
                tournament, tournament.current, round, move(round, self.player(one), self.player(other))
            )

        self.act(edit)

    @rule(what=st.integers(0, 9))
    def other(self, what):
        edits = [
            rounds.unpair,
            entries.renumber,
            partial(forbid, text="1 2"),
            partial(ties.set_tiebreaks, codes=["DE", "SB/C1", "TPR"]),
            partial(prizes.set_prizes, category="", text="100 + Cup; 50.5"),
            partial(change_setting, name="fide_rated", value=True),
            partial(change_setting, name="round_count", value=self.desk.tournament.current + 1),
            partial(change_setting, name="check_in_each_round", value=True),
            attendance.check_everybody_in,
            partial(forbid, text="club"),
        ]
        self.act(edits[what])


class AtTheDeskWithTeams(AtTheDesk):
    @initialize(seed=ANY)
    def begin(self, seed):
        self.folder = TemporaryDirectory()
        self.desk = OpenEvent(saved(random_league(Random(seed)), Path(self.folder.name, "event.toml")))

    @rule(salt=ANY)
    def finish_and_pair(self, salt):
        self.act(partial(finish, salt=salt))
        self.pair()

    @rule(seed=ANY)
    def correct(self, seed):
        random = Random(seed)
        for _ in range(6):
            if len(self.desk.tournament.players) > 1 and self.desk.tournament.members:
                self.act(random_team_edit(random, self.desk.tournament))


class AtTheCalculator(AtTheDesk):
    @initialize(format=st.sampled_from([TABLE_FORMAT.code, SQUARE_FORMAT.code]), size=st.integers(0, 7))
    def begin(self, format, size):
        self.folder = TemporaryDirectory()
        self.desk = OpenEvent(saved(numbered(event(size, format)), Path(self.folder.name, "event.toml")))

    @rule(seed=ANY)
    def finish_and_pair(self, seed):
        random = Random(seed)
        for _ in range(8):
            key, other = (self.player(random.randrange(99)) for _ in range(2))
            if key == "nobody" or random.random() < 0.1:
                self.act(partial(typing_in.add_row, line=f"New {random.randrange(9)}"))
            elif random.random() < 0.05:
                self.act(partial(typing_in.remove_row, key=key))
            elif self.desk.tournament.event.format == SQUARE_FORMAT.code:
                self.act(partial(typing_in.type_square, key=key, other=other, text=random.choice(["", *"10=+-", "1="])))
            else:
                cell = random.choice(["", "bye", "H", "-", "+{}", "={}", "{}w1", "{}b-", "{}w?"]).format(
                    random.randint(1, 7)
                )
                self.act(partial(typing_in.type_round, key=key, number=random.randint(1, 4), text=cell))
            assert typing_grid(self.desk.tournament).rows


@pytest.mark.parametrize("machine", [AtTheDesk, AtTheDeskWithTeams, AtTheCalculator])
def test_the_file_reloads_equal_and_undo_restores_it(machine, how_many):
    rules = settings(
        max_examples=how_many(60, 2000),
        stateful_step_count=25,
        deadline=None,
        derandomize=True,
        database=None,
        phases=[Phase.generate],
    )
    run_state_machine_as_test(machine, settings=rules)
