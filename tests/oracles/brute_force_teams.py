"""C.04.6 read literally: every set of upfloaters and every pairing is listed. It shares no code with the engine."""

from functools import cache
from itertools import combinations
from typing import NamedTuple


class Team(NamedTuple):
    number: int
    score: float  # with virtual points
    real: tuple  # the primary score, and the secondary if it is used
    colours: str
    met: frozenset
    floater: bool
    may_have_bye: bool


def pairings(teams):
    if not teams:
        yield []
        return
    top, *rest = sorted(teams)
    for other in rest:
        if other.number not in top.met:
            yield from ([(top, other), *more] for more in pairings([team for team in rest if team != other]))


@cache
def pairable(teams):
    return any(True for _ in pairings(teams))


def preference(team, kind, is_last):
    """The colour, and whether the wish is strong."""
    difference, ending = team.colours.count("w") - team.colours.count("b"), team.colours[-2:]
    if kind != "none":
        if difference <= -2 or (difference in (0, -1) and ending == "bb"):
            return "w", True
        if difference >= 2 or (difference in (0, 1) and ending == "ww"):
            return "b", True
    if kind == "type-b" and difference:
        return {-1: "w", 1: "b"}[difference], False
    if kind == "type-b" and team.colours and not is_last:
        return opposite(team.colours[-1]), False
    return None, False


def opposite(colour):
    return "b" if colour == "w" else "w"


def colour_of_first(first, other, kind, is_last, initial):
    (ours, we_insist), (theirs, they_insist) = (preference(team, kind, is_last) for team in (first, other))
    differences = [team.colours.count("w") - team.colours.count("b") for team in (first, other)]
    latest = [mine for mine, yours in zip(first.colours[::-1], other.colours[::-1]) if mine != yours]
    rules = [
        not first.colours + other.colours and (initial if first.number % 2 else opposite(initial)),
        bool(ours) != bool(theirs) and (ours or opposite(theirs)),
        ours and theirs and ours != theirs and ours,
        kind == "type-b" and we_insist != they_insist and (ours if we_insist else opposite(theirs)),
        differences[0] != differences[1] and ("w" if differences[0] < differences[1] else "b"),
        latest and opposite(latest[0]),
        ours,
        first.colours and opposite(first.colours[-1]),
        other.colours and other.colours[-1],
    ]
    return next(filter(None, rules))


def upfloaters(residents, left, next_score, floats_count):
    lower = left - residents

    def next_group_is_fine(chosen):
        following = frozenset(team for team in lower - chosen if team.score == next_score)
        below = lower - chosen - following
        joiners = [frozenset([team]) for team in below] if len(following) % 2 else [frozenset()]
        return not following or any(pairable(following | one) and pairable(below - one) for one in joiners)

    for size in range(len(residents) % 2, len(lower) + 1, 2):
        sets = [frozenset(each) for each in combinations(lower, size)]
        if feasible := [each for each in sets if pairable(residents | each) and pairable(lower - each)]:
            best = max(sorted(team.score for team in each) for each in feasible)
            return min(
                (each for each in feasible if sorted(team.score for team in each) == best),
                key=lambda each: (
                    not next_group_is_fine(each),
                    sum(team.floater for team in each) if floats_count else 0,
                    [team.number for team in sorted(each, key=lambda team: (-team.score, team.number))],
                ),
            )
    raise AssertionError("the bracket above left the rest pairable")


def pair(teams, kind, rounds_left, initial):
    """The pairs, White first, and the bye against 0. None if there is no complete pairing."""
    left, found, floats_count = frozenset(teams), set(), rounds_left > 1
    scores = sorted({team.score for team in teams}, reverse=True)
    if len(left) % 2:
        in_line = sorted(left, key=lambda team: (team.score, -len(team.colours), -team.number))
        if not (bye := next((team for team in in_line if team.may_have_bye and pairable(left - {team})), None)):
            return None
        left, found = left - {bye}, {(bye.number, 0)}
    if not pairable(left):
        return None
    for score, next_score in zip(scores, [*scores[1:], None]):
        residents = frozenset(team for team in left if team.score == score)
        chosen = upfloaters(residents, left, next_score, floats_count) if residents else frozenset()
        left -= residents | chosen

        def faults(pairs, chosen=chosen):
            wishes = [[preference(team, kind, not rounds_left) for team in each] for each in pairs]
            clashes = [(one, other) for one, other in wishes if one[0] and one[0] == other[0]]
            facing = [team for each in pairs for team, other in (each, each[::-1]) if other in chosen]
            return (
                len(clashes),
                sum(one[1] and other[1] for one, other in clashes) if kind == "type-b" else 0,
                sum(team.floater for team in facing) if floats_count else 0,
                [top.number for top, _ in pairs] + [bottom.number for _, bottom in pairs],
            )

        for each in min(pairings(residents | chosen), key=faults):
            other, first = sorted(each, key=lambda team: (team.real, -team.number))
            has_white = colour_of_first(first, other, kind, not rounds_left, initial) == "w"
            found.add((first.number, other.number) if has_white else (other.number, first.number))
    pairable.cache_clear()
    return found
