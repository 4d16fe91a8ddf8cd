"""Which column holds what: by its heading, by its values, and among twins the best."""

import re
from collections import Counter
from collections.abc import Mapping
from functools import cached_property
from typing import NamedTuple, TypeAlias

from touchmove.core.formats.dates import DayOrder
from touchmove.core.formats.lists.desk import BYE_FIELDS, DESK_FIELDS, desk_field
from touchmove.core.formats.lists.headings import (
    FIELDS,
    HEADER_WITHIN,
    NAME_FIELDS,
    TEAM_FIELDS,
    Meaning,
    header_score,
    meaning_of,
)
from touchmove.core.formats.lists.sheets import Sheet, column_letters
from touchmove.core.formats.lists.values import fits, is_empty
from touchmove.core.formats.lists.vocabulary import Idea
from touchmove.core.formats.spellings import read_sex, read_title
from touchmove.core.language.lists import with_suggestion
from touchmove.core.language.messages import tr
from touchmove.core.language.text import harmless, words
from touchmove.core.model.errors import Refused
from touchmove.core.model.event import Event, RatingKind, RatingOrder
from touchmove.core.players.federations import federation_code

ELO_BESIDE_ID = "elo"
"""In place of a field: FIDE's rating for a player with a FIDE ID, and otherwise the club's."""

_MOST_COLUMNS = 500
_BOARD_HEADINGS = [
    {word} for word in "board bo bd brett tabuleiro scacchiera tablero echiquier".split()
]  # not translated
READ_TOGETHER = ("tags", "born", *BYE_FIELDS)


class Layout(NamedTuple):
    header: int  # the row of headings, from 0; -1 if there is none
    fields: tuple[str, ...]  # for each column; empty where it is not read
    dates: DayOrder | None = None  # None: as the dates themselves show
    has_teams: bool = False
    has_sections: bool = False


class Column:
    def __init__(self, sheet: Sheet, header: int, index: int) -> None:
        headings = sheet.rows[header] if header >= 0 else []
        self.index, self._sheet, self._header = index, sheet, header
        self.heading = harmless(" ".join(headings[index][:300].split())) if index < len(headings) else ""
        self.meaning: Meaning = meaning_of(self.heading)

    @cached_property
    def cells(self) -> list[str]:
        rows = self._sheet.rows
        body = (row for row in rows[self._header + 1 :] if self._header < 0 or row != rows[self._header])
        return [row[self.index] if self.index < len(row) else "" for row in body]

    @cached_property
    def given(self) -> dict[int, str]:
        return {row: cell.strip() for row, cell in enumerate(self.cells) if not is_empty(cell)}

    @property
    def label(self) -> str:
        place = column_letters(self.index) if self._sheet.name else self.index + 1
        return f"'{self.heading[:40]}'" if self.heading else tr("column {column}", column=place)

    def adds_nothing_to(self, *others: "Column") -> bool:
        return all(any(other.given.get(row) == value for other in others) for row, value in self.given.items())


ReadColumns: TypeAlias = list[tuple[Column, str]]
"""The columns that are read, each with its field."""


def columns_of(sheet: Sheet, header: int) -> list[Column]:
    width = max((len(row) for row in sheet.rows), default=0)
    return [Column(sheet, header, index) for index in range(min(width, _MOST_COLUMNS))]


def find_layout(
    sheet: Sheet, event: Event, stated: Mapping[str, str] | None = None, has_sections: bool = False
) -> Layout:
    """`stated` gives the field, or nothing, for columns named by their heading, number or letter.

    Where two columns could each be one field, both get it, and reading the players then stops.
    """
    header = _header_row(sheet, stated or {})
    columns = columns_of(sheet, header)
    fixed = {_named(columns, name).index: field for name, field in (stated or {}).items()}
    taken = set(fixed.values()) | ({*NAME_FIELDS} if "name" in fixed.values() else set())
    found: dict[str, list[Column]] = {}
    for column in columns:
        field = "" if column.index in fixed else _field_of(column, len(columns))
        if field and field not in taken:
            found.setdefault(field, []).append(column)
    _choose_names(found)
    _choose_ratings(found, event, taken)
    if event.boards:
        _choose_teams(found, [column for column in columns if column.index not in fixed], taken)
    elif taken & set(TEAM_FIELDS):
        raise Refused(tr("only a team event has teams and places in their rosters; set its boards first"))
    if "section" in taken and not has_sections:
        raise Refused(tr("only a festival has sections"))
    chosen = {column.index: field for field, twins in found.items() for column in _best(field, twins, event)}
    wanted = {*(() if event.boards else DESK_FIELDS), *(["section"] if has_sections else [])} - taken
    chosen |= _desk_columns([column for column in columns if column.index not in chosen | fixed], wanted)
    fields = tuple((chosen | fixed).get(column.index, "") for column in columns)
    return Layout(header, fields, has_teams=bool(event.boards), has_sections=has_sections)


def _desk_columns(free: list[Column], wanted: set[str]) -> dict[int, str]:
    """Of two columns that could be the fee, neither is read; a list of players does without."""
    found = {column.index: field for column in free if (field := desk_field(column.heading)) in wanted}
    counts = Counter(found.values())
    return {index: field for index, field in found.items() if counts[field] == 1 or field not in ("fee", "paid")}


def read_mapping(assignments: list[str]) -> dict[str, str]:
    """`Strength=rating`, `3=fide-id` or `Parent=none`."""
    stated = {}
    for assignment in assignments:
        column, _, spelled = assignment.rpartition("=")
        field = "_".join(words(spelled)).replace("given_name", "given").replace("club_rating", "rating")
        field = "place" if field == "board" else field
        if not column.strip() or field not in ("none", *FIELDS, *DESK_FIELDS, *TEAM_FIELDS, "section"):
            known = ", ".join(field.replace("_", "-") for field in (*FIELDS, *DESK_FIELDS))
            raise Refused(
                tr("'{text}' must be a column, = and one of {fields} or none", text=assignment[:60], fields=known)
            )
        stated[column.strip()] = "" if field == "none" else field
    return stated


def _header_row(sheet: Sheet, stated: Mapping[str, str]) -> int:
    top, wanted = sheet.rows[:HEADER_WITHIN], [words(name) for name in stated if not name.isdecimal() and name[1:]]
    scores = [(sum(words(cell[:300]) in wanted for cell in row[:_MOST_COLUMNS]), *header_score(row)) for row in top]
    return scores.index(max(scores)) if scores and any(max(scores)) else -1


def _named(columns: list[Column], name: str) -> Column:
    alike = [column for column in columns if column.heading and words(column.heading) == words(name)]
    alike = alike or [each for each in columns if name.upper() in (str(each.index + 1), column_letters(each.index))]
    if len(alike) > 1:
        raise Refused(tr("several columns are headed '{heading}'; give the number of one", heading=name))
    if not alike:
        known = (column.heading for column in columns if column.heading)
        raise Refused(with_suggestion(tr("there is no column '{column}'", column=name), name, known))
    return alike[0]


def _field_of(column: Column, width: int) -> str:
    meaning = column.meaning
    for field in meaning.fields:
        if meaning.is_sure or fits(field, column.cells):
            return field
    values = list(column.given.values())
    if not values or Idea.TITLE in meaning.ideas:
        return ""
    titles = [value for value in values if len(value) > 1 and read_title(value)]
    if titles and (not column.heading or (len(titles) == len(values) and {"GM", "IM", "FM"} & set(titles))):
        return "title"
    if all(map(read_sex, values + words(column.heading))):  # with no heading, or one such as M/F
        return "sex"
    return "fide_id" if width == 1 and not column.heading and fits("fide_id", values) else ""


def _choose_names(found: dict[str, list[Column]]) -> None:
    """A child's before a parent's, and the parts before the whole."""
    named = {field: [c for c in found.pop(field, []) if fits(field, c.cells) or not c.given] for field in NAME_FIELDS}
    filled = [column for columns in named.values() for column in columns if column.given]
    if not filled:
        found |= {field: columns[:1] for field, columns in named.items() if columns}
        return
    whose = max(round(column.meaning.rank, -1) for column in filled)
    wholes, surnames, givens = (
        [column for column in named[field] if column.given and round(column.meaning.rank, -1) == whose]
        for field in NAME_FIELDS
    )
    if givens and not (surnames or wholes):
        surnames = [column for column in named["surname"] if column.given]
    parts = surnames + givens
    # Nome and Nombre beside a surname are given names; Name and Nom beside a given name are surnames.
    others = [
        column for column in wholes if parts and not _holds(column, parts[0]) and Idea.NAME in column.meaning.ideas
    ]
    surnames, givens = surnames or (others if givens else []), givens or (others if surnames else [])
    wholes = [column for column in wholes if column not in surnames + givens]
    if (surnames and givens) or not wholes:
        found |= {"surname": surnames, "given": givens}
    if wholes and not (surnames and givens and wholes[0].given.keys() <= surnames[0].given.keys()):
        found["name"] = wholes


def _holds(whole: Column, part: Column) -> bool:
    rows = whole.given.keys() & part.given.keys()
    return 2 * sum(set(words(part.given[row])) < set(words(whole.given[row])) for row in rows) > len(rows)


def _choose_teams(found: dict[str, list[Column]], free: list[Column], taken: set[str]) -> None:
    """A list without a Team column has its clubs or schools for teams."""
    if "team" not in taken:
        clubs = found.pop("club", []) or [
            each for each in free if Idea.TEAM in each.meaning.ideas and each.meaning.fields
        ]
        teams = [column for column in clubs if Idea.TEAM in column.meaning.ideas]
        found["team"] = teams or clubs
        found["club"] = [column for column in clubs if column not in found["team"] and "club" not in taken]
    if "place" not in taken:
        found["place"] = [each for each in free if set(words(each.heading)) - {"no", "nr", "order"} in _BOARD_HEADINGS]


def _choose_ratings(found: dict[str, list[Column]], event: Event, taken: set[str]) -> None:
    """A bare Rating or Elo is whichever of the two ratings the list lacks."""
    ratings = found.pop("rating", [])
    national = [column for column in ratings if not column.meaning.is_bare_rating]
    fide = found.get("fide_rating", [])
    bare = [column for column in ratings if column.meaning.is_bare_rating]
    if national or fide:
        bare = [column for column in bare if not column.adds_nothing_to(*national, *fide)]
    bare = _best("rating", bare, event)
    has_national, has_fide = (any(column.given for column in columns) for columns in (national, fide))
    has_ids = any(column.given for column in found.get("fide_id", []))
    field = "rating"
    if has_national and (has_fide or "fide_rating" in taken):
        bare = []
    elif len(bare) == 1 and not has_fide and "fide_rating" not in taken:
        if has_national or (national and not fide) or event.rating_order == RatingOrder.FIDE:
            field = "fide_rating"
        elif has_ids and Idea.ELO in bare[0].meaning.ideas and not fide:
            field = ELO_BESIDE_ID
    found["rating"] = national
    found[field] = found.get(field, []) + bare


def are_parts(field: str, twins: list[Column]) -> bool:
    """Of one surname, such as a first and a second."""
    return field == "surname" and any(Idea.SECOND in column.meaning.ideas for column in twins)


def _best(field: str, twins: list[Column], event: Event) -> list[Column]:
    if field in READ_TOGETHER:
        return [column for column in twins if column.meaning.rank == max(each.meaning.rank for each in twins)]
    if len(twins) < 2 or are_parts(field, twins):
        return twins

    def merit(column: Column) -> tuple[bool, bool, bool, int]:
        is_usual = column.meaning.kind in (None, RatingKind.STANDARD)
        is_wanted = (column.meaning.kind or RatingKind.STANDARD) == event.rating_list
        return bool(column.given) and fits(field, column.cells), is_wanted, is_usual, column.meaning.rank

    def fullness(column: Column) -> tuple[int, int]:
        letters = sum(map(len, column.given.values())) if field == "name" else 0
        return len(column.given), letters

    filled = [column for column in twins if column.given] or twins[:1]
    level = [column for column in filled if merit(column) == max(map(merit, filled))]
    fullest = max(level, key=fullness)
    return [column for column in level if column is fullest or not _repeats(field, column, fullest)]


def _repeats(field: str, column: Column, fullest: Column) -> bool:
    def same(one: str, other: str) -> bool:
        if field == "federation":
            return federation_code(one) in ("", federation_code(other))
        if field == "name":  # such as K. Rao beside Rao Kiran
            return all(any(word.startswith(part) for word in words(other)) for part in words(one))
        return re.sub(r"[.,]0$", "", one).lower() == re.sub(r"[.,]0$", "", other).lower()

    return all(same(value, fullest.given.get(row, "")) for row, value in column.given.items())
