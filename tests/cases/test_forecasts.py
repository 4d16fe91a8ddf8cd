"""From the half-way round of real events. With -s it prints the errors."""

from statistics import mean

from tests.benchmarks.measure import before_round
from touchmove.core.players.numbering import initial_order
from touchmove.core.simulation.forecast import Forecast
from touchmove.core.simulation.playing_out import outlook_of
from touchmove.core.standings.ranks import standings
from touchmove.core.storage.opening import read_tournament
from touchmove.core.systems.registry import system_of


def half_way(whole):
    """Knowing of no later withdrawal, and of no bye beyond the next round."""
    half = len(whole.rounds) // 2
    if not system_of(whole).lays_out_every_round:
        return before_round(whole.with_event(whole.event._replace(round_count=len(whole.rounds))), half + 1)
    blank = (
        round._replace(games=tuple(game._replace(result=None) for game in round.games), opened=False)
        for round in whole.rounds[half:]
    )
    return whole._replace(rounds=(*whole.rounds[:half], *blank))


def errors(whole, runs):
    """In places: of the forecast's order, of the present order, and of the order by rating."""
    final, start = standings(whole), half_way(whole)
    forecast = Forecast(outlook_of(start), wanted=runs)
    for batch in forecast.batches():
        forecast.add(batch)
    expected = {key: sum(p * n for p, n in own.places().items()) for key, own in forecast.prospects.items()}
    orders = sorted(expected, key=expected.get), standings(start).ranks, initial_order(start)
    return [
        mean(abs(place - final.ranks[key]) for place, key in enumerate(filter(final.ranks.__contains__, order), 1))
        for order in orders
    ]


def test_the_forecast_beats_the_present_order_and_the_ratings(cases, how_many):
    found = []
    for path in [*sorted(cases.glob("published/*.trf")), *sorted(cases.glob("real/*.trf"))]:
        whole = None if path.stem == "team-event" else read_tournament(path)  # that one is refused
        if whole and len(whole.rounds) >= 4 and not whole.rounds[-1].open_games:
            found.append(errors(whole, how_many(30, 1000)))
            print(f"| {path.stem} | {len(whole.players)} | {len(whole.rounds)} |", *(f"{e:.1f} |" for e in found[-1]))
    ours, *others = map(sum, zip(*found))
    assert len(found) >= 10 and ours < min(others)
