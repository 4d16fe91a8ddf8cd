"""The systems that only teams have (Art. 12 and 13)."""

from collections.abc import Iterator, Mapping, Sequence
from fractions import Fraction
from itertools import groupby

from touchmove.core.language.messages import in_english, mark
from touchmove.core.model.points import Points, spoken
from touchmove.core.model.results import FORFEITS, PLAYED
from touchmove.core.scoring.competitors import CompetitorKey
from touchmove.core.tiebreaks import buchholz
from touchmove.core.tiebreaks.boards import BOARD_MERITS, board_count
from touchmove.core.tiebreaks.code import Code
from touchmove.core.tiebreaks.encounter import BoardTable, Encounter, direct_encounter
from touchmove.core.tiebreaks.field import Field
from touchmove.core.tiebreaks.working import Method, Term, Working, summed

_SCORES = {"M": "MP", "G": "GP"}
_AFTER_THE_ENCOUNTER = {"EDEBT": ("BC", "TBR"), "EDEBB": ("BC", "BBE"), "EDET": ("TBR",), "EDEB": ("BBE",)}  # 13.3.2


def _total(field: Field, key: CompetitorKey) -> Working:
    running = field.running[key]
    return summed([Term(number, running[number] - running[number - 1]) for number in range(1, len(running))])


def secondary_score(field: Field, key: CompetitorKey, code: Code) -> Working:
    return _total(field.secondary, key)


def match_points(field: Field, key: CompetitorKey, code: Code) -> Working:
    return _total(field.on("MP"), key)


def game_points(field: Field, key: CompetitorKey, code: Code) -> Working:
    return _total(field.on("GP"), key)


def points_taken(field: Field, code: Code) -> Field:
    """The field whose points a code counts in each match."""
    return field.on(_SCORES[code.system[2]] if code.system in ("EMMSB", "EMGSB", "EGMSB", "EGGSB") else code.score)


def extended_sonneborn_berger(field: Field, key: CompetitorKey, code: Code) -> Working:
    """13.2. The code's second letter names the opponents' total, and the third the points taken from them."""
    return buchholz.weighted(field.on(_SCORES[code.system[1]]), points_taken(field, code), key, code)


def strength_of_schedule(field: Field, key: CompetitorKey, code: Code) -> Working:
    """13.4."""
    divisor = code.divisor or field.rules.win * field.rounds // field.secondary.rules.win
    if not divisor:
        return Working(None, Method.GIVEN, remark=mark("With so few rounds the divisor is 0; SSSC/K1 sets one."))
    own = field.secondary.score[key]
    opponents = (buchholz.fore_buchholz if code.fore else buchholz.buchholz)(field, key, code).value or 0
    remark = mark("{score} + Buchholz {buchholz} / {divisor}.")
    with in_english():
        values = {"score": spoken(own), "buchholz": spoken(int(opponents)), "divisor": divisor}
    return Working(own + Fraction(opponents, divisor), Method.GIVEN, remark=remark, remark_values=values)


def points_by_board(
    field: Field, key: CompetitorKey, against: CompetitorKey = "", forfeits: bool = True
) -> list[Points]:
    """In all rounds, or in the matches against one team."""
    counted = PLAYED | FORFEITS if forfeits else PLAYED
    rounds = [
        points
        for points, match in zip(field.boards[key], field.matches[key])
        if not against or (match.opponent == against and match.outcome in counted)
    ]
    return [sum(board) for board in zip(*rounds)]


def boards_counted(field: Field, key: CompetitorKey, code: Code) -> Working:
    terms = [Term(number, board_count(points)) for number, points in enumerate(field.boards[key], 1)]
    return summed(terms)._replace(remark=mark("The lower count wins, among teams level on game points."))


def _by_boards(system: str, points: Mapping[CompetitorKey, list[Points]]) -> Encounter:
    merit = {key: BOARD_MERITS[system](own) for key, own in points.items()}
    ranked = sorted(points, key=merit.__getitem__, reverse=True)
    order = [list(level) for _, level in groupby(ranked, key=merit.__getitem__)]
    return Encounter(order, [BoardTable(system, points, order)])


def board_results(field: Field, group: Sequence[CompetitorKey], code: Code) -> Encounter:
    """12.2 and 12.3."""
    return _by_boards(code.system, {key: points_by_board(field, key) for key in group})


def extended_encounter(field: Field, group: Sequence[CompetitorKey], code: Code) -> Encounter:
    """13.3: on the primary score, then on the secondary, then for two teams on their boards. Any split starts again."""
    found = Encounter([], [])
    pending = [list(group)]
    while pending:
        teams = pending.pop()
        for step in _steps(field, teams, code) if len(teams) > 1 else ():
            found.passes.extend(step.passes)
            if len(step.order) > 1:
                pending += reversed(step.order)
                break
        else:
            found.order.append(teams)
    return found


def _steps(field: Field, teams: list[CompetitorKey], code: Code) -> Iterator[Encounter]:
    yield direct_encounter(field, teams, code)
    yield direct_encounter(field.secondary, teams, code)
    if len(teams) == 2:
        forfeits = code.forfeits or field.rules.is_predetermined
        points = {key: points_by_board(field, key, other, forfeits) for key, other in (teams, teams[::-1])}
        for system in _AFTER_THE_ENCOUNTER.get(code.system, ()) if all(points.values()) else ():
            yield _by_boards(system, points)
