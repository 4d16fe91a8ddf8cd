"""The order of tie-breaks, and ties that remain after it (C.07 Art. 4)."""

from collections.abc import Sequence
from random import Random

from touchmove.core.edits.change import Change
from touchmove.core.edits.gate import ANNOUNCED_BEFOREHAND
from touchmove.core.edits.possible import insist, why_no_tie_to_settle
from touchmove.core.language.lists import listed
from touchmove.core.model.errors import Refused
from touchmove.core.model.records import PlayerKey, Tournament
from touchmove.core.standings.ranks import standings
from touchmove.core.systems.tiebreak_order import order_of, read_order


def set_tiebreaks(tournament: Tournament, codes: Sequence[str]) -> Change:
    order, old = read_order(tournament.event, codes), order_of(tournament.event)
    changed = tournament.with_event(tournament.event._replace(tiebreaks=order))
    summary = f"Tie-breaks: {', '.join(order) or 'none'}"
    if not tournament.rounds or order == old:
        return Change(changed, summary)
    reason = ANNOUNCED_BEFOREHAND["tiebreaks"]
    question = f"Play has begun, and {reason}.\nAdopt {', '.join(order) or 'none'} all the same? It will be logged."
    return Change(changed, f"{summary} (was {', '.join(old) or 'none'})", question)


def draw_lots(tournament: Tournament, random: Random) -> Change:
    """Once for everybody, so that a corrected result needs no second draw."""
    insist(why_no_tie_to_settle(tournament))
    waiting = sorted(key for key, player in tournament.players.items() if not player.lot)
    if not waiting:
        raise Refused("lots have been drawn, and a second draw would not count")
    taken = {player.lot for player in tournament.players.values()}
    free = [lot for lot in range(1, len(tournament.players) + 1) if lot not in taken]
    drawn = {
        key: tournament.players[key]._replace(lot=lot) for key, lot in zip(waiting, random.sample(free, len(waiting)))
    }
    question = "Draw lots? They settle every tie that the tie-breaks leave, and are drawn only once."
    return Change(tournament.with_players(drawn), "Lots drawn", question, logged=True)


def win_playoff(tournament: Tournament, key: PlayerKey) -> Change:
    """The player goes ahead of all those still level with them. Repeat it for the next place."""
    table = standings(tournament)
    level = table.level_with(key)
    if len(level) < 2 or not table.ranking:
        raise Refused(f"{tournament.name(key)} shares no place that a play-off could settle")
    place = table.ranks[key]
    placed = {other: tournament.players[other]._replace(playoff_place=place + (other != key)) for other in level}
    others = listed(tournament.name(other) for other in level if other != key)
    summary = f"Play-off: {tournament.name(key)} ahead of {others}"
    return Change(tournament.with_players(placed), summary, f"{summary}?", logged=True)
