"""The records that steer pairing and scores: booked byes, acceleration, forbidden pairs, unusual points."""

from itertools import groupby

from touchmove.core.formats.trf.lines import (
    FIRST_PLAYER,
    FIRST_ROUND,
    LAST_PLAYER,
    LAST_ROUND,
    OWN_NOTE,
    ROUND,
    STARTING_RANK,
    Line,
    Records,
)
from touchmove.core.formats.trf.players import Row, key_of
from touchmove.core.language.messages import tr
from touchmove.core.language.notation import figure
from touchmove.core.model.errors import Refused
from touchmove.core.model.event import MOST_ROUNDS
from touchmove.core.model.points import POINT, Points, amount_text, hundredths
from touchmove.core.model.records import Acceleration, Adjustment, Forbidden, PlayerKey, Scoring
from touchmove.core.model.results import Outcome

_MOST_NAMED = 50_000
_MOST_ADJUSTMENTS = 10_000
_UNUSUAL = {"W": Outcome.WIN, "D": Outcome.DRAW, "L": Outcome.LOSS} | {code: Outcome(code) for code in "FHZ+-"}


def _modest(points: Points) -> Points:
    if abs(points) > 100 * POINT:
        raise Refused(
            tr("{points} virtual or unusual points are more than the limit of 100", points=amount_text(points))
        )
    return points


def booked_byes(records: Records, rows: dict[int, Row], paired: int) -> list[tuple[Line, PlayerKey, int, Outcome]]:
    booked = []
    for line in records["XXZ"]:
        with line.naming_the_line():
            booked += [(line, key_of(rows, number), paired + 1, Outcome.ZERO_BYE) for number in line.numbers_from(5)]
    for line in records["240"]:
        with line.naming_the_line():
            kind = line.field(5, 5).upper()
            if kind not in ("F", "H", "Z"):
                raise Refused(tr("column 5 must hold F, H or Z, not '{text}'", text=kind))
            round = line.whole(7, 9, ROUND, 1, 4 * MOST_ROUNDS)
            booked += [(line, key_of(rows, number), round, Outcome(kind)) for number in line.numbers_from(10)]
    return booked


def accelerations(
    records: Records, rows: dict[int, Row], order: list[Row], by_match_points: bool
) -> tuple[Acceleration, ...]:
    """`order` is that of the pairing numbers. The records name players by their starting ranks."""
    runs = []
    place, covered = {row.key: index for index, row in enumerate(order)}, 0
    for line in records["250"]:
        with line.naming_the_line():
            rounds = line.whole(15, 17, FIRST_ROUND, 1, 999), line.whole(19, 21, LAST_ROUND, 1, 999)
            first, last = line.whole(23, 26, FIRST_PLAYER, 1), line.whole(28, 31, LAST_PLAYER, 1)
            if missing := {first, last} - rows.keys():
                raise Refused(tr("no player has the starting rank {rank}", rank=min(missing)))
            if last < first:
                raise Refused(tr("the last player, {last}, comes before the first, {first}", last=last, first=first))
            if (covered := covered + last - first + 1) > _MOST_NAMED:
                raise Refused(
                    tr(
                        "the accelerations name more than the limit of {limit} players in all",
                        limit=figure(_MOST_NAMED, ","),
                    )
                )
            places = sorted(place[rows[number].key] for number in range(first, last + 1) if number in rows)
            amount = line.points(5, 8) if by_match_points and line.field(5, 8) else line.points(10, 13)
            for _, unbroken in groupby(enumerate(places), key=lambda pair: pair[1] - pair[0]):
                runs.append((amount, *rounds, [order[index].key for _, index in unbroken]))
    virtual = {}
    for line in records["XXA"]:
        with line.naming_the_line():
            starts = range(9, len(line.text.rstrip()), 5)[:MOST_ROUNDS]
            points = [hundredths(line.text[start : start + 4].strip() or "0") for start in starts]
            virtual[key_of(rows, line.whole(5, 8, STARTING_RANK, 1))] = points
    for by_round, neighbours in groupby((row.key for row in order), key=lambda key: virtual.get(key, [])):
        keys = list(neighbours)
        for amount, alike in groupby(enumerate(by_round, 1), key=lambda round: round[1]):
            numbers = [number for number, _ in alike]
            runs.append((amount, numbers[0], numbers[-1], keys))
    return tuple(
        Acceleration(amount, first, last, keys[-1], None if keys[0] == order[0].key else keys[0])
        for amount, first, last, keys in runs
        if _modest(amount)
    )


def forbidden(records: Records, rows: dict[int, Row]) -> tuple[Forbidden, ...]:
    groups = []
    for line in records["260"]:
        with line.naming_the_line():
            first = line.whole(5, 7, FIRST_ROUND, most=MOST_ROUNDS) or 1
            last = min(line.whole(9, 11, LAST_ROUND) or MOST_ROUNDS, MOST_ROUNDS)
            keys = tuple(key_of(rows, number) for number in line.numbers_from(12))
            groups.append(Forbidden(keys, first_round=first, last_round=last))
    for line in records["XXP"]:
        with line.naming_the_line():
            groups.append(Forbidden(tuple(key_of(rows, number) for number in line.numbers_from(5))))
    return tuple(group for group in groups if len(group.players) > 1)


def adjustments(records: Records, rows: dict[int, Row], scoring: Scoring) -> tuple[Adjustment, ...]:
    """A result with an unusual value becomes the usual one and the difference."""
    found = []
    for line in records["299"]:
        with line.naming_the_line():
            kind, round, numbers = (
                line.field(5, 5).upper(),
                line.whole(20, 22, ROUND, most=999 if records[OWN_NOTE] else MOST_ROUNDS),
                line.numbers_from(23),
            )
            if not numbers or (kind and (kind not in _UNUSUAL or not round)):
                raise Refused(tr("unusual points need their players and, for a kind of result, their round"))
            points = line.points(14, 17) - (scoring.worth()[_UNUSUAL[kind]] if kind else 0)
            found += [Adjustment(key_of(rows, number), round or 1, points) for number in numbers if _modest(points)]
            if len(found) > _MOST_ADJUSTMENTS:
                raise Refused(
                    tr(
                        "there are more bonuses and penalties than the limit of {limit}",
                        limit=figure(_MOST_ADJUSTMENTS, ","),
                    )
                )
    return tuple(found)
