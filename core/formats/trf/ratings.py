"""Which ratings leave the program as FIDE's."""

from touchmove.core.model.records import PlayerKey, Tournament


def club_ratings_stand_in(tournament: Tournament) -> bool:
    """A FIDE-rated event in which nobody has a FIDE rating most likely took them from a column headed Elo."""
    players = tournament.people.values()
    if not tournament.event.fide_rated or any(player.fide_rating for player in players):
        return False
    return any(player.rating and player.fide_id for player in players)


def fide_ratings(tournament: Tournament) -> dict[PlayerKey, int | None]:
    if club_ratings_stand_in(tournament):
        return {key: player.rating if player.fide_id else None for key, player in tournament.people.items()}
    return {key: player.fide_rating for key, player in tournament.people.items()}
