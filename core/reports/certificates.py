"""Certificates, a page each: for the winners, or for everybody who took part."""

from collections.abc import Iterable, Mapping

from touchmove.core.language.lists import place_name
from touchmove.core.language.messages import mark, tr
from touchmove.core.language.notation import day_text
from touchmove.core.language.text import folded
from touchmove.core.model.errors import Refused
from touchmove.core.model.points import spoken
from touchmove.core.model.records import PlayerKey, Tournament
from touchmove.core.players.rosters import roster
from touchmove.core.reports.club_ranking import CLUB_TITLES
from touchmove.core.reports.table import Report, Table
from touchmove.core.standings.categories import ranks_in
from touchmove.core.standings.clubs import clubs_as_players
from touchmove.core.standings.prizes import awards
from touchmove.core.standings.ranks import Standings, standings

_PODIUM = 3  # the places that are honoured where no prizes are set


def for_winners(tournament: Tournament, round: int | None) -> Report:
    table = standings(tournament, round)
    if not table.final:
        raise Refused(tr("the winners are known once the last round has all its results"))
    honours = _honours(tournament, table)
    pages = [_page(tournament, table, key, honours) for key in _in_order(tournament, honours)]
    if tournament.event.club_scorers or tournament.club_prizes:
        clubs, club_table = clubs_as_players(tournament, table)
        for name in _honours(clubs, club_table):
            place = tr(
                "{place} in {category}",
                place=place_name(club_table.ranks[name]),
                category=tr(CLUB_TITLES[tournament.event.clubs_by]),
            )
            pages.append(_certificate(tournament, name, [place]))
    return Report(tr("Certificates for the winners"), pages, tournament.event.name, details=tr("Certificate"))


def for_everybody(tournament: Tournament, round: int | None) -> Report:
    """By club and name, to be handed out. Before the end they have no result, and can be printed ahead."""
    table = standings(tournament, round)
    honours = _honours(tournament, table) if table.final else {}
    seated = {key for each in tournament.rounds for key in each.players}
    entrants = [
        key for key in table.ranks if key in seated or not (table.final or tournament.players[key].withdrawn_from)
    ]
    entrants.sort(key=lambda key: (folded(tournament.players[key].club), folded(tournament.name(key))))
    pages = [_page(tournament, table, key, honours) for key in _in_order(tournament, entrants)]
    return Report(tr("Certificates for everybody"), pages, tournament.event.name, details=tr("Certificate"))


def _in_order(tournament: Tournament, entrants: Iterable[PlayerKey]) -> list[PlayerKey]:
    """A team's go to its members."""
    return [key for entrant in entrants for key in roster(tournament, entrant) or [entrant]]


def _honours(tournament: Tournament, table: Standings) -> dict[PlayerKey, list[str]]:
    """A list that has prizes honours those who win them, and any other its first three. Places are the ranks."""
    given, honours = awards(tournament, table), dict[PlayerKey, list[str]]()
    for name in "", *(category.name for category in tournament.categories):
        ranks = ranks_in(tournament, table, name)
        winners = {key for award in given if award.category == name for key in (award.player, *award.level)}
        for key, rank in ranks.items():
            if key in winners or (not winners and rank <= _PODIUM):
                wording = mark("{place} in {category}") if name else mark("{place} place")
                honours.setdefault(key, []).append(tr(wording, place=place_name(rank), category=name))
    return honours


def _page(tournament: Tournament, table: Standings, key: PlayerKey, honours: Mapping[PlayerKey, list[str]]) -> Table:
    player = tournament.player(key)
    lines = [tournament.name(player.team) if player.team else player.club]
    if won := honours.get(player.team or key):
        lines.append(" · ".join(won))
    else:
        lines.append(tr("For taking part"))
    if table.final and not table.runs and (points := table.points.get(key)):
        lines.append(tr("Points: {points}", points=spoken(points)))
    surname, comma, given = player.name.partition(", ")
    return _certificate(tournament, f"{given} {surname}" if comma else surname, lines)


def _certificate(tournament: Tournament, name: str, lines: list[str]) -> Table:
    """The last note stands under the line for the signature."""
    event = tournament.event
    day = event.end or event.start
    when = ", ".join(filter(None, [event.venue or event.city, day_text(day)]))
    signed = event.arbiter.partition("(")[0].strip() or tr("The arbiter")
    return Table(title=name, notes=[*filter(None, [*lines, when]), signed], kind="diploma")
