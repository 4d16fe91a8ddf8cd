"""FIDE's Swiss Team Pairing System (C.04.6), whose articles are cited here."""
