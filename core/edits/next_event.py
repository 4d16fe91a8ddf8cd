"""The next event, from an earlier one: its settings and its players, without what happened there."""

from touchmove.core.edits.event import new_tournament
from touchmove.core.model.event import Event
from touchmove.core.model.records import Player, Tournament
from touchmove.core.model.season import Year
from touchmove.core.pairing.swiss import draw_colour
from touchmove.core.players.keys import new_key
from touchmove.core.standings.club_ratings import club_ratings
from touchmove.core.systems.registry import system_of
from touchmove.core.systems.tiebreak_order import order_of

_OF_THAT_DAY = (
    *("automatic_rounds", "start", "end", "round_dates", "site", "section", "first_board"),
    *("system_code", "left_fide_mode", "tiebreak_edition"),
)
_OF_THAT_EVENT = (
    "number",
    "checked_in",
    "byes",
    "withdrawn_from",
    "expelled",
    "playoff_place",
    "lot",
    "paid",
    "joined_in",
)


def afresh(player: Player) -> Player:
    return player._replace(**{name: Player._field_defaults[name] for name in _OF_THAT_EVENT})


def next_event(last: Tournament, name: str) -> Tournament:
    if system_of(last).is_typed:
        return new_tournament(name).with_players({key: afresh(own) for key, own in last.players.items()})
    event = last.event._replace(**{field: Event._field_defaults[field] for field in _OF_THAT_DAY})
    still_apart = (rule for rule in last.forbidden if rule.first_round == 1 or rule.last_round > last.current)
    blank = Tournament(
        event._replace(
            name=name, round_count=_announced_rounds(last), first_colour=draw_colour(), tiebreaks=order_of(event)
        ),
        last.scoring,
        forbidden=tuple(rule._replace(first_round=1) for rule in still_apart),
        categories=last.categories,
        prizes=last.prizes,
        club_prizes=last.club_prizes,
        game_scoring=last.game_scoring,
    )
    return blank.with_players({key: afresh(own) for key, own in last.everybody.items()})


def _announced_rounds(last: Tournament) -> int | None:
    """Before any early end or added round. Where the number can be left open, it is."""
    if last.event.automatic_rounds or (
        last.rounds and system_of(last.with_event(last.event._replace(round_count=None))).may_stop_any_time
    ):
        return None
    return next(filter(None, (round.paired_for_rounds for round in last.rounds)), last.event.round_count)


def with_season_ratings(tournament: Tournament, year: Year, index: int) -> Tournament:
    """For the players of the season's event at that place."""
    rated = {member.keys[index]: own.rating for member, own in club_ratings(year).items() if index in member.keys}
    return tournament.with_players(
        {key: tournament.player(key)._replace(rating=rating) for key, rating in rated.items()}
    )


def next_of_season(year: Year, name: str) -> Tournament:
    """With the settings of its last individual event, and every member."""
    index, last = next(
        ((n, each) for n, each in reversed(list(enumerate(year.events))) if not each.has_teams),
        (-1, new_tournament(name)),
    )
    players = dict(last.players)
    for member, own in club_ratings(year).items():
        key = member.keys.get(index) or new_key(member.player.name, players)
        players[key] = member.player._replace(rating=own.rating, fee=players[key].fee if key in players else 0)
    return next_event(last._replace(players=players), name)
