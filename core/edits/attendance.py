"""Who is there: check-in, requested byes, withdrawal, return and expulsion."""

from collections.abc import Sequence

from touchmove.core.edits.change import Change
from touchmove.core.edits.possible import insist, why_not
from touchmove.core.language.lists import counted, listed
from touchmove.core.model.errors import Refused
from touchmove.core.model.records import MOST_ROUNDS, PlayerKey, Tournament
from touchmove.core.model.results import UNPLAYED_NAMES, Outcome
from touchmove.core.systems.registry import system_of
from touchmove.core.systems.system import Action


def _named(tournament: Tournament, keys: Sequence[PlayerKey]) -> str:
    return listed(map(tournament.name, keys)) if 0 < len(keys) < 4 else counted(len(keys), "player")


def check_in(tournament: Tournament, keys: Sequence[PlayerKey], present: bool = True) -> Change:
    changed = tournament.with_players({key: tournament.player(key)._replace(checked_in=present) for key in keys})
    joins = f", to play from round {tournament.current + 1}" if tournament.rounds and present else ""
    return Change(changed, f"{_named(tournament, keys)} checked {'in' if present else 'out'}{joins}")


def book_bye(tournament: Tournament, key: PlayerKey, rounds: Sequence[int], bye: Outcome | None) -> Change:
    """For rounds to come, or as the score of rounds missed. None cancels."""
    player = tournament.player(key)
    insist(why_not(tournament, Action.REQUEST_A_BYE))
    last = system_of(tournament).round_count if tournament.rounds or tournament.event.round_count else MOST_ROUNDS
    for round in rounds:
        if not 1 <= round <= last:
            raise Refused(f"there is no round {round}; the event has {counted(last, 'round')}")
    byes = {round: kind for round, kind in player.byes if round not in rounds}
    byes |= dict.fromkeys(rounds, bye) if bye else {}
    what = {None: "no bye", Outcome.ZERO_BYE: "zero-point bye"}.get(bye) or UNPLAYED_NAMES[bye or Outcome.ZERO_BYE]
    summary = f"{player.name}: {what} in round{'s' * (len(rounds) > 1)} {listed(rounds, between=', ')}"
    question = ""
    if bye == Outcome.FULL_BYE:
        question = "FIDE discourages full-point byes, and one rules out the pairing's own bye. Book it?"
    elif bye == Outcome.HALF_BYE and tournament.event.fide_rated and list(byes.values()).count(bye) > 1:
        question = f"{player.name} would have more than one half-point bye. Book it?"
    changed = tournament.with_players({key: player._replace(byes=tuple(sorted(byes.items())))})
    return Change(changed, summary, question, logged=bye == Outcome.FULL_BYE or min(rounds) <= tournament.current)


def withdraw(tournament: Tournament, keys: Sequence[PlayerKey], expelled: bool = False) -> Change:
    """A Swiss game already paired keeps its board; in the other formats it becomes a walkover."""
    changed = {}
    for key in keys:
        player, first = tournament.player(key), system_of(tournament).first_round_missed(key)
        byes = tuple(booked for booked in player.byes if booked[0] < first)
        first = min(first, player.withdrawn_from or first)
        changed[key] = player._replace(withdrawn_from=first, byes=byes, expelled=expelled or player.expelled)
    names = _named(tournament, keys)
    if expelled:
        question = f"Expel {names}? The games stay for the opponents; the player leaves the standings."
        return Change(tournament.with_players(changed), f"{names} expelled", question, logged=True)
    return Change(tournament.with_players(changed), f"{names} withdrawn")


def after_unpairing(tournament: Tournament, last_unpaired: int) -> Tournament:
    """Whoever withdrew while a round stood paired has left, and is not there when it is paired again."""
    changed = {}
    for key, player in tournament.players.items():
        if player.withdrawn_from:
            due = [round for round in range(tournament.current + 1, player.withdrawn_from) if not player.bye_in(round)]
            if due and due[-1] <= last_unpaired:
                byes = tuple(booked for booked in player.byes if booked[0] < due[0])
                changed[key] = player._replace(withdrawn_from=due[0], byes=byes)
    return tournament.with_players(changed) if changed else tournament


def reinstate(tournament: Tournament, key: PlayerKey) -> Change:
    player = tournament.player(key)
    back = tournament.with_players({key: player._replace(withdrawn_from=None, expelled=False)})
    return Change(back, f"{player.name} is back", logged=player.expelled)
