"""The three-way merge of tournaments. Git's merge driver, undo and saving after a failure all use it."""

from collections.abc import Callable, Mapping, Sequence
from itertools import zip_longest
from typing import Any, NamedTuple, TypeVar

from touchmove.core.consistency import contradictions
from touchmove.core.edits.change import game_line
from touchmove.core.keys import new_key, rekeyed
from touchmove.core.model import Game, Key, Player, Round, Tournament
from touchmove.core.numbering import has_stored_numbers, numbered, numbers, unnumbered
from touchmove.core.pairing.consequences import with_consequences
from touchmove.core.pairing.replay import remembering
from touchmove.core.text import words

Value = TypeVar("Value")
Id = TypeVar("Id")
_LISTS = ("accelerations", "forbidden", "adjustments", "categories", "prizes", "log")


class Merged(NamedTuple):
    tournament: Tournament  # where the two sides clash, it has ours
    clashes: list[str]


def merge(base: Tournament, ours: Tournament, theirs: Tournament) -> Merged:
    if theirs in (base, ours):
        return Merged(ours, [])
    if ours == base:
        return Merged(theirs, [])
    ours, theirs = _with_keys_apart(base, ours, theirs)
    merger = _Merger(base, ours, theirs)
    merged, clashes = merger.tournament(), merger.clashes
    if problems := contradictions(merged):
        return Merged(ours, clashes + [problem.what for problem in problems])
    if merged.format.is_swiss:
        for number, round in enumerate(merged.rounds[:-1], 1):
            clashes += [f"Round {number + 1} was paired with a result on board {g.board}" for g in round.open_games[:1]]
        if len(ours.rounds) != len(theirs.rounds):  # one side paired without knowing the other's corrections
            merged = remembering(max(ours, theirs, key=lambda side: len(side.rounds)), merged)
    return Merged(with_consequences(merged), clashes)


def _with_keys_apart(base: Tournament, ours: Tournament, theirs: Tournament) -> tuple[Tournament, Tournament]:
    """Each side may have given one key to a different person. The later name in the alphabet takes another."""
    for key in sorted(ours.players.keys() & theirs.players.keys() - base.players.keys()):
        one, other = ours.name(key), theirs.name(key)
        if words(one) != words(other):
            fresh = new_key(max(one, other), ours.players.keys() | theirs.players.keys())
            ours, theirs = (rekeyed(ours, key, fresh), theirs) if one > other else (ours, rekeyed(theirs, key, fresh))
    return ours, theirs


class _Merger:
    def __init__(self, base: Tournament, ours: Tournament, theirs: Tournament) -> None:
        self.sides = base, ours, theirs
        self.names = Tournament(players={**base.players, **theirs.players, **ours.players})
        self.clashes: list[str] = []

    def tournament(self) -> Tournament:
        base, ours, theirs = self.sides
        rounds = [
            self._round(number, *trio) for number, trio in enumerate(zip_longest(*(s.rounds for s in self.sides)), 1)
        ]
        merged = Tournament(
            self._fields("Setting", base.event, ours.event, theirs.event),
            self._fields("Scoring", base.scoring, ours.scoring, theirs.scoring),
            self._keyed(self._player, *(unnumbered(side).players for side in self.sides)),
            tuple(round for round in rounds if round is not None),
            *(_united(*(getattr(side, name) for side in self.sides)) for name in _LISTS),
        )
        if rounds and None in rounds[: len(merged.rounds)]:
            self.clashes.append(f"Round {rounds.index(None) + 1} was unpaired on one side, and played on by the other")
            return ours
        places = [(prize.category, prize.place) for prize in merged.prizes]
        if len(set(places)) < len(places) and merged.prizes not in (ours.prizes, theirs.prizes):
            self.clashes.append("The prizes were changed on both sides")
            merged = merged._replace(prizes=ours.prizes)
        return self._numbered(merged._replace(log=tuple(sorted(merged.log, key=lambda entry: entry.time))))

    def _one(self, base: Value, ours: Value, theirs: Value, clash: Callable[[], str]) -> Value:
        if ours == base:
            return theirs
        if theirs not in (base, ours):
            self.clashes.append(clash())
        return ours

    def _fields(self, what: str, base: Any, ours: Any, theirs: Any) -> Any:
        merged = []
        for name, old, one, other in zip(ours._fields, base, ours, theirs):
            if name == "byes":
                by_round = self._keyed(lambda n, *byes: self._bye(what, n, *byes), dict(old), dict(one), dict(other))
                merged.append(tuple(sorted(by_round.items())))
            else:
                clash = f"{what}, {name}: {one} on one side, {other} on the other"
                merged.append(self._one(old, one, other, clash.__str__))
        return ours._make(merged)

    def _bye(self, name: str, round: int, base: Value, ours: Value, theirs: Value) -> Value:
        return self._one(base, ours, theirs, lambda: f"{name} has a different bye in round {round} on each side")

    def _keyed(
        self, merge_one: Callable[..., Value | None], base: Mapping[Id, Value], *sides: Mapping[Id, Value]
    ) -> dict[Id, Value]:
        ours, theirs = sides
        merged = {key: merge_one(key, base.get(key), ours.get(key), theirs.get(key)) for key in {**ours, **theirs}}
        return {key: value for key, value in merged.items() if value is not None}

    def _player(self, key: Key, base: Player | None, ours: Player | None, theirs: Player | None) -> Player | None:
        if ours and theirs and ours != theirs:
            merged: Player = self._fields(ours.name, base or Player(theirs.name), ours, theirs)
            return merged
        return self._one(
            base,
            ours,
            theirs,
            lambda: f"{self.names.name(key)} was removed on one side, changed on the other",
        )

    def _round(self, number: int, base: Round | None, ours: Round | None, theirs: Round | None) -> Round | None:
        if ours is None or theirs is None or ours == theirs:
            return self._one(
                base, ours, theirs, lambda: f"Round {number} was unpaired on one side, changed on the other"
            )
        if base is None:
            pairs = [{game.board: game.players for game in side.games} for side in (ours, theirs)]
            if any(pairs[1].get(board, players) != players for board, players in pairs[0].items()):
                self.clashes.append(f"Round {number} was paired differently on each side")
                return ours
            blank = (Game(*game[:3], playoff=game.playoff) for game in ours.games if game.board in pairs[1])
            base = Round(tuple(blank), ours.byes, opened=ours.opened and theirs.opened)
        boards = ({game.board: game for game in side.games} for side in (base, ours, theirs))
        games = self._keyed(lambda board, *trio: self._game(number, board, *trio), *boards)
        return Round(
            tuple(sorted(games.values())),
            self._one(base.byes, ours.byes, theirs.byes, lambda: f"Round {number} has a different bye on each side"),
            ours.opened if theirs.opened == base.opened else theirs.opened,
            ours.by_hand if theirs.by_hand == base.by_hand else theirs.by_hand,
            ours.paired_order if theirs.paired_order == base.paired_order else theirs.paired_order,
            _united(base.paired_knowing, ours.paired_knowing, theirs.paired_knowing),
        )

    def _game(self, round: int, board: int, base: Game | None, ours: Game | None, theirs: Game | None) -> Game | None:
        if base is None and ours and theirs:  # a play-off game that both sides added
            base = Game(*ours[:3], playoff=ours.playoff)

        def clash() -> str:
            one, other = (game_line(self.names, game) if game else "no game" for game in (ours, theirs))
            return f"Round {round}, board {board}: {one} on one side, {other} on the other"

        return self._one(base, ours, theirs, clash)

    def _numbered(self, merged: Tournament) -> Tournament:
        """The order of whichever side changed it, with the other side's new players slotted in."""
        shared = set(merged.players).intersection(*(side.players for side in self.sides))
        orders = [
            [key for key in numbers(side) if key in shared] if has_stored_numbers(side) else None for side in self.sides
        ]
        order = self._one(orders[0], orders[1], orders[2], lambda: "The players were renumbered on both sides")
        if order is None:
            return numbered(merged) if merged.rounds else merged
        leading = self.sides[1] if order == orders[1] else self.sides[2]
        kept = {key: number for key, number in numbers(leading).items() if key in merged.players}
        if len(kept) < len(leading.players):
            return numbered(numbered(merged, list(kept)))
        return numbered(merged.with_players({key: merged.players[key]._replace(number=n) for key, n in kept.items()}))


def _united(base: Sequence[Value], ours: Sequence[Value], theirs: Sequence[Value]) -> tuple[Value, ...]:
    """What either side added, less what either removed."""
    if ours == base:
        return tuple(theirs)
    kept = [entry for entry in ours if entry in theirs or entry not in base]
    return (*kept, *(entry for entry in theirs if entry not in base and entry not in ours))
