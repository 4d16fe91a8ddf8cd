"""Why this match? The reasons that FIDE's team system (C.04.6) gives."""

from touchmove.core.language.lists import listed
from touchmove.core.language.messages import mark, tr
from touchmove.core.model.points import spoken
from touchmove.core.model.records import PlayerKey, Tournament
from touchmove.core.pairing.dutch.entrant import Entrant
from touchmove.core.pairing.teams.engine import in_line_for_the_bye
from touchmove.core.pairing.teams.pool import TeamPool
from touchmove.core.reports.table import Table, paragraph

_COLOUR_RULES = {
    "4.3.1": mark("neither has played, so the first colour and the first team's number decide"),
    "4.3.2": mark("only one team has a preference, and it is granted"),
    "4.3.3": mark("the preferences do not clash, so they are granted"),
    "4.3.4": mark("both want the same colour, and the stronger preference is granted"),
    "4.3.5": mark("it has had White less often, compared with Black"),
    "4.3.6": mark("they alternate from the last match in which their colours differed"),
    "4.3.7": mark("both want the same colour with like histories, so the first team gets it"),
    "4.3.8": mark("their histories are alike, so the first team changes colour"),
    "4.3.9": mark("the first team has not played, so the other changes colour"),
}


def reasons(tournament: Tournament, pool: TeamPool, pair: list[Entrant]) -> list[str]:
    lower, higher = sorted(pair, key=lambda team: team.score)
    white, _, article = pool.colours_of(*pair)
    if higher.score == lower.score:
        scores = tr(
            "Both are on {score}: top half meets bottom half, as far as the criteria allow.", score=spoken(higher.score)
        )
    else:
        scores = tr(
            "{team} floats up from {score} to {higher_score}.",
            team=tournament.name(lower.key),
            score=spoken(lower.score),
            higher_score=spoken(higher.score),
        )
    colours = tr(
        "{team} is due White: {reason} (C.04.6 {article}).",
        team=tournament.name(white.key),
        reason=tr(_COLOUR_RULES[article]),
        article=article,
    )
    return [scores, colours]


def the_bye(tournament: Tournament, pool: TeamPool, holder: PlayerKey) -> Table:
    in_line = [
        tr(
            "{team} (on {score}, played: {matches})",
            team=tournament.name(team.key),
            score=spoken(team.score),
            matches=len(team.colours),
        )
        for team in map(pool.entrants.__getitem__, in_line_for_the_bye(pool))
    ]
    barred = [tournament.name(team.key) for team in pool.entrants if not team.may_have_bye]
    return paragraph(
        tr("The bye: {player}", player=tournament.name(holder)),
        tr(
            "It goes to the lowest score, then the most matches played, then the largest number, "
            "if all others can be paired (3.4)."
        ),
        tr("In line for it: {teams}.", teams=listed(in_line, most=4)) if in_line else "",
        tr("Barred by an earlier bye or a win without playing: {teams}.", teams=listed(barred, most=6))
        if barred
        else "",
    )
