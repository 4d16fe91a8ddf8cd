"""Writing the tournament file: the same tournament gives the same bytes, and a game takes one line."""

from collections.abc import Container, Hashable, Iterator, Mapping, Sequence
from functools import lru_cache, partial
from typing import Any, NamedTuple, TypeAlias

import tomli_w

from touchmove.core.formats.toml import schema
from touchmove.core.formats.toml.reader import Comments, Document
from touchmove.core.formats.toml.team_lines import board_lines, match_lines
from touchmove.core.model.memo import by_identity
from touchmove.core.model.records import Game, Player, PlayerKey, Round, Scoring, Tournament

Anchor: TypeAlias = tuple[Hashable, ...]
_WIDTH = 100


class Section(NamedTuple):
    anchor: Anchor
    header: str
    record: Any


def write_toml(document: Document) -> bytes:
    tournament, comments = document
    written = sections_with_texts(tournament, ("scoring",) in {anchor[:1] for anchor in comments})
    texts = [text for _, text in written]
    if not comments:
        return "\n".join(texts).encode()
    sections = [section for section, _ in written]
    index_of = {section.anchor: index for index, section in enumerate(sections)}
    by_section: dict[int, Comments] = {}
    at_end = []
    for anchor, (above, beside) in comments.items():
        home = anchor[:2] if anchor[:2] in index_of else anchor[:1] if anchor[:1] in index_of else ()
        if anchor and (home or anchor[0] in ("version", *tournament.event._fields)):
            by_section.setdefault(index_of[home], {})[anchor[len(home) :]] = above, beside
        else:  # its entry is gone, or it stood at the end already
            at_end += [*above, *filter(None, [beside])]
    for index, own in by_section.items():
        texts[index] = _commented_text(sections[index], own)
    if at_end:
        texts.append("\n".join(at_end) + "\n")
    return "\n".join(texts).encode()


def sections_with_texts(tournament: Tournament, with_scoring: bool = False) -> list[tuple[Section, str]]:
    """In the order of the file, without comments."""
    first = [Section((), f"version = {schema.version_of(tournament)}", tournament.event)]  # not translated
    if with_scoring or tournament.scoring != Scoring() or tournament.has_teams:
        first.append(Section(("scoring",), "[scoring]", tournament.scoring))
    if tournament.has_teams:
        first.append(Section(("game_scoring",), "[game_scoring]", tournament.game_scoring))
    for name in schema.LISTS:
        if name != "log":
            first += (Section((name, record), f"[[{name}]]", record) for record in getattr(tournament, name))
    return [
        *map(_with_text, first),
        *(_players("teams", tournament.players) if tournament.has_teams else ()),
        *_players("players", tournament.people),
        *(_round(index, round) for index, round in enumerate(tournament.rounds)),
        *(_with_text(Section(("log", entry), "[[log]]", entry)) for entry in tournament.log),
    ]


def _with_text(section: Section) -> tuple[Section, str]:
    return section, _plain_text(section.header, section.record)


@by_identity
def _players(table: str, players: Mapping[PlayerKey, Player]) -> list[tuple[Section, str]]:
    return [_with_text(Section((table, key), _player_header(table, key), players[key])) for key in sorted(players)]


@partial(by_identity, calls=32)
def _round(index: int, round: Round) -> tuple[Section, str]:
    return _with_text(Section(("rounds", index), "[[rounds]]", round))


def game_line(game: Game) -> str:
    return _inline(game)


@lru_cache(maxsize=16384)
def _player_header(table: str, key: str) -> str:
    return tomli_w.dumps({table: {key: {}}}).strip()


@lru_cache(maxsize=16384, typed=True)
def _plain_text(header: str, record: Any) -> str:
    return "\n".join([header, *(line for _, line in _lines(record, ())), ""])


def _commented_text(section: Section, comments: Comments) -> str:
    """A comment whose key or game has gone moves up to what held it."""
    lines = [(() if section.anchor else ("version",), section.header), *_lines(section.record, comments)]
    placed: dict[Anchor, tuple[list[str], list[str]]] = {anchor: ([], []) for anchor, _ in lines}
    for anchor, (above, beside) in comments.items():
        home = next((anchor[:n] for n in range(len(anchor), 0, -1) if anchor[:n] in placed), lines[0][0])
        over, after = placed[home]
        over.extend(above)
        if beside and home == anchor and "\n" not in dict(lines)[home]:
            after.append(beside)
        elif beside:
            over.append(beside)
    text = []
    for anchor, line in lines:
        over, after = placed.pop(anchor, ([], []))
        indent = line[: len(line) - len(line.lstrip())]
        text += [*(indent + comment for comment in over), "  ".join([line, *after])]
    return "\n".join([*text, ""])


def _lines(record: Any, commented: Container[Anchor]) -> Iterator[tuple[Anchor, str]]:
    for name, value in _values(record, commented):
        line = f"{name} = {_literal(value)}"
        if len(line) > _WIDTH and isinstance(value, tuple):
            line = tomli_w.dumps({name: value}).rstrip()
        yield (name,), line
    if isinstance(record, Round):
        for name, entries in _arrays(record).items():
            if entries:
                yield (name,), f"{name} = ["
                is_numbered = name != "paired_knowing"  # by its first field, the board or the match
                yield from (((name, e[0] if is_numbered else i), _inline(e)) for i, e in enumerate(entries))
                yield (name, "]"), "]"


def _arrays(round: Round) -> dict[str, Sequence[Any]]:
    if round.games and round.games[0].boards:
        matches, boards = match_lines(round.games), board_lines(round.games)
        return {"paired_knowing": round.paired_knowing, "matches": matches, "games": boards}
    return {"paired_knowing": round.paired_knowing, "games": round.games}


@lru_cache(maxsize=65536, typed=True)
def _inline(record: Any) -> str:
    return f"    {{ {', '.join(f'{name} = {_literal(value)}' for name, value in _values(record, ()))} }},"


def _values(record: Any, commented: Container[Anchor]) -> Iterator[tuple[str, object]]:
    """What differs from the default, and what a person has commented on."""
    defaults = record._field_defaults
    for name, spelling in schema.SPELLINGS[type(record)].items():
        if name in schema.BYE_KEYS and isinstance(record, Player):
            if rounds := tuple(round for round, bye in record.byes if bye == schema.BYE_KEYS[name]):
                yield name, rounds
            continue
        value = getattr(record, name)
        is_commented = (name,) in commented and name not in schema.LATER_KEYS
        always = name == "format" or isinstance(record, Scoring) or is_commented
        if value is not None and (always or value != defaults.get(name)):
            yield name, spelling.write(value)


@lru_cache(maxsize=32768, typed=True)
def _literal(value: object) -> str:
    if isinstance(value, tuple):
        return f"[{', '.join(map(_literal, value))}]"
    return tomli_w.dumps({"v": value})[4:-1]
