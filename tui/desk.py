"""What every screen, dialog and widget may ask of the app: the open tournament, the message line, and errands."""

import time
from collections.abc import Awaitable, Callable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import partial
from typing import Any, NamedTuple, TypeVar

from textual import events
from textual.actions import ActionParseResult
from textual.dom import DOMNode
from textual.screen import Screen
from textual.worker import Worker, WorkerCancelled, get_current_worker

from touchmove.core.language.messages import capitalised, tr
from touchmove.core.model.errors import Refused, own_fault
from touchmove.core.model.progress import Progress
from touchmove.core.model.records import Tournament
from touchmove.core.reports.table import Tone
from touchmove.core.storage.festival import Festival
from touchmove.core.storage.open_event import OpenEvent
from touchmove.tui.bindings import name_of, objection_to
from touchmove.tui.bursts import Bursts
from touchmove.tui.ordered_input import OrderedInput

Outcome = TypeVar("Outcome")

_NOBODY = Tournament()
_SMALLEST = 40, 12
_TICK = 0.1  # seconds; shorter work shows no progress


class Cancelled(Exception):
    """The arbiter has left a dialog or stopped long work. The errand ends there."""


class Tab(NamedTuple):
    key: str
    title: str
    is_current: bool


@dataclass
class Job:
    label: str
    can_be_cancelled: bool
    done: int = 0
    total: int = 0
    worker: Worker[Any] | None = None
    started: float = field(default_factory=time.monotonic)

    @property
    def is_shown(self) -> bool:
        return time.monotonic() - self.started >= _TICK


class Desk(OrderedInput):
    def __init__(self, open_event: OpenEvent | None, **options: Any) -> None:
        super().__init__(**options)
        self.open_event = open_event
        self.festival: Festival | None = None
        self.message: tuple[str, Tone] = "", ""
        self.bursts = Bursts()
        self.jobs: list[Job] = []
        self.keymap: dict[str, str] = {}
        self.tabs: list[Tab] = []
        self.caption = ""  # of the screen in view
        self.has_acted = False  # since the last key
        self.fault = ""

    @property
    def tournament(self) -> Tournament:
        return self.open_event.tournament if self.open_event else _NOBODY

    @property
    def required_event(self) -> OpenEvent:
        if self.open_event is None:
            raise Refused(tr("open a tournament first"))
        return self.open_event

    @property
    def sections(self) -> list[OpenEvent]:
        """Every tournament that is open."""
        return self.festival.sections if self.festival else [self.open_event] if self.open_event else []

    def turn_to_section(self, section: OpenEvent) -> None:
        """Whoever calls this has the screen start afresh, so what changed meanwhile needs no warning."""
        if section is not self.open_event:
            section.refresh()
            self.open_event = section

    @property
    def is_too_small(self) -> bool:
        return self.size.width < _SMALLEST[0] or self.size.height < _SMALLEST[1]

    def say(self, text: str, tone: Tone = "") -> None:
        self.message = _as_a_sentence(text) if tone == "bad" else text, tone

    def say_too(self, text: str) -> None:
        self.say(f"{self.message[0]}\n{text}", self.message[1])

    def complain(self, problem: str) -> None:
        if problem:
            self.say(problem, "bad")

    def refuse(self, reason: str) -> None:
        """The keys typed behind the refused one do nothing."""
        self.message = "", ""
        self.bursts.stop(_as_a_sentence(reason))

    @contextmanager
    def attempt(self) -> Iterator[None]:
        """A refusal is shown. A fault ends the console in one line, as a traceback would show players' details."""
        try:
            yield
        except Cancelled:
            pass
        except (Refused, OSError) as error:
            self.refuse(str(error))
        except Exception as error:
            if "debug" in self.features:
                raise
            self.fault = own_fault(error)
            self.exit(return_code=2)

    def start(self, errand: Callable[[], Awaitable[object]]) -> None:
        async def attempted() -> None:
            with self.attempt():
                await errand()

        super().start(attempted)

    async def run_action(
        self,
        action: "str | ActionParseResult",
        default_namespace: DOMNode | None = None,
        namespaces: Mapping[str, DOMNode] | None = None,
    ) -> bool:
        """Every action is an errand, so that it can wait for a dialog's answer."""
        node = default_namespace or self
        name = name_of(action) if isinstance(action, str) else action[1]
        if not node.check_action(name, ()):
            return False
        self.has_acted = True
        if objection := objection_to(node, name):
            self.refuse(objection)
        else:
            self.start(partial(super().run_action, action, node, namespaces))
        return True

    async def ask(self, dialog: Screen[Outcome]) -> Outcome:
        answer = await self.answer_of(dialog)
        if answer is None:
            raise Cancelled
        return answer

    async def work(self, label: str, work: Callable[[Progress], Outcome], can_be_cancelled: bool = True) -> Outcome:
        """In a thread, with the screen alive and the keys waiting."""
        job = Job(label, can_be_cancelled)

        def progress(done: int, total: int) -> None:
            if get_current_worker().is_cancelled:
                raise Cancelled
            job.done, job.total = done, total

        def away() -> Outcome | Exception:
            try:
                return work(progress)
            except Exception as error:
                return error

        job.worker = self.run_worker(away, group="jobs", thread=True)
        self.jobs.append(job)
        ticker = self.set_interval(_TICK, self.before_painting)
        try:
            with self.keys_waiting():
                outcome: Outcome | Exception = await job.worker.wait()
        except WorkerCancelled:
            raise Cancelled from None
        finally:
            ticker.stop()
            self.jobs.remove(job)
        if isinstance(outcome, Exception):
            raise outcome
        return outcome

    def receive(self, event: events.Event) -> None:
        """Two keys do not wait for long work: ctrl+c, and Esc once the work has been on the screen."""
        key = event.key if isinstance(event, events.Key) else ""
        job = self.jobs[0] if self.jobs else None
        if job and key == "ctrl+c":
            self.exit()
        elif job and job.worker and key == "escape" and job.can_be_cancelled and job.is_shown:
            job.worker.cancel()
            self.refuse(tr("Stopped. Nothing was changed."))
        else:
            super().receive(event)


def _as_a_sentence(text: str) -> str:
    starts_with_word = text.partition(" ")[0].replace("-", "").isalpha()  # and not with a file's name
    return capitalised(text) if starts_with_word else text
