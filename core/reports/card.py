"""A player's card: why they stand where they do, their games, and the working of each tie-break."""

from fractions import Fraction

from touchmove.core.language.lists import listed, place_name
from touchmove.core.model.points import POINT, decimal, spoken
from touchmove.core.model.records import PlayerKey, Tournament
from touchmove.core.model.results import OUTCOMES, UNPLAYED_NAMES, Outcome
from touchmove.core.players.numbering import numbers, ratings
from touchmove.core.reports.pairings import OUTCOME_NAMES
from touchmove.core.reports.standings import value_cell
from touchmove.core.reports.table import Column, Report, Row, Table, cell, name_column, paragraph, whole
from touchmove.core.standings.ranks import Standings
from touchmove.core.standings.rating_change import estimates
from touchmove.core.systems.registry import system_of
from touchmove.core.tiebreaks.encounter import MiniTable
from touchmove.core.tiebreaks.ranking import Ranking, is_dropped, working
from touchmove.core.tiebreaks.registry import TIEBREAKS, Family, article_of, meaning_of, name_of
from touchmove.core.tiebreaks.working import Method

_TOTALS = {
    Method.SUM: "Sum",
    Method.MEAN: "Mean, rounded",
    Method.EXACT_MEAN: "Mean",
    Method.SOLVED: "Rating",
}
_LARGEST_GRID = 10


def card(tournament: Tournament, table: Standings, key: PlayerKey, rival: PlayerKey | None = None) -> Report:
    player, order = tournament.players[key], list(table.ranks)
    title, verdicts = player.titled_name, []
    if key in table.ranks and table.round:
        place = f"{place_name(table.ranks[key])}{' (shared)' * (len(table.level_with(key)) > 1)}"
        title += f": {place} on {spoken(table.points[key])}"
        index = order.index(key)
        neighbours = [rival] if rival else order[max(0, index - 1) : index] + order[index + 1 : index + 2]
        verdicts = [separation(tournament, table, key, other) for other in neighbours]
    facts = [
        f"No. {numbers(tournament)[key]}",
        f"rated {rating}" if (rating := ratings(tournament)[key]) else "unrated",
    ]
    facts += filter(
        None,
        [
            player.federation,
            player.club,
            "expelled" if player.expelled else "withdrawn" * bool(player.withdrawn_from),
        ],
    )
    tables = [paragraph("", " · ".join(facts), *verdicts), _games(tournament, table, key)]
    tables.append(paragraph("", _rating_line(tournament, key)))
    if table.ranking and key in table.ranks:
        for index in range(len(table.codes)):
            tables += _workings(tournament, table.ranking, index, key)
    return Report(title, [table for table in tables if table.rows or table.notes], tournament.event.name)


def separation(tournament: Tournament, table: Standings, key: PlayerKey, other: PlayerKey) -> str:
    """One sentence on what ranks a player above or below another."""
    name = tournament.name(other)
    if other not in table.ranks:
        return f"{name} is not in the standings."
    if table.ranks[key] == table.ranks[other]:
        return f"Level with {name}" + (
            ": nothing in the order separates them." if table.ranking else ", at the same stage."
        )
    start = f"{'Above' if table.ranks[key] < table.ranks[other] else 'Below'} {name}"
    if not (ranking := table.ranking):
        return f"{start} on the run: {table.runs[key]} against {table.runs[other]}."
    stage = ranking.separating_stage(key, other)
    if not stage:
        return f"{start} on points: {spoken(table.points[key])} against {spoken(table.points[other])}."
    if stage > len(table.codes):
        return (
            f"{start} by {'the play-off' if stage == len(table.codes) + 1 else 'lot'}, being level on every tie-break."
        )
    code, values = table.codes[stage - 1], ranking.values[stage - 1]
    ours, theirs = (value_cell(values[player], code.system) or "no value" for player in (key, other))
    if code.system == "DE":
        ours, theirs = f"{place_name(int(ours))} among the tied", place_name(int(theirs))
    level = ", ".join(["points", *(str(c) for c in table.codes[: stage - 1] if not is_dropped(ranking.field, c))])
    return f"{start} on {name_of(code)}: {ours} against {theirs}. Level on {level}."


def _games(tournament: Tournament, table: Standings, key: PlayerKey) -> Table:
    rating, rows = ratings(tournament), []
    system = system_of(tournament)
    for number, round in enumerate(tournament.rounds[: table.round], 1):
        label = system.round_title(number) if system.eliminates else whole(number)
        games = [game for game in round.games if key in game.players]
        for game in games:
            black = game.black == key
            other = game.players[not black]
            what = system.game_kinds(number)[game.board] if game.playoff else ""
            outcome = " ".join(filter(None, [OUTCOME_NAMES[OUTCOMES[game.result][black]], what]))
            score = spoken(table.points[other]) if other in table.points else ""
            rows.append(
                Row(
                    (
                        label,
                        "B" if black else "W",
                        tournament.name(other),
                        whole(rating[other]),
                        score,
                        outcome,
                    )
                )
            )
        if key in round.byes or not (games or system.eliminates):
            bye = (
                system.odd_one_out if key in round.byes else tournament.players[key].bye_in(number) or Outcome.ZERO_BYE
            )
            rows.append(Row((label, "", "", "", "", UNPLAYED_NAMES[bye]), tone="faint"))
    columns = [
        Column("Rd", "<" if system.eliminates else ">", "accent"),
        Column("", tone="faint", meaning="Colour"),
        name_column("Opponent"),
    ]
    adjusted = [
        f"Round {a.round}: {decimal(a.points)} from the arbiter." for a in tournament.adjustments if a.player == key
    ]
    return Table(
        [*columns, Column("Rtg", tone="faint", spare=True), Column("Pts"), Column("Result", "<")],
        rows,
        notes=adjusted,
    )


def _rating_line(tournament: Tournament, key: PlayerKey) -> str:
    estimate = estimates(tournament)[key]
    change = (
        f"; estimated rating change {estimate.change / 100:+.1f} (K {estimate.k})"
        if estimate.change is not None
        else ""
    )
    return f"Performance {estimate.performance}{change}." if estimate.games else ""


def _workings(tournament: Tournament, ranking: Ranking, index: int, key: PlayerKey) -> list[Table]:
    code, field = ranking.codes[index], ranking.field
    value = value_cell(ranking.values[index][key], code.system)
    title = f"{index + 1}. {name_of(code)} ({code}): {value or 'no value'} · {article_of(code)}"
    if is_dropped(field, code):
        unrated = listed(map(tournament.name, field.unrated), most=3)
        return [
            paragraph(
                title,
                f"Dropped for everybody, because of the unrated: {unrated}. Setup can give them a rating.",
            )
        ]
    if (found := working(field, key, code)) is None:
        return _encounter(tournament, ranking, index, key, title)
    if not found.terms:
        return [paragraph(title, f"{meaning_of(code)}.", found.remark)]
    matches, rows = field.matches[key], []
    by_rating = TIEBREAKS[code.system].family == Family.RATING
    for term in found.terms:
        match = matches[term.round - 1]
        against = tournament.name(match.opponent) if match.opponent else ""
        if match.outcome in UNPLAYED_NAMES:
            against = ", ".join(filter(None, [UNPLAYED_NAMES[match.outcome], against]))
        figure = "" if term.figure is None else str(term.figure) if by_rating else spoken(term.figure)
        if code.system == "SB":
            figure += f" × {spoken(match.points)}"
        amount = f"{term.amount / POINT:.2f}" if found.method == Method.SOLVED else value_cell(term.amount, code.system)
        cut = found.cuts.get(term.round)
        why = "; ".join(filter(None, [term.note, cut and f"cut: {cut}"]))
        shown = "" if code.system in ("BH", "FB") else figure
        rows.append(
            Row(
                (whole(term.round), against, shown, f"({amount})" if cut else amount, why),
                tone="faint" if cut else "",
            )
        )
    total = f"{_TOTALS[found.method]}{f', {found.added:+}' * bool(found.added)}"
    rows.append(Row(("", total, "", value, ""), tone="strong"))
    columns = [
        Column("Rd", tone="accent"),
        name_column("Opponent"),
        Column("Rating" if by_rating else "Score", spare=True, least=5),
    ]
    columns += Column("Counts"), Column("", "<", "notice", meaning="Why")
    return [Table(columns, rows, title, [" ".join(filter(None, [f"{meaning_of(code)}.", found.remark]))])]


def _encounter(tournament: Tournament, ranking: Ranking, index: int, key: PlayerKey, title: str) -> list[Table]:
    if (encounter := ranking.encounters[index].get(key)) is None:
        return [paragraph(title, "Not needed: nobody is level with the player at this point.")]
    passes = [table for table in encounter.passes if key in table.points]
    return [
        _mini_table(tournament, table, key, "Again, among those still level" if n else title)
        for n, table in enumerate(passes)
    ]


def _mini_table(tournament: Tournament, table: MiniTable, key: PlayerKey, title: str) -> Table:
    def shown(points: int | Fraction) -> str:
        return spoken(int(points)) if points.denominator == 1 else f"{float(points) / POINT:.2f}"

    members = [member for group in table.order for member in group]
    across = members if len(members) <= _LARGEST_GRID else []
    rows = []
    for row, member in enumerate(members, 1):
        met = table.points[member]
        games = (
            cell("■", "faint") if other == member else shown(met[other]) if other in met else "·" for other in across
        )
        rows.append(
            Row(
                (whole(row), tournament.name(member), *games, shown(sum(met.values()))),
                tone="strong" if member == key else "",
            )
        )
    if table.all_met:
        verdict = (
            "All have met, so these scores order them (6.2)."
            if len(table.order) > 1
            else "All have met and are level (6.2)."
        )
    elif len(table.order) > 1:
        verdict = "Not all have met, but the missing games could not change who leads (6.3)."
    else:
        verdict = "Not all have met, and the missing games could change who leads, so nothing is decided (6.3)."
    columns = [
        Column("#", tone="faint"),
        name_column(),
        *(Column(str(n), "^") for n in range(1, len(across) + 1)),
        Column("Pts"),
    ]
    return Table(columns, rows, title, [verdict])
