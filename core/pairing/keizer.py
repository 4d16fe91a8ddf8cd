"""Keizer's pairing: the lowest takes the bye, and from the top each meets the nearest allowed player below."""

from collections import Counter
from collections.abc import Container, Iterable

from touchmove.core.model.records import Game, PlayerKey, Round, Tournament
from touchmove.core.model.results import is_played
from touchmove.core.pairing.dutch.criteria import Digit, weighed
from touchmove.core.pairing.matching.bitset import bitset, members
from touchmove.core.pairing.matching.cheapest import NoMatching, match_cheaply
from touchmove.core.pairing.matching.choice import Choice
from touchmove.core.pairing.matching.duals import Charge, Duals
from touchmove.core.pairing.matching.tree import SINGLE
from touchmove.core.pairing.swiss import forbidden_groups, on_boards
from touchmove.core.players.numbering import numbers
from touchmove.core.scoring.keizer import value_table, with_newcomers


class Ladder:
    """The players of one round, as the table before it ranks them."""

    def __init__(self, tournament: Tournament, round: int, present: Container[PlayerKey]) -> None:
        self.tournament, self.round = tournament, round
        table = with_newcomers(list(value_table(tournament, round - 1).points), tournament.players, numbers(tournament))
        self.rank = {key: rank for rank, key in enumerate(table, 1)}
        self.keys = [key for key in table if key in present]
        self.whites: Counter[PlayerKey] = Counter()
        self.met_lately: dict[PlayerKey, dict[PlayerKey, int]] = {key: {} for key in table}  # with the latest round
        for number, earlier in enumerate(tournament.rounds[: round - 1], 1):
            for game in earlier.games:
                if is_played(game.result):
                    self.whites[game.white] += 1
                    if round - number <= tournament.event.keizer_rematch_after:
                        self.met_lately[game.white][game.black] = self.met_lately[game.black][game.white] = number
        self.groups_apart = [set(keys) for _, _, keys in forbidden_groups(tournament, round)]

    def are_kept_apart(self, one: PlayerKey, other: PlayerKey) -> bool:
        return any(one in group and other in group for group in self.groups_apart)

    def game_between(self, higher: PlayerKey, lower: PlayerKey) -> Game:
        """White goes to the one with fewer Whites, then to the lower-ranked."""
        return Game(0, higher, lower) if self.whites[higher] < self.whites[lower] else Game(0, lower, higher)

    def paired(self) -> Round:
        count, mate = len(self.keys), [SINGLE] * (len(self.keys) + len(self.keys) % 2)
        choice = Choice(self._fewest_exceptions(mate), mate)
        byes = []
        if count % 2:  # the vertex after the players stands for the bye
            byes.append(self.keys[next(v for v in reversed(range(count)) if choice.pair(count, 1 << v))])
            choice.fix(count)
        games, seated = [], set(byes)
        for vertex, key in enumerate(self.keys):
            if key not in seated:
                choice.pair(vertex, (1 << count) - 1)
                choice.fix(vertex)
                seated.add(opponent := self.keys[mate[vertex]])
                games.append(self.game_between(key, opponent))
        return Round(self.on_boards(games), tuple(byes))

    def on_boards(self, games: Iterable[Game]) -> tuple[Game, ...]:
        return on_boards(self.tournament, games, {key: -rank for key, rank in self.rank.items()})

    def _fewest_exceptions(self, mate: list[int]) -> Duals:
        """None if the round can do without. Else the oldest rematches give way first, and pairs kept apart last."""
        vertex, everybody = {key: index for index, key in enumerate(self.keys)}, (1 << len(mate)) - 1
        apart = [0] * len(mate)
        for group in self.groups_apart:
            mates = bitset(vertex[key] for key in group if key in vertex)
            for own in members(mates):
                apart[own] |= mates

        def met(key: PlayerKey, since: int) -> int:
            return bitset(
                vertex[other] for other, last in self.met_lately[key].items() if other in vertex and last >= since
            )

        anybody = [everybody ^ 1 << own for own in range(len(mate))]
        barred = [apart[own] | met(key, 1) for key, own in vertex.items()]
        try:
            return match_cheaply(everybody, [near & ~far for near, far in zip(anybody, [*barred, 0])], [], mate)
        except NoMatching:
            mate[:] = [SINGLE] * len(mate)
        levels = [apart, *([met(key, since) for key in self.keys] for since in range(self.round - 1, 0, -1))]
        digits = [
            Digit("", [Charge(1 << own, far & -(2 << own), 1) for own, far in enumerate(level)]) for level in levels
        ]
        return match_cheaply(everybody, anybody, weighed(digits, len(mate)), mate)
