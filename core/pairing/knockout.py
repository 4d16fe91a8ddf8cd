"""The knockout bracket. It follows from the seeds and the results, so a correction redraws all that hangs on it."""

from collections.abc import Sequence
from typing import NamedTuple

from touchmove.core.model.memo import by_identity
from touchmove.core.model.points import Points
from touchmove.core.model.records import Game, PlayerKey, Playoff, Scoring, Tournament
from touchmove.core.model.results import OUTCOMES, UNFINISHED, Result
from touchmove.core.pairing.berger import walkover
from touchmove.core.pairing.round_limits import fewest_rounds
from touchmove.core.players.attendance import to_pair
from touchmove.core.players.numbering import numbers

_WORTH = Scoring().worth()
_WHITE_WINS = (Result.WHITE_WINS, Result.WHITE_BY_FORFEIT)


class BracketMatch(NamedTuple):
    players: tuple[PlayerKey | None, PlayerKey | None]  # as drawn, upper then lower; None: nobody, or not yet known
    games: tuple[Game, ...] = ()
    decided: bool = False
    winner: PlayerKey | None = None  # None in a decided match: nobody goes through
    for_third: bool = False

    @property
    def loser(self) -> PlayerKey | None:
        return next((key for key in self.players if key != self.winner), None) if self.winner else None

    def score(self, key: PlayerKey, playoff: Playoff | None = None) -> Points:
        return points_in([game for game in self.games if game.playoff == playoff], key)


def points_in(games: Sequence[Game], key: PlayerKey) -> Points:
    finished = (game for game in games if game.result not in UNFINISHED)
    return sum(_WORTH[OUTCOMES[game.result][game.black == key]] for game in finished)


def draw_order(stages: int) -> list[int]:
    """Seeds down the bracket: 1 and 2 are in different halves, 1 to 4 in different quarters, and so on."""
    order = [1]
    for _ in range(stages):
        order = [seed for top in order for seed in (top, 2 * len(order) + 1 - top)]
    return order


def seeds(tournament: Tournament) -> list[PlayerKey]:
    if not tournament.rounds:
        return to_pair(tournament, 1)
    return sorted(set(tournament.rounds[0].players), key=numbers(tournament).__getitem__)


@by_identity
def bracket(tournament: Tournament) -> list[list[BracketMatch]]:
    """Every stage, opened or not. The match for third place comes after the final."""
    return drawn(tournament, seeds(tournament))


def drawn(tournament: Tournament, field: Sequence[PlayerKey]) -> list[list[BracketMatch]]:
    stage_count = fewest_rounds(len(field))
    entries = [field[seed - 1] if seed <= len(field) else None for seed in draw_order(stage_count)]
    feeding = [BracketMatch((key, None), decided=True, winner=key) for key in entries]
    stages = []
    for stage in range(1, stage_count + 1):
        feeders = list(zip(feeding[::2], feeding[1::2]))
        matches = [BracketMatch((upper.winner, lower.winner)) for upper, lower in feeders]
        if stage == stage_count > 1 and tournament.event.third_place:
            matches.append(BracketMatch((feeding[0].loser, feeding[1].loser), for_third=True))
            feeders *= 2
        ready = [upper.decided and lower.decided for upper, lower in feeders]
        stages.append(feeding := _played_out(tournament, stage, matches, ready))
    return stages


def _played_out(
    tournament: Tournament, stage: int, matches: list[BracketMatch], ready: list[bool]
) -> list[BracketMatch]:
    opened = stage <= len(tournament.rounds)
    stored: dict[frozenset[PlayerKey | None], list[Game]] = {}
    for game in tournament.rounds[stage - 1].games if opened else ():
        stored.setdefault(frozenset(game.players), []).append(game)
    # Boards follow from the place in the bracket, so two laptops give a play-off game the same one.
    seated = [index for index, match in enumerate(matches) if stage > 1 or all(match.players)]
    first_board = {index: board for board, index in enumerate(seated, 1)}
    played = []
    for index, (match, can_start) in enumerate(zip(matches, ready)):
        upper, lower = match.players
        if can_start and not (upper and lower):
            match = match._replace(decided=True, winner=upper or lower)
        elif can_start and opened:
            match = _contested(tournament, stage, match, stored.get(frozenset(match.players), []))
            boards = (game._replace(board=first_board[index] + n * len(seated)) for n, game in enumerate(match.games))
            match = match._replace(games=tuple(boards))
        played.append(match)
    return played


def _contested(tournament: Tournament, stage: int, match: BracketMatch, stored: list[Game]) -> BracketMatch:
    """The match with the games it needs so far: the regular ones, then each play-off while it is level."""
    event = tournament.event
    higher, lower = sorted(filter(None, match.players), key=numbers(tournament).__getitem__)
    legs: list[tuple[Playoff | None, int]] = [(None, event.match_games)]
    legs += [(Playoff.RAPID, 2)] * (event.playoff == Playoff.RAPID) + [(Playoff.ARMAGEDDON, 1)]
    for playoff, length in legs:
        games = [game for game in stored if game.playoff == playoff][:length]
        if not games:
            games.append(Game(0, higher, lower, playoff=playoff))
        if len(games) < length:
            games.append(Game(0, games[0].black, games[0].white, playoff=playoff))
        games = _after_withdrawal(tournament, stage, games)
        match = match._replace(games=(*match.games, *games))
        last = games[-1]
        if any(game.result in UNFINISHED for game in games):
            return match
        if lead := points_in(games, higher) - points_in(games, lower):
            if playoff != Playoff.ARMAGEDDON:
                return match._replace(decided=True, winner=higher if lead > 0 else lower)
        elif last.result == Result.DOUBLE_FORFEIT:
            return match._replace(decided=True)
    return match._replace(decided=True, winner=last.white if last.result in _WHITE_WINS else last.black)


def _after_withdrawal(tournament: Tournament, stage: int, games: list[Game]) -> list[Game]:
    """A withdrawal decides only a level match. Otherwise the leader advances, whichever of the two leaves."""
    if not walkover(tournament, stage, games[0]):
        return games
    if points_in(games, games[0].white) != points_in(games, games[0].black):
        return [game for game in games if game.result not in UNFINISHED]
    return [g._replace(result=walkover(tournament, stage, g)) if g.result in UNFINISHED else g for g in games]


def settled(tournament: Tournament, field: Sequence[PlayerKey] | None = None) -> Tournament:
    """Each opened stage with exactly the games that the results so far call for."""
    stages = bracket(tournament) if field is None else drawn(tournament, field)
    rounds = []
    for round, matches in zip(tournament.rounds, stages):
        games = sorted(game for match in matches for game in match.games)
        passing = [m.winner for m in matches if m.winner and not m.games and not m.for_third]
        rounds.append(round._replace(games=tuple(games), byes=tuple(passing)))
    return tournament if tuple(rounds) == tournament.rounds else tournament._replace(rounds=tuple(rounds))


def lost_results(before: Tournament, after: Tournament) -> list[tuple[int, Game]]:
    """The finished games, with their stages, that have no place in the bracket any more."""
    lost = []
    for stage, round in enumerate(before.rounds, 1):
        now = after.rounds[stage - 1].games if stage <= len(after.rounds) else ()
        room = [(frozenset(game.players), game.playoff) for game in now]
        for game in round.games:
            if (place := (frozenset(game.players), game.playoff)) in room:
                room.remove(place)
            elif game.result:
                lost.append((stage, game))
    return lost
