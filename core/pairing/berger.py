"""Round robins by the Berger tables (C.05, Annex 1)."""

from collections.abc import Sequence

from touchmove.core.model.records import Game, PlayerKey, Round, Tournament
from touchmove.core.model.results import RESULT_OF, Outcome, Result

MOST_IN_ROUND_ROBIN = 200


def berger_table(players: int) -> list[list[tuple[int, int]]]:
    """Each round's (White, Black) by number. In an odd field the number after the last is nobody."""
    last = players + players % 2
    rounds = []
    for round in range(1, last):
        pivot = (round + 1) // 2 if round % 2 else (last + round) // 2
        others = [((pivot + k - 1) % (last - 1) + 1, (pivot - k - 1) % (last - 1) + 1) for k in range(1, last // 2)]
        rounds.append([(pivot, last) if round % 2 else (last, pivot), *others])
    return rounds


def schedule(field: Sequence[PlayerKey], cycles: int) -> tuple[Round, ...]:
    """Every round, none of them opened. Each cycle reverses the colours of the one before."""
    cycle, table = berger_table(len(field)), list[list[tuple[int, int]]]()
    for _ in range(cycles - 1):
        # Swapping a cycle's last two rounds spares everybody three games running with one colour.
        table += cycle[:-2] + cycle[-2:][::-1]
        cycle = [[(black, white) for white, black in pairs] for pairs in cycle]
    table += cycle
    rounds = []
    for pairs in table:
        met = [(field[white - 1], field[black - 1]) for white, black in pairs if max(white, black) <= len(field)]
        resting = tuple(field[min(pair) - 1] for pair in pairs if max(pair) > len(field))
        rounds.append(Round(tuple(Game(board, *pair) for board, pair in enumerate(met, 1)), resting, opened=False))
    return tuple(rounds)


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
