"""Each team's members in their order, its rating, and its line-ups."""

from collections.abc import Mapping, Sequence
from itertools import pairwise

from touchmove.core.language.lists import listed
from touchmove.core.language.messages import tr
from touchmove.core.model.memo import by_identity
from touchmove.core.model.records import MOST_PLAYERS, NOBODY, Player, PlayerKey, Tournament

LineUp = tuple[PlayerKey, ...]
"""Who sits on each board."""


def roster(tournament: Tournament, team: PlayerKey) -> Sequence[PlayerKey]:
    return rosters(tournament.members).get(team, ())


@by_identity
def rosters(members: Mapping[PlayerKey, Player]) -> dict[PlayerKey, list[PlayerKey]]:
    """A member with no place comes last."""
    by_team: dict[PlayerKey, list[PlayerKey]] = {}
    for key in sorted(members, key=lambda key: (members[key].place or MOST_PLAYERS, key)):
        by_team.setdefault(members[key].team, []).append(key)
    return by_team


def place_in_roster(tournament: Tournament, member: PlayerKey) -> int:
    return roster(tournament, tournament.members[member].team).index(member) + 1


def available(tournament: Tournament, team: PlayerKey, round: int) -> list[PlayerKey]:
    return [key for key in roster(tournament, team) if not tournament.members[key].gone_by(round)]


def short_teams_note(tournament: Tournament) -> str:
    """Often a team's name that a list spells in two ways."""
    boards = tournament.event.boards or 0
    short = [team.name for key, team in tournament.players.items() if 0 < len(roster(tournament, key)) < boards]
    return tr("With fewer players than boards: {teams}.", teams=listed(short, most=4)) if short else ""


def filled(seated: Sequence[PlayerKey], boards: int) -> LineUp:
    return (*seated, *[NOBODY] * boards)[:boards]


def usual_line_up(tournament: Tournament, team: PlayerKey, round: int, boards: int) -> LineUp:
    return filled(available(tournament, team, round), boards)


def rested(tournament: Tournament, line_up: LineUp, member: PlayerKey, round: int) -> LineUp:
    """Those below move up, and the next in the roster takes the last board. Whoever rests already stays out."""
    places = {
        key: place_in_roster(tournament, key) for key in available(tournament, tournament.members[member].team, round)
    }
    last = max(place_in_roster(tournament, key) for key in line_up if key)
    staying = [key for key in line_up if key != member]
    return filled([*staying, *(key for key, place in places.items() if place > last)], len(line_up))


def order_faults(tournament: Tournament, line_up: LineUp) -> list[str]:
    """Another order than the roster's is allowed, as each event has its own rule, but it is pointed out."""
    return [
        tr(
            "Wrong board order in {team}: {player} sits above {other}.",
            team=tournament.name(tournament.members[above].team),
            player=tournament.name(above),
            other=tournament.name(below),
        )
        for above, below in pairwise(key for key in line_up if key)
        if place_in_roster(tournament, above) > place_in_roster(tournament, below)
    ]
