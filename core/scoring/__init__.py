"""Each competitor's rounds, and FIDE's rating tables."""
