"""Who plays whom: the Swiss, the round robin and the knockout."""
