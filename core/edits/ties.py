"""The order of tie-breaks, and ties that remain after it (C.07 Art. 4)."""

from collections.abc import Sequence
from random import Random

from touchmove.core.edits.change import Change
from touchmove.core.edits.gate import ANNOUNCED_BEFOREHAND
from touchmove.core.edits.possible import insist, why_no_tie_to_settle
from touchmove.core.edits.summary import bilingual
from touchmove.core.language.lists import listed
from touchmove.core.language.messages import tr
from touchmove.core.model.errors import Refused
from touchmove.core.model.records import PlayerKey, Tournament
from touchmove.core.standings.ranks import standings
from touchmove.core.systems.registry import system_of
from touchmove.core.systems.tiebreak_order import order_of, read_order


def set_tiebreaks(tournament: Tournament, codes: Sequence[str]) -> Change:
    order, old = read_order(tournament.event, codes), order_of(tournament.event)
    changed = tournament.with_event(tournament.event._replace(tiebreaks=order))
    if not system_of(tournament).has_begun or order == old:
        return Change(changed, bilingual(lambda: tr("Tie-breaks: {order}", order=_in_order(order))))
    summary = bilingual(lambda: tr("Tie-breaks: {order} (was {old})", order=_in_order(order), old=_in_order(old)))
    question = tr(
        "Play has begun, and {rule}.\nAdopt {order} all the same? It will be logged.",
        rule=tr(ANNOUNCED_BEFOREHAND["tiebreaks"]),
        order=_in_order(order),
    )
    return Change(changed, summary, question)


def _in_order(codes: Sequence[str]) -> str:
    return ", ".join(codes) or tr("none")


def draw_lots(tournament: Tournament, random: Random) -> Change:
    """Once for everybody, so that a corrected result needs no second draw."""
    insist(why_no_tie_to_settle(tournament))
    waiting = sorted(key for key, player in tournament.players.items() if not player.lot)
    if not waiting:
        raise Refused(tr("lots have been drawn, and a second draw would not count"))
    taken = {player.lot for player in tournament.players.values()}
    free = [lot for lot in range(1, len(tournament.players) + 1) if lot not in taken]
    drawn = {
        key: tournament.players[key]._replace(lot=lot) for key, lot in zip(waiting, random.sample(free, len(waiting)))
    }
    question = tr("Draw lots? They settle every tie that the tie-breaks leave, and are drawn only once.")
    return Change(tournament.with_players(drawn), bilingual(lambda: tr("Lots drawn")), question, logged=True)


def win_playoff(tournament: Tournament, key: PlayerKey) -> Change:
    """The player goes ahead of all those still level with them. Repeat it for the next place."""
    table = standings(tournament)
    level = table.level_with(key)
    if len(level) < 2 or not table.ranking:
        raise Refused(tr("{player} shares no place that a play-off could settle", player=tournament.name(key)))
    place = table.ranks[key]
    behind = [other for other in level if other != key]
    places = dict.fromkeys(behind, place + 1) | {key: place}
    placed = {other: tournament.players[other]._replace(playoff_place=own) for other, own in places.items()}
    name = tournament.name(key)
    summary = bilingual(
        lambda: tr("Play-off: {player} ahead of {others}", player=name, others=listed(map(tournament.name, behind)))
    )
    return Change(tournament.with_players(placed), summary, tr("{change}?", change=summary), logged=True)
