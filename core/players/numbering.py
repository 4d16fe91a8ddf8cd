"""The initial order and the pairing numbers (C.04.2 2)."""

from bisect import bisect
from collections.abc import Mapping, Sequence

from touchmove.core.language.lists import listed
from touchmove.core.language.messages import tr
from touchmove.core.language.text import folded
from touchmove.core.model.errors import Refused
from touchmove.core.model.event import Event, RatingOrder
from touchmove.core.model.memo import by_identity
from touchmove.core.model.points import half_up
from touchmove.core.model.records import NOBODY, TITLES, Player, PlayerKey, Tournament
from touchmove.core.players.finding import Fit, answers_to, comma_fit, fit_of, is_whole_name
from touchmove.core.players.rosters import rosters

_TITLE_RANK = {title: rank for rank, title in enumerate(TITLES)}


def rating_of(player: Player, order: RatingOrder) -> int | None:
    """The rating that the event goes by."""
    match order:
        case RatingOrder.CLUB_THEN_FIDE:
            return player.rating or player.fide_rating
        case RatingOrder.FIDE_THEN_CLUB:
            return player.fide_rating or player.rating
        case RatingOrder.CLUB:
            return player.rating
        case RatingOrder.FIDE:
            return player.fide_rating
        case RatingOrder.HIGHER:
            return max(player.rating or 0, player.fide_rating or 0) or None


def ratings(tournament: Tournament) -> dict[PlayerKey, int | None]:
    return _ratings(_rated(tournament), tournament.event.rating_order)


def _rated(tournament: Tournament) -> Mapping[PlayerKey, Player]:
    if tournament.has_teams:
        return _with_mean_ratings(tournament.players, tournament.members, tournament.event)
    return tournament.players


@by_identity
def _with_mean_ratings(
    teams: Mapping[PlayerKey, Player], members: Mapping[PlayerKey, Player], event: Event
) -> dict[PlayerKey, Player]:
    """Of as many of a team's best ratings as there are boards, unless the team has been given a rating of its own."""
    rated = {}
    for key, team in teams.items():
        own = (
            rating_of(members[each], event.rating_order) or event.unrated_rating
            for each in rosters(members).get(key, ())
        )
        best = sorted(filter(None, own), reverse=True)[: event.boards]
        rating = team.rating or (half_up(sum(best), len(best)) if best else None)
        rated[key] = team._replace(rating=rating, fide_rating=rating)
    return rated


@by_identity
def _ratings(players: Mapping[PlayerKey, Player], order: RatingOrder) -> dict[PlayerKey, int | None]:
    return {key: rating_of(player, order) for key, player in players.items()}


def _strength(key: PlayerKey, player: Player, order: RatingOrder) -> tuple[int, int, str, PlayerKey]:
    """Rating, title, alphabet (2.2). The key only keeps namesakes in a steady order."""
    title = _TITLE_RANK.get(player.title, len(TITLES))
    return -(rating_of(player, order) or 0), title, folded(player.name), key


def initial_order(tournament: Tournament) -> list[PlayerKey]:
    order, players = tournament.event.rating_order, _rated(tournament)
    return sorted(players, key=lambda key: _strength(key, players[key], order))


def numbers(tournament: Tournament) -> dict[PlayerKey, int]:
    """Everybody's pairing number, in that order."""
    return _numbers(_rated(tournament), tournament.event.rating_order)


@by_identity
def _numbers(players: Mapping[PlayerKey, Player], order: RatingOrder) -> dict[PlayerKey, int]:
    """A player with no stored number takes the place that the initial order gives (2.4)."""
    stored = sorted((player.number, key) for key, player in players.items() if player.number)
    if len(stored) == len(players):
        return {key: number for number, key in stored}
    strengths = sorted(_strength(key, players[key], order) for _, key in stored)
    newcomers = sorted(_strength(key, player, order) for key, player in players.items() if not player.number)
    places = [(place, 1, key) for place, (_, key) in enumerate(stored)]
    places += [(bisect(strengths, strength), 0, strength[-1]) for strength in newcomers]
    places.sort(key=lambda place: place[:2])
    return {key: number for number, (_, _, key) in enumerate(places, 1)}


def numbered(tournament: Tournament, order: Sequence[PlayerKey] | None = None) -> Tournament:
    """Store the pairing numbers: those in force, or those of a new order."""
    given = numbers(tournament) if order is None else {key: number for number, key in enumerate(order, 1)}
    players = tournament.players
    changed = {key: players[key]._replace(number=n) for key, n in given.items() if players[key].number != n}
    return tournament.with_players(changed) if changed else tournament


def unnumbered(tournament: Tournament) -> Tournament:
    return tournament.with_players({key: p._replace(number=None) for key, p in tournament.players.items()})


def has_stored_numbers(tournament: Tournament) -> bool:
    return any(player.number for player in tournament.players.values())


def is_rated_but_ordered_otherwise(tournament: Tournament) -> bool:
    """Allowed, but more often an oversight than a choice."""
    rating = ratings(tournament)
    differs = (player.fide_rating not in (None, rating[key]) for key, player in tournament.players.items())
    return tournament.event.fide_rated and any(differs)


def called(names: Mapping[PlayerKey, str], wanted: str) -> list[PlayerKey]:
    """A whole name goes before the starts of words, and those before their middles. Then only a comma decides."""
    whole = [key for key, name in names.items() if is_whole_name(name, wanted)]
    answering = whole or [key for key, name in names.items() if answers_to(name, wanted)]
    starting = [key for key in answering if fit_of(names[key], wanted) < Fit.INSIDE]
    best = min((comma_fit(names[key], wanted) for key in starting), default=None)
    return [key for key in starting if comma_fit(names[key], wanted) == best] or answering


def find_player(tournament: Tournament, wanted: str) -> PlayerKey:
    """One player, by pairing number, key or part of the name."""
    wanted = wanted.strip()
    if wanted in tournament.players and not wanted.isdecimal():
        return wanted
    order = numbers(tournament)
    found = [key for key, number in order.items() if str(number) == wanted]
    found = found or called({key: tournament.name(key) for key in order}, wanted)
    if not found and tournament.has_teams:
        raise Refused(tr("no team is called or numbered '{name}'", name=wanted))
    if not found:
        raise Refused(tr("no player is called or numbered '{name}'", name=wanted))
    if len(found) > 1:
        choices = listed(f"{order[key]} {tournament.name(key)}" for key in found)
        if tournament.has_teams:
            raise Refused(tr("'{name}' fits several teams; give the number: {teams}", name=wanted, teams=choices))
        raise Refused(tr("'{name}' fits several players; give the number: {players}", name=wanted, players=choices))
    return found[0]


def find_anybody(tournament: Tournament, wanted: str) -> PlayerKey:
    """As `find_player`, or a team's member. A number is always a team's."""
    if not tournament.has_teams or wanted.strip().isdecimal():
        return find_player(tournament, wanted)
    everybody = tournament.everybody
    names = {key: own.name for key, own in everybody.items()}
    found = [wanted.strip()] if wanted.strip() in everybody else called(names, wanted.strip())
    if not found:
        raise Refused(tr("no team or player is called '{name}'", name=wanted))
    if len(found) > 1:
        choices = listed(f"{key} ({names[key]})" for key in found)
        raise Refused(tr("'{name}' fits several; give the key: {keys}", name=wanted, keys=choices))
    return found[0]


def find_member(tournament: Tournament, team: PlayerKey, wanted: str) -> PlayerKey:
    """By the place in the team's roster, or part of the name. 0 is nobody."""
    names = {key: tournament.name(key) for key in rosters(tournament.members).get(team, ())}
    places = {str(place): [key] for place, key in enumerate([NOBODY, *names])}
    found = places.get(wanted.strip()) or called(names, wanted.strip())
    if len(found) != 1:
        choices = listed((f"{place} {name}" for place, name in enumerate(names.values(), 1)), most=20)
        raise Refused(
            tr(
                "'{name}' is not one player of {team}: {players}",
                name=wanted,
                team=tournament.name(team),
                players=choices,
            )
        )
    return found[0]
