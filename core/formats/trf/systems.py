"""The type of event: its code (192) and its words (092)."""

import re
from typing import TypeAlias

from touchmove.core.formats.trf.lines import Records
from touchmove.core.language.messages import tr
from touchmove.core.model.errors import Refused
from touchmove.core.model.event import Event
from touchmove.core.model.typed import tidy
from touchmove.core.systems.registry import FORMATS, USUAL_FORMAT, system_for
from touchmove.core.systems.system import System

Systems: TypeAlias = dict[str, type[System]]

_FOLLOWS_THE_SETTINGS = re.compile("FIDE_TEAM(_TYPE[AB])?(_[MG]P)*")


def is_of_teams(records: Records, notes: list[str]) -> bool:
    """An individual event may list teams too, for a ranking of their own."""
    kind, teams = f"{records.text('092')} {records.text('192')}".upper(), records["310"] + records["013"]
    if re.search("SCHILLER|SCHEVENINGEN", kind):
        raise Refused(tr("this is a Schiller or Scheveningen event, which touchmove does not run"))
    if "TEAM" in kind and not teams:
        raise Refused(tr("this is a team event, but it has no team record (a line that starts with 310 or 013)"))
    if teams and "TEAM" not in kind and re.search("INDIVIDUAL|DUTCH|DUBOV|BURSTEIN", kind):
        notes.append(tr("The report is of an individual event, so its teams are left out."))
        return False
    return bool(teams)


def stated_system(records: Records, known: Systems, notes: list[str]) -> type[System] | None:
    code = _stated_code(records)
    system = (
        (_named_by(code, known) or known[USUAL_FORMAT.code]) if code else _named_by(records.text("092").upper(), known)
    )
    if system and (note := system.note_on_code(code)):
        notes.append(note)
    return system


def code_to_keep(records: Records, event: Event) -> str:
    """Empty if touchmove writes that code anyway, or one that means the same."""
    code = _stated_code(records)
    return "" if code == system_for(event).code_in_reports(event) or _FOLLOWS_THE_SETTINGS.fullmatch(code) else code


def kind_of(event: Event) -> tuple[str, str]:
    """The words and the code. An imported code holds for as long as the event has its format."""
    system = system_for(event)
    code = system.code_in_reports(event)
    if event.system_code and (_named_by(event.system_code, FORMATS) or USUAL_FORMAT).code == system.code:
        code = event.system_code
    return system.trf_words, f"{code}_BAKU" if event.baku else code


def _named_by(kind: str, known: Systems) -> type[System] | None:
    """The later a system stands in the registry, the more particular its pattern."""
    return next((system for system in reversed(known.values()) if re.search(system.trf_pattern, kind)), None)


def _stated_code(records: Records) -> str:
    """Without the acceleration. A report that has no code may name another Swiss system in words."""
    if code := tidy(records.text("192")).upper():
        return code.removesuffix("_BAKU")
    named = re.search("DUBOV|BURSTEIN", records.text("092").upper())
    return f"FIDE_{named[0]}" if named else ""
