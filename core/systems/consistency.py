"""Contradictions in a tournament, such as a person editing the file or a merge can leave."""

from collections import Counter
from collections.abc import Iterator

from touchmove.core.language.lists import listed, suggestion
from touchmove.core.model.errors import Place, Problem, Refused
from touchmove.core.model.records import MOST_PLAYERS, MOST_ROUNDS, PlayerKey, Round, Tournament
from touchmove.core.model.results import Outcome
from touchmove.core.systems.registry import system_of
from touchmove.core.systems.system import Action


def insist_consistent(tournament: Tournament) -> None:
    if problems := contradictions(tournament):
        raise Refused(listed((problem.what for problem in problems), most=20, between="\n"))


def contradictions(tournament: Tournament) -> list[Problem]:
    if len(tournament.players) > MOST_PLAYERS:
        return [Problem(("players",), f"{len(tournament.players)} players are more than the limit of {MOST_PLAYERS}")]
    system = system_of(tournament)
    if (
        system.allows(Action.SET_THE_ROUNDS)
        and max(len(tournament.rounds), tournament.event.round_count or 0) > MOST_ROUNDS
    ):
        return [Problem(("rounds",), f"a Swiss has {MOST_ROUNDS} rounds at most")]
    problems = [*_in_players(tournament), *_in_references(tournament)]
    for number, round in enumerate(tournament.rounds, 1):
        problems += _in_round(tournament, number, round)
    return problems or list(system.contradictions())


def _unknown(tournament: Tournament, key: PlayerKey, hint: bool = True) -> str:
    return f"there is no player '{key}'{suggestion(key, tournament.players) if hint else ''}"


def _in_players(tournament: Tournament) -> Iterator[Problem]:
    holders: dict[int, PlayerKey] = {}
    offers_byes = system_of(tournament).allows(Action.REQUEST_A_BYE)
    for key, player in tournament.players.items():
        if player.number and holders.setdefault(player.number, key) != key:
            yield Problem(
                ("players", key, "number"),
                f"{key} and {holders[player.number]} both have number {player.number}",
            )
        if player.byes and not offers_byes:
            yield Problem(("players", key), f"{key} has a requested bye, which only a Swiss offers")
    if tournament.scoring.win <= tournament.scoring.loss:
        yield Problem(("scoring",), "a win must be worth more than a loss")


def _in_references(tournament: Tournament) -> Iterator[Problem]:
    named: dict[str, list[tuple[PlayerKey | None, ...]]] = {
        "accelerations": [(entry.first_player, entry.last_player) for entry in tournament.accelerations],
        "forbidden": [entry.players for entry in tournament.forbidden],
        "adjustments": [(entry.player,) for entry in tournament.adjustments],
    }
    for section, entries in named.items():
        for index, keys in enumerate(entries):
            for key in keys:
                if key is not None and key not in tournament.players:
                    yield Problem((section, index), f"{section}: {_unknown(tournament, key, index < 5)}")
    categories = Counter(category.name for category in tournament.categories)
    yield from (
        Problem(("categories",), f"two categories are called {name}") for name, n in categories.items() if n > 1
    )
    for index, prize in enumerate(tournament.prizes):
        if prize.category and prize.category not in categories:
            yield Problem(
                ("prizes", index),
                f"there is no category '{prize.category}'{suggestion(prize.category, categories)}",
            )


def _in_round(tournament: Tournament, number: int, round: Round) -> Iterator[Problem]:
    here: Place = ("rounds", number - 1)
    system = system_of(tournament)
    after_unopened = round.opened and number > 1 and not tournament.rounds[number - 2].opened
    if after_unopened or not (round.opened or (system.lays_out_every_round and number > 1)):
        yield Problem(here, f"round {number}: only the last rounds of a round robin can be unopened")
    for known in round.paired_knowing:
        if known.round >= number or known.player not in tournament.players:
            yield Problem(
                (*here, "paired_knowing"),
                f"round {number} cannot have known {known.player} in round {known.round}",
            )
    if not system.has_playoffs:
        for game in round.games:
            if game.playoff:
                yield Problem(
                    (*here, "games", game.board),
                    f"round {number}, board {game.board}: only a knockout has play-offs",
                )
    seated = set(everybody := round.players)
    for key, player in tournament.players.items():
        if player.byes and key in seated and player.bye_in(number) not in (None, Outcome.ZERO_BYE):
            yield Problem(("players", key), f"{key} has a requested bye in round {number}, and is also paired in it")
    boards = {game.board for game in round.games}
    if len(seated) < len(everybody) or len(boards) < len(round.games) or not seated <= tournament.players.keys():
        yield from _in_seating(tournament, number, round)


def _in_seating(tournament: Tournament, number: int, round: Round) -> Iterator[Problem]:
    seats: list[tuple[Place, str, tuple[PlayerKey, ...]]] = [
        (("games", game.board), f"board {game.board}", game.players) for game in round.games
    ]
    seats += [(("byes",), "the byes", (key,)) for key in round.byes]
    has_matches = system_of(tournament).has_playoffs
    taken: dict[PlayerKey, tuple[str, set[PlayerKey]]] = {}
    for board, games in Counter(game.board for game in round.games).items():
        if games > 1:
            yield Problem(("rounds", number - 1, "games", board), f"round {number} has board {board} more than once")
    for index, (place, seat, keys) in enumerate(seats):
        for key in keys:
            what = ""
            same_match = has_matches and len(set(keys)) == 2 and key in taken and taken[key][1] == set(keys)
            if key not in tournament.players:
                what = _unknown(tournament, key, index < 100 and number < 20)
            elif key in taken and not same_match:
                what = f"{key} plays both colours" if taken[key][0] == seat else f"{key} is also on {taken[key][0]}"
            taken.setdefault(key, (seat, set(keys)))
            if what:
                yield Problem(("rounds", number - 1, *place), f"round {number}, {seat}: {what}")
