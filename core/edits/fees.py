"""Entry fees: what is due, and what has been paid."""

from touchmove.core.edits.change import Change
from touchmove.core.edits.summary import bilingual
from touchmove.core.language.messages import tr
from touchmove.core.model.errors import Refused
from touchmove.core.model.points import money
from touchmove.core.model.records import Player, PlayerKey, Tournament


def set_fee(tournament: Tournament, key: PlayerKey, amount: int) -> Change:
    return _changed(tournament, key, tournament.player(key)._replace(fee=amount))


def pay(tournament: Tournament, key: PlayerKey, amount: int | None = None) -> Change:
    """The amount is all that has been paid so far; by default, the whole fee. With no fee set, it is the fee."""
    player = tournament.player(key)
    if amount is None and not player.fee:
        raise Refused(tr("no fee is set for {player}; give the amount", player=player.name))
    paid = player.fee if amount is None else amount
    return _changed(tournament, key, player._replace(fee=player.fee or paid, paid=paid))


def _changed(tournament: Tournament, key: PlayerKey, player: Player) -> Change:
    def summary() -> str:
        values = {"player": player.name, "paid": money(player.paid), "fee": money(player.fee)}
        if player.owes:
            return tr("{player} has paid {paid} of {fee}, and owes {owed}", owed=money(player.owes), **values)
        return tr("{player} has paid {paid} of {fee}", **values)

    return Change(tournament.with_players({key: player}), bilingual(summary))
