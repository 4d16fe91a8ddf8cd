"""Every format. A new one is a class in this folder and a name here."""

from touchmove.core.language.lists import with_suggestion
from touchmove.core.language.messages import tr
from touchmove.core.model.errors import Refused
from touchmove.core.model.records import Tournament
from touchmove.core.systems.knockout import Knockout
from touchmove.core.systems.round_robin import DoubleRoundRobin, RoundRobin
from touchmove.core.systems.swiss import Swiss
from touchmove.core.systems.system import System

FORMATS: dict[str, type[System]] = {system.code: system for system in (Swiss, RoundRobin, DoubleRoundRobin, Knockout)}
USUAL_FORMAT = Swiss


def system_for(format: str) -> type[System]:
    if format not in FORMATS:
        raise Refused(with_suggestion(tr("there is no format '{format}'", format=format[:30]), format[:30], FORMATS))
    return FORMATS[format]


def system_of(tournament: Tournament) -> System:
    return system_for(tournament.event.format)(tournament)


def has_setting(tournament: Tournament, name: str) -> bool:
    """Of the event or of a player. One that no system claims belongs to them all."""
    return name in system_of(tournament).settings or not any(name in each.settings for each in FORMATS.values())
