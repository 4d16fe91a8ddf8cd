"""FIDE's Tournament Report File: TRF16, TRF(x) and TRF26."""
