"""A season's table, its rating list, its events, its doubts, and a member's card."""

from collections.abc import Callable, Sequence
from fractions import Fraction

from touchmove.core.language.lists import listed, place_name
from touchmove.core.language.messages import mark, tr, trn
from touchmove.core.language.notation import figure
from touchmove.core.language.text import folded
from touchmove.core.model.errors import Refused
from touchmove.core.model.points import POINT, spoken, to_hundredths
from touchmove.core.model.records import Tournament
from touchmove.core.model.season import Season, SeasonTiebreak, Stage, StageScore, Year
from touchmove.core.players.members import Member, membership
from touchmove.core.reports.standings import rank_cells
from touchmove.core.reports.table import (
    Cell,
    Column,
    Report,
    Row,
    Sheet,
    Table,
    cell,
    linked,
    name_column,
    points_cell,
    whole,
    with_advice,
)
from touchmove.core.standings.categories import category_named
from touchmove.core.standings.club_ratings import GAMES_FOR_A_FIRST_RATING, Step, club_ratings
from touchmove.core.standings.grand_prix import SeasonLine, StageResult, counts_for_the_table, season_table
from touchmove.core.systems.registry import system_of

_TIEBREAK_NAMES = {
    SeasonTiebreak.FIRSTS: mark("Firsts"),
    SeasonTiebreak.WINS: mark("Wins"),
    SeasonTiebreak.PLAYED: mark("Played"),
    SeasonTiebreak.DROPPED: mark("Dropped"),
}
_WORTH = {
    StageScore.GAME_POINTS: mark("An event is worth its game points."),
    StageScore.PLACES: mark("An event is worth, by place: {places}."),
    StageScore.FIELD_SIZE: mark("An event is worth a point for oneself and for each player below."),
}


def _score(score: int | Fraction) -> Cell:
    return points_cell(to_hundredths(Fraction(score, POINT)))


def _result_cell(result: StageResult | None) -> str:
    if result is None:
        return ""
    score = _score(result.score)
    return score if result.counts else cell(f"({score})", "faint", score.number)


def _name_cell(member: Member) -> str:
    return linked(member.player.titled_name, str(member.first))


def state_of(event: Tournament) -> str:
    system = system_of(event)
    return tr("finished") if system.is_over else system.progress_text() if event.rounds else tr("not started")


def _event_name(year: Year, index: int) -> str:
    return year.events[index].event.name or year.season.events[index].file


def cautions(year: Year) -> list[str]:
    """What makes the figures provisional."""
    notes = []
    if count := len(membership(year).doubts):
        notes.append(
            trn(
                "{count} pair of entries may be one person, and counts as two until that is settled.",
                "{count} pairs of entries may be one person each, and count as two until that is settled.",
                count,
            )
        )
    systems = enumerate(map(system_of, year.events))
    if in_play := [_event_name(year, n) for n, system in systems if system.tournament.rounds and not system.is_over]:
        notes.append(tr("Not finished, and counted as it stands: {events}.", events=listed(in_play)))
    dates = [event.event.start for event in year.events if event.event.start]
    if dates != sorted(dates):
        notes.append(
            with_advice(
                "", tr("The events are not in the order of their dates, and ratings follow the season's order.")
            )
        )
    return notes


def _rules(season: Season) -> str:
    rules = [tr(_WORTH[season.points], places=" ".join(map(spoken, season.places)))]
    if season.taking_part:
        rules.append(tr("Taking part adds {points}.", points=spoken(season.taking_part)))
    if season.best:
        rules.append(
            trn(
                "The best counts; others are in brackets.",
                "The best {count} count; others are in brackets.",
                season.best,
            )
        )
    return " ".join(rules)


def grand_prix(year: Year, category: str = "") -> Report:
    season = year.season
    chosen = category_named(Tournament(categories=season.categories), category) if category else None
    ranked, order = season_table(year, chosen), season.tiebreaks
    stages = [
        n for n, (stage, event) in enumerate(zip(season.events, year.events)) if counts_for_the_table(stage, event)
    ]
    ranks = rank_cells({str(line.member.first): rank for rank, line in ranked})

    def figures(line: SeasonLine) -> list[str]:
        values = (
            _score(line.tiebreak(each)) if each == SeasonTiebreak.DROPPED else whole(int(line.tiebreak(each)))
            for each in order
        )
        return [_score(line.total), *values, *(_result_cell(line.results.get(index)) for index in stages)]

    headings = [Column(tr("Pts"), tone="strong"), *(Column(tr(_TIEBREAK_NAMES[each]), tone="faint") for each in order)]
    rows = [
        Row((rank, _name_cell(line.member), *figures(line)), line.member.first)
        for rank, (_, line) in zip(ranks.values(), ranked)
    ]
    columns = [
        Column(tr("Rk"), tone="accent"),
        name_column(),
        *headings,
        *(Column(str(n + 1), least=3) for n in stages),
    ]
    legend = listed((f"{index + 1}: {_event_name(year, index)}" for index in stages), most=999)
    table = Table(columns, rows, notes=[*cautions(year), _rules(season), *([legend] if legend else [])], frozen=3)

    def data() -> list[dict[str, object]]:
        return [
            {"rank": rank, "name": line.member.player.name, "points": to_hundredths(line.total / POINT) / POINT}
            | {"events": [_as_data(season.events[index], result) for index, result in line.results.items()]}
            for rank, line in ranked
        ]

    def sheet(_: Report) -> Sheet:
        events = (_event_name(year, index) for index in stages)
        lines = [[whole(rank), *_person_cells(line.member), *figures(line)] for rank, line in ranked]
        return Sheet(
            ["Rk", *_PERSON_HEADINGS, *(column.heading for column in headings), *events], lines
        )  # not translated

    title = (
        tr("{standings}, {category}", standings=tr("Season table"), category=chosen.name)
        if chosen
        else tr("Season table")
    )
    return Report(title, [table], season.name, data, sheet)


def _as_data(stage: Stage, result: StageResult) -> dict[str, object]:
    return {
        "file": stage.file,
        "place": result.place,
        "points": to_hundredths(result.score / POINT) / POINT,
        "counts": result.counts,
    }


_PERSON_HEADINGS = "Title", "Name", "FIDE ID", "National ID", "Federation", "Club"  # not translated: CSV


def _person_cells(member: Member) -> list[str]:
    player = member.player
    return [player.title, player.name, whole(player.fide_id), player.national_id, player.federation, player.club]


def with_categories(year: Year) -> Report:
    report = grand_prix(year)
    own = (grand_prix(year, category.name) for category in year.season.categories)
    return report._replace(
        tables=[*report.tables, *(each.tables[0]._replace(title=each.title, notes=()) for each in own)]
    )


def _change(difference: int) -> str:
    return cell(f"{difference:+}", "good" if difference > 0 else "bad", str(difference)) if difference else ""


def rating_list(year: Year) -> Report:
    ratings = sorted(club_ratings(year).items(), key=lambda each: (-(each[1].rating or 0), folded(each[0].player.name)))
    rows = []
    for number, (member, own) in enumerate(ratings, 1):
        change = _change((own.rating or 0) - (own.first or 0))
        if own.rating:
            remark = tr("first rating") if own.history and not own.history[0].estimate.rating else ""
        else:
            remark = tr(
                "{games} of {needed} games",
                games=sum(each.games for each in own.pooled),
                needed=GAMES_FOR_A_FIRST_RATING,
            )
        figures = whole(own.rating), whole(own.first), change, whole(own.games), remark
        rows.append(Row((whole(number if own.rating else None), _name_cell(member), *figures), member.first))
    columns = [
        Column("#", tone="accent"),
        name_column(),
        Column(tr("Rating"), tone="strong"),
        Column(tr("At first"), tone="faint"),
    ]
    columns += (
        Column(tr("Change")),
        Column(tr("Games"), tone="faint"),
        Column("", "<", "notice", meaning="Note"),
    )  # not translated

    def sheet(_: Report) -> Sheet:
        lines = [[*_person_cells(member), *row.cells[2:]] for (member, _), row in zip(ratings, rows)]
        return Sheet(
            [*_PERSON_HEADINGS, "Club rating", "At first", "Change", "Games", "Note"], lines
        )  # not translated: CSV

    return Report(tr("Club ratings"), [Table(columns, rows, notes=cautions(year))], year.season.name, sheet=sheet)


def event_list(season: Season, events: Sequence[Tournament | Refused]) -> Report:
    """Also with those that cannot be read."""
    rows = []
    for number, (stage, event) in enumerate(zip(season.events, events), 1):
        if isinstance(event, Refused):
            facts: tuple[str, ...] = "", "", cell(tr("cannot be read"), "bad")
        else:
            facts = event.event.name, whole(len(event.people)), state_of(event)
        is_rated_only = not isinstance(event, Refused) and not counts_for_the_table(stage, event)
        weight = tr("ratings only") if is_rated_only else points_cell(stage.weight)
        rows.append(Row((whole(number), stage.file, *facts, weight), stage.file))
    columns = [Column("#", tone="accent"), Column(tr("File"), "<", "faint", elastic=True), name_column(tr("Event"))]
    columns += Column(tr("Players")), Column(tr("State"), "<"), Column(tr("Weight"))
    return Report(tr("Events"), [Table(columns, rows)], season.name)


def _described(member: Member) -> str:
    """With the birth year, which is for the arbiter alone."""
    player = member.player
    return ", ".join(
        map(str, filter(None, [player.name, player.birth_year, player.fide_id, player.club, player.rating]))
    )


def doubt_list(year: Year) -> Report:
    rows: list[Row] = []
    for one, other, reason in membership(year).doubts:
        pair = one.first, other.first
        rows += (
            Row((tr(reason), _described(one), str(one.first)), pair),
            Row(("", _described(other), str(other.first)), pair),
        )
    columns = [
        Column(tr("They have"), "<", "notice"),
        name_column(tr("Player")),
        Column(tr("First seen"), "<", "faint", elastic=True),
    ]
    notes = [] if rows else [tr("No identity is in doubt.")]
    return Report(tr("One person or two?"), [Table(columns, rows, notes=notes)], year.season.name)


def member_card(year: Year, member: Member) -> Report:
    rating = club_ratings(year)[member]
    rank, line = next(((rank, line) for rank, line in season_table(year, None) if line.member is member), (0, None))
    steps, rows = {step.event: step for step in rating.history}, []
    for index in member.keys:
        result, step = line.results.get(index) if line else None, steps.get(index)
        placed = (
            (whole(result.place), points_cell(result.game_points), _result_cell(result)) if result else ("", "", "")
        )
        rows.append(
            Row((whole(index + 1), _event_name(year, index), *placed, *(_step_cells(step) if step else [""] * 5)))
        )
    headings = tr("Place"), tr("Pts"), tr("Season"), tr("Score"), tr("Expected"), tr("K"), tr("Change"), tr("Rating")
    columns = [Column("#", tone="accent"), name_column(tr("Event")), *map(Column, headings)]
    notes = [
        _rules(year.season),
        tr("The change is K times the score less the expected one, over the games against the rated."),
    ]
    if len(member.spellings) > 1:
        notes.append(tr("Entered as: {names}.", names=listed(member.spellings)))
    name = member.player.titled_name
    title = (
        tr("{player}: {place} on {points}", player=name, place=place_name(rank), points=_score(line.total))
        if line
        else name
    )
    return Report(title, [Table(columns, rows, notes=notes)], year.season.name)


def _step_cells(step: Step) -> list[str]:
    estimate = step.estimate
    expected = "" if estimate.expected is None else figure(estimate.expected / POINT, ".2f")
    change = _change((step.after or 0) - estimate.rating) if estimate.rating else ""
    return [f"{spoken(estimate.points)}/{estimate.games}", expected, whole(estimate.k), change, whole(step.after)]


def rating_histories(year: Year) -> Report:
    members = sorted(membership(year).members, key=lambda member: folded(member.player.name))
    cards = (member_card(year, member) for member in members)
    return Report(
        tr("Each member's season"),
        [each.tables[0]._replace(title=each.title, notes=()) for each in cards],
        year.season.name,
    )


SEASON_REPORTS: dict[str, Callable[[Year], Report]] = {
    "standings": with_categories,
    "ratings": rating_list,
    "histories": rating_histories,
    "events": lambda year: event_list(year.season, year.events),
    "doubts": doubt_list,
}
