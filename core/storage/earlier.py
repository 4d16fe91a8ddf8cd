"""Starting from an earlier event, a FIDE report or a season, with today's ratings."""

from pathlib import Path

from touchmove.core.edits import refresh
from touchmove.core.edits.next_event import next_event, next_of_season, with_season_ratings
from touchmove.core.language.lists import listed
from touchmove.core.language.messages import tr
from touchmove.core.language.text import harmless
from touchmove.core.model.errors import Refused
from touchmove.core.model.records import Player, Tournament
from touchmove.core.reports.season import cautions
from touchmove.core.storage.opening import is_season, read_tournament
from touchmove.core.storage.season import OpenSeason, seasons_with


def carried_over(source: Path, name: str, encoding: str | None = None) -> tuple[Tournament, list[str]]:
    """Also returns what was taken from where."""
    notes = [tr("The settings and players are those of {file}.", file=harmless(str(source)))]
    if is_season(source):
        year = OpenSeason(source).year
        notes = [
            tr("The players and their ratings are the season's, and the settings those of its last event."),
            *cautions(year),
        ]
        return _with_fide_ratings(next_of_season(year, name), notes), notes
    tournament = next_event(read_tournament(source, encoding), name)
    match seasons_with(source):
        case [(season, index)]:
            tournament = with_season_ratings(tournament, season.year, index)
            notes += (
                tr("The club ratings are today's in {file}.", file=harmless(str(season.path))),
                *cautions(season.year),
            )
        case [_, *_] as several:
            files = listed(harmless(str(season.path)) for season, _ in several)
            notes.append(tr("The club ratings are as they were; start from one of {files} for today's.", files=files))
    return _with_fide_ratings(tournament, notes), notes


def _with_fide_ratings(tournament: Tournament, notes: list[str]) -> Tournament:
    from touchmove.core.storage.rating_index import RatingList, index_path  # SQLite is slow to import

    ids = [player.fide_id for player in tournament.people.values() if player.fide_id]
    if not ids or not index_path().exists():
        return tournament
    try:
        ratings = RatingList(tournament.event.rating_list)
        found, doubts = refresh.updates(tournament, ratings.by_id(ids))
    except Refused as error:
        notes.append(tr("The FIDE ratings are as they were: {problem}", problem=error))
        return tournament
    notes += tr("The FIDE ratings are from {rating_list}.", rating_list=ratings), *doubts
    return refresh.refresh(tournament, (update for update in found if not update.held_back)).tournament


def entrants_of(tournament: Tournament, has_teams: bool) -> list[Player]:
    """As a list would give them to another event."""
    if not has_teams:
        return [
            player._replace(team="", place=None, club=player.club or (player.team and tournament.name(player.team)))
            for player in tournament.people.values()
        ]
    if not tournament.has_teams:
        raise Refused(tr("the players of an individual event have no teams"))
    return [member._replace(team=tournament.name(member.team)) for member in tournament.members.values()]
