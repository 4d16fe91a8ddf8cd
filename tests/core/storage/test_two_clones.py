"""Two clones with two consoles each, real git between them: nothing acknowledged is lost or changes hands."""

import subprocess
from contextlib import suppress
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from hypothesis import Phase, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, rule, run_state_machine_as_test

from tests import desk_actions
from tests.desk_actions import account, assert_all_survives, assert_obeys_the_rules, changes
from tests.helpers import loaded, saved
from touchmove.core.formats.toml.reader import read_toml
from touchmove.core.model.errors import Refused
from touchmove.core.storage.git import commit, register_merge_driver
from touchmove.core.storage.open_event import OpenEvent

SIDE, SEED = st.integers(0, 1), st.integers(0, 10**6)


def git(folder, *arguments):
    return subprocess.run(["git", "-c", "core.editor=true", *arguments], cwd=folder, capture_output=True)


class TwoClones(RuleBasedStateMachine):
    @initialize(seed=SEED)
    def begin(self, seed):
        self.scratch = TemporaryDirectory()
        self.root = Path(self.scratch.name)
        self.paths = [self.root / name / "event.toml" for name in ("one", "other")]
        git(self.root, "init", "-b", "main", "one")
        commit(saved(desk_actions.random_event(Random(seed)), self.paths[0]))
        git(self.root, "clone", "one", "other")
        for path in self.paths:
            register_merge_driver(path.parent)
        self.desks = [[OpenEvent(path, in_console=True) for _ in range(2)] for path in self.paths]
        self.steps = {desk: [] for pair in self.desks for desk in pair}

    def teardown(self):
        if hasattr(self, "scratch"):
            self.scratch.cleanup()

    @rule(seed=SEED)
    def work(self, seed):
        random = Random(seed)
        for _ in range(random.randint(1, 8)):
            desk = random.choice(random.choice(self.desks))
            before = loaded(desk.path)
            desk_actions.act(desk, random)  # on a view that may be stale
            assert loaded(desk.path) == desk.tournament
            if desk.tournament != before:
                self.steps[desk].append((before, desk.tournament))
            if random.random() < 0.2:
                self.commit(desk.path)

    @rule(clone=SIDE, console=SIDE)
    def undo(self, clone, console):
        desk = self.desks[clone][console]
        if not self.steps[desk]:
            return
        now, (before, after) = loaded(desk.path), self.steps[desk].pop()
        try:
            desk.undo()
        except Refused:
            assert loaded(desk.path) == now != after
            return
        back = loaded(desk.path)
        assert_all_survives(after, now, before, back)
        assert_obeys_the_rules(back, self.root)
        assert set(now.log) <= set(back.log) or (now == after and not now.event.fide_rated)

    def commit(self, path):
        with suppress(Refused):
            commit(path)

    @rule(clone=SIDE, way=st.sampled_from(["merge", "rebase"]), seed=SEED)
    def pull(self, clone, way, seed):
        here, there = self.paths[clone], self.paths[1 - clone]
        for path in here, there:
            self.commit(path)
        git(here.parent, "fetch", there.parent, "main")
        ancestors = git(here.parent, "merge-base", "--all", "HEAD", "FETCH_HEAD").stdout.decode().split()
        base = read_toml(git(here.parent, "show", f"{ancestors[0]}:event.toml").stdout).tournament
        ours, theirs = loaded(here), loaded(there)
        is_linear = not git(here.parent, "rev-list", "--merges", "FETCH_HEAD..HEAD").stdout
        failed = git(here.parent, way if is_linear else "merge", "FETCH_HEAD").returncode
        if not failed and len(ancestors) == 1:
            assert_all_survives(base, ours, theirs, loaded(here))
        while failed:
            assert b"<<<<<<<" in here.read_bytes()
            self.settle(self.desks[clone][0], Random(seed))
            failed = git(here.parent, way if is_linear else "merge", "--continue").returncode
        assert_obeys_the_rules(loaded(here), self.root)

    def settle(self, desk, random):
        conflict, taken = desk.conflict(), {}
        while left := [clash for clash in conflict.merged(taken).clashes if clash.topic not in taken]:
            taken[left[0].topic] = random.random() < 0.5
        desk.settle(conflict, taken)
        assert desk.is_saved and not desk.trouble
        base, *sides = (document.tournament for document in conflict[:3])
        settled = account(loaded(desk.path))
        if any(each.event.fide_rated or each.event.format != "swiss" for each in sides):
            return  # there a result can itself be what clashes with a later round
        for side, other in sides, sides[::-1]:
            for fact, value in changes(base, side).items():
                is_unconflicted = fact[0] == "result" and value and fact not in changes(base, other)
                if is_unconflicted and account(side)["pairs", fact[1]] == settled.get(("pairs", fact[1])):
                    assert settled.get(fact) == value, fact


def test_every_acknowledged_fact_ends_on_the_same_person_or_in_a_marked_conflict(how_many):
    rules = settings(
        max_examples=how_many(8, 400),
        stateful_step_count=20,
        deadline=None,
        derandomize=True,
        database=None,
        phases=[Phase.generate],
    )
    run_state_machine_as_test(TwoClones, settings=rules)
