"""Contradictions in a tournament, such as a person editing the file or a merge can leave."""

from collections import Counter
from collections.abc import Iterator

from touchmove.core.language.lists import listed, with_suggestion
from touchmove.core.language.messages import tr
from touchmove.core.model.errors import Place, Problem, Refused
from touchmove.core.model.event import MOST_ROUNDS
from touchmove.core.model.records import MOST_PLAYERS, PlayerKey, Round, Tournament
from touchmove.core.model.results import Outcome
from touchmove.core.systems.registry import has_setting, system_of
from touchmove.core.systems.system import Action


def insist_consistent(tournament: Tournament) -> None:
    if problems := contradictions(tournament):
        raise Refused(listed((problem.what for problem in problems), most=20, between="\n"))


def contradictions(tournament: Tournament) -> list[Problem]:
    if len(tournament.players) > MOST_PLAYERS:
        return [
            Problem(
                ("players",),
                tr(
                    "{players} players are more than the limit of {most}",
                    players=len(tournament.players),
                    most=MOST_PLAYERS,
                ),
            )
        ]
    system = system_of(tournament)
    if (
        system.allows(Action.SET_THE_ROUNDS)
        and max(len(tournament.rounds), tournament.event.round_count or 0) > MOST_ROUNDS
    ):
        return [Problem(("rounds",), tr("a Swiss has {most} rounds at most", most=MOST_ROUNDS))]
    if tournament.event.games_a_round > 1 and not has_setting(tournament, "games_a_round"):
        return [Problem(("games_a_round",), tr(system.not_its_setting, setting="games_a_round"))]
    problems = [*_in_players(tournament), *_in_references(tournament)]
    for number, round in enumerate(tournament.rounds, 1):
        problems += _in_round(tournament, number, round)
    return problems or list(system.contradictions())


def _unknown(tournament: Tournament, key: PlayerKey, hint: bool = True) -> str:
    message = tr("there is no player '{player}'", player=key)
    if tournament.has_teams:
        message = tr("there is no team '{team}'", team=key)
    return with_suggestion(message, key, tournament.players) if hint else message


def _in_players(tournament: Tournament) -> Iterator[Problem]:
    holders: dict[int, PlayerKey] = {}
    offers_byes = system_of(tournament).allows(Action.REQUEST_A_BYE)
    for key, player in tournament.players.items():
        if player.number and holders.setdefault(player.number, key) != key:
            yield Problem(
                ("players", key, "number"),
                tr(
                    "{player} and {other} both have number {number}",
                    player=key,
                    other=holders[player.number],
                    number=player.number,
                ),
            )
        if player.team:
            yield Problem(("players", key, "team"), tr("{player} cannot belong to a team", player=key))
        if player.byes and not offers_byes:
            yield Problem(("players", key), tr("{player} has a requested bye, which only a Swiss offers", player=key))
    if tournament.scoring.win <= tournament.scoring.loss:
        yield Problem(("scoring",), tr("a win must be worth more than a loss"))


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
    for index, adjustment in enumerate(tournament.adjustments):
        if adjustment.secondary_points and not tournament.has_teams:
            yield Problem(("adjustments", index), tr("only a team has secondary points"))
    categories = Counter(category.name for category in tournament.categories)
    for name, count in categories.items():
        if count > 1:
            yield Problem(("categories",), tr("two categories are called {category}", category=name))
    for index, prize in enumerate(tournament.club_prizes):
        if prize.category:
            yield Problem(("club_prizes", index), tr("a club's prize has no category"))
    for index, prize in enumerate(tournament.prizes):
        if prize.category and prize.category not in categories:
            message = tr("there is no category '{category}'", category=prize.category)
            yield Problem(("prizes", index), with_suggestion(message, prize.category, categories))


def _in_round(tournament: Tournament, number: int, round: Round) -> Iterator[Problem]:
    here: Place = ("rounds", number - 1)
    system = system_of(tournament)
    after_unopened = round.opened and number > 1 and not tournament.rounds[number - 2].opened
    if after_unopened or not (round.opened or (system.lays_out_every_round and number > 1)):
        yield Problem(here, tr("round {round}: only the last rounds of a round robin can be unopened", round=number))
    for known in round.paired_knowing:
        if known.round >= number or known.player not in tournament.players:
            yield Problem(
                (*here, "paired_knowing"),
                tr(
                    "round {round} cannot have known {player} in round {earlier}",
                    round=number,
                    player=known.player,
                    earlier=known.round,
                ),
            )
    for game in () if system.is_typed else round.games:
        if game.uncoloured:
            what = tr(
                "round {round}, board {board}: only a crosstable that is typed in can lack colours",
                round=number,
                board=game.board,
            )
            yield Problem((*here, "games", game.board), what)
    if not system.has_playoffs:
        for game in round.games:
            if game.playoff:
                yield Problem(
                    (*here, "games", game.board),
                    tr("round {round}, board {board}: only a knockout has play-offs", round=number, board=game.board),
                )
    seated = set(everybody := round.players)
    for key, player in tournament.players.items():
        if player.byes and key in seated and player.bye_in(number) not in (None, Outcome.ZERO_BYE):
            yield Problem(
                ("players", key),
                tr("{player} has a requested bye in round {round}, and is also paired in it", player=key, round=number),
            )
    boards = {game.board for game in round.games}
    if len(seated) < len(everybody) or len(boards) < len(round.games) or not seated <= tournament.players.keys():
        yield from _in_seating(tournament, number, round)


def _in_seating(tournament: Tournament, number: int, round: Round) -> Iterator[Problem]:
    seats: list[tuple[int | None, tuple[PlayerKey, ...]]] = [(game.board, game.players) for game in round.games]
    seats += [(None, (key,)) for key in round.byes]  # a bye has no board
    has_matches = system_of(tournament).has_playoffs or tournament.event.games_a_round > 1
    taken: dict[PlayerKey, tuple[int | None, set[PlayerKey]]] = {}
    for repeated, games in Counter(game.board for game in round.games).items():
        if games > 1:
            what = tr("round {round} has board {board} more than once", round=number, board=repeated)
            yield Problem(("rounds", number - 1, "games", repeated), what)
    for index, (board, keys) in enumerate(seats):
        for key in keys:
            same_match = has_matches and len(set(keys)) == 2 and key in taken and taken[key][1] == set(keys)
            if key not in tournament.players:
                yield _at_seat(number, board, _unknown(tournament, key, index < 100 and number < 20))
            elif key in taken and not same_match:
                yield _at_seat(number, board, _seated_twice(key, taken[key][0], board))
            taken.setdefault(key, (board, set(keys)))


def _seated_twice(key: PlayerKey, first_board: int | None, board: int | None) -> str:
    if first_board == board:
        return tr("{player} plays both colours", player=key)
    return tr("{player} is also on board {board}", player=key, board=first_board)


def _at_seat(number: int, board: int | None, problem: str) -> Problem:
    if board is None:
        what = tr("round {round}, the byes: {problem}", round=number, problem=problem)
        return Problem(("rounds", number - 1, "byes"), what)
    what = tr("round {round}, board {board}: {problem}", round=number, board=board, problem=problem)
    return Problem(("rounds", number - 1, "games", board), what)
