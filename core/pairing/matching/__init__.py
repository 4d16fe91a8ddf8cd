"""Minimum-cost perfect matching on graphs held as bitsets. Knows no chess."""
