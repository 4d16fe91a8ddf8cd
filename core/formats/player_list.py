"""A list of players as organisers save one: finding the header, mapping its columns, reading the rows."""

import re
from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from touchmove.core.errors import Refused
from touchmove.core.formats.dates import AmbiguousDate, DayOrder, day_order, read_birth
from touchmove.core.formats.headings import field_of, squeezed
from touchmove.core.formats.sheets import HEADER_WITHIN, Rows
from touchmove.core.formats.spellings import is_blank, read_fide_id, read_rating, read_sex, read_title
from touchmove.core.model import MOST_PLAYERS, Player
from touchmove.core.text import tidy

_CONTACT = re.compile(r"\S+@\S+\.\w+|\+?[0-9][0-9 ()./-]{8,}[0-9]")
# What stands under a list, in the column of names: a rule, a total or a count.
_FOOT = re.compile(r"[-=_*`~. ]+|(total\w*|sum|summe|gesamt|average)\b[\W0-9]*(players)?|[0-9]+ players", re.IGNORECASE)
_NAME_FIELDS = ("name", "surname", "given")


class Layout(NamedTuple):
    header: int  # the row of headings, from 0; -1 if there is none
    fields: tuple[str, ...]  # for each column; empty where it is not read
    dates: DayOrder | None = None  # None: as the dates themselves show


def find_layout(rows: Rows) -> Layout:
    """By the headings; a column without one is known by its titles or sexes. `check_layout` says if it will do."""
    named = [[field_of(cell) for cell in row] for row in rows[:HEADER_WITHIN]]
    counts = [sum(map(bool, fields)) * any(field in _NAME_FIELDS for field in fields) for fields in named]
    width = max(map(len, rows), default=0)
    if not any(counts):
        return Layout(-1, ("",) * width)
    header = counts.index(max(counts))
    headings = [squeezed(cell) for cell in rows[header]] + [""] * (width - len(rows[header]))
    fields = named[header] + [""] * (width - len(named[header]))
    # Nome and Nombre beside a surname are given names; Name and Nom beside a given name are surnames.
    for present, other in ("surname", "given"), ("given", "surname"):
        if present in fields and other not in fields and "name" in fields:
            fields[fields.index("name")] = other
    # Beside a national rating, a bare Elo or Rtg is FIDE's.
    if fields.count("rating") == 2 and "fide_rating" not in fields:
        bare = [i for i, heading in enumerate(headings) if heading in ("elo", "rtg", "rating")]
        if len(bare) == 1:
            fields[bare[0]] = "fide_rating"
    for column, heading in enumerate(headings):
        if heading or (column < len(rows[header]) and rows[header][column].strip()):
            continue
        if values := [row[column] for row in rows[header + 1 :] if column < len(row) and not is_blank(row[column])]:
            titles = any(len(value.strip()) > 1 and read_title(value) for value in values)
            kind = "title" if titles else "sex" if all(map(read_sex, values)) else ""
            fields[column] = "" if kind in fields else kind
    return Layout(header, tuple(fields))


def check_layout(layout: Layout) -> None:
    if not {"name", "surname"} & set(layout.fields):
        raise Refused("no column is headed Name, or Surname and Given name; add a row of headings")
    for field in set(layout.fields) - {"", "tags", "born"}:
        columns = [str(column + 1) for column, own in enumerate(layout.fields) if own == field]
        if len(columns) > 1:
            where = f"line {layout.header + 1}: " if layout.header >= 0 else ""
            what = field.replace("_", " ").replace("fide", "FIDE")
            raise Refused(f"{where}columns {' and '.join(columns)} could each be the {what}; rename or drop one")


def read_players(rows: Rows, layout: Layout) -> list[Player]:
    check_layout(layout)
    heading_row = rows[layout.header] if layout.header >= 0 else []
    body = [
        (n, row)
        for n, row in enumerate(rows, 1)
        if n > layout.header + 1 and row != heading_row and any(map(str.strip, row))
    ]
    if len(body) > MOST_PLAYERS:
        raise Refused(f"{len(body)} rows are more than the limit of {MOST_PLAYERS} players")
    births = (cell for _, row in body for field, cell in zip(layout.fields, row) if field == "born")
    order = layout.dates or day_order(births)
    readers = _READERS | {"born": lambda text: read_birth(text, order)}
    players = []
    for line, row in body:
        try:
            if (
                layout.header >= 0
                and any(map(str.strip, row[len(heading_row) :]))
                and not any(layout.fields[len(heading_row) :])
            ):
                raise Refused("there are more cells than headings; a name that holds the separator needs quotes")
            if player := _player(row, layout, readers):
                players.append(player)
        except AmbiguousDate as error:
            raise AmbiguousDate(f"line {line}: {error}; say which with --dates") from None
        except Refused as error:
            raise Refused(f"line {line}: {error}") from None
    if not players:
        raise Refused("there are no players under the headings")
    return players


def _private(text: str) -> str:
    """An address or phone number typed into the wrong column stays out as well."""
    return tidy(_CONTACT.sub("", text[:2000]))


_READERS: dict[str, Callable[[str], object]] = {
    "title": read_title,
    "rating": read_rating,
    "fide_rating": read_rating,
    "fide_id": read_fide_id,
    "national_id": lambda text: "" if re.search(r"@|^\s*(\+|0(\.0)?\s*$)", text) else tidy(text).removesuffix(".0"),
    "federation": lambda text: code.upper() if len(code := _private(text)) == 3 else code,
    "sex": read_sex,
}


def _player(row: list[str], layout: Layout, readers: Mapping[str, Callable[[str], object]]) -> Player | None:
    written = " ".join(cell for field, cell in zip(layout.fields, row) if field in _NAME_FIELDS).strip()
    if written and _FOOT.fullmatch(written[:100]):
        return None
    details: dict[str, Any] = {}
    tags = []
    for field, cell in zip(layout.fields, row):
        if field and cell.strip() and (field in _NAME_FIELDS or not is_blank(cell)):
            value = readers.get(field, _private)(cell)
            if field == "tags":
                tags += [tag.strip() for tag in str(value).split(",") if tag.strip()]
            elif value and len(str(value)) > len(str(details.get(field, ""))):  # a full date beats a bare year
                details[field] = value
    whole, surname, given = (details.pop(field, "") for field in _NAME_FIELDS)
    name = ", ".join(filter(None, [surname, given])) or whole
    if not name and details:
        raise Refused("this row has no name")
    return Player(name, tags=tuple(tags), **details) if name else None
