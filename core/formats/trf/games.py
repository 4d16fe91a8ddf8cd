"""The round blocks of the player records, as games and byes."""

from enum import Enum

from touchmove.core.formats.trf.lines import Block
from touchmove.core.formats.trf.players import Row
from touchmove.core.language.lists import listed
from touchmove.core.language.messages import mark, tr
from touchmove.core.language.text import folded
from touchmove.core.model.errors import Refused
from touchmove.core.model.records import Game, PlayerKey
from touchmove.core.model.results import RESULT_OF, Outcome

_UNRATED = {"W": "1", "D": "=", "L": "0"}
_OUTCOMES = {outcome.value: outcome for outcome in Outcome}
_BYES = {code: _OUTCOMES[code] for code in "UFHZ"}
_BYES_AS_RESULTS = dict.fromkeys("+1W", Outcome.PAIRING_BYE) | dict.fromkeys("=D", Outcome.HALF_BYE)
_BYES_AS_RESULTS |= dict.fromkeys("-0L", Outcome.ZERO_BYE)
_NOBODY = {"bye", "spielfrei", "exempt", "descanso", "riposo", "folga", "dummy"}
_NO_BLOCK = Block(0, "", " ")


class _Oddity(Enum):
    FULL_BYE = mark("Full-point byes (F), kept as such; if the pairing gave one, its code is U: {cases}.")
    NO_OPPONENT = mark("'{code}' with no opponent, read as the bye {bye}: {cases}.")
    NO_COLOURS = mark("Forfeits without colours; White goes to the lower number: {cases}.")


class Rounds:
    """What the blocks say, by round from 0."""

    def __init__(self, rows: dict[int, Row], notes: list[str], may_have_dummy: bool) -> None:
        self.rows = rows
        length = max(len(row.blocks) for row in rows.values())
        self.games: list[list[Game]] = [[] for _ in range(length)]
        self.byes: list[dict[PlayerKey, Outcome]] = [{} for _ in range(length)]
        self.uncoded: dict[PlayerKey, list[int]] = {}  # rounds with neither opponent nor result
        names = {number: folded(row.player.name).strip(" -*,") for number, row in rows.items()}
        self.nobody = {number for number, name in names.items() if may_have_dummy and name in _NOBODY}
        self._odd: dict[tuple[_Oddity, str], list[str]] = {}  # also by the result's code, where the note names it
        for number, row in rows.items():
            if number not in self.nobody:
                with row.line.naming_the_line():
                    self._read(number, row)
        for (oddity, code), cases in self._odd.items():
            notes.append(tr(oddity.value, code=code, bye=_BYES_AS_RESULTS.get(code), cases=listed(cases)))
        for number in self.nobody:
            notes.append(tr("'{name}' stands for the bye, and is marked withdrawn.", name=rows[number].player.name))
        # Later rounds hold only byes booked in advance.
        self.paired = max((index + 1 for index, games in enumerate(self.games) if games), default=0)

    def _read(self, number: int, row: Row) -> None:
        for index, block in enumerate(row.blocks):
            if not block.opponent or block.opponent in self.nobody:
                self._bye(index, row, block.code)
                continue
            other = self.rows.get(block.opponent)
            if other is None or other is row:
                raise Refused(
                    tr(
                        "round {round}: no other player has the starting rank {rank}",
                        round=index + 1,
                        rank=block.opponent,
                    )
                )
            theirs = other.blocks[index] if index < len(other.blocks) else _NO_BLOCK
            if theirs.opponent != number:
                raise Refused(
                    tr(
                        "round {round}: the opponent is {opponent}, but line {line} does not name {rank} in that round",
                        round=index + 1,
                        opponent=block.opponent,
                        line=other.line.number,
                        rank=number,
                    )
                )
            if number < block.opponent:
                self.games[index].append(self._game(index, row, block, other, theirs))

    def _bye(self, index: int, row: Row, code: str) -> None:
        if code in _BYES:
            self.byes[index][row.key] = _BYES[code]
            if code == "F":
                self._note(_Oddity.FULL_BYE, index, row)
        elif code in _BYES_AS_RESULTS:
            self.byes[index][row.key] = bye = _BYES_AS_RESULTS[code]
            if bye != Outcome.ZERO_BYE:
                self._note(_Oddity.NO_OPPONENT, index, row, code)
        else:
            self.uncoded.setdefault(row.key, []).append(index)

    def _game(self, index: int, row: Row, block: Block, other: Row, theirs: Block) -> Game:
        if block.colour == theirs.colour and block.colour in ("w", "b"):
            raise Refused(
                tr(
                    "round {round}: line {line} gives the opponent the same colour",
                    round=index + 1,
                    line=other.line.number,
                )
            )
        coloured = block.colour in ("w", "b") or theirs.colour in ("w", "b")
        if block.colour == "b" or theirs.colour == "w":
            row, block, other, theirs = other, theirs, row, block
        outcomes = (
            _OUTCOMES[_UNRATED.get(block.code, block.code)],
            _OUTCOMES[_UNRATED.get(theirs.code, theirs.code)],
        )
        if outcomes not in RESULT_OF:
            raise Refused(
                tr(
                    "round {round}: '{white}' against '{black}' is not a possible result",
                    round=index + 1,
                    white=block.code,
                    black=theirs.code,
                )
            )
        if not coloured:
            if block.code not in "+-":
                raise Refused(tr("round {round}: a played game needs the colours w and b", round=index + 1))
            self._note(_Oddity.NO_COLOURS, index, row)
        return Game(0, row.key, other.key, RESULT_OF[outcomes], block.code in _UNRATED)

    def _note(self, oddity: _Oddity, index: int, row: Row, code: str = "") -> None:
        case = tr("{player} in round {round}", player=row.player.name, round=index + 1)
        self._odd.setdefault((oddity, code), []).append(case)
