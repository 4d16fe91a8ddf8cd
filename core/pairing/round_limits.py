"""How many rounds a field can sensibly play."""


def fewest_rounds(players: int) -> int:
    """ceil(log2 n): with fewer, several players can finish on a perfect score."""
    return max(1, (players - 1).bit_length()) if players else 1


def most_rounds(players: int) -> int:
    """With more, somebody must meet an opponent again."""
    return max(1, players if players % 2 else players - 1)
