"""One row of a list as a player."""

import re
from enum import Enum
from typing import Any, TypeAlias

from touchmove.core.formats.dates import AmbiguousDate, DayOrder, day_order, read_birth
from touchmove.core.formats.lists import desk, values
from touchmove.core.formats.lists.columns import ELO_BESIDE_ID, ReadColumns
from touchmove.core.formats.lists.headings import NAME_FIELDS
from touchmove.core.formats.lists.sheets import Sheet
from touchmove.core.formats.spellings import is_blank, read_sex, read_title, read_whole
from touchmove.core.language.messages import mark, tr
from touchmove.core.language.text import folded, harmless
from touchmove.core.model.errors import Refused
from touchmove.core.model.records import TITLES, Player
from touchmove.core.model.results import Outcome
from touchmove.core.model.typed import tidy
from touchmove.core.players.federations import federation_code

_At: TypeAlias = tuple[int, int]
"""A cell's row and column, from 0."""

FIELD_NAMES = {
    "name": mark("name"),
    "surname": mark("surname"),
    "given": mark("given name"),
    "title": mark("title"),
    "rating": mark("club rating"),
    "fide_rating": mark("FIDE rating"),
    ELO_BESIDE_ID: mark("FIDE rating, or the club's without a FIDE ID"),
    "fide_id": mark("FIDE ID"),
    "national_id": mark("national ID"),
    "k": mark("K factor"),
    "federation": mark("federation"),
    "club": mark("club"),
    "sex": mark("sex"),
    "born": mark("birth date"),
    "tags": mark("group"),
    "team": mark("team"),
    "place": mark("board"),
    "section": mark("section"),
    "fee": mark("entry fee"),
    "paid": mark("paid"),
    "byes": mark("half-point byes"),
    "zero_byes": mark("zero-point byes"),
}


class Doubt(Enum):
    NOT_FOUND = mark("A formula found nothing, so these are read as empty: {cells}.")
    FIDE_ID = mark("Left out, as they are not FIDE IDs: {cells}.")
    TITLE = mark("Left out, as they are not FIDE titles: {cells}.")
    SEX = mark("Left out, as the sex is not clear: {cells}.")
    NATIONAL_ID = mark("Left out, as they are not IDs: {cells}.")
    AMOUNT = mark("Left out, as they are not amounts: {cells}.")
    NO_FEE = mark("Paid, but no fee says how much, so it is not recorded: {cells}.")
    ROUNDS = mark("No bye is booked, as these name no round: {cells}.")
    CONTACT = mark("An address or phone number is left out: {cells}.")
    FEDERATION = mark("Kept as written, as they are not FIDE's federations: {cells}.")


class RowReader:
    def __init__(self, sheet: Sheet, read: ReadColumns, dates: DayOrder | None) -> None:
        self.sheet, self.read = sheet, read
        births, sexes = ([c for column, own in read if own == field for c in column.cells] for field in ("born", "sex"))
        self.day_order, self.sexes = dates or day_order(births), values.sex_letters(sexes)
        self._desk_columns = [(column, own) for field in desk.DESK_FIELDS for column, own in read if own == field]
        self.problems: list[str] = []
        self.doubts: dict[Doubt, list[str]] = {}  # the cells that each holds for
        self._has_asked_for_day_order = False

    def player(self, index: int) -> Player | None:
        """None if the row has a problem. The name is empty if a FIDE ID stands for it."""
        known = len(self.problems)
        details = self._details(index) | self._for_the_desk(index)
        whole, surname, given = (details.pop(field, "") for field in NAME_FIELDS)
        name = f"{surname}, {given}" if surname and given else whole or surname or given
        title, _, rest = name.partition(" ")
        if title in TITLES and " " in rest and details.setdefault("title", title) == title:
            name = rest
        if elo := details.pop(ELO_BESIDE_ID, None):
            details["fide_rating" if details.get("fide_id") else "rating"] = elo
        if len(self.problems) == known and not name and not details.get("fide_id"):
            self.problems.append(tr("{place}: this row has no name", place=self.sheet.place(index)))
        return Player(name, **details) if len(self.problems) == known else None

    def _details(self, index: int) -> dict[str, Any]:
        details: dict[str, Any] = {}
        for column, field in self.read:
            if field in (*desk.DESK_FIELDS, "section") or not (value := self._cell(index, column.index, field)):
                continue
            if field == "tags":
                tags = filter(None, map(str.strip, re.split("[,;]", str(value))))
                details[field] = tuple(dict.fromkeys([*details.get(field, ()), *tags]))
            elif field == "surname":
                details[field] = f"{details.get(field, '')} {value}".strip()
            elif len(str(value)) > len(str(details.get(field, ""))):  # a full date beats a bare year
                details[field] = value
        return details

    def section(self, index: int) -> str:
        found = (self._cell(index, column.index, field) for column, field in self.read if field == "section")
        return str(next(found, None) or "").removesuffix(".0")

    def _for_the_desk(self, index: int) -> dict[str, Any]:
        """The fee is read before its payment. What is not understood is named, and stops nothing."""
        row, fee, paid, byes = self.sheet.rows[index], 0, 0, dict[int, Outcome]()
        for column, field in self._desk_columns:
            cell, at = row[column.index].strip() if column.index < len(row) else "", (index, column.index)
            if is_blank(cell) and not desk.yes_or_no(cell):
                continue
            if field in desk.BYE_FIELDS:
                if (rounds := desk.listed_rounds(cell, column.heading)) is None:
                    self._doubt(Doubt.ROUNDS, at, cell)
                byes |= dict.fromkeys(rounds or (), desk.BYE_FIELDS[field])
            elif field == "paid" and (has_paid := desk.yes_or_no("yes" if cell in ("1", "1.0") else cell)) is not None:
                paid = fee if has_paid else 0
                if has_paid and not fee:
                    self._doubt(Doubt.NO_FEE, at, cell)
            elif (amount := desk.listed_fee(cell)) is None:
                self._doubt(Doubt.AMOUNT, at, cell)
            elif field == "fee":
                fee = amount
            else:
                fee, paid = fee or amount, amount
        return {"fee": fee, "paid": paid, "byes": tuple(sorted(byes.items()))}

    def _cell(self, index: int, column: int, field: str) -> object:
        row, at = self.sheet.rows[index], (index, column)
        cell = re.sub(r"^'(?=\s*[-=+@])", "", row[column]) if column < len(row) else ""  # our guard against formulas
        try:
            return self._value(field, cell.strip(), at)
        except AmbiguousDate as error:
            if not self._has_asked_for_day_order:
                self.problems.append(
                    tr("{place}: {problem}; say which with --dates", place=self.sheet.place(*at), problem=error)
                )
            self._has_asked_for_day_order = True
        except Refused as error:
            self.problems.append(tr("{place}: {problem}", place=self.sheet.place(*at), problem=error))
        return None

    def _value(self, field: str, cell: str, at: _At) -> object:
        if values.ERROR_OR_NOT_FOUND.fullmatch(cell):
            if field in NAME_FIELDS or not re.fullmatch("#N/[AD]|#NV", cell):
                raise Refused(
                    tr("this holds the error {error} in place of the {field}", error=cell, field=tr(FIELD_NAMES[field]))
                )
            self._doubt(Doubt.NOT_FOUND, at, cell)
            return None
        if not cell or (field not in NAME_FIELDS and is_blank(cell)):
            return None
        value: object
        match field:
            case "rating" | "fide_rating" | "elo":
                return values.listed_rating(cell)
            case "k":
                return read_whole(cell, mark("'{text}' is not a K factor"), 100)
            case "place":  # whoever has none, as a reserve, comes last
                return (
                    None
                    if re.fullmatch(r"(?i)(r|res|ris|sup|ers|sub)\w*\.? ?[0-9]?", cell)
                    else read_whole(cell, mark("'{text}' is not a board"), 999)
                )
            case "born":
                return read_birth(cell, self.day_order)
            case "fide_id":
                value, doubt = values.listed_fide_id(cell), Doubt.FIDE_ID
            case "title":
                value, doubt = read_title(cell), Doubt.TITLE
            case "sex":
                value, doubt = self.sexes.get(folded(cell), read_sex(cell)), Doubt.SEX
            case "national_id":
                value = "" if re.search(r"@|^\+|^0(\.0)?$", cell) else tidy(cell).removesuffix(".0")
                doubt = Doubt.NATIONAL_ID
            case "federation" if code := federation_code(cell):
                return code
            case _:
                if (text := values.without_contacts(cell)) != tidy(cell):
                    self.doubts.setdefault(Doubt.CONTACT, []).append(self.sheet.place(*at))
                if field == "federation" and text:
                    self._doubt(Doubt.FEDERATION, at, text)
                return text
        if not value and not values.is_empty(cell):
            self._doubt(doubt, at, cell)
        return value

    def _doubt(self, doubt: Doubt, at: _At, cell: str) -> None:
        text = values.without_contacts(harmless(cell[:100]))[:20]
        self.doubts.setdefault(doubt, []).append(tr("'{text}' in {place}", text=text, place=self.sheet.place(*at)))
