"""The player records (001) and the national records that go with them."""

import re
from collections import Counter
from collections.abc import Iterable
from enum import Enum
from typing import NamedTuple, TypeAlias

from touchmove.core.formats.dates import day_order, read_birth
from touchmove.core.formats.spellings import read_fide_id, read_rating, read_sex, read_title
from touchmove.core.formats.trf.lines import (
    FIRST_ROUND_COLUMN,
    RANK,
    ROUND_WIDTH,
    STARTING_RANK,
    Block,
    Line,
    Records,
    read_block,
)
from touchmove.core.language.lists import listed
from touchmove.core.language.messages import mark, tr, trn
from touchmove.core.language.notation import figure
from touchmove.core.model.errors import Refused
from touchmove.core.model.event import MOST_ROUNDS
from touchmove.core.model.points import Points
from touchmove.core.model.records import MOST_PLAYERS, Player, PlayerKey
from touchmove.core.model.typed import tidy, whole_number
from touchmove.core.pairing.berger import MOST_IN_ROUND_ROBIN
from touchmove.core.players.keys import new_key

_MOST_BLOCKS = 150_000  # players times rounds: 9,999 over 15, or 1,500 over 99
_GAPS = (48, 53, 57, 69)  # the blank columns around the rating and the ID
_SHORT_DATE = re.compile(r"([0-9]{2})[-/.]([0-9]{2})[-/.]([0-9]{2})")


class _Oddity(Enum):
    NO_NAME = mark("Named after their starting ranks, for want of a name: {cases}.")
    TITLE = mark("Left out, as they are not FIDE titles: {cases}.")
    SEX = mark("Left out, as the sex must be m or w: {cases}.")
    NO_DATE = mark("Birth dates left out, as they are not dates: {cases}.")
    DATE_FORM = mark("Birth dates that are not in the standard's form: {cases}.")


_Oddities: TypeAlias = dict[_Oddity, list[str]]


class Row(NamedTuple):
    line: Line
    key: PlayerKey
    player: Player
    points: Points | None
    rank: int
    blocks: list[Block]


def read_rows(records: Records, notes: list[str], repairs: list[str] | None = None) -> dict[int, Row]:
    """By starting rank. With a list for `repairs`, some faults are mended."""
    if not records["001"]:
        raise Refused(tr("there is no player record (a line that starts with 001), so this is not a FIDE report"))
    if len(records["001"]) > MOST_PLAYERS:
        raise Refused(
            trn(
                "{count} player is more than the limit of {limit}",
                "{count} players are more than the limit of {limit}",
                len(records["001"]),
                limit=MOST_PLAYERS,
            )
        )
    _insist_on_size(records["001"])
    rows: dict[int, Row] = {}
    keys: set[PlayerKey] = set()
    namesakes: Counter[PlayerKey] = Counter()
    odd: _Oddities = {}
    could_all_meet = len(records["001"]) <= MOST_IN_ROUND_ROBIN
    most_rounds = 2 * MOST_IN_ROUND_ROBIN if could_all_meet else MOST_ROUNDS
    order = _birth_order(line.field(70, 79) for line in records["001"])
    for stated in records["001"]:
        line = stated if repairs is None else _without_junk(stated, repairs)
        with line.naming_the_line():
            number = line.whole(5, 8, STARTING_RANK, least=1)
            if number in rows:
                raise Refused(
                    tr("starting rank {rank} is also on line {line}", rank=number, line=rows[number].line.number)
                )
            player = _player(line, number, odd)._replace(born=_born(line.field(70, 79), order, odd))
            keys.add(key := _free_key(player.name, keys, namesakes))
            points = line.points(81, 84) if line.field(81, 84) else None
            rows[number] = Row(line, key, player, points, line.whole(86, 89, RANK), _blocks(line, most_rounds))
    notes += [tr(what.value, cases=listed(dict.fromkeys(cases), between=", ")) for what, cases in odd.items()]
    if (count := re.match("[0-9]{1,9}", records.text("062"))) and int(count[0]) not in (0, len(rows)):
        notes.append(
            trn(
                "The report counts {count} player in record 062, but lists {listed}.",
                "The report counts {count} players in record 062, but lists {listed}.",
                int(count[0]),
                listed=len(rows),
            )
        )
    _add_national_records(records, rows)
    return dict(sorted(rows.items()))


def _without_junk(line: Line, repairs: list[str]) -> Line:
    """Blank out a total or rank that is no number, and a mark in place of a result where there is no opponent."""
    text = line.text
    spans = [(first, first + 4) for first in (80, 85) if re.fullmatch(r" *[-*?]+ *", text[first : first + 4])]
    for start in range(FIRST_ROUND_COLUMN - 1, len(text), ROUND_WIDTH):
        if re.fullmatch(r"[0 ]{4} [- ] [*.x]", text[start : start + 8]):
            spans.append((start + 7, start + 8))
    for start, end in spans:
        junk, text = text[start:end].strip(), text[:start] + " " * (end - start) + text[end:]
        values = {"line": line.number, "text": junk, "column": start + 1}
        repairs.append(tr("Repaired line {line}: '{text}' in column {column} is read as blank.", **values))
    return line._replace(text=text)


def _free_key(name: str, taken: set[PlayerKey], namesakes: Counter[PlayerKey]) -> PlayerKey:
    """As `new_key`, but without trying every earlier namesake's key, of which there may be thousands."""
    plain = new_key(name, ())
    while True:
        namesakes[plain] += 1
        key = plain if namesakes[plain] == 1 else f"{plain}-{namesakes[plain]}"
        if key not in taken:
            return key


def _insist_on_size(lines: list[Line]) -> None:
    longest = max(lines, key=lambda line: len(line.text.rstrip()))
    rounds = len(range(FIRST_ROUND_COLUMN - 1, len(longest.text.rstrip()), ROUND_WIDTH))
    if len(lines) * rounds > _MOST_BLOCKS:
        raise Refused(
            trn(
                "line {line}: {count} round for {players} players is more than the limit "
                "of {limit} entries in a report",
                "line {line}: {count} rounds for {players} players are more than the limit "
                "of {limit} entries in a report",
                rounds,
                line=longest.number,
                players=len(lines),
                limit=figure(_MOST_BLOCKS, ","),
            )
        )


def _player(line: Line, number: int, odd: _Oddities) -> Player:
    for column in _GAPS:
        if line.text[column - 1 : column].isdigit():
            raise Refused(
                tr("column {column} must be blank; the fields after the name seem to have moved", column=column)
            )
    name, title = tidy(line.field(15, 47)), line.field(11, 13)
    if not name:
        odd.setdefault(_Oddity.NO_NAME, []).append(str(number))
    if title and not read_title(title):
        odd.setdefault(_Oddity.TITLE, []).append(tidy(title))
    if (sex := line.field(10, 10)) and not read_sex(sex):
        odd.setdefault(_Oddity.SEX, []).append(tidy(sex))
    return Player(
        name or f"Player {number}",  # not translated: the name and its key go into the tournament file
        number,
        read_title(title),
        fide_rating=read_rating(line.field(49, 52)),
        fide_id=read_fide_id(line.field(58, 68)),
        federation=tidy(line.field(54, 56)).upper(),
        sex=read_sex(sex),
    )


def _birth_order(column: Iterable[str]) -> str:
    """What the column shows about its dates; 94/03/17 has the year first."""
    texts = list(column)
    if any(_SHORT_DATE.fullmatch(text) and int(text[:2]) > 31 for text in texts):
        return "year-first"
    return day_order(texts) or "day-first"


def _born(text: str, order: str, odd: _Oddities) -> str:
    spelled = text
    if order == "year-first" and (short := _SHORT_DATE.fullmatch(text)):
        spelled = "/".join(reversed(short.groups()))
    try:
        born = read_birth(spelled, "month-first" if order == "month-first" else "day-first") if text else ""
    except Refused:
        odd.setdefault(_Oddity.NO_DATE, []).append(tidy(text))
        return ""
    if born and not text.startswith(born[:4]):
        odd.setdefault(_Oddity.DATE_FORM, []).append(tr("{text} is read as {date}", text=tidy(text), date=born))
    return born


def _blocks(line: Line, most: int) -> list[Block]:
    text = line.text.rstrip()
    starts = range(FIRST_ROUND_COLUMN - 1, len(text), ROUND_WIDTH)
    if len(starts) > most:
        raise Refused(
            trn(
                "{count} round is more than the limit, which for a Swiss is {limit}",
                "{count} rounds are more than the limit, which for a Swiss is {limit}",
                len(starts),
                limit=MOST_ROUNDS,
            )
        )
    blocks: list[Block] = []
    try:
        blocks += (read_block(text[start : start + ROUND_WIDTH]) for start in starts)
    except Refused as error:
        raise Refused(
            tr(
                "round {round}, from column {column}: {problem}",
                round=len(blocks) + 1,
                column=starts[len(blocks)] + 1,
                problem=error,
            )
        ) from None
    return blocks


def _add_national_records(records: Records, rows: dict[int, Row]) -> None:
    """Their code is the federation's."""
    federations = {records.text("172")[:3].upper(), records.text("032").upper()} if records["172"] else set()
    lines = [line for code in sorted(federations) if code.isalpha() for line in records[code]]
    if len(lines) > 2 * MOST_PLAYERS:
        raise Refused(
            trn(
                "{count} national record is more than the limit of {limit} players can have",
                "{count} national records are more than the limit of {limit} players can have",
                len(lines),
                limit=MOST_PLAYERS,
            )
        )
    for line in lines:
        with line.naming_the_line():
            number = line.whole(5, 8, STARTING_RANK, least=1)
            if number not in rows:
                raise Refused(tr("no player has the starting rank {rank}", rank=number))
            rating, national_id = read_rating(line.field(49, 52)), tidy(line.field(58, 68))
            player = rows[number].player._replace(rating=rating, national_id=national_id)
            rows[number] = rows[number]._replace(player=player)


def named_key(rows: dict[int, Row], starting_rank: str) -> PlayerKey:
    return key_of(rows, whole_number(starting_rank, tr("a starting rank")))


def key_of(rows: dict[int, Row], number: int) -> PlayerKey:
    if number not in rows:
        raise Refused(tr("no player has the starting rank {rank}", rank=number))
    return rows[number].key
