"""The next round of a Swiss, with all that pairing it fixes."""

from touchmove.core.language.lists import listed
from touchmove.core.language.messages import tr
from touchmove.core.model.errors import Refused
from touchmove.core.model.progress import Progress
from touchmove.core.model.records import PlayerKey, Tournament
from touchmove.core.model.results import Outcome
from touchmove.core.pairing.deadlock import least_bent, who_blocks
from touchmove.core.pairing.matching.cheapest import NoMatching
from touchmove.core.pairing.round_limits import announced_rounds
from touchmove.core.pairing.swiss import baku, draw_colour, is_this_system, pair_pool, pool_for
from touchmove.core.players.attendance import to_pair
from touchmove.core.players.numbering import numbered


def with_next_round(tournament: Tournament, progress: Progress | None, may_bend: bool) -> tuple[Tournament, str]:
    """Also returns why no legal pairing exists, if so. The round is then the one that bends least, or none."""
    number = tournament.current + 1
    tournament = numbered(tournament)
    keys = to_pair(tournament, number)
    if not tournament.event.first_colour:
        tournament = tournament.with_event(tournament.event._replace(first_colour=draw_colour()))
    event = tournament.event
    if not event.round_count:  # C.04.1 1: the count is announced before play starts
        tournament = tournament.with_event(event._replace(automatic_rounds=announced_rounds(tournament)))
    if number == 1 and event.baku:
        tournament = tournament._replace(accelerations=baku(tournament, keys))
    if not is_this_system(event.system_code):  # an imported event that is carried on here mixes two systems
        mixed = "CUSTOM_TEAM_SWISS" if tournament.has_teams else "CUSTOM_SWISS"
        is_mixed = number > 1 and event.games_a_round == 1  # that of two games is a custom code anyway
        tournament = tournament.with_event(tournament.event._replace(system_code=mixed if is_mixed else ""))
    given = _given_the_bye(tournament, number, len(keys))
    pool, blocked = pool_for(tournament, number, keys), ""
    try:
        round = pair_pool(tournament, pool, pool.legal(), progress)
    except NoMatching as proof:
        blocked = who_blocks(tournament, pool, proof)
        if not may_bend:
            return tournament, blocked
        round = pair_pool(tournament, pool, least_bent(pool), progress)._replace(by_hand=True)
    if given:
        player = tournament.players[given]
        others = tuple(booked for booked in player.byes if booked[0] != number)
        tournament = tournament.with_players({given: player._replace(byes=others)})
        round = round._replace(byes=(given,), by_hand=True)
    return tournament.with_round(number, round), blocked


def _given_the_bye(tournament: Tournament, number: int, others: int) -> PlayerKey | None:
    """The player for whom the pairing's bye was set beforehand. A round has one such bye at most (C.04.1 3)."""
    given = [key for key, player in tournament.players.items() if player.bye_in(number) == Outcome.PAIRING_BYE]
    if len(given) > 1 or (given and others % 2):
        raise Refused(
            tr(
                "the bye of round {round} is set beforehand for {players}, and with {others} others to pair "
                "there would be more than one (C.04.1 3); cancel it, or make it a full-point bye",
                round=number,
                players=listed(map(tournament.name, given)),
                others=others,
            )
        )
    return given[0] if given else None
