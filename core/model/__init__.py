"""The records of a tournament, points, results and errors."""
