"""One object for each format, which owns all that differs between them."""
