"""Random events, and forecasts."""

USUAL_RUNS, MOST_RUNS = 1000, 1_000_000
USUAL_SEED = 1
