"""The season's file."""

from collections.abc import Mapping
from typing import Any

from touchmove.core.formats.toml import schema
from touchmove.core.formats.toml.outline import entries
from touchmove.core.formats.toml.reader import parsed
from touchmove.core.language.messages import tr
from touchmove.core.language.text import harmless
from touchmove.core.model.errors import Place, Refused
from touchmove.core.model.records import Category
from touchmove.core.model.season import Season, SeasonTiebreak, Stage, StageScore, read_appearance

VERSION_KEY, VERSION = "season_version", 1


def _pair(value: object) -> object:
    if not isinstance(value, list) or len(value) != 2:
        raise Refused(tr('must be two players, such as ["jan.toml:silva-j", "feb.toml:silva-joao"]'))
    return tuple(read_appearance(schema.TEXT.read(each)) for each in value)


_PAIRS = schema.many(schema.Spelling(_pair, lambda pair: tuple(map(str, pair))))
_SPELLINGS: dict[type, Mapping[str, schema.Spelling]] = {
    Season: {
        "name": schema.TEXT,
        "points": schema.choice(StageScore),
        "places": schema.many(schema.GAME_POINTS),
        "taking_part": schema.GAME_POINTS,
        "best": schema.whole(1, 999),
        "tiebreaks": schema.many(schema.choice(SeasonTiebreak)),
        "newcomer_rating": schema.RATING,
        "same": _PAIRS,
        "different": _PAIRS,
    },
    Stage: {"file": schema.NAME, "weight": schema.POINTS},
    Category: schema.SPELLINGS[Category],
}
_LISTS = {"events": Stage, "categories": Category}


def read_season(data: bytes) -> Season:
    text, given = parsed(data)
    tables = {schema.plain_key(key): value for key, value in given.items()}
    lines = {entry.place: entry.line for entry in entries(text) if entry.place}
    if (version := str(tables.pop(VERSION_KEY, ""))) != str(VERSION):
        if version.isdecimal() and len(version) < 9 and int(version) > VERSION:
            raise Refused(
                tr(
                    "the file has version {version}, from a newer touchmove; this one reads {newest}",
                    version=version,
                    newest=VERSION,
                )
            )
        raise Refused(tr("line 1: this is not a season's file: it must start with season_version = 1"))

    def refusal(place: Place, problem: object) -> Refused:
        line = next((lines[place[:length]] for length in range(len(place), 0, -1) if place[:length] in lines), 1)
        return Refused(tr("line {line}: {problem}", line=line, problem=harmless(str(problem))))

    def fields(kind: Any, table: object, place: Place) -> dict[str, Any]:
        if not isinstance(table, dict):
            raise refusal(place, tr("expected a table of keys and values"))
        spellings, read = _SPELLINGS[kind], {}
        for key, value in table.items():
            if (name := schema.plain_key(key)) not in spellings:
                raise refusal((*place, name), schema.unknown_key(key, [*spellings, *_LISTS]))
            try:
                read[name] = spellings[name].read(value)
            except Refused as error:
                raise refusal((*place, name), f"{name}: {error}") from None
        if missing := set(kind._fields) - kind._field_defaults.keys() - read.keys():
            raise refusal(place, tr("{key} is missing", key=min(missing)))
        return read

    lists: dict[str, Any] = {}
    for name, kind in _LISTS.items():
        if not isinstance(array := tables.pop(name, []), list):
            raise refusal((name,), tr("{key} must be an array of tables", key=name))
        array = [{"file": each} if isinstance(each, str) and kind is Stage else each for each in array]
        lists[name] = tuple(kind(**fields(kind, table, (name, index))) for index, table in enumerate(array))
        firsts = [record[0] for record in lists[name]]
        for index, first in enumerate(firsts):
            if first in firsts[:index]:
                raise refusal((name, index), tr("{key} is given twice", key=first))
    return Season(**fields(Season, tables, ()), **lists)


def write_season(season: Season, earlier: bytes = b"") -> bytes:
    """Only what differs from the `earlier` text is touched, so that a person's comments stay."""
    import tomlkit  # slow to import, and only needed here

    document = tomlkit.parse(earlier.decode("utf-8-sig") or f"{VERSION_KEY} = {VERSION}\n")
    old, spelled = read_season(earlier) if earlier else Season(), {schema.plain_key(key): key for key in document}
    given = _given(season)
    for name in Season._fields:
        key, own, before = spelled.get(name, name), getattr(season, name), getattr(old, name)
        if own == before:
            continue
        if name in _LISTS and own:
            kept = dict(zip(before, document[key])) if isinstance(document.get(key), tomlkit.items.AoT) else {}
            tables = tomlkit.aot()
            tables.extend(kept.get(record) or tomlkit.item(_given(record)) for record in own)
            document[key] = tables
        elif name in ("same", "different") and own:
            document[key] = tomlkit.item(given[name]).multiline(True)
        elif name in given:
            document[key] = given[name]
        else:
            del document[key]
    return tomlkit.dumps(document).encode()


def _given(record: Any) -> dict[str, Any]:
    spellings, defaults = _SPELLINGS[type(record)], record._field_defaults
    own = {name: getattr(record, name) for name in spellings}
    return {name: spellings[name].write(value) for name, value in own.items() if value != defaults.get(name)}
