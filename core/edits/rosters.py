"""Teams and their rosters, and turning an event into one for teams."""

from collections.abc import Sequence

from touchmove.core.edits.change import Change
from touchmove.core.edits.entries import enter_players, has_a_double
from touchmove.core.edits.summary import bilingual
from touchmove.core.language.lists import listed
from touchmove.core.language.messages import tr
from touchmove.core.language.text import words
from touchmove.core.model.errors import Refused
from touchmove.core.model.event import Event
from touchmove.core.model.records import MATCH_POINTS, MOST_PLAYERS, Player, PlayerKey, Scoring, Tournament
from touchmove.core.model.results import Outcome
from touchmove.core.players.keys import new_key
from touchmove.core.players.numbering import has_stored_numbers, numbered, numbers
from touchmove.core.players.rosters import roster
from touchmove.core.scoring.team_matches import has_results
from touchmove.core.systems.registry import SETTINGS_OF_TEAMS


def _spelling(name: str) -> str:
    return " ".join(words(name)) or name


def team_called(tournament: Tournament, name: str) -> PlayerKey | None:
    """Whatever the case, the accents and the punctuation."""
    return next((key for key, team in tournament.players.items() if _spelling(team.name) == _spelling(name)), None)


def add_team(tournament: Tournament, name: str, missed: Outcome = Outcome.ZERO_BYE) -> Change:
    if known := team_called(tournament, name):
        raise Refused(tr("there is a team {team} already", team=tournament.name(known)))
    change = enter_players(tournament, [Player(name)], missed)
    return change._replace(summary=bilingual(lambda: tr("Added the team {team}", team=name)))


def enter_members(tournament: Tournament, players: Sequence[Player]) -> Change:
    """Each has the name of a team, which is entered if it is new, and comes last in its roster.

    Among themselves they go by their places, if they have any.
    """
    known = {_spelling(team.name) for team in tournament.players.values()}
    names = {_spelling(player.team): player.team for player in reversed(players)}
    change = enter_players(
        tournament, [Player(name) for spelling, name in reversed(names.items()) if spelling not in known]
    )
    entered = change.tournament
    teams = {_spelling(team.name): key for key, team in entered.players.items()}
    everybody, orders = dict(entered.everybody), {team: list(roster(entered, team)) for team in teams.values()}
    for player in sorted(players, key=lambda player: player.place or MOST_PLAYERS):
        team, key = teams[_spelling(player.team)], new_key(player.name, everybody)
        everybody[key] = player._replace(team=team)
        orders[team].append(key)
    entered = _in_order(entered.with_players(everybody), *(orders[teams[spelling]] for spelling in names))
    if has_stored_numbers(tournament):  # a new team takes the place that its members' ratings give it
        new_teams = entered.players.keys() - tournament.players.keys()
        entered = numbered(entered.with_players({key: entered.players[key]._replace(number=None) for key in new_teams}))
    return change._replace(tournament=entered)


def _in_order(tournament: Tournament, *orders: Sequence[PlayerKey]) -> Tournament:
    members = tournament.members
    return tournament.with_players(
        {key: members[key]._replace(place=place) for order in orders for place, key in enumerate(order, 1)}
    )


def add_member(tournament: Tournament, player: Player) -> Change:
    """The player has the name of a team."""
    change, known = enter_members(tournament, [player]), team_called(tournament, player.team)

    def summary() -> str:
        if not known:
            return tr("Added the team {team}, with {player}", team=player.team, player=player.name)
        place = len(roster(change.tournament, known))
        return tr(
            "Added {player} to {team}, in place {place}", player=player.name, team=tournament.name(known), place=place
        )

    question = ""
    if has_a_double(player, tournament.members.values()):
        question = tr("{player} is already entered. Add a second player of that name?", player=player.name)
    return change._replace(summary=bilingual(summary), question=question)


def _insist_on_no_game(tournament: Tournament, key: PlayerKey) -> None:
    for number, round in enumerate(tournament.rounds, 1):
        for match in round.games:
            is_seated = any(key in board.players for board in match.boards)
            if is_seated and (number < tournament.current or has_results(tournament, match)):
                raise Refused(
                    tr(
                        "{player} has a board in round {round}, and stays in the roster",
                        player=tournament.name(key),
                        round=number,
                    )
                )


def remove_member(tournament: Tournament, key: PlayerKey) -> Change:
    member = tournament.player(key)
    _insist_on_no_game(tournament, key)
    rest = tournament._replace(members={other: own for other, own in tournament.members.items() if other != key})
    summary = bilingual(lambda: tr("Removed {player}", player=member.name))
    return Change(_in_order(rest, roster(rest, member.team)), summary, logged=bool(tournament.rounds))


def move_in_roster(tournament: Tournament, key: PlayerKey, place: int) -> Change:
    member = tournament.player(key)
    order = [other for other in roster(tournament, member.team) if other != key]
    place = max(1, min(place, len(order) + 1))
    order.insert(place - 1, key)
    summary = bilingual(
        lambda: tr(
            "{player} has place {place} in {team}", player=member.name, place=place, team=tournament.name(member.team)
        )
    )
    return Change(_in_order(tournament, order), summary, logged=bool(tournament.rounds))


def put_first(tournament: Tournament, team: PlayerKey, members: Sequence[PlayerKey]) -> Change:
    order = list(dict.fromkeys([*filter(None, members), *roster(tournament, team)]))
    names = listed(map(tournament.name, order), most=len(order))
    summary = bilingual(lambda: tr("Roster of {team}: {players}", team=tournament.name(team), players=names))
    return Change(_in_order(tournament, order), summary, logged=bool(tournament.rounds))


def transfer(tournament: Tournament, key: PlayerKey, team: PlayerKey) -> Change:
    member, name = tournament.player(key), tournament.name(team)
    _insist_on_no_game(tournament, key)
    order = [*(other for other in roster(tournament, team) if other != key), key]
    moved = _in_order(tournament.with_players({key: member._replace(team=team)}), order)
    summary = bilingual(lambda: tr("{player} is now in {team}", player=member.name, team=name))
    return Change(_in_order(moved, roster(moved, member.team)), summary, logged=bool(tournament.rounds))


def regrouped(tournament: Tournament, boards: int | None) -> Tournament:
    """Before round 1. Clubs become teams, and teams clubs."""
    if bool(boards) == tournament.has_teams:
        return tournament
    if any(each.byes for each in tournament.players.values()) or tournament.adjustments or tournament.forbidden:
        raise Refused(tr("first cancel the byes, penalties and pairs kept apart, which would lose their meaning"))
    tournament = tournament.with_event(tournament.event._replace(system_code=""))
    empty = tournament._replace(players={}, members={}, accelerations=(), game_scoring=Scoring())
    if not boards:
        usual = {name: Event._field_defaults[name] for name in SETTINGS_OF_TEAMS if name in Event._fields}
        players = {
            key: member._replace(team="", place=None, number=None, club=member.club or tournament.name(member.team))
            for key, member in tournament.members.items()
        }
        return empty._replace(event=tournament.event._replace(**usual), scoring=Scoring(), players=players)
    if clubless := [player.name for player in tournament.players.values() if not player.club]:
        raise Refused(
            tr("the clubs would become the teams, and these have none: {players}", players=listed(clubless, 4))
        )
    by_strength = (tournament.players[key] for key in numbers(tournament))
    members = [
        player._replace(team=player.club, number=None, checked_in=False, fixed_board=None) for player in by_strength
    ]
    empty = empty._replace(event=tournament.event._replace(boards=boards), scoring=MATCH_POINTS)
    return enter_members(empty, members).tournament
