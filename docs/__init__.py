"""The manual, which the console shows."""
