"""The places that a result in the last round can bring, where that can be proved.

Every proof takes the games that are left to end over the board, in a win or a draw.
"""

from itertools import product

from touchmove.core.model.records import Game, PlayerKey, Tournament
from touchmove.core.model.results import OUTCOMES, UNFINISHED, Outcome
from touchmove.core.simulation.playing_out import Outlook
from touchmove.core.simulation.strength import WHITE_SCORES
from touchmove.core.standings.ranks import standings
from touchmove.core.systems.registry import system_of

_MOST_LINES = 20_000  # players times ways for the round to end, to rank them all


def possible_places(outlook: Outlook, key: PlayerKey) -> dict[Outcome, range]:
    """No place outside these is possible. Empty unless the player has one game left, in an event ranked by points."""
    tournament, last = outlook.tournament, outlook.last_round
    system = system_of(tournament)
    if outlook.first_round != last or last < 2 or tournament.has_teams or system.games_a_match > 1:
        return {}
    tournament = system.propose().paired if tournament.current < last else tournament
    left = [game._replace(result=None) for game in tournament.round(last).games if game.result in UNFINISHED]
    table = standings(tournament := _with_games(tournament, left))
    if not table.ranking or key not in table.ranks or not any(key in game.players for game in left):
        return {}
    can_try_all = len(WHITE_SCORES) ** len(left) * len(table.ranks) <= _MOST_LINES
    return (_by_trying_all if can_try_all else _by_points)(tournament, left, key)


def _with_games(tournament: Tournament, games: list[Game]) -> Tournament:
    round, changed = tournament.rounds[-1], {game.board: game for game in games}
    games = [changed.get(game.board, game) for game in round.games]
    return tournament.with_round(len(tournament.rounds), round._replace(games=tuple(games)))


def _by_trying_all(tournament: Tournament, left: list[Game], key: PlayerKey) -> dict[Outcome, range]:
    places: dict[Outcome, set[int]] = {}
    for results in product(WHITE_SCORES, repeat=len(left)):
        games = [game._replace(result=result) for game, result in zip(left, results)]
        table, own = standings(_with_games(tournament, games)), next(game for game in games if key in game.players)
        shared = table.ranks[key], table.ranks[key] + len(table.level_with(key)) - 1
        places.setdefault(OUTCOMES[own.result][own.players.index(key)], set()).update(shared)
    return {outcome: range(min(own), max(own) + 1) for outcome, own in places.items()}


def _by_points(tournament: Tournament, left: list[Game], key: PlayerKey) -> dict[Outcome, range]:
    """Each board at its best and at its worst for the player, with every tie-break won or lost."""
    table, worth = standings(tournament), tournament.scoring.worth()

    def endings(game: Game) -> list[dict[PlayerKey, int]]:
        pairs = (zip(game.players, OUTCOMES[result]) for result in WHITE_SCORES)
        return [
            {own: table.points[own] + worth[outcome] for own, outcome in pair if own in table.ranks} for pair in pairs
        ]

    (own_game,) = (game for game in left if key in game.players)
    playing = {each for game in left for each in game.players}
    others = [endings(game) for game in left if game is not own_game]
    others.append([{each: table.points[each] for each in table.ranks if each not in playing}])
    found = {}
    for result, ending in zip(WHITE_SCORES, endings(own_game)):
        points, boards = ending.pop(key), [[ending], *others]
        above = sum(min(sum(theirs > points for theirs in way.values()) for way in ways) for ways in boards)
        not_below = sum(max(sum(theirs >= points for theirs in way.values()) for way in ways) for ways in boards)
        found[OUTCOMES[result][own_game.players.index(key)]] = range(above + 1, not_below + 2)
    return found
