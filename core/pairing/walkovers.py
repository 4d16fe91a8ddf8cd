"""The forfeits that a withdrawal brings where the pairings are already drawn."""

from touchmove.core.model.records import Game, Tournament
from touchmove.core.model.results import RESULT_OF, Outcome, Result


def walkover(tournament: Tournament, round: int, game: Game) -> Result | None:
    """The forfeit that a withdrawal brings to a game, if either player has withdrawn."""
    gone = [tournament.players[key].gone_by(round) for key in game.players]
    white, black = (Outcome.FORFEIT_LOSS if left else Outcome.FORFEIT_WIN for left in gone)
    return RESULT_OF[white, black] if any(gone) else None


def with_walkovers(tournament: Tournament) -> Tournament:
    """A player who withdraws keeps the place in the table, and forfeits each round as it opens (C.05 6.6)."""
    if not any(player.withdrawn_from for player in tournament.players.values()):
        return tournament
    for number, round in enumerate(tournament.rounds[: tournament.current], 1):
        for game in round.open_games:
            if result := walkover(tournament, number, game):
                tournament = tournament.with_game(number, game._replace(result=result))
    return tournament
