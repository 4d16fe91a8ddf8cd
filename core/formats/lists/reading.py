"""A whole list: which of its sheets to read, and all that stands in the way, at once."""

from collections.abc import Mapping, Sequence

from touchmove.core.formats.dates import DayOrder
from touchmove.core.formats.lists.columns import find_layout
from touchmove.core.formats.lists.headings import HEADER_WITHIN, header_score
from touchmove.core.formats.lists.players import Lookup, Reading, read_players
from touchmove.core.formats.lists.sheets import Sheet, Source
from touchmove.core.language.lists import listed, with_suggestion
from touchmove.core.language.messages import tr
from touchmove.core.language.text import folded, words
from touchmove.core.model.errors import Refused
from touchmove.core.model.event import Event

_MOST_PROBLEMS = 30


def sheets_with_players(source: Source) -> list[Sheet]:
    """The fullest first. If none has headings, the first that holds anything."""

    def size(sheet: Sheet) -> int:
        return sum(any(map(str.strip, row)) for row in sheet.rows)

    def has_players(sheet: Sheet) -> bool:
        return size(sheet) > 1 and any(header_score(row)[0] for row in sheet.rows[:HEADER_WITHIN])

    found = sorted(filter(has_players, source.sheets), key=size, reverse=True)
    return found or [sheet for sheet in source.sheets if size(sheet)][:1] or [Sheet([], [])]


def read_list(
    source: Source,
    event: Event,
    lookup: Lookup,
    sheets: Sequence[str] = (),
    columns: Mapping[str, str] | None = None,
    dates: DayOrder | None = None,
    has_sections: bool = False,
) -> Reading:
    """With no sheet named, it reads the one that has all the players; or every sheet, if they are the sections."""
    chosen = [sheet for name in sheets for sheet in sheets_named(source, name)] or sheets_with_players(source)
    layouts = [find_layout(each, event, columns, has_sections)._replace(dates=dates) for each in chosen]
    readings = [read_players(each, layout, lookup) for each, layout in zip(chosen, layouts)]
    are_sections = has_sections and not any("section" in layout.fields for layout in layouts)
    if are_sections and not sheets and len(source.sheets) == 1 and chosen[0].name:
        raise Refused(tr("no column is headed Section, and there is one sheet; add the heading, or use --column"))
    if not sheets and not are_sections:
        _insist_on_one_list(chosen, readings)
        del chosen[1:], readings[1:]
    whole = Reading([], [], list(source.notes), [])
    for sheet, (entries, account, warnings, problems) in zip(chosen, readings):
        if sheet.name:
            whole.columns.append(tr("The sheet is '{sheet}'.", sheet=sheet.name))
        if sheet.name and len(source.sheets) > 1:
            entries = [entry._replace(place=_on_sheet(sheet, entry.place)) for entry in entries]
            problems = [_on_sheet(sheet, problem) for problem in problems]
        whole.entries.extend(entries)
        whole.columns.extend(account)
        whole.warnings.extend(warnings)
        whole.problems.extend(problems)
    if whole.problems:
        raise Refused(listed(whole.problems, most=_MOST_PROBLEMS, between="\n"))
    if others := [f"'{sheet.name}'" for sheet in source.sheets if sheet not in chosen and any(map(any, sheet.rows))]:
        whole.warnings.append(tr("These sheets are not read: {sheets}.", sheets=listed(others, most=20, between=", ")))
    return whole


def _on_sheet(sheet: Sheet, place_or_problem: str) -> str:
    return tr("sheet '{sheet}', {place_or_problem}", sheet=sheet.name, place_or_problem=place_or_problem)


def sheets_named(source: Source, name: str) -> list[Sheet]:
    found = [sheet for sheet in source.sheets if sheet.name and folded(sheet.name) == folded(name)]
    if not found and name.lower() != "all":
        known = (sheet.name for sheet in source.sheets if sheet.name)
        raise Refused(with_suggestion(tr("there is no sheet '{sheet}'", sheet=name), name, known))
    return found or sheets_with_players(source)


def _insist_on_one_list(sheets: list[Sheet], readings: list[Reading]) -> None:
    """A second sheet may be another section, a waiting list or last year's, and only the arbiter knows."""
    names = [{tuple(sorted(words(entry.player.name))) for entry in reading.entries} for reading in readings]
    if any(own - names[0] or reading.problems for own, reading in zip(names[1:], readings[1:])):
        each = listed((f"'{sheet.name}'" for sheet in sheets), most=20, between=", ")
        raise Refused(
            tr(
                "the sheets {sheets} each have players; name one with --sheet, or take them with --sheet all",
                sheets=each,
            )
        )
