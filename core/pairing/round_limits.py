"""How many rounds a field can sensibly play."""

from touchmove.core.model.event import MOST_ROUNDS
from touchmove.core.model.records import Tournament
from touchmove.core.players.attendance import field_size


def fewest_rounds(players: int) -> int:
    """ceil(log2 n): with fewer, several players can finish on a perfect score."""
    return max(1, (players - 1).bit_length()) if players else 1


def most_rounds(players: int) -> int:
    """With more, somebody must meet an opponent again."""
    return max(1, players if players % 2 else players - 1)


def is_likely_to_jam(players: int, rounds: int) -> bool:
    """In the last two rounds that a field could play, those who have not met often cannot all be paired."""
    return players > 4 and rounds >= most_rounds(players) - 1


def announced_rounds(tournament: Tournament) -> int:
    """Where the arbiter announces the number. Before round 1, automatic is what today's field would give."""
    event = tournament.event
    count = event.round_count or event.automatic_rounds or fewest_rounds(field_size(tournament))
    return min(max(count, len(tournament.rounds)), MOST_ROUNDS)
