"""Who is there: check-in, requested byes, withdrawal, return and expulsion."""

from collections.abc import Container, Mapping, Sequence
from functools import partial

from touchmove.core.edits.change import Change
from touchmove.core.edits.possible import insist, why_no_check_in, why_not
from touchmove.core.edits.summary import bilingual, followed_by
from touchmove.core.language.lists import listed
from touchmove.core.language.messages import tr, trn
from touchmove.core.model.errors import Refused
from touchmove.core.model.points import money
from touchmove.core.model.records import PlayerKey, Tournament
from touchmove.core.model.results import Outcome
from touchmove.core.systems.registry import system_of
from touchmove.core.systems.system import Action


def _are_named(tournament: Tournament, keys: Sequence[PlayerKey]) -> bool:
    """More than a few players are only counted."""
    return 0 < len(keys) < 4 or (bool(keys) and tournament.has_teams)


def _names(tournament: Tournament, keys: Sequence[PlayerKey]) -> str:
    return listed(map(tournament.name, keys), most=3)


def _insist_on_no_member(tournament: Tournament, keys: Sequence[PlayerKey]) -> None:
    for key in keys:
        if team := tournament.player(key).team:
            raise Refused(
                tr(
                    "that is for a whole team; {player} is in {team}",
                    player=tournament.name(key),
                    team=tournament.name(team),
                )
            )


def check_in(tournament: Tournament, keys: Sequence[PlayerKey], present: bool = True) -> Change:
    _insist_on_no_member(tournament, keys)
    changed = tournament.with_players({key: tournament.player(key)._replace(checked_in=present) for key in keys})
    words = _checked_in if present else _checked_out
    summary = bilingual(lambda: words(tournament, keys))
    if present and (owed := sum(tournament.player(key).owes for key in keys)):
        summary = followed_by(summary, bilingual(lambda: tr("Still to pay: {amount}", amount=money(owed))))
    return Change(changed, summary)


def check_everybody_in(tournament: Tournament, present: bool = True) -> Change:
    insist(why_no_check_in(tournament))
    return check_in(tournament, [key for key, own in tournament.players.items() if own.checked_in != present], present)


def with_check_in_afresh(tournament: Tournament, present: Container[PlayerKey] = ()) -> Tournament:
    """Where each round has its own check-in: nobody once it is paired, and its players if it is taken back."""
    if not (tournament.event.check_in and tournament.event.check_in_each_round):
        return tournament
    return tournament.with_players(
        {key: own._replace(checked_in=key in present) for key, own in tournament.players.items()}
    )


def _checked_in(tournament: Tournament, keys: Sequence[PlayerKey]) -> str:
    count, round = len(keys), tournament.current + 1
    if _are_named(tournament, keys):
        names = _names(tournament, keys)
        if tournament.rounds:
            return tr("{players} checked in, to play from round {round}", players=names, round=round)
        return tr("{players} checked in", players=names)
    if tournament.rounds:
        return trn(
            "{count} player checked in, to play from round {round}",
            "{count} players checked in, to play from round {round}",
            count,
            round=round,
        )
    return trn("{count} player checked in", "{count} players checked in", count)


def _checked_out(tournament: Tournament, keys: Sequence[PlayerKey]) -> str:
    if _are_named(tournament, keys):
        return tr("{players} checked out", players=_names(tournament, keys))
    return trn("{count} player checked out", "{count} players checked out", len(keys))


def book_bye(tournament: Tournament, key: PlayerKey, rounds: Sequence[int], bye: Outcome | None) -> Change:
    """For rounds to come, or as the score of rounds missed. None cancels."""
    player = tournament.player(key)
    insist(why_not(tournament, Action.REQUEST_A_BYE))
    _insist_on_no_member(tournament, [key])
    last = system_of(tournament).last_round
    for round in rounds:
        if not 1 <= round <= last:
            raise Refused(
                trn(
                    "there is no round {round}; the event has {count} round",
                    "there is no round {round}; the event has {count} rounds",
                    last,
                    round=round,
                )
            )
    byes = {round: kind for round, kind in player.byes if round not in rounds}
    byes |= dict.fromkeys(rounds, bye) if bye else {}
    kinds = system_of(tournament).requested_byes
    if bye and kinds and bye not in kinds:
        raise Refused(tr("this format has no such bye, only these: {kinds}", kinds=listed(map(tr, kinds.values()))))
    summary = bilingual(lambda: _bye_booked(player.name, rounds, bye, kinds))
    question = ""
    if bye == Outcome.FULL_BYE:
        question = tr("FIDE discourages full-point byes, and one rules out the pairing's own bye. Book it?")
    elif bye == Outcome.HALF_BYE and tournament.event.fide_rated and list(byes.values()).count(bye) > 1:
        question = tr("{player} would have more than one half-point bye. Book it?", player=player.name)
    changed = tournament.with_players({key: player._replace(byes=tuple(sorted(byes.items())))})
    return Change(changed, summary, question, logged=bye == Outcome.FULL_BYE or min(rounds) <= tournament.current)


def _bye_booked(player: str, rounds: Sequence[int], bye: Outcome | None, own_kinds: Mapping[Outcome, str]) -> str:
    count, values = len(rounds), {"player": player, "rounds": listed(rounds, between=", ")}
    if bye and own_kinds:
        kind = tr(own_kinds[bye])
        return trn(
            "{player} in round {rounds}: {kind}", "{player} in rounds {rounds}: {kind}", count, kind=kind, **values
        )
    if bye == Outcome.FULL_BYE:
        return trn(
            "{player}: full-point bye in round {rounds}", "{player}: full-point bye in rounds {rounds}", count, **values
        )
    if bye == Outcome.HALF_BYE:
        return trn(
            "{player}: half-point bye in round {rounds}", "{player}: half-point bye in rounds {rounds}", count, **values
        )
    if bye == Outcome.ZERO_BYE:
        return trn(
            "{player}: zero-point bye in round {rounds}", "{player}: zero-point bye in rounds {rounds}", count, **values
        )
    return trn("{player}: no bye in round {rounds}", "{player}: no bye in rounds {rounds}", count, **values)


def withdraw(tournament: Tournament, keys: Sequence[PlayerKey], expelled: bool = False) -> Change:
    """A Swiss game already paired keeps its board; in the other formats it becomes a walkover.

    A team's member leaves the line-ups of the rounds to come.
    """
    _insist_on_no_member(tournament, keys if expelled else ())
    changed = {}
    for key in keys:
        player, first = tournament.player(key), system_of(tournament).first_round_missed(key)
        byes = tuple(booked for booked in player.byes if booked[0] < first)
        first = min(first, player.withdrawn_from or first)
        changed[key] = player._replace(withdrawn_from=first, byes=byes, expelled=expelled or player.expelled)
    after = tournament.with_players(changed)
    if expelled:
        return Change(
            after, bilingual(lambda: _expelled(tournament, keys)), _expel_question(tournament, keys), logged=True
        )
    summary = bilingual(lambda: _withdrawn(tournament, keys))
    for key in keys:
        if rule := bilingual(partial(system_of(after).withdrawal_rule, key)):
            summary = followed_by(summary, rule)
    return Change(after, summary)


def _withdrawn(tournament: Tournament, keys: Sequence[PlayerKey]) -> str:
    if _are_named(tournament, keys):
        return tr("{players} withdrawn", players=_names(tournament, keys))
    return trn("{count} player withdrawn", "{count} players withdrawn", len(keys))


def _expelled(tournament: Tournament, keys: Sequence[PlayerKey]) -> str:
    if _are_named(tournament, keys):
        return tr("{players} expelled", players=_names(tournament, keys))
    return trn("{count} player expelled", "{count} players expelled", len(keys))


def _expel_question(tournament: Tournament, keys: Sequence[PlayerKey]) -> str:
    if tournament.has_teams:
        return tr(
            "Expel {teams}? The matches stay for the opponents; the team leaves the standings.",
            teams=_names(tournament, keys),
        )
    if _are_named(tournament, keys):
        return tr(
            "Expel {players}? The games stay for the opponents; the player leaves the standings.",
            players=_names(tournament, keys),
        )
    return trn(
        "Expel {count} player? The games stay for the opponents; the player leaves the standings.",
        "Expel {count} players? The games stay for the opponents; the player leaves the standings.",
        len(keys),
    )


def after_unpairing(tournament: Tournament, last_unpaired: int) -> Tournament:
    """Whoever withdrew while a round stood paired has left, and is not there when it is paired again."""
    changed = {}
    for key, player in tournament.everybody.items():
        if player.withdrawn_from:
            due = [round for round in range(tournament.current + 1, player.withdrawn_from) if not player.bye_in(round)]
            if due and due[-1] <= last_unpaired:
                byes = tuple(booked for booked in player.byes if booked[0] < due[0])
                changed[key] = player._replace(withdrawn_from=due[0], byes=byes)
    return tournament.with_players(changed) if changed else tournament


def reinstate(tournament: Tournament, key: PlayerKey) -> Change:
    player = tournament.player(key)
    back = tournament.with_players({key: player._replace(withdrawn_from=None, expelled=False)})
    return Change(back, bilingual(lambda: tr("{player} is back", player=player.name)), logged=player.expelled)
