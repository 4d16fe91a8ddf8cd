"""What a format's rules add to a change of results or players."""

from touchmove.core.model.records import Tournament
from touchmove.core.pairing.berger import with_walkovers
from touchmove.core.pairing.knockout import settled


def with_consequences(tournament: Tournament) -> Tournament:
    """Walkovers after a withdrawal, play-off games after a level match, a new opponent after a correction."""
    if not tournament.rounds or tournament.format.is_swiss:
        return tournament
    return settled(tournament) if tournament.format.is_knockout else with_walkovers(tournament)
