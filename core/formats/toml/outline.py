"""Where each entry stands in the file's text, with the comments around it. tomli reports neither."""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import Any, NamedTuple

import tomli

from touchmove.core.formats.toml.schema import plain_key
from touchmove.core.model.errors import Place

_TOKEN = re.compile(
    r'''"""(?:\\.|[^\\])*?"{3,5}|\'\'\'.*?'{3,5}|"(?:\\.|[^"\\\n])*"|'[^'\n]*'|#[^\r\n]*|[\[\]{}=\n]|[^"'#\[\]{}=\n]+''',
    re.DOTALL,
)


class Entry(NamedTuple):
    """A table's header, a key, or an inline table in an array. Arrays count from 0."""

    place: Place
    line: int
    above: list[str]
    beside: list[str]


@lru_cache(maxsize=1024)
def _path(dotted_key: str) -> tuple[str, ...]:
    path: list[str] = []
    table: Any = tomli.loads(f"{dotted_key} = 0")
    while isinstance(table, dict):
        ((key, table),) = table.items()
        path.append(key)
    return tuple(path)


def _joined(place: Place, keys: tuple[str, ...], counts: dict[Place, int]) -> Place:
    """Follow dotted keys from a table. A key that names an array of tables stands for its latest."""
    for key in keys:
        if place in counts:
            place = (*place, counts[place] - 1)
        place = (*place, key.lower() if place in (("players",), ("teams",)) else plain_key(key))
    return place


def entries(text: str) -> Iterator[Entry]:
    """Of valid TOML, in order. A last entry with no place holds the comments at the end."""
    table: Place = ()
    counts: dict[Place, int] = {}
    waiting: list[str] = []
    statement = latest = None
    line, latest_line, depth, key, is_header, items = 1, 0, 0, "", 0, 0
    for token in _TOKEN.findall(text + "\n"):
        started = None
        if token[0] == "#":
            (latest.beside if latest and latest_line == line else waiting).append(token.rstrip())
        elif token == "\n":
            if not depth:
                statement, key, is_header, items = None, "", 0, 0
        elif statement is None:
            if token == "[":
                is_header += 1
            elif token == "]":
                table = _joined((), _path(key), counts)
                if is_header == 2:
                    counts[table] = counts.get(table, 0) + 1
                    table = (*table, counts[table] - 1)
                started = statement = Entry(table, line, waiting, [])
            elif token == "=":
                started = statement = Entry(_joined(table, _path(key), {}), line, waiting, [])
            else:
                key += token
        elif not is_header:
            if token == "{" and depth == 1:
                started, items = Entry((*statement.place, items), line, waiting, []), items + 1
            if token in ("[", "{"):
                depth += 1
            elif token in ("]", "}"):
                depth -= 1
            if not depth and waiting:  # from inside an array of plain values, or before its bracket
                statement.above.extend(waiting)
                waiting = []
        if started:
            latest, latest_line, waiting = started, line, []
            yield started
        line += token.count("\n")
    yield Entry((), line, waiting, [])
