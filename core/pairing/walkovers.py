"""The forfeits that a withdrawal brings where the pairings are already drawn."""

from touchmove.core.model.records import Game, Tournament
from touchmove.core.model.results import RESULT_OF, Outcome, Result
from touchmove.core.scoring.team_matches import board_colours, forfeited, lined_up, summed_up


def walkover(tournament: Tournament, round: int, game: Game) -> Result | None:
    """The forfeit that a withdrawal brings to a game, if either player has withdrawn."""
    gone = [tournament.players[key].gone_by(round) for key in game.players]
    white, black = (Outcome.FORFEIT_LOSS if left else Outcome.FORFEIT_WIN for left in gone)
    return RESULT_OF[white, black] if any(gone) else None


def walked_over(tournament: Tournament, round: int, game: Game) -> Game:
    if not (forfeit := walkover(tournament, round, game)):
        return game
    if not tournament.has_teams:
        return game._replace(result=forfeit)
    colours = board_colours(tournament.event)
    return summed_up(forfeited(lined_up(tournament, round, game), forfeit, colours), colours, tournament.game_scoring)


def with_walkovers(tournament: Tournament) -> Tournament:
    """A player who withdraws keeps the place in the table, and forfeits each round as it opens (C.05 6.6)."""
    if not any(player.withdrawn_from for player in tournament.players.values()):
        return tournament
    for number, round in enumerate(tournament.rounds[: tournament.current], 1):
        for game in round.open_games:
            if walkover(tournament, number, game):
                tournament = tournament.with_game(number, walked_over(tournament, number, game))
    return tournament
