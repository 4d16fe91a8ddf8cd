"""Sample tournaments, one for each format."""
