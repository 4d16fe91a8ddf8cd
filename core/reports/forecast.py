"""A forecast of the whole field, and of one competitor."""

from collections.abc import Mapping
from itertools import accumulate
from math import sqrt

from touchmove.core.language.messages import mark, tr, trn
from touchmove.core.language.notation import figure
from touchmove.core.model.errors import Refused
from touchmove.core.model.points import POINT
from touchmove.core.model.records import PlayerKey
from touchmove.core.model.results import Outcome
from touchmove.core.players.numbering import numbers
from touchmove.core.reports.table import Column, Report, Row, Sheet, Table, cell, linked, name_column, whole
from touchmove.core.simulation.forecast import Forecast
from touchmove.core.simulation.needs import possible_places
from touchmove.core.simulation.playing_out import Outlook
from touchmove.core.standings.ranks import standings
from touchmove.core.systems.registry import system_of

_RESULTS = {Outcome.WIN: mark("A win"), Outcome.DRAW: mark("A draw"), Outcome.LOSS: mark("A loss")}
_LINES = 8  # of a list of places or opponents


def _percent(count: float, runs: float, is_proved: bool = False) -> str:
    """Runs alone never show anything to be certain, or impossible."""
    share = round(100 * count / runs)
    if is_proved or 0 < share < 100:
        return tr("{share}%", share=share)
    return tr(">99%") if share else cell(tr("<1%"), "faint")


def _span(first: int, last: int) -> str:
    return str(first) if first == last else f"{first}-{last}"


def _likely(places: Mapping[int, float]) -> str:
    """The middle eight runs of ten."""
    order = sorted(places)
    sums = list(accumulate(places[place] for place in order))
    first, last = (next(p for p, total in zip(order, sums) if total >= share * sums[-1]) for share in (0.1, 0.9))
    return _span(first, last)


def _mean(places: Mapping[int, float]) -> float:
    return sum(place * runs for place, runs in places.items()) / sum(places.values())


def _points(total: float, runs: int) -> str:
    return figure(total / runs / POINT, ".1f")


def _title(outlook: Outlook) -> str:
    if system_of(outlook.tournament).eliminates or outlook.first_round > outlook.last_round:
        return tr("Forecast")
    if outlook.first_round == outlook.last_round:
        return tr("Forecast of round {round}", round=outlook.last_round)
    return tr("Forecast of rounds {first} to {last}", first=outlook.first_round, last=outlook.last_round)


def _details(forecast: Forecast) -> str:
    if forecast.is_exact:
        return tr("Nothing is left to play.")
    return trn(
        "{count} run, seed {seed}. Each chance is the model's ±{margin}%, 19 times in 20.",
        "{count} runs, seed {seed}. Each chance is the model's ±{margin}%, 19 times in 20.",
        forecast.runs,
        seed=forecast.seed,
        margin=max(1, round(98 / sqrt(forecast.runs))),
    )


def forecast_list(forecast: Forecast) -> Report:
    """By expected rank."""
    tournament, runs, prospects = forecast.outlook.tournament, forecast.runs, forecast.prospects
    now, number = standings(tournament).ranks, numbers(tournament)
    places = {key: own.places() for key, own in prospects.items()}
    order = sorted(places, key=lambda key: (_mean(places[key]), number[key]))
    chances: dict[str, Mapping[PlayerKey, float]] = {
        tr("First"): {key: own.get(1, 0) for key, own in places.items()},
        tr("Top 3"): {key: sum(own.get(place, 0) for place in (1, 2, 3)) for key, own in places.items()},
        tr("Prize"): {key: own.prizes for key, own in prospects.items()},
        tr("Norm"): {key: own.norms for key, own in prospects.items()},
    }
    chances = {heading: counts for heading, counts in chances.items() if any(counts.values())}
    columns = [Column(tr("Now"), tone="accent"), name_column(), Column(tr("Pts"), tone="strong")]
    columns += Column("±", tone="faint", spare=True), Column(tr("Rank")), Column(tr("Likely"))
    rows = [
        Row(
            (
                whole(now.get(key)),
                linked(tournament.name(key), key),
                _points(prospects[key].points, runs),
                _points(prospects[key].spread(runs), 1),
                figure(_mean(places[key]), ".1f"),
                _likely(places[key]),
                *(_percent(counts[key], runs, forecast.is_exact) for counts in chances.values()),
            ),
            key,
        )
        for key in order
    ]
    notes = [_details(forecast), tr("Pts and Rank are means. Eight runs in ten end in the likely places.")]
    return Report(
        _title(forecast.outlook),
        [Table([*columns, *map(Column, chances)], rows, notes=notes)],
        tournament.event.name,
        lambda: [_data(forecast, key) for key in order],
        _sheet,
    )


def _sheet(report: Report) -> Sheet:
    """The figures of the JSON that fit in a cell."""
    lines = (
        [{name: own for name, own in line.items() if not isinstance(own, dict)} for line in report.data()]
        if report.data
        else []
    )
    return Sheet([name.capitalize() for name in lines[0]], [list(map(str, line.values())) for line in lines])


def _data(forecast: Forecast, key: PlayerKey) -> dict[str, object]:
    tournament, runs, own = forecast.outlook.tournament, forecast.runs, forecast.prospects[key]
    number, places = numbers(tournament), own.places()
    return {
        "number": number[key],
        "name": tournament.name(key),
        "points": round(own.points / runs / POINT, 3),
        "spread": round(own.spread(runs) / POINT, 3),
        "rank": round(_mean(places), 2),
        "first": round(places.get(1, 0) / runs, 4),
        "prize": round(own.prizes / runs, 4),
        "norm": round(own.norms / runs, 4),
        "places": {place: round(count / runs, 4) for place, count in places.items()},
        "rounds": {
            n: round(total / runs / POINT, 3) for n, total in enumerate(own.scores, forecast.outlook.first_round)
        },
        "next_opponents": {number[other]: round(n / runs, 4) for other, n in own.opponents.most_common() if other},
    }


def own_forecast(forecast: Forecast, key: PlayerKey) -> Report:
    tournament, whole_list = forecast.outlook.tournament, forecast_list(forecast)
    if key not in forecast.prospects:
        raise Refused(tr("{player} will not be in the standings", player=tournament.name(key)))
    summary = whole_list.tables[0]._replace(rows=[row for row in whole_list.tables[0].rows if row.key == key], notes=())
    tables = [summary, *(build(forecast, key) for build in (_needs, _next_opponents, _round_by_round, _places))]
    return whole_list._replace(
        tables=[*(table for table in tables if table.rows), Table(notes=whole_list.tables[0].notes)],
        data=lambda: [_data(forecast, key)],
    )


def _needs(forecast: Forecast, key: PlayerKey) -> Table:
    after, rows = forecast.prospects[key].places_after, []
    proved = possible_places(forecast.outlook, key)
    for outcome, name in _RESULTS.items() if forecast.outlook.first_round == forecast.outlook.last_round else ():
        places, possible = after.get(outcome, {}), proved.get(outcome)
        if places or possible:
            likely = _likely(places) if places else ""
            chances = (_of_the_first(count, places, possible) for count in (1, 3))
            share = _percent(sum(places.values()), forecast.runs)
            rows.append(Row((tr(name), share, _span(possible[0], possible[-1]) if possible else "", likely, *chances)))
    columns = [Column(tr("Last round"), "<"), Column(tr("Chance")), Column(tr("Possible"), spare=True, least=8)]
    columns += Column(tr("Likely")), Column(tr("First")), Column(tr("Top 3"))
    note = tr("Possible, certain and impossible are proved, if every game left is played and won or drawn.")
    return Table(columns, rows, tr("What a result brings"), [note] if proved else [])


def _of_the_first(count: int, places: Mapping[int, float], possible: range | None) -> str:
    if possible and possible[-1] <= count:
        return cell(tr("certain"), "good")
    if possible and possible[0] > count:
        return cell(tr("impossible"), "faint")
    return (
        _percent(sum(runs for place, runs in places.items() if place <= count), sum(places.values())) if places else ""
    )


def _next_opponents(forecast: Forecast, key: PlayerKey) -> Table:
    name, opponents = forecast.outlook.tournament.name, forecast.prospects[key].opponents
    rows = [
        Row((linked(name(other), other) if other else tr("nobody"), _percent(count, forecast.runs)))
        for other, count in opponents.most_common(_LINES)
        if any(opponents)
    ]
    return Table([name_column(), Column(tr("Chance"))], rows, tr("Likely next opponents"))


def _round_by_round(forecast: Forecast, key: PlayerKey) -> Table:
    system, scores = system_of(forecast.outlook.tournament), forecast.prospects[key].scores
    rows = [
        Row((system.round_title(number), _points(total, forecast.runs)))
        for number, total in enumerate(scores, forecast.outlook.first_round)
    ]
    return Table([Column(tr("After"), "<"), Column(tr("Pts"))], rows, tr("Expected score, round by round"))


def _places(forecast: Forecast, key: PlayerKey) -> Table:
    places = forecast.prospects[key].places()
    rows = [
        Row((whole(place), *(_percent(each, forecast.runs, forecast.is_exact) for each in (count, so_far))))
        for (place, count), so_far in zip(places.items(), accumulate(places.values()))
    ]
    return Table([Column(tr("Place")), Column(tr("Chance")), Column(tr("Or better"))], rows, tr("Each place"))
