"""Reading the tournament file. Every problem is reported, with its line."""

import re
from collections import defaultdict
from collections.abc import Container, Hashable, Iterable
from contextlib import suppress
from typing import Any, NamedTuple, TypeAlias

import tomli

from touchmove.core.formats.toml import schema
from touchmove.core.formats.toml.outline import entries
from touchmove.core.formats.toml.team_lines import BoardLine, MatchLine, match_of
from touchmove.core.language.lists import listed
from touchmove.core.language.messages import tr
from touchmove.core.language.text import harmless
from touchmove.core.model.errors import Place, Problem, Refused
from touchmove.core.model.event import MOST_ROUNDS, Event
from touchmove.core.model.records import (
    MATCH_POINTS,
    MOST_PLAYERS,
    EarlierFact,
    Game,
    Player,
    PlayerKey,
    Round,
    Scoring,
    Tournament,
)
from touchmove.core.scoring.team_matches import boards_in, with_matches_summed_up
from touchmove.core.systems.consistency import contradictions
from touchmove.core.systems.registry import system_of
from touchmove.core.systems.tiebreak_order import read_order

Comments: TypeAlias = dict[tuple[Hashable, ...], tuple[tuple[str, ...], str]]
"""For an entry, the comments above it and the one beside it. A game goes by its board, a prize by itself."""

_MOST_PROBLEMS = 50
_LONGEST_LINE = 1_000_000
_DEEP_KEY = re.compile(rb"""[ \t\[]*+(?:(?:[\w-]++|"[^"\n]*+"|'[^'\n]*+')[ \t]*+\.[ \t]*+){16}""")
_DEEP_KEY_BELOW = re.compile(b"\n" + _DEEP_KEY.pattern)
_TEXT_OF_MANY_LINES = re.compile(b"\n[^\n#\"']*+(\"{3}|'{3})")


class Document(NamedTuple):
    tournament: Tournament
    comments: Comments = {}


def read_toml(data: bytes) -> Document:
    text, tables = parsed(data)
    reader = _Reader()
    tournament = reader.tournament(tables)
    # An entry that could not be read would only come back as a contradiction.
    unread = {problem.place[1] for problem in reader.problems if problem.place[0] == "players" and problem.place[1:]}
    stand_ins = {str(key): Player(str(key)) for key in unread if key not in tournament.players}
    problems = reader.problems
    if not (problems and reader.mentions_teams):
        tournament = with_matches_summed_up(tournament)
        problems += contradictions(tournament.with_players(stand_ins) if stand_ins else tournament)
    if problems:
        raise Refused(_with_lines(problems, text, reader))
    comments: Comments = {}
    for place, _, above, beside in list(entries(text)) if "#" in text else ():
        if above or beside:
            comments[reader.anchor(place)] = tuple(above), " ".join(beside)
    return Document(system_of(tournament).with_consequences(), comments)


def read_parts(data: bytes) -> Tournament:
    """Some of a file's entries, each sound by itself. Whether they agree is not checked."""
    reader = _Reader()
    parts = reader.tournament(parsed(data)[1])
    if reader.problems:
        raise Refused(reader.problems[0].what)
    return parts


def _insist_on_sane_sizes(data: bytes) -> None:
    """tomli would need minutes or gigabytes for these, and no tournament has them."""

    def refuse(at: int, problem: str) -> None:
        raise Refused(tr("line {line}: {problem}", line=data.count(10, 0, at) + 1, problem=problem))

    if found := _DEEP_KEY.match(data) or _DEEP_KEY_BELOW.search(data):
        refuse(found.end(), tr("a key has more than 16 dotted parts"))
    for start in range(0, len(data) - _LONGEST_LINE, _LONGEST_LINE // 2):
        if data.find(b"\n", start, start + _LONGEST_LINE) < 0:
            refuse(start, tr("the line is longer than a million characters"))
    for found in _TEXT_OF_MANY_LINES.finditer(data) if len(data) > _LONGEST_LINE else ():
        if data.find(found[1], found.end(), found.end() + _LONGEST_LINE) < 0:
            refuse(found.end(), tr("the text is not closed within a million characters"))


def parsed(data: bytes) -> tuple[str, dict[str, Any]]:
    _insist_on_sane_sizes(data)
    try:
        text = data.decode("utf-8-sig")
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        raise Refused(tr("line {line}: this is not UTF-8; save the file with that encoding", line=line)) from None
    # Counted in the text, since parsing a huge file would take far longer than refusing it.
    if text.count("\n[players.") > MOST_PLAYERS:
        raise Refused(tr("there are more players than the limit of {limit}", limit=MOST_PLAYERS))
    if text.count("\n[[rounds]]") > MOST_ROUNDS and "robin" not in text.lower():
        raise Refused(tr("there are more rounds than the limit of {limit} for a Swiss", limit=MOST_ROUNDS))
    try:
        return text, tomli.loads(text)
    except (ValueError, RecursionError) as error:
        raise Refused(_why_not_toml(text, error)) from None


def _why_not_toml(text: str, error: Exception) -> str:
    if marker := re.search(r"^(<{7}|={7}|>{7})", text, re.MULTILINE):
        return tr(
            "line {line}: git left a conflict marker here; open the file in the console, where S settles it",
            line=text.count("\n", 0, marker.start()) + 1,
        )
    cause, _, where = str(error).partition(" (at ")  # not translated: tomli gives the place only in its text
    problem = harmless(cause[:120])
    if at := re.match(r"line ([0-9]+), column ([0-9]+)", where):  # not translated
        return tr(
            "line {line}, column {column}: this is not valid TOML: {problem}", line=at[1], column=at[2], problem=problem
        )
    return tr("line {line}: this is not valid TOML: {problem}", line=text.count("\n") + 1, problem=problem)


def _with_lines(problems: list[Problem], text: str, reader: "_Reader") -> str:
    lines = {reader.boarded(entry.place): entry.line for entry in entries(text) if entry.place}
    located = []
    for place, what in problems:
        line = next((lines[place[:length]] for length in range(len(place), 0, -1) if place[:length] in lines), 1)
        located.append((line, harmless(what)))
    each = (tr("line {line}: {problem}", line=line, problem=what) for line, what in sorted(located))
    return listed(each, most=_MOST_PROBLEMS, between="\n")


class _Reader:
    def __init__(self) -> None:
        self.problems: list[Problem] = []
        self.boards: dict[Place, int] = {}
        self.records: dict[Place, Hashable] = {}
        self.mentions_teams = False

    def boarded(self, place: Place) -> Place:
        """With a game's position in its array replaced by its board."""
        return (*place[:3], self.boards[place[:4]], *place[4:]) if place[:4] in self.boards else place

    def anchor(self, place: Place) -> tuple[Hashable, ...]:
        return (place[0], self.records[place[:2]], *place[2:]) if place[:2] in self.records else self.boarded(place)

    def tournament(self, tables: dict[str, Any]) -> Tournament:
        sections = ("version", "scoring", "game_scoring", "teams", "players", "rounds", *schema.LISTS)
        parts = {name: tables.pop(key) for key in list(tables) if (name := schema.plain_key(key)) in sections}
        if "season_version" in tables:
            raise Refused(tr("this is a season; name one of its events"))
        if not re.fullmatch("[1-9][0-9]{0,5}", version := str(parts.get("version"))):
            raise Refused(tr("line 1: this is not a tournament file: it must start with version = 1"))
        if int(version) > schema.VERSION:
            raise Refused(
                tr(
                    "the file has version {version}, from a newer touchmove; this one reads {newest}",
                    version=version,
                    newest=schema.VERSION,
                )
            )
        lists = {}
        for name, kind in schema.LISTS.items():
            read = {(name, i): self._record(kind, t, (name, i)) for i, t in self._array(parts.get(name), (name,))}
            self.records |= {place: record for place, record in read.items() if record}
            lists[name] = tuple(filter(None, read.values()))
        event, players = self._event(tables, sections), self._players(parts.get("players", {}), "players")
        rounds = self._array(parts.get("rounds"), ("rounds",))
        self.mentions_teams = bool(event.boards or parts.keys() & {"teams", "game_scoring"})
        tournament = Tournament(
            event,
            self._scoring(parts, "scoring", MATCH_POINTS if event.boards else Scoring()),
            players,
            tuple(self._round(table, ("rounds", i), event) for i, table in rounds),
            **lists,  # type: ignore[arg-type]
        )
        return self._with_teams(tournament, parts) if self.mentions_teams else tournament

    def _scoring(self, parts: dict[str, Any], name: str, usual: Scoring) -> Scoring:
        given = self._fields(Scoring, parts.get(name, {}), (name,))
        scoring = usual._replace(**given)
        return scoring if usual.bye is None or "bye" in given else scoring._replace(bye=scoring.draw)

    def _with_teams(self, tournament: Tournament, parts: dict[str, Any]) -> Tournament:
        if not tournament.has_teams:
            self._complain(("boards",), tr("a team event needs the number of its boards, such as boards = 4"))
        for key, member in tournament.players.items():
            if not member.team:
                self._complain(("players", key), _at(("players", key), tr("{key} is missing", key="team")))
        return tournament._replace(
            players=self._players(parts.get("teams", {}), "teams"),
            members=tournament.players,
            game_scoring=self._scoring(parts, "game_scoring", Scoring()),
        )

    def _event(self, table: dict[str, Any], sections: Iterable[str]) -> Event:
        event = Event(**self._fields(Event, table, (), sections))
        if event.tiebreaks:
            try:
                event = event._replace(tiebreaks=read_order(event, ",".join(event.tiebreaks).split(",")))
            except Refused as error:
                self._complain(("tiebreaks",), f"tiebreaks: {error}")  # not translated: the key
        return event

    def _players(self, tables: object, section: str) -> dict[PlayerKey, Player]:
        if not isinstance(tables, dict):
            self._complain((section,), tr("each needs a table such as [{section}.almeida-r]", section=section))
            return {}
        players: dict[PlayerKey, Player] = {}
        for spelled, table in tables.items():
            place = section, spelled.lower()
            fields = self._fields(Player, table, place)
            try:
                key = _unused_key(spelled, players)
                fields["byes"] = schema.byes_of(spelled[:40], fields)
            except Refused as error:
                self._complain(place, str(error))
                continue
            if player := self._built(Player, fields, table, place):
                players[key] = player
        return players

    def _round(self, table: object, place: Place, event: Event) -> Round:
        nested = ("games", "paired_knowing", "matches") if event.boards else ("games", "paired_knowing")
        arrays = {}
        if isinstance(table, dict):
            arrays = {
                plain_key: table.pop(key) for key in list(table) if (plain_key := schema.plain_key(key)) in nested
            }
        games = self._matches(arrays, place, event) if event.boards else self._lines(Game, arrays, (*place, "games"))
        here = (*place, "paired_knowing")
        known = (
            self._record(EarlierFact, entry, (*here, i)) for i, entry in self._array(arrays.get("paired_knowing"), here)
        )
        return Round(
            tuple(games),
            paired_knowing=tuple(filter(None, known)),
            **self._fields(Round, table, place, nested),
        )

    def _lines(self, kind: Any, arrays: dict[str, object], place: Place) -> list[Any]:
        """In the order of their first field, the board or the match, which is their position unless it is given."""
        lines, first = [], kind._fields[0]
        for index, entry in self._array(arrays.get(str(place[-1])), place):
            number = index + 1
            with suppress(Refused, KeyError, TypeError):
                number = schema.SPELLINGS[kind][first].read(entry[first])  # type: ignore[index]
            self.boards[*place, index] = number
            fields = ({} if kind is BoardLine else {first: number}) | self._fields(kind, entry, (*place, number))
            lines.append(self._built(kind, fields, entry, (*place, number)))
        return sorted(filter(None, lines), key=lambda line: line[0])

    def _matches(self, arrays: dict[str, object], place: Place, event: Event) -> list[Game]:
        """A match with no games at all gets the usual line-ups."""
        known, boards = len(self.problems), defaultdict(list)
        for board in self._lines(BoardLine, arrays, (*place, "games")):
            boards[board.board.match].append(board)
        matches = [match_of(line, boards[line.match]) for line in self._lines(MatchLine, arrays, (*place, "matches"))]
        if len(self.problems) > known:
            return matches
        for number in boards.keys() - {match.board for match in matches}:
            here = *place, "games", boards[number][0].board
            self._complain(here, _at(here, tr("the round has no match {match}", match=number)))
        for match in matches:
            count, here = boards_in(event, match), (*place, "matches", match.board)
            if [board.board.place for board in boards[match.board]] not in ([], list(range(1, count + 1))):
                self._complain(here, _at(here, tr("it needs one game on each board from 1 to {last}", last=count)))
        return matches

    def _array(self, value: object, place: Place) -> Iterable[tuple[int, object]]:
        if value is not None and not isinstance(value, list):
            if place == ("rounds",):
                self._complain(place, tr("rounds must be an array of tables; the number of rounds is round_count"))
            else:
                self._complain(place, tr("{key} must be an array of tables", key=place[-1]))
        return enumerate(value) if isinstance(value, list) else ()

    def _record(self, kind: type, table: object, place: Place) -> Any:
        return self._built(kind, self._fields(kind, table, place), table, place)

    def _built(self, kind: Any, fields: dict[str, Any], table: object, place: Place) -> Any:
        try:
            return kind(**fields)
        except TypeError:
            given = set(map(schema.plain_key, table)) if isinstance(table, dict) else set(kind._fields)
            for name in kind._fields:
                if name not in kind._field_defaults and name not in given and name not in fields:
                    self._complain(place, _at(place, tr("{key} is missing", key=name)))
            return None

    def _fields(self, kind: type, table: object, place: Place, others: Iterable[str] = ()) -> dict[str, Any]:
        if not isinstance(table, dict):
            self._complain(place, _at(place, tr("expected a table of keys and values")))
            return {}
        spellings, fields = schema.SPELLINGS[kind], {}
        for key, value in table.items():
            name = key if key in spellings else schema.plain_key(key)
            if name not in spellings:
                self._complain((*place, name), _at(place, schema.unknown_key(key, [*spellings, *others])))
            elif name in fields:
                self._complain((*place, name), _at(place, tr("{key} is given twice", key=name)))
            else:
                try:
                    fields[name] = spellings[name].read(value)
                except Refused as error:
                    self._complain((*place, name), _at(place, f"{name}: {error}"))
        return fields

    def _complain(self, place: Place, what: str) -> None:
        self.problems.append(Problem(place, what))
        if len(self.problems) > 20 * _MOST_PROBLEMS:
            raise Refused(
                tr(
                    "there are over {limit} problems; the first: {problem}",
                    limit=20 * _MOST_PROBLEMS,
                    problem=harmless(self.problems[0].what),
                )
            )


def _unused_key(spelled: str, taken: Container[PlayerKey]) -> PlayerKey:
    try:
        key = schema.read_key(spelled)
    except Refused as error:
        raise Refused(f"{spelled[:40]} {error}") from None
    if key in taken:
        raise Refused(tr("{player} is in the file twice", player=spelled[:40]))
    return key


def _at(place: Place, problem: str) -> str:
    match place:
        case ("rounds", int(index), "games", board, *_):
            return tr("round {round}, board {board}: {problem}", round=index + 1, board=board, problem=problem)
        case ("rounds", int(index), "matches", number, *_):
            return tr("round {round}, match {match}: {problem}", round=index + 1, match=number, problem=problem)
        case ("rounds", int(index), *_):
            return tr("round {round}: {problem}", round=index + 1, problem=problem)
        case ("players" | "teams", key):
            return f"{key}: {problem}"
        case _:
            return f"{place[0]}: {problem}" if place else problem
