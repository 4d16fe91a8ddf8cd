"""Who takes part in a round, and how many rounds an event has."""

from touchmove.core.language.lists import counted
from touchmove.core.model.records import MOST_ROUNDS, Tournament
from touchmove.core.model.results import UNFINISHED
from touchmove.core.pairing.round_limits import fewest_rounds, most_rounds
from touchmove.core.players.attendance import field_size


def round_count(tournament: Tournament) -> int:
    """The rounds or stages of the event; before round 1, what they would be with today's field."""
    event = tournament.event
    if event.format.is_swiss:
        count = event.round_count or event.automatic_rounds or fewest_rounds(field_size(tournament))
        return min(max(count, len(tournament.rounds)), MOST_ROUNDS)
    if event.format.is_knockout:
        return fewest_rounds(len(set(tournament.rounds[0].players)) if tournament.rounds else field_size(tournament))
    return len(tournament.rounds) or event.format.cycles * most_rounds(field_size(tournament))


def rounds_text(tournament: Tournament) -> str:
    """As Setup shows it."""
    count, event = round_count(tournament), tournament.event
    if field_size(tournament) < 2 and not (tournament.rounds or event.round_count):
        return "automatic"
    if event.format.is_swiss:
        return f"{count} ({'set by hand' if event.round_count else 'automatic'})"
    return counted(count, "stage" if event.format.is_knockout else "round")


def rounds_advice(tournament: Tournament) -> str:
    """What today's field means for the length of the event."""
    players, count = field_size(tournament), round_count(tournament)
    if players < 2:
        return "The rounds follow from the number of players."
    if tournament.format.is_swiss:
        return (
            f"For {players} players: at least {fewest_rounds(players)}, or several may win every game; "
            f"at most {most_rounds(players)}, or a rematch is forced."
        )
    if tournament.format.is_knockout:
        passing = (1 << count) - players
        free = f" The top {counted(passing, 'seed')} pass{'es' * (passing == 1)} the first stage." * bool(passing)
        return f"{players} players start at the {stage_name(1, count)}.{free}"
    often = {1: "once", 2: "twice"}.get(cycles := tournament.format.cycles, f"{cycles} times")
    return f"{players} players meet {often}{'; one rests each round' * (players % 2)}."


def stage_name(stage: int, stages: int) -> str:
    left = stages - stage
    return ("final", "semi-finals", "quarter-finals")[left] if left < 3 else f"round of {2 << left}"


def round_name(tournament: Tournament, number: int) -> str:
    if tournament.format.is_knockout:
        return stage_name(number, round_count(tournament)).capitalize()
    return f"Round {number}"


def round_in_play(tournament: Tournament) -> int:
    """The last round opened, or the later one that a round robin's results have reached without opening it.

    A game played early does not move it on; most of a round does, or the first result after a finished round.
    """
    number, rounds = tournament.current, tournament.rounds
    for later in range(number + 1, len(rounds) + 1):
        games = rounds[later - 1].games
        entered = sum(game.result is not None for game in games)
        follows_a_finished_one = later == number + 1 and not rounds[number - 1].open_games
        if 2 * entered > len(games) or (entered and follows_a_finished_one):
            number = later
    return number


def unfinished_games(tournament: Tournament, rounds: int) -> int:
    return sum(game.result in UNFINISHED for round in tournament.rounds[:rounds] for game in round.games)


def is_over(tournament: Tournament) -> bool:
    last = round_count(tournament)
    return len(tournament.rounds) == last and not unfinished_games(tournament, last)
