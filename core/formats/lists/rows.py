"""One row of a list as a player."""

import re
from typing import Any

from touchmove.core.formats.dates import AmbiguousDate, DayOrder, day_order, read_birth
from touchmove.core.formats.federations import federation_code
from touchmove.core.formats.lists import values
from touchmove.core.formats.lists.columns import ELO_BESIDE_ID, ReadColumns
from touchmove.core.formats.lists.headings import NAME_FIELDS
from touchmove.core.formats.lists.sheets import Sheet
from touchmove.core.formats.spellings import is_blank, read_sex, read_title, read_whole
from touchmove.core.language.text import folded, harmless
from touchmove.core.model.errors import Refused
from touchmove.core.model.records import TITLES, Player
from touchmove.core.model.typed import tidy

FIELD_NAMES = {
    "name": "name",
    "surname": "surname",
    "given": "given name",
    "title": "title",
    "rating": "club rating",
    "fide_rating": "FIDE rating",
    ELO_BESIDE_ID: "FIDE rating, or the club's without a FIDE ID",
    "fide_id": "FIDE ID",
    "national_id": "national ID",
    "k": "K factor",
    "federation": "federation",
    "club": "club",
    "sex": "sex",
    "born": "birth date",
    "tags": "group",
}


class RowReader:
    def __init__(self, sheet: Sheet, read: ReadColumns, dates: DayOrder | None) -> None:
        self.sheet, self.read = sheet, read
        births, sexes = ([c for column, own in read if own == field for c in column.cells] for field in ("born", "sex"))
        self.day_order, self.sexes = dates or day_order(births), values.sex_letters(sexes)
        self.problems: list[str] = []
        self.doubts: dict[str, list[str]] = {}  # the cells that each holds for
        self._has_asked_for_day_order = False

    def player(self, index: int) -> Player | None:
        """None if the row has a problem. The name is empty if a FIDE ID stands for it."""
        known = len(self.problems)
        details = self._details(index)
        whole, surname, given = (details.pop(field, "") for field in NAME_FIELDS)
        name = f"{surname}, {given}" if surname and given else whole or surname or given
        title, _, rest = name.partition(" ")
        if title in TITLES and " " in rest and details.setdefault("title", title) == title:
            name = rest
        if elo := details.pop(ELO_BESIDE_ID, None):
            details["fide_rating" if details.get("fide_id") else "rating"] = elo
        if len(self.problems) == known and not name and not details.get("fide_id"):
            self.problems.append(f"{self.sheet.place(index)}: this row has no name")
        return Player(name, **details) if len(self.problems) == known else None

    def _details(self, index: int) -> dict[str, Any]:
        details: dict[str, Any] = {}
        for column, field in self.read:
            if not (value := self._cell(index, column.index, field)):
                continue
            if field == "tags":
                tags = filter(None, map(str.strip, re.split("[,;]", str(value))))
                details[field] = tuple(dict.fromkeys([*details.get(field, ()), *tags]))
            elif field == "surname":
                details[field] = f"{details.get(field, '')} {value}".strip()
            elif len(str(value)) > len(str(details.get(field, ""))):  # a full date beats a bare year
                details[field] = value
        return details

    def _cell(self, index: int, column: int, field: str) -> object:
        row, place = self.sheet.rows[index], self.sheet.place(index, column)
        cell = re.sub(r"^'(?=\s*[-=+@])", "", row[column]) if column < len(row) else ""  # our guard against formulas
        try:
            return self._value(field, cell.strip(), place)
        except AmbiguousDate as error:
            if not self._has_asked_for_day_order:
                self.problems.append(f"{place}: {error}; say which with --dates")
            self._has_asked_for_day_order = True
        except Refused as error:
            self.problems.append(f"{place}: {error}")
        return None

    def _value(self, field: str, cell: str, place: str) -> object:
        if values.ERROR_OR_NOT_FOUND.fullmatch(cell):
            if field in NAME_FIELDS or not re.fullmatch("#N/[AD]|#NV", cell):
                raise Refused(f"this holds the error {cell} in place of the {FIELD_NAMES[field]}")
            self._doubt("A formula found nothing, so these are read as empty", place, cell)
            return None
        if not cell or (field not in NAME_FIELDS and is_blank(cell)):
            return None
        value: object
        match field:
            case "rating" | "fide_rating" | "elo":
                return values.listed_rating(cell)
            case "k":
                return read_whole(cell, "a K factor", 100)
            case "born":
                return read_birth(cell, self.day_order)
            case "fide_id":
                value, what = values.listed_fide_id(cell), "Left out, as they are not FIDE IDs"
            case "title":
                value, what = read_title(cell), "Left out, as they are not FIDE titles"
            case "sex":
                value, what = self.sexes.get(folded(cell), read_sex(cell)), "Left out, as the sex is not clear"
            case "national_id":
                value = "" if re.search(r"@|^\+|^0(\.0)?$", cell) else tidy(cell).removesuffix(".0")
                what = "Left out, as they are not IDs"
            case "federation" if code := federation_code(cell):
                return code
            case _:
                if (text := values.without_contacts(cell)) != tidy(cell):
                    self.doubts.setdefault("An address or phone number is left out", []).append(place)
                if field == "federation" and text:
                    self._doubt("Kept as written, as they are not FIDE's federations", place, text)
                return text
        if not value and not values.is_empty(cell):
            self._doubt(what, place, cell)
        return value

    def _doubt(self, what: str, place: str, cell: str) -> None:
        self.doubts.setdefault(what, []).append(f"'{values.without_contacts(harmless(cell[:100]))[:20]}' in {place}")
