"""Every format. A new one is a class in this folder and a name here."""

from touchmove.core.language.lists import with_suggestion
from touchmove.core.language.messages import tr
from touchmove.core.model.errors import Refused
from touchmove.core.model.event import Event
from touchmove.core.model.records import Tournament
from touchmove.core.systems.keizer import Keizer
from touchmove.core.systems.knockout import Knockout
from touchmove.core.systems.marathon import Marathon
from touchmove.core.systems.round_robin import DoubleRoundRobin, RoundRobin
from touchmove.core.systems.swiss import Swiss
from touchmove.core.systems.system import System
from touchmove.core.systems.teams import TeamDoubleRoundRobin, TeamKnockout, TeamRoundRobin, TeamSwiss
from touchmove.core.systems.two_game_swiss import TwoGameSwiss
from touchmove.core.systems.typed import RoundRobinTable, SwissTable

FORMATS: dict[str, type[System]] = {
    system.code: system
    for system in (Swiss, RoundRobin, DoubleRoundRobin, Knockout, Keizer, Marathon, SwissTable, RoundRobinTable)
}
TEAM_FORMATS: dict[str, type[System]] = {
    system.code: system for system in (TeamSwiss, TeamRoundRobin, TeamDoubleRoundRobin, TeamKnockout)
}
USUAL_FORMAT, TABLE_FORMAT, SQUARE_FORMAT = Swiss, SwissTable, RoundRobinTable
REPORTED_FORMATS = FORMATS | {TwoGameSwiss.trf_code: TwoGameSwiss}
"""All that a FIDE report of an individual event can name."""
_PARTICULAR_SETTINGS = {name for system in (*FORMATS.values(), *TEAM_FORMATS.values()) for name in system.settings}
SETTINGS_OF_TEAMS = _PARTICULAR_SETTINGS.difference(*(system.settings for system in FORMATS.values()))


def system_for(event: Event) -> type[System]:
    format, known = event.format, TEAM_FORMATS if event.boards else FORMATS
    if format in FORMATS and format not in known:
        raise Refused(tr("the format {format} is not for teams", format=tr(FORMATS[format].label)))
    if format not in known:
        raise Refused(with_suggestion(tr("there is no format '{format}'", format=format[:30]), format[:30], known))
    return TwoGameSwiss if known[format] is Swiss and event.games_a_round == 2 else known[format]


def system_of(tournament: Tournament) -> System:
    return system_for(tournament.event)(tournament)


def has_setting(tournament: Tournament, name: str) -> bool:
    """Of the event or of a player. One that no system claims belongs to them all."""
    return name in system_of(tournament).settings or name not in _PARTICULAR_SETTINGS


def format_of_a_table(games_a_round: int, has_values: bool) -> Event:
    """For a crosstable by rounds. Only the formats that touchmove pairs have two games in a round, or values."""
    system = Keizer if has_values else Swiss if games_a_round > 1 else SwissTable
    return Event(format=system.code, games_a_round=games_a_round)
