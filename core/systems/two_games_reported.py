"""FIDE's report has one game in a round, so there a round of two games is two rounds."""

from collections.abc import Callable, Sequence

from touchmove.core.model.event import MOST_ROUNDS
from touchmove.core.model.records import EarlierFact, Player, Round, Tournament
from touchmove.core.model.results import Outcome
from touchmove.core.pairing.two_games import second_games, with_second_games


def unfolded(tournament: Tournament, round_count: int, system_code: str) -> Tournament:
    def known(fact: EarlierFact) -> EarlierFact:
        return fact._replace(round=2 * fact.round if fact.second_game else 2 * fact.round - 1, second_game=False)

    rounds: list[Round] = []
    for round in tournament.rounds:
        rounds.append(
            round._replace(games=tuple(round.first_games), paired_knowing=tuple(map(known, round.paired_knowing)))
        )
        rounds.append(Round(tuple(second_games(round)), round.byes))
    dates = tuple(day for day in tournament.event.round_dates for _ in range(2))
    event = tournament.event._replace(
        games_a_round=1, round_count=2 * round_count, round_dates=dates, system_code=system_code
    )
    return _renumbered(tournament._replace(event=event, rounds=tuple(rounds)), lambda round: (2 * round - 1, 2 * round))


def folded_up(tournament: Tournament) -> Tournament | None:
    """None unless each pairing and each bye lasts for two rounds."""

    def known(fact: EarlierFact) -> EarlierFact:
        return fact._replace(round=_half(fact.round), second_game=fact.round % 2 == 0)

    firsts, seconds = tournament.rounds[::2], tournament.rounds[1::2]
    if list(map(_seating, firsts)) != list(map(_seating, seconds)) or not all(
        map(_has_whole_byes, tournament.players.values())
    ):
        return None
    rounds = []
    for first, second in zip(firsts, seconds):
        blanks = second_games(with_second_games(first))
        played = {frozenset(game.players): game for game in second.games}
        games = (played[frozenset(blank.players)]._replace(board=blank.board) for blank in blanks)
        rounds.append(
            first._replace(games=(*first.games, *games), paired_knowing=tuple(map(known, first.paired_knowing)))
        )
    event = tournament.event
    event = event._replace(
        games_a_round=2,
        round_count=event.round_count and _half(event.round_count),
        round_dates=event.round_dates[::2],
        baku=False,
    )
    return _renumbered(
        tournament._replace(event=event, rounds=tuple(rounds), accelerations=()), lambda round: (_half(round),)
    )


def _half(round: int) -> int:
    return (round + 1) // 2


def _seating(round: Round) -> object:
    return {frozenset(game.players) for game in round.games}, round.byes


def _has_whole_byes(player: Player) -> bool:
    worth_points = ((round, bye) for round, bye in player.byes if bye != Outcome.ZERO_BYE)
    return all(player.bye_in(round + 1 if round % 2 else round - 1) == bye for round, bye in worth_points)


def _renumbered(tournament: Tournament, becomes: Callable[[int], Sequence[int]]) -> Tournament:
    """Whatever names a round names those that it becomes."""
    players = {
        key: player._replace(
            byes=tuple({new: bye for old, bye in player.byes for new in becomes(old)}.items()),
            withdrawn_from=player.withdrawn_from and becomes(player.withdrawn_from)[0],
        )
        for key, player in tournament.players.items()
    }
    forbidden = (
        rule._replace(
            first_round=becomes(rule.first_round)[0], last_round=min(becomes(rule.last_round)[-1], MOST_ROUNDS)
        )
        for rule in tournament.forbidden
    )
    adjustments = (entry._replace(round=becomes(entry.round)[-1]) for entry in tournament.adjustments)
    return tournament._replace(players=players, forbidden=tuple(forbidden), adjustments=tuple(adjustments))
