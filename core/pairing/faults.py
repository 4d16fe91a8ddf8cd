"""The rules that a Swiss round breaks, for pairings made by hand."""

from touchmove.core.language.messages import mark, tr
from touchmove.core.model.records import Tournament
from touchmove.core.pairing.comparing import colours_as_paired
from touchmove.core.pairing.dutch.entrant import Entrant
from touchmove.core.pairing.replay import pool_when_paired

COLOUR_NAMES = {"w": mark("White"), "b": mark("Black")}
_THREE_TIMES_RUNNING = {
    "w": mark("{player} gets White three times running (C.04.1 7)"),
    "b": mark("{player} gets Black three times running (C.04.1 7)"),
}


def faults(tournament: Tournament, number: int, absolute_only: bool = False) -> list[str]:
    round, pool = tournament.round(number), pool_when_paired(tournament, number)
    found = []
    for game in round.first_games:
        vertex, other = (pool.vertex[key] for key in colours_as_paired(game))
        white, black = pool.entrants[vertex], pool.entrants[other]
        broken = []
        names = {"white": tournament.name(white.key), "black": tournament.name(black.key)}
        if black.key in white.met:
            broken.append(tr("{white} and {black} have already played each other (C.04.1 2)", **names))
        if pool.forbidden(vertex) >> other & 1:
            broken.append(tr("{white} and {black} are a forbidden pair", **names))
        if pool.colours_may_forbid and not (white.topscorer or black.topscorer):
            broken += _colour_faults(tournament, white, "w") + _colour_faults(tournament, black, "b")
        if not absolute_only and [pool.preference_of(each).colour for each in (white, black)] == ["b", "w"]:
            rule = "C.04.6 4.3.3" if tournament.has_teams else "C.04.3 5.2.1"
            broken.append(
                tr("{white} and {black} each get the colour that the other is due ({rule})", rule=rule, **names)
            )
        where = mark("Match {board}: {fault}") if tournament.has_teams else mark("Board {board}: {fault}")
        found += [tr(where, board=game.board, fault=fault) for fault in broken]
    for key in round.byes:
        if not pool.entrants[pool.vertex[key]].may_have_bye:
            found.append(
                tr("{player} has already had a bye or a point without playing (C.04.1 4)", player=tournament.name(key))
            )
    if len(round.byes) > 1:
        found.append(tr("There is more than one bye (C.04.1 3)"))
    return found


def _colour_faults(tournament: Tournament, entrant: Entrant, colour: str) -> list[str]:
    after, name = entrant.colours + colour, tournament.name(entrant.key)
    if after.endswith(3 * colour):
        return [tr(_THREE_TIMES_RUNNING[colour], player=name)]
    if 2 * after.count(colour) - len(after) > 2:
        return [tr("{player} passes a colour difference of 2 (C.04.1 6)", player=name)]
    return []
