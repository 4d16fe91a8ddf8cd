"""Who takes part in a round."""

from touchmove.core.model.records import PlayerKey, Tournament
from touchmove.core.players.numbering import numbers


def unconfirmed(tournament: Tournament, round: int) -> list[PlayerKey]:
    """Those who would play the round if they had checked in (C.04.2 4.1)."""
    if not tournament.event.check_in:
        return []
    return [key for key in _expected(tournament, round) if not tournament.players[key].checked_in]


def to_pair(tournament: Tournament, round: int) -> list[PlayerKey]:
    """Those who play a round not yet paired, by pairing number (C.04.2 3.2, 3.3)."""
    missing = set(unconfirmed(tournament, round))
    return [key for key in _expected(tournament, round) if key not in missing]


def _expected(tournament: Tournament, round: int) -> list[PlayerKey]:
    players = tournament.players
    return [key for key in numbers(tournament) if not players[key].gone_by(round) and not players[key].bye_in(round)]


def field_size(tournament: Tournament) -> int:
    """The players confirmed for the event, with those excused from round 1."""
    excused = sum(bool(p.bye_in(1)) and not p.gone_by(1) for p in tournament.players.values())
    return len(to_pair(tournament, 1)) + excused
