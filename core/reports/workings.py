"""How one player or team came by the value of a tie-break."""

from fractions import Fraction

from touchmove.core.language.lists import listed
from touchmove.core.language.messages import mark, tr
from touchmove.core.language.notation import figure
from touchmove.core.model.points import POINT, spoken
from touchmove.core.model.records import PlayerKey, Tournament
from touchmove.core.model.results import UNPLAYED_NAMES
from touchmove.core.reports.standings import dropped_notes, tiebreak_name, value_cell
from touchmove.core.reports.table import (
    Column,
    Row,
    Table,
    cell,
    linked,
    name_column,
    paragraph,
    whole,
    with_advice,
)
from touchmove.core.tiebreaks.code import Code
from touchmove.core.tiebreaks.encounter import BoardTable, MiniTable
from touchmove.core.tiebreaks.ranking import Lack, Ranking, is_dropped, lack_for, working
from touchmove.core.tiebreaks.registry import TIEBREAKS, Family, article_of, meaning_of
from touchmove.core.tiebreaks.teams import points_taken
from touchmove.core.tiebreaks.working import Method

_TOTALS = {
    Method.SUM: mark("Sum"),
    Method.MEAN: mark("Mean, rounded"),
    Method.EXACT_MEAN: mark("Mean"),
    Method.SOLVED: mark("Rating"),
}
_LARGEST_GRID = 10


def workings(tournament: Tournament, ranking: Ranking, index: int, key: PlayerKey) -> list[Table]:
    code, field = ranking.codes[index], ranking.field
    value = value_cell(ranking.values[index][key], code.system)
    shown_value = value or tr("no value")
    title = f"{index + 1}. {tiebreak_name(tournament, code)} ({code}): {shown_value} · {article_of(code)}"
    if lack_for(field, code) in (Lack.COLOURS, Lack.ROUNDS):
        return [paragraph(title, *dropped_notes(field, [code]))]
    if is_dropped(field, code):
        unrated = listed(map(tournament.name, field.unrated), most=3)
        why = tr("Dropped for everybody, because of the unrated: {players}.", players=unrated)
        return [paragraph(title, with_advice(why, tr("Setup can give them a rating.")))]
    if (found := working(field, key, code)) is None:
        return _encounter(tournament, ranking, index, key, title)
    meaning, remark = (
        f"{meaning_of(code)}.",
        tr(found.remark, **{name: figure(each) for name, each in found.remark_values.items()}),
    )
    if not found.terms:
        return [paragraph(title, meaning, remark)]
    matches, rows = points_taken(field, code).matches[key], []
    by_rating = TIEBREAKS[code.system].family == Family.RATING
    for term in found.terms:
        match = matches[term.round - 1]
        against = tournament.name(match.opponent) if match.opponent else ""
        if match.outcome in UNPLAYED_NAMES:
            against = ", ".join(filter(None, [tr(UNPLAYED_NAMES[match.outcome]), against]))
        theirs = "" if term.figure is None else str(term.figure) if by_rating else spoken(term.figure)
        if TIEBREAKS[code.system].unit == POINT * POINT:
            theirs += f" × {spoken(match.points)}"
        amount = (
            figure(term.amount / POINT, ".2f")
            if found.method == Method.SOLVED
            else value_cell(term.amount, code.system)
        )
        cut = found.cuts.get(term.round)
        why = "; ".join(filter(None, [tr(term.note), cut and tr("cut: {reason}", reason=tr(cut))]))
        shown = "" if code.system in ("BH", "FB") else theirs
        rows.append(
            Row(
                (whole(term.round), linked(against, match.opponent), shown, f"({amount})" if cut else amount, why),
                tone="faint" if cut else "",
            )
        )
    total = tr(_TOTALS[found.method])
    if found.added:
        total += f", {found.added:+}"
    rows.append(Row(("", total, "", value, ""), tone="strong"))
    columns = [
        Column(tr("Rd"), tone="accent"),
        name_column(tr("Opponent")),
        Column(tr("Rating") if by_rating else tr("Score"), spare=True, least=5),
        Column(tr("Counts")),
        Column("", "<", "notice", meaning="Why"),  # not translated: CSV
    ]
    return [Table(columns, rows, title, [" ".join(filter(None, [meaning, remark]))])]


def _encounter(tournament: Tournament, ranking: Ranking, index: int, key: PlayerKey, title: str) -> list[Table]:
    if (encounter := ranking.encounters[index].get(key)) is None:
        return [paragraph(title, tr("Not needed: nobody else is level at this point."))]
    passes = [table for table in encounter.passes if key in table.points]
    return [
        _one_pass(tournament, table, key, tr("Again, among those still level") if n else title)
        for n, table in enumerate(passes)
    ]


def _one_pass(tournament: Tournament, table: MiniTable | BoardTable, key: PlayerKey, title: str) -> Table:
    if isinstance(table, MiniTable):
        return _mini_table(tournament, table, key, title)
    boards = (Column(tr("Bd {board}", board=board)) for board in range(1, len(table.points[key]) + 1))
    rows = [
        Row(
            (linked(tournament.name(team), team), *map(spoken, table.points[team])),
            tone="strong" if team == key else "",
        )
        for level in table.order
        for team in level
    ]
    return Table([name_column(), *boards], rows, title, [f"{table.system}: {meaning_of(Code(table.system))}."])


def _mini_table(tournament: Tournament, table: MiniTable, key: PlayerKey, title: str) -> Table:
    def shown(points: int | Fraction) -> str:
        return spoken(int(points)) if points.denominator == 1 else figure(float(points) / POINT, ".2f")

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
                (whole(row), linked(tournament.name(member), member), *games, shown(sum(met.values()))),
                tone="strong" if member == key else "",
            )
        )
    columns = [
        Column("#", tone="faint"),
        name_column(),
        *(Column(str(n), "^") for n in range(1, len(across) + 1)),
        Column(tr({"MP": mark("MP"), "GP": mark("GP")}.get(table.score, mark("Pts")))),
    ]
    return Table(columns, rows, title, [_verdict(table)])


def _verdict(table: MiniTable) -> str:
    decides = len(table.order) > 1
    if table.all_met and decides:
        return tr("All have met, so these scores order them (6.2).")
    if table.all_met:
        return tr("All have met and are level (6.2).")
    if decides:
        return tr("Not all have met, but the missing games could not change who leads (6.3).")
    return tr("Not all have met, and the missing games could change who leads, so nothing is decided (6.3).")
