"""The comments about single rounds: how each was paired, and results that differ for rating."""

from collections.abc import Iterator, Mapping, Sequence

from touchmove.core.formats.trf.players import Row, named_key
from touchmove.core.language.messages import mark, tr
from touchmove.core.model.errors import Refused
from touchmove.core.model.event import MOST_ROUNDS
from touchmove.core.model.points import decimal, hundredths
from touchmove.core.model.records import EarlierFact, Game, PlayerKey, Round
from touchmove.core.model.results import Outcome, read_result
from touchmove.core.model.typed import whole_number

UNKNOWN_NOTE = mark("this note is not one that touchmove writes")


def round_notes(round: Round, number: Mapping[PlayerKey, int]) -> Iterator[str]:
    if round.by_hand:
        yield "by_hand"
    if order := [str(number[key]) for key in round.paired_order if key in number]:
        yield f"order {' '.join(order)}"  # not translated
    if round.paired_for_rounds:
        yield f"of {round.paired_for_rounds}"  # not translated
    for earlier, key, result, bye, score, _ in round.paired_knowing:
        what = f"bye {bye}" if bye else result or "open"  # not translated
        yield f"knew {earlier} {number[key]} {what} {' '.join(map(decimal, score or ()))}"  # not translated
    for game in round.games:
        if game.swapped:
            yield f"swapped {number[game.white]}"  # not translated
        if game.for_rating and game.result:  # the player records have the result for rating (C.04.2 4.3)
            yield f"counts {number[game.white]} {game.result}"  # not translated
        for place, board in enumerate(game.boards, 1):
            if board.for_rating and board.result:
                yield f"counts {number[game.white]} {board.result} on {place}"  # not translated


class NotedRound:
    """A round of the player records, which takes in its comments one by one."""

    def __init__(self, round: Round, rows: dict[int, Row]) -> None:
        self._round, self._rows = round, rows
        self._by_white = {game.white: game for game in round.games}
        self._known: list[EarlierFact] = []

    @property
    def round(self) -> Round:
        return self._round._replace(games=tuple(self._by_white.values()), paired_knowing=tuple(self._known))

    def read(self, words: Sequence[str]) -> None:
        match words:
            case ["by_hand"]:
                self._round = self._round._replace(by_hand=True)
            case ["order", *players]:
                self._round = self._round._replace(paired_order=tuple(named_key(self._rows, n) for n in players))
            case ["of", count]:
                rounds = whole_number(count, tr("the number of rounds"), 1, MOST_ROUNDS)
                self._round = self._round._replace(paired_for_rounds=rounds)
            case ["knew", earlier, player, *what]:
                number = whole_number(earlier, tr("the round"), 1, MOST_ROUNDS)
                known = EarlierFact(number, named_key(self._rows, player))
                self._known.append(_with_outcome(known, what))
            case ["swapped", white]:
                game = self._game_of(white)
                self._by_white[game.white] = game._replace(swapped=True)
            case ["counts", white, result]:
                game = self._game_of(white)
                self._by_white[game.white] = game._replace(result=read_result(result), for_rating=game.result)
            case ["counts", white, result, "on", place]:
                match = self._game_of(white)
                boards, index = list(match.boards), whole_number(place, tr("the board"), 1, len(match.boards)) - 1
                boards[index] = boards[index]._replace(result=read_result(result), for_rating=boards[index].result)
                self._by_white[match.white] = match._replace(boards=tuple(boards))
            case _:
                raise Refused(tr(UNKNOWN_NOTE))

    def _game_of(self, white: str) -> Game:
        if (key := named_key(self._rows, white)) not in self._by_white:
            raise Refused(tr("player {rank} does not have White in that round", rank=white))
        return self._by_white[key]


def _with_outcome(known: EarlierFact, words: Sequence[str]) -> EarlierFact:
    match words:
        case ["bye", "F" | "H" | "Z" as bye]:
            return known._replace(bye=Outcome(bye))
        case ["open"]:
            return known
        case [result]:
            return known._replace(result=read_result(result))
        case [result, first, second]:
            return _with_outcome(known, [result])._replace(score=(hundredths(first), hundredths(second)))
    raise Refused(tr(UNKNOWN_NOTE))
