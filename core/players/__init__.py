"""Who the players are: numbers, keys, attendance, finding by name."""
