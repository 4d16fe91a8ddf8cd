"""The type of event: its code (192) and its words (092)."""

import re

from touchmove.core.formats.trf.lines import Records
from touchmove.core.model.errors import Refused
from touchmove.core.model.records import Event, Format
from touchmove.core.model.typed import tidy
from touchmove.core.pairing.swiss import is_this_system

_KINDS = {
    Format.SWISS: ("Individual: Swiss-System", "FIDE_DUTCH"),
    Format.ROUND_ROBIN: ("Individual: Round-Robin", "FIDE_ROUNDROBIN"),
    Format.DOUBLE_ROUND_ROBIN: ("Individual: Double Round-Robin", "FIDE_DOUBLEROUNDROBIN"),
    Format.KNOCKOUT: ("Individual: Knockout", "CUSTOM_KNOCKOUT"),
}
_OTHER_KIND = "Individual", "CUSTOM"


def refuse_teams(records: Records) -> None:
    kind = f"{records.text('092')} {records.text('192')}".upper()
    if records["013"] or records["310"] or re.search("TEAM|SCHILLER|SCHEVENINGEN", kind):
        raise Refused("this is a team event, and touchmove runs individual events only")


def stated_format(records: Records, notes: list[str]) -> Format | None:
    code, words = _stated_code(records), records.text("092").upper()
    if not code and not re.search("KNOCK|ROBIN|SWISS|DUTCH", words):
        return None
    format = _format_of(code or words)
    if format.is_swiss and not is_this_system(code):
        notes.append(f"The event was paired by {code}; further rounds use the Dutch system of 2026.")
    return format


def code_to_keep(records: Records, format: Format) -> str:
    """Empty if it is the code that touchmove writes anyway."""
    code = _stated_code(records)
    return "" if code == kind_of(Event(format=format))[1] else code


def kind_of(event: Event) -> tuple[str, str]:
    """The words and the code. An imported code holds for as long as the event has its format."""
    words, code = _KINDS.get(event.format, _OTHER_KIND)
    if event.system_code and _format_of(event.system_code) == event.format:
        code = event.system_code
    return words, f"{code}_BAKU" if event.baku else code


def _stated_code(records: Records) -> str:
    """Without the acceleration. A report that has no code may name another Swiss system in words."""
    if code := tidy(records.text("192")).upper():
        return code.removesuffix("_BAKU")
    named = re.search("DUBOV|BURSTEIN", records.text("092").upper())
    return f"FIDE_{named[0]}" if named else ""


def _format_of(kind: str) -> Format:
    if "KNOCK" in kind:
        return Format.KNOCKOUT
    if "ROBIN" in kind:
        return Format.DOUBLE_ROUND_ROBIN if re.search("DOUBLE|_G2$", kind) else Format.ROUND_ROBIN
    return Format.SWISS
