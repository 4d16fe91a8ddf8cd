"""The next round of any format, worked out but not yet published."""

from typing import NamedTuple

from touchmove.core.language.lists import counted, listed
from touchmove.core.model.errors import NoAnswer, Refused
from touchmove.core.model.progress import Progress
from touchmove.core.model.records import Colour, PlayerKey, Round, Tournament
from touchmove.core.model.results import Outcome
from touchmove.core.pairing import knockout
from touchmove.core.pairing.berger import MOST_IN_ROUND_ROBIN, schedule, with_walkovers
from touchmove.core.pairing.deadlock import least_bent, who_blocks
from touchmove.core.pairing.matching.cheapest import NoMatching
from touchmove.core.pairing.round_limits import fewest_rounds, most_rounds
from touchmove.core.pairing.swiss import baku, is_this_system, pair_pool, pool_for
from touchmove.core.players.attendance import field_size, to_pair, unconfirmed
from touchmove.core.players.numbering import numbered, numbers
from touchmove.core.systems.length import round_count


class Proposal(NamedTuple):
    basis: Tournament
    paired: Tournament
    blocked: str = ""  # why no legal pairing exists; the round is then the one that bends least

    @property
    def number(self) -> int:
        return self.paired.current


def draw_colour() -> Colour:
    from random import choice  # slow to import, and needed once in an event

    return choice(list(Colour))


def propose(tournament: Tournament, progress: Progress | None = None) -> Proposal:
    number = tournament.current + 1
    if tournament.rounds and number > round_count(tournament):
        _insist_on_results(tournament)
        raise NoAnswer(f"nothing is left to pair: round {number - 1} is the last")
    if tournament.format.is_swiss:
        return _swiss(tournament, number, progress)
    entered = tournament if tournament.rounds else _with_field_closed(tournament)
    paired = _next_stage(entered) if tournament.format.is_knockout else _next_in_table(entered, number)
    return Proposal(tournament, paired)


def _insist_on_results(tournament: Tournament) -> None:
    for number, round in enumerate(tournament.rounds, 1):
        if missing := round.open_games:
            boards = listed((game.board for game in missing), between=", ")
            plural = "s" * (len(missing) > 1)
            raise Refused(f"round {number} has {counted(len(missing), 'result')} missing: board{plural} {boards}")


def _insist_on_players(tournament: Tournament, number: int) -> None:
    if len(to_pair(tournament, number)) < 2:
        waiting = len(unconfirmed(tournament, number))
        hint = f"; {counted(waiting, 'player')} still to check in" if waiting else ""
        raise NoAnswer(f"fewer than two players are there to pair in round {number}{hint}")


def _swiss(basis: Tournament, number: int, progress: Progress | None) -> Proposal:
    _insist_on_results(basis)
    _insist_on_players(basis, number)
    tournament = numbered(basis)
    keys = to_pair(tournament, number)
    if not tournament.event.first_colour:
        tournament = tournament.with_event(tournament.event._replace(first_colour=draw_colour()))
    event = tournament.event
    if not event.round_count:  # C.04.1 1: the count is announced before play starts
        tournament = tournament.with_event(event._replace(automatic_rounds=round_count(tournament)))
    if number == 1 and event.baku:
        tournament = tournament._replace(accelerations=baku(tournament, keys))
    if not is_this_system(event.system_code):  # an imported event that is carried on here mixes two systems
        tournament = tournament.with_event(tournament.event._replace(system_code="CUSTOM_SWISS" if number > 1 else ""))
    given = _given_the_bye(tournament, number, len(keys))
    pool, blocked = pool_for(tournament, number, keys), ""
    try:
        round = pair_pool(tournament, pool, pool.legal(), progress)
    except NoMatching as proof:
        round = pair_pool(tournament, pool, least_bent(pool), progress)._replace(by_hand=True)
        blocked = who_blocks(tournament, pool, proof)
    if given:
        player = tournament.players[given]
        others = tuple(booked for booked in player.byes if booked[0] != number)
        tournament = tournament.with_players({given: player._replace(byes=others)})
        round = round._replace(byes=(given,), by_hand=True)
    return Proposal(basis, tournament.with_round(number, round), blocked)


def _given_the_bye(tournament: Tournament, number: int, others: int) -> PlayerKey | None:
    """The player for whom the pairing's bye was set beforehand. A round has one such bye at most (C.04.1 3)."""
    given = [key for key, player in tournament.players.items() if player.bye_in(number) == Outcome.PAIRING_BYE]
    if len(given) > 1 or (given and others % 2):
        raise Refused(
            f"the bye of round {number} is set beforehand for {listed(map(tournament.name, given))}, and with "
            f"{others} others to pair there would be more than one (C.04.1 3); cancel it, or make it a full-point bye"
        )
    return given[0] if given else None


def round_count_warning(tournament: Tournament) -> str:
    """What is unwise about a Swiss's round count with today's field."""
    players, rounds = field_size(tournament), round_count(tournament)
    if not tournament.format.is_swiss or players < 2:
        return ""
    if rounds > most_rounds(players):
        return f"{players} players can play {counted(most_rounds(players), 'round')}; {rounds} forces a rematch"
    if rounds < fewest_rounds(players):
        return f"{counted(rounds, 'round')} can leave several of {players} players on a perfect score"
    return ""


def _with_field_closed(tournament: Tournament) -> Tournament:
    """A table or a bracket is built once, so whoever is not there for round 1 is out, and numbered last."""
    _insist_on_players(tournament, 1)
    field = to_pair(tournament, 1)
    out = sorted(tournament.players.keys() - set(field), key=numbers(tournament).__getitem__)
    withdrawn = tournament.with_players({key: tournament.players[key]._replace(withdrawn_from=1) for key in out})
    return numbered(withdrawn, field + out)


def _next_in_table(tournament: Tournament, number: int) -> Tournament:
    """Postponed games do not hold up a round robin, whose pairings no result changes."""
    if not tournament.rounds:
        field = to_pair(tournament, 1)
        if len(field) > MOST_IN_ROUND_ROBIN:
            raise Refused(f"a round robin takes {MOST_IN_ROUND_ROBIN} players at most, and this has {len(field)}")
        tournament = tournament._replace(rounds=schedule(field, tournament.format.cycles))
    elif not any(game.result for game in tournament.round(number - 1).games):
        raise Refused(f"round {number - 1} has all its results missing; enter one, or mark a game adjourned")
    return with_walkovers(tournament.with_round(number, tournament.round(number)._replace(opened=True)))


def _next_stage(tournament: Tournament) -> Tournament:
    _insist_on_results(tournament)
    for matches in knockout.bracket(tournament)[: tournament.current]:
        for match in matches:
            if not match.decided:
                raise Refused(f"the match on board {match.games[0].board} has an adjourned game")
    return knockout.settled(tournament._replace(rounds=(*tournament.rounds, Round())), knockout.seeds(tournament))
