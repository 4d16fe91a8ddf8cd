"""Who wins which prize. Money is in hundredths, and every hundredth of the fund is accounted for."""

from typing import NamedTuple

from touchmove.core.model.event import Sharing
from touchmove.core.model.points import money
from touchmove.core.model.records import PlayerKey, Prize, Tournament
from touchmove.core.standings.categories import ranks_in
from touchmove.core.standings.ranks import Standings


class Award(NamedTuple):
    category: str
    places: range
    player: PlayerKey | None  # None: nobody is eligible
    amount: int = 0
    trophy: str = ""
    level: tuple[PlayerKey, ...] = ()  # a trophy waits while these players share the place


def awards(tournament: Tournament, standings: Standings) -> list[Award]:
    """In the announced order of the categories, then by place."""
    names = list(dict.fromkeys(prize.category for prize in tournament.prizes))
    ranks = {name: ranks_in(tournament, standings, name) for name in names}
    cash = [prize._replace(trophy="") for prize in tournament.prizes if prize.amount]
    trophies = [prize._replace(amount=0) for prize in tournament.prizes if prize.trophy]
    given = _hand_out(tournament, standings, ranks, cash, tournament.event.prize_sharing)
    for trophy in _hand_out(tournament, standings, ranks, trophies, None):
        # On one line with the money, where the same player takes both for the same place.
        same = next((n for n, award in enumerate(given) if trophy.player and award[:3] == trophy[:3]), None)
        if same is None:
            given.append(trophy)
        else:
            given[same] = given[same]._replace(trophy=trophy.trophy)
    return sorted(given, key=lambda award: (names.index(award.category), award.places.start))


def _hand_out(
    tournament: Tournament,
    standings: Standings,
    ranks: dict[str, dict[PlayerKey, int]],
    prizes: list[Prize],
    sharing: Sharing | None,
) -> list[Award]:
    """Each category offers its next prize to its best players left, and the most valuable offer goes first.

    With one prize a player, whoever takes one drops out elsewhere and the prize passes down.
    """
    left = {name: _by_place([prize for prize in prizes if prize.category == name]) for name in ranks}
    waiting = {name: list(ranks[name]) for name in ranks}
    given: list[Award] = []
    while offers := [
        _offer(left[name], _next_in_line(waiting[name], standings, sharing), sharing)
        for name in ranks
        if left[name] and waiting[name]
    ]:
        best: dict[PlayerKey | None, int] = {}
        for award in (award for offer in offers for award in offer):
            best[award.player] = max(best.get(award.player, 0), award.amount)
        # An offer waits while one of its players stands to get more from another.
        content = [offer for offer in offers if all(award.amount == best[award.player] for award in offer)]
        taken = max(content or offers, key=lambda offer: offer[-1].amount)
        winners = {key for award in taken for key in award.level or [award.player] if key}
        category = taken[0].category
        given += [award for award in taken if award.amount or award.trophy]
        left[category] = left[category][len(winners) :]
        for name in ranks if tournament.event.one_prize_each else [category]:
            waiting[name] = [key for key in waiting[name] if key not in winners]
    unclaimed = (prize for rest in left.values() for prize in rest if prize.amount or prize.trophy)
    return given + [Award(p.category, range(p.place, p.place + 1), None, p.amount, p.trophy) for p in unclaimed]


def _by_place(prizes: list[Prize]) -> list[Prize]:
    """One entry for every place down to the last that has a prize."""
    places = []
    for place in range(1, max((prize.place for prize in prizes), default=0) + 1):
        here = [prize for prize in prizes if prize.place == place]
        trophy = ", ".join(prize.trophy for prize in here if prize.trophy)
        places.append(Prize(place, sum(prize.amount for prize in here), trophy, prizes[0].category))
    return places


def _next_in_line(waiting: list[PlayerKey], standings: Standings, sharing: Sharing | None) -> list[list[PlayerKey]]:
    """The best players left who divide prizes, grouped by rank."""
    by_points = sharing in (Sharing.EQUAL, Sharing.HORT) and not standings.runs
    level = standings.points if by_points else standings.ranks
    groups: dict[int, list[PlayerKey]] = {}
    for key in waiting:
        if level[key] != level[waiting[0]]:
            break
        groups.setdefault(standings.ranks[key], []).append(key)
    return list(groups.values())


def _offer(prizes: list[Prize], groups: list[list[PlayerKey]], sharing: Sharing | None) -> list[Award]:
    players = [key for group in groups for key in group]
    count, covered = len(players), prizes[: len(players)]
    category, first = prizes[0].category, prizes[0].place
    if sharing is None:
        winner, level = (players[0], ()) if count == 1 else (None, tuple(players))
        return [Award(category, range(p.place, p.place + 1), winner, 0, p.trophy, level) for p in covered]
    pool = sum(prize.amount for prize in covered)
    amounts: list[int] = []
    for group in groups:  # those who share a rank also share what their places are worth
        own = sum(prize.amount for prize in covered[len(amounts) : len(amounts) + len(group)])
        if sharing == Sharing.HORT:
            share = (own * count + pool * len(group)) // (2 * count * len(group))
        else:
            share = pool // count
        amounts += [share] * len(group)
    spare = pool - sum(amounts)  # the hundredths that do not divide go to the best placed
    amounts = [amount + 1 if n < spare else amount for n, amount in enumerate(amounts)]
    places = range(first, first + count)
    return [Award(category, places, key, amount) for key, amount in zip(players, amounts)]


def changed_hands(before: list[Award], after: list[Award]) -> dict[PlayerKey, tuple[str, str]]:
    """What each player whose prizes differ would win under the one and the other."""
    then, now = winnings(before), winnings(after)
    return {key: (then.get(key, ""), now.get(key, "")) for key in then | now if then.get(key) != now.get(key)}


def winnings(given: list[Award]) -> dict[PlayerKey, str]:
    won: dict[PlayerKey, list[Award]] = {}
    for award in given:
        if award.player:
            won.setdefault(award.player, []).append(award)
    return {key: _in_all(own) for key, own in won.items()}


def _in_all(won: list[Award]) -> str:
    total = sum(award.amount for award in won)
    trophies = [award.trophy for award in won if award.trophy]
    return " + ".join([money(total), *trophies] if total else trophies)
