"""The games of a crosstable. Each may stand in one cell or in both, and then the two must agree."""

from collections.abc import Mapping
from typing import NamedTuple

from touchmove.core.formats.crosstable.cells import Bye
from touchmove.core.language.messages import tr
from touchmove.core.language.text import harmless
from touchmove.core.model.records import Game, PlayerKey, game_for
from touchmove.core.model.results import PLAYED, RESULT_OF, Outcome, opposite
from touchmove.core.pairing.dutch.entrant import OTHER


class Written(NamedTuple):
    """A cell, for a message."""

    player: str
    place: str
    text: str

    def __str__(self) -> str:
        return tr(
            "{place} ({player}) has '{text}'", place=self.place, player=self.player, text=harmless(self.text[:30])
        )


class Side(NamedTuple):
    """What a cell says of a player's round, or in a square of the games with one opponent."""

    written: Written
    opponent: PlayerKey = ""
    outcomes: tuple[Outcome, ...] = ()
    colour: str = ""
    bye: Bye | None = None


class Meeting(NamedTuple):
    games: list[Game]
    oddity: str = ""  # both lost, or only one got a half: as a contradiction, which it mostly is


def contradiction(one: Written, other: Written) -> str:
    return tr("{one}, but {other}", one=str(one), other=str(other))


def meetings(sides: Mapping[PlayerKey, Side], problems: list[str]) -> list[Meeting]:
    """Of one round."""
    found, claimed = [], dict[PlayerKey, PlayerKey]()
    for key, side in sides.items():
        if not side.opponent or claimed.get(key) == side.opponent:
            continue
        mirror = sides.get(side.opponent)
        if side.opponent == key:
            problems.append(tr("{cell}, which is the player's own row", cell=str(side.written)))
        elif mirror and mirror.opponent != key:
            problems.append(contradiction(side.written, mirror.written))
        elif (first := claimed.setdefault(side.opponent, key)) != key:
            problems.append(contradiction(sides[first].written, side.written))
        elif met := meeting(key, side, mirror, problems):
            found.append(met)
    return found


def meeting(key: PlayerKey, side: Side, mirror: Side | None, problems: list[str]) -> Meeting | None:
    usual = tuple(map(opposite, side.outcomes))
    theirs, their_colour = (mirror.outcomes, mirror.colour) if mirror else (usual, "")
    pairs = list(zip(side.outcomes, theirs))
    clash = contradiction(side.written, mirror.written) if mirror else ""
    if len(theirs) != len(usual) or not set(pairs) <= RESULT_OF.keys() or (side.colour and side.colour == their_colour):
        problems.append(clash)
        return None
    colour = side.colour or OTHER.get(their_colour, "")
    games = [
        game_for(key, side.opponent, RESULT_OF[pair], OTHER[colour] if n and colour else colour)
        for n, pair in enumerate(pairs)
    ]
    is_odd = any(own in PLAYED and other != opposite(own) for own, other in pairs)
    return Meeting(games, clash if is_odd else "")
