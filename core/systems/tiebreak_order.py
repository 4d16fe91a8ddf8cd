"""An event's order of tie-breaks, as far as its system allows them."""

from collections.abc import Iterable, Sequence

from touchmove.core.language.messages import tr
from touchmove.core.model.errors import Refused
from touchmove.core.model.event import Event
from touchmove.core.systems.registry import system_for
from touchmove.core.tiebreaks.code import Code
from touchmove.core.tiebreaks.order import PRESETS, read_code
from touchmove.core.tiebreaks.registry import TIEBREAKS


def objection_to(event: Event, code: Code) -> str:
    return system_for(event.format).objection_to(event, code)


def usable_code(event: Event, text: str) -> str:
    code = read_code(text)
    if objection := objection_to(event, code):
        raise Refused(objection)
    return str(code)


def with_one_more(order: Sequence[str], code: str) -> list[str]:
    """Only direct encounter can separate players a second time."""
    if code in order and TIEBREAKS[read_code(code).system].work_out:
        raise Refused(tr("{tiebreak} is in the order already", tiebreak=code))
    return [*order, code]


def read_order(event: Event, words: Iterable[str]) -> tuple[str, ...]:
    """Codes and names of presets. The score always comes first, so PTS is passed over."""
    spelled = [code for word in words for code in PRESETS.get(word.strip().lower(), "").split() or [word]]
    return tuple(usable_code(event, code) for code in spelled if code.strip().upper() not in ("", "PTS"))


def default_order(format: str) -> tuple[str, ...]:
    return tuple(PRESETS.get(system_for(format).tiebreak_preset, "").split())


def order_of(event: Event) -> tuple[str, ...]:
    return default_order(event.format) if event.tiebreaks is None else event.tiebreaks
