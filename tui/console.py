"""The console's state, and the one place where keys are handed out.

Each key is dealt with completely before the next is looked at, and keys wait while a job runs.
So a burst from a stalled link acts exactly as the same keys typed slowly, up to a refusal or a question.
"""

from collections import deque
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import NamedTuple, TypeVar

from touchmove.core.edits.change import Edit, Question
from touchmove.core.language.messages import capitalised
from touchmove.core.model.errors import Refused
from touchmove.core.model.progress import Progress
from touchmove.core.model.records import Tournament
from touchmove.core.reports.table import Tone
from touchmove.core.storage import after_saving, home
from touchmove.core.storage.changes import changes_in_words
from touchmove.core.storage.open_event import OpenEvent
from touchmove.tui.anywhere import Anywhere
from touchmove.tui.bursts import Bursts
from touchmove.tui.dialogs.settling import offer_unsaved
from touchmove.tui.keys import Binding
from touchmove.tui.pane import Pane
from touchmove.tui.screens.results import Results
from touchmove.tui.screens.rounds import Rounds
from touchmove.tui.screens.screen import Screen
from touchmove.tui.screens.setup import Setup
from touchmove.tui.screens.standings import StandingsScreen
from touchmove.tui.screens.start import Start
from touchmove.tui.widgets.ask import Ask

Outcome = TypeVar("Outcome")
Work = Callable[[], Callable[[], object]]
"""Runs away from the screen, and returns what to do back on it."""

_EVEN_IN_DIALOGS = ("f1", "f2", "f3", "f4", "f5", "ctrl+p", "ctrl+c", "ctrl+q")
_NOBODY = Tournament()
_SMALLEST = 40, 12
_AROUND_THE_BODY = 4  # lines: header, tabs, message, footer


class Input(NamedTuple):
    key: str = ""  # a printable character, or a name such as "enter"
    paste: str = ""
    time: float = 0  # when it arrived


class Job(NamedTuple):
    label: str
    done: int = 0
    total: int = 1


class Console:
    def __init__(
        self, open_event: OpenEvent | None, background: Callable[[Work], object] = lambda work: work()()
    ) -> None:
        self.background = background
        self.preferences = home.preferences()
        self.anywhere = Anywhere(self)
        self.layers: list[Pane] = []
        self.message: tuple[str, Tone] = "", ""
        self.job: Job | None = None
        self.finished = False
        self.size = 80, 24
        self.bursts = Bursts()
        self._waiting: deque[Input] = deque()
        self._draining = False
        self.open_event = open_event
        self.screens: list[Screen] = []
        self.screen: Pane = Start(self)
        if open_event:
            self.sit_at(open_event)

    @property
    def tournament(self) -> Tournament:
        return self.open_event.tournament if self.open_event else _NOBODY

    @property
    def required_event(self) -> OpenEvent:
        if self.open_event is None:
            raise Refused("open a tournament first")
        return self.open_event

    @property
    def top(self) -> Pane:
        return self.layers[-1] if self.layers else self.screen

    @property
    def body(self) -> tuple[int, int]:
        return self.size[0], self.size[1] - _AROUND_THE_BODY

    @property
    def is_too_small(self) -> bool:
        return self.size[0] < _SMALLEST[0] or self.size[1] < _SMALLEST[1]

    def sit_at(self, open_event: OpenEvent) -> None:
        """Open a tournament where its work is: the field, the first open board, or the standings."""
        self.open_event = open_event
        open_event.on_reload = self._changed_elsewhere
        self.setup, self.rounds, self.results = Setup(self), Rounds(self), Results(self)
        self.standings = StandingsScreen(self)
        self.screens = [self.setup, self.rounds, self.results, self.standings]
        tournament = open_event.tournament
        in_play = not open_event.read_only and any(
            round.open_games for round in tournament.rounds[: tournament.current]
        )
        self.go(self.results if in_play else self.standings if tournament.rounds else self.setup)
        offer_unsaved(self)

    def go(self, screen: Screen) -> None:
        self.layers.clear()
        self.screen = screen
        screen.entered()

    def open(self, pane: Pane) -> None:
        self.layers.append(pane)
        if pane.answers:
            self.bursts.stop(answers=pane.answers)

    def say(self, text: str, tone: Tone = "") -> None:
        self.message = _as_a_sentence(text) if tone == "bad" else text, tone

    def prefer(self, name: str, value: str) -> None:
        self.preferences[name] = value
        with suppress(OSError):
            home.prefer(name, value)

    def receive(self, *inputs: Input) -> None:
        self._waiting.extend(inputs)
        if self._draining:
            return
        self._draining = True
        while self._waiting and not self.job and not self.finished:
            self.guarded(partial(self._hand_out, self._waiting.popleft()))
        self._draining = False

    def guarded(self, act: Callable[[], object]) -> None:
        try:
            act()
        except (Refused, OSError) as error:
            self._refuse(str(error))
        self._catch_up()

    def _refuse(self, reason: str) -> None:
        self.message = "", ""
        self.bursts.stop(_as_a_sentence(reason))

    def _catch_up(self) -> None:
        for pane in self.screen, *self.layers:
            pane.catch_up()

    def bindings(self) -> list[tuple[Pane, Binding]]:
        """Those in force now, the first to be asked first."""
        top = self.top
        own = [(top, binding) for binding in top.bindings()]
        shared = self.anywhere.bindings()
        if top.modal:
            usable = _EVEN_IN_DIALOGS if top.takes_text else ("?", *_EVEN_IN_DIALOGS)
            narrowed = (b._replace(keys=tuple(key for key in b.keys if key in usable)) for b in shared)
            shared = [binding for binding in narrowed if binding.keys]
        return own + [(self.anywhere, binding) for binding in shared]

    def _hand_out(self, given: Input) -> None:
        if not self.bursts.lets_through(given.key, given.time):
            return
        quits = given.key in ("ctrl+c", "ctrl+q") or (given.key == "q" and not self.layers)
        if self.is_too_small and not quits:
            raise Refused("a key was typed while the terminal was too small, and did nothing.")
        if not self.top.takes_text or given.key in ("enter", "escape"):
            self.message = "", ""
            self.bursts.clear_notice(given.time)
        if given.key == "escape" and self.open_event and not self.layers:
            self.open_event.let_go()
        if given.paste:
            self.top.pasted(given.paste)
            return
        name = "space" if given.key == " " else given.key
        bound = [(pane, binding) for pane, binding in self.bindings() if name in binding.keys]
        if bound:
            self.trigger(*next((pair for pair in bound if not pair[1].objection(pair[0])), bound[0]))
        elif len(given.key) == 1:
            self.top.typed(given.key)

    def trigger(self, pane: Pane, binding: Binding) -> None:
        if objection := binding.objection(pane):
            raise Refused(objection)
        binding.act(pane)

    def make(self, edit: Edit, then: Callable[[], object] = lambda: None, agreed: str = "") -> None:
        """Change the tournament and save it, asking first if the edit has a question."""
        before = self.tournament
        try:
            change = self.required_event.apply(edit, agreed)
        except Question as question:
            self.open(Ask(self, str(question), partial(self.make, edit, then, str(question))))
            return
        self.say(change.summary)
        then()
        if after_saving.commit_is_due(before, self.tournament) and self.required_event.is_saved and not self.job:
            path = self.required_event.path
            self.run("Committing", lambda _: after_saving.commit_quietly(path), self.complain)

    def complain(self, problem: str) -> None:
        if problem:
            self.say(problem, "bad")

    def run(self, label: str, work: Callable[[Progress], Outcome], then: Callable[[Outcome], object]) -> None:
        """Long work, with the screen alive and the keys waiting."""

        def progress(done: int, total: int) -> None:
            self.job = Job(label, done, total)

        def finish(act: Callable[[], object]) -> None:
            self.job = None
            self.guarded(act)
            self.receive()

        def away() -> Callable[[], object]:
            try:
                return partial(finish, partial(then, work(progress)))
            except (Refused, OSError) as error:
                return partial(finish, partial(self._refuse, str(error)))

        self.job = Job(label)
        self.background(away)

    def poll(self) -> bool:
        """Take in changes made elsewhere. True if there is something new to show."""
        if not self.open_event or self.job:
            return False
        before, trouble = self.open_event.tournament, self.open_event.trouble
        self.open_event.refresh()
        if changed := self.open_event.tournament is not before:
            self._catch_up()
        return changed or trouble != self.open_event.trouble

    def _changed_elsewhere(self, before: Tournament, after: Tournament) -> None:
        self.say(f"Changed elsewhere: {changes_in_words(before, after)}.", "notice")
        for screen in self.screens:
            screen.changed_elsewhere(before, after)


def _as_a_sentence(text: str) -> str:
    starts_with_word = text.partition(" ")[0].replace("-", "").isalpha()  # and not with a file's name
    return capitalised(text) if starts_with_word else text
