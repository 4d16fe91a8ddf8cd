"""An event's order of tie-breaks, as far as its system allows them."""

from collections.abc import Iterable, Sequence

from touchmove.core.language.messages import tr
from touchmove.core.model.errors import Refused
from touchmove.core.model.event import Event
from touchmove.core.systems.registry import system_for
from touchmove.core.tiebreaks.code import Code
from touchmove.core.tiebreaks.order import PRESETS, read_code
from touchmove.core.tiebreaks.registry import TIEBREAKS, is_for_teams


def objection_to(event: Event, code: Code) -> str:
    if is_for_teams(code) and not event.boards:
        return tr("{tiebreak} is a tie-break for teams", tiebreak=code)
    return system_for(event).objection_to(event, code)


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


def default_order(event: Event) -> tuple[str, ...]:
    return tuple(PRESETS.get(system_for(event).tiebreak_preset, "").split())


def order_of(event: Event) -> tuple[str, ...]:
    return default_order(event) if event.tiebreaks is None else event.tiebreaks


def presets_for(event: Event) -> dict[str, str]:
    """Those for teams, or those for players."""
    return {
        name: codes
        for name, codes in PRESETS.items()
        if any(is_for_teams(read_code(code)) for code in codes.split()) == bool(event.boards)
    }
