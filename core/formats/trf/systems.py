"""The type of event: its code (192) and its words (092)."""

import re

from touchmove.core.formats.trf.lines import Records
from touchmove.core.language.messages import tr
from touchmove.core.model.errors import Refused
from touchmove.core.model.event import Event
from touchmove.core.model.typed import tidy
from touchmove.core.systems.registry import FORMATS, USUAL_FORMAT, system_for
from touchmove.core.systems.system import System


def refuse_teams(records: Records) -> None:
    kind = f"{records.text('092')} {records.text('192')}".upper()
    if records["013"] or records["310"] or re.search("TEAM|SCHILLER|SCHEVENINGEN", kind):
        raise Refused(tr("this is a team event, and touchmove runs individual events only"))


def stated_system(records: Records, notes: list[str]) -> type[System] | None:
    code = _stated_code(records)
    system = (_named_by(code) or USUAL_FORMAT) if code else _named_by(records.text("092").upper())
    if system and (note := system.note_on_code(code)):
        notes.append(note)
    return system


def code_to_keep(records: Records, system: type[System]) -> str:
    """Empty if it is the code that touchmove writes anyway."""
    code = _stated_code(records)
    return "" if code == system.trf_code else code


def kind_of(event: Event) -> tuple[str, str]:
    """The words and the code. An imported code holds for as long as the event has its format."""
    system = system_for(event.format)
    code = system.trf_code
    if event.system_code and (_named_by(event.system_code) or USUAL_FORMAT) is system:
        code = event.system_code
    return system.trf_words, f"{code}_BAKU" if event.baku else code


def _named_by(kind: str) -> type[System] | None:
    """The later a system stands in the registry, the more particular its pattern."""
    return next((system for system in reversed(FORMATS.values()) if re.search(system.trf_pattern, kind)), None)


def _stated_code(records: Records) -> str:
    """Without the acceleration. A report that has no code may name another Swiss system in words."""
    if code := tidy(records.text("192")).upper():
        return code.removesuffix("_BAKU")
    named = re.search("DUBOV|BURSTEIN", records.text("092").upper())
    return f"FIDE_{named[0]}" if named else ""
