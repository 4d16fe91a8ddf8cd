"""Why this pairing? (C.04.1 9: whoever makes the pairings must be able to explain them.)"""

from touchmove.core.language.lists import counted, listed
from touchmove.core.language.messages import tr
from touchmove.core.model.errors import Refused
from touchmove.core.model.points import spoken
from touchmove.core.model.records import PlayerKey, Tournament
from touchmove.core.pairing.comparing import colours_as_paired
from touchmove.core.pairing.dutch.entrant import DOWN, UP, Entrant, colour_of_higher
from touchmove.core.pairing.dutch.objection import objection
from touchmove.core.pairing.dutch.pool import Pool
from touchmove.core.pairing.faults import COLOUR_NAMES, faults
from touchmove.core.pairing.matching.bitset import members
from touchmove.core.pairing.replay import pool_when_paired
from touchmove.core.players.numbering import numbers
from touchmove.core.reports.table import Column, Report, Row, Table, name_column, paragraph
from touchmove.core.systems.registry import system_of

_COLOUR_RULES = {
    "5.2.1": "the preferences do not clash, so they are granted",
    "5.2.2": "both want the same colour, and the stronger preference is granted",
    "5.2.3": "both want the same colour equally, so they alternate from the last game in which they differed",
    "5.2.4": "both want the same colour with like histories, so the higher-ranked player gets it",
    "5.2.5": "neither has played, so the first colour and the higher player's number decide",
}
_ARROWS = str.maketrans({DOWN: "↓", UP: "↑"})


def why_paired(tournament: Tournament, number: int, key: PlayerKey, instead: PlayerKey | None = None) -> Report:
    """For one player's game or bye; `instead` is an opponent whom the arbiter proposes."""
    round, name = tournament.round(number), tournament.name
    if source := system_of(tournament).pairings_follow_from:
        return Report("Why this pairing?", [paragraph("", tr(source))], tournament.event.name)
    for player in filter(None, (key, instead)):
        if player not in round.players:
            raise Refused(f"{name(player)} is not paired in round {number}")
    if key == instead:
        raise Refused("choose a different player as the opponent")
    pool, game = pool_when_paired(tournament, number), round.game_of(key)
    pair = [pool.entrants[pool.vertex[player]] for player in (colours_as_paired(game) if game else [key])]
    tables = [_facts(tournament, pool, pair)]
    if instead:
        verdict = objection(pool, key, instead) or "The engine pairs exactly these two."
        tables.insert(0, paragraph(f"Why not {name(key)} against {name(instead)}?", verdict))
    if game:
        tables.append(paragraph("", *_reasons(tournament, pool, pair)))
    if round.by_hand:
        tables.append(
            paragraph("This round was paired by hand", *faults(tournament, number) or ["It breaks no basic rule."])
        )
    tables += [_bye(tournament, pool, holder) for holder in round.byes]
    where = f"board {game.board}" if game else "the bye"
    return Report(f"Why this pairing? Round {number}, {where}", tables, tournament.event.name)


def _facts(tournament: Tournament, pool: Pool, pair: list[Entrant]) -> Table:
    def group(entrant: Entrant) -> str:
        mates = members(pool.scoregroups[entrant.score])
        return f"{spoken(entrant.score)}: place {mates.index(pool.vertex[entrant.key]) + 1} of {len(mates)}"

    def wish(entrant: Entrant) -> str:
        colour, strength, _ = entrant.preference
        return f"{COLOUR_NAMES[colour]}, {strength.name.lower()}" if colour else "none"

    number = numbers(tournament)
    facts = {
        "Number": [str(number[entrant.key]) for entrant in pair],
        "Score group": [group(entrant) + ", topscorer" * entrant.topscorer for entrant in pair],
        "Colours": [" ".join(entrant.colours.upper()) or "none yet" for entrant in pair],
        "Preference": list(map(wish, pair)),
        "Floats": [" ".join(entrant.floats.translate(_ARROWS)) for entrant in pair],
        "Has met": [" ".join(str(number[other]) for other in entrant.met) for entrant in pair],
    }
    columns = [
        Column("", "<", "faint", meaning="Fact"),
        *(name_column(tournament.name(entrant.key)) for entrant in pair),
    ]
    return Table(columns, [Row((label, *values)) for label, values in facts.items() if any(values)])


def _reasons(tournament: Tournament, pool: Pool, pair: list[Entrant]) -> list[str]:
    higher, lower = sorted(pair, key=lambda entrant: pool.vertex[entrant.key])
    colour, article = colour_of_higher(higher, lower, pool.first_colour)
    white = higher if colour == "w" else lower
    scores = f"Both are on {spoken(higher.score)}: top half meets bottom half, as far as the criteria allow."
    if higher.score != lower.score:
        scores = f"{tournament.name(higher.key)} floats down from {spoken(higher.score)} to {spoken(lower.score)}."
    return [
        scores,
        f"{tournament.name(white.key)} is due White: {_COLOUR_RULES[article]} (C.04.3 {article}).",
    ]


def _bye(tournament: Tournament, pool: Pool, holder: PlayerKey) -> Table:
    score = pool.entrants[pool.vertex[holder]].score
    low = [entrant for entrant in reversed(pool.entrants) if entrant.score <= score]
    eligible = [
        f"{tournament.name(e.key)} (on {spoken(e.score)}, unplayed: {e.unplayed})" for e in low if e.may_have_bye
    ]
    barred = [tournament.name(entrant.key) for entrant in low if not entrant.may_have_bye]
    return paragraph(
        f"The bye: {tournament.name(holder)}",
        "It goes to the lowest score that lets all others be paired (C5), then to the fewest unplayed games (C9).",
        f"{counted(len(eligible), 'player')} on {spoken(score)} or less could take it: {listed(eligible, most=6)}.",
        f"Barred by an earlier bye or a point without playing: {listed(barred, most=6)}." * bool(barred),
    )
