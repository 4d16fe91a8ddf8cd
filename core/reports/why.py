"""Why this pairing? (C.04.1 9: whoever makes the pairings must be able to explain them.)"""

from touchmove.core.language.lists import listed
from touchmove.core.language.messages import mark, mark_as, tr, trn
from touchmove.core.model.errors import Refused
from touchmove.core.model.points import spoken
from touchmove.core.model.records import PlayerKey, Tournament
from touchmove.core.pairing.comparing import colours_as_paired
from touchmove.core.pairing.dutch.entrant import DOWN, UP, Entrant, Strength
from touchmove.core.pairing.dutch.objection import objection
from touchmove.core.pairing.dutch.pool import Pool
from touchmove.core.pairing.faults import COLOUR_NAMES, faults
from touchmove.core.pairing.matching.bitset import members
from touchmove.core.pairing.replay import pool_when_paired
from touchmove.core.pairing.teams.objection import objection as objection_for_teams
from touchmove.core.pairing.teams.pool import TeamPool
from touchmove.core.players.numbering import numbers
from touchmove.core.reports import why_teams
from touchmove.core.reports.table import COLOUR_LETTERS, Column, Report, Row, Table, name_column, paragraph
from touchmove.core.systems.registry import system_of

_COLOUR_RULES = {
    "5.2.1": mark("the preferences do not clash, so they are granted"),
    "5.2.2": mark("both want the same colour, and the stronger preference is granted"),
    "5.2.3": mark("both want the same colour equally, so they alternate from the last game in which they differed"),
    "5.2.4": mark("both want the same colour with like histories, so the higher-ranked player gets it"),
    "5.2.5": mark("neither has played, so the first colour and the higher player's number decide"),
}
_PREFERENCES = {
    Strength.MILD: mark("{colour}, mild"),
    Strength.STRONG: mark("{colour}, strong"),
    Strength.ABSOLUTE: mark("{colour}, absolute"),
}
_ARROWS = str.maketrans({DOWN: "↓", UP: "↑"})


def why_paired(tournament: Tournament, number: int, key: PlayerKey, instead: PlayerKey | None = None) -> Report:
    """For one player's game or bye; `instead` is an opponent whom the arbiter proposes."""
    round, name = tournament.round(number), tournament.name
    if reasons := system_of(tournament).pairing_reasons(number, key, instead):
        return Report(tr("Why this pairing?"), [paragraph("", *reasons)], tournament.event.name)
    for player in filter(None, (key, instead)):
        if player not in round.players:
            raise Refused(tr("{player} is not paired in round {round}", player=name(player), round=number))
    if key == instead:
        raise Refused(tr("choose a different player as the opponent"))
    pool, game = pool_when_paired(tournament, number), round.game_of(key)
    pair = [pool.entrants[pool.vertex[player]] for player in (colours_as_paired(game) if game else [key])]
    tables = [_facts(tournament, pool, pair)]
    if instead:
        verdict = (
            objection_for_teams(pool, key, instead) if isinstance(pool, TeamPool) else objection(pool, key, instead)
        )
        question = tr("Why not {player} against {opponent}?", player=name(key), opponent=name(instead))
        tables.insert(0, paragraph(question, verdict or tr("The engine pairs exactly these two.")))
    if game:
        tables.append(paragraph("", *_reasons(tournament, pool, pair)))
    if round.by_hand:
        tables.append(
            paragraph(
                tr("This round was paired by hand"), *faults(tournament, number) or [tr("It breaks no basic rule.")]
            )
        )
    tables += [_bye(tournament, pool, holder) for holder in round.byes]
    if game and tournament.has_teams:
        title = tr("Why this pairing? Round {round}, match {match}", round=number, match=game.board)
    elif game:
        title = tr("Why this pairing? Round {round}, board {board}", round=number, board=game.board)
    else:
        title = tr("Why this pairing? Round {round}, the bye", round=number)
    return Report(title, tables, tournament.event.name)


def _score_group(pool: Pool, entrant: Entrant) -> str:
    mates = members(pool.scoregroups[entrant.score])
    score, place = spoken(entrant.score), mates.index(pool.vertex[entrant.key]) + 1
    if entrant.topscorer:
        return tr("{score}: place {place} of {players}, topscorer", score=score, place=place, players=len(mates))
    return tr("{score}: place {place} of {players}", score=score, place=place, players=len(mates))


def _colours(entrant: Entrant) -> str:
    return " ".join(tr(COLOUR_LETTERS[colour]) for colour in entrant.colours) or tr("none yet")


def _preference(pool: Pool, entrant: Entrant) -> str:
    colour, strength, _ = pool.preference_of(entrant)
    return (
        tr(_PREFERENCES[strength], colour=tr(COLOUR_NAMES[colour])) if colour else tr(mark_as("no preference", "none"))
    )


def _facts(tournament: Tournament, pool: Pool, pair: list[Entrant]) -> Table:
    number = numbers(tournament)
    facts = [
        (tr("Number"), [str(number[entrant.key]) for entrant in pair]),
        (tr("Score group"), [_score_group(pool, entrant) for entrant in pair]),
        (tr("Colours"), list(map(_colours, pair))),
        (tr("Preference"), [_preference(pool, entrant) for entrant in pair]),
        (tr("Floats"), [" ".join(entrant.floats.translate(_ARROWS)) for entrant in pair]),
        (tr("Has met"), [" ".join(str(number[other]) for other in entrant.met) for entrant in pair]),
    ]
    columns = [
        Column("", "<", "faint", meaning="Fact"),  # not translated: CSV
        *(name_column(tournament.name(entrant.key)) for entrant in pair),
    ]
    return Table(columns, [Row((label, *values)) for label, values in facts if any(values)])


def _reasons(tournament: Tournament, pool: Pool, pair: list[Entrant]) -> list[str]:
    if isinstance(pool, TeamPool):
        return why_teams.reasons(tournament, pool, pair)
    higher, lower = sorted(pair, key=pool.order_of)
    white, _, article = pool.colours_of(higher, lower)
    if higher.score == lower.score:
        scores = tr(
            "Both are on {score}: top half meets bottom half, as far as the criteria allow.", score=spoken(higher.score)
        )
    else:
        scores = tr(
            "{player} floats down from {score} to {lower_score}.",
            player=tournament.name(higher.key),
            score=spoken(higher.score),
            lower_score=spoken(lower.score),
        )
    colours = tr(
        "{player} is due White: {reason} (C.04.3 {article}).",
        player=tournament.name(white.key),
        reason=tr(_COLOUR_RULES[article]),
        article=article,
    )
    return [scores, colours]


def _bye(tournament: Tournament, pool: Pool, holder: PlayerKey) -> Table:
    if isinstance(pool, TeamPool):
        return why_teams.the_bye(tournament, pool, holder)
    score = pool.entrants[pool.vertex[holder]].score
    low = [entrant for entrant in reversed(pool.entrants) if entrant.score <= score]
    eligible = [
        tr(
            "{player} (on {score}, unplayed: {games})",
            player=tournament.name(e.key),
            score=spoken(e.score),
            games=e.unplayed,
        )
        for e in low
        if e.may_have_bye
    ]
    barred = [tournament.name(entrant.key) for entrant in low if not entrant.may_have_bye]
    return paragraph(
        tr("The bye: {player}", player=tournament.name(holder)),
        tr("It goes to the lowest score that lets all others be paired (C5), then to the fewest unplayed games (C9)."),
        trn(
            "{count} player on {score} or less could take it: {players}.",
            "{count} players on {score} or less could take it: {players}.",
            len(eligible),
            score=spoken(score),
            players=listed(eligible, most=6),
        ),
        tr("Barred by an earlier bye or a point without playing: {players}.", players=listed(barred, most=6))
        if barred
        else "",
    )
