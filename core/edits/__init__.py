"""Every change to a tournament: a function that checks it and returns a `Change`."""
