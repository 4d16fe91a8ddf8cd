"""Mending a defective report, where only one reading is possible. An import lists each repair."""

from touchmove.core.formats.trf.lines import Block
from touchmove.core.formats.trf.players import Row
from touchmove.core.language.messages import tr

_OTHER_COLOUR = {"w": "b", "b": "w"}
_OTHER_RESULT = {"1": "0", "0": "1", "=": "=", "W": "L", "L": "W", "D": "D", "+": "-"}
_BLANK = Block(0, "", " ")


def complete_the_games(rows: dict[int, Row], repairs: list[str]) -> None:
    """Where just one of two lines has a game or its result, and nobody else claims the other player."""
    claims: dict[tuple[int, int], list[int]] = {}
    for number, row in rows.items():
        for index, block in enumerate(row.blocks):
            if block.opponent in rows and block.opponent != number:
                claims.setdefault((block.opponent, index), []).append(number)
    for (number, index), (claimant, *others) in claims.items():
        row, stated = rows[number], rows[claimant].blocks[index]
        own = row.blocks[index] if index < len(row.blocks) else _BLANK
        if others or own.opponent not in (0, claimant) or own.code != " ":
            continue
        if stated.code in _OTHER_RESULT or (stated.code == " " and not own.opponent):
            row.blocks.extend([_BLANK] * (index + 1 - len(row.blocks)))
            colour = own.colour if own.colour in _OTHER_COLOUR else _OTHER_COLOUR.get(stated.colour, "-")
            row.blocks[index] = Block(claimant, colour, _OTHER_RESULT.get(stated.code, " "))
            repairs.append(
                tr(
                    "Repaired line {line}: round {round} of {player} is taken from the opponent's line, {other}.",
                    line=row.line.number,
                    round=index + 1,
                    player=row.player.name,
                    other=rows[claimant].line.number,
                )
            )
