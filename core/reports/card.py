"""A player's card: why they stand where they do, their games, and the working of each tie-break."""

from fractions import Fraction

from touchmove.core.language.lists import listed, place_name
from touchmove.core.language.messages import mark, tr
from touchmove.core.model.points import POINT, decimal, spoken
from touchmove.core.model.records import PlayerKey, Tournament
from touchmove.core.model.results import UNPLAYED_NAMES, Outcome
from touchmove.core.players.numbering import numbers, ratings
from touchmove.core.reports.pairings import outcome_name
from touchmove.core.reports.separation import separation
from touchmove.core.reports.standings import value_cell
from touchmove.core.reports.table import (
    COLOUR_LETTERS,
    Column,
    Report,
    Row,
    Table,
    cell,
    name_column,
    paragraph,
    whole,
)
from touchmove.core.standings.ranks import Standings
from touchmove.core.standings.rating_change import estimates
from touchmove.core.systems.registry import system_of
from touchmove.core.tiebreaks.encounter import MiniTable
from touchmove.core.tiebreaks.ranking import Ranking, is_dropped, working
from touchmove.core.tiebreaks.registry import TIEBREAKS, Family, article_of, meaning_of, name_of
from touchmove.core.tiebreaks.working import Method

_TOTALS = {
    Method.SUM: mark("Sum"),
    Method.MEAN: mark("Mean, rounded"),
    Method.EXACT_MEAN: mark("Mean"),
    Method.SOLVED: mark("Rating"),
}
_LARGEST_GRID = 10


def card(tournament: Tournament, table: Standings, key: PlayerKey, rival: PlayerKey | None = None) -> Report:
    player, order = tournament.players[key], list(table.ranks)
    title, verdicts = player.titled_name, []
    if key in table.ranks and table.round:
        title = _title(table, key, player.titled_name)
        index = order.index(key)
        neighbours = [rival] if rival else order[max(0, index - 1) : index] + order[index + 1 : index + 2]
        verdicts = [separation(tournament, table, key, other) for other in neighbours]
    tables = [paragraph("", _facts(tournament, key), *verdicts), _games(tournament, table, key)]
    tables.append(paragraph("", _rating_line(tournament, key)))
    if table.ranking and key in table.ranks:
        for index in range(len(table.codes)):
            tables += _workings(tournament, table.ranking, index, key)
    return Report(title, [table for table in tables if table.rows or table.notes], tournament.event.name)


def _title(table: Standings, key: PlayerKey, name: str) -> str:
    place, points = place_name(table.ranks[key]), spoken(table.points[key])
    if len(table.level_with(key)) > 1:
        return tr("{player}: {place} (shared) on {points}", player=name, place=place, points=points)
    return tr("{player}: {place} on {points}", player=name, place=place, points=points)


def _facts(tournament: Tournament, key: PlayerKey) -> str:
    player, rating = tournament.players[key], ratings(tournament)[key]
    facts = [
        tr("No. {number}", number=numbers(tournament)[key]),
        tr("rated {rating}", rating=rating) if rating else tr("unrated"),
        player.federation,
        player.club,
    ]
    if player.expelled:
        facts.append(tr("expelled"))
    elif player.withdrawn_from:
        facts.append(tr("withdrawn"))
    return " · ".join(filter(None, facts))


def _games(tournament: Tournament, table: Standings, key: PlayerKey) -> Table:
    rating, rows = ratings(tournament), []
    system = system_of(tournament)
    for number, round in enumerate(tournament.rounds[: table.round], 1):
        label = system.round_title(number) if system.eliminates else whole(number)
        games = [game for game in round.games if key in game.players]
        for game in games:
            colour, other = ("b", game.white) if game.black == key else ("w", game.black)
            what = system.game_kinds(number)[game.board] if game.playoff else ""
            outcome = " ".join(filter(None, [outcome_name(game, key), what]))
            score = spoken(table.points[other]) if other in table.points else ""
            rows.append(
                Row(
                    (
                        label,
                        tr(COLOUR_LETTERS[colour]),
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
            rows.append(Row((label, "", "", "", "", tr(UNPLAYED_NAMES[bye])), tone="faint"))
    columns = [
        Column(tr("Rd"), "<" if system.eliminates else ">", "accent"),
        Column("", tone="faint", meaning="Colour"),  # not translated: CSV
        name_column(tr("Opponent")),
    ]
    adjusted = [
        tr("Round {round}: {points} from the arbiter.", round=a.round, points=decimal(a.points))
        for a in tournament.adjustments
        if a.player == key
    ]
    return Table(
        [*columns, Column(tr("Rtg"), tone="faint", spare=True), Column(tr("Pts")), Column(tr("Result"), "<")],
        rows,
        notes=adjusted,
    )


def _rating_line(tournament: Tournament, key: PlayerKey) -> str:
    estimate = estimates(tournament)[key]
    if not estimate.games:
        return ""
    if estimate.change is None:
        return tr("Performance {performance}.", performance=estimate.performance)
    return tr(
        "Performance {performance}; estimated rating change {change} (K {k}).",
        performance=estimate.performance,
        change=f"{estimate.change / 100:+.1f}",
        k=estimate.k,
    )


def _workings(tournament: Tournament, ranking: Ranking, index: int, key: PlayerKey) -> list[Table]:
    code, field = ranking.codes[index], ranking.field
    value = value_cell(ranking.values[index][key], code.system)
    shown_value = value or tr("no value")
    title = f"{index + 1}. {name_of(code)} ({code}): {shown_value} · {article_of(code)}"
    if is_dropped(field, code):
        unrated = listed(map(tournament.name, field.unrated), most=3)
        why = tr(
            "Dropped for everybody, because of the unrated: {players}. Setup can give them a rating.", players=unrated
        )
        return [paragraph(title, why)]
    if (found := working(field, key, code)) is None:
        return _encounter(tournament, ranking, index, key, title)
    meaning, remark = f"{meaning_of(code)}.", tr(found.remark, **found.remark_values)
    if not found.terms:
        return [paragraph(title, meaning, remark)]
    matches, rows = field.matches[key], []
    by_rating = TIEBREAKS[code.system].family == Family.RATING
    for term in found.terms:
        match = matches[term.round - 1]
        against = tournament.name(match.opponent) if match.opponent else ""
        if match.outcome in UNPLAYED_NAMES:
            against = ", ".join(filter(None, [tr(UNPLAYED_NAMES[match.outcome]), against]))
        figure = "" if term.figure is None else str(term.figure) if by_rating else spoken(term.figure)
        if code.system == "SB":
            figure += f" × {spoken(match.points)}"
        amount = f"{term.amount / POINT:.2f}" if found.method == Method.SOLVED else value_cell(term.amount, code.system)
        cut = found.cuts.get(term.round)
        why = "; ".join(filter(None, [tr(term.note), cut and tr("cut: {reason}", reason=tr(cut))]))
        shown = "" if code.system in ("BH", "FB") else figure
        rows.append(
            Row(
                (whole(term.round), against, shown, f"({amount})" if cut else amount, why),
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
        return [paragraph(title, tr("Not needed: nobody is level with the player at this point."))]
    passes = [table for table in encounter.passes if key in table.points]
    return [
        _mini_table(tournament, table, key, tr("Again, among those still level") if n else title)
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
    columns = [
        Column("#", tone="faint"),
        name_column(),
        *(Column(str(n), "^") for n in range(1, len(across) + 1)),
        Column(tr("Pts")),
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
