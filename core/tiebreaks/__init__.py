"""FIDE's tie-breaks (C.07): one module a family, one registry, the ranking."""
