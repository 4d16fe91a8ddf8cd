"""The players of one sheet, with an account of what was read, what was left, and why."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple, TypeAlias

from touchmove.core.formats.lists import values
from touchmove.core.formats.lists.columns import ELO_BESIDE_ID, READ_TOGETHER, Column, Layout, are_parts, columns_of
from touchmove.core.formats.lists.headings import header_score
from touchmove.core.formats.lists.rows import FIELD_NAMES, RowReader
from touchmove.core.formats.lists.sheets import Sheet
from touchmove.core.formats.lists.strays import Stray, why_no_player
from touchmove.core.language.lists import joined_by_and, listed
from touchmove.core.language.messages import tr, trn
from touchmove.core.language.text import folded, harmless
from touchmove.core.model.errors import Refused
from touchmove.core.model.records import MOST_PLAYERS, Player

Lookup: TypeAlias = Callable[[Sequence[int]], Mapping[int, Player]]
"""Players by their FIDE IDs, from the rating list."""


class Entry(NamedTuple):
    place: str
    player: Player
    section: str = ""


class Reading(NamedTuple):
    entries: list[Entry]
    columns: list[str]  # which were read as what, and which were left
    warnings: list[str]  # all that was skipped, dropped or assumed
    problems: list[str]  # if any, nothing may be imported


def read_players(sheet: Sheet, layout: Layout, lookup: Lookup) -> Reading:
    return _Reader(sheet, layout).reading(lookup)


class _Reader:
    def __init__(self, sheet: Sheet, layout: Layout) -> None:
        self.sheet, self.layout = sheet, layout
        self.columns = columns_of(sheet, layout.header)
        self.read = [(column, field) for column, field in zip(self.columns, layout.fields) if field]
        self.headings = sheet.rows[layout.header] if layout.header >= 0 else []
        self.rows = RowReader(sheet, self.read, layout.dates)
        self.problems = self.rows.problems
        self.skipped: list[str] = []

    def _of(self, field: str) -> list[Column]:
        return [column for column, own in self.read if own == field]

    def reading(self, lookup: Lookup) -> Reading:
        rows = [index for index, row in enumerate(self.sheet.rows) if any(map(str.strip, row))]
        body = [index for index in rows if index > self.layout.header]
        entries: list[Entry] = []
        fields = set(self.layout.fields)
        if not fields & {"name", "surname"} and ("fide_id" not in fields or "given" in fields):
            self.problems.append(
                tr("no column is headed Name, or Surname and Given name; add headings, or use --column")
            )
        elif self.layout.has_teams and "team" not in fields:
            self.problems.append(tr("no column is headed Team, Club or School; add the heading, or use --column"))
        elif self.layout.has_sections and "section" not in fields and not self.sheet.name:
            self.problems.append(tr("no column is headed Section; add the heading, or use --column"))
        elif len(body) > MOST_PLAYERS + 100:
            self.problems.append(
                trn(
                    "{count} row is more than the limit of {limit} players",
                    "{count} rows are more than the limit of {limit} players",
                    len(body),
                    limit=MOST_PLAYERS,
                )
            )
        else:
            self._check_twins()
            found = [(index, self._player(index, is_near_the_end=index in body[-4:])) for index in body]
            found = self._each_with_a_team(found) if self.layout.has_teams else found
            entries = self._named([self._entry(index, player) for index, player in found if player], lookup)
        if not entries and not self.problems:
            self.problems.append(tr("there are no players under the headings"))
        above = [self.sheet.place(index) for index in rows if index < self.layout.header]
        return Reading(entries, self._account(above), self._warnings(), self.problems)

    def _entry(self, index: int, player: Player) -> Entry:
        """Without a column for it, the sheet is the section."""
        place = self.sheet.place(index)
        if not self.layout.has_sections:
            return Entry(place, player)
        if not (section := self.rows.section(index) if self._of("section") else harmless(self.sheet.name)):
            self.problems.append(tr("{place}: {player} has no section", place=place, player=player.name))
        return Entry(place, player, section)

    def _each_with_a_team(self, found: list[tuple[int, Player | None]]) -> list[tuple[int, Player | None]]:
        """Where each team is named just once, as in merged cells, its name holds for the rows below it."""
        column, rows = self._of("team")[0], self.sheet.rows
        is_named_once = len({folded(name) for name in column.given.values()}) == len(column.given)
        placed, team, carried = [], "", 0
        for index, player in found:
            if player and not player.team:
                if not (is_named_once and team):
                    self.problems.append(
                        tr("{place}: {player} has no team", place=self.sheet.place(index), player=player.name)
                    )
                player, carried = player._replace(team=team), carried + 1
            elif player:
                team = player.team
            elif column.index < len(rows[index]) and rows[index] != self.headings:  # a caption above its players
                team = harmless(values.without_contacts(rows[index][column.index][:200])) or team
            placed.append((index, player))
        if carried:
            self.skipped.append(
                trn(
                    "{count} player with no team is in the one named above.",
                    "{count} players with no team are in the one named above.",
                    carried,
                )
            )
        return placed

    def _check_twins(self) -> None:
        for field in dict.fromkeys(self.layout.fields):
            twins = self._of(field)
            if len(twins) > 1 and field not in READ_TOGETHER and not are_parts(field, twins):
                problem = _choice_between(twins, field)
                if self.headings:
                    problem = tr("{place}: {problem}", place=self.sheet.place(self.layout.header), problem=problem)
                self.problems.append(problem)

    def _account(self, above: list[str]) -> list[str]:
        read = (tr("{column} as {field}", column=each.label, field=tr(FIELD_NAMES[field])) for each, field in self.read)
        account = [tr("Read: {columns}.", columns=listed(read, most=40, between=", "))]
        if left := [column.label for column in self._left() if column.heading or column.given]:
            account.append(tr("Not read: {columns}.", columns=listed(left, most=40, between=", ")))
        if above:
            account.append(tr("Above the headings, and not read: {rows}.", rows=listed(above, between=", ")))
        if not self.headings:
            account.append(tr("There is no row of headings, so the first row is a player."))
        return account

    def _left(self) -> list[Column]:
        return [column for column, field in zip(self.columns, self.layout.fields) if not field]

    def _warnings(self) -> list[str]:
        ratings = [column for field in ("rating", "fide_rating", ELO_BESIDE_ID) for column in self._of(field)]
        warnings = [
            tr(
                "{column} looks like ratings, and is not read. --column {number}=rating would read it.",
                column=column.label,
                number=column.index + 1,
            )
            for column in self._left()
            if column.given and values.looks_like_ratings(column.cells) and not column.adds_nothing_to(*ratings)
        ]
        if self.rows.sexes.get("m") == "w":
            warnings.append(tr("Beside H, the sex M is read as a woman."))
        doubts = (tr(doubt.value, cells=listed(cells)) for doubt, cells in self.rows.doubts.items())
        return [*warnings, *self.skipped, *doubts]

    def _skip(self, index: int, stray: Stray) -> None:
        text = harmless(" ".join(" ".join(self.sheet.rows[index][:50]).split()))
        shown = values.without_contacts(text[:400])[:50]
        self.skipped.append(tr(stray.value, place=self.sheet.place(index), text=shown))

    def _player(self, index: int, is_near_the_end: bool) -> Player | None:
        row, place, width = self.sheet.rows[index], self.sheet.place(index), len(self.headings)
        if stray := why_no_player(row, self.headings, self.read, is_near_the_end):
            self._skip(index, stray)
        elif width and _is_a_header(row):
            self.problems.append(
                tr("{place}: another table starts here, with other headings; give it a file of its own", place=place)
            )
        elif width and any(map(str.strip, row[width:])) and not any(self.layout.fields[width:]):
            self.problems.append(
                tr("{place}: there are more cells than headings; a name with the separator needs quotes", place=place)
            )
        else:
            return self.rows.player(index)
        return None

    def _named(self, entries: list[Entry], lookup: Lookup) -> list[Entry]:
        """A FIDE ID alone will do. The row's own details go before the rating list's."""
        wanted = [entry.player.fide_id for entry in entries if not entry.player.name and entry.player.fide_id]
        try:
            known = lookup(wanted) if wanted else {}
        except Refused as error:
            self.problems.append(
                trn(
                    "{count} row has a FIDE ID and no name, and {problem}",
                    "{count} rows have a FIDE ID and no name, and {problem}",
                    len(wanted),
                    problem=error,
                )
            )
            return []
        named = []
        for place, player, section in entries:
            if player.name:
                named.append(Entry(place, player, section))
            elif player.fide_id and player.fide_id in known:
                own = {field: value for field, value in player._asdict().items() if value}
                named.append(Entry(place, known[player.fide_id]._replace(**own), section))
            else:
                self.problems.append(
                    tr(
                        "{place}: there is no name, and FIDE's list has no ID {fide_id}",
                        place=place,
                        fide_id=player.fide_id,
                    )
                )
        return named


def _choice_between(twins: list[Column], field: str) -> str:
    columns = joined_by_and(f"{column.index + 1} ({column.label})" for column in twins)
    return tr(
        "columns {columns} could each be the {field}; choose with {option}",
        columns=columns,
        field=tr(FIELD_NAMES[field]),
        option=f"--column {twins[0].index + 1}={field.replace('_', '-')}",
    )


def _is_a_header(row: list[str]) -> bool:
    if any(cell.strip().isdecimal() for cell in row):
        return False
    headings, says_name = header_score(row)
    return headings > 1 and says_name
