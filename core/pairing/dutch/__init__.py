"""FIDE's Dutch system, C.04.3 of February 2026."""
