"""A knockout of players. Its games follow from the seeds and the results, so a correction redraws what hangs on it."""

from collections.abc import Sequence

from touchmove.core.model.event import Event, Playoff
from touchmove.core.model.memo import by_identity
from touchmove.core.model.points import Points
from touchmove.core.model.records import Game, PlayerKey, Scoring, Tournament
from touchmove.core.model.results import OUTCOMES, UNFINISHED, Outcome, Result
from touchmove.core.pairing.bracket import BracketMatch, Slot, drawn
from touchmove.core.pairing.level_matches import lead_between_teams
from touchmove.core.pairing.walkovers import walked_over, walkover
from touchmove.core.players.attendance import to_pair
from touchmove.core.players.numbering import numbers
from touchmove.core.scoring.team_matches import has_results

_WORTH = Scoring().worth()
_WHITE_WINS = (Result.WHITE_WINS, Result.WHITE_BY_FORFEIT)


def score_in(match: BracketMatch, key: PlayerKey, playoff: Playoff | None = None) -> Points:
    """For a team, its game points."""
    games = [game for game in match.games if game.playoff == playoff]
    if games and games[0].boards:
        return sum(game.score[game.players.index(key)] for game in games if game.score and game.result)
    return points_in(games, key)


def points_in(games: Sequence[Game], key: PlayerKey) -> Points:
    finished = (game for game in games if game.result not in UNFINISHED)
    return sum(_WORTH[_outcome_for(key, game)] for game in finished)


def _outcome_for(key: PlayerKey, game: Game) -> Outcome:
    white, black = OUTCOMES[game.result]
    return black if game.black == key else white


def seeds(tournament: Tournament) -> list[PlayerKey]:
    if not tournament.rounds:
        return to_pair(tournament, 1)
    return sorted(set(tournament.rounds[0].players), key=numbers(tournament).__getitem__)


@by_identity
def bracket(tournament: Tournament) -> list[list[BracketMatch]]:
    """Every stage, opened or not. The match for third place comes after the final."""
    return _with_field(tournament, seeds(tournament))


def _with_field(tournament: Tournament, field: Sequence[PlayerKey]) -> list[list[BracketMatch]]:
    stored: dict[tuple[int, frozenset[PlayerKey | None]], list[Game]] = {}
    for stage, round in enumerate(tournament.rounds, 1):
        for game in round.games:
            stored.setdefault((stage, frozenset(game.players)), []).append(game)

    def contest(match: BracketMatch, slot: Slot) -> BracketMatch:
        if slot.stage > len(tournament.rounds):
            return match
        match = _contested(tournament, slot.stage, match, stored.get((slot.stage, frozenset(match.sides)), []))
        table = (tournament.event.first_board or 1) - 1 + slot.table
        boards = (game._replace(board=table + n * slot.tables) for n, game in enumerate(match.games))
        return match._replace(games=tuple(boards))

    return drawn(field, tournament.event.third_place, contest)


def legs_of(event: Event) -> list[tuple[Playoff | None, int]]:
    """The parts of a match that stays level, each with its number of games."""
    rapid = [(Playoff.RAPID, 2)] if event.playoff == Playoff.RAPID else []
    blitz = [(Playoff.BLITZ, 2)] if event.blitz_playoff else []
    return [(None, event.match_games), *rapid, *blitz, (Playoff.ARMAGEDDON, 1)]


def _contested(tournament: Tournament, stage: int, match: BracketMatch, stored: list[Game]) -> BracketMatch:
    """The match with the games it needs so far: the regular ones, then each play-off while it is level."""
    higher, lower = sorted(filter(None, match.sides), key=numbers(tournament).__getitem__)
    for playoff, length in legs_of(tournament.event):
        games = [game for game in stored if game.playoff == playoff][:length]
        if not games:
            games.append(Game(0, higher, lower, playoff=playoff))
        if len(games) < length:
            games.append(Game(0, games[0].black, games[0].white, playoff=playoff))
        games = _after_withdrawal(tournament, stage, games)
        match = match._replace(games=(*match.games, *games))
        last = games[-1]
        lead: int | None = points_in(games, higher) - points_in(games, lower)
        if any(game.result in UNFINISHED for game in games):
            return match
        if tournament.has_teams and (lead := lead_between_teams(tournament, games, higher)) is None:
            return match
        if lead:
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
    return [walked_over(tournament, stage, game) if game.result in UNFINISHED else game for game in games]


def settled(tournament: Tournament, field: Sequence[PlayerKey] | None = None) -> Tournament:
    """Each opened stage with exactly the games that the results so far call for."""
    stages = bracket(tournament) if field is None else _with_field(tournament, field)
    rounds = []
    for round, matches in zip(tournament.rounds, stages):
        games = sorted(game for match in matches for game in match.games)
        passing = [m.winner for m in matches if m.winner and not m.games and not m.for_third]
        rounds.append(round._replace(games=tuple(games), byes=tuple(passing)))
    return tournament if tuple(rounds) == tournament.rounds else tournament._replace(rounds=tuple(rounds))


def lost_results(before: Tournament, after: Tournament) -> list[tuple[int, Game]]:
    """The games with a result, and their stages, that have no place in the bracket any more."""
    lost = []
    for stage, round in enumerate(before.rounds, 1):
        now = after.rounds[stage - 1].games if stage <= len(after.rounds) else ()
        room = [(frozenset(game.players), game.playoff) for game in now]
        for game in round.games:
            if (place := (frozenset(game.players), game.playoff)) in room:
                room.remove(place)
            elif has_results(before, game):
                lost.append((stage, game))
    return lost
