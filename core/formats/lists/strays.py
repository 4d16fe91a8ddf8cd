"""Rows among the players that are none: headings again, ruled lines, totals and captions."""

import re
from enum import Enum

from touchmove.core.formats.lists import values
from touchmove.core.formats.lists.columns import Column, ReadColumns
from touchmove.core.formats.lists.desk import DESK_FIELDS
from touchmove.core.formats.lists.headings import NAME_FIELDS
from touchmove.core.language.messages import mark
from touchmove.core.language.text import folded

_RULE = re.compile(r"[-=_*`~.# ]+")
_SUMS = re.compile(  # not translated
    r"((sub|grand )?tota(l|le|ls|is|les)|sum|summe|soma|somma|gesamt|average|mean|media|moyenne|durchschnitt|count)\b"
    r"[\W0-9]*(of )?(players|entries|jogadores|giocatori|jugadores|spieler|teilnehmer|joueurs)?[\W0-9]*"
    r"|[0-9]+ (players|entries|jogadores|giocatori|jugadores|spieler|teilnehmer|joueurs)"
)


class Stray(Enum):
    HEADINGS = mark("Skipped {place}, the headings again: {text}")
    RULED_LINE = mark("Skipped {place}, a ruled line: {text}")
    TOTAL = mark("Skipped {place}, a total: {text}")
    NAMELESS = mark("Skipped {place}, no name: {text}")


def why_no_player(row: list[str], headings: list[str], read: ReadColumns, is_near_the_end: bool) -> Stray | None:
    """None if it is a player, or should be one."""
    filled = [cell.strip()[:300] for cell in row if cell.strip()]
    if list(map(folded, filled)) == [folded(cell.strip()) for cell in headings if cell.strip()]:
        return Stray.HEADINGS
    if all(map(_RULE.fullmatch, filled)):
        return Stray.RULED_LINE
    read = [(column, field) for column, field in read if field not in (*DESK_FIELDS, "section")]
    cells = [(column, field, row[column.index].strip()[:300]) for column, field in read if column.index < len(row)]
    name = " ".join(cell for _, field, cell in cells if field in NAME_FIELDS).strip()
    details = [
        (column, cell) for column, field, cell in cells if field not in NAME_FIELDS and not values.is_empty(cell)
    ]
    if name and not _RULE.fullmatch(name):
        if not _SUMS.fullmatch(folded(name[:100])):
            return None
        # Somebody may be called Sum. A total has nothing but counts, sums and averages.
        only_sums = all(_sums_up(column, cell) for column, cell in details) if details else is_near_the_end
        return Stray.TOTAL if only_sums else None
    if any(_SUMS.fullmatch(folded(cell[:100])) for cell in filled):
        return Stray.TOTAL
    is_caption = len(filled) == 1 and not filled[0].isdecimal()
    return Stray.NAMELESS if is_caption or not details else None


def _sums_up(column: Column, cell: str) -> bool:
    if not re.fullmatch(r"[0-9]{1,12}([.,][0-9]+)?", cell):
        return False
    if not cell.isdecimal() or not 400 <= int(cell) <= 3300:
        return True
    others = [int(value) for value in column.given.values() if value.isdecimal() and len(value) < 5]
    others.remove(int(cell))
    return bool(others) and (int(cell) == sum(others) or abs(int(cell) - sum(others) / len(others)) < 1)
