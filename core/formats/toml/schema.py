"""How each value of the model is spelled in the tournament file."""

import re
from collections.abc import Callable, Iterable, Mapping
from datetime import date, datetime
from enum import StrEnum
from fractions import Fraction
from typing import Any, NamedTuple

from touchmove.core.formats.dates import read_birth, read_date
from touchmove.core.formats.spellings import read_sex, read_title
from touchmove.core.formats.times import read_time
from touchmove.core.formats.toml.team_lines import BoardLine, MatchLine
from touchmove.core.language.catalogues import LANGUAGES
from touchmove.core.language.lists import with_suggestion
from touchmove.core.language.messages import mark, tr
from touchmove.core.model import records
from touchmove.core.model.boards import MatchBoard, read_board, read_colours
from touchmove.core.model.errors import Refused
from touchmove.core.model.event import OPTIONS, Affiliation, Event, Playoff, kind_of
from touchmove.core.model.memo import by_identity
from touchmove.core.model.points import hundredths, read_share
from touchmove.core.model.results import REQUESTED_BYES, Outcome, Result, read_result
from touchmove.core.model.typed import checked
from touchmove.core.systems.registry import FORMATS

VERSION = 6  # the newest that is read
BYE_KEYS = {f"{word}_point_byes": bye for word, bye in REQUESTED_BYES.items()} | {"pairing_byes": Outcome.PAIRING_BYE}
_LATER_SETTINGS = {name: option.since for name, option in OPTIONS.items() if option.since > 1}
LATER_KEYS = {*_LATER_SETTINGS, "pairing_byes", "team", "place", "secondary_points"}  # than version 1
LATER_KEYS |= {"fee", "paid", "norm_federation", "reason", "same", "paired_for_rounds", "joined_in"}
_KEY = re.compile(r"[\w-]{1,60}")


class Spelling(NamedTuple):
    read: Callable[[Any], Any]
    write: Callable[[Any], Any] = lambda value: value


def _text(value: object) -> str:
    if type(value) not in (str, int):
        raise Refused(tr("must be text in quotes"))
    if len(str(value)) > 2000:
        raise Refused(tr("is longer than 2,000 characters"))
    return checked(str(value))


def _name(value: object) -> str:
    if not (name := _text(value)).strip():
        raise Refused(tr("must not be empty"))
    return name


def read_key(value: object) -> records.PlayerKey:
    if type(value) is not str or not _KEY.fullmatch(value):
        raise Refused(
            tr("'{text}' is not a player's key, which has only letters, digits and hyphens", text=str(value)[:30])
        )
    return value.lower()


def _flag(value: object) -> bool:
    if type(value) is not bool:
        raise Refused(tr("must be true or false"))
    return value


def whole(least: int, most: int, zero_is_none: bool = False) -> Spelling:
    def read(value: object) -> int | None:
        if type(value) is not int and re.fullmatch(r"[0-9]{1,15}(\.0+)?", str(value).strip()):
            value = int(str(value).partition(".")[0])
        if type(value) is not int or not (least <= value <= most or (zero_is_none and value == 0)):
            raise Refused(tr("must be a whole number from {least} to {most}", least=least, most=most))
        return None if zero_is_none and not value else value

    return Spelling(read)


def _amount(least: int, most: int) -> Spelling:
    def read(value: object) -> int:
        if not least * 100 <= (amount := hundredths(str(value))) <= most * 100:
            raise Refused(tr("must be from {least} to {most}", least=least, most=most))
        return amount

    return Spelling(read, lambda amount: amount / 100 if amount % 100 else amount // 100)


def _one_of(words: Mapping[str, object]) -> Spelling:
    def read(value: object) -> object:
        word = re.sub("[ _]", "-", _text(value).strip().lower())
        if word not in words:
            raise Refused(tr("'{text}' is not one of {choices}", text=word[:30], choices=", ".join(words)))
        return words[word]

    return Spelling(read, {value: word for word, value in words.items()}.__getitem__)


def choice(choices: Iterable[StrEnum]) -> Spelling:
    return _one_of({each.value: each for each in choices})


def _known(read: Callable[[str], str], refusal: str) -> Spelling:
    def known(value: object) -> str:
        if not (found := read(_text(value))) and value:
            raise Refused(tr(refusal))
        return found

    return Spelling(known)


def many(each: Spelling) -> Spelling:
    def read(values: object) -> tuple[object, ...]:
        return tuple(map(each.read, values if isinstance(values, list) else [values]))

    return Spelling(read, lambda values: tuple(map(each.write, values)))


def _date(value: object) -> date:
    if isinstance(value, date):
        return value.date() if isinstance(value, datetime) else value
    return read_date(_text(value))


def _result(value: object) -> Result | None:
    return read_result(text) if (text := _text(value).strip()) else None


def _board_of_a_match(value: object) -> int:
    if type(value) is not str or not isinstance(board := read_board(value), MatchBoard):
        raise Refused(tr('must be the match and its board in quotes, such as "3.2"'))
    return board


def _score(value: object) -> tuple[object, ...]:
    if not isinstance(value, list) or len(value) != 2:
        raise Refused(tr("must be the game points of the two teams, such as [2.5, 1.5]"))
    return tuple(map(GAME_POINTS.read, value))


TEXT, NAME, FLAG, KEY, DATE = (
    Spelling(_text),
    Spelling(_name),
    Spelling(_flag),
    Spelling(read_key),
    Spelling(_date),
)
RESULT = Spelling(_result, str)
ROUND, NUMBER = whole(1, 999), whole(1, 99999)
RATING, YEAR = whole(1, 9999, zero_is_none=True), whole(1, 9999)
POINTS, GAME_POINTS = _amount(0, 100), _amount(0, 9999)
MONEY, FIDE_ID = _amount(0, 10**12), whole(1, 10**11 - 1, zero_is_none=True)
BORN = Spelling(lambda value: read_birth(str(value)))
SCORE = Spelling(_score, many(GAME_POINTS).write)
SEAT = Spelling(lambda value: records.NOBODY if value == "" else read_key(value))
TITLE = _known(read_title, mark("must be a FIDE title"))
SEX = _known(read_sex, mark('must be "m" or "w"'))

_BY_KIND = {
    Fraction: Spelling(lambda value: read_share(str(value)), str),
    str: TEXT,
    bool: FLAG,
    date: DATE,
    tuple[str, ...]: many(TEXT),
    tuple[date, ...]: many(DATE),
}
_SPELLED_SPECIALLY = {
    "format": _one_of({code: code for code in FORMATS}),
    "language": _one_of({code: code for code in LANGUAGES}),
    "tiebreak_edition": Spelling(_one_of({"2024": 2024, "2026": 2026}).read),
    "unrated_rating": RATING,
    "playoff": choice(OPTIONS["playoff"].choices),
    "round_times": many(Spelling(lambda value: read_time(str(value)))),
    "board_colours": Spelling(lambda value: read_colours(_text(value))),
}


def _of_a_setting(name: str) -> Spelling:
    if name in _SPELLED_SPECIALLY:
        return _SPELLED_SPECIALLY[name]
    kind = kind_of(name)
    if kind is int:
        return whole(OPTIONS[name].least, OPTIONS[name].most)
    return _BY_KIND.get(kind) or choice(kind)


# fmt: off
SPELLINGS: dict[type, dict[str, Spelling]] = {
    Event: {name: _of_a_setting(name) for name in Event._fields},
    records.Scoring: dict.fromkeys(records.Scoring._fields, POINTS),
    records.Player: {
        "name": NAME, "team": KEY, "place": NUMBER, "number": whole(1, records.MOST_PLAYERS), "title": TITLE,
        "rating": RATING, "fide_rating": RATING, "fide_id": FIDE_ID,
        "national_id": TEXT, "k": whole(1, 100), "federation": TEXT, "club": TEXT, "sex": SEX,
        "born": BORN, "tags": many(TEXT), "checked_in": FLAG,
        "fixed_board": whole(1, 9999), **dict.fromkeys(BYE_KEYS, many(ROUND)), "withdrawn_from": ROUND,
        "expelled": FLAG, "playoff_place": NUMBER, "lot": NUMBER, "fee": MONEY, "paid": MONEY,
        "norm_federation": TEXT, "joined_in": ROUND,
    },
    records.Round: {
        "opened": FLAG, "by_hand": FLAG, "paired_order": many(KEY), "paired_for_rounds": ROUND, "byes": many(KEY),
    },
    records.Game: {
        "board": NUMBER, "white": KEY, "black": KEY, "result": RESULT, "unrated": FLAG, "swapped": FLAG,
        "playoff": choice(Playoff), "for_rating": RESULT, "uncoloured": FLAG,
    },
    MatchLine: {
        "match": NUMBER, "white": KEY, "black": KEY, "score": SCORE, "swapped": FLAG, "playoff": choice(Playoff),
    },
    BoardLine: {
        "board": Spelling(_board_of_a_match, str), "white": SEAT, "black": SEAT, "result": RESULT, "unrated": FLAG,
        "swapped": FLAG, "for_rating": RESULT,
    },
    records.EarlierFact: {
        "round": ROUND, "player": KEY, "result": RESULT, "bye": _one_of(REQUESTED_BYES), "score": SCORE,
        "second_game": FLAG,
    },
    records.Acceleration: {
        "points": _amount(-100, 100), "first_round": ROUND, "last_round": ROUND,
        "first_player": KEY, "last_player": KEY,
    },
    records.Forbidden: {
        "players": many(KEY), "club": TEXT, "federation": TEXT, "same": choice(Affiliation),
        "first_round": ROUND, "last_round": ROUND,
    },
    records.Adjustment: {
        "player": KEY, "round": ROUND, "points": _amount(-100, 100), "secondary_points": _amount(-100, 100),
        "reason": TEXT,
    },
    records.Departed: {"name": NAME, "fide_id": FIDE_ID, "born": BORN},
    records.Category: {
        "name": NAME, "born_from": YEAR, "born_until": YEAR, "sex": SEX, "rating_from": RATING,
        "rating_until": RATING, "club": TEXT, "federation": TEXT, "tag": TEXT,
    },
    records.Prize: {"category": TEXT, "place": whole(1, 9999), "amount": MONEY, "trophy": TEXT},
    records.LogEntry: {"time": TEXT, "author": TEXT, "round": whole(0, 999), "what": TEXT},
}
# fmt: on

LISTS: dict[str, type] = {
    "accelerations": records.Acceleration,
    "forbidden": records.Forbidden,
    "adjustments": records.Adjustment,
    "categories": records.Category,
    "prizes": records.Prize,
    "club_prizes": records.Prize,
    "departed": records.Departed,
    "log": records.LogEntry,
}
"""The arrays of tables other than the rounds."""


def version_of(tournament: records.Tournament) -> int:
    """The oldest version that has every key in use, so that earlier releases open whatever they can."""
    event, defaults = tournament.event, Event._field_defaults
    needed = [since for name, since in _LATER_SETTINGS.items() if getattr(event, name) != defaults[name]]
    needed.append(FORMATS[event.format].since)
    if (
        tournament.club_prizes
        or any(rule.same for rule in tournament.forbidden)
        or any(round.paired_for_rounds for round in tournament.rounds)
    ):
        needed.append(5)
    if tournament.departed or any(entry.reason for entry in tournament.adjustments):
        needed.append(4)
    return max(_version_of_players(tournament.players), _version_of_players(tournament.members), 1, *needed)


@by_identity
def _version_of_players(players: Mapping[records.PlayerKey, records.Player]) -> int:
    if any(player.joined_in for player in players.values()):
        return 5
    if any(player.fee or player.paid or player.norm_federation for player in players.values()):
        return 4
    return 2 if any(bye == Outcome.PAIRING_BYE for player in players.values() for _, bye in player.byes) else 1


def plain_key(key: str) -> str:
    return key.lower().replace("-", "_").replace(" ", "_")


def unknown_key(key: str, known: Iterable[str]) -> str:
    return with_suggestion(tr("unknown key '{key}'", key=key[:40]), key[:40], known)


def byes_of(player: str, fields: dict[str, Any]) -> tuple[tuple[int, Outcome], ...]:
    """Take a player's lists of rounds out of the fields."""
    byes = sorted({(round, bye) for key, bye in BYE_KEYS.items() for round in fields.pop(key, ())})
    if len(dict(byes)) < len(byes):
        raise Refused(tr("{player} has two kinds of bye in one round", player=player))
    return tuple(byes)
