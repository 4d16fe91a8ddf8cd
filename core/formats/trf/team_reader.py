"""The steps that reading a team event adds to reading any report."""

from touchmove.core.formats.trf.lines import Records
from touchmove.core.formats.trf.players import Row
from touchmove.core.formats.trf.team_boards import TeamRounds, boards_needed
from touchmove.core.formats.trf.team_records import (
    read_teams,
    stated_colours,
    team_adjustments,
    with_team_rules,
    with_team_scoring,
)
from touchmove.core.formats.trf.team_rounds import Meetings
from touchmove.core.formats.trf.team_totals import with_totals_met
from touchmove.core.language.messages import tr
from touchmove.core.model.event import Event
from touchmove.core.model.records import Scoring, Tournament
from touchmove.core.players.numbering import ratings
from touchmove.core.scoring.team_matches import board_colours, with_matches_summed_up


def read_matches(
    records: Records, people: dict[int, Row], scoring: Scoring, is_foreign: bool, notes: list[str]
) -> TeamRounds:
    teams, members = read_teams(records, people, notes)
    meetings = Meetings(records, teams, members, people)
    if not (colours := stated_colours(records)):
        colours = board_colours(Event(boards=boards_needed(meetings)))
        notes.append(
            tr("No record 352 gives the boards and their colours, which are taken to be {colours}.", colours=colours)
        )
    return TeamRounds(meetings, colours, scoring._replace(bye=None), is_foreign, notes)


def with_teams(tournament: Tournament, records: Records, rounds: TeamRounds, notes: list[str]) -> Tournament:
    event = with_team_rules(tournament.event, records, rounds.colours)
    tournament = tournament._replace(event=event, members=rounds.meetings.members)
    tournament = with_matches_summed_up(with_team_scoring(_without_mean_ratings(tournament), records))
    tournament = tournament._replace(adjustments=tuple(team_adjustments(tournament, records, rounds.rows)))
    return with_totals_met(tournament, records, rounds.rows, notes)


def _without_mean_ratings(tournament: Tournament) -> Tournament:
    """A team keeps its stated strength only where that does not follow from its players."""
    bare = tournament.with_players({key: team._replace(rating=None) for key, team in tournament.players.items()})
    mean = ratings(bare)
    return bare.with_players({key: team for key, team in tournament.players.items() if team.rating != mean[key]})
