"""Comparing two pairings of a round."""

from touchmove.core.model.records import Game, PlayerKey, Round


def colours_as_paired(game: Game) -> tuple[PlayerKey, PlayerKey]:
    return (game.black, game.white) if game.swapped else game.players


def pairs_not_in(round: Round, other: Round) -> list[tuple[PlayerKey, PlayerKey | None]]:
    """The pairs of a round, White first, and its bye, that another round lacks."""
    theirs = {colours_as_paired(game) for game in other.first_games}
    pairs = [pair for game in round.first_games if (pair := colours_as_paired(game)) not in theirs]
    return [*pairs, *((key, None) for key in round.byes if key not in other.byes)]
