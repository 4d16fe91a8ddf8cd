"""Files in and out: the tournament file, FIDE's report, player lists, the rating list, PGN."""
